"""Read the digits in a picture, with the weights that come with the package."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nntour.arrays import Array
from nntour.digits.picture.grouping import SURE, in_rows, join, part
from nntour.digits.picture.marks import Mark
from nntour.digits.picture.pieces import NoDigit, writing
from nntour.digits.picture.preparation import all_strokes, prepare
from nntour.network import Network, probabilities
from nntour.parameters import Trainable
from nntour.storage.convnets import build_convnet
from nntour.storage.models import File, file_name, load_model, refusing_damage
from nntour.storage.networks import build_network, load_network

WEIGHTS = Path(__file__).with_name("weights.npz")
READER = Path(__file__).with_name("reader.npz")


class Found(NamedTuple):
    """One digit in a picture."""

    P: Array  # its ten probabilities
    box: Array  # left, top, right and bottom, as shares of the picture's sides
    image: Array  # the 28 × 28 pixels that the network was shown
    touching: bool  # it was cut from a neighbour, or looks like several run together

    @property
    def doubtful(self) -> bool:
        """Whether a person should check it."""
        return bool(self.touching or self.P.max() < SURE)

    @property
    def label(self) -> str:
        """The digit, with a question mark if it is doubtful."""
        return f"{self.P.argmax()}{'?' * self.doubtful}"


def shipped_network() -> Network:
    """A fresh copy of the trained 784-256-128-10 network. It takes pixels from 0 to 1.

    It learned from MNIST's first 50,000 training images and from digits drawn as
    strokes, and has seen neither the validation images nor the test images.
    """
    return load_network(WEIGHTS)


def load_reader(file: File = READER) -> Trainable:
    """A saved dense or convolutional network; by default, the one that reads best."""
    saved = load_model(file, "network", "convolutional")
    with refusing_damage(file):
        net = (build_network if saved.kind == "network" else build_convnet)(saved)
    with suppress(ValueError):
        if probabilities(net, np.zeros((1, 784))).shape == (1, 10):
            return net
    raise ValueError(f"{file_name(file)} does not read 28 × 28 pictures as ten digits.")


_reader = cache(load_reader)


def read_rows(pixels: ArrayLike, net: Trainable | None = None) -> list[list[Found]]:
    """Every digit in a picture, row by row. A picture with none raises `NoDigit`.

    A convolutional network that comes with the package finds the digits. It reads them
    too, unless you give another `net`.
    """

    @cache
    def read(mark: Mark) -> Array:
        return probabilities(_reader(), mark.image.reshape(1, 784))[0]

    def judge(mark: Mark) -> float:
        return float(read(mark).max())

    strokes, shape = all_strokes(pixels, judge)
    found = {}
    for whole in writing(join(strokes, judge)):
        parts = part(whole, judge)
        wide = whole.width > 1.1 * whole.height and judge(whole) < SURE
        for mark in parts:
            box = (np.array([mark.low, mark.high]) / shape)[:, ::-1].ravel().clip(0, 1)
            P = probabilities(net, mark.image.reshape(1, 784))[0] if net else read(mark)
            found[mark] = Found(P, box, mark.image, bool(wide or len(parts) > 1))
    return [[found[mark] for mark in row] for row in in_rows(list(found))]


def read_digit(net: Trainable, pixels: ArrayLike) -> Array:
    """The probabilities of the ten digits, for a picture of one digit, of any size."""
    digits = [digit for row in read_rows(pixels, net) for digit in row]
    if len(digits) == 1:
        return digits[0].P
    if sum(digit.P.max() >= SURE and not digit.touching for digit in digits) > 1:
        raise NoDigit(f"This picture has {len(digits)} digits; use read_rows.")
    return probabilities(net, prepare(pixels).reshape(1, 784))[0]  # one, in pieces


def as_text(rows: list[list[Found]]) -> str:
    """All the digits, with a newline between rows."""
    return "\n".join("".join(str(digit.P.argmax()) for digit in row) for row in rows)


def in_words(P: Array) -> str:
    """The answer that ten probabilities give, such as "7 (96%)"."""
    first, second = (f"{k} ({P[k]:.0%})" for k in P.argsort()[::-1][:2])
    return first if P.max() >= SURE else f"{first}, or perhaps {second}"


def describe(rows: list[list[Found]]) -> str:
    """The answer in words, such as "20?48 / 365", with what each "?" stands for."""
    first, *others = digits = [digit for row in rows for digit in row]
    if not others and not first.touching:
        return in_words(first.P)
    text = " / ".join("".join(digit.label for digit in row) for row in rows)
    if any(digit.touching for digit in digits):
        return f"{text} (? marks digits that touch, or are doubtful)"
    return f"{text} (? marks a doubtful digit)" if "?" in text else text
