"""A file dropped on "Your own table" gives what `nntour fit` gives."""

import gzip

import openpyxl

from helpers import axe_violations
from nntour.classifier import load
from nntour.tables import PENGUINS, read_table

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# Lists Python's workers, and calls `onWorker` once, while the next one starts.
WORKERS = """window.workers = [];
window.Worker = class extends Worker {
  ended = false;
  constructor(address, options) {
    super(address, options);
    if (!String(address).endsWith("python/worker.js")) return;
    workers.push(this);
    if (window.onWorker) queueMicrotask(onWorker);
    delete window.onWorker;
  }
  terminate() {
    this.ended = true;
    super.terminate();
  }
};"""


def test_the_page_agrees_with_the_terminal(visit, expect, cli, tmp_path):
    page = visit("appendix/your-data/")
    box = page.locator(".own-table")
    status, label = box.get_by_role("status"), box.get_by_label("Column to predict")
    page.evaluate(DROP, ["birds.csv.gz", list(gzip.compress(PENGUINS.read_bytes()))])
    expect(status).to_contain_text("Trying L2")
    box.get_by_role("button", name="Stop").click()
    expect(status).to_contain_text("Stopped")

    label.select_option("species")
    expect(status).to_have_text("Trained on birds.csv.gz.")
    terminal = cli("fit", PENGUINS, "--label", "species")
    assert box.locator("pre").text_content() == terminal.out.rstrip()
    expect(box.locator(".own-plot")).to_contain_text("Chinstrap")
    with page.expect_download() as saving:
        box.get_by_role("link", name="Save the model").click()
    assert load(saving.value.path()).accuracy(read_table(PENGUINS, "species")) > 0.97
    assert not axe_violations(page)

    book = openpyxl.Workbook()
    for row in ["<b>x</b>", "kind"], [1, "a"], [2, "a"], ["oops", "b"], [8, "b"]:
        book.active.append(row)
    book.save(tmp_path / "mine.xlsx")
    box.locator("[type=file]").set_input_files(tmp_path / "mine.xlsx")
    expect(status).to_contain_text("line 4, column '<b>x</b>': 'oops' is not a number")
    box.get_by_label("<b>x</b>").last.select_option("use")
    box.get_by_role("button", name="Train").click()
    expect(box.locator("pre")).to_contain_text("4 categories")


def test_a_stopped_python_cannot_disturb_the_next(visit, expect):
    page = visit("appendix/your-data/", before=lambda p: p.add_init_script(WORKERS))
    box, held, downloads = page.locator(".own-table"), [], []
    status = box.get_by_role("status")
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.context.on("request", lambda r: "numpy" in r.url and downloads.append(r))
    birds = ["birds.csv", list(PENGUINS.read_bytes())]

    # A second drop ends the first one's Python: as it downloads, and then as it starts.
    with page.expect_request("**/*.wasm"):
        page.evaluate(DROP, birds)
    page.evaluate(DROP, birds)
    page.evaluate(f"birds => {{ window.onWorker = () => ({DROP})(birds) }}", birds)
    page.context.unroute("**/*.wasm")  # which lets the held request go
    expect(status).to_contain_text("Trying L2")
    assert page.evaluate("workers.map((w) => w.ended)") == [True, False]

    # Whether an ended worker throws depends on where it was cut off, so play its part.
    page.evaluate(
        "workers[0].dispatchEvent(new ErrorEvent('error', {message: 'late'}))"
    )
    expect(status).to_have_text("Trained on birds.csv.")
    assert len(downloads) == 1
