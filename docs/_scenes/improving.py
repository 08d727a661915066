"""The ladder from the plain network to the best, and the ideas on its rungs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from nntour.digits.mnist import load
from nntour.digits.pixels import move, shifts, shrink, warps
from nntour.scenes.model import (
    Area,
    Axis,
    Cell,
    Curves,
    Frame,
    Grid,
    Mark,
    Path,
    Points,
    Reseed,
    Scene,
    Text,
)
from nntour.scenes.parts import curve
from nntour.updates import warm_then_cool


def ladder(
    rungs: dict[str, Any], changes: Sequence[Sequence[str]], images: int
) -> Scene:
    """A frame for each of the `changes`, which pair a rung with a few words."""

    def misread(accuracy: Any) -> Any:
        return images * (1 - np.asarray(accuracy))

    names = [name for name, _ in changes]
    counted = f"misread, of {images:,}"
    down = Axis(
        "", (-len(names) + 0.4, 0.6), ticks=[(-i, n) for i, n in enumerate(names)]
    )
    ticks = [(n, str(n)) for n in (50, 100, 200, 400, 800)]
    up = Axis(counted, (60, 1200), log=True, ticks=ticks[1:])
    frames, lines = [], []
    for now, (name, words) in enumerate(changes):
        bars: list[Mark] = []
        for i, rung in enumerate(rungs[n] for n in names[: now + 1]):
            end, seeds = misread(rung["accuracy"]), misread(rung["accuracies"])
            box = curve([0, end, end, 0], np.array([-1, -1, 1, 1]) * 0.36 - i)
            bars.append(Area(box, "accent" if i == now else "muted", 0.4))
            bars.append(Points(curve(seeds, [-i] * len(seeds)), size=0.5))
            bars.append(Text((seeds.max() + 8, -i), f"{end:.0f}", anchor="start"))
        rung = rungs[name]
        share = 100 * np.array(rung["steps"]) / rung["steps"][-1]
        lines.append(curve(share, misread(rung["curve"])))
        paths = [
            Path(xy, "muted", True, label="the rung before") for xy in lines[-2:-1]
        ]
        paths.append(Path(lines[-1], "accent", label="this rung"))
        views = [
            Curves(Axis(counted, (0, 330)), down, bars, "At the end"),
            Curves(Axis("steps taken (%)", (0, 100)), up, paths, "On the way"),
        ]
        frames.append(Frame(views, f"{words}: {rung['accuracy']:.2%} right."))
    return Scene(frames, seconds_per_frame=1.5)


def schedule(peak: float, constant: float, steps: int) -> Scene:
    """The learning rate at each step, with and without a schedule."""
    rate = warm_then_cool(peak, steps)
    at = [steps * k // 100 for k in range(101)]
    marks = [
        Path(curve([0, steps], [constant] * 2), "muted", True, label="constant"),
        Path(curve(at, [*map(rate, at)]), "accent", label="warm, then cool"),
    ]
    axes = Axis("step", (0, steps)), Axis("learning rate", (0, 1.1 * peak))
    return Scene([Frame([Curves(*axes, marks)])])


def moves(seed: int = 0) -> Scene:
    """One training digit as it is stored, and as a network might meet it."""
    rng = np.random.default_rng(seed)
    X = load().X_train
    copies = X[[seed % len(X)] * 4]
    warped = move(copies, warps(28, rng), rng)
    rows = [move(copies, shifts(28), rng), warped, shrink(warped)]
    cells = []
    for row, first in zip(rows, [copies[:1], copies[:1], shrink(copies[:1])]):
        side = int(row.shape[1] ** 0.5)
        cells += [Cell(first.reshape(side, side), active=True)]
        cells += [Cell(picture) for picture in row.reshape(-1, side, side)]
    names = ["stored", *[""] * 4]
    grid = Grid(cells, 5, column_names=names, row_names=["shifted", "warped", "shrunk"])
    return Scene([Frame([grid])], [Reseed(label="Another digit")])
