"""The convolutional network and the transformer against PyTorch, Keras and nanoGPT."""

from typing import Any

from _experiments.data import cached_file, mnist
from _experiments.runs.texts import SHAKESPEARE
from nntour.benchmark.races import CONV_JOB, TEXT_JOB, run_race, versions

ONLY_TIMINGS = True
ROUNDS = {"conv": 5, "transformer": 5, "conv-recipe": 3, "text-recipe": 3}


def run() -> dict[str, Any]:
    """The races by name. The rivals' recipes take minutes, so they get fewer rounds."""
    digits, text = mnist(), cached_file("tiny-shakespeare.txt", SHAKESPEARE).decode()
    jobs = {"conv": CONV_JOB._asdict(), "text": TEXT_JOB._asdict()}
    return {
        "settings": {"rounds": ROUNDS, **jobs, "size": TEXT_JOB.size._asdict()},
        "seeds": list(range(1, max(ROUNDS.values()) + 1)),
        "libraries": versions(["torch", "keras", "tensorflow"]),
        "races": {name: run_race(name, digits, text, n) for name, n in ROUNDS.items()},
    }
