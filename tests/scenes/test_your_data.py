"""The page about the reader's own table agrees with the files that it offers."""

import re

import numpy as np
import pytest

from _scenes.your_data import fruit
from _tooling.paths import DOCS
from nntour.classifier import fit, split
from nntour.tables import read_table
from nntour.tables.new_rows import read_new_rows

DATA = DOCS / "assets/data"


def test_the_download_is_the_table_in_the_figure():
    offered, drawn = read_table(DATA / "fruit.csv"), fruit()
    assert np.array_equal(offered.X, drawn.X) and np.array_equal(offered.y, drawn.y)
    assert (offered.columns, offered.classes) == (drawn.columns, drawn.classes)


def test_the_page_quotes_the_files_as_they_are():
    page = (DOCS / "appendix/your-data.md").read_text("utf-8")
    start, basket = re.findall(r"```csv\n(.*?)```", page, re.DOTALL)
    assert (DATA / "fruit.csv").read_text().startswith(start)
    assert (DATA / "basket.csv").read_text() == basket


@pytest.mark.parametrize("seed", range(3))
def test_lemons_and_pears_get_mixed_up_and_a_melon_gets_a_sure_answer(seed):
    rng, table = np.random.default_rng(seed), fruit()
    model = fit(split(table, rng)[0], rng).model
    wrong = model.probabilities(table.X).argmax(axis=1) != table.y
    assert np.mean(table.y[wrong] != table.classes.index("apple")) > 0.7
    melon = read_new_rows(DATA / "basket.csv", model)[0].X[-1:]
    assert model.probabilities(melon).max() > 0.95
    assert "far outside" in model.encoder.doubts(melon)[0]
