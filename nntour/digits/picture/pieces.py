"""Pick out the strokes of a pen from among the dark things on a page."""

from collections.abc import Iterator

import numpy as np

from nntour.arrays import Array
from nntour.digits.picture.filters import highest, lowest, number_pieces
from nntour.digits.picture.framing import crop, pen_width
from nntour.digits.picture.grouping import Judge, join
from nntour.digits.picture.marks import Mark

FAINTEST = 0.06  # ink must take away this share of the light
SHORTEST = 12  # pixels
MOST_PIECES = 3000
BLANK = "There is no digit in this picture. If you wrote a small one, move closer."
TOO_WIDE = "There is no digit in this picture, only a mark that is too wide."


class NoDigit(ValueError):
    """The picture is blank, or what is on it cannot be one digit."""


def find_strokes(ink: Array, grey: Array, judge: Judge) -> list[Mark]:
    """Each connected piece of ink that a pen could have made."""
    pens = {mark: pen for mark, pen in _pieces(ink) if _is_stroke(mark, pen, ink, grey)}
    clear = [mark for mark, pen in pens.items() if _is_clear(mark, pen, ink, judge)]
    # The clearest stroke shows how dark the pen is. With none, there is no writing.
    least = 0.35 * max((pens[mark] for mark in clear), default=np.inf)
    return [m for m in pens if pens[m] > least and not _is_frame(m, clear)]


def _is_frame(mark: Mark, strokes: list[Mark]) -> bool:
    """Whether it is a box or a ring that stands well clear around a stroke."""
    return any(
        (mark.low < stroke.low).all()
        and (stroke.high < mark.high).all()
        and not ((stroke.low <= mark.points) & (mark.points < stroke.high)).all(1).any()
        and (mark.low + mark.high - 2 * stroke.low > 0).all()  # across its middle
        and (mark.low + mark.high - 2 * stroke.high < 0).all()
        for stroke in strokes
        if 0.3 < stroke.height / mark.height < 0.9
    )


def _pieces(ink: Array) -> Iterator[tuple[Mark, float]]:
    """Each dark piece, with a rim of paper, and how dark it is."""
    grain = np.quantile(ink[::3, ::3], 0.7)  # most of any picture is not ink
    floor = max(FAINTEST, min(9 * grain, 0.25), 2 * grain)
    pieces = number_pieces(marked := ink > 0.75 * floor)
    darkest = np.zeros(pieces.max() + 1, ink.dtype)
    np.maximum.at(darkest, pieces[marked], ink[marked])
    level = np.where(darkest > max(1.3 * floor, 0.13), 0.36 * darkest, np.inf)
    pieces = number_pieces(marked := ink > level.clip(0.75 * floor)[pieces])
    owners, places = pieces[marked], np.argwhere(marked)
    sizes = np.bincount(owners)
    if (sizes > SHORTEST).sum() > MOST_PIECES:
        raise NoDigit(f"There are over {MOST_PIECES:,} marks here; show fewer.")
    for points in np.split(places[owners.argsort()], sizes.cumsum()):
        if len(points) > SHORTEST:
            low, high = (points.min(axis=0) - 6).clip(0), points.max(axis=0) + 7
            box = np.s_[low[0] : high[0], low[1] : high[1]]
            own = pieces[box] == pieces[tuple(points[0])]
            pen = float(np.quantile(ink[box][own], 0.9))
            stroke = np.clip((ink[box] / pen - 0.2) / 0.6, 0, 1) * highest(own, 1, 1)
            yield Mark(stroke, low), pen


