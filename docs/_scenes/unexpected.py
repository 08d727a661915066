"""Pictures that a network was not trained for, to measure what they do to it."""

from collections.abc import Callable

import numpy as np

from nntour.arrays import Array
from nntour.digits.picture.filters import lowest, resize
from nntour.digits.strokes import draw, write

# One change each to a 28 × 28 digit. None of them would trouble a person.
CHANGES: dict[str, Callable[[Array], Array]] = {
    "as it is": lambda image: image,
    "negative": lambda image: 1 - image,
    "grey paper": lambda image: 0.4 + 0.6 * image,
    "moved": lambda image: np.pad(image, ((0, 0), (4, 0)))[:, :28],
    "half size": lambda image: np.pad(resize(image, 14, 14), 7),
    "thin pen": lambda image: resize(lowest(resize(image, 84, 84), 2, 2), 28, 28),
}

MISUSES = ["on its side", "upside down", "in a box", "a letter"]
_LETTERS = [
    "0,100 36,0|36,0 72,100|14,64 58,64",  # A
    "60,0 0,0|0,0 0,100|0,100 60,100|0,50 48,50",  # E
    "0,0 0,100|64,0 64,100|0,50 64,50",  # H
    "0,0 0,100|60,0 0,56|16,42 64,100",  # K
    "0,0 68,100|68,0 0,100",  # X
]

# Kept out of training, to measure how the network takes to a style that is new to it.
UNSEEN: dict[int, dict[str, str]] = {
    0: {"with a curl": "40,2 10,16 0,54 12,92 38,98 62,70 60,24 40,4 30,16 48,24 76,8"},
    1: {"flat flag": "8,4 36,0|36,0 36,100", "foot only": "34,0 34,100|8,100 60,100"},
    2: {"curled head": "22,30 6,22 16,2 44,2 58,24 40,62 4,100|4,100 66,96"},
    3: {"angular": "4,0 58,0|58,0 20,44|20,44 60,62|60,62 44,96|44,96 2,100"},
    4: {"one stroke": "48,100 50,0|50,0 20,30 2,62 30,66 76,60"},
    5: {"rising flag": "14,12 66,0|14,12 6,50|6,50 36,42 58,62 46,94 14,100 4,84"},
    6: {"like a b": "8,0 4,50 8,92 34,100 58,80 46,54 20,54 6,70"},
    7: {"with a foot": "0,0 64,0|64,0 26,100|8,100 46,100"},
    8: {"flat top": "4,0 60,0|60,0 30,46 4,80 30,100 58,80 30,46 4,0"},
    9: {"like a q": "60,14 38,0 10,10 4,32 26,48 52,38 60,14|60,2 58,100|58,100 78,86"},
}


def misuse(kind: str, digit: int, rng: np.random.Generator) -> Array:
    """Ink that is not one upright digit by itself, on a page of its own."""
    ink = write(digit, rng)
    if kind in ("on its side", "upside down"):
        ink = np.rot90(ink, 1 if kind == "on its side" else 2)
    elif kind == "in a box":
        ink = np.pad(np.pad(ink, 16), 2, constant_values=1)
    elif kind == "a letter":
        ink = draw(_LETTERS[digit % len(_LETTERS)], rng)
    else:
        raise ValueError(f"No misuse {kind!r}; try {', '.join(MISUSES)}.")
    return np.pad(ink, 20)
