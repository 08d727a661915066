"""With no names to count the columns by, 5,1 may be one number or two."""

import re
from itertools import pairwise

import numpy as np

from nntour.tables.notation import DATE
from nntour.tables.sheet import COMMA_CURE, Sheet
from nntour.tables.text import quoted

SAMPLE = 200  # the rows that are looked at
DIGITS = set("0123456789")


def check_commas(sheet: Sheet, decimal: str | None) -> None:
    """Refuse what looks like decimals cut in two, and note what only might be."""
    if sheet.has_header or sheet.separator != "," or decimal == ".":
        return
    if any(re.search(r"\d[.,]\d", c) and not DATE.match(c) for c in sheet.packed):
        return  # the file has shown how it writes a decimal
    columns = [column.split("\0", SAMPLE)[:SAMPLE] for column in sheet.packed]
    first, halves = None, 0
    for left, right in pairwise(columns):
        joined = zip(sheet.lines, map(",".join, zip(left, right)))
        found = [(line, n) for line, n in joined if re.fullmatch(r"-?\d+,\d+", n)]
        for line, number in found:
            if decimal or re.match(r"-0,|-?\d+,0\d", number):
                raise _refusal(sheet, line, number)
        if found:
            first = first or found[0]
            halves += _are_tenths(right) and not _are_digits(left)
    if first and halves >= max(2, len(columns) / 4):
        raise _refusal(sheet, *first)
    if first:
        sheet.notes.append(
            f"With no row of names, {quoted(first[1])} on line {first[0]} was taken "
            f"for two numbers. If it is one, {COMMA_CURE}."
        )


def _are_digits(cells: list[str]) -> bool:
    """Whether a column holds single digits, and nearly all ten of them."""
    return len(set(cells)) >= 8 and set(cells) <= DIGITS


def _are_tenths(cells: list[str]) -> bool:
    """Last digits are spread evenly, with a deviation of 2.9. Counts huddle."""
    return len(cells) >= 30 and _are_digits(cells) and np.array(cells, int).std() > 2.5


def _refusal(sheet: Sheet, line: int, number: str) -> ValueError:
    return ValueError(
        f"{sheet.name}, line {line}: {quoted(number)} looks like one number, but "
        f"{COMMA_CURE}. If it is two, add a row of names, or --decimal point."
    )
