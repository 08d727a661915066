"""Chapter 14: riddles that need one fact from the past, and a head that fetches it."""

from copy import deepcopy
from functools import cache
from typing import Any

import numpy as np

from _scenes.lettering import Drawn, bars
from _scenes.working import minus
from nntour.activations import softmax
from nntour.arrays import Array
from nntour.attention import attention_weights, by_distance, mask
from nntour.autodiff import Node, relu, total
from nntour.losses import softmax_cross_entropy
from nntour.models import Model
from nntour.network import accuracy
from nntour.scenes.layout import shapes as s
from nntour.scenes.model import (
    Axis,
    Cell,
    Choice,
    Frame,
    Grid,
    Handles,
    Mark,
    Path,
    Plane,
    Points,
    Reseed,
    Scene,
    Text,
)
from nntour.training import train
from nntour.updates import adam, warm_then_cool

STEPS = 400


def riddles(n: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Eight notes (a=0 is symbol 0, d=9 is 39), a question (40 to 43), its answer."""
    names, digits = rng.integers(4, size=(n, 8)), rng.integers(10, size=(n, 8))
    asked = rng.permuted(names, axis=1)[:, :1]  # a name that has been set
    latest = np.where(names == asked, np.arange(8), 0).max(axis=1)
    return np.hstack([10 * names + digits, 40 + asked]), digits[np.arange(n), latest]


def one_head(p: dict[str, Node], X: Array) -> Node:
    """Logits for the ten digits, from what the last place has fetched."""
    x = p["embedding"][X]  # (riddles, places, size)
    q, k, v = x @ p["query"], x @ p["key"], x @ p["value"]
    A = attention_weights(q, k, by_distance(p["liking"], 9))
    return (A @ v)[:, -1] @ p["output"]


def starting_arrays(rng: np.random.Generator) -> dict[str, Array]:
    """For `one_head`, with 16 numbers at each place."""
    p = {name: rng.normal(0, 0.1, (16, 16)) for name in ("query", "key", "value")}
    p["embedding"] = rng.normal(0, 0.3, (44, 16))
    return p | {"output": np.zeros((16, 10)), "liking": np.zeros((1, 9))}


def _blind_to_order(p: dict[str, Node], X: Array) -> Node:
    return one_head(p | {"liking": 0 * p["liking"]}, X)


def _average(p: dict[str, Node], X: Array) -> Node:
    return total(p["embedding"][X] / 9, axis=1)[:, 0] @ p["value"] @ p["output"]


def _window(p: dict[str, Node], X: Array) -> Node:
    return relu(p["embedding"][X].reshape(len(X), -1) @ p["W1"]) @ p["W2"]


FUNCTIONS = {
    "Window": _window,
    "Average": _average,
    "No order": _blind_to_order,
    "Attention": one_head,
}


def _learning(
    name: str, seed: int, steps: int = STEPS
) -> tuple[Model, Any, np.random.Generator]:
    rng = np.random.default_rng(seed)
    p, peak = starting_arrays(rng), 0.05
    if name == "Window":
        peak = 0.02  # its best of 0.003, 0.01, 0.02 and 0.05, on a seed not used here
        p = {"embedding": p["embedding"], "W2": np.zeros((128, 10))}
        p["W1"] = rng.normal(0, 1 / 12, (9 * 16, 128))
    net, batches = Model(FUNCTIONS[name], p), (riddles(64, rng) for _ in range(steps))
    rate = warm_then_cool(peak, steps)
    return net, train(net, batches, softmax_cross_entropy, adam, rate), rng


def score(name: str, seed: int, steps: int = STEPS) -> tuple[float, int]:
    """The share of new riddles that a model gets right once trained, and its size."""
    net, training, rng = _learning(name, seed, steps)
    training.finish()
    return accuracy(net, *riddles(2000, rng)), len(net.parameters)


def scores(seed: int) -> dict[str, tuple[float, int]]:
    """The `score` of each model."""
    return {name: score(name, seed) for name in FUNCTIONS}


def contest() -> Scene:
    """The four models, as means over three seeds."""
    runs = [scores(seed) for seed in range(3)]
    right = np.array([[run[name][0] for name in FUNCTIONS] for run in runs]).mean(
        axis=0
    )
    facts = {
        name: {"right": share, "size": runs[0][name][1]}
        for name, share in zip(FUNCTIONS, right)
    }
    chart = bars(
        [*FUNCTIONS], right, 3, places=4, title="New riddles that it gets right"
    )
    return Scene([Frame([chart])], facts=facts)


def _symbol(number: int) -> str:
    name, digit = divmod(int(number), 10)
    return f"{'abcd'[name]}={digit}" if name < 4 else f"{'abcd'[digit]}?"


@cache
def _snapshots() -> dict[int, dict[str, Array]]:
    net, steps, _ = _learning("Attention", 0)
    views = {0: deepcopy(net.arrays())}
    return views | {
        i: deepcopy(net.arrays()) for i, _ in enumerate(steps, 1) if i % 20 == 0
    }


def _weights(arrays: dict[str, Array], riddle: Array) -> Array:
    """Every place's weights, (places, places), as `one_head` works them out."""
    x = arrays["embedding"][riddle]
    q, k = Node(x @ arrays["query"]), Node(x @ arrays["key"])
    return attention_weights(q, k, by_distance(Node(arrays["liking"]), 9)).value[0]


def _columns(riddle: Array, weights: Array) -> Drawn:
    shapes = s.heading("Where the question looks")
    for i, (number, weight) in enumerate(zip(riddle, weights.tolist())):
        x, height = 4 + 39 * i, 1 + 84 * weight
        asked = number // 10 in (4, riddle[-1] % 10)
        colour, ink = ("accent", "accent") if asked else ("muted", "ink")
        shapes += [
            s.polygon(s.corners((x + 4, 128 - height, 31, height)), colour, 0.7),
            s.text((x + 19.5, 119 - height), f"{weight:.0%}", "muted", size=12),
            s.text((x + 19.5, 142), _symbol(number), ink, size=14, bold=bool(asked)),
        ]
    return Drawn(s.Panel((s.WIDTH, 156), shapes))


def learning(seed: int = 0) -> Scene:
    """One riddle, put to the same head at each stage of its training."""
    X, y = riddles(100, np.random.default_rng([seed, 1]))
    twice = (X[:, :8] // 10 == X[:, 8:] - 40).sum(axis=1) == 2  # so that order matters
    riddle, answer = X[twice][0], int(y[twice][0])
    frames = []
    for step, arrays in _snapshots().items():
        nodes = {name: Node(array) for name, array in arrays.items()}
        P = softmax(one_head(nodes, riddle[None]).value[0])
        top = np.argsort(-P, kind="stable")[:4].tolist()
        right = top.index(answer) if answer in top else -1
        guesses = bars([*map(str, top)], P[top], right, 4, "Its likeliest answers")
        views = [_columns(riddle, _weights(arrays, riddle)[-1]), guesses]
        frames.append(Frame(views, f"Step {step}. The right answer is {answer}."))
    return Scene(frames, [Reseed("seed", "New riddle")], seconds_per_frame=0.4)


def by_hand(query: Any = ((2, 0),)) -> Scene:
    """One query, which the reader drags among three keys."""
    names, K = ["a=3", "b=7", "c=1"], np.array([(1.0, 0), (0, 1), (-1, -1)])
    q = np.asarray(query, float)[0]
    weights = softmax(K @ q)
    marks: list[Mark] = [Path([(0, 0), key], "muted", arrow=True) for key in K]
    marks += [
        Text((key[0], key[1] + 0.4 * (key[1] or -1)), n) for key, n in zip(K, names)
    ]
    marks += [
        Points([(0, 0)], size=0.5),
        Path([(0, 0), q], "accent", width=1.5, label="query"),
        Handles([q], "query", ["The query"]),
    ]
    plane = Plane(Axis("First number", (-4, 4)), Axis("Second number", (-4, 4)), marks)
    chart = bars(names, weights, int(weights.argmax()), 3, "Weights")
    status = "Scores: " + minus(", ".join(f"{z + 0:.1f}" for z in K @ q))
    return Scene([Frame([plane, chart], status)], facts={"weights": weights})


def masking(masked: bool = True) -> Scene:
    """Every place's weights over a word, from made-up queries and keys."""
    word, rng = "Emma's", np.random.default_rng(0)
    q, k = (Node(rng.normal(size=(6, 8))) for _ in range(2))
    A = attention_weights(q, k, Node(mask(6) if masked else np.zeros((6, 6)))).value
    cells = [
        Cell(shade=a**0.5, text=f"{a:.0%}" if a else "", active=j == i + 1)
        for (i, j), a in np.ndenumerate(A)
    ]
    grid = Grid(cells, 6, "", "takes from", "This place", [*word], [*word])
    choice = Choice("masked", "Mask", [(True, "On"), (False, "Off")])
    return Scene([Frame([grid])], [choice])
