"""The copy that a reader saves in the browser, from a server that fails and changes."""

import functools
import http.server
import json
import shutil
import threading
from types import SimpleNamespace

import pytest
from running import button, edit, editor, run

from _tooling.offline import write_list

expect = pytest.importorskip("playwright.sync_api").expect

EXAMPLE = ".example[data-runnable]:not([data-checks])"
TRACES = """async () => (await caches.keys()).length
    + (await navigator.serviceWorker.getRegistrations()).length"""
STORED = """async () =>
    (await (await caches.open((await caches.keys())[0])).keys()).length"""


@pytest.fixture
def host(site, tmp_path):
    """A copy of the site under a sub-path. It refuses addresses that hold `broken`."""
    host = SimpleNamespace(folder=tmp_path / "nntour", broken=None, saved=[])
    shutil.copytree(site, host.folder, ignore=shutil.ignore_patterns("*-offline.zip"))

    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self):
            if host.broken and host.broken in self.path:
                return self.send_error(503)
            if "?sha256=" in self.path:
                host.saved.append(self.path.split("?")[0].removeprefix("/nntour/"))
            del self.headers["If-Modified-Since"]  # it counts in whole seconds
            super().do_GET()

        def log_message(self, *_):
            pass

    def stop():
        server.shutdown()
        server.server_close()

    handler = functools.partial(Handler, directory=tmp_path)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    host.url, host.stop = f"http://127.0.0.1:{server.server_port}/nntour/", stop
    yield host
    stop()
    shutil.rmtree(host.folder)


@pytest.fixture
def page(browser):
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


def press(page, name, then):
    page.locator(".saver").get_by_role("button", name=name).click()
    expect(page.locator(".saver")).to_contain_text(then, timeout=180_000)


def test_an_unvisited_chapter_runs_with_the_server_stopped(host, page):
    page.goto(host.url + "offline/")
    files = json.loads((host.folder / "offline.json").read_text("utf-8"))["files"]
    size = sum(size for _, size in files.values())
    expect(page.locator(".saver")).to_contain_text(f"the tour ({size / 1e6:.0f} MB)")
    assert page.evaluate(TRACES) == 0 and not host.saved
    press(page, "Save the tour", "The tour is saved")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.stop()

    failed = []
    page.on("response", lambda answer: answer.status >= 400 and failed.append(answer))
    page.goto(host.url + "chapters/pocket/?h=weights")
    expect(page.locator("article mark").first).to_be_attached()
    page.get_by_role("textbox", name="Search").press_sequentially("sigmoid curve")
    expect(page.locator(".md-search-result [href*='?h=']").first).to_be_visible()
    page.keyboard.press("Escape")
    example = page.locator(EXAMPLE).first
    run(example, "from nntour.digits import mnist\nprint(len(mnist.load().y_test))")
    expect(example.locator("output")).to_have_text("1000")
    page.locator("figure[data-frames]").first.scroll_into_view_if_needed()
    page.locator("figure[data-frame]").first.wait_for()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a notebook").click()
    assert download.value.suggested_filename == "pocket.ipynb"
    assert json.loads(download.value.path().read_text("utf-8"))["cells"]
    for address in "chapters/pocket/worksheet", "chapters/pocket/worksheet/index.html":
        page.goto(host.url + address)
        expect(page.locator("h1")).to_contain_text("Worksheet")
    page.goto(host.url + "slides/pocket/")
    page.locator(".reveal.ready").wait_for()
    assert not failed
    page.goto(host.url + "nowhere/")
    expect(page.locator("h1")).to_contain_text("404")


def test_saving_survives_faults_and_deploys_and_leaves_work_alone(host, page):
    for heavy in "figures", "downloads", "assets/vendor":
        shutil.rmtree(host.folder / heavy)
    write_list(host.folder)
    chapter, install = "chapters/pocket/", "install/"
    page.goto(host.url + chapter)
    edit(page.locator(EXAMPLE).first, "print('mine')")

    def versions():
        script = """async (to) => {
            const answer = await fetch(to, { cache: "no-store" });  // only ours counts
            return (await answer.text()).split("Deploy ")[1];
        }"""
        return [page.evaluate(script, host.url + to) for to in (chapter, install)]

    def deploy(number, addresses):
        for file in (host.folder / address / "index.html" for address in addresses):
            html = file.read_text("utf-8").split("Deploy ")[0]
            file.write_text(f"{html}Deploy {number}", "utf-8")

    deploy(1, [chapter, install])
    write_list(host.folder)
    host.broken = chapter
    page.goto(host.url + "offline/")
    press(page, "Save the tour", "could not be reached")
    host.broken = None
    press(page, "Go on saving", "The tour is saved")
    assert len(host.saved) == len(set(host.saved))  # nothing came twice
    stored = page.evaluate(STORED)

    deploy(2, [chapter, install])
    write_list(host.folder)
    deploy(1, [install])  # the host has yet to catch up
    host.saved.clear()
    page.goto(host.url + chapter)
    page.get_by_role("link", name="Update it").click()
    assert not host.saved
    press(page, "Update the saved tour", "middle of an update")
    assert versions() == ["1", "1"]
    deploy(2, [install])
    press(page, "Update the saved tour", "The tour is saved")
    assert set(host.saved) == {chapter, install}
    deploy(3, [chapter, install])
    assert versions() == ["2", "2"] and page.evaluate(STORED) == stored

    press(page, "Remove", "not saved")
    assert versions() == ["3", "3"] and page.evaluate(TRACES) == 0
    page.goto(host.url + chapter)
    expect(editor(page.locator(EXAMPLE).first)).to_have_value("print('mine')")
    expect(button(page, "Later")).to_have_count(0)
