"""What the playground feeds a network: two inputs, and features made from them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from nntour.tables.encoder import Encoder


class Feature(NamedTuple):
    """How one of the features of `nntour.tables.features.expand` is written."""

    title: str  # on the page
    code: str  # in a script


FEATURES = {
    "x1": Feature("x₁", "x1"),
    "x2": Feature("x₂", "x2"),
    "x1sq": Feature("x₁²", "x1 * x1"),
    "x2sq": Feature("x₂²", "x2 * x2"),
    "x1x2": Feature("x₁x₂", "x1 * x2"),
    "sin1": Feature("sin 2x₁", "np.sin(2 * x1)"),
    "sin2": Feature("sin 2x₂", "np.sin(2 * x2)"),
}


def only(encoder: Encoder, inputs: Sequence[int]) -> Encoder:
    """An encoder that gives only these inputs, and needs only their columns."""
    owners = [k for k, rule in enumerate(encoder.rules) for _ in rule.inputs()]
    needed = sorted({owners[i] for i in inputs})
    left = [i for i, k in enumerate(owners) if k in needed]
    rules = [encoder.rules[k] for k in needed]
    return replace(encoder, rules=rules, picked=[left.index(i) for i in inputs])
