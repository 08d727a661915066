"""Turn each kind of mark into shapes."""

from dataclasses import replace

import numpy as np

from nntour.arrays import Array
from nntour.scenes.layout import shapes as s
from nntour.scenes.layout.axes import Axes
from nntour.scenes.model import Area, Field, Handles, Mark, Path, Points, Rings, Text
from nntour.scenes.palette import class_colour, class_marker


def lay_out_mark(mark: Mark, axes: Axes) -> list[s.Shape]:
    """The shapes for one mark."""
    if isinstance(mark, Field):
        return [_field(mark, axes.box)]
    if isinstance(mark, Text):
        at = axes.place(mark.at)[0]
        return [s.text(at, mark.text, mark.colour, mark.anchor, halo=True)]
    xy = axes.place(mark.xy)
    finite, inside = np.isfinite(xy).all(axis=1), axes.inside(xy)
    match mark:
        case Points():
            return _points(mark, xy, inside)
        case Rings():
            return [s.stamps(xy[inside], 8 * mark.size, None, mark.colour, 1.5)]
        case Area():
            return [s.polygon(xy[finite], mark.colour, mark.opacity, axes.box)]
        case Path():
            return _path(mark, xy[finite], axes.box)
        case Handles():
            return [s.stamps(xy, 8, "paper", "accent", 3)]


def legend_entries(mark: Mark) -> dict[str, Mark]:
    """Each label that a mark brings, with a sample of itself on the unit square."""
    if isinstance(mark, Points) and mark.names:
        return {
            name: Points([(0.5, 0.5)], [k], hollow=mark.hollow)
            for k, name in enumerate(mark.names)
        }
    if not isinstance(mark, Points | Rings | Path | Area) or not mark.label:
        return {}
    sample: Mark
    match mark:
        case Points():
            sample = Points([(0.5, 0.5)], colour=mark.colour, hollow=mark.hollow)
        case Rings():
            sample = Rings([(0.5, 0.5)], mark.colour, 0.75)
        case Path():
            sample = replace(mark, xy=[(0, 0.5), (1, 0.5)])
        case Area():
            sample = replace(mark, xy=s.corners((0.1, 0.1, 0.8, 0.8)))
    return {mark.label: sample}


def _path(mark: Path, xy: Array, box: s.Box) -> list[s.Shape]:
    head = []
    if mark.arrow and len(xy) > 1:
        size = 6 + 3 * mark.width
        head = [s.arrowhead(xy[-2], xy[-1], mark.colour, size) | {"clip": box}]
        last = xy[-1] - xy[-2]  # stop short, or the line would blunt the tip
        xy[-1] -= last * min(1, 0.8 * size / (np.hypot(*last) or 1))
    return [s.line(xy, mark.colour, 2 * mark.width, mark.dashed, box), *head]


def _points(mark: Points, xy: Array, inside: Array) -> list[s.Shape]:
    def group(chosen: Array, colour: str, k: int = 0, opacity: float = 1) -> s.Shape:
        fill, edge = ("paper", colour) if mark.hollow else (colour, "paper")
        width = 1.4 if mark.hollow else 0.8 * min(mark.size, 1)
        if mark.values is not None:
            fill, edge = colour, "muted"
        at = xy[chosen & inside]
        return s.stamps(
            at, 4.2 * mark.size, fill, edge, width, class_marker(k), opacity
        )

    if mark.values is not None:
        levels = np.rint(np.clip(mark.values, -1, 1) * 5)
        return [
            group(levels == v, class_colour(int(v > 0)), opacity=abs(v) / 5)
            for v in np.unique(levels).tolist()
        ]
    if mark.classes is None:
        return [group(inside, mark.colour)]
    classes = np.asarray(mark.classes, int)
    return [
        group(classes == k, class_colour(k), k) for k in np.unique(classes).tolist()
    ]


def _field(mark: Field, box: s.Box) -> s.Shape:
    values = np.asarray(mark.values, float)[::-1]
    which = values > 0 if mark.classes is None else np.asarray(mark.classes)[::-1] % 10
    colours = [class_colour(k) for k in range(int(which.max()) + 1)]
    return s.image(box, 0.3 * np.minimum(np.abs(values), 1), colours, which, True)
