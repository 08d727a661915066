"""Turn columns of text into numbers, or name every column that is in doubt."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

import numpy as np

from nntour.arrays import Array
from nntour.tables.notation import NO_NUMBER, UNIT, marks, number
from nntour.tables.sheet import Sheet

LARGEST = 1e100  # far beyond any measurement, and safe to add up and multiply
MOST_NAMED = 30


class _Doubt(Exception):
    """A cell that cannot be read. Its arguments are its row, and what is wrong."""


def read_numbers(
    sheet: Sheet,
    columns: Sequence[int],
    decimal: str | None = None,
    usual: str | None = None,
    advice: str = "",
) -> Array:
    """These columns as an array, with NaN for a gap.

    `decimal` is the decimal mark, and `usual` the one to take if nothing shows it.
    `advice` ends the message about a cell that is not a number.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f"The decimal mark must be '.' or ',', not {decimal!r}.")
    own_mark = cache(lambda k: _evident_mark(sheet, k))
    X, doubts = np.empty((len(sheet.lines), len(columns))), []
    for i, k in enumerate(columns):
        try:
            mark = decimal or own_mark(k)
            if mark is None:  # only the likes of 1,234: other columns may settle it
                others = {own_mark(j) for j in columns if not _whole(sheet.packed[j])}
                others.discard(None)
                mark = others.pop() if len(others) == 1 else _custom(sheet, k, usual)
            X[:, i] = _values(sheet, k, str(mark), advice)
            if {".": ",", ",": "."}[str(mark)] in sheet.packed[k]:
                sheet.decimal = mark  # thousands are marked, so new rows may be too
        except _Doubt as doubt:
            row, trouble = doubt.args
            doubts.append((row, k, f"{sheet.place(row, k)} {trouble}."))
    if doubts:
        lines = [message for _, _, message in sorted(doubts)]
        if len(lines) > MOST_NAMED:
            lines[MOST_NAMED:] = [f"And {len(lines) - MOST_NAMED:,} more columns."]
        raise ValueError("\n".join(lines))
    return X


def _whole(text: str) -> bool:
    return "." not in text and "," not in text


def _evident_mark(sheet: Sheet, k: int) -> str | None:
    """The decimal mark of the first cell that can be read in only one way."""
    if _whole(sheet.packed[k]):
        return "."
    readings = (marks(cell) for cell in sheet.cells(k) if not _whole(cell))
    return next((found[0] for found in readings if len(found) == 1), None)


def _custom(sheet: Sheet, k: int, usual: str | None) -> str:
    """The mark for a column in which every point or comma has three digits after it."""
    cells = sheet.cells(k)
    row = next((i for i, c in enumerate(cells) if not _whole(c) and marks(c)), None)
    if row is None or not sheet.separator:
        return "."
    mark = "." if "." in cells[row] else ","
    if usual or (mark == "." and sheet.separator in ", "):
        return usual or "."
    if sheet.separator == "," or any(_whole(c) and marks(c) for c in cells):
        raise _Doubt(
            row,
            "could be a decimal or a number of thousands; say which mark starts the "
            "decimals with --decimal point or --decimal comma",
        )
    if mark == "," or sheet.separator == ";":
        place = sheet.place(row, k)
        sheet.notes.append(f"{place} was read as a decimal; --decimal can change that.")
    return mark


def _values(sheet: Sheet, k: int, mark: str, advice: str) -> Array:
    text = sheet.packed[k]
    # Most columns are plain enough for NumPy, which is ten times as fast.
    if "_" not in text and (mark == "." or "." not in text):
        with suppress(ValueError):
            plain = np.array(text.replace(mark, ".").split("\0"), float)
            if (np.abs(plain) < LARGEST).all():
                return plain
    cells = sheet.cells(k)
    values = {cell: number(cell, mark) for cell in dict.fromkeys(cells)}
    for cell, value in values.items():
        if not (abs(value) < LARGEST or NO_NUMBER.fullmatch(cell.strip())):
            raise _Doubt(cells.index(cell), _complaint(cell, value, advice))
    return np.array([values[cell] for cell in cells])


def _complaint(cell: str, value: float, advice: str) -> str:
    if abs(value) >= LARGEST:
        return f"is too large; the limit is {LARGEST:g}"
    if marks(cell):
        return "has another decimal mark than the rest"
    if UNIT.fullmatch(cell.strip()):
        return f"is not a number; write the column with no units{advice}"
    return f"is not a number; correct it or empty the cell{advice}"
