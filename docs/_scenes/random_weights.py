"""Figures for the baseline: guessing weights, and how it fails in many dimensions."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from _scenes.replays import replay_best
from _scenes.sheets import editable
from nntour.datasets import separable
from nntour.perceptron import guesses, perceptron
from nntour.scenes.model import (
    Area,
    Axis,
    Curves,
    Frame,
    Mark,
    Path,
    Points,
    Reseed,
    Scene,
)

DIMENSIONS = (2, 5, 10, 20, 50)


def guessing(seed: int = 0, points: ArrayLike | None = None) -> Scene:
    """Thirty guesses, and the best of them."""
    rng = np.random.default_rng(seed)
    sheet = editable(*separable(rng), points)
    scene = replay_best(sheet, list(guesses(sheet.X, sheet.y, rng)), guessing=True)
    rare = int(min(np.sum(sheet.y > 0), np.sum(sheet.y < 0)))
    return replace(scene, controls=[Reseed()], facts=scene.facts | {"rare": rare})


def contest(seed: int, d: int) -> dict[str, int]:
    """Each method's misses on one set of points, and how the perceptron finished."""
    rng = np.random.default_rng(seed)
    X, y = separable(rng, d=d)
    tried = [step.misses for step in guesses(X, y, rng, 299)]
    learned = [step.misses for step in perceptron(X, y, rng)]
    return {
        "commonest": int(min(np.sum(y > 0), np.sum(y < 0))),
        "guess_30": min(tried[:30]),
        "guess_300": min(tried),
        "perceptron": learned[:30][-1],
        "steps": len(learned) - 1,
        "left": learned[-1],
    }


def dimensions(seeds: int = 50) -> Scene:
    """Mean misses of guessing and of the perceptron, as inputs are added."""
    rows = []
    for d in DIMENSIONS:
        runs = [contest(seed, d) for seed in range(seeds)]
        means = {key: float(np.mean([run[key] for run in runs])) for key in runs[0]}
        rows.append(means | {"d": d, "solved": sum(not run["left"] for run in runs)})
    marks: list[Mark] = []
    for key, colour, dashed, label in [
        ("guess_30", "good", False, "best of 30 guesses"),
        ("guess_300", "good", True, "best of 300 guesses"),
        ("perceptron", "accent", False, "perceptron's 30th line"),
    ]:
        xy = [(row["d"], row[key]) for row in rows]
        marks.append(Path(xy, colour, dashed, label=label))
        marks.append(Points(xy, colour=colour, hollow=key == "perceptron", size=0.8))
    ticks = [(d, str(d)) for d in DIMENSIONS]
    across = Axis("dimensions (inputs)", (1.8, 56), log=True, ticks=ticks)
    chart = Curves(across, Axis("mean misses in 100", (0, 42)), marks)
    return Scene([Frame([chart])], facts={"rows": rows, "seeds": seeds})


def luck(seeds: int = 20, each: int = 200) -> Scene:
    """How many misses a single guess makes, in more and more dimensions."""
    frames, lucky, edges = [], {}, np.arange(0, 101, 5)
    for d in DIMENSIONS:
        rngs = map(np.random.default_rng, range(seeds))
        runs = (guesses(*separable(rng, d=d), rng, each - 1) for rng in rngs)
        misses = np.array([step.misses for run in runs for step in run])
        heights = 100 * np.histogram(misses, edges)[0] / len(misses)
        bars = [
            Area(
                [(x + 0.3, 0), (x + 4.7, 0), (x + 4.7, height), (x + 0.3, height)],
                "good" if x < 25 else "muted",
                0.9 if x < 25 else 0.45,
                "under 25 misses" if x < 25 else "the rest",
            )
            for x, height in zip(edges, heights)
        ]
        lucky[str(d)] = int(np.sum(misses < 25))
        across, up = Axis("misses in 100", (0, 100)), Axis("% of guesses", (0, 32))
        status = f"Under 25 misses: {lucky[str(d)]:,} of {len(misses):,} guesses."
        frames.append(Frame([Curves(across, up, bars, f"{d} dimensions")], status))
    facts = {"lucky": lucky, "guesses": seeds * each}
    return Scene(frames, facts=facts, seconds_per_frame=1.2)
