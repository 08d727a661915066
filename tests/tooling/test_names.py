"""Parts have names that last, and work that readers saved finds its way to them."""

import hashlib

import pytest
from bs4 import BeautifulSoup

from _tooling.names import former_keys
from _tooling.pages import markdown_files, parse
from _tooling.web import WebPage

EXAMPLE = '```python id="{}"\nprint(1)\n```\n'
EXERCISE = (
    '{{% call exercise("T", id="{}", hint="H") %}}\n'
    "```python\na = 1  # starter: a = {}\n```\n```check\nassert a\n```\n"
    "{{% endcall %}}\n"
)


def web(markdown):
    return WebPage(parse(markdown, None), "", None)


def example_in(markdown):
    return BeautifulSoup("".join(web(markdown).html), "html.parser").find(
        class_="example"
    )


@pytest.mark.parametrize(
    ("markdown", "complaint"),
    [
        ("```python\nprint(1)\n```\n", "Name this example"),
        (EXERCISE.format("", 0), "Name the exercise 'T'"),
        (EXAMPLE.format("Two Words"), "small letters and hyphens"),
        (EXAMPLE.format("twin") + EXERCISE.format("twin", 0), "used twice"),
    ],
)
def test_a_missing_or_poor_name_fails_the_build(markdown, complaint):
    with pytest.raises(ValueError, match=complaint):
        web(markdown)


def test_a_name_on_another_page_fails_a_build_of_one(tmp_path, monkeypatch):
    assemble = pytest.importorskip("_tooling.assembly").assemble
    files = [tmp_path / "one.md", tmp_path / "two.md"]
    files[0].write_text(EXAMPLE.format("twin"))
    files[1].write_text(EXERCISE.format("twin", 0))
    monkeypatch.setattr("_tooling.names.markdown_files", lambda: files)
    with pytest.raises(ValueError, match=r"twice, in one\.md and two\.md"):
        assemble([str(files[0])], [], "")


def test_a_name_cannot_take_the_anchor_of_a_heading():
    with pytest.raises(ValueError, match="anchor of a heading"):
        web(EXAMPLE.format("recap")).finish('<h2 id="recap">Recap</h2>')


def test_correcting_a_starter_keeps_its_name_and_its_former_key():
    for starter in 0, -1:
        example = example_in(EXERCISE.format("opposite-gate", starter))
        assert example["data-id"] == example.parent["id"] == "opposite-gate"
        assert example["data-was"] == "chapters/xor/:a8be2597c2"
    example = example_in(EXAMPLE.format("quite-new"))
    assert example["id"] == example["data-id"] == "quite-new"
    assert "data-was" not in example.attrs


def test_every_example_of_the_first_release_has_an_heir():
    keys = sorted({key for keys in former_keys().values() for key in keys})
    digest = hashlib.sha256(" ".join(keys).encode()).hexdigest()[:12]
    assert (len(keys), digest) == (97, "4d34f115133b"), "never drop or change a key"
    text = "".join(path.read_text(encoding="utf-8") for path in markdown_files())
    assert not [name for name in former_keys() if f'id="{name}"' not in text]
