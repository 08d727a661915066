"""Chapter 13: predict the next letter by counting, and then with a network."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from _scenes.lettering import bars, shown, typed
from nntour.activations import softmax
from nntour.arrays import Array
from nntour.autodiff import Node, relu
from nntour.losses import softmax_cross_entropy
from nntour.models import Model
from nntour.network import outputs
from nntour.scenes.model import (
    Axis,
    Cell,
    Control,
    Curves,
    Frame,
    Grid,
    Mark,
    Path,
    Plane,
    Points,
    Reseed,
    Scene,
    Slider,
    Text,
)
from nntour.scenes.parts import curve
from nntour.text.letters import Alphabet, emma, split, windows
from nntour.text.writer import draw_letter
from nntour.training import train
from nntour.updates import adam, warm_then_cool

LENGTH = 100_000  # letters, from the start of Emma
VOWELS = "aeiou"


def count(text: str, context: int) -> dict[str, Counter[str]]:
    """For each stretch of `context` letters, how often each letter came next."""
    table: dict[str, Counter[str]] = defaultdict(Counter)
    for i in range(context, len(text)):
        table[text[i - context : i]][text[i]] += 1
    return table


def surprise(table: dict[str, Counter[str]], text: str, letters: int) -> float:
    """The mean of -log p over a text, with 0.01 added to every count."""
    context, losses = len(next(iter(table))), []
    for i in range(context, len(text)):
        after = table.get(text[i - context : i], Counter())
        p = (after[text[i]] + 0.01) / (after.total() + 0.01 * letters)
        losses.append(-math.log(p))
    return sum(losses) / len(losses)


def window_network(p: dict[str, Node], X: Array) -> Node:
    """From windows of letters, (rows, context), to the next letter's logits."""
    x = p["embedding"][X]  # (rows, context, size)
    x = x.reshape(len(X), -1)  # each window's embeddings, end to end
    return relu(x @ p["W1"] + p["b1"]) @ p["W2"] + p["b2"]


def untrained(letters: int, context: int, size: int, rng: np.random.Generator) -> Model:
    """That network, with `size` numbers for each letter and 128 hidden units."""
    inputs = context * size
    weights = {
        "embedding": rng.normal(0, 0.3, (letters, size)),
        "W1": rng.normal(0, inputs**-0.5, (inputs, 128)),
        "W2": np.zeros((128, letters)),  # so all letters start equally likely
    }
    return Model(
        window_network, weights, {"b1": np.zeros(128), "b2": np.zeros(letters)}
    )


def _learning(
    text: str, context: int, size: int, seed: int, steps: int = 1000
) -> tuple[Model, Iterator[float]]:
    alphabet, rng = Alphabet(text), np.random.default_rng(seed)
    net = untrained(len(alphabet), context, size, rng)
    stretches = windows(split(alphabet.encode(text))[0], context, 128, steps, rng)
    batches = ((X, y[context - 1 :: context]) for X, y in stretches)
    rate = warm_then_cool(0.02, steps)
    return net, train(net, batches, softmax_cross_entropy, adam, rate)


def network_loss(context: int, seed: int = 0, steps: int = 1000) -> float:
    """The validation loss of the chapter's network, given this much context."""
    text = emma()[:LENGTH]
    net, losses = _learning(text, context, 16, seed, steps)
    list(losses)
    held = split(Alphabet(text).encode(text))[1]
    rows = np.lib.stride_tricks.sliding_window_view(held, context + 1)
    return softmax_cross_entropy(outputs(net, rows[:, :-1]), rows[:, -1])[0]


@cache
def _table(context: int) -> dict[str, Counter[str]]:
    return count(split(emma()[:LENGTH])[0], context)


def writing(context: int = 2, temperature: float = 1, seed: int = 0) -> Scene:
    """A table of counts writes, one draw at a time."""
    table, rng = _table(context), np.random.default_rng(seed)
    text = "Mr. Knightley "
    frames: list[Frame] = []
    while len(frames) < 100 and (after := table.get(text[len(text) - context :])):
        letters, counts = zip(*after.most_common())
        P = softmax(np.log(counts) / max(temperature, 0.01))
        drawn = draw_letter(np.log(counts), temperature, rng)
        rows = sorted({*range(min(5, len(P))), drawn})
        chart = bars(
            [shown(letters[i]) for i in rows], P[rows], rows.index(drawn), places=6
        )
        seen = f"This context came {after.total():,} time" + "s" * (after.total() > 1)
        status = (
            f"{seen}, before {len(P)} different letters." if len(P) > 1 else seen + "."
        )
        frames.append(Frame([typed(text, context, letters[drawn]), chart], status))
        text += letters[drawn]
    controls: list[Control] = [
        Slider("context", "Context", (0, 8), 1),
        Slider("temperature", "Temperature", (0, 3), 0.25),
        Reseed("seed", "Write again"),
    ]
    inked = [i for i, letter in enumerate(text[-len(frames) :]) if not letter.isspace()]
    return Scene(frames, controls, {"text": text}, poster=max(inked, default=0))


