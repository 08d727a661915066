"""A Chromium to drive the built site with."""

import os
import shutil

import pytest

SCREENS = {"desktop": (1366, 900), "phone": (375, 740), "wall": (1920, 1080)}

# Each visit opens a window. Its address bar and its spare process, which no page can
# see, would cost more than the page does. Chromium reads only the last list of features
# to turn off, so the rest of ours is from Playwright's.
TURNED_OFF = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup SpareRendererForSitePerProcess
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades
    LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding
    PreconnectToSearch SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
"""
SWITCHES = [
    f"--disable-features={','.join(TURNED_OFF.split())}",
    # A test's Python lives for seconds, so optimise only its hottest code.
    "--js-flags=--wasm-tiering-budget=1000000000",
]


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip(
        "playwright.sync_api", reason="Playwright is not installed"
    )
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not program:
        pytest.skip("no browser: put chromium on PATH, or set CHROMIUM to one")
    api.expect.set_options(timeout=60_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=SWITCHES)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def visit(browser, site_url):
    """Open a page. The test fails on a console error or a request to another host.

    A test that provokes errors on purpose reads and clears `page.problems`.
    """
    contexts, problems = [], []

    def check_request(request):
        if not request.url.startswith((site_url, "data:", "blob:")):
            problems.append(f"request to {request.url}")

    def open_page(path, screen="desktop", theme="light", before=None, **options):
        width, height = SCREENS[screen]
        context = browser.new_context(
            viewport={"width": width, "height": height},
            color_scheme=theme,
            has_touch=screen == "phone",
            **{"reduced_motion": "reduce"} | options,
        )
        contexts.append(context)
        context.set_default_timeout(60_000)
        context.on("request", check_request)
        page = context.new_page()
        page.problems = problems
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda m: m.type == "error" and problems.append(m.text))
        if before:
            before(page)
        page.goto(site_url + path)
        return page

    yield open_page
    found = list(problems)
    for context in contexts:
        context.close()
    assert not found
