"""A rebuild that reuses pages gives the site and the warnings of a fresh build."""

import pytest

pytest.importorskip("mkdocs", reason="the docs extra is not installed")

from markdown import Markdown
from mkdocs.commands.build import build
from mkdocs.config import load_config

from _tooling.conversions import Conversions

SETTINGS = (
    "site_name: x\nplugins: []\nvalidation: {anchors: warn}\ntheme: readthedocs\n"
)
START = {
    "mkdocs.yml": SETTINGS,
    "docs/a.md": "# First\n\n## Here\n\nIt's [there](b.md#there).",
    "docs/b.md": "# Second\n\n## There\n\n[Back](a.md#here)",
}


@pytest.fixture
def built(tmp_path, caplog):
    """Write some files, or remove them, and give the pages and the warnings."""
    (tmp_path / "docs").mkdir()

    def run(changes, conversions=None):
        for name, text in changes.items():
            (tmp_path / name).write_text(text) if text else (tmp_path / name).unlink()
        config = load_config(str(tmp_path / "mkdocs.yml"))
        config.theme.static_templates.clear()
        if conversions:
            events = config.plugins.events
            events["nav"].append(lambda _, **given: conversions.begin(**given))
            events["pre_page"].append(lambda page, **_: conversions.take_over(page))
        caplog.clear()
        build(config)
        pages = sorted(tmp_path.glob("site/*/index.html"))
        return [page.read_text("utf-8") for page in pages], caplog.messages

    return run


@pytest.mark.parametrize(
    "edit",
    [
        {"docs/b.md": "# Renamed\n\n## Elsewhere"},
        {"docs/b.md": "# Second\n\n## There\n\n[Broken](c.md)"},
        {"docs/b.md": None},
        {"mkdocs.yml": SETTINGS + "markdown_extensions: [smarty]"},
    ],
)
def test_an_edit_shows_and_a_fault_is_reported_every_time(built, edit):
    conversions = Conversions()
    before = built(START, conversions)
    assert before != built(edit, conversions) == built({}, conversions) == built({})


def test_only_the_edited_page_is_converted(built, monkeypatch):
    conversions, converted = Conversions(), []
    built(START, conversions)
    monkeypatch.setattr(Markdown, "convert", lambda _, md: converted.append(md) or md)
    built({"docs/b.md": "# Edited"}, conversions)
    assert converted == ["# Edited"]
