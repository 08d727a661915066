"""The glossary's terms, each tied to the place where the tour first has it in bold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import yaml

from _tooling.paths import DOCS, ROOT

TERMS = DOCS / "appendix/terms.yml"
CODE = r"```.*?```|`[^`\n]*`|{%.*?%}|{{.*?}}"  # where ** is not bold
BOLD = re.compile(rf"{CODE}|\*\*(\w[^*]*)\*\*", re.DOTALL)
IN_NAV = re.compile(r"(?m)- (.+): ((?:chapters|appendix)/\S+\.md)$")


@dataclass(frozen=True)
class Term:
    """An entry. Search finds it under any of its names, of which it shows the first."""

    names: tuple[str, ...]
    meaning: str


@dataclass(frozen=True)
class Lesson:
    """Where a term is taught."""

    source: str
    title: str
    anchor: str
    end: int  # of the bold words, in the page's Markdown


def lessons() -> dict[Term, Lesson | None]:
    """Every term, with the first page in the navigation that has it in bold."""
    pages = IN_NAV.findall((ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    bold: dict[str, Lesson] = {}
    for title, source in reversed(pages):
        bold |= _in_bold(source, title, (DOCS / source).read_text(encoding="utf-8"))
    return {
        term: next((bold[name] for name in names if name in bold), None)
        for term, names in _terms(TERMS.read_text(encoding="utf-8")).items()
    }


@lru_cache(maxsize=512)
def _in_bold(source: str, title: str, text: str) -> dict[str, Lesson]:
    bold: dict[str, Lesson] = {}
    for found in (found for found in BOLD.finditer(text) if found[1]):
        lesson = Lesson(source, title, f"term-{_slug(found[1])}", found.end())
        bold.setdefault(_folded(found[1]), lesson)
    return bold


@lru_cache(maxsize=1)
def _terms(text: str) -> dict[Term, list[str]]:
    """In alphabetical order, each with its names as `_in_bold` has them."""
    entries = sorted(yaml.safe_load(text).items(), key=lambda entry: entry[0].lower())
    terms = [Term(tuple(names.split(", ")), meaning) for names, meaning in entries]
    return {term: [_folded(name) for name in term.names] for term in terms}


def _folded(name: str) -> str:
    return re.sub(r"e?s?$", "", " ".join(name.lower().split()).removesuffix("es"))


def with_anchors(markdown: str, source: str, places: Iterable[Lesson | None]) -> str:
    """A page's Markdown, with an anchor on each term that it teaches."""
    taught = {at for at in places if at and at.source == source}
    for at in sorted(taught, key=lambda at: -at.end):
        markdown = f"{markdown[: at.end]}{{ #{at.anchor} }}{markdown[at.end :]}"
    return markdown


def entries() -> str:
    """The glossary, as a Markdown definition list."""
    rows = []
    for term, at in lessons().items():
        name, names = term.names[0], ", ".join(term.names)
        if at is None:
            raise ValueError(f"No page has {name!r}, or its other names, in bold.")
        rows.append(
            f'{name} {{ #{_slug(name)} data-names="{names}" }}\n:   {term.meaning} '
            f"[{at.title}](../{at.source}#{at.anchor}){{ .taught }}"
        )
    return "\n\n".join(rows)


def _slug(words: str) -> str:
    return re.sub(r"\W+", "-", words.lower())
