"""Read a Markdown file into its parts, filling in all that it embeds."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

import jinja2
import yaml

from _tooling import glossary, reference
from _tooling.fences import split_fences
from _tooling.macros import FILTERS, Macros
from _tooling.parts import Page, Part
from _tooling.paths import DOCS
from _tooling.workshop import Workshop

FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.DOTALL)
TEMPLATES = jinja2.Environment(
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
    comment_start_string="{##",  # "{#" opens a heading's anchor in Markdown
    comment_end_string="##}",
)
TEMPLATES.filters |= FILTERS
TEMPLATES.filters["options_as_code"] = reference.options_as_code
TEMPLATES.globals["glossary"] = glossary.entries
_compile = lru_cache(maxsize=256)(TEMPLATES.from_string)


def markdown_files() -> list[Path]:
    """Every page's source. A deck of slides is not a page."""
    paths = (path for path in DOCS.rglob("*.md") if "_tooling" not in path.parts)
    return sorted(p for p in paths if p.parent.name != "slides" or p.stem == "index")


def parse(markdown: str, workshop: Workshop) -> Page:
    """Expand a page's macros and cut it into prose, snippets, exercises and figures."""
    front = FRONT_MATTER.match(markdown)
    macros = Macros(workshop)
    names = {name: getattr(macros, name) for name in dir(Macros) if name[0] != "_"}
    expanded = _compile(markdown[front.end() if front else 0 :]).render(names)
    parts: list[Part] = []
    for i, piece in enumerate(expanded.split("\0")):
        parts += [macros.parts[int(piece)]] if i % 2 else split_fences(piece)
    return Page(parts, yaml.safe_load(front[1]) if front else {})


def read_pages(paths: Iterable[Path]) -> dict[Path, Page]:
    """Parse many files at once, so that their figures are drawn on every core."""
    places = glossary.lessons().values()

    def read(path: Path) -> tuple[Path, Page]:
        try:
            text, source = path.read_text(encoding="utf-8"), "/".join(path.parts[-2:])
            return path, parse(glossary.with_anchors(text, source, places), workshop)
        except Exception as error:
            raise ValueError(f"{path.name}: {type(error).__name__}: {error}") from error

    with Workshop() as workshop, ThreadPoolExecutor(8) as threads:
        return dict(threads.map(read, paths))
