"""`nntour search`: choose a network's settings by cross-validation."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from nntour.cli import options
from nntour.cli.digit_options import data_kind, data_name, digit_options


@click.command()
@digit_options
@click.option(
    "--method",
    type=click.Choice(["grid", "halving"]),
    default="grid",
    show_default=True,
    help="Train every candidate in full, or drop the weak ones early.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes to use; by default, one a core.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@options.output_option("--out", "JSON", help="Also save the results as JSON.")
@options.seed_option
@options.json_option
def search(
    full: bool,
    folder: Path | None,
    method: str,
    jobs: int | None,
    scheduler: str | None,
    out: Path | None,
    seed: int,
    as_json: bool,
) -> None:
    """Search sixteen scikit-learn networks for the best reader of digits.

    Candidates are compared on three folds of the training set. Only the winner is
    scored on the test set. Needs the sklearn extra, or dask for --scheduler.
    """
    if jobs and scheduler is not None:
        raise click.UsageError("Leave out --jobs: a cluster uses all of its workers.")
    with ExitStack() as stack:
        if scheduler is not None:  # first, so that a wrong address is reported at once
            from nntour.frameworks.cluster import on_cluster

            stack.enter_context(on_cluster(scheduler))
        found = _search(full, folder, method, jobs or -1, seed)
    found = {"method": method, "data": data_kind(full, folder), **found}
    if as_json:
        options.print_json(found)
    else:
        click.echo(_report(found, data_name(full, folder)))
    if out:
        from nntour.storage.atomic import replacing

        with replacing(out) as file:
            file.write(json.dumps(found, indent=1).encode() + b"\n")


def _search(
    full: bool, folder: Path | None, method: str, jobs: int, seed: int
) -> dict[str, Any]:
    from tqdm import tqdm

    from nntour.digits.mnist import load
    from nntour.frameworks.mlp import unattended
    from nntour.frameworks.progress import after_fits, count_fits
    from nntour.frameworks.search import grid_search, halving_search
    from nntour.frameworks.searching import check_folds, run_search

    searcher = {"grid": grid_search, "halving": halving_search}[method](seed, jobs)
    searcher.set_params(error_score="raise")  # or a failed fit would score NaN
    digits = load(full, folder)
    check_folds(digits, searcher.cv)
    total = count_fits(searcher) + 1  # the winner is trained once more, on every fold
    bar = tqdm(desc="Searching", total=total, unit="fit", leave=False, disable=None)
    with bar, after_fits(bar.update), unattended():
        return run_search(searcher, digits)


def _report(found: dict[str, Any], data: str) -> str:
    # In halving, a candidate's later round replaces its earlier one, and ranks higher.
    latest = {(r["hidden_layer_sizes"], r["activation"]): r for r in found["results"]}
    most = found["settings"]["model"]["max_iter"]
    rows = [(r.get("max_iter", most), r["mean"], r) for r in latest.values()]
    best = found["best_params"]
    return "\n".join(
        [
            f"{found['method'].capitalize()} search on {data}: "
            f"{found['train_size']:,} training images, {found['seconds']:.0f} s.",
            "hidden    activation  max epochs   mean  lowest to highest fold",
            *(
                f"{r['hidden_layer_sizes']!s:10}{r['activation']:12}{epochs:10}"
                f"{mean:7.1%}  {min(r['folds']):.1%} to {max(r['folds']):.1%}"
                for epochs, mean, r in sorted(rows, key=lambda r: r[:2], reverse=True)
            ),
            f"The winner, {best['activation']} {best['hidden_layer_sizes']}, scores "
            f"{found['test_accuracy']:.2%} on the test set.",
        ]
    )
