"""`nntour write`: continue a text with a trained transformer."""

from itertools import islice
from pathlib import Path

import click

from nntour.cli.options import json_option, print_json, seed_option


@click.command()
@click.option(
    "--model",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A model that nntour learn saved. Ours was trained on Jane Austen's Emma.",
)
@click.option("--prompt", default="", help="The text to continue.")
@click.option(
    "--length",
    type=click.IntRange(0, 1_000_000),
    metavar="N",
    default=400,
    show_default=True,
    help="How many characters to add.",
)
@click.option(
    "--temperature",
    type=click.FloatRange(0, 100),
    metavar="T",
    default=0.8,
    show_default=True,
    help="0 takes the likeliest letter each time; higher is wilder.",
)
@seed_option
@json_option
def write(
    model: Path | None,
    prompt: str,
    length: int,
    temperature: float,
    seed: int,
    as_json: bool,
) -> None:
    """Print a prompt and what a small transformer writes after it."""
    import numpy as np

    from nntour.text.letters import clean
    from nntour.text.writer import SHIPPED, load_writer

    writer, rng = load_writer(model or SHIPPED), np.random.default_rng(seed)
    if unknown := writer.unknown(prompt):
        names = ", ".join(map(repr, unknown))
        click.echo(f"Note: the model skips what it never saw: {names}.", err=True)
    letters = islice(writer.letters(prompt, temperature, rng), length)
    if as_json:
        print_json({"text": clean(prompt) + "".join(letters), "unknown": unknown})
        return
    click.echo(clean(prompt), nl=False)
    for letter in letters:
        click.echo(letter, nl=False)
    click.echo()
