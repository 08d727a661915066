"""Replay a search for a line: the plane beside a chart of its misses."""

from collections.abc import Sequence

import numpy as np

from nntour.arrays import Array
from nntour.perceptron import Step, best_so_far
from nntour.scenes.lines import Sheet, count
from nntour.scenes.model import Axis, Curves, Frame, Mark, Path, Points, Rings, Scene

MOST_FRAMES = 60
MOST_CHARTED = 200


def replay_updates(sheet: Sheet, run: Sequence[Step]) -> Scene:
    """The perceptron's line, and the missed point that is about to move it."""
    history, frames = _history(run), []
    for k in _chosen(len(run), MOST_FRAMES):
        w, misses, _ = run[k]
        plane = sheet.plane([*sheet.sides(w), sheet.line(w)], [_next(sheet, run, k)])
        chart = _chart(history, "step", [Path(_until(history, k), "ink", width=0.8)])
        status = f"Step {k:,}: {count(misses)}" if k else f"Start: {count(misses)}"
        if k == len(run) - 1:
            status += ". Out of steps." if misses else ". Nothing left to correct."
        frames.append(Frame([plane, chart], status))
    return Scene(frames, seconds_per_frame=0.4)


def replay_best(sheet: Sheet, run: Sequence[Step], guessing: bool = False) -> Scene:
    """The line being tried, and the best one so far."""
    word, new, old = ("step", "perceptron", "pocket")
    if guessing:
        word, new, old = ("guess", "this guess", "best so far")
    kept, frames = list(best_so_far(run)), []
    history, records = _history(run), _history(kept)
    first = (int(guessing), 0)  # guesses are counted from 1
    for k in _chosen(len(run), MOST_FRAMES):
        now, best = run[k], kept[k]
        lines = [
            sheet.line(now.w, dashed=True, width=0.7, label=new),
            sheet.line(best.w, "good", width=1.4, label=old),
        ]
        cause = [] if guessing else [_next(sheet, run, k)]
        plane = sheet.plane([*sheet.sides(best.w), *lines], cause)
        tried = _until(history, k) + first
        stairs = np.repeat(_until(records, k) + first, 2, axis=0)
        marks: list[Mark] = [
            Path(np.c_[stairs[1:, 0], stairs[:-1, 1]], "good", width=1.4, label=old),
            Points(tried, size=0.7, label="one guess")
            if guessing
            else Path(tried, dashed=True, width=0.7, label=new),
        ]
        status = f"{word.title()} {k + first[0]:,}: {count(now.misses)}. "
        status += f"{old.capitalize()}: {best.misses:,}."
        frames.append(Frame([plane, _chart(history + first, word, marks)], status))
    return Scene(frames, seconds_per_frame=0.35)


def _chosen(length: int, most: int) -> list[int]:
    """Every step of a short run; of a long one, the first steps and a spread."""
    if length <= most:
        return list(range(length))
    spread = np.linspace(most // 2, length - 1, most - most // 2).round()
    return [*range(most // 2), *spread.astype(int).tolist()]


def _history(run: Sequence[Step]) -> Array:
    steps = {*_chosen(len(run), MOST_CHARTED), *_chosen(len(run), MOST_FRAMES)}
    return np.array([(k, run[k].misses) for k in sorted(steps)])


def _until(history: Array, step: int) -> Array:
    return history[history[:, 0] <= step]


def _next(sheet: Sheet, run: Sequence[Step], k: int) -> Rings:
    places = [sheet.X[step.cause] for step in run[k + 1 : k + 2]]
    return Rings(places, "accent", 1.3, "picked next")


def _chart(history: Array, word: str, marks: list[Mark]) -> Curves:
    steps, misses = np.maximum(history.max(axis=0), 5).tolist()
    across = Axis(word, (0, 1.02 * steps))
    return Curves(across, Axis("misses", (-0.03 * misses, 1.08 * misses)), marks)
