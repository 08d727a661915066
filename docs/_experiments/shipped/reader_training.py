"""Make the weights of the two shipped networks, which takes about half an hour:

PYTHONPATH=docs python -m _experiments.shipped.reader_training
"""

import math

import numpy as np

from _experiments.shipped.distortions import distort
from _experiments.shipped.examples import examples
from nntour.arrays import Array
from nntour.batches import mini_batches
from nntour.convolution import ConvNet
from nntour.digits.conv_recipe import decaying_muon
from nntour.digits.inputs import Inputs
from nntour.digits.picture.framing import frame, match_pen
from nntour.digits.recipes import smooth
from nntour.digits.strokes import write
from nntour.losses import softmax_cross_entropy
from nntour.network import Network
from nntour.training import train
from nntour.updates import momentum, warm_then_cool


def drawn_digits(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Rows like MNIST's, but drawn as strokes, and their labels."""
    y = np.arange(count) % 10
    inks = (write(digit, rng, pen=int(rng.integers(1, 7))) for digit in y.tolist())
    return np.array([frame(match_pen(ink)).ravel() for ink in inks]), y


def train_dense(
    X: Array, y: Array, rng: np.random.Generator, epochs: int = 60
) -> Network:
    """Train on these digits and a quarter as many drawn ones, distorted afresh."""
    X_drawn, y_drawn = drawn_digits(len(X) // 4, rng)
    X, y = np.vstack([X, X_drawn]), np.concatenate([y, y_drawn])
    targets = smooth(y, 10, 0.05)
    inputs = Inputs(X, shrinks=False, centres=True)
    net = Network([784, 256, 128, 10], rng, dtype=np.float32)
    batches = (
        (inputs(distort(rows, rng)), Y)
        for rows, Y in mini_batches(X, targets, 128, epochs, rng)
    )
    rate = warm_then_cool(0.1, epochs * math.ceil(len(X) / 128), warm=0.05)
    for _ in train(net, batches, softmax_cross_entropy, momentum, rate, l2=5e-5):
        pass
    net = inputs.fold_into(net)
    net.parameters[:] = np.round(net.parameters * 1024) / 1024  # compresses well
    return net


def train_reader(
    X: Array, targets: Array, rng: np.random.Generator, epochs: int = 8
) -> ConvNet:
    """Train the convolutional network on `examples`, two thirds of them distorted."""
    net = ConvNet([(5, 16, True), (3, 48, False), (3, 64, True)], [128, 10], rng)
    batches = (
        (np.vstack([rows[:64], distort(rows, rng)[64:]]), Y)
        for rows, Y in mini_batches(X, targets, 192, epochs, rng)
    )
    rate = warm_then_cool(0.01, epochs * math.ceil(len(X) / 192), warm=0.03)
    train(net, batches, softmax_cross_entropy, decaying_muon(net, 0.1), rate).finish()
    return net


if __name__ == "__main__":
    from nntour.digits.mnist import hold_out, load
    from nntour.digits.reader import READER, WEIGHTS
    from nntour.storage.convnets import save_convnet
    from nntour.storage.networks import save_network

    X, y, _, _ = hold_out(load(full=True))  # the validation images stay unseen
    save_network(train_dense(X, y, np.random.default_rng(0)), WEIGHTS)
    rows, targets = examples(X, y, np.random.default_rng(0))
    save_convnet(train_reader(rows, targets, np.random.default_rng(1)), READER, True)
