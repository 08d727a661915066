"""Settings that train a transformer on a text, and a run that keeps its best model.

Rates and sizes were chosen on slices of training text. The steps of `quick` were raised
on seeing Tiny Shakespeare's last tenth, and a run on Alice prompted `best`'s epochs.
"""

import copy
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from nntour.losses import softmax_cross_entropy
from nntour.parameters import Trainable
from nntour.text.letters import Alphabet, clean, loss_over, split, windows
from nntour.text.writer import Writer
from nntour.training import train
from nntour.transformer import Size, new_transformer
from nntour.updates import adam, muon, warm_then_cool


class Recipe(NamedTuple):
    """How large a model to train, and for how long."""

    size: Size
    steps: int
    batch: int  # windows in each step
    rate: float
    muon: bool = True  # or else Adam for everything
    epochs: int = 8  # at most: after that, it gains little but a memory of the text


RECIPES = {
    "quick": Recipe(Size(2, 64, 4, 128, 32), steps=500, batch=32, rate=0.03),
    "best": Recipe(
        Size(3, 128, 4, 256, 64), steps=1500, batch=24, rate=0.015, epochs=4
    ),
}


class Check(NamedTuple):
    """The loss after a step: on the latest batches, and on a few that are held out."""

    step: int
    training: float
    validation: float


class Run:
    """Training on all but the last tenth of a text. Loop over it to take the steps.

    `share` may wrap the model, to deal its batches out between cores.
    """

    def __init__(
        self,
        text: str,
        recipe: Recipe,
        rng: np.random.Generator,
        share: Callable[[Trainable], Trainable] | None = None,
    ) -> None:
        text, (size, steps, batch, rate, *_) = clean(text), recipe
        least = max(batch * size.context, 10 * (size.context + 1))
        if len(text) < least:
            raise ValueError(
                f"The text has {len(text):,} characters, and training needs at least "
                f"{least:,}. A hundred times that would be better."
            )
        alphabet = Alphabet(text)
        if len(alphabet) < 2:
            raise ValueError("The text is one character over and over.")
        self.training, self.validation = split(alphabet.encode(text))
        enough = recipe.epochs * len(self.training) // (batch * size.context)
        self.steps = min(steps, max(enough, 100))
        self.costs: list[float] = []  # one for each step so far
        net = new_transformer(len(alphabet), size, rng)
        self.writer = Writer(net, size, alphabet)  # the model as it is now
        self._probe = [*windows(self.validation, size.context, batch, 4, rng)]
        self._steps = train(
            share(net) if share else net,
            windows(self.training, size.context, batch, self.steps, rng),
            softmax_cross_entropy,
            muon(net.shapes[0][:-2]) if recipe.muon else adam,  # the blocks' matrices
            warm_then_cool(rate, self.steps, warm=0.02),
        ).__iter__()
        guess = float(np.log(len(alphabet)))  # at first, all letters are equally likely
        self.checks = [Check(0, guess, guess)]
        self.kept, self.best = self.checks[0], copy.deepcopy(self.writer)

    def __iter__(self) -> Iterator[float]:
        """Yield the cost of each step that is left, with ten checks along the way."""
        for cost in self._steps:
            self.costs.append(cost)
            if 10 * len(self.costs) // self.steps >= len(self.checks):
                self.checks.append(self.check())
            yield cost

    def check(self) -> Check:
        """Measure the model, and keep a copy if none has done better on validation."""
        held_out = loss_over(self.writer.net, self._probe)
        now = Check(len(self.costs), fmean(self.costs[-4:] or [held_out]), held_out)
        if now.validation < self.kept.validation or not self.kept.step:
            self.kept, self.best = now, copy.deepcopy(self.writer)
        return now
