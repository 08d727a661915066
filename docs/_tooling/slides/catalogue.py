"""Find the parts that decks ask for, on whichever page they are."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from _tooling.names import NAME, names_given
from _tooling.pages import markdown_files, read_pages
from _tooling.parts import Exercise, Page, Part
from _tooling.passages import MARK, take_passages
from _tooling.slides.decks import Deck


@dataclass
class Exhibit:
    """A named part or passage, and the page that it is from."""

    parts: list[Part]
    source: Path
    page: Page


def exhibits_of(pages: Mapping[Path, Page]) -> dict[str, Exhibit]:
    """All that has a name in these pages, which lose the marks on their passages."""
    found: dict[str, Exhibit] = {}
    for path, page in pages.items():
        named = take_passages(page)
        for part in page.parts:
            if not isinstance(part, str | Exercise) and part.id:
                named[part.id] = [part]
        found |= {name: Exhibit(parts, path, page) for name, parts in named.items()}
    return found


def complete(known: dict[str, Exhibit], decks: Iterable[Deck]) -> dict[str, Exhibit]:
    """Add what the decks need from pages that this build leaves out."""
    homes = _homes()
    wanted = {name: deck for deck in decks for s in deck.slides for name in s.show}
    more = {homes[name] for name in wanted if name in homes and name not in known}
    exhibits = exhibits_of(read_pages(more)) | known if more else known
    for name, deck in wanted.items():
        if name not in exhibits:
            near = difflib.get_close_matches(name, set(homes) - {name}, 1)
            raise ValueError(
                f"slides/{deck.slug}.md: no figure, code or passage is named {name!r}."
                + "".join(f" Did you mean {other!r}?" for other in near)
            )
    return exhibits


def _homes() -> dict[str, Path]:
    texts = {path: path.read_text(encoding="utf-8") for path in markdown_files()}
    texts = {path: text for path, text in texts.items() if path.stem != "contributing"}
    homes = {name: path for path in texts for name in names_given(texts[path])}
    for path, text in texts.items():
        for name in MARK.findall(text):
            if not NAME.fullmatch(name):
                raise ValueError(f"Write {name!r} in small letters and hyphens.")
            if name in homes:
                places = f"{homes[name].name} and {path.name}"
                raise ValueError(f"The name {name!r} is used twice, in {places}.")
            homes[name] = path
    return homes
