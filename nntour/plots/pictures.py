"""Save a scene as a picture or as a GIF."""

import io
from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import BboxImage
from PIL import Image

from nntour.plots.painter import paint
from nntour.scenes.layout import Drawing, lay_out
from nntour.scenes.layout.shapes import text, text_width
from nntour.scenes.model import Scene
from nntour.scenes.palette import PALETTES
from nntour.storage.atomic import replacing

PICTURE_FORMATS = ("png", "svg", "pdf", "jpg", "jpeg", "webp")
MOST_GIF_FRAMES = 100
FONTS = "system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif"


def draw(
    drawing: Drawing,
    frame: int | None = None,
    panels: Sequence[int] | None = None,
    theme: str = "light",
    status: bool = False,
) -> Figure:
    """One frame (the poster by default), with its panels side by side."""
    palette = PALETTES[theme]
    shown = drawing["frames"][drawing["poster"] if frame is None else frame]
    panels = range(len(drawing["sizes"])) if panels is None else panels
    widths, heights = np.transpose([drawing["sizes"][i] for i in panels])
    height = heights.max() + (26 if status else 0)
    figure = Figure((widths.sum() / 72, height / 72), facecolor=palette["paper"])
    for i, left in zip(panels, widths.cumsum() - widths):
        paint(figure, [drawing["shapes"][k] for k in shown["panels"][i]], palette, left)
    if status:
        longest = max((f["status"] for f in drawing["frames"]), key=len) or " "
        size = min(13, 13 * (widths.sum() - 8) / text_width(longest))
        line = text((widths.sum() / 2, heights.max() + 12), shown["status"], size=size)
        paint(figure, [line], palette)
    return figure


def picture_bytes(figure: Figure, kind: str) -> bytes:
    """A figure as a file's contents. An SVG's text is set in the reader's font."""
    buffer = io.BytesIO()
    if kind != "svg":
        figure.savefig(buffer, format=kind, dpi=144)
        return buffer.getvalue()
    # In an SVG only images have pixels, and a smooth shading needs few of them.
    sharp = any(im.get_interpolation() == "nearest" for im in figure.findobj(BboxImage))
    undated = {"Date": None, "Creator": None}
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "nntour"}):
        figure.savefig(buffer, format=kind, dpi=144 if sharp else 36, metadata=undated)
    style = f"text{{font-family:{FONTS}!important}}</style>"
    return buffer.getvalue().replace(b"</style>", style.encode(), 1)


def gif_bytes(drawing: Drawing) -> bytes:
    """The frames as a looping GIF. A long run is thinned, keeping both of its ends."""
    count = len(drawing["frames"])
    images = []
    for i in np.linspace(0, count - 1, min(count, MOST_GIF_FRAMES)).round().astype(int):
        figure = draw(drawing, i, status=any(f["status"] for f in drawing["frames"]))
        figure.set_dpi(80 if len(drawing["sizes"]) == 1 else 62)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
        images.append(Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB"))
    palette = _shared_palette([images[0], images[len(images) // 2], images[-1]])
    first, *rest = (
        im.quantize(palette=palette, dither=Image.Dither.NONE) for im in images
    )
    milliseconds = [round(1000 * drawing["seconds"])] * len(rest) + [2000]
    buffer = io.BytesIO()
    timing = {"duration": milliseconds, "loop": 0}
    first.save(buffer, "GIF", save_all=True, append_images=rest, **timing)
    return buffer.getvalue()


def _shared_palette(images: list[Image.Image]) -> Image.Image:
    """Few colours for all frames, so that each stores only the pixels that changed."""
    sheet = Image.fromarray(np.vstack([np.asarray(image) for image in images]))
    counted = sorted(sheet.getcolors(2**24) or [], reverse=True)
    flat = np.ravel([colour for _, colour in counted[:10]]).tolist()  # kept exactly
    palette = sheet.quantize(16, Image.Quantize.MAXCOVERAGE)  # for the edges
    palette.putpalette(flat + (palette.getpalette() or []))
    return palette


def picture_format(path: Path | str) -> str:
    """The format that a file's ending names."""
    kind = Path(path).suffix[1:].lower()
    if kind not in PICTURE_FORMATS:
        raise ValueError(f"{path} must end in one of: {', '.join(PICTURE_FORMATS)}.")
    return kind


def save_picture(scene: Scene, path: Path | str) -> None:
    """Write a scene's poster frame, in the format that the file's ending names."""
    kind = picture_format(path)
    with replacing(path) as file:
        file.write(picture_bytes(draw(lay_out(scene)), kind))


def save_gif(scene: Scene, path: Path | str) -> None:
    """Write a scene's frames as a GIF."""
    with replacing(path) as file:
        file.write(gif_bytes(lay_out(scene)))
