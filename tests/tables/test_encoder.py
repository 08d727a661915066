"""Each kind of column becomes the right inputs, and no slip buys a false score."""

import io

import numpy as np
import pytest

from nntour import classifier
from nntour.classifier import fit, load, split
from nntour.tables import PENGUINS, Table, parse_table, read_table
from nntour.tables.encoder import Encoder, as_numbers
from nntour.tables.report import study


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(classifier, "STEPS", 200)


def table_of(options=None, **columns):
    rows = [columns, *zip(*columns.values())]
    text = "\n".join(",".join(map(str, row)) for row in rows)
    return parse_table(text.encode(), **options or {})


def test_words_and_gaps_by_hand():
    table = table_of(c=["red", "Red", "?", "blue"], x=[1, "NA", 5, 2], k="abab")
    plain = as_numbers(table)
    assert plain.columns == ["c is a gap", "c is blue", "c is red", "x", "x is a gap"]
    assert plain.X.tolist() == [
        [0, 0, 1, 1, 0],
        [0, 0, 1, 2, 1],
        [1, 0, 0, 5, 0],
        [0, 1, 0, 2, 0],
    ]


def test_rare_and_unseen_words_share_an_input_and_are_marked():
    encoder = Encoder.learn(table_of(c=[*"ab" * 20, *"cd"], k="xy" * 21))
    rows = {"C": ["A", "c", "never"]}
    assert encoder(rows).tolist() == [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
    assert [*map(bool, encoder.doubts(rows))] == [False, True, True]


@pytest.mark.parametrize("seed", range(3))
def test_what_is_left_out_and_what_is_not(seed):
    rng, n = np.random.default_rng(seed), 200
    columns = {
        "x": rng.normal(size=n),
        "rising": 1000 + rng.integers(1, 6, n).cumsum(),
        "price": rng.choice(900_000, n, replace=False),
        "shuffled": rng.permutation(n),
        "age": np.sort(rng.integers(18, 80, n)),
        "month": np.arange(n) % 12 + 1,
        "day": [f"2024-03-{d:02}" for d in rng.integers(1, 29, n)],
        "name": [f"person {i}" for i in range(n)],
        "children": rng.choice(["0", "1", "2", "3+"], n),
        "k": np.arange(n) // 100,
    }
    table = table_of(**columns)
    assert table.columns == ["x", "price", "age", "month", "children"]
    assert [*table.left_out] == ["rising", "shuffled", "day", "name"]
    assert [*table_of({"use": ["rising", "day"]}, **columns).left_out] == [
        "shuffled",
        "name",
    ]


def test_the_label_and_the_task_are_found_or_given():
    columns = {"label": [0, 1, 2] * 10, "x": np.arange(30) / 7}
    assert table_of(**columns).classes == ["0", "1", "2"]
    assert table_of({"task": "number"}, **columns).y.tolist() == columns["label"]
    assert table_of({"label": "x"}, **columns).y.tolist() == columns["x"].tolist()


@pytest.mark.parametrize("seed", range(3))
def test_copies_stay_on_one_side_unless_repeats_are_natural(seed):
    rng = np.random.default_rng(seed)
    X, y = np.tile(rng.normal(size=(50, 1)), (3, 1)), np.tile(rng.integers(0, 2, 50), 3)
    training, test = split(Table(X, y, ["x"], "k", ["a", "b"]), rng)
    assert len(test.y) > 20 and not np.intersect1d(training.X, test.X).size
    few = rng.integers(0, 2, (150, 2))
    training, test = split(Table(few, few[:, 0], [*"xy"], "k", ["a", "b"]), rng)
    assert len(np.unique(training.X, axis=0)) == len(np.unique(test.X, axis=0)) == 4


@pytest.mark.parametrize("seed", range(3))
def test_a_placeholder_flattens_neither_an_input_nor_a_label(seed):
    rng = np.random.default_rng(seed)
    income = rng.uniform(20_000, 90_000, 300).round(2)
    rich, tax = income > 55_000, income / 5
    income[0] = tax[1] = 999_999_999
    assert study(table_of(income=income, rich=rich), seed).found["test_accuracy"] > 0.9
    model = fit(table_of(income=income, tax=tax), rng).model
    assert model.predict([[30_000], [80_000]]) == pytest.approx(
        [6000, 16_000], rel=0.25
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_rare_class_that_is_never_found_is_owned_up_to(seed):
    rng = np.random.default_rng(seed)
    fraud = np.where(np.arange(500) < 15, "yes", "no")
    said = study(table_of(a=rng.normal(size=500), fraud=fraud), seed).text()
    assert "no better than the baseline." in said and "never predicts 'yes'" in said
    assert "0 of 3" in said


@pytest.mark.extra
def test_the_scores_agree_with_scikit_learn():
    metrics = pytest.importorskip("sklearn.metrics")
    done = study(read_table(PENGUINS, "island"))
    truth = [done.table.classes[k] for k in done.test.y]
    guesses = done.fit.model.predict(done.test)
    wanted = metrics.precision_recall_fscore_support(
        truth, guesses, average=None, zero_division=0
    )
    for key, shares in zip(["precision", "recall"], wanted):
        assert [share or 0 for share in done.found[key].values()] == pytest.approx(
            shares
        )
    done = study(read_table(PENGUINS, "body_mass_g"))
    pair = done.test.y, done.fit.model.predict(done.test)
    assert done.found["test_r2"] == pytest.approx(metrics.r2_score(*pair))
    assert done.found["test_mae"] == pytest.approx(metrics.mean_absolute_error(*pair))
    assert done.found["test_r2"] > 0.8 and not done.warnings


@pytest.mark.extra
def test_a_saved_model_matches_columns_by_name():
    pandas = pytest.importorskip("pandas")
    table, file = read_table(PENGUINS, "species"), io.BytesIO()
    model = fit(table, np.random.default_rng(0), l2=0.003).model
    model.save(file)
    frame = pandas.read_csv(PENGUINS).iloc[::-1, ::-1]
    backwards = parse_table(frame.to_csv(index=False).encode())
    for rows in frame, frame.convert_dtypes(), backwards:
        assert np.allclose(
            load(file).probabilities(rows)[::-1], model.probabilities(table)
        )
    with pytest.raises(ValueError, match="lack 'island'"):
        model.predict(frame.drop(columns="island"))


def test_a_stray_full_stop_makes_no_new_word():
    c = ["red", "red.", "St. Ives", "st. ives.", ".", "?", "red", "St. Ives"]
    table = table_of(c=c, x=range(8), k="abababab")
    assert table.column("c").tolist() == [
        *("red", "red", "St. Ives", "St. Ives", ".", "", "red", "St. Ives")
    ]
    encoder = Encoder.learn(table)
    typed, clean = ({"c": [word], "x": [1]} for word in ("Red.", "red"))
    assert encoder(typed).tolist() == encoder(clean).tolist()
    assert encoder.doubts(typed) == [""]


def test_a_gap_is_not_the_word_that_is_spelled_like_it():
    table = table_of(c=["Na", "Na", "K", "NA"], x=range(4), k="abab")
    assert table.column("c").tolist() == ["Na", "Na", "K", ""]
