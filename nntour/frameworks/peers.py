"""One training job in scikit-learn, Keras and PyTorch, each set up to be fast.

Each function prepares a model and returns two functions, `fit()` and `predict(X)`.
All stay on the CPU, as NumPy does, even where there is a GPU.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from nntour.arrays import Array

Contender = tuple[Callable[[], object], Callable[[Array], Any]]


def looks(steps: Iterable[object], total: int, count: int = 20) -> Iterator[int]:
    """Take `total` steps. At `count` even gaps, and last of all, yield how many."""
    wanted = {total * (look + 1) // count for look in range(count)}
    return (step for step, _ in enumerate(steps, start=1) if step in wanted)


class Job(NamedTuple):
    """ReLU layers, softmax cross-entropy, shuffled batches and momentum 0.9."""

    hidden: tuple[int, ...]
    batch: int
    epochs: int
    rate: float

    def sizes(self, X: Array, y: Array) -> list[int]:
        """Every layer's size, for this data."""
        return [X.shape[1], *self.hidden, int(y.max()) + 1]


def with_sklearn(job: Job, X: Array, y: Array, seed: int) -> Contender:
    """With the stopping rule and the penalty off, as in the others."""
    from sklearn.neural_network import MLPClassifier

    from nntour.frameworks.mlp import unattended

    model = MLPClassifier(
        job.hidden,
        solver="sgd",
        batch_size=job.batch,
        learning_rate_init=job.rate,
        nesterovs_momentum=False,
        alpha=0,
        max_iter=job.epochs,
        n_iter_no_change=job.epochs,
        random_state=seed,
    )
    return unattended()(lambda: model.fit(X, y)), model.predict


def with_talk_recipe(X: Array, y: Array, seed: int) -> Contender:
    """The 2016 talk's scikit-learn recipe, one epoch at a time, for up to 40."""
    import sklearn

    from nntour.frameworks.mlp import talk_model, unattended

    sklearn.set_config(assume_finite=True)  # or it would check X before every epoch
    # Given a plain number as its seed, it would shuffle every epoch alike.
    model = talk_model().set_params(random_state=np.random.RandomState(seed))
    epoch = unattended()(partial(model.partial_fit, X, y, classes=np.unique(y)))
    return lambda: (epoch() for _ in range(40)), model.predict


def with_keras(job: Job, X: Array, y: Array, seed: int) -> Contender:
    """With many steps to each call, and its graph traced before the clock starts."""
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")  # its chatter about GPUs
    import keras

    keras.utils.set_random_seed(seed)
    with keras.device("cpu:0"):
        hidden = [keras.layers.Dense(units, "relu") for units in job.hidden]
        last = keras.layers.Dense(job.sizes(X, y)[-1])
        model = keras.Sequential([keras.Input(X.shape[1:]), *hidden, last])
        model.compile(
            keras.optimizers.SGD(job.rate, momentum=0.9),
            keras.losses.SparseCategoricalCrossentropy(from_logits=True),
            steps_per_execution=100,
            jit_compile=False,  # Keras's own choice, unless it sees a GPU
        )
        start = model.get_weights()
        model.fit(X, y, job.batch, epochs=1, verbose=0)
        model.set_weights(start)
        for velocity in model.optimizer.momentums:
            velocity.assign(0 * velocity)

    def fit() -> None:
        with keras.device("cpu:0"):
            model.fit(X, y, job.batch, job.epochs, verbose=0)

    def predict(X: Array) -> Array:
        with keras.device("cpu:0"):
            return model(X).numpy().argmax(axis=1)

    return fit, predict


def with_torch(job: Job, X: Array, y: Array, seed: int) -> Contender:
    """With the fused optimiser, and indexed tensors in place of a slow DataLoader."""
    import torch

    torch.manual_seed(seed)
    layers = []
    for inputs, units in pairwise(job.sizes(X, y)):
        layers += [
            torch.nn.Linear(inputs, units, device="cpu"),
            torch.nn.ReLU(inplace=True),
        ]
    model = torch.nn.Sequential(*layers[:-1])
    optimiser = torch.optim.SGD(model.parameters(), job.rate, momentum=0.9, fused=True)
    return torch_contender(model, optimiser, job, X, y)


def torch_contender(
    model: Any, optimiser: Any, job: Job, X: Array, y: Array
) -> Contender:
    """A PyTorch classifier's training loop, and its predictions."""
    import torch

    inputs, labels = torch.from_numpy(X), torch.from_numpy(y).long()

    def fit() -> None:
        for _ in range(job.epochs):
            for rows in torch.randperm(len(X), device="cpu").split(job.batch):
                optimiser.zero_grad()
                logits = model(inputs.index_select(0, rows))
                torch.nn.functional.cross_entropy(logits, labels[rows]).backward()
                optimiser.step()

    @torch.no_grad()
    def predict(X: Array) -> Array:
        pieces = torch.from_numpy(X).split(500)
        return torch.cat([model(piece).argmax(dim=1) for piece in pieces]).numpy()

    return fit, predict


PEERS = {"scikit-learn": with_sklearn, "keras": with_keras, "torch": with_torch}
