"""The package's layout, with what a reader can drag or pick in a page.

These targets are shapes that no painter draws. `js/figures/panel.js` looks for them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from nntour.scenes import layout
from nntour.scenes.layout.axes import Axes
from nntour.scenes.layout.shapes import Panel, Shape
from nntour.scenes.model import Grid, Handles, Mark, Plane, Points, Scene, View


def lay_out(scene: Scene) -> layout.Drawing:
    """A scene as JSON-ready data, targets and all."""
    return layout.lay_out(scene, _panels)


def _panels(views: Sequence[View]) -> list[Panel]:
    return [
        replace(panel, shapes=[*panel.shapes, *_targets(view, panel)])
        for view, panel in zip(views, layout.lay_out_views(views))
    ]


def _targets(view: View, panel: Panel) -> Iterator[Shape]:
    if isinstance(view, Plane):
        for mark in view.marks:
            yield from dragged(mark, Axes(view.x, view.y, panel.boxes[0]))
    elif isinstance(view, Grid):
        for i, (cell, box) in enumerate(zip(view.cells, panel.boxes)):
            if cell.goto is not None:
                name = _cell_name(view, i)
                yield {"kind": "link", "box": box, "goto": cell.goto, "name": name}


def dragged(mark: Mark, axes: Axes) -> list[Shape]:
    """What can be dragged in a mark, if anything, in the data's own units."""
    if not isinstance(mark, Points | Handles) or not mark.drag:
        return []
    xy = np.asarray(mark.xy, float).reshape(-1, 2).tolist()
    target: dict[str, Any] = {
        "setting": mark.drag,
        "xy": xy,
        "box": axes.box,
        "ranges": [axes.x.range, axes.y.range],
    }
    if isinstance(mark, Handles):
        names = mark.names or [f"Handle {i + 1}" for i in range(len(xy))]
        return [{"kind": "handles", **target, "names": list(names)}]
    classes = np.asarray(mark.classes, int).tolist()
    return [{"kind": "editor", **target, "classes": classes}]


def _cell_name(grid: Grid, i: int) -> str:
    """What a screen reader calls a cell."""
    row, column = divmod(i, grid.columns)
    sides = (
        (grid.y_label, grid.row_names, row),
        (grid.x_label, grid.column_names, column),
    )
    where = [f"{label} {names[k]}" for label, names, k in sides if names]
    return ", ".join([*where, grid.cells[i].text or "empty"])
