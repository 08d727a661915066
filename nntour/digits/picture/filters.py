"""Small tools for grey pictures, in plain NumPy because a browser has nothing else."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nntour.arrays import Array


def resize(picture: Array, height: int, width: int) -> Array:
    """Each new pixel is a weighted mean of the old ones around it."""

    def weights(new: int, old: int) -> Array:
        centres = (np.arange(new) + 0.5) * old / new - 0.5
        distance = np.abs(centres[:, None] - np.arange(old))
        near = np.clip(0.5 + max(old / new, 1) / 2 - distance, 0, 1)
        return (near / near.sum(axis=1, keepdims=True)).astype(np.float32)

    rows, columns = picture.shape
    return weights(height, rows) @ picture @ weights(width, columns).T


def scale_to(picture: Array, side: int) -> Array:
    """Resize so that the longer side has this many pixels, keeping the proportions."""
    longer = max(picture.shape)
    height, width = (max(1, round(n * side / longer)) for n in picture.shape)
    return resize(picture, height, width)


def blur(picture: Array) -> Array:
    """Mix each pixel with its eight neighbours, which calms a camera's noise."""
    p = np.pad(picture, 1, "edge")
    p = p[:-2] + 2 * p[1:-1] + p[2:]
    return (p[:, :-2] + 2 * p[:, 1:-1] + p[:, 2:]) / 16


def highest(picture: Array, down: int, across: int) -> Array:
    """The greatest value within so many rows and columns of each pixel."""
    for reach in down, across:
        picture = np.pad(picture, ((reach, reach), (0, 0)), "edge")
        covered = 1
        while covered <= 2 * reach:  # each pass doubles the rows that a row stands for
            step = min(covered, 2 * reach + 1 - covered)
            picture = np.maximum(picture[step:], picture[:-step])
            covered += step
        picture = picture.T
    return picture


def lowest(picture: Array, down: int, across: int) -> Array:
    """The least value within so many rows and columns of each pixel."""
    return -highest(-picture, down, across)


def middle(picture: Array, reach: int) -> Array:
    """The median around each pixel. It is slow, so give it a small picture."""
    side = 2 * reach + 1
    windows = sliding_window_view(np.pad(picture, reach, "edge"), (side, side))
    return np.sort(windows.reshape(*picture.shape, -1))[..., side * side // 2]


def thicken(ink: Array, radius: int) -> Array:
    """Go over the ink with a round pen. The picture grows by `radius` all round."""
    height, width = ink.shape
    thick = np.zeros((height + 2 * radius, width + 2 * radius), ink.dtype)
    for y, x in np.ndindex(2 * radius + 1, 2 * radius + 1):
        if (y - radius) ** 2 + (x - radius) ** 2 <= radius * (radius + 1):
            under = thick[y : y + height, x : x + width]
            np.maximum(under, ink, out=under)
    return thick


def number_pieces(mask: Array) -> Array:
    """Number the connected pieces of a mask 1, 2, 3, ...; the rest is 0."""
    # Work on runs, the unbroken stretches of a row, as there are few of them.
    width = mask.shape[1] + 2
    flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
    starts, ends = (np.flatnonzero(flat[1:] != flat[:-1]) + 1).reshape(-1, 2).T
    first = np.searchsorted(ends, starts + width)  # the runs that each touches below
    counts = np.searchsorted(starts, ends + width, "right") - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first + counts - counts.cumsum(), counts)
    root = np.arange(len(starts))
    while (root[upper] != root[lower]).any():
        a, b = root[upper], root[lower]
        np.minimum.at(root, np.maximum(a, b), np.minimum(a, b))
        while (root[root] != root).any():
            root = root[root]
    pieces = np.zeros(mask.shape, int)
    pieces[mask] = np.repeat(np.unique(root, return_inverse=True)[1] + 1, ends - starts)
    return pieces
