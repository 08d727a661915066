"""Tell classes from measurements, and turn a column of classes into numbers."""

import re
from collections import Counter
from decimal import Decimal

import numpy as np

from nntour.arrays import Array
from nntour.tables.notation import MISSING, NO_NUMBER, marks, number
from nntour.tables.sheet import Sheet
from nntour.tables.text import plain_word, quoted, tidy

MOST_CLASSES = 200
_NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?")


def label_value(name: str) -> Decimal | None:
    """The number that a label spells, if it does. It is exact, however long."""
    plain = name.replace("−", "-")
    return Decimal(plain.replace(",", ".")) if _NUMBER.fullmatch(plain) else None


def read_labels(sheet: Sheet, k: int) -> list[str]:
    """Each row's label, or "" for a gap. 1, 1.0 and 1,0 are all spelled in one way."""
    cells = sheet.cells(k)
    names = {cell: tidy(cell) for cell in dict.fromkeys(cells)}
    others = [name for name in names.values() if not NO_NUMBER.fullmatch(name)]
    gap = NO_NUMBER if len(others) > 1 and all(map(marks, others)) else MISSING
    spellings: dict[Decimal, str] = {}
    for cell, name in names.items():
        if gap.fullmatch(name):
            names[cell] = ""
        elif (value := label_value(name)) is not None and value != int(value):
            names[cell] = f"{value:f}"  # 3.1 and 3.10 may be two versions
        elif value is not None:
            plain = str(int(value)) if re.search("[.,eE−]", name) else name
            names[cell] = spellings.setdefault(value, plain)
    return [names[cell] for cell in cells]


def keep_labelled(sheet: Sheet, k: int) -> list[str]:
    """Drop the rows that have no label, and return the labels of the others."""
    labels = read_labels(sheet, k)
    if not any(labels):
        raise ValueError(
            f"{sheet.name}: the label column, {quoted(sheet.names[k])}, is empty; name "
            f"another with --label."
        )
    if not all(labels):
        sheet.notes.append(
            f"Left out {labels.count(''):,} row(s) with no label, from line "
            f"{sheet.lines[labels.index('')]} on."
        )
        sheet.keep([*map(bool, labels)])
    return [label for label in labels if label]


def likeness(label: str) -> Decimal | str:
    """What two labels share if one may be another spelling of the other."""
    value = label_value(label)
    return plain_word(label) if value is None else value


def measures(labels: list[str]) -> bool:
    """Whether labels are amounts. Classes repeat, and are few or numbered in order."""
    counts = Counter(labels)
    values = [number(name, found[0]) for name in counts if (found := marks(name))]
    count, rows = len(values), len(labels)
    if 2 * count <= len(counts):
        return False
    if any(value % 1 for value in values):
        return count > 10 or count > max(2, rows / 2)
    in_order = min(values) in (0, 1) and max(values) < 1.1 * count
    many = count > 10 and (min(counts.values()) < 3 or (count > 20 and not in_order))
    return many or count > max(4, rows / 2)


def read_classes(sheet: Sheet, k: int, labels: list[str]) -> tuple[Array, list[str]]:
    """Each row's class as an index, and the names that those indices stand for."""
    counts = Counter(labels)
    values = {name: v for name in counts if (v := label_value(name)) is not None}
    numeric = len(values) == len(counts)
    classes = sorted(counts, key=values.__getitem__ if numeric else str)
    column = f"{sheet.name}: the label column, {quoted(sheet.names[k])},"
    if len(classes) == 1:
        raise ValueError(
            f"{column} holds only {quoted(classes[0])}; two classes are needed."
        )
    if len(classes) > min(MOST_CLASSES, max(10, len(labels) / 2)):
        raise ValueError(
            f"{column} has {len(classes):,} different values in {len(labels):,} rows, "
            f"too many to be classes (the limit is {MOST_CLASSES}, and half of the "
            f"rows); name another column with --label."
        )
    if len(values) > 10:
        sheet.notes.append(
            f"The {len(classes)} numbers in {quoted(sheet.names[k])} are taken for "
            f"classes with no order, not for amounts; --task number changes that."
        )
    _check_spelling(sheet, k, labels, counts)
    index = {name: i for i, name in enumerate(classes)}
    return np.array([index[name] for name in labels]), classes


def _check_spelling(
    sheet: Sheet, k: int, labels: list[str], counts: Counter[str]
) -> None:
    """A rare "Yes." beside many of "yes" is a slip; "a" and "A" may both be real."""
    commonest: dict[Decimal | str, str] = {}
    for name, count in counts.most_common():
        twin = commonest.setdefault(likeness(name), name)
        if twin != name and (count == 1 < counts[twin] or 10 * count <= counts[twin]):
            raise ValueError(
                f"{sheet.place(labels.index(name), k)} looks like another spelling of "
                f"{quoted(twin)}; make them the same, or clearly different."
            )
        if twin != name:
            sheet.notes.append(f"{quoted(twin)} and {quoted(name)} are two classes.")
