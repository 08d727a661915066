"""Transformers in PyTorch, set up to be fast, for the races."""

import math
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

import numpy as np

from nntour.arrays import Array
from nntour.frameworks.peers import Contender, looks
from nntour.text.letters import mean_loss, windows
from nntour.text.recipes import Recipe
from nntour.transformer import new_transformer


def with_torch(recipe: Recipe, codes: Array, letters: Array, seed: int) -> Contender:
    """Our model, from our starting weights and on our batches, with fused Adam."""
    import torch

    from nntour.frameworks.torch_transformer import transformer

    rng, context = np.random.default_rng(seed), recipe.size.context
    start = new_transformer(letters.item(), recipe.size, rng).arrays()
    p = {name: torch.tensor(a, requires_grad=True) for name, a in start.items()}
    adam = torch.optim.Adam(p.values(), recipe.rate, fused=True)
    batches = windows(codes, context, recipe.batch, recipe.steps, rng)

    def fit() -> None:
        for _ in _gradients(lambda X: transformer(p, X), batches, adam):
            adam.step()

    return fit, _scorer(lambda X: transformer(p, X), context)


def with_nanogpt(codes: Array, letters: Array, seed: int) -> Contender:
    """The settings that nanoGPT's README gives for a CPU, without its evaluations."""
    import torch
    import torch.nn.functional as F

    torch.manual_seed(seed)
    width, heads, context, steps = 128, 4, 64, 2000

    def matrix(rows: int, columns: int, spread: float = 0.02) -> Any:
        return (spread * torch.randn(rows, columns)).requires_grad_()

    last = 0.02 / math.sqrt(2 * 4)  # a matrix that adds to x starts smaller
    shapes: list[Any] = [(width, 3 * width), (width, width, last)]
    shapes += [(width, 4 * width), (4 * width, width, last)]
    blocks = [[matrix(*shape) for shape in shapes] for _ in range(4)]
    embedding, position = matrix(letters.item(), width), matrix(context, width)
    gains = [torch.ones(width, requires_grad=True) for _ in range(9)]

    def logits(X: Any) -> Any:
        x = F.embedding(X, embedding) + position[: X.shape[1]]
        for i, (qkv, mix, up, down) in enumerate(blocks):
            three = F.layer_norm(x, [width], gains[2 * i]) @ qkv
            q, k, v = three.unflatten(2, (3, heads, -1)).permute(2, 0, 3, 1, 4)
            gathered = F.scaled_dot_product_attention(q, k, v, is_causal=True)
            x = x + gathered.transpose(1, 2).flatten(2) @ mix
            x = x + F.gelu(F.layer_norm(x, [width], gains[2 * i + 1]) @ up) @ down
        return (F.layer_norm(x, [width], gains[8]) @ embedding.T).flatten(0, 1)

    matrices = [embedding, position, *(W for block in blocks for W in block)]
    groups = [{"params": matrices}, {"params": gains, "weight_decay": 0}]
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.99), weight_decay=0.1, fused=True)

    def train() -> Iterator[object]:
        batches = windows(codes, context, 12, steps, np.random.default_rng(seed))
        for step, _ in enumerate(_gradients(logits, batches, adam)):
            cosine = (1 + math.cos(math.pi * (step - 100) / (steps - 100))) / 2
            for group in adam.param_groups:  # up to 0.001, then down to 0.0001
                group["lr"] = (step + 1) / 101e3 if step < 100 else 1e-4 + 9e-4 * cosine
            torch.nn.utils.clip_grad_norm_(matrices + gains, 1, foreach=True)
            yield adam.step()

    return lambda: looks(train(), steps), _scorer(logits, context)


def _gradients(logits: Callable[[Any], Any], batches: Any, optimiser: Any) -> Any:
    """Work out each batch's gradient, and pause for the caller to take the step."""
    import torch

    for batch in batches:
        X, y = (torch.from_numpy(codes).long() for codes in batch)
        optimiser.zero_grad()
        yield torch.nn.functional.cross_entropy(logits(X), y).backward()


def _scorer(logits: Callable[[Any], Any], context: int) -> Callable[[Array], float]:
    """The loss by our own rule, so that both sides are scored alike."""
    import torch

    run = torch.no_grad()(lambda X: (logits(torch.from_numpy(X).long()).numpy(), None))
    model: Any = SimpleNamespace(run=run)
    return lambda held: mean_loss(model, held, context)
