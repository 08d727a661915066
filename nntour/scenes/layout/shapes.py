"""The few shapes that a painter must know. Units are pixels from the top left."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Shape = dict[str, Any]
Box = tuple[float, float, float, float]  # left, top, width, height
WIDTH = 360  # of a panel; about one phone
TEXT = 13


@dataclass
class Panel:
    """One view, laid out."""

    size: tuple[float, float]
    shapes: list[Shape]
    boxes: Sequence[Box] = ()  # where a chart's marks lie, or each cell of a grid


def _rounded(numbers: ArrayLike) -> Any:
    return np.round(np.asarray(numbers, float), 1).tolist()


def line(
    xy: ArrayLike,
    colour: str,
    width: float = 1,
    dashed: bool = False,
    clip: Box | None = None,
) -> Shape:
    """An open line through points."""
    style = {"colour": colour, "width": width, "dashed": dashed, "clip": clip}
    return {"kind": "line", "xy": _rounded(xy), **style}


def polygon(
    xy: ArrayLike, colour: str, opacity: float = 1, clip: Box | None = None
) -> Shape:
    """A filled outline."""
    style = {"colour": colour, "opacity": round(float(opacity), 2), "clip": clip}
    return {"kind": "polygon", "xy": _rounded(xy), **style}


def corners(box: Box) -> list[tuple[float, float]]:
    """A box's corners, clockwise."""
    x, y, w, h = box
    return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]


def outline(box: Box, colour: str, width: float = 1) -> Shape:
    """The edge of a box."""
    return line([*corners(box), *corners(box)[:2]], colour, width)


def arrowhead(start: ArrayLike, tip: ArrayLike, colour: str, size: float) -> Shape:
    """A triangle at `tip` that points away from `start`."""
    tip = np.asarray(tip, float)
    along = (tip - np.asarray(start)) * size / (np.hypot(*(tip - start)) or 1)
    across = along[::-1] * (0.42, -0.42)
    return polygon([tip, tip - along + across, tip - along - across], colour)


def stamps(
    xy: ArrayLike,
    radius: float,
    fill: str | None,
    edge: str,
    width: float = 1,
    marker: list[list[float]] | None = None,
    opacity: float = 1,
) -> Shape:
    """The same marker at many places. With no marker, circles."""
    style = {"fill": fill, "edge": edge, "width": width, "opacity": opacity}
    place = {"xy": _rounded(xy), "radius": round(radius, 2), "marker": marker}
    return {"kind": "stamps", **place, **style}


def text(
    at: ArrayLike,
    words: str,
    colour: str = "ink",
    anchor: str = "middle",
    size: float = TEXT,
    **style: bool,  # bold, turned (to read upwards), halo (to stand clear of lines)
) -> Shape:
    """One line of text, vertically centred on `at`."""
    place = {"at": _rounded(at), "anchor": anchor, "size": size}
    return {"kind": "text", "text": str(words), "colour": colour, **place, **style}


def text_width(words: str, size: float = TEXT) -> float:
    """Room enough for these words in any common sans-serif font."""
    return 0.57 * size * len(words)


def image(
    box: Box,
    strength: ArrayLike,
    colours: Sequence[str],
    which: ArrayLike = 0,
    smooth: bool = False,
) -> Shape:
    """Pixels, row 0 on top: each has `colours[which]`, at a strength from 0 to 1."""
    alpha = np.rint(np.clip(np.nan_to_num(strength), 0, 1) * 51) * 5  # packs well
    planes = np.stack(np.broadcast_arrays(alpha, which)).astype(np.uint8)
    return {
        "kind": "image",
        "box": _rounded(box),
        "shape": alpha.shape,
        "data": base64.b64encode(planes.tobytes()).decode(),
        "colours": list(colours),
        "smooth": smooth,
    }


def heading(words: str, width: float = WIDTH) -> list[Shape]:
    """A panel's title, made smaller if it would not fit."""
    size = min(14, round(14 * (width - 12) / text_width(words or " ", 15), 1))
    return [text((width / 2, 12), words, size=size, bold=True)] if words else []
