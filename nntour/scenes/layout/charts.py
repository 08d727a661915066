"""Lay out a plane or a chart through all of its frames, so that nothing jumps."""

from collections.abc import Sequence

from nntour.scenes.layout import shapes as s
from nntour.scenes.layout.axes import Axes, ticks
from nntour.scenes.layout.marks import lay_out_mark, legend_entries
from nntour.scenes.model import Axis, Curves, Mark, Plane

UNIT = Axis("", (0, 1))


def lay_out_charts(views: Sequence[Plane]) -> list[s.Panel]:
    """One panel for each frame. They share a size and a legend."""
    first = views[0]
    labels = {label for view in views for _, label in ticks(view.y)}
    widest = max((s.text_width(label, 12) for label in labels), default=0)
    left = 10 if first.y.hidden else round(max(48, 28 + widest))
    top = 26 if first.title else 8
    width = s.WIDTH - left - (10 if first.x.hidden else 18)
    height = 210 if isinstance(first, Curves) else width
    box = (left, top, width, height)
    entries: dict[str, Mark] = {}
    for view in views:
        for mark in view.marks:
            entries |= legend_entries(mark)
    legend, bottom = _legend(entries, top + height + (8 if first.x.hidden else 42))

    panels: list[s.Panel] = []
    axes, backdrop = None, []
    for view in views:
        if axes != Axes(view.x, view.y, box):
            axes = Axes(view.x, view.y, box)
            backdrop = axes.backdrop()
        assert axes is not None
        marks = [shape for mark in view.marks for shape in lay_out_mark(mark, axes)]
        shapes = [*backdrop, *legend, *s.heading(view.title), *marks]
        panels.append(s.Panel((s.WIDTH, bottom), shapes, [box]))
    return panels


def _legend(entries: dict[str, Mark], top: float) -> tuple[list[s.Shape], float]:
    """Centred rows of samples and names, and where the last row ends."""
    widths = {name: 34 + s.text_width(name, 12) for name in entries}
    rows: list[list[str]] = []
    for name in entries:
        if not rows or sum(widths[n] for n in [*rows[-1], name]) > s.WIDTH:
            rows.append([])
        rows[-1].append(name)
    shapes = []
    for row in rows:
        x = max(0, (s.WIDTH + 10 - sum(widths[name] for name in row)) / 2)
        for name in row:
            shapes += lay_out_mark(
                entries[name], Axes(UNIT, UNIT, (x, top + 3, 20, 14))
            )
            shapes.append(s.text((x + 24, top + 10), name, "ink", "start", 12))
            x += widths[name]
        top += 20
    return shapes, top
