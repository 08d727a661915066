"""What the workbench asks of Python: a look inside a model, and a run to train.

The pages hold one answer of each kind from the build, so their first view is free.
"""

import io
import time
from functools import cache
from typing import Any

import numpy as np

from nntour.activations import softmax
from nntour.arrays import Array
from nntour.autodiff import Node
from nntour.scenes.layout import lay_out
from nntour.scenes.model import Axis, Curves, Frame, Path, Points, Scene
from nntour.scenes.parts import curve
from nntour.text.files import text_from
from nntour.text.letters import emma
from nntour.text.recipes import RECIPES, Run
from nntour.text.writer import Writer, draw_letter, load_writer, save_writer
from nntour.transformer import transformer

PROMPT = "Emma could not help smiling at Mr. W"
EARLY = (3, 10, 20)  # steps with a sample of their own, since so much changes at first

shipped = cache(load_writer)
dice = np.random.default_rng()


def nodes(writer: Writer) -> dict[str, Node]:
    """A model's weights, as its function takes them."""
    return {name: Node(array) for name, array in writer.net.arrays().items()}


def likeliest(writer: Writer, logits: Array, count: int) -> list[tuple[str, float]]:
    """The most probable letters, each with its probability."""
    P = softmax(logits)
    return [(writer.alphabet.letters[i], float(P[i])) for i in np.argsort(-P)[:count]]


def look(
    prompt: str = PROMPT, temperature: float = 0, mine: bool = False
) -> dict[str, Any]:
    """What follows a prompt, what each head reads at its last place, and one draw."""
    writer = Bench.current().run.best if mine else shipped()
    window = writer.window(prompt)
    seen: list[Array] = []
    logits = transformer(nodes(writer), window[None], seen).value[-1]
    return {
        "prompt": prompt,
        "unknown": writer.unknown(prompt),
        "next": likeliest(writer, logits, 6),
        "drawn": writer.alphabet.letters[draw_letter(logits, temperature, dice)],
        "letters": [*writer.alphabet.decode(window)],
        "blocks": [A[0, :, -1].astype(float).round(2).tolist() for A in seen],
    }


class Bench:
    """A run of the quick recipe, with the samples that it has written on the way."""

    latest: Bench | None = None

    def __init__(self, text: str) -> None:
        self.run = Run(text, RECIPES["quick"], np.random.default_rng(0))
        self.steps = iter(self.run)
        self.samples = [self._sample()]

    @classmethod
    def current(cls) -> Bench:
        """The reader's run. A crash of Python takes it away."""
        if cls.latest is None:
            raise ValueError(
                "Your model has been lost. Press Start again to train one."
            )
        return cls.latest

    def _sample(self) -> tuple[int, str]:
        step = len(self.run.costs)
        return step, self.run.writer.write("", 80, np.random.default_rng(step))

    def advance(self, seconds: float) -> None:
        """Take steps for about this long."""
        until = time.perf_counter() + seconds
        for _ in self.steps:
            if len(self.run.costs) in (*EARLY, self.run.checks[-1].step):
                self.samples.append(self._sample())
            if time.perf_counter() > until:
                break

    def state(self) -> dict[str, Any]:
        """Everything that the page shows of the run."""
        run, step = self.run, len(self.run.costs)
        steps, _, held_out = np.transpose(run.checks)
        costs = run.costs or [held_out[0]]
        marks = [
            Path(curve(range(len(costs)), costs), "c0", width=0.6, label="Training"),
            Path(curve(steps, held_out), "c1", label="Held out"),
            Points(curve(steps, held_out), colour="c1", size=0.8),
        ]
        loss = Axis("Loss, in nats a letter", (0, 1.1 * max(held_out)))
        chart = Curves(Axis("Step", (0, run.steps)), loss, marks)  # type: ignore[arg-type]
        return {
            "step": step,
            "steps": run.steps,
            "loss": costs[-1],
            "kept": run.kept._asdict(),
            "samples": self.samples,
            "drawing": lay_out(Scene([Frame([chart])])),
        }


def start(text: str = "", data: Array | None = None, name: str = "") -> dict[str, Any]:
    """Begin on a file's bytes, or else on pasted text, or else on *Emma*."""
    if data is not None:
        try:
            text = text_from(data.tobytes(), name)
        except ValueError as error:  # a page has no --encoding to offer
            raise ValueError(
                str(error).split(", or name")[0].rstrip(".") + "."
            ) from None
    Bench.latest = Bench(text if text or data is not None else emma())
    return Bench.latest.state()


def advance(seconds: float) -> dict[str, Any]:
    """Train a little more."""
    Bench.current().advance(seconds)
    return Bench.current().state()


def pause() -> dict[str, Any]:
    """Let the model as it stands compete to be kept."""
    Bench.current().run.check()
    return Bench.current().state()


def model_file() -> bytes:
    """The best model so far, as `nntour write --model` takes it."""
    file = io.BytesIO()
    save_writer(Bench.current().run.best, file)
    return file.getvalue()


def recording() -> dict[str, Any]:
    """A whole run on *Emma*."""
    bench = Bench(emma())
    bench.advance(np.inf)
    return bench.state() | {"parameters": len(bench.run.best.net.parameters)}
