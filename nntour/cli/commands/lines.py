"""Chapters 1 to 4: the commands that look for a line."""

from pathlib import Path
from typing import Any

import click

from nntour.cli.options import json_option, output_option, seed_option
from nntour.cli.table_options import table_options

MOST_STEPS = 1_000_000


def _command(name: str, steps: int, about: str) -> click.Command:
    what = "more guesses follow the first" if name == "random" else "updates at most"

    @click.command(name, help=about)
    @click.option(
        "--data",
        metavar="CSV",
        type=click.Path(path_type=Path),
        help="Your own table, with two classes, in place of generated points.",
    )
    @click.option(
        "--steps",
        type=click.IntRange(1, MOST_STEPS),
        metavar="N",
        default=steps,
        show_default=True,
        help=f"How many {what}.",
    )
    @seed_option
    @output_option("--gif", "GIF", help="Save the run as a GIF. Needs two inputs.")
    @table_options
    @json_option
    def command(**options: Any) -> None:
        from nntour.cli.line_search import search

        search(name, **options)

    return command


perceptron = _command(
    "perceptron",
    10_000,
    "Learn a line by the perceptron rule.\n\nReports the last weights, bias first.",
)
random = _command(
    "random",
    29,
    "Guess 30 lines and keep the best.\n\nReports the best weights, bias first.",
)
pocket = _command(
    "pocket",
    50,
    "Learn from noisy labels and keep the best line.\n\nA tenth of the generated "
    "labels are flipped; a table's are left alone. Reports the best weights, bias "
    "first.",
)
xor = _command(
    "xor",
    50,
    "Watch every line fail on four quadrants.\n\nRuns the pocket algorithm, and "
    "reports the best weights, bias first.",
)
