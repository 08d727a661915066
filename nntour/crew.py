"""Put more than one processor core to work on each batch."""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial, reduce
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from nntour.arrays import Array
from nntour.parameters import CarryBack, Trainable

PIECE = 128  # rows; with fewer, the threads spend their time waiting for Python


class Crew:
    """Trains as `net` does, but deals out each batch in pieces to a pool of threads.

    The pieces and the order of their sum are fixed, so any pool gives the same result.
    """

    def __init__(self, net: Trainable, threads: Executor, piece: int = PIECE) -> None:
        self.net, self.threads, self.piece = net, threads, piece
        self.parameters, self.weight_count = net.parameters, net.weight_count

    def run(self, X: Array) -> tuple[Array, CarryBack]:
        """The outputs for a batch, and a function that carries their gradient back."""
        pieces = np.split(X, range(self.piece, len(X), self.piece))
        Z, backs = zip(*self._do([partial(self.net.run, x) for x in pieces]))
        cuts = np.cumsum([len(z) for z in Z[:-1]])  # a text has outputs for each letter

        def carry_back(dZ: Array) -> Array:
            return reduce(np.add, self._do([*map(partial, backs, np.split(dZ, cuts))]))

        return np.concatenate(Z), carry_back

    def _do(self, jobs: list[partial[Any]]) -> list[Any]:
        """This thread does the first job itself, since waking another takes time."""
        others = [self.threads.submit(job) for job in jobs[1:]]
        return [jobs[0](), *(other.result() for other in others)]


@contextmanager
def crew(net: Trainable) -> Iterator[Crew]:
    """A crew that lasts for a `with` block. Meanwhile, `@` starts no threads itself."""
    with ThreadPoolExecutor() as threads, threadpool_limits(1):
        yield Crew(net, threads)
