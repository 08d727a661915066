"""A prompt's way through the shipped transformer."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from _scenes import diagrams
from _scenes.diagrams import Diagram, Edge
from _scenes.lettering import bars, shown
from _scenes.workbench import PROMPT, likeliest, nodes, shipped
from nntour.arrays import Array
from nntour.autodiff import Node
from nntour.losses import softmax_cross_entropy
from nntour.normalisation import normalise
from nntour.scenes.model import Frame, Scene
from nntour.text.letters import emma, split, windows
from nntour.transformer import attention, blocks, feed_forward


def early_logits(X: Array) -> Iterator[Array]:
    """The logits if the model stopped after the embedding, and after each part."""
    p = nodes(shipped())

    def read(x: Node) -> Array:
        return (normalise(x) @ p["output"]).value.reshape(X.size, -1)

    x = p["embedding"][X]
    yield read(x)
    for weights in blocks(p):
        for part in attention, feed_forward:
            x = x + part(weights, normalise(x))
            yield read(x)


def early_losses(seed: int = 0) -> list[float]:
    """The loss at each of those stops, on some windows of held-out text."""
    _, size, alphabet = shipped()
    held_out = alphabet.encode(split(emma())[1])
    X, y = next(windows(held_out, size.context, 32, 1, np.random.default_rng(seed)))
    return [softmax_cross_entropy(Z, y)[0] for Z in early_logits(X)]


def sizes() -> dict[str, Any]:
    """How large the shipped model and its text are."""
    net, size, alphabet = shipped()
    return size._asdict() | {
        "letters": len(alphabet),
        "blind": float(np.log(len(alphabet))),  # the loss of a guess among them
        "parameters": len(net.parameters),
        "text": len(split(emma())[0]),
    }


def _tower(parts: list[str], active: int) -> Diagram:
    """The stream runs down the left, and each part branches off it and adds back."""
    stream, side, pitch = 80, 230, 55
    boxes = [diagrams.Node((stream, 22), "embedding", shape="box", active=not active)]
    edges, last = [], 0
    for i, name in enumerate(parts, start=1):
        y, here = 22 + pitch * i, i == active
        colour, width = ("accent", 2) if here else ("muted", 1)
        boxes += [
            diagrams.Node((side, y - pitch / 2), name, shape="box", active=here),
            diagrams.Node((stream, y), "+", shape="box", active=here),
        ]
        part, plus = len(boxes) - 2, len(boxes) - 1
        edges += [
            Edge(last, plus, colour="ink", width=2.5, arrow=True),
            Edge(last, part, colour=colour, width=width, arrow=True),
            Edge(part, plus, colour=colour, width=width, arrow=True),
        ]
        last = plus
    bottom = 22 + pitch * (len(parts) + 1) - 8
    boxes.append(diagrams.Node((stream, bottom), "output", shape="box"))
    edges.append(Edge(last, len(boxes) - 1, colour="ink", width=2.5, arrow=True))
    return Diagram(boxes, edges, (340, bottom + 20))


def stream(prompt: str = PROMPT) -> Scene:
    """Part by part, what the model would say if it had to answer now."""
    writer = shipped()
    parts = [
        f"{part} {i + 1}"
        for i in range(writer.size.blocks)
        for part in ("attention", "feed-forward")
    ]
    frames, tops = [], []
    stops = zip(["the embedding", *parts], early_logits(writer.window(prompt)[None]))
    for i, (name, Z) in enumerate(stops):
        letters, shares = zip(*likeliest(writer, Z[-1], 5))
        names, title = [*map(shown, letters)], f"After “…{prompt[-18:]}”"
        chart = bars(names, np.array(shares), picked=0, places=5, title=title)
        status = f"After {name}, the favourite is “{names[0]}”, at {shares[0]:.0%}."
        frames.append(Frame([_tower(parts, i), chart], status))
        tops.append(letters[0])
    return Scene(frames, facts={"tops": tops}, seconds_per_frame=1.4, autoplay=False)
