"""`nntour mnist`: train our network on digits by a recipe, and score it."""

import time
from pathlib import Path

import click

from nntour.cli import options
from nntour.cli.digit_options import data_kind, data_name, digit_options


@click.command()
@digit_options
@click.option(
    "--recipe",
    "name",
    type=click.Choice(["quick", "best", "long", "conv"]),
    default="quick",
    show_default=True,
    help="Each misreads less than the one before. The last is a convolutional network.",
)
@options.seed_option
@options.output_option(
    "--save",
    "network",
    "convolutional",
    help="Save the trained network, for nntour.storage.networks.load_network, or after "
    "conv for nntour.storage.convnets.load_convnet.",
)
@options.json_option
def mnist(
    full: bool,
    folder: Path | None,
    name: str,
    seed: int,
    save: Path | None,
    as_json: bool,
) -> None:
    """Train our network on handwritten digits, and score it on the test images.

    It uses the sample in the package, unless --full or --data names other images.
    """
    import numpy as np

    from nntour.digits.mnist import load
    from nntour.digits.named import start_named
    from nntour.network import accuracy
    from nntour.storage.convnets import save_convnet
    from nntour.storage.networks import save_network

    X, y, X_test, y_test = load(full, folder)
    began = time.perf_counter()
    run, steps = start_named(name, X, y, np.random.default_rng(seed))
    for _ in options.progress(run.losses, steps, "Training"):
        pass
    net, seconds = run.network(), time.perf_counter() - began
    score = accuracy(net, X_test, y_test)
    if save:
        (save_convnet if name == "conv" else save_network)(net, save)
    if as_json:
        options.print_json(
            {
                "data": data_kind(full, folder),
                "recipe": name,
                "seed": seed,
                "sizes": [X.shape[1], *(len(b) for b in net.b)],  # units, or filters
                "train_size": len(y),
                "test_size": len(y_test),
                "test_accuracy": score,
                "train_seconds": seconds,
            }
        )
        return
    click.echo(f"Data: {data_name(full, folder)}, with {len(y):,} training images.")
    click.echo(f"Recipe {name}, seed {seed}: {steps:,} steps in {seconds:.1f} s.")
    misread = f"{round((1 - score) * len(y_test)):,} of {len(y_test):,} misread"
    click.echo(f"Test accuracy: {score:.2%} ({misread}).")
    if save:
        click.echo(f"Saved the network to {save}.")
