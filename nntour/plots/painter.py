"""Paint laid-out shapes onto a Matplotlib figure, one point to the unit."""

import base64

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgb, to_rgba
from matplotlib.figure import Figure
from matplotlib.image import BboxImage
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox, Transform, TransformedBbox

from nntour.scenes.layout.shapes import Shape

ANCHORS = {"start": "left", "middle": "center", "end": "right"}


def paint(
    figure: Figure, shapes: list[Shape], palette: dict[str, str], left: float = 0
) -> None:
    """Add one panel's shapes, starting `left` units from the edge of the sheet."""
    flip = (
        Affine2D().scale(1 / 72, -1 / 72).translate(left / 72, figure.get_figheight())
    )
    units = flip + figure.dpi_scale_trans
    for shape in shapes:
        if shape["kind"] in PAINTERS and shape.get("xy") != []:
            artist = PAINTERS[shape["kind"]](shape, palette, units, figure)
            if shape.get("clip"):
                artist.set_clip_box(_box(shape["clip"], units))
            artist.set_zorder(len(figure.artists))
            figure.add_artist(artist)


def _box(box: list[float], units: Transform) -> TransformedBbox:
    return TransformedBbox(Bbox.from_bounds(*box), units)


def _line(s: Shape, palette: dict[str, str], units: Transform, _: Figure) -> Artist:
    x, y = np.transpose(s["xy"])
    line = Line2D(x, y, linewidth=s["width"], color=palette[s["colour"]])
    line.set(transform=units, solid_capstyle="round", snap=False)
    if s["dashed"]:
        line.set_dashes([6 / s["width"], 4 / s["width"]])
    return line


def _polygon(s: Shape, palette: dict[str, str], units: Transform, _: Figure) -> Artist:
    colour = to_rgba(palette[s["colour"]], s["opacity"])
    return Polygon(s["xy"], facecolor=colour, linewidth=0, transform=units)


def _stamps(s: Shape, palette: dict[str, str], units: Transform, fig: Figure) -> Artist:
    marker = Path.unit_circle()
    if s["marker"]:
        marker = Path(np.multiply([*s["marker"], (0, 0)], (1, -1)), closed=True)
    return PathCollection(
        [marker],
        offsets=s["xy"],
        offset_transform=units,
        transform=Affine2D().scale(s["radius"] / 72) + fig.dpi_scale_trans,
        facecolors=[to_rgba(palette[s["fill"]], s["opacity"])] if s["fill"] else "none",
        edgecolors=palette[s["edge"]],
        linewidths=s["width"],
        snap=False,
    )


def _text(s: Shape, palette: dict[str, str], units: Transform, _: Figure) -> Artist:
    x, y = s["at"]
    drop = 0.35 * s["size"]  # from the middle of a digit down to its baseline
    at = (x + drop, y) if s.get("turned") else (x, y + drop)
    # parse_math=False: a dollar sign in a user's column name is not TeX.
    text = Text(*at, s["text"], parse_math=False, rotation_mode="anchor")
    text.set(
        transform=units,
        color=palette[s["colour"]],
        fontsize=s["size"] * 0.95,
        fontweight="bold" if s.get("bold") else "normal",
        horizontalalignment=ANCHORS[s["anchor"]],
        rotation=90 if s.get("turned") else 0,
    )
    if s.get("halo"):
        paper = to_rgba(palette["paper"], 0.8)
        text.set_bbox({"boxstyle": "round,pad=0.12", "fc": paper, "lw": 0})
    return text


def _image(s: Shape, palette: dict[str, str], units: Transform, _: Figure) -> Artist:
    planes = np.frombuffer(base64.b64decode(s["data"]), np.uint8)
    alpha, which = planes.reshape(2, *s["shape"])
    colours = np.array([to_rgb(palette[name]) for name in s["colours"]])
    smoothing = "bilinear" if s["smooth"] else "nearest"
    image = BboxImage(_box(s["box"], units), interpolation=smoothing)
    image.set_clip_box(image.bbox)
    image.set_data(np.dstack([colours[which], alpha / 255]))
    return image


PAINTERS = {
    "line": _line,
    "polygon": _polygon,
    "stamps": _stamps,
    "text": _text,
    "image": _image,
}
