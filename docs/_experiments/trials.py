"""Train by a recipe, and measure the network on the held-back side of a data set."""

import time
from collections.abc import Iterator
from statistics import mean, median
from typing import Any

import numpy as np

from _scenes.packing import pack
from nntour.digits.dataset import Digits
from nntour.digits.recipes import Recipe, start
from nntour.frameworks import peers
from nntour.network import Network, accuracy, probabilities

SEEDS = [0, 1, 2]


def watch(
    recipe: Recipe, digits: Digits, seed: int, looks: int
) -> Iterator[tuple[int, Network, float]]:
    """At even gaps: the step, the network, and the seconds spent on training alone."""
    began = time.perf_counter()
    run = start(recipe, digits.X_train, digits.y_train, np.random.default_rng(seed))
    for step in peers.looks(run.losses, recipe.steps, looks):
        paused = time.perf_counter()
        yield step, run.network(), paused - began
        began += time.perf_counter() - paused


def trial(
    recipe: Recipe, digits: Digits, looks: int = 1
) -> tuple[dict[str, Any], Network]:
    """Scores and times over three seeds, and the first seed's network."""
    curves, times, nets = [], [], []
    for seed in SEEDS:
        steps, views, seconds = zip(*watch(recipe, digits, seed, looks))
        curves.append([accuracy(net, digits.X_test, digits.y_test) for net in views])
        times.append(seconds[-1])
        nets.append(views[-1])
    scores = [curve[-1] for curve in curves]
    found = {"accuracy": mean(scores), "accuracies": scores, "seconds": median(times)}
    if looks > 1:
        found |= {"steps": steps, "curve": np.mean(curves, axis=0)}
    return found, nets[0]


def worst_mistakes(net: Network, digits: Digits, count: int) -> dict[str, Any]:
    """The misread images whose wrong answers the network was surest of."""
    X, y = digits.X_test, digits.y_test
    P = probabilities(net, X)
    guesses, sureness = P.argmax(axis=1), P.max(axis=1)
    wrong = np.flatnonzero(guesses != y)
    rows = wrong[np.argsort(-sureness[wrong])][:count]
    return {
        "total": len(wrong),
        "labels": y[rows],
        "guesses": guesses[rows],
        "probabilities": sureness[rows],
        "pictures": pack(X[rows]),
    }
