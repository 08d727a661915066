"""The points of one run, generated or the reader's own, split and scaled."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from _scenes.playground.catalogue import POINTS, REACH, SETS, STRETCH
from _scenes.playground.settings import MOST_POINTS, Settings
from nntour.arrays import Array
from nntour.classifier import split
from nntour.tables import Table
from nntour.tables.encoder import Encoder

LETTERS = "ABCDE"  # the names of generated and painted classes


@dataclass
class Data:
    """Points in a plane, with the training rows first."""

    points: Array  # (n, 2), in the units of the axes
    y: Array  # (n,) class numbers, or targets
    cut: int  # how many rows are for training
    classes: list[str]  # their names; none for regression
    columns: Sequence[str] = ("x1", "x2")
    label: str = "class"
    box: Array = field(default_factory=lambda: np.array([[-REACH] * 2, [REACH] * 2]))
    centre: Array = field(default_factory=lambda: np.zeros(2))
    spread: Array = field(default_factory=lambda: np.ones(2))
    inks: Sequence[int] = ()  # each class's colour and marker, if not the first few
    encoder: Encoder = field(default_factory=lambda: Encoder([]))  # of a table's rows
    inputs: Sequence[str] = ()  # all that a table offers, of which `columns` are two
    units: Sequence[float] = (0, 1)  # the centre and spread that targets had in a table

    def scaled(self, points: Array) -> Array:
        """Points as the network's x1 and x2."""
        return (points - self.centre) / self.spread


def set_arguments(settings: Settings) -> dict[str, float]:
    """What a set's generator is called with, after the random generator."""
    classes = {"classes": settings.classes} if SETS[settings.data].many_classes else {}
    return {"n": POINTS, "noise": settings.noise} | classes


def generated(settings: Settings) -> Data:
    """One of the playground's own sets. They come already shuffled."""
    chosen, rng = SETS[settings.data], np.random.default_rng(settings.seed)
    points, y = chosen.make(rng, **set_arguments(settings))
    classes = [] if chosen.regression else list(LETTERS[: y.max() + 1])
    points = STRETCH * points
    reach = max(REACH, np.ceil(2 * abs(points).max()) / 2)  # noise carries points out
    box = np.array([[-reach] * 2, [reach] * 2])
    return Data(points, y, round(POINTS * settings.share), classes, box=box)


def painted(settings: Settings) -> Data:
    """The reader's dots. Each lies in the middle of a cell of a 100 by 100 grid."""
    if len({k for _, _, k in settings.dots}) < 2:
        raise ValueError("Paint on the picture with at least two colours.")
    dots = np.array(settings.dots)
    points, y = np.round(REACH * (dots[:, :2] - 49.5) / 50, 2), dots[:, 2]
    inks = np.unique(y) if settings.drops_unused else np.arange(y.max() + 1)
    classes = [LETTERS[k] for k in inks]
    y = np.searchsorted(inks, y)
    # Dots are split by their numbers, since two in one place are not copies of a row.
    numbered = Table(np.arange(len(y))[:, None], y, ["dot"], "class", classes)
    train, test = split_rows(settings, numbered)
    order = np.append(train.X, test.X)
    return Data(points[order], y[order], len(train.y), classes, inks=inks.tolist())


def split_rows(settings: Settings, table: Table) -> tuple[Table, Table]:
    """Training and test rows, `MOST_POINTS` at most, with each class split alike."""
    rng = np.random.default_rng(settings.seed)
    table = table.take(rng.permutation(len(table.y))[:MOST_POINTS])
    train, test = split(table, rng, 1 - settings.share)
    if not len(test.y):
        raise ValueError("There are too few points to keep any back for testing.")
    return train, test
