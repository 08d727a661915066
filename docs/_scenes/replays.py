"""The replays that `--gif` saves, with the numbers that the chapters quote."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nntour.perceptron import Step
from nntour.scenes import line_runs
from nntour.scenes.lines import Sheet
from nntour.scenes.model import Scene


def replay_updates(sheet: Sheet, run: Sequence[Step]) -> Scene:
    """The perceptron's line, and the missed point that is about to move it."""
    return replace(line_runs.replay_updates(sheet, run), facts=_facts(run))


def replay_best(sheet: Sheet, run: Sequence[Step], guessing: bool = False) -> Scene:
    """The line being tried, and the best one so far."""
    return replace(line_runs.replay_best(sheet, run, guessing), facts=_facts(run))


def _facts(run: Sequence[Step]) -> dict[str, int]:
    misses = [step.misses for step in run]
    return {
        "steps": len(run) - 1,
        "first": misses[0],
        "last": misses[-1],
        "best": min(misses),
        "best_step": misses.index(min(misses)),
        "rises": int(np.sum(np.diff(misses) > 0)),
    }
