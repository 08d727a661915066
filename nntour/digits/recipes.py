"""Settings that train a dense network on small pictures, and the code that obeys them.

Every setting was chosen on MNIST's validation images, never on its test images.
"""

import math
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

import numpy as np

from nntour.arrays import Array
from nntour.batches import mini_batches
from nntour.checks import check_rows
from nntour.digits.inputs import Inputs
from nntour.digits.pixels import move, shifts, warps
from nntour.losses import softmax_cross_entropy
from nntour.network import Network
from nntour.training import train
from nntour.updates import UPDATES, Memory, Update, warm_then_cool


class Recipe(NamedTuple):
    """How to train. The defaults are the plain network, with no tricks."""

    hidden: tuple[int, ...] = (100,)
    steps: int = 1000
    batch: int = 200
    rate: float = 0.1
    update: str = "momentum"  # or "descent" or "adam"
    centre: bool = False  # subtract the mean picture, and fix the inputs' size
    schedule: bool = False  # warm up to `rate`, then cool to 0
    smoothing: float = 0  # the share of each target that is spread over all classes
    shrink: bool = False  # halve a picture's side, if that is even and 20 or more
    clip: bool = False  # shorten any gradient that is longer than 1
    moves: Literal["none", "shifts", "warps"] = "none"
    finish: float = 0  # the last share of the steps, in which nothing is moved
    l2: float = 0  # the penalty on large weights


QUICK = Recipe(
    hidden=(128, 64),
    steps=800,
    rate=0.8,
    schedule=True,
    centre=True,
    smoothing=0.05,
    shrink=True,
    clip=True,
)
BEST = QUICK._replace(
    hidden=(256, 128),
    steps=3000,
    batch=400,
    rate=1.5,
    l2=3e-5,
    moves="warps",
    finish=0.1,
)
LONG = BEST._replace(hidden=(448, 192), steps=4000, smoothing=0.15)
RECIPES = {"quick": QUICK, "best": BEST, "long": LONG}


class Run[Net](NamedTuple):
    """Training that has yet to happen."""

    losses: Iterator[float]  # looping over this takes the steps
    network: Callable[[], Net]  # a copy of the network so far, for raw pixels


def fit(recipe: Recipe, X: Array, y: Array, rng: np.random.Generator) -> Network:
    """Train on rows of pixels from 0 to 1. The network takes such rows as they are."""
    run = start(recipe, X, y, rng)
    for _ in run.losses:
        pass
    return run.network()


def start(recipe: Recipe, X: Array, y: Array, rng: np.random.Generator) -> Run[Network]:
    """Set a run up, for a caller who wants to watch it step by step."""
    X, y = checked(recipe, X, y)
    classes = int(y.max()) + 1
    Y = smooth(y, classes, recipe.smoothing).astype(np.float32)
    inputs = Inputs(X, recipe.shrink, recipe.centre)
    net = Network([inputs.width, *recipe.hidden, classes], rng, dtype=np.float32)
    if inputs.shrinks and recipe.moves == "none":  # once, and not in every epoch
        batches = deal(recipe, inputs.of_all(X), Y, rng)
    else:
        batches = ((inputs(rows), T) for rows, T in deal(recipe, X, Y, rng))
    peak = recipe.rate * math.sqrt(min(len(X) / recipe.batch, 1))  # gentler, if few
    rate = warm_then_cool(peak, recipe.steps) if recipe.schedule else peak
    update = clipped(UPDATES[recipe.update]) if recipe.clip else UPDATES[recipe.update]
    losses = train(net, batches, softmax_cross_entropy, update, rate, l2=recipe.l2)
    return Run(losses, lambda: inputs.fold_into(net))


def smooth(y: Array, classes: int, share: float) -> Array:
    """One-hot rows, with a share of each spread evenly over all the classes."""
    return (1 - share) * np.eye(classes)[y] + share / classes


def clipped(update: Update) -> Update:
    """The same rule, but no single batch can throw the network far."""

    def rule(parameters: Array, gradient: Array, rate: float, memory: Memory) -> None:
        length = np.linalg.norm(gradient)
        update(parameters, gradient / length if length > 1 else gradient, rate, memory)

    return rule


def deal(
    recipe: Recipe, X: Array, Y: Array, rng: np.random.Generator
) -> Iterator[tuple[Array, Array]]:
    """One batch for each step, with its pictures moved if the recipe says so."""
    size, side = min(recipe.batch, len(X)), math.isqrt(X.shape[1])
    batches = mini_batches(X, Y, size, recipe.steps, rng)  # more epochs than we need
    full = (batch for batch in batches if len(batch[0]) == size)  # scraps are noisy
    if recipe.moves != "none":
        moves = warps(side, rng) if recipe.moves == "warps" else shifts(side)
    for step, (rows, T) in enumerate(islice(full, recipe.steps)):
        if recipe.moves != "none" and step < (1 - recipe.finish) * recipe.steps:
            rows = move(rows, moves, rng)
        yield rows, T


def checked(recipe: Recipe, X: Array, y: Array) -> tuple[Array, Array]:
    """The pictures and labels as arrays, if they and the recipe make sense."""
    X, y = np.asarray(X, np.float32), np.asarray(y)
    check_rows(X, y, recipe.batch)
    if X.ndim != 2 or math.isqrt(X.shape[1]) ** 2 != X.shape[1]:
        raise ValueError(f"Each row must be a square picture, but X is {X.shape}.")
    if y.ndim != 1 or y.dtype.kind not in "iu" or y.min() < 0:
        raise ValueError("The labels must be a flat array of class numbers from 0 up.")
    if recipe.update not in UPDATES:
        raise ValueError(f"No update {recipe.update!r}; try {', '.join(UPDATES)}.")
    if recipe.moves not in ("none", "shifts", "warps"):
        raise ValueError(f"No moves {recipe.moves!r}; try none, shifts or warps.")
    if recipe.steps < 1:
        raise ValueError(f"A recipe needs at least 1 step, not {recipe.steps}.")
    return X, y
