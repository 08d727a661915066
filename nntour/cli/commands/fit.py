"""`nntour fit`: a network on the reader's own table."""

import re
import warnings
from pathlib import Path
from typing import Any

import click

from nntour.cli import options
from nntour.cli.table_options import print_notes, table_options

MOST_LAYERS, MOST_UNITS = 10, 1024


def _layers(_context: Any, _option: Any, text: str) -> list[int]:
    sizes = [int(n) if n.strip().isdecimal() else 0 for n in text.split(",")]
    if len(sizes) > MOST_LAYERS or not all(0 < n <= MOST_UNITS for n in sizes):
        raise click.BadParameter(
            f"give up to {MOST_LAYERS} layers of 1 to {MOST_UNITS:,} units each, such "
            f"as 16,16, not {text}."
        )
    return sizes


@click.command()
@click.argument("path", metavar="TABLE")
@table_options
@click.option(
    "--task",
    type=click.Choice(["classes", "number"]),
    help="What the labels are. [default: a number if they look like measurements]",
)
@click.option(
    "--hidden",
    metavar="SIZES",
    default="64,64",
    show_default=True,
    callback=_layers,
    help="The number of units in each hidden layer.",
)
@options.output_option(
    "--plot",
    "picture",
    help="Draw the loss curve, and the answers for the test rows.",
)
@options.output_option("--save", "table", help="Write the model, for nntour predict.")
@options.seed_option
@options.json_option
def fit(
    path: str,
    hidden: list[int],
    plot: Path | None,
    save: Path | None,
    seed: int,
    as_json: bool,
    **reading: Any,
) -> None:
    """Train a network on a table of your own, and test it on a fifth of the rows.

    TABLE is a .csv, .csv.gz or .xlsx file, and may hold numbers, words and gaps.
    """
    from threadpoolctl import threadpool_limits

    from nntour.tables import read_table
    from nntour.tables.report import changes, study

    if plot:
        from nntour.plots.pictures import picture_format

        picture_format(plot)  # refuses an unknown ending now, and not after training
    table = read_table(path, **reading)
    print_notes(table.notes)
    # Sharing small products gains nothing, and stalls if a core is busy.
    with threadpool_limits(1 if max(hidden) <= 256 else None):
        done = study(table, seed, hidden, options.progress)
    if save:
        done.fit.model.save(save)
    if plot:
        from nntour.scenes.fit_report import report

        _draw(report(done.fit, done.training, done.test), plot)
    if as_json:
        print_notes([*changes(table), *done.warnings])
        options.print_json(done.found)
    else:
        written = [f"Wrote {file}" for file in (save, plot) if file]
        click.echo("\n".join([done.text(), *written]))


def _draw(scene: Any, plot: Path) -> None:
    from nntour.plots.pictures import save_picture

    # Matplotlib warns once for every letter that its font lacks.
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        save_picture(scene, plot)
    lacking = any(re.search("Glyph|support", str(w.message)) for w in caught)
    if lacking and plot.suffix.lower() != ".svg":
        print_notes(
            ["The plot's font lacks some of your letters; a .svg file will show them."]
        )
