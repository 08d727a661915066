"""Open a table's file, whether it is text, packed text or a workbook, as rows."""

import csv
import gzip
import io
import warnings
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from zipfile import ZipFile

from nntour.tables import heading
from nntour.tables.text import decoded_lines, quoted, tidy

MOST_BYTES = 250_000_000  # once unpacked
MOST_LINES = 2_000_000
MOST_COLUMNS = 5_000
MOST_CELLS = 50_000_000
OPENING = 200  # the lines that are searched for the separator and the header

Numbered = tuple[int, heading.Row]  # a row, after the line on which it starts


def check_limit(name: str, count: int, most: int, things: str) -> None:
    """Refuse a file that has too many of something."""
    if count > most:
        raise ValueError(f"{name} is too large: the limit is {most:,} {things}.")


def read_bytes(path: Path | str) -> bytes:
    """A file's contents, unless it is too large to be worth reading."""
    check_limit(str(path), Path(path).stat().st_size, MOST_BYTES, "bytes")
    with Path(path).open("rb") as file:  # a pipe does not know its size
        return file.read(MOST_BYTES + 1)


def open_rows(
    data: bytes, name: str, encoding: str | None, notes: list[str]
) -> tuple[Iterator[Numbered], int, str]:
    """The rows, about how many there are, and their separator (none in a workbook)."""
    if name.lower().endswith((".xls", ".ods", ".numbers")):
        raise ValueError(f'{name} must be saved as .xlsx or as "CSV UTF-8" first.')
    if name.lower().endswith((".xlsx", ".xlsm")):
        rows = _workbook_rows(data, name, notes)
        return enumerate(rows, 1), len(rows), ""
    if name.lower().endswith(".gz"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        except OSError, EOFError, zlib.error:
            raise ValueError(f"{name} is damaged, or is not a gzip file.") from None
    check_limit(name, len(data), MOST_BYTES, "bytes")
    length = max(data.count(b"\n"), data.count(b"\r"))
    check_limit(name, length, MOST_LINES, "lines")
    lines = decoded_lines(data, name, encoding)
    opening = list(islice(lines, OPENING))
    counts = (line.count(s) for line in opening for s in heading.SEPARATORS[:-1])
    check_limit(
        name, max(counts, default=0), 2 * MOST_COLUMNS, "separators in one line"
    )
    starts = [line[:1000] for line in opening]
    quote = heading.find_quote(starts)
    separator = heading.find_separator(starts, quote)
    return _csv_rows(chain(opening, lines), separator, quote, name), length, separator


def _csv_rows(
    lines: Iterable[str], separator: str, quote: str, name: str
) -> Iterator[Numbered]:
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f"{name}, line {line}: a quotation mark is out of place, or this is not a "
            f"CSV file ({tidy(str(error))})."
        ) from None


def _workbook_rows(data: bytes, name: str, notes: list[str]) -> list[heading.Row]:
    from openpyxl import load_workbook

    rows: list[heading.Row] = []
    try:
        size = sum(entry.file_size for entry in ZipFile(io.BytesIO(data)).infolist())
        # It warns of styles and charts that it drops, which are of no use here.
        with warnings.catch_warnings(action="ignore"):
            if size <= MOST_BYTES:
                book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
                sheet = book.active
                sheet.reset_dimensions()  # some programs write the wrong ones
                for values in islice(sheet.values, MOST_LINES):
                    row = ["" if v is None else str(v) for v in values]
                    rows.append(row[: heading.extent(row)])
    except Exception as error:  # damage surfaces as any of a dozen exceptions
        raise ValueError(f"{name} is damaged, or is not a workbook.") from error
    check_limit(name, size, MOST_BYTES, "bytes, unpacked")
    if len(book.sheetnames) > 1:
        notes.append(f"Read the sheet {quoted(sheet.title)}, which was open on saving.")
    width = max(map(len, rows), default=0)
    check_limit(name, width * len(rows), MOST_CELLS, "cells")
    return [row + [""] * (width - len(row)) for row in rows]
