import base64
import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.browser.driving import drag, frozen, picture, press, seek, state


def pixels(page):
    return pixels_in(picture(page))


def pixels_in(address):
    image = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1])))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")


def traces(one, other):
    """The box around what differs, however faintly, other than an edge shifted within a pixel."""
    # Where two arcs of one wire meet depends on the patch, and shows as a speck of dark on dark.
    one, other = (each.point(lambda level: max(level, 64)) for each in (one, other))
    bright, dark = (
        other.filter(each(3)) for each in (ImageFilter.MaxFilter, ImageFilter.MinFilter)
    )
    unexplained = ImageChops.subtract(
        ImageChops.difference(one, other), ImageChops.subtract(bright, dark), offset=-6
    )
    return unexplained.getbbox()


def test_everything_fits_a_laptop_and_the_toy_dominates(visit):
    page = visit()
    assert page.evaluate("document.documentElement.scrollHeight") == 720
    assert page.locator("#picture").bounding_box()["height"] > 0.65 * 720


def test_the_canvas_matches_a_dense_screen(visit):
    page = visit(device_scale_factor=2)
    assert pixels(page).width == 2560


def test_turning_mirroring_and_resetting(visit):
    page = visit()
    home = picture(page)
    drag(page, (1100, 400), (1220, 440))
    assert picture(page) != home
    press(page, "r")
    assert picture(page) == home
    left, _, right, _ = ImageChops.invert(pixels(page)).getbbox()
    press(page, "m")
    mirrored = ImageChops.invert(pixels(page)).getbbox()
    assert (mirrored[0], mirrored[2]) == pytest.approx((1280 - right, 1280 - left), abs=3)


def test_reduced_motion_opens_the_diagram_unless_the_link_says_otherwise(visit):
    for query, view in [("", "diagram"), ("?view=toy", "toy")]:
        assert visit(query, reduced_motion="reduce").get_attribute("#picture", "data-view") == view


@pytest.mark.parametrize(
    "query",
    [
        "counting=pair&shot=close",
        "theme=projector&lesson=gray",
        "rings=40",
        "view=diagram&lesson=recursion",
        "view=diagram&rings=128",
    ],
)
def test_repainting_only_what_moved_leaves_no_trace(visit, query):
    page = visit(f"?{query}")
    page.wait_for_load_state("networkidle")
    last = int(state(page)["total"])
    for moments in [
        [(0, 0.3), (0, 0.6), (1, 0.1), (85, 0.45), (85, 0.7), (200, 0), (4, 0.5)],
        [(last - 1, 0.5), (last - 1, 0.9), (last, 0), (1, 0.5), (2, 0)],
    ]:
        for moment in moments:
            seek(page, *moment)
        patched = pixels(page)
        page.dispatch_event("#picture", "contextrestored")
        assert traces(patched, pixels(page)) is None


@pytest.mark.parametrize("query", ["lesson=gray", "view=diagram", "rings=40&step=45812984490"])
def test_the_story_leaves_no_trace_either(visit, query):
    page = visit(f"?step=22&{query}" if "step" not in query else f"?{query}", before=frozen)
    page.wait_for_function("() => nineRings.spots().length", polling=20)
    press(page, "Space")
    capture = "document.getElementById('picture').toDataURL()"
    for _ in range(4):
        for _frame in range(9):
            page.clock.fast_forward(150)
        patched = pixels_in(page.evaluate(capture))
        page.dispatch_event("#picture", "contextrestored")
        assert traces(patched, pixels_in(page.evaluate(capture))) is None


def test_a_faint_trace_would_be_noticed(visit):
    fresh = pixels(visit())
    stale = fresh.copy()
    stale.paste(245, (100, 100, 102, 102))
    assert traces(stale, fresh) == (100, 100, 102, 102)


def test_nothing_is_drawn_at_rest(visit):
    page = visit()
    press(page, "ArrowUp", "ArrowUp", "ArrowRight")
    page.wait_for_function(
        "() => document.getElementById('caption-label').textContent.startsWith('Next: move 2')"
    )
    page.evaluate("() => { window.asked = 0; window.requestAnimationFrame = () => asked++; }")
    page.wait_for_timeout(700)
    assert page.evaluate("asked") == 0


def test_a_slow_dense_screen_moves_at_half_density_and_rests_sharp(visit):
    # A clock that runs a hundred times too fast makes every frame seem slow.
    slow = "const now = performance.now.bind(performance); performance.now = () => 100 * now();"
    page = visit(
        size=(600, 400), device_scale_factor=2, before=lambda page: page.add_init_script(slow)
    )
    for width in (600, 1200):
        press(page, "Space")
        page.wait_for_function(f"() => document.getElementById('picture').width === {width}")


def test_in_fast_play_the_picture_moves_at_every_frame_and_the_words_ten_times_a_second(visit):
    page = visit("?rings=12&speed=114")
    page.wait_for_load_state("networkidle")
    page.evaluate("""() => new Promise(done => requestAnimationFrame(now => {
        let next;
        window.requestAnimationFrame = (draw) => { next = draw; };
        window.frame = () => {
            next((now += 20));
            return ["picture", "thumb", "step"].map(id => document.getElementById(id)).map(
                each => each.toDataURL?.() ?? each.value ?? each.style.transform);
        };
        done();
    }))""")
    page.keyboard.press("Space")
    pictures, thumbs, steps = zip(*(page.evaluate("frame()") for _ in range(23)), strict=True)
    assert (len(set(pictures)) > 15, len(set(thumbs))) == (True, 23)
    assert len(set(steps)) in (4, 5)
    page.keyboard.press("Space")
    assert page.evaluate("frame()")[2] == state(page)["step"]
