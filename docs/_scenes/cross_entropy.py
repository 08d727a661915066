"""Chapter 6b: two losses for a probability, and how hard each of them pushes."""

import numpy as np

from _scenes.diagrams import Diagram, Edge, Node
from _scenes.snapshots import snapshots
from _scenes.working import minus
from nntour.activations import sigmoid, softplus
from nntour.arrays import Array
from nntour.descent import descend
from nntour.scenes.model import Axis, Curves, Frame, Mark, Path, Points, Scene, Slider
from nntour.scenes.parts import curve

INPUT, RATE, STEPS = 2, 0.5, 150

# Each loss and its slope, as functions of the logit, when the label is 1.
LOSSES = {
    "squared error": (
        lambda z: (sigmoid(z) - 1) ** 2 / 2,
        lambda z: (sigmoid(z) - 1) * sigmoid(z) * (1 - sigmoid(z)),
    ),
    "cross-entropy": (lambda z: softplus(-z), lambda z: sigmoid(z) - 1),
}
COLOURS = {"squared error": "c0", "cross-entropy": "c1"}


def _line(name: str, x: Array, y: Array) -> Path:
    return Path(curve(x, y), COLOURS[name], name == "squared error", label=name)


def _logits(name: str, start: float) -> Array:
    """The unit's weighted sum before each step, and after the last."""
    _, slope = LOSSES[name]
    path = descend(lambda w: slope(INPUT * w) * INPUT, np.array(start), RATE, STEPS)
    return INPUT * np.array(list(path))


def race(start: float = -2.5) -> Scene:
    """One sigmoid unit learns to say 1 from the same start, under each loss."""
    runs = {name: _logits(name, start) for name in LOSSES}
    grid = np.linspace(-8, 8, 65)
    frames = []
    for i in snapshots(range(STEPS), STEPS, 30):
        ground: list[Mark] = []
        answers: list[Mark] = []
        for name, z in runs.items():
            loss, _ = LOSSES[name]
            p, colour = sigmoid(z[: i + 1]), COLOURS[name]
            ground.append(_line(name, grid / INPUT, loss(grid)))
            ground.append(Points([(z[i] / INPUT, loss(z[i]))], colour=colour, size=1.6))
            answers.append(_line(name, np.arange(i + 1), p))
            answers.append(Points([(i, p[-1])], colour=colour))
        weight, step = Axis("weight w", (-4, 4)), Axis("step", (0, STEPS))
        views = [
            Curves(weight, Axis("loss", (-0.4, 8)), ground, "Loss at each weight"),
            Curves(step, Axis("answer", (-0.05, 1.05)), answers, "Answer at each step"),
        ]
        said = (f"{sigmoid(z[i]):.3f} with {name}" for name, z in runs.items())
        frames.append(Frame(views, f"Step {i}: it answers {', '.join(said)}"))
    # The first step at which each gives the right class, if it ever does.
    turns = [next(iter(np.flatnonzero(z > 0).tolist()), None) for z in runs.values()]
    facts = dict(zip(["squared", "entropy"], turns))
    controls = [Slider("start", "Starting weight", (-3.5, 1), 0.5)]
    return Scene(frames, controls, facts)


def price() -> Scene:
    """What each loss charges for the probability that went to the right label."""
    z = np.linspace(-5, 7, 97)
    marks: list[Mark] = [
        _line(name, sigmoid(z), loss(z)) for name, (loss, _) in LOSSES.items()
    ]
    p = np.array([0.9, 0.5, 0.1, 0.01])
    marks.append(Points(curve(p, -np.log(p)), colour=COLOURS["cross-entropy"]))
    across = Axis("probability given to the right label", (-0.02, 1))
    return Scene([Frame([Curves(across, Axis("loss", (-0.2, 5)), marks)])])


def chain(p: float = 0.01) -> Scene:
    """The two links from a logit to its cross-entropy, for a label of 1."""
    boxes = {"logit z": np.log(p / (1 - p)), "answer p": p, "loss": -np.log(p)}
    nodes = [
        Node((40 + 140 * i, 45), minus(f"{value:.3g}"), above=name, shape="box")
        for i, (name, value) in enumerate(boxes.items())
    ]
    links = {110: (p * (1 - p), "p(1 − p)"), 250: (-1 / p, "−1 / p")}
    for x, (slope, formula) in links.items():
        text = minus(f"× {slope:g}")
        nodes.append(Node((x, 80), text, colour="accent", shape="none"))
        nodes.append(Node((x, 102), formula, colour="accent", shape="none"))
    edges = [Edge(i, i + 1, colour="accent", arrow=True) for i in range(2)]
    facts = {"slope": np.prod([slope for slope, _ in links.values()])}
    return Scene([Frame([Diagram(nodes, edges, (360, 120))])], facts=facts)
