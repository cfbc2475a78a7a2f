"""Playwright cannot drive a stock Firefox, so this goes through Selenium."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")
DRIVER = shutil.which("geckodriver")


@pytest.mark.skipif(not (FIREFOX and DRIVER), reason="needs Firefox and geckodriver on PATH")
def test_the_player_works_in_firefox(server):
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = FIREFOX
    with webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)) as firefox:

        def until(script):
            WebDriverWait(firefox, 30).until(lambda _: firefox.execute_script(f"return {script}"))

        firefox.get(f"{server.url}?lesson=gray")
        until("document.querySelector('.gray')")
        until("document.getElementById('picture').toDataURL().length > 30000")
        ActionChains(firefox).send_keys(Keys.RIGHT * 3).perform()
        until("document.querySelector('.reading').textContent.includes('338 moves left')")
        ActionChains(firefox).send_keys(Keys.UP * 9, Keys.SPACE).perform()
        until("nineRings.state().position === '000000000' && location.search.includes('step=341')")
