"""From a photo to an answer: the drawing pad, and the figures that explain it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from _scenes.unexpected import CHANGES
from _scenes.written_numbers import photograph_number, side_by_side
from nntour.arrays import Array
from nntour.digits.photos import photograph
from nntour.digits.picture import prepare, stages
from nntour.digits.picture.filters import blur, scale_to
from nntour.digits.picture.framing import frame, match_pen
from nntour.digits.picture.grey import to_grey
from nntour.digits.picture.pieces import NoDigit
from nntour.digits.reader import Found, as_text, describe, load_reader, read_rows
from nntour.digits.strokes import SHAPES, draw, write
from nntour.network import probabilities
from nntour.scenes.layout import lay_out
from nntour.scenes.model import (
    Area,
    Axis,
    Cell,
    Choice,
    Control,
    Curves,
    Frame,
    Grid,
    Mark,
    Reseed,
    Scene,
    Text,
    View,
)

PAGES = {
    "Ruled, in shadow": ["ruled", "shadow"],
    "Chalk and dust": ["chalk", "specks"],
    "Pencil on squares": ["pencil", "squared"],
    "On a table": ["table", "colour"],
    "A dry marker": ["marker", "broken", "shadow"],
}
SAMPLES = ["365", "1729", "42", "2048 96", "7", "31415"]
SHOWN = 4  # digits beside the pad


def pad() -> Scene:
    """The pad as it is before the reader draws, and as it stays without JavaScript."""
    rng = np.random.default_rng(0)
    inks = [
        draw(SHAPES[k][style], rng, 150, 7)
        for k, style in ((2, "swan"), (7, "crossed"))
    ]
    page = _square(blur(np.pad(side_by_side(inks, [0, 50], [0, 0]), 24)), 280)
    rows = read_rows(page)
    views = [Grid([Cell(page)], 1), *_inside(rows)]
    return Scene(
        [Frame(views)], facts={"text": as_text(rows), "words": _sentence(rows)}
    )


def read(pixels: Array, width: int) -> dict[str, Any]:
    """What the pad shows for a canvas's RGBA bytes. `text` is empty with no digit."""
    rows, words = _answer(pixels.reshape(-1, width, 4))
    boxes = [
        {"box": digit.box.tolist(), "label": digit.label, "doubtful": digit.doubtful}
        for row in rows
        for digit in row
    ]
    drawing = lay_out(Scene([Frame(_inside(rows))]))
    return {"text": as_text(rows), "words": words, "boxes": boxes, "drawing": drawing}


def example_photos() -> dict[str, Array]:
    """Files for the page to try the command on."""
    rng = np.random.default_rng(0)
    return {
        "seven.jpg": photograph(write(7, rng), rng, ["ruled", "shadow"]),
        "rows.jpg": _photo_of("2048 365", rng, ["chalk"]),
        "blank.jpg": photograph(np.zeros((28, 28)), rng, ["table"]),
    }


def sample(number: int) -> dict[str, Any]:
    """A made-up photo for the pad, as RGBA bytes."""
    rng = np.random.default_rng(number)
    page = list(PAGES)[number % len(PAGES)]
    photo = _photo_of(SAMPLES[number % len(SAMPLES)], rng, PAGES[page])
    return {
        "pixels": np.pad(photo, ((0, 0), (0, 0), (0, 1)), constant_values=255),
        "width": photo.shape[1],
    }


def _photo_of(text: str, rng: np.random.Generator, troubles: list[str]) -> Array:
    rows = [[write(int(k), rng, pen=3) for k in row] for row in text.split()]
    return photograph_number(rows, rng, troubles, size=64)


def _answer(pixels: Array) -> tuple[list[list[Found]], str]:
    try:
        return (rows := read_rows(pixels)), _sentence(rows)
    except NoDigit as refusal:
        return [], str(refusal)


def _sentence(rows: list[list[Found]]) -> str:
    return f"It reads {describe(rows)}."


