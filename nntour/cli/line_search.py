"""Run one of the searches for a line, and report on it."""

from itertools import tee
from pathlib import Path
from typing import Any

import click
import numpy as np

from nntour.cli import line_log
from nntour.cli.options import print_json, progress
from nntour.cli.table_options import print_notes
from nntour.datasets import noisy, quadrants, separable
from nntour.perceptron import best_so_far, guesses, perceptron, scaled
from nntour.scenes.line_runs import replay_best, replay_updates
from nntour.scenes.lines import Sheet, fitted
from nntour.tables import Table, read_table
from nntour.tables.encoder import as_numbers
from nntour.tables.report import changes
from nntour.tables.text import listed, shortened

POINTS: dict[str, Any] = {"pocket": noisy, "xor": quadrants}  # the rest are separable


def search(
    name: str,
    data: Path | None,
    steps: int,
    seed: int,
    gif: Path | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Do the work of the command `name`, on a table or else on generated points."""
    rng = np.random.default_rng(seed)
    learn = guesses if name == "random" else perceptron
    if data:
        table = _two_class_table(data, bool(gif), reading)
        columns, classes = table.columns, table.classes
        short = ([shortened(n, 18) for n in names] for names in (columns, classes))
        sheet = fitted(table.X, table.y, *short)
        run = scaled(learn, table.X, table.y, rng, steps)
    elif given := [option for option, value in reading.items() if value]:
        raise ValueError(f"--{given[0]} is for a table; name one with --data.")
    else:
        columns, classes = ["x1", "x2"], ["-1", "+1"]
        sheet = Sheet(*POINTS.get(name, separable)(rng))
        run = learn(sheet.X, sheet.y, rng, steps)

    history, logged, filmed = [], {}, []
    now, again = tee(progress(run, steps + 1, "Steps"))
    for k, (step, best) in enumerate(zip(now, best_so_far(again))):
        history.append(step.misses)
        if line_log.worth_a_row(k):
            logged[k] = step, best
        if gif:
            filmed.append(step)
    logged[k] = step, best

    w = (step if name == "perceptron" else best).w
    misses = len(sheet.misses(w))  # counted afresh, in the data's own units
    if gif:
        from nntour.plots.pictures import save_gif

        if name == "perceptron":
            save_gif(replay_updates(sheet, filmed), gif)
        else:
            save_gif(replay_best(sheet, filmed, guessing=name == "random"), gif)
    if as_json:
        result = {"weights": w, "misses": misses, "history": history}
        print_json(result | {"columns": columns, "classes": classes})
    else:
        click.echo(line_log.rows(name, logged, columns))
        click.echo(line_log.verdict(name, history, misses, len(sheet.X)))
        click.echo(line_log.rule(sheet, w, columns, classes))


def _two_class_table(path: Path, drawn: bool, reading: dict[str, Any]) -> Table:
    """Read a table, and refuse one that a line cannot classify or a GIF cannot show."""
    read = read_table(path, **reading)
    if len(read.classes) != 2:
        raise ValueError(
            f"A line tells two classes apart, but the labels in {path} are "
            f"{listed(read.classes) or 'measurements'}; use `nntour fit`, or name "
            f"others with --label."
        )
    table = as_numbers(read)
    if drawn and len(table.columns) != 2:
        raise ValueError(
            f"--gif needs exactly two input columns, but {path} has "
            f"{len(table.columns)}; leave out --gif, or --ignore some columns."
        )
    print_notes([*table.notes, *changes(read)])
    return table
