"""`nntour digit`: read handwritten digits from picture files."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nntour.cli.errors import explain
from nntour.cli.options import json_option, output_option, print_json, progress

if TYPE_CHECKING:
    from nntour.digits.reader import Found


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="IMAGE...")
@click.option(
    "--model",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Read with a dense or convolutional network that `nntour mnist` saved.",
)
@output_option("--plot", "picture", help="Save the picture with each box and answer.")
@json_option
def digit(
    files: tuple[str, ...], model: Path | None, plot: Path | None, as_json: bool
) -> None:
    """Read the upright, handwritten digits in each photo, scan or drawing.

    Rows are parted by "/", and a "?" follows a digit that is doubtful or touches
    another. In JSON, `text` has all the digits, with a newline between rows, and
    `digits` has each one's `box`: left, top, right and bottom, from 0 to 1. `digit`
    and `probability` are null unless there is exactly one.

    Pictures may be JPEG, PNG, HEIC, AVIF, WebP, GIF, BMP, TIFF or PPM files of up to
    120 megapixels. A file that cannot be read gets a line on stderr and an `error` in
    JSON, and makes the exit status 1, but the others are still read.
    """
    from nntour.digits.picture.files import open_picture, save_boxes
    from nntour.digits.reader import as_text, describe, load_reader, read_rows

    if plot and len(files) > 1:
        raise click.UsageError("--plot saves one picture, so give it one IMAGE.")
    net = load_reader(model) if model else None
    answers: list[dict[str, Any]] = []
    lines = []
    for file in progress(files, len(files), "Reading"):
        name = click.format_filename(file)
        try:
            rows = read_rows(pixels := open_picture(file), net)
        except (ValueError, OSError) as error:
            found = {**_fields([]), "text": None, "error": explain(error)}
            named = isinstance(error, OSError)
            lines.append((explain(error) if named else f"{name}: {error}", True))
        else:
            found = {**_fields(rows), "text": as_text(rows)}
            lines.append((f"{name}: {describe(rows)}", False))
            if plot:
                save_boxes(pixels, [(d.box, d.label) for r in rows for d in r], plot)
        answers.append({"file": name, **found})
    for line, failed in lines:
        if failed or not as_json:
            click.echo(line, err=failed)
    if as_json:
        print_json(answers)
    if any(failed for _, failed in lines):
        sys.exit(1)


def _fields(rows: list[list[Found]]) -> dict[str, Any]:
    digits = [
        {"digit": d.P.argmax(), "probability": d.P.max(), "probabilities": d.P}
        | {"row": i, "box": d.box, "doubtful": d.doubtful, "touching": d.touching}
        for i, row in enumerate(rows)
        for d in row
    ]
    only = digits[0] if len(digits) == 1 else {}
    keys = "digit", "probability", "probabilities"
    return {key: only.get(key) for key in keys} | {"digits": digits}
