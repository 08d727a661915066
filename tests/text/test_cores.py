"""Sharing a transformer's batches between cores changes only the time that it takes."""

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from nntour import transformer
from nntour.text.cores import WIDE, run_on_cores
from nntour.text.letters import emma
from nntour.text.recipes import Recipe, Run
from nntour.transformer import Size


@pytest.mark.parametrize(
    ("width", "batch", "pieces"),
    [(WIDE, 6, {3}), (WIDE, 5, {3, 2}), (WIDE, 1, {1}), (WIDE // 2, 6, {6})],
)
def test_it_takes_the_steps_that_one_core_takes(width, batch, pieces, monkeypatch):
    recipe = Recipe(Size(1, width, 2, 16, 8), 40, batch, 0.003, muon=False)
    text, before = emma()[:5000], threadpool_info()
    alone = list(Run(text, recipe, np.random.default_rng(batch)))
    seen, whole = set(), transformer.transformer
    monkeypatch.setattr(
        transformer, "transformer", lambda p, X: seen.add(len(X)) or whole(p, X)
    )
    with run_on_cores(text, recipe, np.random.default_rng(batch)) as run:
        steps = iter(run)
        shared = [next(steps)]
        assert seen == pieces
        shared += steps
    np.testing.assert_allclose(shared, alone, rtol=1e-3)
    assert threadpool_info() == before
