"""Bring every kind of picture to one: grey, dark on light, with room around the ink."""

import math

import numpy as np
from numpy.typing import ArrayLike

from nntour.arrays import Array
from nntour.digits.picture.filters import (
    blur,
    highest,
    lowest,
    middle,
    number_pieces,
    resize,
    scale_to,
)

USUAL = 640  # pixels along the longer side; more would only add time and noise,
LARGEST = 2048  # unless the writing is small
SMALLEST = 112


def to_grey(pixels: ArrayLike, largest: int = USUAL) -> Array:
    """Grey, RGB or RGBA pixels as one number each, from 0 (black) to 1 (white).

    Values may run up to 1, 255 or 65,535. Very large and very small pictures are
    brought to a size that the later steps can work with.
    """
    given = np.atleast_3d(pixels)
    if np.ndim(pixels) not in (2, 3) or given.shape[2] > 4 or not given.size:
        raise ValueError(
            "A picture has shape (height, width) or (height, width, up to 4 colours), "
            f"not {np.shape(pixels)}."
        )
    if given.dtype.kind not in "biuf" or not 0 <= given.min() <= given.max() <= 65535:
        raise ValueError("Pixels must be numbers from 0 up to 1, 255 or 65,535.")
    white = next((top for top in (1, 255) if given.max() < 1.5 * top), 65535)
    planes = np.moveaxis(given, 2, 0)
    colours = planes[: 3 if len(planes) > 2 else 1]
    grey = colours.sum(axis=0, dtype=np.float32) / (len(colours) * white)
    if len(planes) in (2, 4):  # see-through: lay it on whatever makes the ink show
        opacity = planes[-1].astype(np.float32) / white
        behind = float((grey * opacity).sum() <= 0.6 * opacity.sum())
        grey = opacity * grey + (1 - opacity) * behind
    if max(grey.shape) < SMALLEST:
        times = math.ceil(SMALLEST / max(grey.shape))
        return blur(resize(grey, times * len(grey), times * grey.shape[1]))
    for _ in range(2):  # average whole blocks of rows, then of columns
        block = math.ceil(max(given.shape[:2]) / largest)
        starts = np.arange(0, max(1, len(grey) - block + 1), block)
        rows = [grey.take(starts + i, 0, mode="clip") for i in range(block)]
        grey = np.mean(rows, 0).T
    return grey


def add_margin(grey: Array) -> Array:
    """Put paper around writing that fills its picture; leave other pictures alone."""
    reach = max(grey.shape) // 4
    light = lowest(highest(grey, reach, reach), reach, reach).clip(0.05)
    board = np.quantile(grey[::4, ::4], 0.7) < 0.45 * grey.max()  # too dark for paper
    evenly_lit = grey if board else np.minimum(1.5 * grey / light, 1)
    for view, faintest in (grey, 0.25), (evenly_lit, 0.3):
        small = scale_to(view, 96)
        corners = view[:: max(1, len(view) - 1), :: max(1, view.shape[1] - 1)]
        narrow = len(small) > 2.5 * small.shape[1]  # a cropped 1's rim is mostly ink
        paper = np.median(corners if narrow else np.concatenate(_sides(small)))
        contrast = np.abs(small - paper)
        sheet = np.mean(small - paper > 0.15) > 0.55 and not narrow  # on a table
        if contrast.max() > faintest and not sheet and _is_cropped(contrast):
            return np.pad(view, max(view.shape) // 4, constant_values=paper)
    return grey


def _sides(picture: Array) -> list[Array]:
    return [picture[0], picture[:, -1], picture[-1, ::-1], picture[::-1, 0]]


def _is_cropped(contrast: Array) -> bool:
    """Other things reach a picture's edge too, so rule them out one by one."""
    height, width = contrast.shape
    contrast, dark = contrast / contrast.max(), contrast.max() > 0.5
    marked = contrast > 0.4
    around = highest(marked, 2, 2)
    pieces = number_pieces(around) * marked
    sizes = np.bincount(pieces[marked])
    main = (sizes > (0.2 if width > 1.5 * height else 0.99) * sizes.max())[pieces]
    inner = main[:, width // 3 : width - width // 3]
    central = inner[height // 3 : height - height // 3].any()
    lines_a_side = max(side.mean() for side in _sides(main)) > 0.8
    rim = np.concatenate(_sides(marked))
    crossings = (rim & ~np.roll(rim, 1)).sum()
    haze = (lowest(contrast, 1, 1) > 0.15) & ~around
    return bool(
        main.any(axis=1).mean() > 0.85  # it runs from top to bottom
        and main.sum() > 0.85 * marked.sum()  # and holds nearly all of the ink;
        and (central or (inner.any() and not lines_a_side))  # it is not a table,
        and not lowest(np.pad(1.0 * main, 1), 19, 19).any()  # nor a sheet on one,
        and crossings <= max(7, 3 * width / height)  # nor a set of rules,
        and (rim.mean() < 0.36 or height > 2 * width)  # nor a hard shadow,
        and (dark or main.any(axis=0).mean() > 0.7)  # nor a finger's,
        and haze.sum() < 0.04 * marked.sum()  # nor a soft one
    )


def dark_on_light(grey: Array) -> Array:
    """Turn the picture into its negative if the ink is lighter than the paper."""
    # Most of any neighbourhood is paper, so its median is the paper's shade. Ink is
    # what lies beyond all the medians nearby, which a shadow or a table does not.
    step = math.ceil(max(grey.shape) / 28)
    shade = middle(grey[::step, ::step], 5)
    darkest, lightest = (
        limit(shade, 5, 5).repeat(step, 0).repeat(step, 1)[: len(grey), : grey.shape[1]]
        for limit in (lowest, highest)
    )
    beyond = grey - np.clip(grey, darkest, lightest)
    edges = highest(grey, 1, 1) - lowest(grey, 1, 1)  # a pool of lamplight has none
    return 1 - grey if (beyond * np.abs(beyond) * edges**2).sum() > 0 else grey
