"""Lay a scene out as plain shapes, for Matplotlib and the browser to paint alike."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from nntour.scenes.layout.charts import lay_out_charts
from nntour.scenes.layout.grids import lay_out_grid
from nntour.scenes.layout.shapes import Panel
from nntour.scenes.model import Grid, Plane, Scene

Drawing = dict[str, Any]


def lay_out_views(views: Sequence[Any]) -> list[Panel]:
    """One view as it is in each frame."""
    if isinstance(views[0], Plane):
        return lay_out_charts(views)
    if isinstance(views[0], Grid):
        captioned = any(c.text and c.pixels is not None for v in views for c in v.cells)
        return [lay_out_grid(view, captioned) for view in views]
    return [view.lay_out() for view in views]


def lay_out(scene: Scene, to_panels: Callable = lay_out_views) -> Drawing:
    """A scene as JSON-ready data. Frames refer by number to shapes that they share."""
    through_time = zip(*(frame.views for frame in scene.frames), strict=True)
    panels = [to_panels(views) for views in through_time]
    numbers: dict[str, int] = {}  # each distinct shape, as JSON, and its number
    known: dict[int, int] = {}  # the same by identity, which is much faster

    def number(shape: dict[str, Any]) -> int:
        if id(shape) not in known:
            text = json.dumps(shape, default=lambda a: a.tolist(), allow_nan=False)
            known[id(shape)] = numbers.setdefault(text, len(numbers))
        return known[id(shape)]

    frames = [
        {
            "status": frame.status,
            "panels": [[*map(number, p[i].shapes)] for p in panels],
        }
        for i, frame in enumerate(scene.frames)
    ]
    return {
        "sizes": [max((panel.size for panel in p), key=lambda s: s[1]) for p in panels],
        "shapes": json.loads(f"[{','.join(numbers)}]"),
        "frames": frames,
        "poster": scene.poster % len(frames),
        "seconds": scene.seconds_per_frame,
        "autoplay": scene.autoplay,
    }
