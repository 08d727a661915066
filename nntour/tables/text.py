"""Turn a file's bytes into words that are safe to compare and to show."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator, Sequence

# Control characters, which could drive a terminal, and marks that only steer layout.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)


def decoded_lines(data: bytes, name: str, encoding: str | None = None) -> Iterator[str]:
    """A file's lines, with any line ending as "\\n". Messages call the file `name`."""
    try:
        codec = encoding or json.detect_encoding(data)  # only ever a form of Unicode
        for line in io.TextIOWrapper(io.BytesIO(data), codec):
            yield line.replace("\0", " ").removeprefix("\ufeff")
    except LookupError:
        raise ValueError(f"There is no text encoding called {encoding!r}.") from None
    except UnicodeError:
        raise ValueError(
            f"{name} is not {encoding or 'UTF-8'} text; save it as UTF-8, or name its "
            f"encoding with --encoding (such as cp1252 or shift_jis)."
        ) from None


def tidy(words: str) -> str:
    """One line, with single spaces and each accent stored in one way."""
    return " ".join(_UNSEEN.sub(" ", unicodedata.normalize("NFC", words)).split())


def folded(words: str) -> str:
    """What is left to compare once letter case and width are set aside."""
    return unicodedata.normalize("NFKC", tidy(words)).casefold()


def plain_word(word: str) -> str:
    """What two spellings of a category share: a full stop at the end is set aside."""
    return folded(word).rstrip(".") or folded(word)


def shortened(words: str, most: int) -> str:
    """At most `most` characters, keeping both ends."""
    if len(words) <= most:
        return words
    return f"{words[: most // 2]}…{words[-((most - 1) // 2) :]}"


def quoted(words: str) -> str:
    """A name or a value as a message shows it."""
    return f"'{shortened(tidy(words), 40)}'"


def listed(names: Sequence[str], most: int = 8) -> str:
    """The first few names, quoted."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(quoted, names[:most])) + rest


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Rows as lines, with each column set to the left ("<") or the right (">")."""
    widths = (max(map(len, column)) for column in zip(*rows))
    forms = [f"{side}{width}" for side, width in zip(sides, widths)]
    return ["  ".join(map(format, row, forms)).rstrip() for row in rows]


def as_cell(words: str) -> str:
    """Text for a CSV file, with an apostrophe if a spreadsheet would run it."""
    formula = re.match(r"[=+\-@].", folded(words))
    number = re.fullmatch(r"[-+][\d.,]+([eE][-+]?\d+)?%?", words)
    return f"'{words}" if formula and not number else words
