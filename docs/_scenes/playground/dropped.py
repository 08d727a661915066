"""Fit a reader's table, of any length and width, into the playground's plane."""

import re
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from _scenes.playground.data import Data, split_rows
from _scenes.playground.inputs import only
from _scenes.playground.settings import MOST_POINTS, TABLE_FIELDS, Settings
from nntour.arrays import Array
from nntour.scaling import scaling
from nntour.tables import Table, parse_table
from nntour.tables.encoder import Encoder, limits
from nntour.tables.report import changes
from nntour.tables.text import quoted

MOST_MEGABYTES, MOST_CLASSES, MOST_INPUTS = 5, 10, 5000
SHORTLIST = 30  # inputs, of which every pair is tried


def open_table(content: bytes, name: str, **options: Any) -> Table:
    """Read a CSV file's contents, or say why the playground cannot draw them."""
    if name.lower().endswith((".xlsx", ".xlsm", ".gz")):
        raise ValueError(
            f"The playground needs {name} saved as a plain CSV file. "
            "The nntour fit command takes it as it is."
        )
    if len(content) > MOST_MEGABYTES * 10**6:
        raise ValueError(
            f"{name} is over the playground's limit of {MOST_MEGABYTES} MB. "
            "The nntour fit command takes larger files."
        )
    try:
        table = parse_table(content, name, **options)
    except ValueError as error:
        raise ValueError(in_page_terms(str(error))) from error
    if len(table.classes) > MOST_CLASSES:
        raise ValueError(
            f"The playground draws at most {MOST_CLASSES} classes, but {name} has "
            f"{len(table.classes)}. Name another column in the "
            f"“{TABLE_FIELDS['label']}” box, or use the nntour fit command."
        )
    _encoder(table, name)
    return table


def _encoder(rows: Table, name: str = "the table's training part") -> Encoder:
    encoder = Encoder.learn(rows)
    if len(encoder.inputs) < 2:
        raise ValueError(
            f"The playground needs two input columns, but {name} has one. "
            "The nntour fit command takes a single column."
        )
    if len(encoder.inputs) > MOST_INPUTS:
        raise ValueError(
            f"The playground chooses among at most {MOST_INPUTS:,} inputs, but {name} "
            f"gives {len(encoder.inputs):,}. The nntour fit command takes more."
        )
    return encoder


def in_page_terms(message: str) -> str:
    """Where a message names an option of the command, name the page's box for it."""
    message = re.sub(r"(--ignore|--use) (it|the column)\b", r"name \2 with \1", message)
    message = re.sub(
        r"(--decimal|--task) (point|comma|number|classes)\b", r"“\2” in \1", message
    )
    for key, label in TABLE_FIELDS.items():
        message = re.sub(rf"(?<![\w-])--{key}\b", f"the “{label}” box", message)
    return message


def from_table(settings: Settings, table: Table) -> Data:
    """Two of the encoder's inputs: the reader's choice, or else the most telling."""
    train, test = split_rows(settings, table)
    encoder, cut = _encoder(train), len(train.y)
    inputs = encoder.inputs
    pair = [inputs.index(name) for name in settings.pair if name in inputs]
    if len(set(pair)) < 2:
        kinds = train.y if table.classes else _quarters(train.y[:, None])[:, 0]
        pair = list(telling_pair(encoder(train), kinds))
    encoder = only(encoder, pair)
    points, y = np.vstack([encoder(train), encoder(test)]), np.append(train.y, test.y)
    low, high = points.min(axis=0), points.max(axis=0)
    margin = np.where(high > low, 0.08 * (high - low), np.maximum(abs(low), 1))
    box = np.array([low - margin, high + margin])
    names = table.classes, encoder.inputs, table.label
    scale = encoder.scaling(train)
    data = Data(points, y, cut, *names, box, *scale, encoder=encoder, inputs=inputs)
    if table.classes:
        return data
    y = y.clip(*limits(train.y, 10))  # a placeholder must not set the units
    centre, spread = np.ravel(scaling(y[:cut, None])).tolist()
    return replace(data, y=(y - centre) / spread, units=(centre, spread))


def _quarters(X: Array) -> Array:
    """Which quarter of its column each value lies in, from 0 to 3."""
    edges = np.quantile(X, [0.25, 0.5, 0.75], axis=0)
    return (edges[:, None] < X).sum(axis=0)


def telling_pair(X: Array, y: Array) -> tuple[int, int]:
    """The two columns whose coarse grid gets most rows right by a vote in each cell."""
    binned, bins = _quarters(X), 4

    def right(cells: Array) -> int:
        votes = np.bincount(cells * MOST_CLASSES + y, minlength=bins**2 * MOST_CLASSES)
        return int(votes.reshape(-1, MOST_CLASSES).max(axis=1).sum())

    alone = sorted(range(X.shape[1]), key=lambda k: -right(binned[:, k]))
    pairs = combinations(sorted(alone[:SHORTLIST]), 2)
    return max(pairs, key=lambda p: right(binned[:, p[0]] * bins + binned[:, p[1]]))


def remarks(table: Table) -> list[str]:
    """What the reader should know was left out or changed."""
    notes = [in_page_terms(note) for note in [*table.notes, *changes(table)]]
    if not table.classes:
        notes.append(
            f"The network predicts {quoted(table.label)} as a number: orange is above "
            "its mean, and a loss of 0.5 is no better than guessing."
        )
    if len(table.y) > MOST_POINTS:
        notes.append(f"Kept {MOST_POINTS:,} random rows of your {len(table.y):,}.")
    if table.words:
        notes.append("Each common word is an input of its own, which is 0 or 1.")
    if len(table.columns) > 2:
        notes.append(
            f"Your table has {len(table.columns)} input columns, and the network sees "
            "only the two that are drawn. Choose others under Across and Up, or use "
            "the nntour fit command to train on them all."
        )
    return notes
