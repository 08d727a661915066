"""What "Real data" says about its figures holds for other seeds too."""

import numpy as np
import pytest

from _scenes import real_data
from nntour.classifier import fit, split
from nntour.tables.encoder import Encoder

SEEDS = range(4)


def test_two_measurements_nearly_settle_the_species():
    assert min(real_data.species(seed=s).facts["accuracy"] for s in SEEDS) > 0.9


def test_clipping_saves_a_column():
    facts = real_data.wild_value().facts
    assert facts["plain"] < 0.01 and facts["clipped"] > 0.8


def test_more_columns_help_and_a_hidden_layer_adds_next_to_nothing():
    runs = [real_data.mass(seed).facts for seed in SEEDS]
    r2 = {key: np.mean([run[key]["r2"] for run in runs]) for key in runs[0]}
    assert r2["mean"] <= 0 < r2["line"] < r2["linear"] - 0.05
    assert abs(r2["network"] - r2["linear"]) < 0.03


@pytest.mark.parametrize("seed", SEEDS)
def test_the_linear_model_is_trained_to_the_exact_answer(seed):
    birds = real_data.penguins("body_mass_g")
    training, test = split(birds, np.random.default_rng(seed))
    encoder = Encoder.learn(training)
    centre, spread = encoder.scaling(training)
    X, X_test = ((encoder(rows) - centre) / spread for rows in (training, test))
    middle, mean = X.mean(axis=0), training.y.mean()
    X, X_test = X - middle, X_test - middle
    penalty = 0.003 * len(X) * np.eye(X.shape[1])
    w = np.linalg.solve(X.T @ X + penalty, X.T @ (training.y - mean))
    exact = np.abs(mean + X_test @ w - test.y).mean()
    assert real_data.mass(seed).facts["linear"]["error"] == pytest.approx(exact, abs=1)


def test_a_deep_bill_goes_with_a_light_bird_except_within_a_species():
    birds = real_data.penguins("body_mass_g")
    depth, species = birds.column("bill_depth_mm"), birds.column("species")
    assert np.corrcoef(depth, birds.y)[0, 1] < -0.3
    for name in set(species):
        assert np.corrcoef(depth[species == name], birds.y[species == name])[0, 1] > 0.3


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lower_threshold_buys_recall_with_false_alarms(seed):
    half, tenth = (real_data.threshold(level, seed).facts for level in (0.5, 0.1))
    assert half["recall"] < 0.5 and abs(half["accuracy"] - 0.97) < 0.015
    assert tenth["recall"] > half["recall"] and tenth["false"] > half["false"]


@pytest.mark.parametrize("seed", range(2))
def test_a_model_that_never_saw_dream_is_sure_and_wrong_there(seed):
    birds = real_data.penguins("species")
    dream = birds.column("island") == "Dream"
    model = fit(birds.take(~dream), np.random.default_rng(seed), [16], 0.003).model
    chinstraps = birds.y == birds.classes.index("Chinstrap")
    assert dream[chinstraps].all()
    assert "Chinstrap" not in model.predict(birds.take(dream))
    assert model.probabilities(birds.take(chinstraps)).max(axis=1).mean() > 0.7
