"""The dense network against every library, and its recipes against the talk's."""

import timeit
from itertools import pairwise
from typing import Any

import numpy as np

from _experiments.data import mnist
from nntour.benchmark.races import JOBS, multiply_peak, run_race, versions

ONLY_TIMINGS = True
ROUNDS = dict.fromkeys(JOBS, 3) | {"main": 9, "recipes": 5}  # more for the headlines


def run() -> dict[str, Any]:
    """The races by name, and the machine's multiplying speed."""
    digits = mnist()
    races = {name: run_race(name, digits, "", n) for name, n in ROUNDS.items()}
    return {
        "settings": {"rounds": ROUNDS},
        "seeds": list(range(1, max(ROUNDS.values()) + 1)),
        "libraries": versions() | versions(["tensorflow"]),
        "races": races,
        "peak": multiply_peak(),
        "products_alone": _products_alone(races["main"]["job"]),
    }


def _products_alone(job: dict[str, Any]) -> float:
    """The seconds that a job would take if it did nothing but its matrix products."""
    A = [np.ones((job["batch"], size), np.float32) for size in job["sizes"]]
    W = [np.ones(shape, np.float32) for shape in pairwise(job["sizes"])]
    pairs = [*zip(A, W), *((a.T, dZ) for a, dZ in pairwise(A))]
    pairs += [(dZ, weights.T) for dZ, weights in zip(A[2:], W[1:])]
    steps = job["rows"] // job["batch"] * job["epochs"]
    laps = timeit.repeat(lambda: [a @ b for a, b in pairs], number=steps, repeat=9)
    return float(np.median(laps))
