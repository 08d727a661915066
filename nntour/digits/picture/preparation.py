"""The stages of preparing a picture, in order."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from nntour.arrays import Array
from nntour.digits.picture.filters import blur
from nntour.digits.picture.framing import frame, match_pen
from nntour.digits.picture.grey import (
    LARGEST,
    USUAL,
    add_margin,
    dark_on_light,
    to_grey,
)
from nntour.digits.picture.grouping import Judge
from nntour.digits.picture.marks import Mark
from nntour.digits.picture.paper import bare_paper, find_sheet, ink_on
from nntour.digits.picture.pieces import find_strokes, keep_digit
from nntour.digits.picture.rules import erase_rules


def stages(pixels: ArrayLike, side: int = USUAL) -> Iterator[Array]:
    """The picture after each step of its preparation."""
    grey = add_margin(to_grey(pixels, side))  # (height, width), from 0 to 1
    grey = dark_on_light(blur(grey))  # chalk on a board becomes pen on paper
    yield grey
    paper = bare_paper(grey)  # the same picture, shadows and all, with no ink
    yield paper
    ink = ink_on(paper, grey)  # from here on, 0 is paper
    yield ink
    ink = keep_digit(erase_rules(ink, find_sheet(paper)), grey)  # refuses a blank page
    yield ink
    yield frame(match_pen(ink))  # MNIST's pen, size and place


def prepare(pixels: ArrayLike) -> Array:
    """Any picture of one digit, as 28 × 28 pixels from 0 (paper) to 1 (ink)."""
    *_, last = stages(pixels)
    return last


def all_strokes(pixels: ArrayLike, judge: Judge) -> tuple[list[Mark], tuple[int, ...]]:
    """Every stroke in a picture, and the shape that it was scaled to for the search."""
    for side in USUAL, LARGEST:  # look again, closely, if there is only small writing
        small = to_grey(pixels, side)
        grey, paper, ink = islice(stages(small, side), 3)
        strokes = find_strokes(erase_rules(ink, find_sheet(paper)), grey, judge)
        large = any(stroke.height > 48 for stroke in strokes)
        if large or max(np.shape(pixels)) <= USUAL:
            break
    margin = (len(grey) - len(small)) // 2
    return [Mark(mark.ink, mark.corner - margin) for mark in strokes], small.shape
