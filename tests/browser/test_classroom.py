import io
import re

import pypdf
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from scripts.rig import serve
from tests.browser.driving import along, click, frames, press, requests_of, says, state, until


def test_presenting_with_a_remote(visit):
    page = visit("?step=84&theme=projector", size=(1024, 768))
    press(page, "p")
    page.wait_for_function("() => document.fullscreenElement")
    expect(page.locator("nav")).to_be_hidden()
    expect(page.locator(".controls")).to_have_css("opacity", "0")
    press(page, "PageDown")
    says(page, "#large-step", "Step 85 of 341")
    page.mouse.move(300, 300)
    click(page, "Ask the class")
    says(page, "#caption", "Which ring moves next?")
    assert "Ring 9" not in page.inner_text("#caption")
    press(page, "PageDown")
    says(page, "#caption", "Ring 9 comes off")
    press(page, "PageDown")
    says(page, "#caption", "Which ring moves next?")
    # Neither a forbidden ring nor a wrong one strands the remote.
    press(page, "5", "PageDown", "PageDown", "1", "PageDown")
    assert (state(page)["step"], state(page)["total"]) == ("86", "341")
    press(page, "Escape")
    expect(page.locator("nav")).to_be_visible()


def test_the_link_its_qr_code_and_copying_without_a_clipboard_api(visit, server):
    def as_over_plain_http(page):
        page.add_init_script("delete Navigator.prototype.clipboard")

    page = visit("?rings=7&lesson=gray&view=diagram", before=as_over_plain_http)
    press(page, "ArrowRight", "ArrowRight")
    click(page, "Share")
    expect(page.locator("#share-loopback")).to_be_visible()
    says(page, "#share-loopback", "--host 0.0.0.0")
    address = page.input_value("#share-link")
    assert (
        address
        == f"{server.url}?rings=7&start=on&goal=off&counting=single&step=2&view=diagram&lesson=gray"
    )
    code = Image.open(io.BytesIO(page.locator("#share-qr").screenshot()))
    assert zxingcpp.read_barcode(code).text == address
    click(page, "Copy link")
    says(page, "#share-status", "Copied.")
    press(page, "Escape")
    page.press("#step", "ControlOrMeta+v")
    assert address in page.input_value("#step")


def test_the_snippet_embeds_the_player_in_another_site(visit, tmp_path):
    page = visit("?step=85")
    click(page, "Share")
    expect(page.locator("#share-qr")).to_be_visible()
    host = tmp_path / "host.html"
    host.write_text(page.input_value("#share-snippet"))
    frame = visit(host.as_uri()).frames[1]
    says(frame, "#caption", "Ring 9 comes off")
    assert frame.locator("#picture").bounding_box()["height"] > 240
    assert frame.evaluate("document.documentElement.scrollHeight") == 480
    click(frame, "Step forward")
    assert state(frame)["position"] == "010000000"


def test_saving_the_picture(visit):
    page = visit("?step=85")
    click(page, "Share")
    with page.expect_download() as download:
        click(page, "Save the picture (PNG)")
    with Image.open(download.value.path()) as image:
        assert (image.format, image.size) == ("PNG", (2560, 1440))
        assert len(image.getcolors(1 << 24)) > 1000


def test_the_offline_file_needs_no_server(visit, tmp_path):
    file = tmp_path / "rings.html"
    with serve() as server:
        page = visit(f"{server.url}?rings=8&step=5")
        click(page, "Share")
        with page.expect_download() as download:
            page.get_by_role("link", name="One file, for no network").click()
        download.value.save_as(file)
    requests = []
    page = visit(file.as_uri(), before=lambda page: requests.append(requests_of(page)))
    until(page, "s.step === '5' && s.total === '170'")
    for absent in ("#open-share", "#open-editor", "#rings"):
        expect(page.locator(absent)).to_be_hidden()
    for name, total in [
        ("Pairs as one", 127),
        ("Put on", 127),
        ("Single moves", 170),
        ("Take off", 170),
    ]:
        click(page, name)
        until(page, f"s.total === '{total}'")
    click(page, "Lessons")
    click(page, "Dn and Un")
    says(page, ".stack", "D(1,2)")
    for name in ("gray", "counts", "moves", "alternate"):
        page.click(f"#lesson-tabs [value={name}]")
        page.wait_for_selector(f".lesson.{name}")
        expect(page.locator("#panel a")).to_have_count(0)
    press(page, "2", "1")
    click(page, "Solve from here")
    until(page, "s.playing && s.total === '170'")
    click(page, "What if we begin with the other move?")
    until(page, "s.total === '85'")
    assert [url for url in requests[0] if not url.startswith("data:")] == [file.as_uri()]


@pytest.mark.parametrize(
    "query",
    [
        "rings=5",
        "rings=16&counting=pair&lang=zh",
        "rings=32",
        f"rings=128&goal={'10' * 64}&step={10**37}",
    ],
    ids=lambda query: query[:9],
)
def test_the_worksheet_is_one_page_and_its_answers_another(visit, query):
    page = visit(f"worksheet?{query}")
    for paper in ("A4", "Letter"):
        sheet, answers = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        if "zh" not in query:
            assert answers.extract_text().startswith("Answers")
            assert "Answers" not in sheet.extract_text()


def test_the_worksheet_states_its_range_and_has_the_right_answers(visit):
    page = visit("worksheet?step=85")
    says(page, "section >> nth=0", "Fill in moves 86 to 109 of 341.")
    says(page, "section >> nth=1 >> tbody tr >> nth=0", re.compile(r"86\s+9\s+off\s+010000000"))
    answers = page.locator("li b").all_text_contents()
    assert (answers[0], answers[1], answers[3]) == ("1, 9", "12", "100000000 = 256")


def test_chinese_follows_the_browser_and_can_be_switched(visit):
    page = visit("?step=85&lesson=moves&counting=pair", locale="zh-CN")
    says(page, ".outline", "下3 上1 下12")
    for name in ("recursion", "gray", "alternate", "counts", "moves"):
        page.click(f"#lesson-tabs [value={name}]")
        page.wait_for_selector(f".lesson.{name}")
        page.evaluate("for (const code of document.querySelectorAll('.code')) code.remove()")
        words = set(re.findall(r"\b[a-z]{3,}\b", page.inner_text("body"), re.ASCII))
        assert words == set()
    click(page, "更多")
    click(page, "English")
    says(page, "#caption", "Next: move 86")


def test_on_a_phone_a_panel_opens_in_sight(visit):
    page = visit("?lesson=gray", size=(360, 640), has_touch=True, is_mobile=True)
    for selector in ("#lesson-tabs", "#picture", "#play"):
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    click(page, "Any position")
    expect(page.locator("#choose-start")).to_be_in_viewport(ratio=1)
    page.click("#choose-goal", trial=True)


def test_a_drag_on_a_phone_does_not_move_the_page(visit):
    page = visit(size=(360, 640), has_touch=True, is_mobile=True)
    frames(page)
    session = page.context.new_cdp_session(page)
    for selector in ("#picture", "#timeline"):
        x, y = along(page, selector, 0.3)
        for index, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchMove"]):
            points = [{"x": x + 20 * index, "y": y - 30 * index}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        frames(page)
    assert page.evaluate("scrollY") == 0
    assert int(state(page)["step"]) > 150
