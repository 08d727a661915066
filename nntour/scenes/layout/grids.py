"""Lay out rows of small pictures or shaded numbers."""

import math

import numpy as np

from nntour.scenes.layout import shapes as s
from nntour.scenes.model import Cell, Grid


def lay_out_grid(view: Grid, captioned: bool) -> s.Panel:
    """Square cells; `captioned` leaves room for a line under each."""
    names = max((s.text_width(name, 12) + 8 for name in view.row_names), default=0)
    left = 4 + (20 if view.y_label else 0) + names
    top: float = (26 if view.title else 4) + (18 if view.x_label else 0)
    top += 18 if view.column_names else 0
    side = (s.WIDTH - left - 4) / view.columns
    pitch = side + (16 if captioned else 0)
    height = pitch * math.ceil(len(view.cells) / view.columns)

    shapes = s.heading(view.title)
    if view.x_label:
        y = top - (28 if view.column_names else 10)
        shapes.append(s.text((left + side * view.columns / 2, y), view.x_label))
    if view.y_label:
        shapes.append(s.text((11, top + height / 2), view.y_label, turned=True))
    for i, name in enumerate(view.column_names):
        at = (left + (i + 0.5) * side, top - 9)
        shapes.append(s.text(at, name, "muted", size=_fitting(name, side)))
    for i, name in enumerate(view.row_names):
        at = (left - 5, top + i * pitch + side / 2)
        shapes.append(s.text(at, name, "muted", "end", 12))
    boxes = []
    for i, cell in enumerate(view.cells):
        row, column = divmod(i, view.columns)
        box = (left + column * side + 1, top + row * pitch + 1, side - 2, side - 2)
        shapes += _cell(cell, box)
        boxes.append(box)
    return s.Panel((s.WIDTH, round(top + height + 4)), shapes, boxes)


def _fitting(words: str, room: float) -> float:
    return min(12, round(12 * room / s.text_width(words or " ", 12.5), 1))


def _cell(cell: Cell, box: s.Box) -> list[s.Shape]:
    x, y, side, _ = box
    shapes = [s.polygon(s.corners(box), "panel")]
    if cell.pixels is not None:
        pixels = np.asarray(cell.pixels, float)
        colours, which = (["c0", "c1"], pixels > 0) if cell.signed else (["ink"], 0)
        shapes.append(s.image(box, np.abs(pixels), colours, which))
        at, colour = (x + side / 2, y + side + 8), cell.colour
    else:
        tint = "accent" if cell.colour == "ink" else cell.colour
        shapes.append(s.polygon(s.corners(box), tint, 0.55 * cell.shade))
        at, colour = (x + side / 2, y + side / 2), "ink"
    if cell.text:
        shapes.append(s.text(at, cell.text, colour, size=_fitting(cell.text, side + 2)))
    if cell.active:
        shapes.append(s.outline(box, "ink", 2))
    return shapes
