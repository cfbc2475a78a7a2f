"""Make the pictures of the README and the guides: .venv/bin/python -m tests.pictures [name ...]"""

import io
import math
import sys
from contextlib import contextmanager

from PIL import Image

from tests.browser.driving import click, frozen, seek, spot
from tests.rig import ROOT, chromium, serve

FOLDER = ROOT / "docs/pictures"
MOST_BYTES = {"film": 1_000_000, "still": 100_000}
FRAME_MS = 66
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
PHONE = {
    "viewport": {"width": 390, "height": 700},
    "device_scale_factor": 1.5,
    "has_touch": True,
    "is_mobile": True,
}

# A screenshot has no pointer in it, so a disc follows the mouse, and darkens while it presses.
FINGERTIP = """() => {
    const disc = document.body.appendChild(document.createElement("div"));
    disc.style.cssText = `position: fixed; z-index: 99; width: 34px; height: 34px; margin: -17px;
        border: 2px solid white; border-radius: 50%; box-shadow: 0 1px 6px #0008;
        pointer-events: none; left: -99px`;
    const follow = ({ clientX, clientY, buttons }) => Object.assign(disc.style, {
        left: `${clientX}px`,
        top: `${clientY}px`,
        background: buttons ? "#22303cb0" : "#22303c48",
        scale: buttons ? 0.85 : 1,
    });
    for (const kind of ["move", "down", "up"]) addEventListener(`pointer${kind}`, follow, true);
}"""


@contextmanager
def opened(browser, address, screen=LAPTOP):
    """The page's clock stands still between frames, so a slow machine makes the same pictures."""
    with browser.new_context(color_scheme="light", **screen) as context:
        page = context.new_page()
        frozen(page)
        page.goto(address, wait_until="networkidle")
        page.clock.run_for(100)
        yield page


def shoot(page, after_ms=FRAME_MS):
    page.clock.run_for(after_ms)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


class Hand:
    """Works the toy with the real mouse, and films it."""

    def __init__(self, page, place):
        self.page, self.place, self.frames = page, place, []
        page.evaluate(FINGERTIP)
        page.mouse.move(*place)

    def move_to(self, place, seconds):
        for share in _eased_shares(seconds):
            self.page.mouse.move(
                *(a + share * (b - a) for a, b in zip(self.place, place, strict=True))
            )
            self.frames.append(shoot(self.page))
        self.place = place

    def wait(self, seconds):
        self.move_to(self.place, seconds)

    def pull(self, ring, *strokes):
        """Each stroke is pixels across, pixels down and seconds."""
        self.move_to(spot(self.page, ring), 0.5)
        self.page.mouse.down()
        for across, down, seconds in strokes:
            self.move_to((self.place[0] + across, self.place[1] + down), seconds)
        self.page.mouse.up()


def _eased_shares(seconds):
    count = round(1000 * seconds / FRAME_MS)
    return ((1 - math.cos(math.pi * frame / count)) / 2 for frame in range(1, count + 1))


def dragging(browser, url):
    """A ring is pulled off, a stuck ring strains, and after the last move the bar slides free."""
    with opened(browser, url, {"viewport": {"width": 1024, "height": 640}}) as page:
        hand = Hand(page, (860, 430))
        hand.wait(0.8)
        hand.pull(1, (0, 75, 2.4))
        hand.wait(0.7)
        hand.pull(5, (0, -60, 0.5), (0, 45, 0.3), (0, -45, 0.3))
        hand.wait(1.8)
        # This is not a real click, which would take the fingertip there.
        page.dispatch_event("#offer-leave", "click")
        seek(page, 340)
        hand.wait(0.5)
        hand.pull(1, (0, 75, 2))
        hand.wait(2)
        return hand.frames


def parts(browser, url):
    """The course's first stop names the parts, and waits a moment before it shows a move."""
    with opened(browser, f"{url}?tour=learn", {"viewport": {"width": 760, "height": 800}}) as page:
        box = page.locator("#picture").bounding_box()
        left, top = box["x"], box["y"]
        return [shoot(page, 500).crop((left, top, left + box["width"], top + box["height"]))]


def learning(browser, url):
    """Three phones: earned moves in the course, and the two screens of Solve my toy."""
    shots = []
    toy = "start=110110011"
    for link in ("tour=learn&stop=six-rings", f"{toy}&mode=edit&mine=1", f"{toy}&mode=follow"):
        with opened(browser, f"{url}?{link}", PHONE) as page:
            shots.append(shoot(page, 500))
    (width, height), gap = shots[0].size, 30
    row = Image.new("RGBA", (len(shots) * (width + gap) - gap, height))
    for index, shot in enumerate(shots):
        row.paste(shot, (index * (width + gap), 0))
    return [row.resize((row.width * 2 // 3, row.height * 2 // 3))]


def class_lesson(browser, url):
    with opened(browser, f"{url}?tour=sequences&stop=4&present=1", PROJECTOR) as page:
        return [shoot(page, 5000)]


def homework(browser, url):
    with opened(browser, f"{url}?rings=5&mode=challenge&note=Which+ring+moves+most+often?") as page:
        return [shoot(page)]


def recursion(browser, url):
    with opened(browser, f"{url}?rings=4&lesson=recursion&code=c") as page:
        for _ in range(2):
            click(page, "Step into")
        return [shoot(page, 1000)]


def story(browser, url):
    """The longest chapter, that of ring 8."""
    with opened(browser, f"{url}?step=86", {"viewport": {"width": 900, "height": 560}}) as page:
        page.keyboard.press("Space")
        return [shoot(page) for _ in range(round(5_600 / FRAME_MS))]


def preview(browser, url):
    """For a link in a chat. It has no words, no numbers and no arrow, so it gives nothing away."""
    screen = {"viewport": {"width": 1200, "height": 900}}
    with opened(browser, f"{url}?mode=challenge&labels=0", screen) as page:
        box = page.locator("#picture").bounding_box()
        top = box["y"] + box["height"] / 2 - 280
        toy = shoot(page).crop((0, top, 1200, top + 630))
    toy.convert("RGB").save(ROOT / "static/preview.jpg", quality=85)


PICTURES = {
    each.__name__: each
    for each in (story, preview, dragging, parts, learning, class_lesson, homework, recursion)
}


def save(name, frames):
    first, *rest = frames
    file = FOLDER / f"{name.replace('_', '-')}.webp"
    film = {"save_all": True, "append_images": rest, "duration": FRAME_MS, "minimize_size": True}
    first.save(file, **({**film, "quality": 72} if rest else {"quality": 80}))
    size = file.stat().st_size
    print(f"{file.relative_to(ROOT)}: {size:,} bytes")
    if size > MOST_BYTES["film" if rest else "still"]:
        sys.exit("That is too large for a page that should load fast.")


if __name__ == "__main__":
    with serve() as server, chromium() as browser:
        for name in sys.argv[1:] or PICTURES:
            if frames := PICTURES[name](browser, server.url):
                save(name, frames)
