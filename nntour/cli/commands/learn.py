"""`nntour learn`: train a small transformer on a text."""

import time
from pathlib import Path

import click

from nntour.cli import options
from nntour.cli.table_options import encoding_option


@click.command()
@click.argument("text", type=click.Path(path_type=Path), required=False)
@click.option(
    "--recipe",
    type=click.Choice(["quick", "best"]),
    default="quick",
    show_default=True,
    help="A few seconds, or a minute or two.",
)
@encoding_option
@options.seed_option
@options.output_option(
    "--save", "transformer", help="Save the model, for nntour write."
)
@options.json_option
def learn(
    text: Path | None,
    recipe: str,
    encoding: str | None,
    seed: int,
    save: Path | None,
    as_json: bool,
) -> None:
    """Train a small transformer to continue a text, letter by letter.

    TEXT is a plain text file of up to 100 MB and 10,000 different characters, or else
    Jane Austen's Emma. Its last tenth is held out, to choose the step that is kept and
    to score it. Ctrl+C stops early, and keeps the best model so far.
    """
    import numpy as np
    from tqdm import tqdm

    from nntour.text.cores import run_on_cores
    from nntour.text.files import MOST_BYTES, text_from
    from nntour.text.letters import EMMA, end_to_end, loss_over
    from nntour.text.recipes import RECIPES
    from nntour.text.writer import save_writer

    path, rng = text or EMMA, np.random.default_rng
    with path.open("rb") as file:
        words = text_from(file.read(MOST_BYTES + 1), str(path), encoding)
    began = time.perf_counter()
    ready = run_on_cores(words, RECIPES[recipe], rng(seed))
    run = click.get_current_context().with_resource(ready)
    net, size, alphabet = run.writer
    if not as_json:
        click.echo(
            f"{path.name}: {len(run.training) + len(run.validation):,} characters, "
            f"{len(alphabet):,} different. The model has {len(net.parameters):,} "
            f"parameters.\n\n step  training  validation  sample"
        )
    try:
        for _ in options.progress(run, run.steps, "Training"):
            step, training, validation = run.checks[-1]
            if step == len(run.costs) and not as_json:
                line = run.writer.write("", 48, rng(step)).replace("\n", "↵")
                tqdm.write(f"{step:5} {training:9.2f} {validation:11.2f}  {line}")
    except KeyboardInterrupt:
        if not run.check().step:
            raise
        click.echo(f"Stopped after step {len(run.costs):,}.", err=True)
    seconds = time.perf_counter() - began
    if save:  # first, so that another Ctrl+C cannot lose it
        save_writer(run.best, save)
    batches = [*end_to_end(run.validation, size.context)]
    loss = loss_over(run.best.net, options.progress(batches, None, "Scoring"))
    sample = run.best.write("", 300, rng(seed))
    if as_json:
        steps = {"steps": len(run.costs), "kept_step": run.kept.step}
        scores = {"validation_loss": loss, "train_seconds": seconds, "sample": sample}
        options.print_json({"recipe": recipe, "seed": seed} | steps | scores)
        return
    click.echo(
        f"\n{sample}\n\nKept step {run.kept.step:,} of {len(run.costs):,}, which did "
        f"best on held-out text. Training took {seconds:.1f} s.\nLoss on the whole "
        f"last tenth: {loss:.3f} nats a character (a blind guess: "
        f"{run.checks[0].validation:.3f})."
    )
    if run.steps < RECIPES[recipe].steps:
        click.echo("The text is short, so more steps would only learn it by heart.")
    click.echo(f"Saved the model to {save}." if save else "To keep one, add --save.")
