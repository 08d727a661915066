"""The playground's generated data sets, all of which lie within about ±1."""

import numpy as np

from nntour.arrays import Array


def quadrants(rng: np.random.Generator, n: int, noise: float) -> tuple[Array, Array]:
    """XOR: class 1 where exactly one coordinate is positive, before the noise."""
    X = rng.uniform(0.05, 1, (n, 2)) * rng.choice([-1, 1], (n, 2))
    return X + rng.normal(0, noise, (n, 2)), (X[:, 0] * X[:, 1] < 0).astype(int)


def blobs(
    rng: np.random.Generator, n: int, noise: float, classes: int = 2
) -> tuple[Array, Array]:
    """One round cloud for each class, spaced evenly around the origin."""
    y = rng.permutation(n) % classes
    angle = 2 * np.pi * (y / classes + 1 / 8)
    centres = 0.65 * np.column_stack([np.cos(angle), np.sin(angle)])
    return centres + rng.normal(0, 0.1 + noise, (n, 2)), y


def slope(rng: np.random.Generator, n: int, noise: float) -> tuple[Array, Array]:
    """For regression: the target rises steadily from one corner to the other."""
    X = rng.uniform(-1.1, 1.1, (n, 2))
    return X, X.mean(axis=1) + rng.normal(0, noise, n)


def hills(rng: np.random.Generator, n: int, noise: float) -> tuple[Array, Array]:
    """For regression: the target is the height of three hills and three hollows."""
    X = rng.uniform(-1.1, 1.1, (n, 2))
    return X, np.cos(4 * X[:, 0]) * np.sin(2.7 * X[:, 1]) + rng.normal(0, noise, n)
