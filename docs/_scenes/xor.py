"""Figures for XOR: no line can do it, and two layers can."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from _scenes.diagrams import Diagram, Edge, Node
from _scenes.replays import replay_best
from _scenes.sheets import GATE, editable, judged, spell, square, through
from nntour.arrays import Array
from nntour.datasets import CORNERS, quadrants
from nntour.perceptron import layer, perceptron
from nntour.scenes.lines import Sheet, count
from nntour.scenes.model import Area, Frame, Mark, Path, Reseed, Rings, Scene, Text

XOR = np.array([0, 1, 1, 0])
NO_YES = ("XOR is 0", "XOR is 1")
# Each layer is (W, b). The hidden units are OR and AND.
HIDDEN = np.array([[1, 1], [1, 1]]), np.array([-0.5, -1.5])
OUTPUT = np.array([[1], [-1]]), np.array([-0.5])
SKIP_HIDDEN = np.array([[1], [1]]), np.array([-1.5])
SKIP_OUTPUT = np.array([[1], [1], [-2]]), np.array([-0.5])  # from x₁, x₂ and AND


def failing(seed: int = 0, points: ArrayLike | None = None) -> Scene:
    """Fifty steps on four quadrants, with the best line kept."""
    rng = np.random.default_rng(seed)
    sheet = editable(*quadrants(rng), points)
    run = list(perceptron(sheet.X, sheet.y, rng, 50))
    return replace(replay_best(sheet, run), controls=[Reseed()])


def corners(ends: ArrayLike = ((-0.2, 0.3), (1.2, 0.6))) -> Scene:
    """Four points, and a line for the reader to try on them."""
    sheet = Sheet(CORNERS, XOR, GATE, NO_YES, size=2)
    w, handles = through(ends)
    return Scene([Frame([judged(sheet, w, [handles])], count(len(sheet.misses(w))))])


def _stripe(sheet: Sheet) -> list[Mark]:
    """The two hidden units' lines, and the network's answers between and beyond."""
    either, both = np.c_[HIDDEN[1], HIDDEN[0].T]
    first, second = sheet.line(either), sheet.line(both)
    ends = np.vstack([np.asarray(first.xy), np.asarray(second.xy)])
    (left, right), (bottom, top) = (axis.range for axis in sheet.axes)
    band = np.vstack([ends, [(left, top), (right, bottom)]])
    band = band[np.argsort(np.arctan2(*(band - 0.5).T))]  # in order around the centre
    outside = [sheet.sides(either)[0], replace(sheet.sides(both)[1], colour="c0")]
    return [*outside, Area(band, "c1", 0.12), first, second]


def hidden(frames: int = 17) -> Scene:
    """The corners slide from the input space to where the hidden layer puts them."""
    inputs, A = Sheet(CORNERS, XOR, GATE, NO_YES, size=2), layer(CORNERS, *HIDDEN)
    names = [f"was ({x1}, {x2})" for x1, x2 in CORNERS]
    words = [Text((0.25, 0.25), "OR"), Text((0.75, 0.75), "AND")]
    left = inputs.plane(_stripe(inputs), words, "Input space")
    axes = [replace(a, label=n) for a, n in zip(GATE, ["a₁ (OR)", "a₂ (AND)"])]
    w, shown = np.append(OUTPUT[1], OUTPUT[0]), []
    for t in np.linspace(0, 1, frames):
        at = CORNERS + (A - CORNERS) * t * t * (3 - 2 * t)  # ease in and out
        sheet = Sheet(at, XOR, axes, NO_YES, size=2)
        under: list[Mark] = [Path([CORNERS[1], at[1]], "muted", True, 0.6)]
        if t == 1:
            under = [*sheet.sides(w), sheet.line(w), *under]
        places = at + np.array([(0, -0.15), (0, 0.15), (0, -0.15), (0, 0.15)])
        tags = [Text(place, name) for place, name in zip(places, names)]
        status = (
            "Now one line is enough." if t == 1 else "Each corner goes to its a₁, a₂."
        )
        shown.append(Frame([left, sheet.plane(under, tags, "Hidden space")], status))
    return Scene(shown, seconds_per_frame=0.15)


def _units(
    places: list[tuple[int, int]], names: list[str], A: Array, b: Array
) -> list[Node]:
    return [
        Node(at, str(a), name, f"bias {spell(bias)}", active=bool(a))
        for at, name, a, bias in zip(places, names, A, b)
    ]


def _wires(starts: list[int], ends: list[int], W: Array) -> list[Edge]:
    return [
        Edge(i, j, spell(w, "+g"), 0.3, "bad" if w < 0 else "muted", 1.4, arrow=True)
        for i, row in zip(starts, W)
        for j, w in zip(ends, row)
    ]


def _inputs(x: Array) -> list[Node]:
    return [
        Node((32, 50), str(x[0]), above="x₁", active=bool(x[0])),
        Node((32, 190), str(x[1]), below="x₂", active=bool(x[1])),
    ]


def _two_layers(x: Array) -> tuple[list[Node], list[Edge]]:
    a = layer(x, *HIDDEN)
    nodes = _inputs(x) + _units([(180, 50), (180, 190)], ["OR", "AND"], a, HIDDEN[1])
    nodes += _units([(320, 120)], ["XOR"], layer(a, *OUTPUT), OUTPUT[1])
    return nodes, _wires([0, 1], [2, 3], HIDDEN[0]) + _wires([2, 3], [4], OUTPUT[0])


def _with_skip(x: Array) -> tuple[list[Node], list[Edge]]:
    a = layer(x, *SKIP_HIDDEN)
    answer = layer(np.append(x, a), *SKIP_OUTPUT)
    nodes = _inputs(x) + _units([(120, 120)], ["AND"], a, SKIP_HIDDEN[1])
    nodes += _units([(320, 120)], ["XOR"], answer, SKIP_OUTPUT[1])
    edges = _wires([0, 1], [2], SKIP_HIDDEN[0]) + _wires([0, 1, 2], [3], SKIP_OUTPUT[0])
    return nodes, [replace(edge, text_at=0.5) for edge in edges]


def wiring(skip: bool = False) -> Scene:
    """A network for XOR, lit up for each of the four inputs in turn."""
    layers = (SKIP_HIDDEN, SKIP_OUTPUT) if skip else (HIDDEN, OUTPUT)
    frames = []
    for x in CORNERS:
        nodes, edges = _with_skip(x) if skip else _two_layers(x)
        status = f"Inputs ({x[0]}, {x[1]}) give {nodes[-1].text}."
        frames.append(Frame([Diagram(nodes, edges, (360, 236))], status))
    facts = {
        "weights": sum(W.size for W, _ in layers),
        "biases": sum(b.size for _, b in layers),
    }
    return Scene(frames, facts=facts, poster=1, seconds_per_frame=1.5, autoplay=False)


def filled(seed: int = 0) -> Scene:
    """The network that solves the corners, on quadrants that fill the same square."""
    X, y = quadrants(np.random.default_rng(seed))
    sheet = Sheet((X + 1) / 2, y, square(-0.05, 1.05, 0, 0.5, 1))
    wrong = layer(layer(sheet.X, *HIDDEN), *OUTPUT)[:, 0] != (y > 0)
    view = sheet.plane(_stripe(sheet), [Rings(sheet.X[wrong], label="miss")])
    return Scene([Frame([view])], facts={"misses": int(wrong.sum())})
