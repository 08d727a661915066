"""Chapter 12a's figures, apart from the drawing pad."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from _scenes.touchable import dragged
from nntour.arrays import Array
from nntour.autodiff import Node
from nntour.convolution import convolve, pool
from nntour.digits.mnist import load
from nntour.scenes.layout import shapes as s
from nntour.scenes.layout.axes import Axes
from nntour.scenes.model import (
    Axis,
    Cell,
    Choice,
    Curves,
    Frame,
    Grid,
    Handles,
    Mark,
    Path,
    Points,
    Rings,
    Scene,
    Slider,
)
from nntour.scenes.parts import curve

EDGE = np.array([[-1, 0, 1]] * 3)
WEIGHTS = [  # each weight's slider
    *("Top left", "Top", "Top right", "Left", "Middle", "Right"),
    *("Bottom left", "Bottom", "Bottom right"),
]
NETWORKS = {"dense": ("Dense", "c0"), "conv": ("Convolutional", "c1")}


@functools.cache
def ten_digits() -> Array:
    """The first of each digit in the sample, as rows."""
    X, y, _, _ = load()
    return X[np.unique(y, return_index=True)[1]]


def feature_map(picture: Array, W: Array) -> Array:
    """One filter's sums over one picture."""
    a, w = Node(picture[:, :, None, None]), Node(W[:, :, None, None])
    return convolve(a, w).value[:, :, 0, 0]


def shuffled(X: Array, share: float, seed: int = 0) -> Array:
    """Let a share of the pixels change places, in the same way in every picture."""
    rng = np.random.default_rng(seed)
    order, chosen = np.arange(784), rng.permutation(784)[: round(share * 784)]
    order[chosen] = rng.permutation(chosen)
    return X[:, order]


def moved(X: Array, pixels: int) -> Array:
    """Slide every picture to the right, and fill the gap with paper."""
    padded = np.pad(X.reshape(-1, 28, 28), [(0, 0), (0, 0), (pixels, 0)])
    return padded[:, :, :28].reshape(-1, 784)


def _race(
    x: Axis, y: Axis, at: Sequence[float], scores: dict[str, Any], now: int
) -> tuple[Curves, str]:
    """Both networks' accuracies up to one setting, and a sentence about that one."""
    marks: list[Mark] = []
    for key, (name, colour) in NETWORKS.items():
        xy = curve(at, 100 * np.array(scores[key]))[: now + 1]
        marks += [Path(xy, colour, dashed=key == "dense", label=name)]
        marks += [Points(xy, colour=colour), Rings(xy[-1:], colour)]
    dense, conv = (scores[key][now] for key in NETWORKS)
    return Curves(x, y, marks), f"dense {dense:.1%}, convolutional {conv:.1%}."


def _digits(X: Array) -> Grid:
    return Grid([Cell(row.reshape(28, 28)) for row in X], 5)


def shuffling(shares: Sequence[float], scores: dict[str, Any]) -> Scene:
    """Digits dissolve, and each network is trained afresh on what is left."""
    x, y = Axis("Pixels shuffled (%)", (-5, 105)), Axis("Accuracy (%)", (80, 100))
    X, frames = ten_digits(), []
    for i, share in enumerate(shares):
        chart, words = _race(x, y, [100 * k for k in shares], scores, i)
        digits = _digits(np.vstack([X[:5], shuffled(X[:5], share)]))
        digits.title = "As written, and as the networks see them"
        frames.append(Frame([digits, chart], f"{share:.0%} shuffled: {words}"))
    return Scene(frames, seconds_per_frame=1.1)


def moving(scores: dict[str, Any]) -> Scene:
    """Networks that were trained on centred digits meet digits that are not."""
    moves = range(len(scores["dense"]))
    x = Axis("Pixels moved", (-0.3, moves[-1] + 0.3))
    X, frames = ten_digits(), []
    for k in moves:
        chart, words = _race(x, Axis("Accuracy (%)", (0, 100)), moves, scores, k)
        frames.append(Frame([_digits(moved(X, k)), chart], f"Moved by {k}: {words}"))
    return Scene(frames, seconds_per_frame=0.8)


def _number(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}".replace("-", "−")


def signed(box: s.Box, values: Array, largest: float) -> list[s.Shape]:
    """A picture that is orange above zero and blue below."""
    shades = s.image(box, np.abs(values) / (largest or 1), ["c0", "c1"], values > 0)
    return [s.polygon(s.corners(box), "panel"), shades]


