"""Read the rows that a trained model is to answer for."""

from pathlib import Path

import numpy as np

from nntour.classifier import Classifier
from nntour.tables import Table
from nntour.tables.columns import has_words, read_words
from nntour.tables.commas import check_commas
from nntour.tables.encoder import Words
from nntour.tables.files import read_bytes
from nntour.tables.labels import likeness, read_labels
from nntour.tables.numbers import read_numbers
from nntour.tables.sheet import Sheet, parse_sheet
from nntour.tables.text import listed


def read_new_rows(
    path: Path | str,
    model: Classifier,
    encoding: str | None = None,
    decimal: str | None = None,
) -> tuple[Table, Sheet]:
    """A model's columns, picked out of a file by name; and the whole file as text.

    Where the file or the model has no names, the columns must stand as they did in
    training. `y` holds any labels, with NaN for a gap and -1 for an unknown class.
    """
    encoder = model.encoder
    sheet = parse_sheet(read_bytes(path), str(path), encoding, model.columns)
    check_commas(sheet, decimal)
    by_name = all(map(sheet.matches, model.columns)) and sheet.has_header
    inputs, target = _by_name(sheet, model) if by_name else _by_place(sheet, model)
    wordy = [k for k, rule in zip(inputs, encoder.rules) if isinstance(rule, Words)]
    numeric = [k for k in inputs if k not in wordy]
    if target is not None and not model.classes and not has_words(sheet, target):
        numeric.append(target)
    numbers = read_numbers(sheet, numeric, decimal, encoder.decimal)
    values = dict(zip(numeric, numbers.T))
    words = {}
    for name, k in zip(model.columns, inputs):
        if k in wordy:
            values[k], words[name] = read_words(sheet, k)
    y = values[target] if target in values else np.full(len(sheet.lines), np.nan)
    if target is not None and model.classes:
        labels = read_labels(sheet, target)
        alike = {likeness(name): k for k, name in enumerate(model.classes)}
        known = {name: alike.get(likeness(name), -1) for name in {*labels}}
        known |= {name: k for k, name in enumerate(model.classes)}
        y = np.array([known[label] if label else np.nan for label in labels])
    X = np.column_stack([values[k] for k in inputs])
    table = Table(X, y, model.columns, model.label, model.classes, sheet.notes, words)
    if not by_name:  # a column too few or too many shifts the others out of range
        unknown = (y == -1) & bool(model.classes)
        if np.mean(unknown | [*map(bool, encoder.doubts(table))]) > 0.5:
            raise ValueError(
                f"{sheet.name} has no names to match, and in the order "
                f"{listed(model.columns)} its columns are unlike the training rows; "
                f"add a row of names."
            )
    return table, sheet


def _by_name(sheet: Sheet, model: Classifier) -> tuple[list[int], int | None]:
    inputs = [sheet.find(name) for name in model.columns]
    others = [k for k in sheet.matches(model.label) if k not in inputs]
    return inputs, others[0] if others else None


def _by_place(sheet: Sheet, model: Classifier) -> tuple[list[int], int | None]:
    """The training file's columns, with or without its labels and those left out."""
    columns, label = model.columns, model.label
    whole = [*model.encoder.layout] or [*columns, label]
    used = [name for name in whole if name in (*columns, label)]
    orders = [whole, used, *([n for n in o if n != label] for o in (whole, used))]
    fitting = [order for order in orders if len(order) == len(sheet.names)]
    places = {tuple(map(order.index, columns)) for order in fitting}
    nameless = not sheet.has_header or all(c.startswith("column ") for c in columns)
    if nameless and len(places) == 1:
        targets = {order.index(label) if label in order else None for order in fitting}
        sheet.notes.append(
            f"With no names to match, took the columns for {listed(columns)}, in that "
            f"order."
        )
        return [*places.pop()], targets.pop() if len(targets) == 1 else None
    missing = [name for name in columns if not sheet.matches(name)] or columns
    raise ValueError(
        f"{sheet.name} lacks {listed(missing)}, which the model needs; its columns "
        f"are {listed(sheet.names)}{'' if sheet.has_header else sheet.hint}."
    )
