"""What the convolutional reader learns from: digits, and things that are not."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from _scenes.written_numbers import side_by_side
from nntour.arrays import Array
from nntour.digits.photos import rewrite
from nntour.digits.picture.filters import blur, scale_to
from nntour.digits.picture.framing import crop, frame, match_pen
from nntour.digits.strokes import write

PENS = ["", "pencil", "marker", "", "broken", "pencil", "", "pencil broken"]
NO_DIGIT = 10
TARGETS = np.vstack([0.98 * np.eye(10) + 0.002, np.full(10, 0.1)]).astype(np.float32)
Example = tuple[Array, int]  # ink, and its digit or NO_DIGIT


def examples(X: Array, y: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """Rows as `prepare` would give them, and for each the ten probabilities to aim at.

    Each image comes as it is and, twice, from another pen. Other digits are drawn as
    strokes, or cut from a neighbour. What is no digit aims at a tenth for each answer.
    """
    digits = [
        (rewrite(x.reshape(28, 28), rng, PENS[i % len(PENS)].split()) > 0, int(y[i]))
        for i, x in enumerate(X)
    ]
    for i in range(len(X) // 5):
        digits.append((write(i % 10, rng, 80, int(rng.integers(1, 8))) > 0, i % 10))

    def made() -> Iterator[Example]:
        for ink, digit in 2 * digits:
            yield _reshaped(ink, rng), digit
        for _ in range(len(X) // 2):
            yield from _joined([digits[i] for i in rng.choice(len(digits), 3)], rng)
        for i in rng.choice(len(digits), len(X) // 8):
            yield from _scrap(digits[i], rng)
        for _ in range(len(X) // 25):
            yield _corner(rng), NO_DIGIT

    rows, labels = zip(*((_photographed(ink, rng), label) for ink, label in made()))
    return np.vstack([X, np.array(rows)]), TARGETS[np.concatenate([y, labels])]


def _photographed(ink: Array, rng: np.random.Generator) -> Array:
    """Ink as it comes out of a photo: small, blurred, and cut off from the paper."""
    ink = ink.astype(np.float32)
    size = rng.integers(26, 72) * max(1, ink.shape[1] / len(ink)) ** 0.5
    ink = blur(np.pad(scale_to(ink, int(size)), 2))
    ink /= np.quantile(ink[ink > 0.36 * ink.max()], 0.9)
    return frame(match_pen(np.clip((ink - 0.2) / 0.6, 0, 1))).ravel()


def _reshaped(ink: Array, rng: np.random.Generator) -> Array:
    """Wider or narrower, and a little turned."""
    width = int(ink.shape[1] * np.exp(rng.normal(0.03, 0.14))) + 1
    image = Image.fromarray(ink).resize((width, len(ink)))
    return crop(np.asarray(image.rotate(rng.normal(0, 5), expand=True)))


def _joined(three: list[Example], rng: np.random.Generator) -> Iterator[Example]:
    """Digits run together, and what a straight cut through a pair of them leaves."""
    inks = [scale_to(1.0 * ink, int(rng.integers(54, 74))) > 0.4 for ink, _ in three]
    kind, drops = rng.random(), rng.integers(0, 11, 3).tolist()
    gaps = rng.integers(-6, 1 if kind < 0.85 else 22, 3).tolist()
    if kind < 0.04:
        yield (
            side_by_side([i.T for i in inks[:2]], [0, 4 + 2 * drops[2]], drops).T,
            NO_DIGIT,
        )
        return
    shades = [1, 0.75, 1] if kind < 0.1 else [1, 0.75]  # to tell whose ink is whose
    row = side_by_side([s * ink for s, ink in zip(shades, inks)], gaps, drops)
    yield row > 0, NO_DIGIT
    if not 0.1 < kind < 0.85:
        return
    y, x = np.indices(row.shape)
    across = x + np.multiply(rng.uniform(-0.1, 0.5), y)
    meet = np.quantile(across[row > 0], np.mean(row[row > 0] == 1))
    before = across < meet + rng.normal(0, rng.choice([3, 14]))
    for side, shade, (_, digit) in zip((before, ~before), shades, three):
        piece, own = side & (row > 0), row == shade
        if piece.any(axis=1).sum() > 0.45 * len(row) and own.any():
            kept, pure = (piece & own).sum() / np.array([own.sum(), piece.sum()])
            if min(kept, pure) > 0.87:
                yield crop(piece), digit
            elif min(kept, pure) < 0.72 and not _is_stick(piece):
                yield crop(piece), NO_DIGIT


def _scrap(whole: Example, rng: np.random.Generator) -> Iterator[Example]:
    """About half of a digit, unless that would be a good 1."""
    ink, digit = whole
    part = np.rot90(ink, turns := int(rng.integers(4)))
    part = np.rot90(crop(part[: int(len(part) * rng.uniform(0.35, 0.6)) + 1]), -turns)
    if digit != 1 and not _is_stick(part):
        yield part, NO_DIGIT


def _is_stick(ink: Array) -> bool:
    height, width = crop(ink).shape
    return width < 0.4 * height


def _corner(rng: np.random.Generator) -> Array:
    """A patch with straight sides, such as a shadow cuts from a sheet, or a blot."""
    image = Image.new("1", (80, 80))
    pen = ImageDraw.Draw(image)
    if rng.random() < 0.2:
        pen.ellipse((0, 0, *rng.integers(45, 80, 2).tolist()), 1)
    else:
        pen.polygon(rng.integers(0, 80, 2 * rng.integers(3, 5)).tolist(), 1)
    ink = np.asarray(image)
    return crop(ink) if ink.sum() > 500 else _corner(rng)
