"""Figures for the pocket: wrong labels, and keeping the best line seen."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from _scenes.replays import replay_best
from _scenes.sheets import editable, judged
from nntour.datasets import flipped, noisy, separable
from nntour.perceptron import best_so_far, perceptron
from nntour.scenes.lines import Sheet, count
from nntour.scenes.model import (
    Area,
    Axis,
    Curves,
    Frame,
    Mark,
    Path,
    Reseed,
    Rings,
    Scene,
)


def keeping(seed: int = 0, points: ArrayLike | None = None) -> Scene:
    """Fifty steps on noisy labels, with the pocketed line beside the current one."""
    rng = np.random.default_rng(seed)
    sheet = editable(*noisy(rng), points)
    run = list(perceptron(sheet.X, sheet.y, rng, 50))
    return replace(replay_best(sheet, run), controls=[Reseed()])


def spoiled(seed: int = 0) -> Scene:
    """A line that only misses the wrong labels, and what the rule does to it next."""
    rng = np.random.default_rng(seed)
    X, clean = separable(rng)
    sheet = Sheet(X, flipped(clean, rng))
    *_, (w, _, _) = perceptron(X, clean, rng)
    missed = sheet.misses(w)
    i = rng.choice(missed)
    after = w + sheet.y[i] * sheet.X1[i]
    picked = Rings(X[[i]], "accent", 1.6, "picked")
    misses = {"before": len(missed), "after": len(sheet.misses(after))}
    views = [
        judged(sheet, w, [picked], f"A good line: {count(misses['before'])}"),
        judged(sheet, after, [picked], f"One step later: {count(misses['after'])}"),
    ]
    return Scene([Frame(views)], facts=misses)


def patience(seeds: int = 100, steps: int = 500) -> Scene:
    """The misses of the current line and of the pocket, over many noisy data sets."""
    now, kept = np.zeros((2, seeds, steps + 1))
    for seed in range(seeds):
        rng = np.random.default_rng(seed)
        run = list(perceptron(*noisy(rng), rng, steps))
        now[seed, : len(run)] = [step.misses for step in run]
        kept[seed, : len(run)] = [step.misses for step in best_so_far(run)]
    k = np.unique(np.geomspace(1, steps, 40).round().astype(int))
    marks: list[Mark] = [
        Path([(1, 10), (steps, 10)], "bad", width=0.5, label="flipped labels")
    ]
    for misses, colour, name in (now, "ink", "perceptron"), (kept, "good", "pocket"):
        low, high = np.percentile(misses[:, k], [25, 75], axis=0)
        marks.append(Area(np.c_[np.r_[k, k[::-1]], np.r_[low, high[::-1]]], colour))
        middle = np.c_[k, np.median(misses[:, k], axis=0)]
        marks.append(Path(middle, colour, dashed=misses is now, label=name))
    chart = Curves(Axis("step", (1, steps), log=True), Axis("misses", (0, 60)), marks)
    facts = {
        "seeds": seeds,
        "now": {str(s): float(np.median(now[:, s])) for s in (50, steps)},
        "kept": {str(s): float(np.median(kept[:, s])) for s in (50, steps)},
        "beats_start": int(np.sum(kept[:, 50] < now[:, 0])),
        "beats_last": int(np.sum(kept[:, 50] < now[:, 50])),
        "under_ten": int(np.sum(kept[:, -1] < 10)),
    }
    return Scene([Frame([chart])], facts=facts)
