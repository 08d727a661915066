"""Features made from two scaled columns, which a saved model may name."""

from collections.abc import Sequence

import numpy as np

from nntour.arrays import Array


def expand(points: Array, names: Sequence[str]) -> Array:
    """Turn points, (n, 2), into the named features, (n, len(names))."""
    x1, x2 = points.T
    features = {
        "x1": x1,
        "x2": x2,
        "x1sq": x1 * x1,
        "x2sq": x2 * x2,
        "x1x2": x1 * x2,
        "sin1": np.sin(2 * x1),
        "sin2": np.sin(2 * x2),
    }
    return np.column_stack([features[name] for name in names])
