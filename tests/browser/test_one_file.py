"""The one file: from a disk, from a static host and in a notebook."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import webapp
from tests.browser.driving import click, from_menu, press, requests_of, saved_by, says, until
from webapp.homework.finding import links_of_file
from webapp.homework.marking import mark_of
from webapp.puzzle import Puzzle

NOTE = "Can YOU do it? </script><!-- $& Why?"


@pytest.fixture
def open_file(visit, client, tmp_path):
    def opened(query="", **options):
        file = tmp_path / "given.html"
        file.write_bytes(client.get(f"/offline?{query}").data)
        return visit(file.as_uri(), offline=True, **options)

    return opened


def test_it_plays_any_puzzle_and_keeps_its_view_with_no_server(visit, tmp_path):
    served = visit("?start=10110&step=5")
    click(served, "Share")
    file = saved_by(served, lambda: click(served, "Save as one file"), tmp_path)
    assert file.name == "5-rings-10110-to-off.html"
    requests = []
    page = visit(file.as_uri(), before=lambda page: requests.append(requests_of(page)))
    until(page, "s.step === '5' && s.total === '27'")
    click(page, "Take off")
    until(page, "s.total === '21'")
    page.go_back()
    until(page, "s.total === '27'")
    click(page, "Take off")
    page.fill("#rings", "40")
    press(page, "Enter", "l")
    until(page, f"s.total === '{(2**41 - 2) // 3}'")
    for tab in page.locator("#lesson-tabs button").all():
        tab.dispatch_event("click")
        page.wait_for_selector(f".lesson.{tab.get_attribute('value')}")
    press(page, "1", "3")
    expect(page).to_have_url(re.compile("#rings=40&mode=hand&moves=1_0_u2&step=2"))
    page.reload()
    until(page, "s.mode === 'hand' && s.step === '2'")
    for fragment, condition in [
        ("tour=learn&stop=five", "s.tour?.name === 'learn' && s.position === '11111'"),
        ("start=110100100&mode=follow", "s.mode === 'follow' && s.total === '312'"),
        ("rings=4&mode=edit", "s.mode === 'edit'"),
    ]:
        page.goto(f"{file.as_uri()}#{fragment}")
        until(page, condition)
    assert all(url.startswith(("data:", file.as_uri())) for url in requests[0])


def test_it_speaks_both_languages_and_a_copy_keeps_the_one_chosen(open_file, visit, tmp_path):
    page = open_file("tour=binary&stop=2&lang=en", locale="zh-CN")
    english = page.inner_text("#tour-title")
    from_menu(page, "中文")
    expect(page).to_have_title("九连环")
    until(page, "s.tour?.stop === 2")
    expect(page.locator("#tour-title")).not_to_have_text(english)
    page.click("#open-share")
    copy = visit(saved_by(page, lambda: page.click("#save-file"), tmp_path).as_uri())
    expect(copy).to_have_title("九连环")
    from_menu(copy, "English")
    says(copy, "#tour-title", english)
    expect(open_file(locale="zh-CN")).to_have_title("九连环")


def test_it_holds_its_handouts(open_file, visit, tmp_path):
    page = open_file("rings=4")
    click(page, "Share")
    for name, words in [("discovery sheet", "heads means on"), ("4-ring worksheet", "Answers")]:
        link = page.get_by_role("link", name=f"Save the {name}")
        sheet = visit(saved_by(page, link.click, tmp_path).as_uri(), offline=True)
        says(sheet, "main", words)
        expect(sheet.locator("a, code")).to_have_count(0)
        expect(sheet.locator(".hint")).to_have_css("border-radius", "8px")


@pytest.mark.parametrize(
    ("puzzle", "first", "count"),
    [
        ("rings=9&counting=pair", None, None),
        pytest.param("rings=64", 7, 100_000, marks=pytest.mark.sweep),
    ],
)
def test_it_saves_the_same_text_as_the_server(open_file, client, tmp_path, puzzle, first, count):
    page = open_file(f"{puzzle}&lesson=moves&more=1")
    query = f"{puzzle}&format=text"
    if count:
        page.fill("#first-move", str(first))
        page.fill("#how-many", str(count + 1))
        says(page, ".moves .problem", "100,000")
        page.fill("#how-many", str(count))
        query += f"&offset={first - 1}&limit={count}"
    file = saved_by(page, lambda: click(page, "Text"), tmp_path)
    served = client.get(f"/api/moves?{query}")
    assert file.read_bytes() == served.data
    assert served.headers["Content-Disposition"].endswith(f"={file.name}")


def test_on_a_static_host_it_shares_links(visit, client):
    home, body = "https://school.example/rings.html", client.get("/offline?note=Old").data

    def host(page):
        page.route(home, lambda route: route.fulfill(body=body, content_type="text/html"))

    page = visit(home, before=host, offline=True)
    click(page, "Share")
    page.fill("#share-note", NOTE)
    expect(page.locator("#share-sending")).to_be_hidden()
    assert page.input_value("#share-link") == f"{home}#{urlencode({'note': NOTE})}"


def test_a_preview_that_runs_no_scripts_says_that_it_must_be_hosted(open_file):
    page = open_file(java_script_enabled=False)
    expect(page.locator("noscript p:visible")).to_have_text(
        [re.compile("hosted"), re.compile("网站")]
    )


def test_in_a_notebook_it_saves_copies_and_says_when_it_is_not_trusted(visit, tmp_path):
    notebook = tmp_path / "notebook.html"
    player = webapp.show(Puzzle.take_off(1), mode="challenge", embed=False, note=NOTE)
    notebook.write_text(f"<meta charset=utf-8>{player._repr_html_()}", encoding="utf-8")
    page = visit(notebook.as_uri(), offline=True)
    expect(page.get_by_text("not trusted")).to_be_hidden()
    frame = page.frames[1]
    frame.press("#open-menu", "1")
    click(frame, "Hand in")
    frame.fill("#attempt-name", "Ann")
    attempt = saved_by(page, lambda: click(frame, "Save my attempt"), tmp_path)
    [link] = links_of_file(attempt.read_text(encoding="utf-8"))
    assert mark_of(attempt.name, link).solved

    # This is what Jupyter does to the output of a notebook that is not trusted.
    page.evaluate("for (const each of document.querySelectorAll('iframe, style')) each.remove()")
    expect(page.get_by_text("not trusted")).to_be_visible()
