"""Convolution and pooling, each beside its gradient, and a network made of them.

A batch of pictures has the shape (height, width, pictures, channels). So each place
holds what a dense layer takes: a row for each picture, and a column for each channel.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import DTypeLike

from nntour.arrays import Array
from nntour.autodiff import Node, Rule, relu
from nntour.checks import as_inputs
from nntour.models import Model
from nntour.network import starting_weights
from nntour.parameters import CarryBack

MOST_ROWS = 256  # that a network works on at once


def patches(A: Array, size: int) -> Array:
    """At each place, one row for each picture: the square patch that starts there."""
    height, width, pictures, channels = A.shape
    if not 0 < size <= min(height, width):
        raise ValueError(f"A filter {size} wide does not fit in {height} × {width}.")
    rows, columns, line = height - size + 1, width - size + 1, size * channels
    # Copy out upright strips, one patch wide. A patch is then a stretch of a strip.
    A = A.mT.copy()  # with the pictures last, so that whole lines are copied at once
    down, across, *rest = A.strides  # the bytes that a step along each axis skips
    strips = as_strided(A, (columns, height, line, pictures), (across, down, *rest))
    strips = strips.copy()
    across, down, *rest = strips.strides
    shape = rows, columns, size * line, pictures
    return as_strided(strips, shape, (down, across, *rest), writeable=False).mT


def convolve(a: Node, w: Node) -> Node:
    """Apply `w`, of shape (size, size, channels, filters), wherever it fits in `a`."""
    A, W = a.value, w.value
    size, _, _, filters = W.shape
    P = patches(A, size)  # (down, across, pictures, numbers in a patch)

    def to_filters(g: Array) -> Array:
        # A dense layer's X.T @ g, added up over the places that share the weights.
        return (P.mT @ g).sum(axis=(0, 1)).reshape(W.shape)

    def to_pictures(g: Array) -> Array:
        # A dense layer's g @ W.T. A pixel is paid by every patch that it was part of.
        shares, (down, across) = np.zeros(A.shape, g.dtype), g.shape[:2]
        for i, j in np.ndindex(size, size):
            shares[i : i + down, j : j + across] += g @ W[i, j].T.copy()
        return shares

    return Node(P @ W.reshape(-1, filters), (a, to_pictures), (w, to_filters))


def larger(pairs: Array) -> tuple[Array, Rule]:
    """The larger of each pair along the second axis, and a rule that pays it alone."""
    first, second = pairs[:, 0], pairs[:, 1]
    first_won = first >= second

    def rule(g: Array) -> Array:
        shares, g = np.empty(pairs.shape, g.dtype), g.reshape(first.shape)
        np.multiply(g, first_won, out=shares[:, 0])
        np.subtract(g, shares[:, 0], out=shares[:, 1])
        return shares

    return np.maximum(first, second), rule


def pool(a: Node) -> Node:
    """Keep the largest of each block of 2 × 2 places. An odd last line is dropped."""
    down, across = a.shape[0] // 2, a.shape[1] // 2
    if a.shape[0] % 2 or a.shape[1] % 2:
        a = a[: 2 * down, : 2 * across]
    rows, to_rows = larger(a.value.reshape(down, 2, -1))
    blocks, to_columns = larger(rows.reshape(down * across, 2, -1))
    blocks = blocks.reshape(down, across, *a.shape[2:])
    return Node(blocks, (a, lambda g: to_rows(to_columns(g)).reshape(a.shape)))


class ConvNet(Model):
    """Convolutions and then dense layers, for square pictures given as rows of pixels.

    Each of `layers` is (a filter's size, the number of filters, whether to pool).
    """

    def __init__(
        self,
        layers: Sequence[tuple[int, int, bool]],
        dense: Sequence[int],  # each hidden layer's units, then the outputs
        rng: np.random.Generator,
        side: int = 28,
        dtype: DTypeLike = np.float32,
    ) -> None:
        self.layers, self.dense, self.side = [*layers], [*dense], side
        W, b = {}, {}
        for i, shape in enumerate(weight_shapes(layers, dense, side)):
            start = starting_weights(math.prod(shape[:-1]), shape[-1], rng)
            W[f"W{i}"], b[f"b{i}"] = start.reshape(shape), np.zeros(shape[-1])
        super().__init__(self._logits, W, b, dtype)

    def responses(self, p: dict[str, Node], X: Array) -> Iterator[Node]:
        """What comes out of each layer in turn. The last is the logits."""
        a = Node(X.T.reshape(self.side, self.side, len(X), 1))
        for i, (_, _, pools) in enumerate(self.layers):
            a = convolve(a, p[f"W{i}"])
            a = pool(a) if pools else a  # first, to leave a quarter of the work
            biases = p[f"b{i}"] + np.zeros((len(X), 1))  # long rows are added faster
            yield (a := relu(a + biases))
        a = a.transpose(2, 0, 1, 3).reshape(len(X), -1)  # one row for each picture
        *hidden, last = range(len(self.layers), len(self.W))
        for i in hidden:
            yield (a := relu(a @ p[f"W{i}"] + p[f"b{i}"]))
        yield a @ p[f"W{last}"] + p[f"b{last}"]

    def _logits(self, p: dict[str, Node], X: Array) -> Node:
        return [*self.responses(p, X)][-1]

    def run(self, X: Array) -> tuple[Array, CarryBack]:
        """The outputs for a batch, and a function that carries their gradient back."""
        X, run = as_inputs(X, np.empty((self.side**2, 0), self.W[0].dtype)), super().run
        if len(X) <= MOST_ROWS:
            return run(X)
        # To bound the memory, forget each piece's responses, and redo them if asked.
        pieces = [slice(i, i + MOST_ROWS) for i in range(0, len(X), MOST_ROWS)]
        Z = np.concatenate([run(X[rows])[0] for rows in pieces])
        return Z, lambda dZ: np.asarray(sum(run(X[i])[1](dZ[i]) for i in pieces))


def weight_shapes(
    layers: Sequence[tuple[int, int, bool]], dense: Sequence[int], side: int
) -> list[tuple[int, ...]]:
    """The shape of each layer's weights, for pictures that are `side` pixels wide."""
    shapes, channels, left = [], 1, side
    for size, filters, pools in layers:
        shapes.append((size, size, channels, filters))
        channels, left = filters, (left - size + 1) // (2 if pools else 1)
        if left < 1:
            raise ValueError(
                f"Pictures of {side} × {side} pixels are too small for these layers: "
                f"nothing is left after layer {len(shapes)}."
            )
    if not dense or min(*dense, *map(min, shapes), 1) < 1:
        raise ValueError("Every size must be 1 or more, and `dense` needs the outputs.")
    return [*shapes, *pairwise([left * left * channels, *dense])]
