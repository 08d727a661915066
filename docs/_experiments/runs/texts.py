"""The transformer's recipes on four texts, beside the best counting model.

Put these in the download cache. `tiny-shakespeare.txt` is Andrej Karpathy's
https://raw.githubusercontent.com/karpathy/char-rnn/master/data/tinyshakespeare/input.txt
and `carroll-alice.txt` is the file of that name in NLTK's `gutenberg` corpus.
"""

import time
from typing import Any

import numpy as np

from _experiments.counting import best_counting
from _experiments.data import cached_file
from nntour.activations import softmax
from nntour.arrays import Array
from nntour.text.cores import run_on_cores
from nntour.text.letters import Alphabet, clean, emma, mean_loss, split
from nntour.text.recipes import RECIPES, Recipe
from nntour.text.writer import Writer, load_writer

SEEDS = [0, 1, 2]
SHAKESPEARE = "86c4e6aa9db7c042ec79f339dcb96d42b0075e16b8fc2e86bf0ca57e2dc565ed"
ALICE = "5ce9042c0d8536b072b61d4c7c4e6d70c72d9dbb5f3d816261326d9280749266"
# Adam's rate was chosen as Muon's was, within the training part of Tiny Shakespeare.
TRIED = RECIPES | {"adam": RECIPES["quick"]._replace(muon=False, rate=0.01)}


def run() -> dict[str, Any]:
    """Losses over each text's whole last tenth, which also picks the step to keep.

    They are validation scores: that of Tiny Shakespeare had a say in the steps of
    `quick`, and that of Alice in the cap on the epochs of `best`.
    """
    shakespeare = cached_file("tiny-shakespeare.txt", SHAKESPEARE).decode()
    alice = cached_file("carroll-alice.txt", ALICE).decode()
    plan = {
        "shakespeare": (shakespeare, {"quick": SEEDS, "adam": SEEDS, "best": [0]}),
        "emma": (emma(), {"quick": [0]}),
        "alice": (alice, {"quick": [0], "best": [0]}),
        "short": (emma()[:20_000], {"quick": [0], "best": [0]}),
    }
    results = {}
    for name, (text, recipes) in plan.items():
        results[name] = _counting(clean(text)) | {
            recipe: _trial(text, TRIED[recipe], seeds)
            for recipe, seeds in recipes.items()
        }
    ours = load_writer()
    shipped = _scores(ours, ours.alphabet.encode(split(emma())[1]))
    settings = {k: r._asdict() | r.size._asdict() for k, r in TRIED.items()}
    return {"settings": settings, "seeds": SEEDS, **results, "shipped": shipped}


def _counting(text: str) -> dict[str, Any]:
    alphabet = Alphabet(text)
    counting = best_counting(*split(alphabet.encode(text)), len(alphabet))
    return {"characters": len(text), "counting": counting}


def _scores(writer: Writer, codes: Array) -> dict[str, float]:
    """The customary loss, and one for which no letter starts a window blind."""
    context, losses = writer.size.context, []
    starts = np.arange(0, len(codes) - context, context // 2)
    for some in np.array_split(starts, len(starts) // 16):
        places = some[:, None] + np.arange(context)
        P = softmax(writer.net.run(codes[places])[0]).reshape(*places.shape, -1)
        right = np.take_along_axis(P, codes[places + 1, None], axis=2)
        losses.append(-np.log(right[:, context // 2 :]))
    customary = mean_loss(writer.net, codes, context)
    return {"loss": customary, "overlapping": np.concatenate(losses).mean()}


def _trial(text: str, recipe: Recipe, seeds: list[int]) -> dict[str, Any]:
    scores, seconds, kept = [], [], []
    for seed in seeds:
        began = time.perf_counter()
        with run_on_cores(text, recipe, np.random.default_rng(seed)) as run:
            list(run)
        seconds.append(time.perf_counter() - began)
        scores.append(_scores(run.best, run.validation))
        kept.append(run.kept.step)
    return {
        **{key: np.mean([found[key] for found in scores]) for key in scores[0]},
        "losses": [found["loss"] for found in scores],
        "seconds": np.median(seconds),
        "steps": run.steps,
        "kept": kept,
    }
