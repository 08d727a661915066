"""`make records`: list the records that the site quotes, and refresh them."""

import subprocess
import sys

import click

from _experiments import RESULTS
from nntour.cli import plain_exits
from nntour.cli.options import json_option, print_json


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--refresh",
    is_flag=True,
    help="Run the named experiments again, or else all that are stale or missing.",
)
@json_option
@click.option("--worker", is_flag=True, hidden=True)
def records(names: tuple[str, ...], refresh: bool, as_json: bool, worker: bool) -> None:
    """List the records of the long experiments, and say which are stale.

    A record is stale once the code that made it has changed. Data is looked for in
    the download cache, or under NNTOUR_CACHE if that is set.
    """
    from _experiments import records as book

    known = book.experiment_names()
    if unknown := [name for name in names if name not in known]:
        raise ValueError(f"There is no record {unknown[0]}; try {', '.join(known)}.")
    if worker:
        book.refresh(names[0], RESULTS)
        return

    failed = []
    if refresh:
        due = names or [n for n in known if book.status(n, RESULTS) != "fresh"]
        failed = [name for name in due if not _run_alone(name)]
    _report({name: book.status(name, RESULTS) for name in names or known}, as_json)
    if failed:
        sys.exit(1)  # each failure has already said why


def _run_alone(name: str) -> bool:
    """A process each, so that no run inherits another's libraries or threads."""
    if sys.stderr.isatty():
        click.echo(f"Running {name}...", err=True)
    command = [sys.executable, "-m", "_experiments", "--worker", name]
    code = subprocess.run(command, stdout=2).returncode  # stdout is for the report
    if code < 0:
        click.echo(f"{name} was stopped by signal {-code}.", err=True)
    return code == 0


def _report(statuses: dict[str, str], as_json: bool) -> None:
    if as_json:
        print_json([{"name": n, "status": s} for n, s in statuses.items()])
        return
    for name, status in statuses.items():
        click.echo(f"{status:8} {name}")
    if set(statuses.values()) - {"fresh"}:
        click.echo("Bring them up to date with: make records")


if __name__ == "__main__":
    with plain_exits():
        records.main(prog_name="records", standalone_mode=False)
