"""Figures for the perceptron: its line, its rule, and how long the rule takes."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from _scenes.diagrams import Diagram, Edge, Node
from _scenes.replays import replay_updates
from _scenes.sheets import GATE, editable, judged, spell, square, through
from nntour.datasets import CORNERS, separable
from nntour.perceptron import perceptron
from nntour.scenes.lines import Sheet, count
from nntour.scenes.model import (
    Axis,
    Curves,
    Frame,
    Mark,
    Path,
    Plane,
    Points,
    Reseed,
    Rings,
    Scene,
)

PATIENCE = 1000  # steps before the live figure gives up
GATES = {"AND": (-1.5, [-1, -1, -1, 1]), "OR": (-0.5, [-1, 1, 1, 1])}  # bias, labels
SECRET_LINE = np.array([0.2, -0.6, 0.8]) / np.sqrt(1.04)  # of length 1
MARGINS = (0.4, 0.28, 0.2, 0.14, 0.1, 0.07, 0.04, 0.02)


def learning(seed: int = 0, points: ArrayLike | None = None) -> Scene:
    """The rule at work on points that the reader can edit."""
    rng = np.random.default_rng(seed)
    sheet = editable(*separable(rng), points)
    run = list(perceptron(sheet.X, sheet.y, rng, PATIENCE))
    return replace(replay_updates(sheet, run), controls=[Reseed()])


def unit() -> Scene:
    """One unit answering for one point, with its numbers."""
    x, w, b = np.array([0.6, 0.8]), np.array([2, -1]), 0.3
    z = x @ w + b
    nodes = [
        Node((34, 48), spell(x[0]), above="input x₁"),
        Node((34, 142), spell(x[1]), below="input x₂"),
        Node((170, 95), spell(z), below="sum z", active=True),
        Node((170, 18), f"bias b = {spell(b)}", shape="none"),
        Node((250, 95), "z > 0?", shape="box"),
        Node((328, 95), spell(np.sign(z), "+g"), below="answer", colour="c1"),
    ]
    edges = [
        Edge(0, 2, f"w₁ = {spell(w[0])}", arrow=True),
        Edge(1, 2, f"w₂ = {spell(w[1])}", arrow=True),
        *(Edge(*pair, arrow=True) for pair in [(3, 2), (2, 4), (4, 5)]),
    ]
    return Scene([Frame([Diagram(nodes, edges, (360, 186))])])


def by_hand(ends: ArrayLike = ((-0.7, -0.35), (0.7, 0.35))) -> Scene:
    """A line for the reader to drag, with its weights and its misses."""
    sheet = Sheet(*separable(np.random.default_rng(0)))
    w, handles = through(ends)
    middle = np.mean(np.asarray(ends), axis=0)
    arrow = Path([middle, middle + 0.4 * w[1:]], "accent", arrow=True, label="weights")
    b, w1, w2 = (spell(round(value, 2), ".2f") for value in w)
    status = f"b = {b}, w = ({w1}, {w2}): {count(len(sheet.misses(w)))}"
    return Scene([Frame([judged(sheet, w, [arrow, handles])], status)])


def gates() -> Scene:
    """AND and OR: the same weights, with different biases."""
    views = []
    for name, (b, labels) in GATES.items():
        sheet = Sheet(CORNERS, np.array(labels), GATE, ["no (−1)", "yes (+1)"], size=2)
        w = np.array([b, 1, 1])
        title = f"{name}: b = {spell(b)}"
        views.append(sheet.plane([*sheet.sides(w), sheet.line(w)], title=title))
    return Scene([Frame(views)])


def one_update() -> Scene:
    """One missed point, before and after it is added to the weights."""
    axes = square(-1.5, 1.5, -1, 0, 1)
    sheet = Sheet(np.array([[-0.5, 1]]), np.array([1]), axes, (), size=1.5)
    before = np.array([0, 1, -0.5])
    after = before + sheet.y[0] * sheet.X1[0]
    views = []
    for name, w in ("Before", before), ("After", after):
        arrows = [Path([np.zeros(2), w[1:]], "accent", arrow=True, label="weights")]
        if w is after:
            old = Path([np.zeros(2), before[1:]], "muted", arrow=True, label="before")
            added = Path(
                [before[1:], after[1:]],
                "c1",
                True,
                arrow=True,
                label="the point, added",
            )
            arrows = [old, added, *arrows]
        title = f"{name}: z = {spell(sheet.X1[0] @ w)}"
        views.append(sheet.plane([*sheet.sides(w), sheet.line(w)], arrows, title))
    return Scene([Frame(views)])


def gapped(rng: np.random.Generator, margin: float) -> Sheet:
    """100 points that all keep a margin from `SECRET_LINE`."""
    X = rng.uniform(-1, 1, (1000, 2))
    z = X @ SECRET_LINE[1:] + SECRET_LINE[0]
    rows = np.flatnonzero(np.abs(z) >= margin)[:100]
    return Sheet(X[rows], np.sign(z[rows]))


def measure(sheet: Sheet, rng: np.random.Generator) -> tuple[float, float, int]:
    """The margin, the bound and the steps taken from zero. R and γ include the 1."""
    R = np.linalg.norm(sheet.X1, axis=1).max()
    gamma = np.min(sheet.y * (sheet.X1 @ SECRET_LINE))
    steps = sum(1 for _ in perceptron(sheet.X, sheet.y, rng, zero=True)) - 1
    return float(gamma), float(R / gamma) ** 2, steps


def bound(seeds: int = 20) -> Scene:
    """Measured steps against the bound, as the margin shrinks."""
    rngs = [np.random.default_rng(seed) for seed in range(seeds)]
    sheets = [[gapped(rng, margin) for rng in rngs] for margin in MARGINS]
    runs = np.array([list(map(measure, row, rngs)) for row in sheets])
    every = runs.reshape(-1, 3)
    limit = Path(every[np.argsort(every[:, 0]), :2], "bad", label="bound (R/γ)²")
    across = Axis("margin γ (shrinking)", (0.5, 0.016), log=True)
    frames = []
    for k, (sheet, *_) in enumerate(sheets):
        gamma, most, steps = runs[k, 0]
        marks: list[Mark] = [
            limit,
            Points(every[:, ::2], size=0.7, label="one run"),
            Rings([(gamma, steps)], "accent", label="run in the picture"),
        ]
        chart = Curves(across, Axis("steps", (0.7, 2e4), log=True), marks)
        status = f"γ = {gamma:.2f}: at most {int(most):,} steps. It took {steps:.0f}."
        frames.append(Frame([_corridor(sheet, gamma), chart], status))
    facts = {
        "runs": len(every),
        "closest": float(np.max(every[:, 2] / every[:, 1])),
        "wide": float(np.median(runs[0, :, 2])),
        "narrow": float(np.median(runs[-1, :, 2])),
    }
    return Scene(frames, facts=facts, poster=2, seconds_per_frame=0.9)


def _corridor(sheet: Sheet, gamma: float) -> Plane:
    shift = np.array([gamma, 0, 0])
    low, _ = sheet.sides(SECRET_LINE + shift)
    _, high = sheet.sides(SECRET_LINE - shift)
    return sheet.plane([low, high, sheet.line(SECRET_LINE, "muted", dashed=True)])


def run_lengths(seeds: int = 400) -> dict[str, float]:
    """How many steps the rule needs on the chapter's kind of data."""
    rngs = map(np.random.default_rng, range(seeds))
    runs = [list(perceptron(*separable(rng), rng)) for rng in rngs]
    steps = np.array([len(run) - 1 for run in runs])
    return {
        "seeds": seeds,
        "solved": sum(run[-1].misses == 0 for run in runs),
        "median": float(np.median(steps)),
        "most": int(steps.max()),
        "over_50": float(np.mean(steps > 50)),
    }
