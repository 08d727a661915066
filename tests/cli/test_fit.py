"""`nntour fit`."""

import csv
import io
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import tqdm
from PIL import Image

from nntour import classifier
from nntour.datasets import rings

RING_X, RING_Y = rings(np.random.default_rng(0))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def brief(monkeypatch):
    """For tests of what surrounds the training."""
    monkeypatch.setattr(classifier, "STEPS", 40)


@pytest.fixture
def write(tmp_path):
    def write(X=RING_X, y=RING_Y, classes=("inner", "outer"), columns="xyz"):
        with (tmp_path / "mine.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ([*x, classes[k]] for x, k in zip(np.asarray(X).tolist(), y))
            csv.writer(file).writerows([[*columns[: len(X[0])], "kind"], *rows])
        return "mine.csv"

    return write


def words_in(picture):
    texts = ElementTree.parse(picture).iterfind(".//{*}text")
    return ["".join(text.itertext()) for text in texts]


def test_unequal_classes_on_very_different_scales_need_no_options(cli, write):
    rng = np.random.default_rng(0)
    y = np.repeat([0, 1, 2], [120, 80, 40])
    X = (np.array([(1, 1), (2, 1), (2, 2)])[y] + rng.normal(0, 0.15, (240, 2))) * (
        0.001,
        300_000,
    )
    got = cli("fit", write(X, y, ["дом", "barn", "flat"]), "--json").json
    assert (got["rows"], got["train_rows"], got["test_rows"]) == (240, 192, 48)
    assert got["classes"] == ["barn", "flat", "дом"]
    assert got["sizes"] == [2, *classifier.HIDDEN, 3]
    assert min(got["train_accuracy"], got["test_accuracy"]) >= 0.9
    assert (got["commonest_class"], got["baseline_accuracy"]) == ("дом", 0.5)


def test_a_spreadsheet_gives_the_clean_result(cli, write, brief, tmp_path):
    clean = cli("fit", write(), "--json")
    lines = (tmp_path / "mine.csv").read_text().replace(",", ";").replace(".", ",")
    sheet = f"My rings;;\n;;\n{lines};;\n".replace("\n", "\r\n")
    (tmp_path / "sheet.csv").write_bytes(sheet.encode("utf-8-sig"))
    got = cli("fit", "sheet.csv", "--json")
    assert got.json == clean.json
    assert (clean.err, got.err) == ("", "Note: Skipped the text above line 3.\n")


def test_the_summary_gives_three_scores(cli, write, brief):
    got = cli("fit", write(), "--hidden", "4,3", "--json").json
    out = " ".join(cli("fit", write(), "--hidden", "4,3").out.split())
    assert "Network 2-4-3-2" in out
    assert f"Training accuracy {got['train_accuracy']:.1%}" in out
    assert f"Test accuracy {got['test_accuracy']:.1%}" in out
    assert "Baseline 50.0% (always guessing 'inner')" in out


def weights(cli, path, *options):
    assert cli("fit", path, "--save", "model.npz", *options).code == 0
    return classifier.load("model.npz").net.parameters.tolist()


def test_the_seed_decides_the_run(cli, write, brief):
    a, again, b = (weights(cli, write(), "--seed", seed) for seed in (1, 1, 2))
    assert a == again != b


def test_the_test_rows_have_no_say_in_the_model(cli, write, brief, monkeypatch):
    honest = cli("fit", write(), "--save", "honest.npz", "--json").json
    split, kept = classifier.split, []

    def spoil_the_test_rows(table, rng):
        rest, held = split(table, rng)
        if len(table.y) == len(RING_Y):
            kept.append(rest)
            shuffled = np.random.default_rng(0).permutation(held.y)
            held = replace(held, X=held.X + 1000, y=shuffled)
        return rest, held

    monkeypatch.setattr(classifier, "split", spoil_the_test_rows)
    spoilt = cli("fit", write(), "--save", "spoilt.npz", "--json").json
    assert {key for key in honest if honest[key] != spoilt[key]} == {
        "test_accuracy",
        "precision",
        "recall",
    }
    a, b = classifier.load("honest.npz"), classifier.load("spoilt.npz")
    assert np.array_equal(a.net.parameters, b.net.parameters)
    assert np.allclose([b.centre, b.spread], [kept[0].X.mean(0), kept[0].X.std(0)])


def test_the_options_for_reading(cli, brief, tmp_path):
    rows = "".join(f"{'äö'[i % 2]};Mo;{i + 1}.500\n" for i in range(9))
    (tmp_path / "old.csv").write_bytes(f"Art;Tag;Größe\n{rows}".encode("cp1252"))
    options = "--label Art --ignore Tag --encoding cp1252 --decimal comma --save m.npz"
    got = cli("fit", "old.csv", *options.split(), "--json").json
    assert (got["columns"], got["classes"]) == (["Größe"], ["ä", "ö"])
    assert classifier.load("m.npz").centre > 1000


def test_a_tiny_table_comes_with_warnings(cli, write, brief):
    got = cli("fit", write([(0, 0), (0, 1), (1, 0), (1, 1)], [0, 0, 0, 1]), "--json")
    assert got.json["l2"] == classifier.PENALTIES[2]
    assert "'outer' cannot be tested" in got.err and "says very little" in got.err


def test_a_terminal_gets_a_progress_bar(cli, write, brief, monkeypatch):
    screen, bar = io.StringIO(), tqdm.tqdm
    screen.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(tqdm, "tqdm", lambda *a, **k: bar(*a, **k | {"delay": 0}))
    assert cli("fit", write(), "--json").json["rows"] == 200
    assert "Training:" in screen.getvalue()


def test_two_inputs_get_a_boundary(cli, write, brief):
    cli("fit", write(), "--plot", "plot.svg")
    assert {"step", "The boundary", "x", "y", "inner"} <= {*words_in("plot.svg")}
    cli("fit", write(), "--plot", "plot.PNG")
    with Image.open("plot.PNG") as picture:
        assert picture.format == "PNG"


@pytest.mark.parametrize("classes", [3, 30])
def test_other_tables_get_a_confusion_matrix(classes, brief):
    from nntour.scenes.fit_report import report
    from nntour.tables import Table

    rng, y = np.random.default_rng(0), np.arange(600) % classes
    X = rng.normal(y[:, None], 1, (600, 3))
    names = [f"k{k}" for k in range(classes)]
    training, test = classifier.split(Table(X, y, [*"abc"], "kind", names), rng)
    result = classifier.fit(training, rng, [8])
    grid = report(result, training, test).frames[0].views[1]
    counts = np.reshape([int(c.text or 0) for c in grid.cells], (grid.columns, -1))
    assert counts.sum() == 120 and len(counts) == min(classes, 12)
    assert counts[0].sum() == 120 // classes  # a row holds one true class
    if classes == 3:
        assert counts.trace() / 120 == result.model.accuracy(test)


@pytest.mark.parametrize("inputs", [2, 3])
def test_names_stay_text_in_a_plot(cli, write, brief, inputs):
    X, names = np.tile(RING_X, 2)[:, :inputs], ["$\\oops{$", "<b>&amp;"]
    got = cli("fit", write(X, RING_Y, names, ["$a_$", "b", "c"]), "--plot", "plot.svg")
    assert (got.code, got.err) == (0, "")
    assert {*names} <= {*words_in("plot.svg")}


def test_letters_that_the_font_lacks_get_one_note(cli, write, brief):
    got = cli("fit", write(classes=["\U00013000", "\U00013001"]), "--plot", "plot.png")
    assert (got.code, got.err.count("\n")) == (0, 1) and ".svg" in got.err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("absent.csv", "Cannot use absent.csv"),
        (".", "Cannot use ."),
        ("slip.csv", "line 3, column 'y'"),
        ("pair.csv", "a class with two rows"),
        ("mine.csv --label x --task classes", "--label"),
        ("mine.csv --save pair.csv", "not the kind of file"),
        ("mine.csv --hidden 0", "such as 16,16"),
        ("mine.csv --hidden 16x16", "such as 16,16"),
        ("mine.csv --plot plot.doc", "must end in one of"),
        ("mine.csv --save no/model.npz", "cannot write"),
        ("mine.csv --save ./mine.csv", "would be overwritten"),
        ("mine.csv --save a.png --plot a.png", "would be overwritten"),
    ],
)
def test_a_refusal_is_one_line_and_changes_no_file(
    cli, write, tmp_path, arguments, words
):
    write()
    (tmp_path / "slip.csv").write_text("x,y,kind\n1,2,a\n3,l,b\n4,5,a\n")
    (tmp_path / "pair.csv").write_text("x,kind\n1,a\n3,b\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    got = cli("fit", *arguments.split(), "--json")
    assert got.code != 0 and got.out == ""
    assert words in got.err and got.err.count("\n") == 1
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_number_gets_its_own_scores_and_plot(cli, tmp_path):
    rng = np.random.default_rng(0)
    area, dear = rng.integers(20, 140, 200), rng.integers(0, 2, 200)
    rent = area * (7 + 6 * dear) + rng.normal(0, 20, 200)
    rows = [
        f"{a},{['south', 'centre'][d]},{r:.2f}" for a, d, r in zip(area, dear, rent)
    ]
    (tmp_path / "rents.csv").write_text("\n".join(["area,district,rent", *rows]))
    got = cli("fit", "rents.csv", "--plot", "p.svg", "--save", "m.npz", "--json").json
    assert got["task"] == "number" and got["test_r2"] > 0.95
    assert got["test_mae"] < 35 < got["baseline_mae"] / 5
    assert "predicted rent" in words_in("p.svg")
    (tmp_path / "new.csv").write_text("District,area\nCentre,100\n")
    (answer,) = cli("predict", "m.npz", "new.csv", "--json").json
    assert answer == {"line": 2, "value": pytest.approx(1300, abs=40)}


def test_a_command_may_replace_its_own_kind_of_output(cli, write, brief):
    for _ in range(2):
        assert cli("fit", write(), "--save", "m.npz", "--plot", "p.svg").code == 0
        assert cli("predict", "m.npz", "mine.csv", "--out", "out.csv").code == 0


def test_a_tilde_in_an_output_is_the_home_folder(cli, write, brief, monkeypatch):
    (home := Path("home").resolve()).mkdir()
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(home))
    assert cli("fit", write(), "--save=~/m.npz").code == 0
    assert (home / "m.npz").exists()


def test_the_model_remembers_the_decimal_mark(cli, brief, tmp_path):
    prices = np.random.default_rng(0).integers(100, 3000, 60)
    rows = [f"{p:,}\t{'yes' if p > 1500 else 'no'}".replace(",", ".") for p in prices]
    (tmp_path / "a.tsv").write_text("\n".join(["price\tdear", *rows]))
    cli("fit", "a.tsv", "--decimal", "comma", "--save", "m.npz")
    (tmp_path / "new.tsv").write_text("day\tprice\nMonday\t2.900\n")
    assert cli("predict", "m.npz", "new.tsv", "--json").json[0]["class"] == "yes"
