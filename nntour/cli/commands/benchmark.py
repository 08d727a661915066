"""`nntour benchmark`: race our network against the libraries on this machine."""

from pathlib import Path
from typing import Any

import click

from nntour.cli.digit_options import data_kind, data_name, digit_options
from nntour.cli.options import json_option, print_json, progress


@click.command()
@click.argument("names", nargs=-1, metavar="[RACE]...")
@digit_options
@click.option(
    "--text",
    "text_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The text for the transformers. The default is Emma.",
)
@click.option(
    "--peer",
    "peers",
    type=click.Choice(["scikit-learn", "keras", "torch"]),
    multiple=True,
    default=["scikit-learn", "keras", "torch"],
    help="Race only this library. May be repeated.",
)
@click.option(
    "--rounds",
    type=click.IntRange(1, 1000),
    metavar="N",
    default=5,
    show_default=True,
    help="How many times each contender is timed.",
)
@json_option
def benchmark(
    names: tuple[str, ...],
    full: bool,
    folder: Path | None,
    text_file: Path | None,
    peers: tuple[str, ...],
    rounds: int,
    as_json: bool,
) -> None:
    """Time our network against scikit-learn, Keras and PyTorch.

    The races on equal work are main, batch-32, batch-1000, width-16, width-1024, table,
    conv and transformer. The races to a score are recipes, conv-recipe and text-recipe.
    Unless you name some, all are run, which takes up to an hour on the full set.
    """
    from nntour.benchmark.races import DUELS, RACES, run_race, versions
    from nntour.digits.mnist import load
    from nntour.text.files import MOST_BYTES, text_from
    from nntour.text.letters import EMMA

    if unknown := [name for name in names if name not in RACES]:
        raise ValueError(f"There is no race {unknown[0]}; try {', '.join(RACES)}.")
    names = names or tuple(name for name in RACES if DUELS.get(name, peers[0]) in peers)
    needed = (peer for n in names for peer in ([DUELS[n]] if n in DUELS else peers))
    libraries = versions([*dict.fromkeys(needed)])
    with (text_file or EMMA).open("rb") as file:
        text = text_from(file.read(MOST_BYTES + 1), file.name)
    digits, races = load(full, folder), {}
    for name in progress(names, len(names), "Racing"):
        races[name] = run_race(name, digits, text, rounds, peers)
    if as_json:
        kind = data_kind(full, folder)
        print_json({"data": kind, "libraries": libraries, "races": races})
        return
    click.echo(f"Medians of {rounds} rounds, on {data_name(full, folder)}.")
    for name, found in races.items():
        _report(name, found)


def _report(name: str, found: dict[str, Any]) -> None:
    first = next(iter(found["results"].values()))
    score, form = ("loss", "8.3f") if "loss" in first else ("accuracy", "8.2%")
    click.echo(f"\n{name:14} seconds  (fastest, slowest)  ratio  {score:>8}  peak MB")
    for who, lap in found["results"].items():
        click.echo(
            f"{who:14} {lap['seconds']:7.3f}  ({lap['fastest']:7.3f}, "
            f"{lap['slowest']:7.3f})  {lap['seconds'] / first['seconds']:5.1f}  "
            f"{lap[score]:{form}}  {lap['megabytes']:7,.0f}"
            + (f"  rounds at the goal: {lap['reached']}" if "reached" in lap else "")
        )
    if found.get("goal"):
        click.echo(f"Each clock stops at {score} {found['goal']}, or else at the end.")
    if "share_of_peak" in found:
        share = found["share_of_peak"]
        click.echo(f"We use {share:.0%} of this machine's matrix-multiply peak.")
