"""`nntour network`: train the 3-4-1 network and question it on all eight inputs."""

import click

from nntour.cli.options import json_option, print_json, seed_option


@click.command()
@seed_option
@json_option
def network(seed: int, as_json: bool) -> None:
    """Train the 3-4-1 network on four rows, and show its output for all eight."""
    import numpy as np

    from nntour.basic_network import ALL_ROWS, X, Y, forward, loss, start, trained

    first = start(np.random.default_rng(seed))
    last = trained(*first)
    outputs = forward(ALL_ROWS, *last)[1][:, 0]
    before, after = loss(X, Y, *first), loss(X, Y, *last)
    if as_json:
        print_json(
            {"seed": seed, "inputs": ALL_ROWS, "outputs": outputs, "loss": after}
        )
        return
    click.echo(f"Seed {seed}: the loss fell from {before:.4f} to {after:.4f}.")
    click.echo("inputs  output  target")
    for i, (row, output) in enumerate(zip(ALL_ROWS, outputs)):
        target = f"{Y[i, 0]:.0f}" if i < len(Y) else "(not trained on)"
        click.echo(f"{' '.join(map(str, row)):8}{output:<8.3f}{target}")
