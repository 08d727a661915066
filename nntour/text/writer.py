"""Write by drawing one letter after another, with a model that can be saved."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nntour.activations import softmax
from nntour.arrays import Array
from nntour.models import Model
from nntour.storage.models import File, load_model, refusing_damage, save_model
from nntour.text.letters import Alphabet, clean
from nntour.transformer import Size, new_transformer

SHIPPED = Path(__file__).with_name("emma.npz")


def draw_letter(logits: Array, temperature: float, rng: np.random.Generator) -> int:
    """Draw by softmax(logits / temperature). At 0, take the likeliest letter."""
    if not 0 <= temperature < np.inf:
        raise ValueError(f"A temperature is a number from 0 up, not {temperature}.")
    if temperature < 1e-9:
        return int(logits.argmax())
    return int(rng.choice(len(logits), p=softmax(logits.astype(float) / temperature)))


class Writer(NamedTuple):
    """A transformer, with the alphabet that its numbers stand for."""

    net: Model
    size: Size
    alphabet: Alphabet

    def unknown(self, prompt: str) -> list[str]:
        """The prompt's characters that the model never saw, and so has to skip."""
        return sorted(set(clean(prompt)) - set(self.alphabet.letters))

    def window(self, prompt: str) -> Array:
        """The end of the prompt, as numbers. An empty prompt starts a new line."""
        number = self.alphabet.number
        codes = [number[letter] for letter in clean(prompt) if letter in number]
        return np.array(codes[-self.size.context :] or [number.get("\n", 0)])

    def letters(
        self, prompt: str, temperature: float, rng: np.random.Generator
    ) -> Iterator[str]:
        """Letter after letter, without end. Each becomes part of the next input."""
        window = self.window(prompt)
        while True:
            logits, _ = self.net.run(window[None])
            code = draw_letter(logits[-1], temperature, rng)
            window = np.append(window, code)[-self.size.context :]
            yield self.alphabet.letters[code]

    def write(
        self, prompt: str, n: int, rng: np.random.Generator, temperature: float = 0.8
    ) -> str:
        """The next `n` letters after the prompt."""
        return "".join(islice(self.letters(prompt, temperature, rng), n))


def save_writer(writer: Writer, file: File, compact: bool = False) -> None:
    """Write a model to a path or a binary file, as `save_model` describes."""
    settings = {"size": writer.size._asdict(), "alphabet": writer.alphabet.letters}
    save_model(file, "transformer", settings, writer.net.parameters, compact)


def load_writer(file: File = SHIPPED) -> Writer:
    """Read a saved model. The default is ours, which was trained on *Emma*."""
    saved = load_model(file, "transformer")
    with refusing_damage(file):
        letters, size = saved.settings["alphabet"], Size(**saved.settings["size"])
        alphabet = Alphabet(letters)
        if "".join(map(clean, alphabet.letters)) != letters:
            raise ValueError("the alphabet is not that of a clean text")
        blocks, width, heads, hidden, context = size
        each = 4 * width * width + 2 * width * hidden + heads * context
        count = blocks * each + 2 * width * len(letters)
        net = saved.rebuild(count, new_transformer, letters=len(letters), size=size)
    return Writer(net, size, alphabet)
