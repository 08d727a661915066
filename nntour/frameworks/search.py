"""Search for good settings of scikit-learn's network."""

from typing import Any

from sklearn.experimental import enable_halving_search_cv  # noqa: F401
from sklearn.model_selection import GridSearchCV, HalvingGridSearchCV
from sklearn.neural_network import MLPClassifier

CANDIDATES = {
    "hidden_layer_sizes": [(1,), (2,), (5,), (2, 2), (10,), (50,), (50, 50), (100,)],
    "activation": ["relu", "tanh"],
}


def grid_search(seed: int = 1, jobs: int = -1) -> GridSearchCV:
    """Give every candidate a full training run on each of three folds."""
    model = MLPClassifier(random_state=seed)
    return GridSearchCV(model, CANDIDATES, cv=3, n_jobs=jobs)


def halving_search(seed: int = 1, jobs: int = -1) -> HalvingGridSearchCV:
    """Give every candidate a few epochs, then the best third three times as many."""
    return HalvingGridSearchCV(
        MLPClassifier(random_state=seed),
        CANDIDATES,
        resource="max_iter",
        min_resources=3,
        max_resources=27,
        factor=3,
        cv=3,
        n_jobs=jobs,
        random_state=seed,
    )


def candidate_rows(search: GridSearchCV | HalvingGridSearchCV) -> list[dict[str, Any]]:
    """One row of plain values for each candidate (in halving, for each round of it)."""
    results = getattr(search, "all_cv_results_", search.cv_results_)
    folds = range(search.n_splits_)
    return [
        {
            **params,
            "folds": [float(results[f"split{k}_test_score"][i]) for k in folds],
            "mean": float(results["mean_test_score"][i]),
            "std": float(results["std_test_score"][i]),
            "fit_seconds": float(results["mean_fit_time"][i]),
        }
        for i, params in enumerate(results["params"])
    ]