def pairs() -> Scene:
    """A corner of the table for one letter of context."""
    table, rows, columns = _table(1), "thqe ", "aehiotu "
    P = np.array([[table[a][b] / table[a].total() for b in columns] for a in rows])
    grid = Grid(
        [Cell(shade=p**0.5, text=f"{p:.0%}") for p in P.ravel()],
        len(columns),
        x_label="The next letter",
        y_label="After",
        column_names=[*map(shown, columns)],
        row_names=[*map(shown, rows)],
    )
    facts = {
        "t": table["t"].total(),
        "th": table["t"]["h"],
        "he": P[1, 1],
        "e_": P[3, 7],
    }
    return Scene([Frame([grid])], facts=facts | {"letters": len(set(emma()[:LENGTH]))})


def counting_losses() -> dict[str, list[float]]:
    """For contexts of 0 to 8: both losses, and the share of contexts never counted."""
    text = emma()[:LENGTH]
    training, held = split(text)
    found = defaultdict(list)
    for context in range(9):
        table = _table(context)
        found["training"].append(surprise(table, training[: len(held)], len(set(text))))
        found["validation"].append(surprise(table, held, len(set(text))))
        stretches = [held[i : i + context] for i in range(len(held) - context)]
        found["unseen"].append(np.mean([s not in table for s in stretches]).item())
    return dict(found)


def backed_off_loss(context: int, discount: float = 0.75) -> float:
    """The validation loss when each table leans on the one with a letter less.

    Every count gives up `discount`, and the shorter context shares out the proceeds.
    """
    text = emma()[:LENGTH]
    held, blind, losses = split(text)[1], 1 / len(set(text)), []
    for i in range(context, len(held)):
        p = blind
        for back in range(context + 1):
            if after := _table(back).get(held[i - back : i]):
                kept = max(after[held[i]] - discount, 0)
                p = (kept + discount * len(after) * p) / after.total()
        losses.append(-math.log(p))
    return sum(losses) / len(losses)


def _line(x: Any, y: Any, colour: str, label: str, dashed: bool = False) -> list[Mark]:
    xy = curve(x, y)
    return [Path(xy, colour, dashed, label=label), Points(xy, colour=colour, size=0.7)]


def longer() -> Scene:
    """Counting, with more and more context."""
    found = counting_losses()
    marks = _line(range(9), found["training"], "c0", "training", dashed=True)
    marks += _line(range(9), found["validation"], "c1", "validation")
    across = Axis("Letters of context", (-0.3, 8.3))
    losses = Curves(across, Axis("Loss, in nats", (0, 3.7)), marks)
    unseen = _line(range(9), 100 * np.array(found["unseen"]), "c1", "validation")
    gaps = Curves(across, Axis("Contexts never counted, %", (-3, 100)), unseen)
    best = int(np.argmin(found["validation"]))
    return Scene([Frame([losses, gaps])], facts=found | {"best": best})


def rivals() -> Scene:
    """The network against the table, on the validation text."""
    contexts = [1, 2, 4, 8, 16, 32]
    losses = [network_loss(context) for context in contexts]
    marks = _line(
        range(1, 9), counting_losses()["validation"][1:], "c1", "counting", True
    )
    marks += _line(contexts, losses, "accent", "network")
    ticks = [(float(c), str(c)) for c in contexts]
    across = Axis("Letters of context", (0.85, 38), log=True, ticks=ticks)
    chart = Curves(across, Axis("Validation loss, in nats", (1.4, 3.5)), marks)
    return Scene([Frame([chart])], facts=dict(zip(map(str, contexts), losses)))


def embedding(seed: int = 0) -> Scene:
    """Two numbers for each letter, as training moves them."""
    words = "".join(c if c.isalpha() else " " for c in emma()[:LENGTH].lower()).split()
    text = " ".join(words)
    letters = Alphabet(text).letters
    net, steps = _learning(text, 2, 2, seed, 400)
    views = {0: net.W[0].copy()}
    views |= {i: net.W[0].copy() for i, _ in enumerate(steps, start=1) if i % 20 == 0}
    every = np.vstack([*views.values()])
    axes = [
        Axis(f"{name} number", (low - 0.3, high + 0.3))
        for name, low, high in zip(["First", "Second"], every.min(0), every.max(0))
    ]

    def plane(E: Array) -> Plane:
        colours = [
            "c1" if c in VOWELS else "accent" if c == " " else "c0" for c in letters
        ]
        marks = [Text(tuple(at), shown(c), k) for at, c, k in zip(E, letters, colours)]
        return Plane(axes[0], axes[1], marks)

    frames = [Frame([plane(E)], f"Step {step}") for step, E in views.items()]
    facts = {"places": dict(zip(letters, net.W[0].tolist()))}
    return Scene(frames, [Reseed("seed", "New start")], facts)
