"""`nntour predict`."""

import csv
import io
import math

import numpy as np
import pytest

from nntour import classifier
from nntour.network import Network


@pytest.fixture
def predict(cli, tmp_path, monkeypatch):
    """Ask a model that names its second class if x is over 100, whatever y is."""
    monkeypatch.chdir(tmp_path)

    def run(table, *options, classes=("low", "high"), columns=("x", "y")):
        net = Network([2, 2], np.random.default_rng(0))
        net.W[0][:] = [[0, 1], [0, 0]]
        scaling = np.array([100.0, 0]), np.array([10.0, 200])
        classifier.Classifier(net, columns, "kind", classes, *scaling).save("m.npz")
        (tmp_path / "new.csv").write_text(table, "utf-8")
        return cli("predict", "m.npz", "new.csv", *options)

    return run


def test_each_row_gets_its_line_class_and_probability(predict):
    table = "x,y\n110,0\n\n80,500\n"
    assert predict(table, "--json").json == [
        {
            "line": 2,
            "class": "high",
            "probability": pytest.approx(1 / (1 + math.e**-1)),
        },
        {"line": 4, "class": "low", "probability": pytest.approx(1 / (1 + math.e**-2))},
    ]
    assert (
        predict(table).out == 'line,class,probability\n2,"high",0.731\n4,"low",0.881\n'
    )


@pytest.mark.parametrize(
    "table",
    [
        "y,x\n0,110\n500,80\n",
        "day, X ,Y,remark\nMonday,110,0,\nFriday,80,500,wet\n",
        "\ufeffNew rows;\r\nx;y\r\n110,0;0\r\n80,0;500\r\n",
        ",x,y\n0,110,0\n1,80,500\n",
        "110,0\n80,500\n",
        "110,0,low\n80,500,low\n",
    ],
)
def test_the_columns_are_found(predict, table):
    assert [row["class"] for row in predict(table, "--json").json] == ["high", "low"]


@pytest.mark.parametrize("table", ["x,y\n110,0", "110,0", "x;y\n110,5;0", "110,0,low"])
def test_a_single_row(predict, table):
    assert [row["class"] for row in predict(table, "--json").json] == ["high"]


def test_matching_by_position_is_noted(predict):
    got = predict("a,b\n110,0\n", "--json", columns=["column 1", "column 2"])
    assert got.json[0]["class"] == "high" and "in that order" in got.err


def test_any_labels_are_scored(predict):
    got = predict("kind,x,y\nHigh,110,0\nhigh,80,0\n?,80,0\n,80,0\nlow,70,0\n")
    assert "agrees with 2 of the 3 labels" in got.err


def test_fit_and_predict_agree_on_every_row(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "STEPS", 40)
    path, model = tmp_path / "mine.csv", tmp_path / "model"
    rows = [(5000.5 + i, i % 7, "甲乙丙"[i // 20]) for i in range(60)]
    path.write_text("a,b,k\n" + "".join(f"{a},{b},{k}\n" for a, b, k in rows), "utf-8")
    fit = cli("fit", path, "--save", model, "--json").json
    answers = cli("predict", model, path, "--json").json
    right = sum(answer["class"] == row[2] for answer, row in zip(answers, rows))
    assert right == round(48 * fit["train_accuracy"] + 12 * fit["test_accuracy"]) > 40


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("+A1", "'+A1"),
        ("-2+3", "'-2+3"),
        ("＝A1", "'＝A1"),
        ("-1", "-1"),
        ('a;=b, "süß"', 'a;=b, "süß"'),
    ],
)
def test_a_class_name_stays_text_in_a_spreadsheet(predict, tmp_path, name, cell):
    got = predict("x,y\n110,0\n", "--out", "out.csv", "--json", classes=["low", name])
    assert got.json[0]["class"] == name
    written = (tmp_path / "out.csv").read_text("utf-8")
    assert written.startswith("\ufeff")
    assert list(csv.reader(io.StringIO(written)))[1] == ["2", cell, "0.731", "110", "0"]


def test_a_class_name_cannot_drive_the_terminal(predict):
    assert (
        "\x1b"
        not in predict("x,y\n110,0\n", "--json", classes=["a", "\x1b[2J"]).json[0][
            "class"
        ]
    )


@pytest.mark.parametrize(
    ("table", "options", "words"),
    [
        ("x,z\n1,2\n", [], "new.csv lacks 'y'"),
        ("1,2,3,4\n5,6,7,8\n", [], "new.csv lacks 'x', 'y'"),
        ("x,y\n1,2\n3,big\n", [], "line 3, column 'y'"),
        ("1,110,0\n2,80,0\n", [], "add a row of names"),
        ("110,5,0,5\n80,5,0,5\n", [], "a decimal comma needs quotes"),
        ("110\n80\n", [], "new.csv lacks"),
        ("x,y\n1,2\n", ["--out", "new.csv"], "would be overwritten"),
        ("x,y\n1,2\n", ["--out", "m.npz"], "would be overwritten"),
    ],
)
def test_refusals(predict, tmp_path, table, options, words):
    got = predict(table, *options)
    assert (got.code, got.out, got.err.count("\n")) == (1, "", 1) and words in got.err
    assert (tmp_path / "new.csv").read_text() == table


def test_the_two_files_in_the_wrong_order(cli, predict):
    predict("x,y\n1,2\n")
    got = cli("predict", "new.csv", "m.npz")
    assert got.code == 1 and got.err.startswith("new.csv is damaged, or is not")


def test_out_keeps_the_readers_own_columns_as_text(predict, tmp_path):
    predict("class,x,y\n=A1,110,-1.5\n", "--out", "out.csv")
    assert list(
        csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").split("\n")[:2])
    ) == [
        ["line", "class", "probability", "class (yours)", "x", "y"],
        ["2", "high", "0.731", "'=A1", "110", "-1.5"],
    ]


def test_only_a_row_unlike_the_training_rows_gets_a_note(predict):
    plain, far, gap = predict("x,y\n110,0\n0.11,0\n110,NA\n", "--json").json
    assert "note" not in plain and "class" in far.keys() & gap.keys()
    assert far["note"].startswith("x is far outside") and "y is a gap" in gap["note"]


@pytest.mark.parametrize(
    ("row", "answer"),
    [("hi,7,9.5,1.5", "hi"), ("9.5,1.5", "hi"), ("hi,0.5,1.5", "lo"), ("9.5", None)],
)
def test_nameless_columns_are_found_or_refused(cli, tmp_path, monkeypatch, row, answer):
    monkeypatch.setattr(classifier, "STEPS", 40)
    monkeypatch.chdir(tmp_path)
    rows = [f"{['lo', 'hi'][i > 14]},{i},{i / 3:.2f},{i % 4}.5" for i in range(30)]
    (tmp_path / "old.csv").write_text("\n".join(["label,id,x,y", *rows]))
    cli("fit", "old.csv", "--save", "m.npz")
    (tmp_path / "new.csv").write_text(row)
    got = cli("predict", "m.npz", "new.csv", "--json")
    assert (None if got.code else got.json[0]["class"]) == answer
