"""Shrink and centre pictures for training, and fold both steps into a network after."""

import math

import numpy as np

from nntour.arrays import Array
from nntour.digits.pixels import shrink, spread
from nntour.network import Network

LENGTH = 4  # of a typical row, once it is centred and scaled
WIDEST = 1.5  # the most that such rows may vary along any one direction


class Inputs:
    """What happens to the pixels on their way into a network that is being trained."""

    def __init__(self, X: Array, shrinks: bool, centres: bool) -> None:
        side = math.isqrt(X.shape[1])
        self.shrinks = shrinks and side >= 20 and side % 2 == 0
        self.width = X.shape[1] // (4 if self.shrinks else 1)
        self.mean, self.scale = np.zeros(self.width, np.float32), 1.0
        if centres:
            some = self(X[:: len(X) // 5000 + 1])  # enough to measure
            self.mean = some.mean(axis=0)
            self.scale = fitting_scale(some - self.mean)

    def __call__(self, X: Array) -> Array:
        return ((shrink(X) if self.shrinks else X) - self.mean) * self.scale

    def of_all(self, X: Array) -> Array:
        """The same for a whole set, in pieces that fit in the processor's cache."""
        prepared = np.empty((len(X), self.width), np.float32)
        for i in range(0, len(X), 200):
            prepared[i : i + 200] = self(X[i : i + 200])
        return prepared

    def fold_into(self, net: Network) -> Network:
        """A copy of `net` whose first layer does all of this by itself."""
        W = net.W[0] * self.scale
        b = net.b[0] - self.mean @ W  # (X - mean) @ W + b = X @ W + (b - mean @ W)
        W = spread(W) if self.shrinks else W
        sizes = [len(W), *net.sizes[1:]]
        folded = Network(sizes, np.random.default_rng(0), dtype=np.float32)
        for old, new in zip(folded.W + folded.b, [W, *net.W[1:], b, *net.b[1:]]):
            old[:] = new
        return folded


def fitting_scale(X: Array) -> float:
    """The factor that lets one learning rate suit any set of centred pictures."""
    lengths = np.linalg.norm(X, axis=1)
    if lengths.max() < 0.001:  # every picture is the same
        return 1.0
    # Pictures that differ mostly in one way, such as brightness, make a steep valley.
    # Repeated multiplication turns a vector towards that direction.
    direction = X[lengths.argmax()]
    for _ in range(5):
        direction = (X @ direction) @ X
        direction /= np.linalg.norm(direction)
    typical = math.sqrt(np.mean(lengths**2))
    return min(LENGTH / typical, WIDEST / float(np.std(X @ direction)))
