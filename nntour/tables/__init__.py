"""Read a table of your own, as a spreadsheet or a program saved it, into arrays.

Whatever cannot be read with confidence raises a `ValueError` that names the line or
the column. Whatever was left out or assumed is listed in the table's `notes`.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from nntour.arrays import Array
from nntour.tables import columns as kinds
from nntour.tables.commas import check_commas
from nntour.tables.files import read_bytes
from nntour.tables.labels import keep_labelled, measures, read_classes
from nntour.tables.numbers import read_numbers
from nntour.tables.sheet import Sheet, parse_sheet
from nntour.tables.text import listed, quoted

PENGUINS = Path(__file__).with_name("penguins.csv")  # see penguins-credit.txt


@dataclass(frozen=True)
class Table:
    """Inputs `X`, (rows, columns), and labels `y`, (rows,).

    `y` indexes `classes`; with no classes, it is the number to predict. In `X` a gap is
    NaN, and a word is its place in the list that `words` holds for its column.
    """

    X: Array
    y: Array
    columns: list[str]  # the inputs' names
    label: str  # the label column's name
    classes: list[str]  # sorted; by value if they are numbers
    notes: Sequence[str] = ()  # what the reader should be told about the file
    words: Mapping[str, list[str]] = field(default_factory=dict)
    left_out: Mapping[str, str] = field(default_factory=dict)  # each with its reason
    layout: Sequence[str] = ()  # all of the file's columns, in order
    decimal: str | None = None  # the decimal mark, where it was in doubt
    lines: Sequence[int] = field(default=(), repr=False)  # of the rows, in the file

    def take(self, rows: Array) -> Table:
        """The same table with only these rows."""
        return replace(self, X=self.X[rows], y=self.y[rows], lines=())

    def column(self, name: str) -> Array:
        """One input's numbers, with NaN for a gap, or its words, with "" for one."""
        values = self.X[:, self.columns.index(name)]
        if name not in self.words:
            return values
        words = np.array([*self.words[name], ""], object)
        return words[np.nan_to_num(values, nan=-1).astype(int)]


def read_table(
    path: Path | str,
    label: str | None = None,
    encoding: str | None = None,
    ignore: Sequence[str] = (),
    decimal: str | None = None,
    use: Sequence[str] = (),
    task: str | None = None,
) -> Table:
    """Read a `.csv`, `.csv.gz` or `.xlsx` file.

    The labels are in the column named `label`, or else in one called "label", or else
    in the last. `task` says whether they are "classes" or a "number", if that is not
    plain to see. Columns named in `ignore` are left out, and those in `use` never are.
    `encoding` is needed only for text that is not Unicode, and `decimal` ("." or ",")
    only if the numbers leave that in doubt.
    """
    data = read_bytes(path)
    return parse_table(data, str(path), label, encoding, ignore, decimal, use, task)


def parse_table(
    data: bytes,
    name: str = "The table",
    label: str | None = None,
    encoding: str | None = None,
    ignore: Sequence[str] = (),
    decimal: str | None = None,
    use: Sequence[str] = (),
    task: str | None = None,
) -> Table:
    """Like `read_table`, for a file's contents. Messages call the file `name`."""
    if task not in (None, "classes", "number"):
        raise ValueError(f"The task must be 'classes' or 'number', not {task!r}.")
    sheet = parse_sheet(bytes(data), name, encoding, [label] if label else [])
    check_commas(sheet, decimal)
    ignored, used = ({sheet.find(n) for n in names} for names in (ignore, use))
    kept = [k for k in range(len(sheet.names)) if k not in ignored]
    named = [k for k in sheet.matches("label") if k in kept]
    target = sheet.find(label) if label else max(named or kept, default=0)
    if not set(kept) - {target}:
        raise ValueError(
            f"{name} needs a column of inputs and a column of labels, with a comma, "
            f"semicolon or tab between them, but has only {listed(sheet.names)}."
        )
    labels = keep_labelled(sheet, target)
    amounts = task == "number" if task else measures(labels)
    kind = {k: kinds.kind_of(sheet, k, k in used) for k in kept if k != target}

    numeric = [k for k in kind if kind[k] == kinds.NUMBERS] + [target] * amounts
    advice = ". An input can be left out with --ignore, or kept as words with --use"
    numbers = read_numbers(sheet, numeric, decimal, advice=advice)
    values = dict(zip(numeric, numbers.T))
    for k in kind.keys() & values.keys() - used:
        kind[k] = kinds.SERIAL if kinds.is_serial(values[k]) else kind[k]
    inputs = [k for k in kind if kind[k] in (kinds.NUMBERS, kinds.WORDS)]
    left_out = {sheet.names[k]: kind[k] for k in kind if k not in inputs}
    if not inputs:
        column, why = next(iter(left_out.items()))
        raise ValueError(
            f"{name} has no column to learn from: {quoted(column)} is left out "
            f"({why}); keep it with --use if it is an input."
        )
    words = {}
    for k in inputs:
        sheet.find(sheet.names[k])  # predicting goes by name, so each must be unique
        if kind[k] == kinds.WORDS:
            values[k], words[sheet.names[k]] = kinds.read_words(sheet, k)

    y, classes = (
        (values[target], []) if amounts else read_classes(sheet, target, labels)
    )
    _refuse_summary(sheet, numbers, [] if amounts else labels)
    # A large table is mostly a plain one, and is spared a copy.
    X = numbers if inputs == numeric else np.column_stack([values[k] for k in inputs])
    return Table(
        X,
        y,
        columns=[sheet.names[k] for k in inputs],
        label=sheet.names[target],
        classes=classes,
        notes=sheet.notes,
        words=words,
        left_out=left_out,
        layout=sheet.names,
        decimal=decimal or sheet.decimal,
        lines=sheet.lines,
    )


def _refuse_summary(sheet: Sheet, X: Array, labels: list[str]) -> None:
    """Last rows of totals or averages would pass for examples."""
    for row in range(max(3, len(X) - 3), len(X)):
        cells = " ".join(c.rsplit("\0", len(X) - row)[1] for c in sheet.packed)
        lone = labels and labels.count(labels[row]) == 1
        if not (lone or re.search(r"(?i)\b(totals?|sum|mean|average)\b", cells)):
            continue
        filled = ~np.isnan(X[row])
        above = X[:row, filled]
        total, count = np.nansum(above, axis=0), np.sum(~np.isnan(above), axis=0)
        # (1, 1) is (0, 1) + (1, 0), so a sum of two values shows nothing.
        telling = (np.sum(np.abs(above) > 0, axis=0) >= 3).any()
        for word, summary in ("sum", total), ("mean", total / np.maximum(count, 1)):
            if telling and np.allclose(summary, X[row, filled], 1e-2, 0):
                raise ValueError(
                    f"{sheet.name}, line {sheet.lines[row]}: this is the {word} of the "
                    f"rows above it, not an example; delete it and any row like it."
                )
