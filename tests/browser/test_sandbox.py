from html import escape

import pytest
from playwright.sync_api import expect

from tests.browser import sandbox
from tests.browser.driving import click, says, until


def test_the_player_works_in_a_sandboxed_frame(visit, server, tmp_path):
    page = visit(sandbox.write_course_page(tmp_path, f"{server.url}?rings=5&lesson=gray"))
    frame = page.wait_for_selector("iframe").content_frame()
    frame.wait_for_selector(".lesson.gray")
    frame.press("#timeline", "ArrowRight")
    frame.wait_for_function("() => nineRings.state().position === '11110'")
    assert frame.evaluate("document.styleSheets.length") > 0
    assert frame.evaluate(sandbox.REQUESTS) == sandbox.ANSWERS


@pytest.mark.parametrize(
    "allowed",
    [pytest.param("allow-scripts", marks=pytest.mark.sweep), "allow-scripts allow-same-origin"],
)
def test_a_sandboxed_frame_offers_nothing_that_it_would_block(visit, server, tmp_path, allowed):
    def framed(query):
        page = visit(sandbox.write_course_page(tmp_path, f"{server.url}?{query}", allowed))
        frame = page.wait_for_selector("iframe").content_frame()
        frame.wait_for_selector(".lesson.moves")
        expect(frame.locator("a:visible")).to_have_count(0)
        return frame

    framed("lesson=moves&more=1&embed=1")
    frame = framed("lesson=moves")
    click(frame, "Share")
    click(frame, "Copy link")
    says(frame, "#share-status", "Copied.")
    assert "Save" not in frame.inner_text("#share")
    expect(frame.locator("a:visible")).to_have_count(0)


def test_with_no_address_and_no_downloads_there_is_nothing_to_share(visit, client, tmp_path):
    file = client.get("/offline?rings=1&mode=hand&moves=1_0_d1&step=1").text
    host = tmp_path / "host.html"
    frame = f'<iframe sandbox="allow-scripts" width="1100" height="650" srcdoc="{escape(file)}">'
    host.write_text(f"<meta charset=utf-8>{frame}</iframe>", encoding="utf-8")
    frame = visit(host.as_uri()).frames[1]
    until(frame, "s.position === '0'")
    for control in ("#open-share", "#offer-attempt"):
        expect(frame.locator(control)).to_be_attached()
        expect(frame.locator(control)).to_be_hidden()
