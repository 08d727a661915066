"""Each command as a new process, on a usual input and on ten times as much."""

import re
import sys
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from _tooling.waits import command_seconds
from nntour.text.letters import emma

CASES = [  # the command, and what to put in its braces: the usual, then ten times that
    ("--help", "", []),
    ("network", "", []),
    ("perceptron --data {}.csv", "rows", [1000, 10_000]),
    ("random --steps {}", "steps", [30, 300]),
    ("pocket --data {}.csv", "rows", [1000, 10_000]),
    ("xor --gif a.gif --steps {}", "steps", [50, 500]),
    ("fit {}.csv --save model.npz", "rows", [10_000, 100_000]),
    ("predict model.npz {}.csv", "rows", [10_000, 100_000]),
    ("digit {}", "photo", [1, 10]),
    ("mnist {}", "images", [5000, 60_000]),
    ("mnist --recipe conv {}", "images", [5000, 60_000]),
    ("learn {}.txt", "letters", [500_000, 5_000_000]),
    ("write --length {}", "letters", [300, 3000]),
    ("search --method halving {}", "images", [5000, 60_000]),
]


def measure(scratch: Path) -> list[dict[str, Any]]:
    """A row for each command."""
    _write_inputs(scratch)
    rows = []
    for template, unit, sizes in CASES:
        times = []
        for size in sizes or [0]:
            words = template.format(_argument(size, unit))
            command = [sys.executable, "-m", "nntour", *words.split()]
            times.append(command_seconds(command, 1, cwd=scratch))
        shown = re.findall(r" --(?:gif|recipe conv)", template)
        name = "".join([template.split()[0], *shown])
        rows.append({"name": name, "unit": unit, "sizes": sizes, "seconds": times})
    return rows


def _argument(size: int, unit: str) -> str:
    if unit == "images":
        return "--full" if size == 60_000 else ""
    return "photo.jpg " * size if unit == "photo" else str(size)


def _write_inputs(folder: Path) -> None:
    """Tables with a curved boundary, shuffled lines of Emma, and a photo of a 7."""
    rng, lines = np.random.default_rng(0), emma().splitlines(keepends=True)
    text = "".join(lines[i] for i in rng.integers(len(lines), size=120_000))
    for letters in 500_000, 5_000_000:
        (folder / f"{letters}.txt").write_text(text[:letters], encoding="utf-8")
    for rows in 1000, 10_000, 100_000:
        X = rng.normal(size=(rows, 20))
        table = np.column_stack([X, X[:, 0] * X[:, 1] + X[:, 2] > 0])
        np.savetxt(folder / f"{rows}.csv", table, "%.5g", ",")
    photo = Image.fromarray(rng.integers(200, 220, (3000, 4000, 3), np.uint8))
    stroke = [(1500, 800), (2400, 800), (1800, 2200)]
    ImageDraw.Draw(photo).line(stroke, "navy", 60)
    photo.save(folder / "photo.jpg")
