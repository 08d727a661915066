"""PyTorch's leg of `four_ways`, kept apart so that the others do not need PyTorch."""

from typing import Any

from _experiments.data import mnist
from _experiments.in_pytorch import with_pytorch
from _experiments.ways import time_ways


def run() -> dict[str, Any]:
    """Accuracy and time."""
    digits = mnist()
    return time_ways({"PyTorch": with_pytorch}, digits)
