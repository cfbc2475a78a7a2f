"""Plans and handouts, from the player to the printer."""

import io

import pypdf
import pytest
import zxingcpp
from PIL import Image

from tests.browser.school import SCHOOL, at_school
from webapp import tours

# The pages are as wide on A4, which is longer.
SHORTER_PAPER = "Letter"


def printed(page, paper):
    pages = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [each.extract_text() for each in pages]


def test_a_teacher_makes_a_class_set_without_editing_a_link(visit):
    page = visit("?rings=4")
    page.click("#open-share")
    page.goto(page.get_by_role("link", name="Handouts to print").evaluate("link => link.href"))
    for label, value in {"Sheets": "3", "Rings": "7", "Set number": "12"}.items():
        page.get_by_label(label).fill(value)
    page.get_by_role("button", name="Make the set").click()
    page.wait_for_url("**/class-set?*")
    pages = printed(page, "A4")
    assert [" ".join(text.split()[:2]) for text in pages] == [
        *("Sheet 1", "Sheet 2", "Sheet 3"),
        "Answers Set",
    ]
    assert all("Set 12, 7 rings" in text and "Make the set" not in text for text in pages)


def test_each_sheet_and_the_longest_key_fit_a_page_and_the_codes_scan(visit, client):
    page = visit("about:blank", before=at_school(client), device_scale_factor=2)
    # The sheets are alike, and printing forty is slow.
    keep_one_sheet = "document.querySelectorAll('.sheet + .sheet').forEach((each) => each.remove())"
    for address in ("discovery", "class-set?sheets=40&rings=12"):
        page.goto(SCHOOL + address)
        page.evaluate(keep_one_sheet)
        assert len(printed(page, SHORTER_PAPER)) == 2
    code = page.locator(".qr")
    scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot())))
    assert scanned.text == code.get_attribute("href")


_FIRST, *_OTHERS = tours.class_lessons()


@pytest.mark.parametrize(
    "name", [_FIRST, *(pytest.param(each, marks=pytest.mark.sweep) for each in _OTHERS)]
)
def test_a_plan_fits_both_sides_of_a_sheet(visit, name):
    assert len(printed(visit(f"plan?tour={name}"), SHORTER_PAPER)) == 2