def _inside(rows: list[list[Found]]) -> list[View]:
    """What the network was shown, and its probabilities for the least sure digit."""
    digits = [digit for row in rows for digit in row]
    unsure = sorted(range(len(digits)), key=lambda i: digits[i].P.max())[:SHOWN]
    cells = [
        Cell(digits[i].image, text=f"{digits[i].P.max():.0%}", active=i == unsure[0])
        for i in sorted(unsure)
    ]
    cells += [Cell(np.zeros((28, 28)), text=" ")] * (SHOWN - len(cells))
    P = digits[unsure[0]].P if digits else np.zeros(10)
    marks: list[Mark] = []
    for k, p in enumerate(P.tolist()):
        colour = "accent" if k == P.argmax() else "muted"
        bar = [(k - 0.38, 0), (k - 0.38, p), (k + 0.38, p), (k + 0.38, 0)]
        marks.append(Area(bar, colour, 0.9))
        if p >= 0.05:
            marks.append(Text((k, p + 0.05), f"{p:.0%}", colour))
    across = Axis("digit", (-0.6, 9.6), ticks=[(k, str(k)) for k in range(10)])
    up = Axis("probability", (0, 1.12), ticks=[(0, "0"), (0.5, "0.5"), (1, "1")])
    title = "What it sees" if len(digits) <= SHOWN else "The digits it is least sure of"
    return [Grid(cells, SHOWN, title), Curves(across, up, marks)]


def _square(picture: Array, side: int = 120) -> Array:
    """The picture in the middle of a square, since that is the shape of a cell."""
    small = scale_to(picture, side)
    spare = [side - n for n in small.shape]
    return np.pad(small, [(n // 2, n - n // 2) for n in spare])


def changes(scores: Mapping[str, float] | None = None) -> Scene:
    """One digit with each small change, and a recorded accuracy for each."""
    image = prepare(np.pad(draw(SHAPES[3]["round"], np.random.default_rng(0)), 20))
    cells = [
        Cell(CHANGES[name](image), text=f"{name}: {score:.0%}")
        for name, score in (scores or {"as it is": 1}).items()
    ]
    return Scene([Frame([Grid(cells, 3)])])


def preparation(page: str = "Ruled, in shadow", seed: int = 0) -> Scene:
    """A made-up photo at each stage of `prepare`."""
    rng = np.random.default_rng(seed)
    photo = photograph(write((5 + seed) % 10, rng, pen=3), rng, PAGES[page])
    controls: list[Control] = [
        Choice("page", "Photo", [(name, name) for name in PAGES]),
        Reseed(label="Another digit"),
    ]
    grey, paper, ink, digit, image = stages(photo)
    pictures = [1 - to_grey(photo), 1 - grey, 1 - paper, ink / ink.max(), digit]
    names = ["the photo", "1. pen on paper", "2. bare paper", "3. ink", "4. digit"]
    cells = [Cell(_square(p), text=name) for p, name in zip(pictures, names)]
    cells.append(Cell(image, text="5. framed"))
    status = _answer(photo)[1]
    return Scene([Frame([Grid(cells, 3)], status)], controls)


def cuts() -> Scene:
    """A 3 and a 6 that touch: whole, cut badly and cut well, each with its answer."""
    rng = np.random.default_rng(0)
    inks = [draw(SHAPES[k][s], rng, pen=4) for k, s in ((3, "round"), (6, "curled"))]
    ink = side_by_side(inks, [0, -3], [0, 0])
    places = ink.shape[1], inks[0].shape[1] * 3 // 2, inks[0].shape[1] - 3
    images = np.array([frame(match_pen(ink[:, :at])) for at in places])
    P = probabilities(load_reader(), images.reshape(-1, 784))
    cells = [Cell(x, text=f"{p.argmax()} ({p.max():.0%})") for x, p in zip(images, P)]
    grid = Grid(cells, 3, column_names=["uncut", "a bad cut", "a good cut"])
    return Scene([Frame([grid])], facts={"sure": P.max(axis=1)})
