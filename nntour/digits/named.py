"""Start any recipe of `nntour mnist` by its name, on the cores that suit it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from nntour.arrays import Array
from nntour.digits.conv_recipe import CONV, start_conv
from nntour.digits.recipes import RECIPES, Run, start


def start_named(
    name: str, X: Array, y: Array, rng: np.random.Generator
) -> tuple[Run[Any], int]:
    """The run, and how many steps it has."""
    if name == "conv":
        return start_conv(CONV, X, y, rng), CONV.steps
    run = start(RECIPES[name], X, y, rng)

    def losses() -> Iterator[float]:
        # Sharing products this small gains nothing, and stalls if a core is busy.
        with threadpool_limits(1 if name == "quick" else None):
            yield from run.losses

    return run._replace(losses=losses()), RECIPES[name].steps
