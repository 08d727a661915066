"""`nntour predict`: apply a saved model to new rows."""

import csv
import io
from pathlib import Path
from typing import Any

import click

from nntour.cli.options import json_option, output_option, print_json
from nntour.cli.table_options import decimal_option, encoding_option, print_notes

FORMS = {"probability": ".3f", "value": ".6g"}  # how the CSV rounds these


@click.command()
@click.argument("model_path", metavar="MODEL")
@click.argument("path", metavar="TABLE")
@encoding_option
@decimal_option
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
    table, sheet = read_new_rows(path, model, **reading)
    answers: dict[str, list[Any]] = {"line": sheet.lines}
    if model.classes:
        P = model.probabilities(table)
        guesses = P.argmax(axis=1).tolist()
        answers["class"] = [model.classes[k] for k in guesses]
        answers["probability"] = P.max(axis=1).tolist()
    else:
        guesses = answers["value"] = model.predict(table)
    print_notes([*table.notes, *_agreement(table, guesses, path)])
    if any(doubts := model.encoder.doubts(table)):
        answers["note"] = doubts

    if out:
        own = [(name, sheet.cells(k)) for k, name in enumerate(sheet.names)]
        with replacing(out) as file:  # the mark tells Excel that this is UTF-8
            file.write(_as_csv(answers, own).encode("utf-8-sig"))
    if as_json:
        each = (zip(answers, row) for row in zip(*answers.values()))
        print_json([{key: value for key, value in row if value != ""} for row in each])
    else:
        click.echo(f"Wrote {out}" if out else _as_csv(answers, []).rstrip())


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


def _as_csv(answers: dict[str, list[Any]], own: list[tuple[str, list[str]]]) -> str:
    """The answers, and beside them any of the reader's `own` columns."""
    from nntour.tables.text import as_cell

    def cell(value: Any, name: str) -> Any:
        if name in FORMS:
            return float(format(value, FORMS[name]))
        return as_cell(value) if isinstance(value, str) else value

    columns = [[cell(value, name) for value in answers[name]] for name in answers]
    text = io.StringIO()
    # All text but our names is quoted, so that no spreadsheet splits it at a semicolon.
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    text.write(",".join(answers) + "," * bool(own))
    writer.writerow(as_cell(f"{n} (yours)" if n in answers else n) for n, _ in own)
    writer.writerows(zip(*columns, *(map(as_cell, cells) for _, cells in own)))
    return text.getvalue()
