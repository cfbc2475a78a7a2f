"""Saved pictures, charts and clips."""

import base64
from io import BytesIO

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.driving import click
from webapp.formats.file_names import file_name
from webapp.puzzle import Puzzle

STAGE = (0, 0, 1280, 590)
LESSON = (724, 0, 1280, 590)
SPY_ON_TEXT = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const ink = this.measureText(text);
        const inside = x + ink.actualBoundingBoxRight <= 1280 && y <= 720;
        if (this.canvas.width === 2560 && inside) written.push(text);
        fillText.call(this, text, x, y);
    };
}"""
LAST_FRAME = """async data => {
    const video = document.createElement("video");
    const until = (type) => new Promise((resolve, reject) => {
        video.addEventListener(type, resolve);
        video.onerror = () => reject(video.error.message);
    });
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), c => c.charCodeAt())]));
    await until("loadeddata");
    const { duration, videoWidth: width, videoHeight: height } = video;
    video.currentTime = duration;
    await until("seeked");
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    // On a busy machine the frame comes a moment after the seek, and until then nothing is drawn.
    while (pen.getImageData(0, 0, 1, 1).data[3] === 0) {
        await new Promise(requestAnimationFrame);
        pen.drawImage(video, 0, 0);
    }
    return [video.duration, canvas.toDataURL().split(",")[1]];
}"""


def saved(page, selector):
    with page.expect_download(timeout=120_000) as download:
        page.locator(selector).dispatch_event("click")
    return download.value


def saved_picture(page):
    page.locator("#open-share").dispatch_event("click")
    download = saved(page, "#save-picture")
    page.keyboard.press("Escape")
    return download


def picture(page):
    """At the size of a clip."""
    image = Image.open(saved_picture(page).path())
    assert image.size == (2560, 1440)
    return image.convert("RGB").reduce(2)


def differing_pixels(one, other):
    """Above the caption, and by more than a video's loss."""
    return sum(ImageChops.difference(one, other).crop(STAGE).convert("L").histogram()[60:])


def colours_of_lesson(image):
    return {colour for _, colour in image.crop(LESSON).getcolors(1 << 24)}


def written(page):
    """All that was painted inside a saved picture, however it was wrapped."""
    return "".join(page.evaluate("written.splice(0)"))


def open_lesson(visit, link, **options):
    page = visit(link, **options)
    page.wait_for_selector("#panel-body .lesson")
    page.wait_for_load_state("networkidle")
    return page


def open_clip(page):
    click(page, "Share")
    click(page, "Save a clip")
    expect(page.locator("#clip")).to_be_visible()


def test_a_long_caption_is_saved_whole_with_the_server_down(visit):
    puzzle = Puzzle(128, 0, int("10" * 64, 2), "pair")
    page = visit(f"?rings=128&start=off&goal={puzzle.goal:b}&counting=pair")
    page.context.set_offline(True)
    page.evaluate(SPY_ON_TEXT)
    assert saved_picture(page).suggested_filename == file_name(puzzle, "png", "step-0")
    assert page.text_content("#caption-what") in written(page)


def test_the_lesson_is_beside_the_toy_from_any_device(visit):
    link = "?step=100&lesson=recursion"
    laptop, phone = open_lesson(visit, link), open_lesson(visit, link, size=(390, 844))
    laptop.context.set_offline(True)
    with_lesson = picture(laptop)
    assert differing_pixels(with_lesson, picture(phone)) == 0
    mark = (246, 227, 176)
    assert mark in colours_of_lesson(with_lesson), "the line of Python that runs is lit"

    phone.evaluate("Image.prototype.decode = () => Promise.reject(); null")
    assert mark not in colours_of_lesson(picture(phone))


def test_a_chart_is_saved_alone(visit):
    page = open_lesson(visit, "?rings=6&lesson=pattern")
    click(page, "Share")
    chart = saved(page, "text=Save the chart")
    assert chart.suggested_filename == "6-rings-pattern.png"
    image = Image.open(chart.path()).convert("L")
    assert image.size == (2560, 1440)
    assert sum(image.histogram()[:128]) > 100_000, "there is more ink than a title's"


def test_a_tour_keeps_its_words_and_a_challenge_its_secrets(visit):
    page = visit("?tour=learn&stop=3")
    page.wait_for_selector("#tour-text")
    page.wait_for_load_state("networkidle")
    page.evaluate(SPY_ON_TEXT)
    saved_picture(page)
    words = written(page)
    for part in ("tour-title", "tour-text", "caption-what"):
        assert page.text_content(f"#{part}") in words

    page.locator("#challenge").dispatch_event("click")
    saved_picture(page)
    assert written(page) == "123Moves made: 0" + "".join(
        page.locator("#caption-label, #caption-what, #caption-why").all_text_contents()
    )
    click(page, "Share")
    expect(page.get_by_role("button", name="Save the picture")).to_be_visible()
    for name in ("Save a clip", "Save the chart"):
        expect(page.get_by_role("button", name=name)).to_be_hidden()


def test_a_clip_from_the_one_file_ends_on_its_last_position(visit, client, tmp_path):
    file = tmp_path / "rings.html"
    file.write_bytes(client.get("/offline?rings=5&step=6&speed=5").data)
    page = visit(file.as_uri(), offline=True)
    still = picture(page)
    open_clip(page)
    page.fill("#clip-first", "４")
    page.fill("#clip-last", " 6 ")
    clip = saved(page, "#clip-save")
    assert clip.suggested_filename in ("5-rings-moves-4-to-6.mp4", "5-rings-moves-4-to-6.webm")

    page.goto("about:blank")
    seconds, png = page.evaluate(LAST_FRAME, base64.b64encode(clip.path().read_bytes()).decode())
    last = Image.open(BytesIO(base64.b64decode(png))).convert("RGB")
    assert last.size == (1280, 720)
    assert 2 < seconds < float("inf")
    # The still has an arrow on the next ring. A ring out of place is thousands of pixels.
    assert differing_pixels(last, still) < 1000


def test_a_range_is_checked_kept_and_can_be_cancelled(visit):
    page = visit("?step=4&speed=0.67")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    open_clip(page)
    expect(page.locator("#clip-first")).to_have_value("5")
    refusals = {"x": "from 1 to 341, not “x”", "4": "before the first", "341": "79 moves"}
    for typed, refusal in refusals.items():
        page.fill("#clip-last", typed)
        expect(page.locator("#clip-status")).to_contain_text(refusal)
        expect(page.locator("#clip-save")).to_be_disabled()
    click(page, "Use 12 moves a second")
    page.wait_for_function("() => history.state?.drafts['clip-speed'] === '12'")
    page.reload()
    open_clip(page)
    expect(page.locator("#clip-status")).to_have_text("337 moves, in 30 seconds.")
    page.evaluate(
        "for (const id of ['save', 'cancel']) document.getElementById(`clip-${id}`).click()"
    )
    expect(page.locator("#clip-save")).to_be_visible()
    expect(page.locator("#clip-status")).to_have_text("337 moves, in 30 seconds.")
    assert downloads == []
