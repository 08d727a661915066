"""Draw digits as a pen or a finger would, a little differently every time."""

import tomllib
from functools import cache
from pathlib import Path

import numpy as np

from nntour.arrays import Array
from nntour.digits.picture.filters import thicken

_TABLE = tomllib.loads(Path(__file__).with_name("strokes.toml").read_text("utf-8"))
SHAPES = {int(digit): styles for digit, styles in _TABLE.items()}  # by digit and style


@cache
def _curves(shape: str) -> list[Array]:
    """Many points along each of a shape's curves (a Catmull-Rom spline)."""
    curves = []
    t = np.linspace(0, 1, 200)[:, None, None]
    for curve in shape.split("|"):
        through = np.array([point.split(",") for point in curve.split()], float)
        slope = np.gradient(through, axis=0)
        start = (1 - t) ** 2 * ((1 + 2 * t) * through[:-1] + t * slope[:-1])
        end = t**2 * ((3 - 2 * t) * through[1:] + (t - 1) * slope[1:])
        curves.append((start + end).reshape(-1, 2))
    return curves


def draw(shape: str, rng: np.random.Generator, size: int = 64, pen: int = 2) -> Array:
    """A shape's ink, about `size` pixels tall, from a pen of radius `pen`."""
    xy = np.vstack([curve + rng.normal(0, 1.3, 2) for curve in _curves(shape)])
    for _ in range(3):  # an unsteady hand: slow waves push the points about
        wave = np.sin(xy @ rng.normal(0, 0.04, 2) + rng.uniform(0, 2 * np.pi))
        xy = xy + wave[:, None] * rng.normal(0, 2.2, 2)
    width, slant, tilt = rng.uniform((0.75, -0.25, -0.12), (1.35, 0.12, 0.1))
    xy = xy @ [[width, tilt], [slant, 1]]
    xy -= xy.min(axis=0)
    x, y = np.rint(xy * (size - 1) / xy.max()).astype(int).T
    ink = np.zeros((y.max() + 1, x.max() + 1), np.float32)
    ink[y, x] = 1
    return thicken(ink, pen)


def write(digit: int, rng: np.random.Generator, size: int = 64, pen: int = 2) -> Array:
    """A digit's ink, in any of its styles."""
    return draw(str(rng.choice(list(SHAPES[digit].values()))), rng, size, pen)
