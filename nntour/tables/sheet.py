"""Cut a file into named columns of text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, compress, islice

from nntour.tables import files, heading
from nntour.tables.files import OPENING, Numbered, check_limit
from nntour.tables.heading import Row, extent
from nntour.tables.notation import marks
from nntour.tables.text import folded, listed, quoted, tidy

COMMA_CURE = "a decimal comma needs quotes, or semicolons between the cells"


@dataclass
class Sheet:
    """A file's table, still as text."""

    name: str
    separator: str  # none for a workbook
    has_header: bool
    notes: list[str]
    decimal: str | None = None  # the decimal mark, if thousands were marked too
    names: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # where each row is in the file
    # One string for each column, with a NUL between cells: far smaller than lists.
    packed: list[str] = field(default_factory=list, repr=False)

    def cells(self, column: int) -> list[str]:
        """A column's cells, from the top."""
        return self.packed[column].split("\0")

    def keep(self, rows: Sequence[bool]) -> None:
        """Drop the other rows."""
        self.lines = list(compress(self.lines, rows))
        self.packed = ["\0".join(compress(c.split("\0"), rows)) for c in self.packed]

    def place(self, row: int, column: int) -> str:
        """Where a cell is and what it holds, for a message."""
        name, cell = quoted(self.names[column]), quoted(self.cells(column)[row])
        return f"{self.name}, line {self.lines[row]}, column {name}: {cell}"

    @property
    def hint(self) -> str:
        """The end of a message about too many or too few cells."""
        return f"; {COMMA_CURE}" if self.separator == "," else ""

    def matches(self, name: str) -> list[int]:
        """The columns of exactly this name, or else of this name in any letter case."""
        found = self._places.get(folded(name), [])
        return [k for k in found if self.names[k] == tidy(name)] or found

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for k, name in enumerate(self.names):
            places.setdefault(folded(name), []).append(k)
        return places

    def find(self, name: str) -> int:
        """The one column with this name or, counting from 1, this number."""
        found = self.matches(name) or self.matches(f"column {name}")
        if not found and name.isdecimal() and 0 < int(name) <= len(self.names):
            return int(name) - 1
        if len(found) != 1:
            raise ValueError(
                f"{self.name} has {'more than one' if found else 'no'} column "
                f"{quoted(name)}; its columns are {listed(self.names)}."
            )
        return found[0]


def parse_sheet(
    data: bytes, name: str, encoding: str | None = None, known: Sequence[str] = ()
) -> Sheet:
    """Find the table in a file's contents. `known` are names that it should have."""
    notes: list[str] = []
    every, length, separator = files.open_rows(data, name, encoding, notes)
    rows = ((line, row) for line, row in every if any(map(str.strip, row)))
    first = list(islice(rows, OPENING))
    if not first:
        raise ValueError(f"{name} is empty.")
    width = heading.usual([extent(row) for _, row in first])
    check_limit(name, width, files.MOST_COLUMNS, "columns")
    check_limit(name, width * length, files.MOST_CELLS, "cells")

    start, has_header = heading.find_header([row for _, row in first], known)
    sheet = Sheet(name, separator, has_header, notes)
    line, top = first[start]
    if start:
        sheet.notes.append(f"Skipped the text above line {line}.")
    all_words = not any(marks(cell) for _, row in first[start:] for cell in row[:20])
    if has_header and (all_words or any(map(marks, top))):
        sheet.notes.append(f"Took line {line} for the names of the columns.")
    header = top if has_header else []
    if separator == " " and header[:1] == ["#"] and extent(header) > width:
        header = header[1:]  # np.savetxt writes the names as a comment
    width = max(width, extent(header))
    if has_header and len(header) < width:
        raise ValueError(
            f"{name}, line {line}: there are {len(header)} names for {width} columns"
            f"{sheet.hint}."
        )
    _fill(sheet, chain(first[start + has_header :], rows), width)
    _name_columns(sheet, header)
    if not has_header:
        _doubt_first_row(sheet)
    return sheet


def _fill(sheet: Sheet, rows: Iterator[Numbered], width: int) -> None:
    blocks: list[list[str]] = []
    while block := list(islice(rows, 1 + 50_000 // width)):
        for line, row in block:
            if len(row) != width and not extent(row) <= width < len(row):
                cut_up = len(row) > width or not sheet.has_header
                raise ValueError(
                    f"{sheet.name}, line {line}: the table has {width} columns, but "
                    f"this row has {extent(row)}{sheet.hint if cut_up else ''}."
                )
            sheet.lines.append(line)
        columns = islice(zip(*(row for _, row in block)), width)
        blocks.append(["\0".join(column) for column in columns])
    if not blocks:
        raise ValueError(f"{sheet.name} has a row of names, but no rows below it.")
    sheet.packed = ["\0".join(parts) for parts in zip(*blocks)]


def _name_columns(sheet: Sheet, header: Row) -> None:
    """Drop the empty margins, and name the other columns that have no name."""
    packed, sheet.packed = sheet.packed, []
    for k, cells in enumerate(packed):
        name = tidy(header[k]).removeprefix("# ") if header else ""
        if name or cells.strip("\0 \t"):
            # A first column with no name is an index, and this is pandas' word for it.
            index = header and not sheet.names
            sheet.names.append(name or ("Unnamed: 0" if index else f"column {k + 1}"))
            sheet.packed.append(cells)


def _doubt_first_row(sheet: Sheet) -> None:
    """A row such as 2019,2020,group may be names, or a class with one example."""
    first, *rest = map(tidy, sheet.cells(-1))
    repeats = len(rest) > max(heading.FEW_ROWS, 2 * len(set(rest)))
    if repeats and first and first not in rest and not marks(first):
        raise ValueError(
            f"{sheet.name}, line {sheet.lines[0]} could be names or an example, as "
            f"{quoted(first)} is in no other row: give that word to --label, or add a "
            f"row of names above it."
        )
