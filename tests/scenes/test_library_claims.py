"""Chapters 9 to 11 describe their records in words. A fresh record must still fit."""

import numpy as np
import pytest

from _scenes import searches, starts, stopping
from helpers import record


def test_the_figure_stops_each_rule_where_the_library_did():
    found = record("sklearn_recipe")
    today, old = found["today"], found["old_rule"]
    frames = stopping.patience(today["losses"], found["settings"]["tol"]).frames
    stops = [i for i, frame in enumerate(frames, 1) if "stops here" in frame.status]
    assert stops == [old["epochs"], today["epochs"]]
    assert today["test_accuracy"] > old["test_accuracy"]
    assert abs(old["test_accuracy"] - 0.9785) < searches.chance_gap(0.9785, 10_000)
    assert today["losses"][-1] < old["losses"][-1] / 2


def test_equal_candidates_differ_by_the_chance_gap_one_time_in_twenty():
    a, b = np.random.default_rng(0).binomial(60_000, 0.97, (2, 20_000)) / 60_000
    beyond = np.abs(a - b) > searches.chance_gap(0.97, 60_000)
    assert beyond.mean() == pytest.approx(0.05, abs=0.01)


def test_the_grid_has_the_winner_the_loser_and_the_ties_that_the_page_describes():
    grid = record("grid")
    ranked = searches.ranking(grid["results"], grid["train_size"])
    names = [row["name"] for row in ranked]
    assert names[:2] + names[-1:] == ["ReLU (100,)", "tanh (100,)", "tanh (1,)"]
    assert 1 < ranked[0]["lead"] / ranked[0]["chance"] < 2
    assert any(row["tied"] for row in ranked[:6])
    rematch = record("rematch")
    assert min(rematch["means"]["relu"]) > max(rematch["means"]["tanh"])
    mean = ranked[0]["mean"]  # cross-validated, as the talk's 97.2% was
    assert abs(mean - 0.972) < 3 * (mean * (1 - mean) / grid["train_size"]) ** 0.5


def test_halving_finds_the_grids_winner_but_trains_it_less():
    grid, halving = record("grid"), record("halving")
    assert halving["best_params"] == grid["best_params"] | {"max_iter": 27}
    assert halving["validation_accuracy"] < grid["validation_accuracy"]
    gap = abs(grid["test_accuracy"] - halving["test_accuracy"])
    assert gap < searches.chance_gap(grid["test_accuracy"], 10_000)


def test_width_matters_and_the_other_settings_hardly_help():
    study = record("one_setting")
    facts = searches.sweeps(study["results"], study["settings"]).facts
    assert np.all(np.diff(facts["width"]["medians"]) > 0.01)
    assert np.all(np.diff(facts["rate"]["medians"]) < 0)
    for setting in "depth", "epochs":
        assert np.ptp(facts[setting]["medians"]) < np.ptp(facts[setting]["base"])


def test_mini_batch_solvers_get_there_in_fewer_passes():
    runs = record("solvers")["results"]
    sgd, adam, lbfgs = ([r["accuracy"] for r in runs[s]] for s in searches.SOLVERS)
    assert min(adam[0], sgd[0]) > 0.95 > lbfgs[0]
    assert adam == pytest.approx(sgd, abs=0.01)


def test_unit_normal_weights_never_catch_up():
    found = record("tensorflow_starts")
    scaled, wild = found["scaled"], found["unit_normal"]
    first = min(run["validation_accuracies"][0] for run in scaled)
    assert all(max(run["validation_accuracies"]) < first for run in wild)
    facts = starts.race(scaled, wild).facts
    assert facts["unit_normal"]["test_accuracy"] == pytest.approx(0.944, abs=0.005)
    assert facts["unit_normal"]["moved_share"] < 0.2 < facts["scaled"]["moved_share"]


def test_the_five_ways_tie():
    names = "four_ways_numpy", "four_ways", "four_ways_pytorch"
    scores = [way["test_accuracy"] for name in names for way in record(name)["results"]]
    assert len(scores) == 5 and np.ptp(scores) < searches.chance_gap(0.97, 10_000)


def test_convolution_scores_more_with_fewer_parameters():
    dense, conv = record("keras_dense"), record("keras_convolutional")
    assert dense["reloaded_test_accuracy"] == dense["test_accuracy"]
    assert conv["test_accuracy"] > dense["test_accuracy"] + 0.004
    assert conv["parameters"] < dense["parameters"] / 10
