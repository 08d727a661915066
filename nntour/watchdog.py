"""Notice when training has blown up or never began, and say what to do about it."""

import functools
import inspect
import math
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from nntour.arrays import Array
from nntour.parameters import Trainable
from nntour.updates import Memory

PROBE_ROWS = 200  # enough that one unlucky example cannot raise a false alarm
ADVICE = "Lower the learning rate, and scale any large inputs."
NOT_BEGUN = (
    "Nothing has been trained yet: train(...) takes its steps only as you loop over "
    "it. To take them all, write train(...).finish()"
)


class Diverged(ValueError):
    """Training made the network worse without bound, or far worse than it began."""


def far_above(start: float, now: float) -> bool:
    """Whether a cost has grown by more than noise could explain. NaN counts too."""
    return not now <= 3 * start + 1


class Training(Iterator[float]):
    """What `train` returns: steps that are taken one by one as you loop over them."""

    def __init__(self, net: Trainable, steps: Iterator[float]) -> None:
        self._net, self._steps, self._begun = net, steps, False
        _alive.add(self)

    def finish(self) -> list[float]:
        """Take all the steps that are left, and return their costs."""
        return list(self)

    def __iter__(self) -> Training:
        self._begun = True
        return self

    def __next__(self) -> float:
        self._begun = True
        with np.errstate(all="ignore"):  # the watchdog explains an overflow better
            return next(self._steps)

    def __repr__(self) -> str:
        return "<training that has begun>" if self._begun else f"<{NOT_BEGUN}>"

    def __del__(self) -> None:
        if not self._begun:
            warnings.warn(NOT_BEGUN, stacklevel=2)


_alive: weakref.WeakSet[Training] = weakref.WeakSet()


def warn_if_waiting(net: Trainable) -> None:
    """Speak up when a model is used after `train(...)` but before its first step."""
    if any(run._net is net and not run._begun for run in _alive):
        warnings.warn(NOT_BEGUN, stacklevel=1)


def watched[**P](train: Callable[P, Iterator[float]]) -> Callable[P, Training]:
    """Put a watchdog around the loop, so that the loop itself can stay plain."""
    signature = inspect.signature(train)

    @functools.wraps(train)
    def start(*args: P.args, **kwargs: P.kwargs) -> Training:
        call = signature.bind(*args, **kwargs)
        call.apply_defaults()
        return Training(call.arguments["net"], Watchdog(train, call.arguments).steps())

    return start


def keep_freed_memory() -> None:
    """Let each step reuse the last step's memory, in place of waiting for new pages.

    Linux's allocator gives large freed blocks back to the system. Once it has freed
    one block this large, it keeps smaller ones.
    """
    np.empty(30_000_000, np.uint8)


class Watchdog:
    """Stands between the loop and its batches and update rule, and judges the end."""

    def __init__(self, train: Callable[..., Iterator[float]], given: dict[str, Any]):
        self._train, self._given, self._net = train, given, given["net"]
        self._probe: list[tuple[Array, Array]] = []  # the first batches

    def steps(self) -> Iterator[float]:
        """The loop's costs, for as long as they make sense."""
        keep_freed_memory()
        start = self._net.parameters.copy()
        batches = self._noted(self._given["batches"])
        for cost in self._loop(batches=batches, update=self._update):
            if not math.isfinite(cost):
                raise self._overflow()
            yield cost
        if not self._probe:
            raise ValueError(
                "There are no batches to train on. Batches can be used only once, so "
                "make new ones for each call of train, with at least one step or epoch."
            )
        self._check_result(start)

    def _loop(self, **changes: Any) -> Iterator[float]:
        return self._train(**self._given | changes)

    def _noted(self, batches: Iterable[tuple[Array, Array]]) -> Iterator[Any]:
        rows = 0
        for self._batch in batches:
            if rows < PROBE_ROWS:
                self._probe.append(self._batch)
                rows += len(self._batch[1])
            yield self._batch

    def _update(self, w: Array, gradient: Array, rate: float, memory: Memory) -> None:
        """Stop before a NaN or a senseless rate can reach the parameters."""
        if not 0 <= rate < math.inf:
            raise ValueError(f"The learning rate must be 0 or more, not {rate}.")
        if not np.isfinite(gradient).all():
            raise self._overflow()
        self._given["update"](w, gradient, rate, memory)

    def _overflow(self) -> ValueError:
        if all(np.isfinite(numbers).all() for numbers in self._batch):
            return Diverged("Training diverged: the loss overflowed. " + ADVICE)
        return ValueError("The data holds NaN or infinity; fill or drop those rows.")

    def _probe_cost(self) -> float:
        """The mean cost of the first batches, from the loop with nothing updated."""
        costs = [*self._loop(batches=self._probe, update=lambda *_: None, rate=0)]
        return sum(costs) / len(costs)

    def _check_result(self, start: Array) -> None:
        """Refuse a run that ended far worse than it began."""
        parameters, now = self._net.parameters, self._probe_cost()
        if not (math.isfinite(now) and np.isfinite(parameters).all()):
            raise self._overflow()
        end, parameters[:] = parameters.copy(), start
        try:
            began = self._probe_cost()
        finally:
            parameters[:] = end
        if far_above(began, now):
            raise Diverged(
                f"Training diverged: the loss rose from {began:.3g} to {now:.3g}. "
                + ADVICE
            )
