"""The options that choose which digits a command works on."""

from pathlib import Path

import click

from nntour.cli.options import Command


def digit_options(command: Command) -> Command:
    """Add `--full` and `--data`, which arrive as the arguments of `mnist.load`."""
    words = "Use all of MNIST (an 11 MB download, once) instead of the sample."
    full = click.option("--full", is_flag=True, help=words)
    data = click.option(
        "--data",
        "folder",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="Read a folder of four IDX files, such as MNIST's or Fashion-MNIST's.",
    )
    return full(data(command))


def data_kind(full: bool, folder: Path | None) -> str:
    """Where a result came from, for JSON: "sample", "full" or "folder"."""
    return "folder" if folder is not None else "full" if full else "sample"


def data_name(full: bool, folder: Path | None) -> str:
    """Where a result came from, to go in a sentence."""
    if folder is not None:
        return f"the folder {folder}"
    return "the full MNIST set" if full else "the MNIST sample"
