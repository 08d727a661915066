"""Let `mkdocs serve` convert only the Markdown that has changed.

The HTML follows from the expanded Markdown, the settings, and the files that links may
lead to. Everything after that is done afresh, the check of anchors included.
"""

import logging
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

MADE = "content", "toc", "present_anchor_ids", "_title_from_render"  # by `Page.render`


@dataclass
class Conversion:
    """What MkDocs made of one page."""

    markdown: str | None
    made: dict[str, Any]
    links: dict[str, dict[str, str]]  # to anchors, by the source that should have them


class Conversions:
    """Each page's latest conversion, unless MkDocs complained: it must do so again."""

    def __init__(self) -> None:
        self.kept: dict[str, Conversion] = {}
        self.setting: object = None

    def begin(self, config: MkDocsConfig, files: Files) -> None:
        """Forget them all if the settings or the list of files have changed."""
        places = {(file.src_uri, file.url, file.inclusion) for file in files}
        setting = Path(config.config_file_path).read_bytes(), places
        if setting != self.setting:
            self.setting, self.kept = setting, {}

    def take_over(self, page: Page) -> None:
        """Stand in for this page's `render`, as mkdocs-jupyter does for a lab's."""
        vars(page)["render"] = partial(self._render, page)

    def _render(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        kept = self.kept.get(page.file.src_uri)
        if kept and kept.markdown == page.markdown:
            vars(page).update(deepcopy(kept.made))
            page.links_to_anchors = {
                files.src_uris[source]: links for source, links in kept.links.items()
            }
        elif _renders_quietly(page, config, files):
            self.kept[page.file.src_uri] = Conversion(
                page.markdown,
                deepcopy({name: getattr(page, name) for name in MADE}),
                {f.src_uri: to for f, to in (page.links_to_anchors or {}).items()},
            )


def _renders_quietly(page: Page, config: MkDocsConfig, files: Files) -> bool:
    said: list[logging.LogRecord] = []

    def note(record: logging.LogRecord) -> bool:
        said.append(record)
        return True

    log = logging.getLogger(Page.__module__)
    log.addFilter(note)
    try:
        Page.render(page, config, files)
    finally:
        log.removeFilter(note)
    return not said
