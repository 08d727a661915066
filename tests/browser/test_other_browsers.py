"""Run, a figure, the pad, the playground and search, in Firefox and Safari's engine."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest

webdriver = pytest.importorskip(
    "selenium.webdriver", reason="Selenium is not installed"
)

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # the site's address is a number
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    """WebKitGTK fetches nothing of its own accord, but it needs a screen."""
    path, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, browsers))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(path, env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, site_url):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            driver.set_window_size(1200, 950)
            yield driver


def until(driver, condition):
    from selenium.webdriver.support.wait import WebDriverWait

    return WebDriverWait(driver, 120, 0.25).until(lambda _: condition())


def find(driver, selector):
    """Wait for an element, and bring it to the middle of the screen."""
    found = until(driver, lambda: driver.find_elements("css selector", selector))[0]
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
    return found


def stroke(driver, element, start, *moves):
    mouse = webdriver.ActionChains(driver, duration=30)
    mouse.move_to_element_with_offset(element, *start).click_and_hold()
    for move in moves:
        mouse.move_by_offset(*move)
    mouse.release().perform()


def test_run_and_a_figure(driver, site_url):
    driver.get(f"{site_url}chapters/perceptron/")
    assert not find(driver, "#old-browser").is_displayed()
    example = ".example[data-runnable]:not([data-checks])"
    find(driver, example)
    find(driver, f"{example} [data-do=run]:enabled").click()
    printed = find(driver, f"{example} output:not([aria-busy]) .run-text").text
    expected = find(driver, f"{example} .printed pre").get_attribute("textContent")
    assert printed.split() == expected.split()

    figure = "[data-scene='perceptron.by_hand']"
    status = find(driver, f"{figure} .figure-status span")
    before = status.text
    stroke(driver, find(driver, f"{figure} .handle"), (0, 0), (5, -40), (5, -40))
    until(driver, lambda: status.text != before)


def test_the_pad(driver, site_url):
    driver.get(f"{site_url}chapters/handwriting/")
    sheet = find(driver, ".pad.ready canvas")
    driver.find_element("xpath", "//button[normalize-space()='Clear']").click()
    stroke(driver, sheet, (0, -90), (0, 60), (0, 60), (0, 60))
    until(driver, lambda: "It reads 1" in find(driver, ".pad-answer").text)


def test_the_playground(driver, site_url):
    driver.get(f"{site_url}playground/#seed=3")  # not the recording's settings
    play = find(driver, ".playground [data-do=play]")
    play.click()
    find(driver, "[data-python=ready]")
    epoch = find(driver, "#out-epoch")
    first = epoch.text
    until(driver, lambda: epoch.text != first)


def test_search(driver, site_url):
    driver.get(f"{site_url}chapters/perceptron/?q=weights")
    find(driver, ".md-search-result [href*='?h=']")
