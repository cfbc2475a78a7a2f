"""Share on the served page: links, the sender's note, and a server that is away."""

import io
from urllib.parse import urlencode

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driving import click, frames, press, saved_by, says, until
from tests.browser.school import SCHOOL, at_school
from tests.browser.test_export import SPY_ON_TEXT, written

NOTE = "Is <b>Ring 5</b>  LAST &amp; why? 为什么？ Say why"


def note_of(page):
    expect(page.locator("#note")).to_be_visible()
    return page.text_content("#note-text")


def code_of(page):
    image = Image.open(io.BytesIO(page.locator("#share-qr").screenshot()))
    return zxingcpp.read_barcode(image).text


def test_the_link_its_code_and_its_snippet_are_for_what_was_chosen(visit, client, tmp_path):
    page = visit(f"{SCHOOL}?rings=7&lesson=gray&view=diagram", before=at_school(client))
    press(page, "ArrowRight", "ArrowRight")
    click(page, "Share")
    address = page.input_value("#share-link")
    assert address == f"{SCHOOL}?rings=7&step=2&view=diagram&lesson=gray"
    # Over plain http there is no navigator.clipboard.
    click(page, "Copy link")
    says(page, "#share-status", "Copied.")
    click(page, "As a challenge")
    page.fill("#share-note", NOTE)
    press(page, "Escape")
    page.press("#step", "ControlOrMeta+v")
    assert address in page.input_value("#step")

    click(page, "Share")
    says(page, "#share-preview", "Take every ring off the bar.")
    page.check("#share-from-here")
    homework = f"{SCHOOL}?rings=7&start=1111010&mode=challenge&view=diagram&"
    assert code_of(page) == page.input_value("#share-link") == homework + urlencode({"note": NOTE})

    host = tmp_path / "host.html"
    host.write_text(page.input_value("#share-snippet"))
    page.goto(host.as_uri())
    frame = page.frames[1]
    assert note_of(frame) == NOTE
    assert frame.locator("#picture").bounding_box()["height"] > 200
    assert frame.evaluate("document.documentElement.scrollHeight") == 480


def test_at_localhost_it_offers_the_file_until_there_is_an_address_for_the_class(visit):
    page = visit("?mode=hand&moves=1_0_" + "d1u1" * 499 + "&step=998")
    press(page, "1", "3", "3", "3")
    with page.expect_response("**/api/share?*"):
        click(page, "Share")
    says(page, "#share-too-long", "holds only the position")
    says(page, "#share-sending", "--host 0.0.0.0")
    expect(page.locator("#share .primary")).to_have_text(["Save as one file"])
    expect(page.locator("#share .qr")).to_be_hidden()

    answer = {"link": "http://192.0.2.7:8000/?", "qr": "data:,"}
    page.route("**/api/share?*", lambda route: route.fulfill(json=answer))
    page.fill("#share-note", "环" * 300)
    says(page, "#share-no-qr", "too long for a QR code")
    expect(page.locator("#share-link")).to_have_value(
        f"{answer['link']}mode=hand&origin=111111010&{urlencode({'note': '环' * 300})}"
    )
    expect(page.locator("#share .primary")).to_have_text(["Copy link"])
    expect(page.locator("#share-qr")).to_be_hidden()


def test_each_picture_of_a_lesson_has_its_own_name_and_only_a_note_that_shows(visit, tmp_path):
    def picture():
        page.evaluate(SPY_ON_TEXT)
        click(page, "Share")
        file = saved_by(page, lambda: click(page, "Save the picture"), tmp_path)
        press(page, "Escape")
        return file.name, note in written(page)

    note = "W" * 299 + "?"
    page = visit(f"?tour=recursion&note={note}")
    assert picture() == ("3-rings-recursion-stop-1-step-0.png", True)
    click(page, "Hide the note")
    press(page, "PageDown", "PageDown")
    until(page, "s.tour.stop === 2")
    assert picture() == ("3-rings-recursion-stop-2-step-2.png", False)


@pytest.mark.parametrize(
    "view",
    [
        "embed=1",
        pytest.param("mode=challenge", marks=pytest.mark.sweep),
        pytest.param("present=1&mode=ask", marks=pytest.mark.sweep),
    ],
)
def test_the_longest_note_can_be_read_and_leaves_the_toy_room(visit, view):
    words = "Why?\n" * 59 + "Why!"
    page = visit(f"?{view}&{urlencode({'note': words})}")
    for width, height in [(1280, 720), (390, 844), (667, 375), (320, 480)]:
        page.set_viewport_size({"width": width, "height": height})
        frames(page)
        note, toy = (page.locator(each).bounding_box() for each in ("#note", "#stage"))
        assert note["x"] + note["width"] <= width
        assert note["y"] + note["height"] <= toy["y"]
        assert toy["height"] >= (140 if view == "embed=1" else 80)
    click(page, "Read it all")
    says(page, "#whole-note", words)


@pytest.mark.parametrize(
    ("answer", "notice"),
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=503, headers={"Retry-After": "0.01"}), "is busy"),
    ],
    ids=["gone", "busy"],
)
def test_a_file_that_the_server_cannot_give_gets_a_notice(visit, tmp_path, answer, notice):
    page = visit("?rings=3&lesson=moves&more=1")
    csv = page.get_by_role("link", name="CSV")
    assert saved_by(page, csv.click, tmp_path).name == "3-rings.csv"
    page.route("**/*", answer)
    csv.click()
    says(page, "#notice", notice)
    page.click("#notice-close")
    expect(page.locator("#notice")).to_be_hidden()
    click(page, "Share")
    click(page, "Save as one file")
    says(page, "#notice", notice)


@pytest.mark.parametrize(("end", "sent"), [("step=341", ""), ("rings=7&step=85", "?rings=7")])
def test_the_story_is_sent_on_from_its_beginning(visit, client, end, sent):
    page = visit(f"{SCHOOL}?{end}", before=at_school(client))
    click(page, "Send it on")
    assert code_of(page) == page.input_value("#share-link") == SCHOOL + sent
