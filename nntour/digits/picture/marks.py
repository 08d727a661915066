"""A mark is ink and its place on the page: a stroke, a digit, or two that touch."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nntour.arrays import Array
from nntour.digits.picture.framing import frame, match_pen, pen_width


@dataclass(eq=False)
class Mark:
    """`ink` runs from 0 to 1, and `corner` is the row and column of its top left."""

    ink: Array
    corner: Array

    def __post_init__(self) -> None:
        self.points = np.argwhere(self.ink > 0.3 * self.ink.max()) + self.corner
        self.low, self.high = self.points.min(axis=0), self.points.max(axis=0) + 1
        self.height, self.width = self.high - self.low
        self.box = tuple(map(slice, self.corner, self.corner + self.ink.shape))

    @cached_property
    def image(self) -> Array:
        """The 28 × 28 picture that a network is shown."""
        return frame(match_pen(self.ink))

    @cached_property
    def oval(self) -> Array:
        """The width and length of the oval that is spread out as this ink is."""
        return 4 * np.sqrt(np.linalg.eigvalsh(np.cov(self.points.T, ddof=0)) + 0.1)

    @property
    def solid(self) -> bool:
        """Whether it is a blot, with no strokes to it, as a punched hole is."""
        short, long = self.oval
        full = len(self.points) > 0.88 * np.pi / 4 * short * long and long < 2.2 * short
        return full and pen_width(self.ink) > 0.4 * short  # a fat 0 has a slit in it

    def __add__(self, other: Mark) -> Mark:
        corner = np.minimum(self.corner, other.corner)
        shape = np.max([m.corner + m.ink.shape for m in (self, other)], axis=0) - corner
        return Mark(np.maximum(self.on(shape, corner), other.on(shape, corner)), corner)

    def on(self, shape: Array, corner: Array | int = 0) -> Array:
        """This ink alone, on a page of that shape."""
        before = self.corner - corner
        after = shape - before - self.ink.shape
        return np.pad(self.ink, np.array([before, after], int).T)

    def gap(self, other: Mark) -> float:
        """About the shortest way from this ink to that."""
        a, b = (m.points[:: len(m.points) // 200 + 1] for m in (self, other))
        return float(np.hypot(a[:, :1] - b[:, 0], a[:, 1:] - b[:, 1]).min())
