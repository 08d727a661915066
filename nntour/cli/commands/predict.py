"""`nntour predict`: apply a saved model to new rows."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from nntour.cli import table_options as shared
from nntour.cli.options import json_option, output_option, print_json


@click.command()
@click.argument("model_path", metavar="MODEL")
@click.argument("path", metavar="TABLE")
@shared.encoding_option
@shared.decimal_option
@output_option("--out", "answers", help="Write the answers to this CSV file.")
@json_option
def predict(
    model_path: str, path: str, out: Path | None, as_json: bool, **reading: Any
) -> None:
    """Answer for new rows with a model from `nntour fit --save`.

    Columns are matched by name. The answer is a CSV table of each row's line in the
    file, and its class and that class's probability, or its value. A row that is unlike
    the training rows gets a note. --out adds the table's own columns.
    """
    from nntour import classifier
    from nntour.storage.atomic import replacing
    from nntour.tables.new_rows import read_new_rows

    model = classifier.load(model_path)
    rows = read_new_rows(path, model, **reading)
    table, sheet = rows.table, rows.sheet
    answers: dict[str, list[Any]] = {"line": sheet.lines}
    if model.classes:
        P = model.probabilities(table)
        guesses = P.argmax(axis=1)
        answers["class"] = [model.classes[k] for k in guesses]
        answers["probability"] = P.max(axis=1).tolist()
    else:
        guesses = answers["value"] = model.predict(table)
    shared.print_notes([*table.notes, *_agreement(table, guesses, path)])
    if any(doubts := model.encoder.doubts(table)):
        answers["note"] = doubts

    if out:
        own = [f"{name} (yours)" if name in answers else name for name in sheet.names]
        columns = [*_rounded(answers), *zip(own, map(sheet.cells, range(len(own))))]
        with replacing(out) as file:  # the mark tells Excel that this is UTF-8
            file.write(_as_csv(columns, len(answers)).encode("utf-8-sig"))
    if as_json:
        each = (zip(answers, row) for row in zip(*answers.values()))
        print_json([{key: value for key, value in row if value != ""} for row in each])
    else:
        click.echo(
            f"Wrote {out}" if out else _as_csv(_rounded(answers), len(answers)).rstrip()
        )


def _agreement(table: Any, guesses: Any, path: str) -> list[str]:
    """How the answers compare with the labels that the file has, if it has any."""
    import numpy as np

    errors = (guesses - table.y)[~np.isnan(table.y)]
    labels = f"the {len(errors):,} labels in {path}"
    if not len(errors):
        return []
    if table.classes:
        return [f"The model agrees with {np.sum(errors == 0):,} of {labels}."]
    return [f"The model's mean error is {np.abs(errors).mean():.4g} on {labels}."]


def _rounded(answers: dict[str, list[Any]]) -> list[tuple[str, list[Any]]]:
    forms = {"probability": ".3f", "value": ".6g"}
    return [
        (
            name,
            [float(format(v, forms[name])) for v in values]
            if name in forms
            else values,
        )
        for name, values in answers.items()
    ]


def _as_csv(columns: list[tuple[str, list[Any]]], ours: int) -> str:
    from nntour.tables.text import as_cell

    def safe(cells: Iterable[Any]) -> list[Any]:
        return [as_cell(cell) if isinstance(cell, str) else cell for cell in cells]

    text, names = io.StringIO(), [name for name, _ in columns]
    # All text is quoted, so that no spreadsheet splits it at a semicolon.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(names[:ours]) + "," * (len(names) > ours))
    writer.writerow(safe(names[ours:]))
    writer.writerows(zip(*(safe(cells) for _, cells in columns)))
    return text.getvalue()
