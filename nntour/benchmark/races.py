"""The races between our code and the libraries."""

import importlib.metadata
import timeit
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from nntour.benchmark import ours
from nntour.benchmark.racing import Prepare, Rules, race
from nntour.datasets import rings
from nntour.digits.conv_recipe import CONV
from nntour.digits.dataset import Digits
from nntour.digits.recipes import RECIPES
from nntour.frameworks import conv_peers, text_peers
from nntour.frameworks.peers import PEERS, Job, with_talk_recipe
from nntour.text import recipes as text_recipes
from nntour.text.letters import Alphabet, clean, split

JOBS = {
    "main": Job((100, 100), batch=200, epochs=5, rate=0.1),
    "batch-32": Job((100, 100), batch=32, epochs=2, rate=0.02),
    "batch-1000": Job((100, 100), batch=1000, epochs=5, rate=0.1),
    "width-16": Job((16, 16), batch=200, epochs=5, rate=0.05),
    "width-1024": Job((1024, 1024), batch=200, epochs=1, rate=0.05),
    "table": Job((16,), batch=200, epochs=200, rate=0.1),
}
CONV_JOB = Job(CONV.hidden, CONV.batch, epochs=1, rate=0.002)
TEXT_JOB = text_recipes.RECIPES["quick"]._replace(steps=200, rate=0.003, muon=False)
DUELS = {  # each has one rival, from this library
    "recipes": "scikit-learn",
    "conv": "torch",
    "conv-recipe": "keras",
    "transformer": "torch",
    "text-recipe": "torch",
}
RACES = [*JOBS, *DUELS]


def run_race(
    name: str,
    digits: Digits,
    text: str,
    rounds: int,
    peers: Sequence[str] = tuple(PEERS),
) -> dict[str, Any]:
    """One race's results by contender, with its job or its goal."""
    if name in JOBS:
        return _dense(
            JOBS[name], _table() if name == "table" else digits, rounds, peers
        )
    contenders, rules = _duel(name, text)
    data: Sequence[Any] = digits
    if rules.score == "loss":
        training, held = split(Alphabet(text := clean(text)).encode(text))
        data = training, [len(set(text))], held, []
    return {"goal": rules.goal, "results": race(contenders, data, rounds, rules)}


def _duel(name: str, text: str) -> tuple[dict[str, Prepare], Rules]:
    sides: dict[str, Prepare]
    if name == "recipes":
        sides = {recipe: partial(ours.digit_recipe, recipe) for recipe in RECIPES}
        return sides | {"talk": with_talk_recipe}, Rules(goal=0.98)
    if name == "conv":
        sides = {"nntour": partial(ours.convolutional, CONV_JOB)}
        sides["torch"] = partial(conv_peers.with_torch, CONV.layers, CONV_JOB)
        return sides, Rules()
    if name == "conv-recipe":
        sides = {"nntour": partial(ours.digit_recipe, "conv")}
        sides["keras"] = conv_peers.with_keras_example
        return sides, Rules(goal=0.99, to_the_end=True)
    if name == "transformer":
        sides = {"nntour": partial(ours.transformer, TEXT_JOB)}
        sides["torch"] = partial(text_peers.with_torch, TEXT_JOB)
        return sides, Rules("loss")
    sides = {"nntour": partial(ours.text_recipe, text)}
    return sides | {"nanogpt": text_peers.with_nanogpt}, Rules("loss", 1.88)


def _dense(job: Job, data: Digits, rounds: int, peers: Sequence[str]) -> dict[str, Any]:
    contenders: dict[str, Prepare] = {"nntour": partial(ours.dense, job)}
    contenders |= {peer: partial(PEERS[peer], job) for peer in peers}
    results = race(contenders, data, rounds, Rules())
    sizes = job.sizes(data.X_train, data.y_train)
    work = operations(sizes) * len(data.X_train) * job.epochs
    return {
        "job": job._asdict() | {"sizes": sizes, "rows": len(data.X_train)},
        "results": results,
        "share_of_peak": work / results["nntour"]["seconds"] / multiply_peak(),
    }


def operations(sizes: Sequence[int]) -> int:
    """Multiplications and additions in the matrix products, to train on one row."""
    products = [2 * inputs * units for inputs, units in pairwise(sizes)]
    return 3 * sum(products) - products[0]  # nothing is carried back to the inputs


def multiply_peak() -> float:
    """The most float32 operations a second that NumPy manages on large matrices."""
    A = np.ones((2048, 2048), np.float32)
    return 2 * 2048**3 / min(timeit.repeat(lambda: A @ A, number=1, repeat=10))


def versions(peers: Sequence[str] = tuple(PEERS)) -> dict[str, str]:
    """The libraries' versions. Raises ImportError, at once, if one is missing."""
    return {name: importlib.metadata.version(name) for name in ["numpy", *peers]}


def _table() -> Digits:
    X, y = rings(np.random.default_rng(0), 400)
    X = X.astype(np.float32)
    return Digits(X[:200], y[:200], X[200:], y[200:])
