"""The model of `nntour.frameworks.four_ways` in PyTorch, with a loop of its own."""

import torch
from torch import nn

from nntour.digits.dataset import Digits


def with_pytorch(digits: Digits, seed: int) -> float:
    """Train, and return the test accuracy."""
    X, y, X_test, y_test = map(torch.tensor, digits)
    torch.manual_seed(seed)
    model = nn.Sequential(nn.Linear(784, 64), nn.ReLU(), nn.Linear(64, 10))
    adam = torch.optim.Adam(model.parameters(), lr=0.001)
    for _ in range(5):
        for rows in torch.randperm(len(X)).split(100):
            loss = nn.functional.cross_entropy(model(X[rows]), y[rows].long())
            adam.zero_grad()  # or the new gradient is added to the last
            loss.backward()
            adam.step()
    return (model(X_test).argmax(dim=1) == y_test).float().mean().item()