def _is_stroke(mark: Mark, pen: float, page: Array, grey: Array) -> bool:
    """Many things are dark, so rule them out one by one."""
    own, (short, long), wide = mark.ink > 0.3, mark.oval, pen_width(mark.ink)
    blurred = 0.8 * wide if pen > 0.45 else 0  # a dark stroke may be out of focus
    reach = int(max(np.clip(long / 40, 2, 4), min(blurred, 7)))
    ink, shade = page[mark.box], grey[mark.box]
    step = 1 - lowest(shade, reach, reach) / highest(shade, reach, reach).clip(0.05)
    outline = own & highest(np.pad(~own, 1, constant_values=True), 1, 1)[1:-1, 1:-1]
    sharp = (step > 0.8 * highest(ink, 2 * reach, 2 * reach).clip(0, pen))[outline]
    around = ink[~highest(own, 2, 2)]
    rim = sum(side.sum() for side in (own[0], own[-1], own[:, 0], own[:, -1]))
    straight = short < 2.5 * wide
    # A stroke has paper on both sides, so a flood no wider than it is will drown it.
    flood = int(wide) + 3
    paper = lowest(highest(np.pad(shade, flood, "edge"), flood, flood), flood, flood)
    drowned = 1 - shade / paper[flood:-flood, flood:-flood].clip(0.05)
    edge = drowned[own].sum() < 0.6 * ink[own].sum()
    shadow = sharp.mean() < (0.6 if pen > 0.72 else 0.85)
    grain = (around > 0.35 * pen).sum() > 0.25 * around.size
    crease = straight and pen < 0.42 and long > 0.5 * min(page.shape)
    table = rim and (pen < 0.3 or rim > (0.3 if straight else 0.8) * long)
    return not (edge or shadow or grain or crease or table)


def _is_clear(mark: Mark, pen: float, page: Array, judge: Judge) -> bool:
    """Whether it shows that someone wrote here. The odder, the darker it must be."""
    if mark.height < SHORTEST or mark.solid:
        return False
    low, high = (mark.low - mark.height).clip(0), mark.high + mark.height
    near = page[low[0] : high[0], low[1] : high[1]]
    smudged = (near > 0.25 * pen).sum() > 3 * (near > 0.6 * pen).sum()
    wide, (short, long), side = pen_width(mark.ink), mark.oval, min(page.shape)
    balance = (mark.points[:, 0].mean() - mark.low[0]) / mark.height
    wedge = short < 0.3 * long and abs(balance - 0.5) > 0.09  # a 1 does not taper
    broad = wide > max(0.09 * side, 0.18 * long)  # as a sheet's corner is
    hair = short < max(6, 0.2 * long) or mark.height < 20 or (pen < 0.27 and wide < 2.9)
    outline = long > 60 * wide and long > 0.5 * side  # of a sheet
    slab = wide > min(0.035 * side, 0.3 * long) or mark.width > 2.5 * mark.height
    patch = slab and pen < 0.8 and _crossings(mark.image.T) < 1.3 and judge(mark) < 0.3
    winds = max(map(_crossings, (mark.ink, mark.ink.T))) > 1.15  # any streak is a 1
    odd = (wedge or broad) and not (winds and judge(mark) > 0.9)
    doubts = (patch, 0.8), (odd, 0.7), (smudged, 0.5), (hair or outline, 0.36)
    return pen > max((least for doubt, least in doubts if doubt), default=0.13)


def writing(marks: list[Mark]) -> list[Mark]:
    """The marks that could be digits, without the specks, the blots and the dashes."""
    tall = [mark for mark in marks if mark.height >= SHORTEST and not mark.solid]
    if not tall:
        raise NoDigit(BLANK)
    # A dash has one stroke in each column. Digits that are run together have more.
    digits = [m for m in tall if m.width < 2.5 * m.height or _crossings(m.ink) > 1.25]
    if not digits:
        raise NoDigit(TOO_WIDE)
    usual = np.median(np.concatenate([[m.height] * len(m.points) for m in digits]))
    blots = [m for m in marks if m.solid and m.oval[1] > 1.15 * m.oval[0]]  # not holes
    digits += [  # a fat pen can fill in an 8
        blot
        for blot in blots
        if 0.7 < blot.height / usual < 1.4 and min(map(blot.gap, digits)) < usual
    ]
    return [mark for mark in digits if mark.height > 0.33 * usual]


def _crossings(ink: Array) -> float:
    """How many strokes a column crosses, on average."""
    return np.diff(crop(ink) > 0.3, axis=0, prepend=False).sum(axis=0).mean() / 2


def keep_digit(ink: Array, grey: Array | None = None) -> Array:
    """The strongest mark and the pieces close to it, with everything else removed."""
    strokes = find_strokes(ink, 1 - ink if grey is None else grey, lambda mark: 0.5)
    marks = writing(join(strokes, lambda mark: 0))
    return max(marks, key=lambda m: m.ink.sum() * m.height).on(np.array(ink.shape))
