"""Make the README's picture: .venv/bin/python scripts/picture.py"""

from rig import ROOT, chromium, serve

if __name__ == "__main__":
    with serve() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=1.5)
        page.goto(f"{server.url}?theme=light")
        page.evaluate("nineRings.seek('5', 0.52)")
        page.screenshot(path=ROOT / "docs/player.png")
