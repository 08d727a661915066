"""The recipe for a convolutional network, chosen on MNIST's validation images."""

import copy
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from nntour.arrays import Array
from nntour.convolution import ConvNet
from nntour.crew import crew
from nntour.digits.recipes import Recipe, Run, checked, deal, smooth
from nntour.losses import softmax_cross_entropy
from nntour.training import train
from nntour.updates import Memory, Update, muon, warm_then_cool


class ConvRecipe(NamedTuple):
    """How to train. Pictures are shifted by a pixel, except in the last steps."""

    layers: tuple[tuple[int, int, bool], ...] = (
        (5, 16, True),
        (3, 32, False),
        (3, 32, True),
    )
    hidden: tuple[int, ...] = (128,)
    steps: int = 600
    batch: int = 256
    rate: float = 0.04  # Muon's, at its peak
    decay: float = 0.2  # each step shrinks the weights by this share of the rate
    smoothing: float = 0.2


CONV = ConvRecipe()


def start_conv(
    recipe: ConvRecipe, X: Array, y: Array, rng: np.random.Generator
) -> Run[ConvNet]:
    """Set a run up on rows of pixels from 0 to 1. Loop over its `losses` to train."""
    dealing = Recipe(steps=recipe.steps, batch=recipe.batch, moves="shifts", finish=0.1)
    X, y = checked(dealing, X, y)
    side, classes = math.isqrt(X.shape[1]), int(y.max()) + 1
    net = ConvNet(recipe.layers, [*recipe.hidden, classes], rng, side)
    update = decaying_muon(net, recipe.decay)

    def losses() -> Iterator[float]:
        Y = smooth(y, classes, recipe.smoothing).astype(np.float32)
        batches = deal(dealing, X, Y, rng)
        rate = warm_then_cool(recipe.rate, recipe.steps)
        with crew(net) as shared:
            yield from train(shared, batches, softmax_cross_entropy, update, rate)

    return Run(losses(), lambda: copy.deepcopy(net))


def decaying_muon(net: ConvNet, decay: float) -> Update:
    """Muon for all layers but the last, after shrinking the weights a little."""
    step = muon([(W.size // W.shape[-1], W.shape[-1]) for W in net.W[:-1]])

    def update(parameters: Array, gradient: Array, rate: float, memory: Memory) -> None:
        parameters[: net.weight_count] *= 1 - decay * rate
        step(parameters, gradient, rate, memory)

    return update
