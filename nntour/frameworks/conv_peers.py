"""Convolutional networks in PyTorch and Keras, set up to be fast, for the races."""

import math
from collections.abc import Iterator, Sequence

from nntour.arrays import Array
from nntour.frameworks.peers import Contender, Job, torch_contender


def with_torch(
    layers: Sequence[tuple[int, int, bool]], job: Job, X: Array, y: Array, seed: int
) -> Contender:
    """Our `ConvNet`'s layers, with channels last in memory and fused Adam."""
    import torch
    from torch import nn

    torch.manual_seed(seed)
    side = math.isqrt(X.shape[1])
    model = nn.Sequential(nn.Unflatten(1, (1, side, side)))
    for size, filters, pools in layers:
        model.append(nn.LazyConv2d(filters, size))
        model.extend([nn.MaxPool2d(2)] * pools + [nn.ReLU(inplace=True)])
    model.append(nn.Flatten())
    for units in job.hidden:
        model.extend([nn.LazyLinear(units), nn.ReLU(inplace=True)])
    model.append(nn.LazyLinear(job.sizes(X, y)[-1]))
    model(torch.from_numpy(X[:1]))  # tells each layer the size of its input
    model.to(memory_format=torch.channels_last)
    adam = torch.optim.Adam(model.parameters(), job.rate, fused=True)
    return torch_contender(model, adam, job, X, y)


def with_keras_example(X: Array, y: Array, seed: int) -> Contender:
    """The settings of "Simple MNIST convnet" in Keras's documentation: 15 epochs."""
    import keras
    from keras import layers

    keras.utils.set_random_seed(seed)
    side = math.isqrt(X.shape[1])
    with keras.device("cpu:0"):
        model = keras.Sequential([keras.Input(X.shape[1:])])
        model.add(layers.Reshape((side, side, 1)))
        for filters in 32, 64:
            model.add(layers.Conv2D(filters, 3, activation="relu"))
            model.add(layers.MaxPooling2D(2))
        model.add(layers.Flatten())
        model.add(layers.Dropout(0.5))
        model.add(layers.Dense(int(y.max()) + 1))
        loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
        model.compile("adam", loss, steps_per_execution=100, jit_compile=False)

    def fit() -> Iterator[object]:
        with keras.device("cpu:0"):
            yield from (model.fit(X, y, 128, verbose=0) for _ in range(15))

    return fit, lambda X: model.predict(X, 500, verbose=0).argmax(axis=1)
