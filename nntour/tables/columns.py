"""Say what each column holds: numbers, words, or nothing that a model should see."""

import re
from collections import Counter

import numpy as np

from nntour.arrays import Array
from nntour.tables.heading import FEW_ROWS
from nntour.tables.notation import DATE, MISSING, NO_NUMBER, UNIT, marks
from nntour.tables.sheet import Sheet
from nntour.tables.text import plain_word, tidy

NUMBERS, WORDS = "numbers", "words"
SERIAL, DATES, EMPTY = "a serial number", "dates", "empty"
TEXT = "different in most rows"
NEARLY_ALL = 0.9
ENOUGH_ROWS = 20  # in fewer, a measurement may well rise or never repeat
FEW_VALUES = 10

_NOT_PLAIN = re.compile(r"[^\d.\0-]|[\d.]-|\.\d*\.")
_ROW_NAMES = re.compile(r"(?i:index|#|unnamed: [\d.]+|(.*[ _.])?id)|.*[a-z]I[dD]")


def kind_of(sheet: Sheet, k: int, used: bool) -> str:
    """`NUMBERS`, `WORDS`, or why the column is left out, unless it must be `used`.

    A column of numbers with a few slips in it counts as numbers, so that the slips are
    named and not learned as words.
    """
    if used:
        return WORDS if has_words(sheet, k) else NUMBERS
    if _names_rows(sheet, k):
        return SERIAL
    text = sheet.packed[k]
    if not _NOT_PLAIN.search(text) and re.search(r"\d", text):
        return NUMBERS
    counts = Counter(map(str.strip, sheet.cells(k)))
    filled = {cell: n for cell, n in counts.items() if not NO_NUMBER.fullmatch(cell)}
    words = {cell: n for cell, n in filled.items() if not marks(cell)}
    rows, wordy = sum(filled.values()), sum(words.values())
    if not rows:  # "none" and "-" could still be two categories
        return WORDS if sum(not MISSING.fullmatch(c) for c in counts) > 1 else EMPTY
    if 2 * sum(n for cell, n in words.items() if DATE.fullmatch(cell)) > rows:
        return DATES
    many = len(filled) > FEW_VALUES
    slips = wordy <= max(1, (1 - NEARLY_ALL) * rows) and wordy < rows
    if slips and (many or wordy < 3):  # but "3+" belongs beside 0, 1 and 2
        return NUMBERS
    if many and all(map(UNIT.fullmatch, words)):
        return NUMBERS
    return TEXT if many and len(filled) > NEARLY_ALL * rows else WORDS


def _names_rows(sheet: Sheet, k: int) -> bool:
    """Whether a column's name, or its place, shows that it only names the rows."""
    if _ROW_NAMES.fullmatch(sheet.names[k]):
        whole = not re.search("[.,]", sheet.packed[k])
        distinct = whole and len(set(sheet.cells(k))) == len(sheet.lines)
        return distinct or sheet.names[k].lower().startswith("unnamed")
    if sheet.has_header or k > 0 or len(sheet.names) < 3:
        return False
    counted = all(cell == str(row) for row, cell in enumerate(sheet.cells(k)))
    return counted and len(sheet.lines) > FEW_ROWS  # as pandas does with header=False


def is_serial(values: Array) -> bool:
    """Whole numbers that keep rising or falling, or lie close and yet never repeat.

    They give the answer away whenever the rows were numbered class by class.
    """
    values = values[~np.isnan(values)]
    if len(values) < ENOUGH_ROWS or (values != values.round()).any():
        return False
    if len(np.unique(values)) < NEARLY_ALL * len(values):  # months rise, but recur
        return False
    steps = np.diff(values)
    if max(np.mean(steps > 0), np.mean(steps < 0)) >= NEARLY_ALL:
        return True
    # Of measurements that lie 10 apart, about one in ten would have fallen on another.
    apart = np.diff(np.sort(values))
    return bool(apart.min() > 0 and len(values) / np.median(apart) > 15)


def read_words(sheet: Sheet, k: int) -> tuple[Array, list[str]]:
    """Each row's word as an index, or NaN for a gap; and the words, in any case."""
    cells = sheet.cells(k)
    words: list[str] = []
    places: dict[str, int] = {}
    codes: dict[str, int] = {}
    for cell, _ in Counter(cells).most_common():
        if not MISSING.fullmatch(word := tidy(cell)):
            codes[cell] = places.setdefault(plain_word(word), len(words))
            if codes[cell] == len(words):
                words.append(word)
    return np.array([codes.get(cell, np.nan) for cell in cells], float), words


def has_words(sheet: Sheet, k: int) -> bool:
    """Whether any cell is neither a number nor a gap."""
    cells = {cell.strip() for cell in sheet.cells(k)}
    return not all(marks(cell) or NO_NUMBER.fullmatch(cell) for cell in cells)
