"""The names of a page's parts. Links use them, and so does readers' saved work."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from _tooling.browser_code import runs_in_browser
from _tooling.pages import markdown_files
from _tooling.parts import Exercise, Page, Snippet

NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
GIVEN = re.compile(r'(?:^```python |[(,]\s*)id="([^"]*)"', re.MULTILINE)
QUOTED = re.compile(r"{% raw %}.*?{% endraw %}", re.DOTALL)  # a sample, not a part


def check_names(page: Page) -> None:
    """Refuse a part that can be edited but has no name, and a name that it repeats."""
    for part in page.parts:
        if isinstance(part, Exercise) and not part.id:
            raise ValueError(f'Name the exercise {part.title!r}, with id="...".')
        if not isinstance(part, Snippet) or part.id or part.listing:
            continue
        if runs_in_browser(part.code):
            raise ValueError(
                f'Name this example, with ```python id="...":\n{part.code}'
            )
    for name in page.names:
        if not NAME.fullmatch(name):
            raise ValueError(f"Write the name {name!r} in small letters and hyphens.")
        if page.names.count(name) > 1:
            raise ValueError(f"The name {name!r} is used twice on one page.")


def refuse_clashes(names: Iterable[str]) -> None:
    """Look in every source, so that a build of one page finds any clash."""
    homes: defaultdict[str, list[str]] = defaultdict(list)
    for path in markdown_files():
        for name in names_given(QUOTED.sub("", path.read_text(encoding="utf-8"))):
            homes[name].append(path.name)
    for name in names:
        if len(homes[name]) > 1:
            raise ValueError(
                f"The name {name!r} is used twice, in {' and '.join(homes[name])}."
            )


@lru_cache(maxsize=512)
def names_given(markdown: str) -> list[str]:
    """The names of the parts in a page's source."""
    return GIVEN.findall(markdown)


@cache
def former_keys() -> dict[str, list[str]]:
    """By name, the keys under which version 0.1 saved a reader's work."""
    table = Path(__file__).with_name("former_keys.toml")
    return tomllib.loads(table.read_text(encoding="utf-8"))
