"""Our side of each race: the code of the chapters, as it stands."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from nntour.arrays import Array
from nntour.batches import mini_batches
from nntour.convolution import ConvNet
from nntour.crew import crew
from nntour.digits.conv_recipe import CONV
from nntour.digits.named import start_named
from nntour.digits.recipes import Run
from nntour.frameworks.peers import Contender, Job, looks
from nntour.losses import softmax_cross_entropy
from nntour.network import Network, predict
from nntour.text import recipes as text
from nntour.text.letters import mean_loss, windows
from nntour.training import train
from nntour.transformer import new_transformer
from nntour.updates import adam, momentum


def dense(job: Job, X: Array, y: Array, seed: int) -> Contender:
    """A dense network."""
    rng = np.random.default_rng(seed)
    net = Network(job.sizes(X, y), rng, dtype=np.float32)
    batches = mini_batches(X, y, job.batch, job.epochs, rng)
    steps = train(net, batches, softmax_cross_entropy, momentum, job.rate)
    return steps.finish, partial(predict, net)


def convolutional(job: Job, X: Array, y: Array, seed: int) -> Contender:
    """The layers of the `conv` recipe, with Adam and none of its tricks."""
    rng = np.random.default_rng(seed)
    net = ConvNet(CONV.layers, job.sizes(X, y)[1:], rng, round(X.shape[1] ** 0.5))

    def fit() -> None:
        batches = mini_batches(X, y, job.batch, job.epochs, rng)
        with crew(net) as shared:
            train(shared, batches, softmax_cross_entropy, adam, job.rate).finish()

    return fit, partial(predict, net)


def digit_recipe(name: str, X: Array, y: Array, seed: int) -> Contender:
    """A recipe of `nntour mnist`. The clock covers all of its work on the data."""
    runs: list[Run[Any]] = []

    def fit() -> Iterator[int]:
        run, steps = start_named(name, X, y, np.random.default_rng(seed))
        runs.append(run)
        return looks(run.losses, steps)

    return fit, lambda X: predict(runs[0].network(), X)


def transformer(
    recipe: text.Recipe, codes: Array, letters: Array, seed: int
) -> Contender:
    """A transformer of this size, with Adam at a steady rate."""
    rng, context = np.random.default_rng(seed), recipe.size.context
    net = new_transformer(letters.item(), recipe.size, rng)
    batches = windows(codes, context, recipe.batch, recipe.steps, rng)
    steps = train(net, batches, softmax_cross_entropy, adam, recipe.rate)
    threadpool_limits(1)  # as in nntour learn
    return steps.finish, lambda held: mean_loss(net, held, context)


def text_recipe(whole: str, codes: Array, letters: Array, seed: int) -> Contender:
    """What `nntour learn` does by default, its own checks included."""
    run = text.Run(whole, text.RECIPES["quick"], np.random.default_rng(seed))
    score = partial(mean_loss, run.writer.net, context=run.writer.size.context)
    threadpool_limits(1)
    return lambda: looks(run, run.steps), score
