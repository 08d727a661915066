"""A text as numbers, the windows that a model trains on, and its score on them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from nntour.arrays import Array
from nntour.losses import softmax_cross_entropy
from nntour.parameters import Trainable

EMMA = Path(__file__).with_name("emma.txt")
MOST_LETTERS = 10_000  # different ones; a Chinese novel has about half as many
# Control characters, which could drive a terminal; byte order marks; broken pairs.
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")


def emma() -> str:
    """Jane Austen's *Emma* (1816), which is in the public domain."""
    return EMMA.read_text("utf-8")


def clean(text: str) -> str:
    """One kind of line ending, each accent stored in one way, and nothing unseen."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", re.sub("\r\n?", "\n", text)))


class Alphabet:
    """The different characters of a text, in order. Each one's place is its number."""

    def __init__(self, text: str) -> None:
        self.letters = "".join(sorted(set(text)))
        if len(self) > MOST_LETTERS:
            raise ValueError(
                f"The text has {len(self):,} different characters, and the limit is "
                f"{MOST_LETTERS:,}."
            )
        self.number = {letter: i for i, letter in enumerate(self.letters)}

    def __len__(self) -> int:
        return len(self.letters)

    def encode(self, text: str) -> Array:
        """One number for each letter of the text."""
        try:
            return np.fromiter(map(self.number.__getitem__, text), np.int16, len(text))
        except KeyError as letter:
            raise ValueError(f"This alphabet has no {letter}.") from None

    def decode(self, codes: Iterable[int]) -> str:
        """The text that these numbers stand for."""
        return "".join(self.letters[code] for code in codes)


def split[Text: (str, Array)](codes: Text) -> tuple[Text, Text]:
    """Nine tenths to train on, and the last tenth, in one piece, to validate on."""
    return codes[: len(codes) * 9 // 10], codes[len(codes) * 9 // 10 :]


def windows(
    codes: Array, context: int, size: int, steps: int, rng: np.random.Generator
) -> Iterator[tuple[Array, Array]]:
    """Batches of `size` random stretches, with the letter that follows each letter."""
    if len(codes) <= context:
        raise ValueError(
            f"A window of {context} letters needs a longer text than that."
        )
    for _ in range(steps):
        places = rng.integers(len(codes) - context, size=(size, 1)) + np.arange(context)
        yield codes[places], codes[places + 1].ravel()


def end_to_end(codes: Array, context: int) -> Iterator[tuple[Array, Array]]:
    """Batches of windows that ask for every letter but the first, each once."""
    X, y = codes[:-1], codes[1:]
    while len(X):
        places = min(context, len(X))  # the last window may be short
        end = min(len(X) // places, 16) * places
        yield X[:end].reshape(-1, places), y[:end]
        X, y = X[end:], y[end:]


def loss_over(net: Trainable, batches: Iterable[tuple[Array, Array]]) -> float:
    """The mean loss for each letter that these batches ask for."""
    found = [(softmax_cross_entropy(net.run(X)[0], y)[0], len(y)) for X, y in batches]
    return sum(loss * n for loss, n in found) / sum(n for _, n in found)


def mean_loss(net: Trainable, codes: Array, context: int) -> float:
    """The loss over a whole text, in nats a letter."""
    return loss_over(net, end_to_end(codes, context))
