"""A whole game in Firefox and WebKit: online, offline and sandboxed. See docs/development.md."""

import os
import shutil
from random import Random

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.options import Options as WebKitOptions
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser import chromium
from tests.browser.friends import STEP, TWO_HANDS_AT_LEAST, Friend, deal, play
from tests.browser.hosting import Host
from tests.browser.visitor import ASKED

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on the PATH. See docs/development.md.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(WebKitOptions(), WebKitService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1000, 900)
        yield started


def find(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def wait_for(driver, selector):
    return WebDriverWait(driver, 90, 0.02).until(lambda _: find(driver, selector))


def play_to_the_end(driver):
    rng = Random(1)
    while wait_for(driver, ASKED) and not find(driver, "[data-winner]"):
        choices = find(driver, "#hand [aria-pressed]")
        for card in rng.sample(choices, {0: 0, 5: 1, 10: 5}[len(choices)]):
            card.click()
        rng.choice(wait_for(driver, ".go[data-move]" if choices else "[data-move]")).click()
    assert not find(driver, "#crash[open]")
    scores = [int(find(driver, f"[data-score='{seat}']")[0].text) for seat in range(3)]
    assert int(find(driver, "[data-winner]")[0].get_attribute("data-winner")) == scores.index(
        max(scores)
    )
    return max(scores)


def test_a_whole_game_online_and_then_offline(driver, site):
    host = Host(site)
    driver.get(f"{host.url}?game=cutthroat&seed=1&pace=instant")
    assert play_to_the_end(driver) >= 10
    wait_for(driver, "html[data-offline-ready]")
    host.stop()
    driver.get(f"{host.url}?game=exchange&seed=1&pace=instant&level=expert")
    assert play_to_the_end(driver) >= 10


def test_a_sandboxed_embed_with_animation(driver, site):
    host = Host(site)
    source = f"{host.url}?embed=1&game=exchange&seed=1&target=1&pace=fast"
    host.pages["/post"] = (
        f'<iframe sandbox="allow-scripts" width="700" height="640" src="{source}">'
    )
    driver.get(host.origin.replace("127.0.0.1", "localhost") + "/post")
    driver.switch_to.frame(0)
    wait_for(driver, "#deal[data-do*=FollowAddress]")[0].click()
    assert play_to_the_end(driver) >= 1
    host.stop()


class OtherFriend:
    """A guest in the other browser, who plays as a Friend does."""

    name = "Sam"

    def __init__(self, driver):
        self.driver, self.rng = driver, Random(1)

    def step(self):
        return self.driver.execute_script(f"return ({STEP})(arguments[0])", self.rng.random())

    def text(self, selector):
        return find(self.driver, selector)[0].text


def test_a_guest_at_a_chromium_hosts_table(driver, site, relays):
    server, sam = Host(site), OtherFriend(driver)
    with sync_playwright() as playwright:
        pat = Friend(chromium.launch_light(playwright), server.url, "Pat")
        pat.settings |= TWO_HANDS_AT_LEAST
        driver.get(pat.host().replace("#", "?pace=instant#"))
        wait_for(driver, "#your-name")[0].send_keys(sam.name)
        wait_for(driver, "[data-move=join]")[0].click()
        deal(pat, sam)
        play([pat, sam], moves=6)
        relays[0].kill()
        driver.refresh()
        play([pat, sam])
        WebDriverWait(driver, 30).until(lambda _: "Deals checked" in sam.text("#table"))
        assert tuple(int(sam.text(f"[data-score='{seat}']")) for seat in range(3)) == pat.scores()
        pat.check()
    server.stop()
