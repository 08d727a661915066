"""Train on a text with the processor cores that suit the model's size."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from nntour.crew import Crew
from nntour.text.recipes import Recipe, Run

WIDE = 128  # a narrower model gains little from a second core, and stalls if it is busy


@contextmanager
def run_on_cores(text: str, recipe: Recipe, rng: np.random.Generator) -> Iterator[Run]:
    """A run for a `with` block. A wide model gives two cores half of each batch."""
    with ThreadPoolExecutor() as threads, threadpool_limits(1):
        halves = partial(Crew, threads=threads, piece=(recipe.batch + 1) // 2)
        yield Run(text, recipe, rng, halves if recipe.size.width >= WIDE else None)
