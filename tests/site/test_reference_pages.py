"""The search index, and the pages that are generated for looking things up."""

import json
import re

import pytest


def test_the_search_index_holds_no_controls_and_no_solutions(site):
    index = json.loads((site / "search/search_index.json").read_text("utf-8"))
    text = " ".join(e["text"] for e in index["docs"] if "chapters/" in e["location"])
    assert "hidden layer" in text
    controls = r"Reset <p>|> Hint <|> Solution <|<p>Output|as a GIF|needs more than the"
    assert not re.findall(controls, text)


def test_search_shows_no_formula_that_plain_text_would_garble():
    searchable = pytest.importorskip("_tooling.searchable").searchable
    half = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
    page = f'<p>{half} of <math><mi>x</mi></math></p><div class="equation">{half}</div>'
    assert re.sub("<.*?>", "", searchable(page)) == "… of x"


def test_the_commands_page_spells_options_as_they_are_typed(site):
    page = (site / "reference/commands/index.html").read_text("utf-8")
    assert ">--save" in page
    assert not re.findall(r"#45;|(?:–|&ndash;)[a-z]+", page)


def test_the_api_page_has_the_tables_that_chapters_look_things_up_in(site):
    page = (site / "reference/api/index.html").read_text("utf-8")
    for name in "digits.recipes.RECIPES", "updates.UPDATES", "activations.ACTIVATIONS":
        assert f'id="nntour.{name}"' in page


def test_the_api_page_shows_methods_and_properties_as_they_are_used(site):
    page = (site / "reference/api/index.html").read_text("utf-8")
    assert not re.findall(r"</b>\((?::|self|cls)", page)
    assert "<b>Encoder.columns</b>: list[str]" in page


def test_the_install_page_says_how_to_get_jupyter(site):
    assert "pip install jupyterlab" in (site / "install/index.html").read_text("utf-8")
