"""The shipped weights are judged by their scores, so retraining breaks no test."""

import shutil

import numpy as np
import pytest

from _experiments import ROOT
from _experiments.fingerprints import fingerprint
from _experiments.shipped.distortions import distort
from _experiments.shipped.examples import examples
from _experiments.shipped.reader_training import train_dense, train_reader
from _scenes.unexpected import CHANGES, UNSEEN
from nntour.digits.mismatches import only_shrink
from nntour.digits.mnist import load
from nntour.digits.photos import TROUBLES, photograph
from nntour.digits.reader import (
    READER,
    WEIGHTS,
    in_words,
    load_reader,
    read_digit,
    shipped_network,
)
from nntour.digits.strokes import SHAPES, draw
from nntour.network import accuracy, predict

NET = shipped_network()
X_TRAIN, Y_TRAIN, X, Y = load()
IMAGES = X.reshape(-1, 28, 28)


def test_the_weights_are_small_and_score_well_on_the_sample():
    assert WEIGHTS.stat().st_size + READER.stat().st_size < 1_000_000
    assert accuracy(load_reader(), X, Y) >= 0.99
    assert accuracy(NET, X, Y) >= 0.99


def test_each_caller_gets_a_copy():
    shipped_network().parameters[:] = 0
    assert shipped_network().parameters.any()


def test_photos_are_read_once_prepared_and_not_when_only_shrunk():
    rng = np.random.default_rng(0)
    photos = [photograph(i, rng, [t]) for i, t in zip(IMAGES, 15 * TROUBLES)]
    y = Y[: len(photos)]
    assert np.mean([read_digit(NET, p).argmax() for p in photos] == y) >= 0.97
    assert accuracy(NET, np.array([only_shrink(p).ravel() for p in photos]), y) < 0.5


@pytest.mark.parametrize("digit", range(10))
def test_every_drawn_style_is_read(digit):
    rng = np.random.default_rng(digit)
    for style, shape in SHAPES[digit].items():
        pages = [np.pad(draw(shape, rng, 90, pen), 20) for pen in (1, 2, 3, 5)]
        answers = [read_digit(NET, page).argmax() for page in pages]
        assert answers.count(digit) >= 3, style


def test_the_unseen_styles_are_not_trained_on():
    for digit, styles in UNSEEN.items():
        assert not set(styles.values()) & set(SHAPES[digit].values())


@pytest.mark.parametrize("name", ["negative", "grey paper", "half size"])
def test_preparing_undoes_a_change_that_fools_the_network(name):
    changed = np.array([CHANGES[name](image) for image in IMAGES[:60]])
    assert accuracy(NET, changed.reshape(60, -1), Y[:60]) < 0.85
    assert np.mean([read_digit(NET, c).argmax() for c in changed] == Y[:60]) > 0.9


@pytest.mark.parametrize("seed", range(3))
def test_a_distortion_changes_the_pixels_but_not_the_digit(seed):
    distorted = distort(X, np.random.default_rng(seed))
    assert np.abs(distorted - X).sum(axis=1).min() > 5
    assert np.mean(predict(NET, distorted) == Y) > 0.95


def test_the_recipe_for_the_weights_learns():
    net = train_dense(X_TRAIN[:1500], Y_TRAIN[:1500], np.random.default_rng(0), 6)
    assert accuracy(net, X, Y) > 0.85


def test_the_recipe_for_the_reader_learns():
    rng = np.random.default_rng(0)
    rows, targets = examples(X_TRAIN[:400], Y_TRAIN[:400], rng)
    assert targets.sum(axis=1) == pytest.approx(1, abs=1e-5)
    assert accuracy(train_reader(rows, targets, rng, 4), X[:200], Y[:200]) > 0.6


def test_a_doubtful_answer_names_its_runner_up():
    assert in_words(np.array([0.02, 0.9, 0.08])) == "1 (90%)"
    assert in_words(np.array([0.4, 0.1, 0.5])) == "2 (50%), or perhaps 0 (40%)"


def test_new_weights_make_their_record_stale_and_no_other(tmp_path):
    shutil.copytree(ROOT / "nntour", tmp_path / "nntour")
    shutil.copytree(ROOT / "docs/_experiments", tmp_path / "docs/_experiments")
    (tmp_path / WEIGHTS.relative_to(ROOT)).write_bytes(b"other weights")
    for name, same in ("handwriting", False), ("grid", True):
        run = f"_experiments.runs.{name}.run"
        assert (fingerprint(run, tmp_path) == fingerprint(run)) == same
