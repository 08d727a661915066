"""A run as the numbers that the page draws. Pictures have their bottom row first."""

from typing import Any

import numpy as np

from _scenes.playground.data import Data
from _scenes.playground.inputs import FEATURES
from _scenes.playground.session import Session
from nntour.activations import softmax
from nntour.arrays import Array
from nntour.network import Network, forward, predict
from nntour.scenes.parts import grid_points
from nntour.tables.features import expand
from nntour.training import cost_and_gradient

CELLS = 48  # across the large picture; a unit's picture has half as many
CURVE_POINTS = 256  # at most


def plane(data: Data) -> dict[str, Any]:
    """The points, in thousandths of the picture's width and height, and the axes."""
    low, high = data.box
    return {
        "points": np.rint(1000 * (data.points - low) / (high - low))
        .astype(np.int16)
        .ravel(),
        "labels": np.round(data.y, 2).astype(float),
        "cut": data.cut,
        "classes": data.classes,
        "inks": list(data.inks or range(len(data.classes))),
        "axes": [
            {"name": name, "ends": _ends(a, b)}
            for name, a, b in zip(data.columns, low, high)
        ],
    }


class Camera:
    """Takes pictures of one session."""

    def __init__(self, session: Session, cells: int = CELLS) -> None:
        self.session, self.cells = session, cells
        across, up = session.data.box.T
        self.grid = session.data.scaled(grid_points(across, up, cells))
        self.inputs = expand(self.grid, session.settings.features)

    def stage(self) -> dict[str, Any]:
        """All that stays the same throughout the run."""
        return plane(self.session.data) | {
            "sizes": self.session.net.sizes,
            "places": places(self.session.net),
            "inputs": list(self.session.data.inputs),
            "cells": self.cells,
            "features": self._tiles(expand(self.grid, list(FEATURES))),
        }

    def frame(self) -> dict[str, Any]:
        """All that changes as the network learns."""
        run = self.session
        with np.errstate(all="ignore"):  # a diverged network may overflow off the data
            A, Z = forward(run.net, self.inputs)
            scores = np.nan_to_num(Z[-1]).clip(-1e6, 1e6)
            return {
                "epoch": run.epoch,
                "ending": run.ending,
                "message": run.message,
                "curves": _curves(run.losses).ravel(),
                "parameters": run.net.parameters.copy(),
                "scores": scores.T.astype(np.float32).ravel(),  # a picture an output
                "units": self._tiles(np.hstack([*A[1:], self._answers(scores)])),
                "dead": dead_units(run),
                "gradients": gradient_sizes(run),
                **_test_results(run),
            }

    def _answers(self, scores: Array) -> Array:
        if scores.shape[1] > 1:
            return softmax(scores)
        return np.tanh(scores / 2) if self.session.data.classes else scores

    def _tiles(self, values: Array) -> Array:
        """Each column as a small picture from -100 to 100, shrunk to fit if need be."""
        tiles = values.T.reshape(-1, self.cells, self.cells)[:, ::2, ::2]
        tiles = tiles / np.abs(tiles).max(axis=(1, 2), keepdims=True, initial=1)
        return np.rint(100 * np.nan_to_num(tiles)).astype(np.int8).ravel()


def places(net: Network) -> list[list[int]]:
    """For each unit, where its weights and then its bias lie in `net.parameters`."""
    layers = zip(*net.split(np.arange(len(net.parameters))))
    return [unit for W, b in layers for unit in np.vstack([W, b]).T.tolist()]


def dead_units(run: Session) -> list[int]:
    """The hidden ReLUs, counted from the first, that no training point turns on."""
    if run.settings.activation != "relu" or not run.settings.layers:
        return []
    hidden = np.hstack(forward(run.net, run.X_train)[0][1:])
    return np.flatnonzero(~hidden.any(axis=0)).tolist()


def gradient_sizes(run: Session) -> Array:
    """The length of the training loss's gradient for each layer's weights."""
    _, gradient = cost_and_gradient(run.net, run.X_train, run.y_train, run.loss)
    lengths = [np.sqrt((dW * dW).sum()) for dW in run.net.split(gradient)[0]]
    return np.nan_to_num(lengths)


def _test_results(run: Session) -> dict[str, Any]:
    k, cut = len(run.data.classes), run.data.cut
    if not k:
        return {"accuracy": None, "confusion": []}
    y, guesses = run.data.y[cut:], predict(run.net, run.X[cut:])
    counts = np.bincount(y * k + guesses, minlength=k * k).reshape(k, k)
    return {"accuracy": float(np.mean(y == guesses)), "confusion": counts.tolist()}


def _curves(losses: list[tuple[float, float]]) -> Array:
    """Rows of epoch, training loss and test loss, ending with the latest."""
    last = len(losses) - 1
    epochs = [*range(0, last, 2 ** (last // CURVE_POINTS).bit_length()), last]
    return np.column_stack([epochs, [losses[epoch] for epoch in epochs]])


def _ends(low: float, high: float) -> list[str]:
    """An axis's two labels, with enough digits to show the distance between them."""
    size = max(abs(low), abs(high))
    digits = 3 + int(np.log10(max(size / (high - low), 1)))
    digits = max(digits, len(f"{size:.0f}")) if size < 1e9 else digits
    return [f"{end:,.{digits}g}".replace("-", "−") for end in (low, high)]
