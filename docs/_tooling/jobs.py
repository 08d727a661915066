"""The slow parts of a page. Each runs in a fresh process and fills a folder."""

import importlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

from _tooling.paths import DOCS


def _call(name: str, settings: dict[str, Any]) -> Any:
    module, function = f"_scenes.{name}".rsplit(".", 1)
    return getattr(importlib.import_module(module), function)(**settings)


def compute(folder: Path, name: str, settings: dict[str, Any]) -> Any:
    """Whatever a function among the scenes returns."""
    return _call(name, settings)


def figure(folder: Path, name: str, settings: dict[str, Any]) -> dict[str, Any]:
    """A scene's frames, and its poster: each panel in both themes, and all as a PNG."""
    import inspect

    from _scenes.touchable import lay_out
    from nntour.plots.pictures import draw, picture_bytes

    scene = _call(name, settings)
    drawing = lay_out(scene)
    kinds = {shape["kind"] for shape in drawing["shapes"]}
    recomputes = bool(scene.controls or kinds & {"editor", "handles"})
    live = recomputes or len(scene.frames) > 1
    (folder / "frames.json").write_text(json.dumps(drawing, separators=(",", ":")))
    for panel in range(len(drawing["sizes"])):
        for theme in "light", "dark":
            picture = picture_bytes(draw(drawing, panels=[panel], theme=theme), "svg")
            (folder / f"{panel}-{theme}.svg").write_bytes(picture)
    (folder / "poster.png").write_bytes(picture_bytes(draw(drawing), "png"))
    module, function = f"_scenes.{name}".rsplit(".", 1)
    signature = inspect.signature(getattr(sys.modules[module], function))
    start = {key: p.default for key, p in signature.parameters.items()} | settings
    return {
        "facts": scene.facts,
        "sizes": drawing["sizes"],
        "statuses": [frame.status for frame in scene.frames],
        "poster": drawing["poster"],
        "kinds": sorted(kinds),
        "live": live,
        "recomputes": recomputes,
        "controls": [
            asdict(c) | {"type": type(c).__name__, "value": start[c.setting]}
            for c in scene.controls
        ],
    }


def gif(folder: Path, frames: str) -> tuple[int, int]:
    """A GIF of frames that are already laid out, and its size."""
    from PIL import Image

    from nntour.plots.pictures import gif_bytes

    path = folder / "animation.gif"
    path.write_bytes(gif_bytes(json.loads(Path(frames).read_text())))
    with Image.open(path) as image:
        return image.size


def commands(
    folder: Path, lines: list[str], using: list[str], pictures: str
) -> list[str]:
    """What each `nntour ...` line prints, in a folder with some files and pictures."""
    from PIL import Image

    printed = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in using:
            shutil.copy(DOCS / name, scratch)
        for name, pixels in (_call(pictures, {}) if pictures else {}).items():
            Image.fromarray(pixels).save(Path(scratch, name))
        for line in lines:
            done = subprocess.run(
                [sys.executable, "-m", *shlex.split(line.removeprefix("! "))],
                cwd=scratch,
                env=os.environ | {"PYTHONUTF8": "1"},
                capture_output=True,
                encoding="utf-8",
            )
            if bool(done.returncode) != line.startswith("! "):
                raise RuntimeError(f"`{line}` gave {done.returncode}: {done.stderr}")
            printed.append(done.stderr if done.returncode else done.stdout)
    return printed


def command_reference(folder: Path) -> list[dict[str, Any]]:
    """Each command's usage, description and options."""
    import inspect

    import click

    from nntour.cli.commands import nntour

    found = []
    for name, command in sorted(nntour.commands.items()):
        context = click.Context(command, info_name=f"nntour {name}")
        records = (parameter.get_help_record(context) for parameter in command.params)
        found.append(
            {
                "name": name,
                "module": getattr(command.callback, "__module__", ""),
                "usage": " ".join(command.collect_usage_pieces(context)),
                "help": inspect.cleandoc(command.help or "").replace("\b\n", ""),
                "options": [record for record in records if record and record[1]],
            }
        )
    return found
