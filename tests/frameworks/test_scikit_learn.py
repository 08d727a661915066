"""What the chapters say about scikit-learn, checked against the library itself."""

import numpy as np
import pytest

from _scenes.stopping import stalls
from nntour.digits.mnist import load

pytestmark = [
    pytest.mark.extra,
    pytest.mark.filterwarnings("ignore:Stochastic Optimizer"),
]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("patience", [2, 10])
def test_our_count_of_stalls_predicts_where_fit_stops(seed, patience):
    from nntour.frameworks.mlp import talk_model

    X = np.random.default_rng(seed).normal(size=(60, 2))
    model = talk_model(seed).set_params(
        hidden_layer_sizes=(4,), batch_size=20, tol=1e-3, n_iter_no_change=patience
    )
    counts = stalls(model.fit(X, X[:, 0] * X[:, 1] > 0).loss_curve_, model.tol)
    assert counts.index(patience + 1) == model.n_iter_ - 1


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("seed", range(3))
def test_the_recipe_needs_scaled_pixels_but_not_their_order(seed):
    from nntour.frameworks.mlp import talk_model

    X, y, X_test, y_test = load()
    order = np.random.default_rng(seed).permutation(784)

    def score(change):
        model = talk_model(seed).set_params(max_iter=4)
        return model.fit(change(X), y).score(change(X_test), y_test)

    plain = score(lambda X: X)
    assert plain > 0.9
    assert score(lambda X: X[:, order]) == pytest.approx(plain, abs=0.025)
    assert score(lambda X: 255.0 * X.astype(float)) < 0.2


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("method", ["grid_search", "halving_search"])
def test_progress_counts_every_fit_once(method, jobs):
    import joblib

    from nntour.frameworks import search
    from nntour.frameworks.progress import after_fits, count_fits

    searcher, told = getattr(search, method)(jobs=jobs), []
    searcher.set_params(estimator__max_iter=1, estimator__tol=9)
    with joblib.parallel_config(backend="threading"), after_fits(told.append):
        searcher.fit(np.eye(12), np.arange(12) % 2)
    assert sum(told) == count_fits(searcher) == 3 * len(search.candidate_rows(searcher))
    assert max(told) == 1
