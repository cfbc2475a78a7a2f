"""The main jobs in Firefox and WebKit. `--screenshots FOLDER` keeps how each test ended."""

from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import webapp
from tests.browser import engines, sandbox
from webapp.puzzle import Puzzle

pytestmark = [
    pytest.mark.engines,
    # Selenium's WebKitGTK driver makes a call that Selenium itself has deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]


class Page:
    def __init__(self, driver, home):
        self.driver, self.home = driver, home

    def open(self, link):
        self.driver.get(urljoin(self.home, link))

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, condition):
        """Wait for a condition on `s`, the player's state."""
        script = f"const s = window.nineRings?.state(); return Boolean(s && ({condition}))"
        wait = WebDriverWait(self.driver, 30, poll_frequency=0.05)
        wait.until(lambda driver: driver.execute_script(script), condition)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def click(self, selector):
        """With the mouse, so it lands on whatever is uppermost there."""
        target = self.driver.find_element(By.CSS_SELECTOR, selector)
        ActionChains(self.driver, duration=0).click(target).perform()

    def click_ring(self, ring):
        self.click(f"#ring-buttons button:nth-child({ring})")

    def pull_ring(self, ring):
        target = self.driver.find_element(By.CSS_SELECTOR, f"#ring-buttons :nth-child({ring})")
        hand = ActionChains(self.driver, duration=50).click_and_hold(target)
        hand.move_by_offset(0, 40).move_by_offset(0, 50).release().perform()

    def says(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.innerText.includes({text!r})")


@pytest.fixture(scope="module", params=[engines.firefox, engines.webkit])
def driver(request):
    with request.param() as running:
        running.set_window_size(1280, 850)
        yield running


@pytest.fixture
def page(driver, server, request):
    yield Page(driver, server.url)
    driver.switch_to.default_content()
    if folder := request.config.getoption("screenshots"):
        folder.mkdir(parents=True, exist_ok=True)
        driver.save_screenshot(folder / f"{request.node.name}.png")


def test_play(page):
    page.open("?rings=5")
    page.until("s.total === '21'")
    page.press(Keys.UP * 9, Keys.SPACE)
    page.until("s.position === '00000' && !s.playing && location.search.includes('step=21')")


def test_the_story_hurries_through_a_run_and_pauses_on_a_true_position(page):
    page.open("?step=86")
    page.until("s.step === '86'")
    page.press(Keys.SPACE)
    page.says("#caption", "Clearing the way for ring 8 127 moves")
    page.until("s.step > 150")
    page.press(Keys.SPACE)
    page.until("!s.playing && location.search === `?step=${s.step}`")
    page.click("#chapter-forward")
    page.until("['213', '277'].includes(s.step)")


def test_the_proof_is_set_as_mathematics(page):
    page.open("?lesson=counts&more=1&proof=3")
    fraction = "document.querySelector('#panel mfrac')"
    page.until(f"{fraction}?.getBoundingClientRect().height > 25")


def test_step_back(page):
    page.open("?rings=5&step=6")
    page.until("s.position === '01000'")
    page.press(Keys.LEFT)
    page.until("s.step === '5' && s.position === '11000'")
    page.press(Keys.HOME)
    page.until("s.position === '11111'")


def test_scrub(page):
    page.open("?rings=9")
    page.until("s.step === '0'")
    timeline = page.driver.find_element(By.ID, "timeline")
    hand = ActionChains(page.driver).move_to_element(timeline).click_and_hold()
    hand.move_by_offset(round(timeline.size["width"] / 4), 0).release().perform()
    page.until("Math.abs(s.step - 0.75 * 341) < 5")


def test_a_lesson_follows_the_steps(page):
    page.open("?rings=9&lesson=gray")
    page.until("document.querySelector('.lesson.gray')?.textContent.includes('341')")
    page.press(Keys.RIGHT * 3)
    page.until("document.querySelector('.lesson.gray').textContent.includes('338')")


def test_the_pattern_fills_its_room(page):
    page.open("?lesson=pattern")
    page.until("document.querySelector('.stripes')?.offsetHeight > 200")
    stripes, plot = (page.driver.find_element(By.CLASS_NAME, name) for name in ("stripes", "plot"))
    assert plot.size["height"] == pytest.approx(stripes.size["height"], abs=1)


def test_a_challenge_is_solved_on_the_toy_and_by_keys(page):
    page.open("?rings=3&mode=challenge")
    page.until("s.mode === 'challenge' && document.querySelector('#ring-buttons [style]')")
    for ring, position in [(1, "110"), (3, "010")]:
        page.click_ring(ring)
        page.until(f"s.position === '{position}'")
    page.press("121")
    page.says("#caption", "Solved in 5 moves")


def test_a_stop_of_the_course(page):
    page.open("?tour=learn&stop=two")
    page.says("#tour-title", "Two rings")
    for ring, position in [(2, "01"), (1, "00")]:
        page.pull_ring(ring)
        page.until(f"s.position === '{position}'")
    page.click("#tour-onward")
    page.says("#tour-title", "Three rings")


def test_the_menu_stays_for_a_setting_and_closes_for_an_entry(page):
    is_open = "document.querySelector('#menu:popover-open')"
    page.open("?rings=5")
    page.until("s.total === '21'")
    page.click("#open-menu")
    page.until(is_open)
    page.click("#count-pairs")
    page.until(f"s.total === '16' && {is_open}")
    page.click("#challenge")
    page.until(f"s.mode === 'challenge' && !{is_open}")


def test_a_clip_is_made_or_refused_in_words(page):
    page.open("?rings=1&speed=12")
    page.until("s.total === '1'")
    page.evaluate("void (HTMLAnchorElement.prototype.click = () => {})")  # Keeps no download.
    page.click("#open-share")
    page.says("dialog[open]", "Save a clip")
    page.driver.find_element(By.XPATH, "//button[.='Save a clip']").click()
    page.says("#clip-status", "1 move")
    page.click("#clip-save")
    page.until("/Saved as|could not make/.test(document.querySelector('#clip-status').innerText)")


def test_the_one_file(page, server, tmp_path):
    file = tmp_path / "rings.html"
    with urlopen(f"{server.url}offline?rings=6&step=2&lesson=recursion") as answer:
        file.write_bytes(answer.read())
    page.open(file.as_uri())
    page.until("s.step === '2' && document.querySelector('.lesson.recursion')")
    page.press(Keys.END)
    page.until("s.step === '42' && s.position === '000000'")


def test_a_notebooks_player_saves_a_copy_that_opens(page, tmp_path):
    notebook, copy = tmp_path / "notebook.html", tmp_path / "copy.html"
    player = webapp.show(Puzzle.take_off(3), embed=False, note="Why?")
    notebook.write_text(f"<meta charset=utf-8>{player._repr_html_()}", encoding="utf-8")
    page.open(notebook.as_uri())
    page.driver.switch_to.frame(0)
    page.until("s.total === '5'")
    # The file is kept in the page, and not downloaded.
    page.evaluate("void (HTMLAnchorElement.prototype.click = () => {})")
    page.evaluate("void (URL.createObjectURL = async (file) => (self.saved = await file.text()))")
    page.click("#more")
    page.click("#open-share")
    page.says("dialog[open]", "Save as one file")
    page.click("#save-file")
    page.until("self.saved")
    copy.write_text(page.evaluate("self.saved"), encoding="utf-8")
    page.open(copy.as_uri())
    page.until("s.total === '10'")
    page.says("#note", "Why?")
    page.click("#open-menu")
    page.click("#languages [value=zh]")
    page.until("document.documentElement.lang === 'zh' && s.total === '10'")


def test_homework_is_marked_and_its_table_is_there_after_a_replay(page, server, tmp_path):
    file, moves = tmp_path / "Ann.html", "rings=3&mode=replay&moves=1_0_"
    with urlopen(f"{server.url}offline?{moves}d5") as answer:
        file.write_bytes(answer.read())
    page.open(f"{file.as_uri()}#rings=4")
    page.until("s.total === '10'")
    page.click("#open-menu")
    page.until("document.querySelector('#menu:popover-open')")
    page.click("#open-homework")
    page.says("dialog[open]", "Choose files")
    page.evaluate("void (document.querySelector('#homework-files').hidden = false)")
    page.driver.find_element(By.ID, "homework-files").send_keys(str(file))
    page.says("#homework-summary", "Solved: 1 of 1.")
    page.click("#homework-links")
    page.press(f"{server.url}?{moves}d2#by=Bo", Keys.TAB)
    page.says("#homework-summary", "Solved: 1 of 2.")
    page.click("#homework .unsolved button")
    page.says("#note", "Handed in by Bo")
    page.driver.back()
    page.says("#homework[open] .opened", "Bo")
    page.driver.refresh()
    page.says("#homework[open]", "Solved: 1 of 2.")


def test_a_sandboxed_frame(page, server, tmp_path):
    page.open(sandbox.write_course_page(tmp_path, f"{server.url}?rings=5&lesson=gray"))
    page.driver.switch_to.frame(0)
    page.until("s.total === '21' && document.querySelector('.lesson.gray')")
    assert page.evaluate(sandbox.REQUESTS) == sandbox.ANSWERS