@dataclass
class Bench:
    """A digit and its feature map, above the arithmetic for one place."""

    picture: Array
    weights: Array
    row: int
    column: int

    def lay_out(self) -> s.Panel:
        """Six units to a pixel, with the map set in by the pixel that it loses."""
        Z = feature_map(self.picture, self.weights)
        left, top = 6 * self.column, 24 + 6 * self.row
        paper = (4, 24, 168, 168)
        axes = Axes(Axis("", (0, 28)), Axis("", (28, 0)), paper)
        middle = [(self.column + 1.5, self.row + 1.5)]
        (handle,) = dragged(Handles(middle, "at", ["The filter"]), axes)
        shapes = [
            s.text((88, 12), "Digit", bold=True),
            s.polygon(s.corners(paper), "panel"),
            s.image(paper, 0.75 * self.picture, ["ink"]),
            s.stamps([(left + 13, top + 9)], 19, "accent", "accent", 1, opacity=0.15),
            s.outline((left + 4, top, 18, 18), "accent", 2.5),
            s.text((272, 12), "Feature map", bold=True),
            *signed((194, 30, 156, 156), Z, np.abs(Z).max()),
            s.outline((left + 192, top + 4, 10, 10), "accent", 2),
        ]
        return s.Panel((s.WIDTH, 304), [*shapes, *self._arithmetic(), handle])

    def _arithmetic(self) -> list[s.Shape]:
        patch = self.picture[self.row :, self.column :][:3, :3]
        tables = {"Patch": patch, "Filter": self.weights}
        tables["Products"] = patch * self.weights
        shapes = [s.text((117, 261), "×", size=18), s.text((243, 261), "=", size=18)]
        for k, (name, table) in enumerate(tables.items()):
            shapes.append(s.text((54 + 126 * k, 208), name, bold=True))
            for (i, j), value in np.ndenumerate(table):
                x, y = 4 + 126 * k + 34 * j, 220 + 28 * i
                colour = "ink" if k == 0 else "c1" if value > 0 else "c0"
                box = s.corners((x, y, 32, 26))
                shapes += [
                    s.polygon(box, "panel"),
                    s.polygon(box, colour, 0.25 * abs(value)),
                    s.text((x + 16, y + 13), _number(value), size=12),
                ]
        return shapes


def one_filter(
    at: Sequence[Sequence[float]] = ((7.5, 15.5),),
    digit: int = 0,
    w0: int = -1,
    w1: int = 0,
    w2: int = 1,
    w3: int = -1,
    w4: int = 0,
    w5: int = 1,
    w6: int = -1,
    w7: int = 0,
    w8: int = 1,
) -> Scene:
    """One filter to edit and to drag. Pixels are rounded, so that the sum is exact."""
    W = np.reshape([w0, w1, w2, w3, w4, w5, w6, w7, w8], (3, 3))
    picture = ten_digits()[digit].reshape(28, 28).astype(float).round(1)
    column, row = np.clip(np.floor(at[0]) - 1, 0, 25).astype(int).tolist()
    z = feature_map(picture, W)[row, column]
    view = Bench(picture, W, row, column)
    status = f"Row {row}, column {column}: the products add up to {_number(z)}."
    controls = [Slider(f"w{i}", name, (-2, 2), 1) for i, name in enumerate(WEIGHTS)]
    digits = Choice("digit", "Digit", [(k, str(k)) for k in range(10)])
    return Scene([Frame([view], status)], [*controls, digits], {"sum": z})


def pooling() -> Scene:
    """A digit slides, and its feature map and the pooled map follow."""
    frames = []
    for pixels in range(5):
        picture = moved(ten_digits()[:1], pixels).reshape(28, 28)
        A = np.maximum(feature_map(picture, EDGE), 0) / 3
        pooled = pool(Node(A[:, :, None, None])).value[:, :, 0, 0]
        cells = [
            Cell(picture, text="Digit, 28 × 28"),
            Cell(A, signed=True, text="Map, 26 × 26"),
            Cell(pooled, signed=True, text="Pooled, 13 × 13"),
        ]
        status = f"Moved by {pixels} pixel{'s' * (pixels != 1)}."
        frames.append(Frame([Grid(cells, 3)], status))
    return Scene(frames, poster=0, seconds_per_frame=0.8, autoplay=False)
