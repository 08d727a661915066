"""A network for a table. It encodes the columns, and names a class or a number."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from nntour.arrays import Array
from nntour.batches import mini_batches
from nntour.losses import softmax_cross_entropy, squared_error
from nntour.network import Network, outputs, probabilities
from nntour.scaling import scaling
from nntour.storage import models, networks
from nntour.tables import Table
from nntour.tables.copies import originals
from nntour.tables.encoder import Encoder, Numbers, limits
from nntour.tables.features import expand
from nntour.tables.text import tidy
from nntour.training import train
from nntour.updates import adam, warm_then_cool

HIDDEN = (64, 64)
PENALTIES = (0.03, 0.01, 0.003, 0.0001)  # the L2 strengths that `fit` chooses among
STEPS = 1200  # rounded up to whole epochs
RATE = 0.02
MOST_PARAMETERS = 2_000_000

# Wraps the steps of one run, given their number and a name, as a progress bar does.
Watch = Callable[[Iterable[float], int, str], Iterable[float]]


@dataclass
class Classifier:
    """A trained network, which sees each encoded input as `(value - centre) / spread`.

    With no `classes` it predicts a number. Rows may be a `Table`, a DataFrame or a dict
    of columns, which are matched by name, or a list of rows in the order of `columns`.
    """

    net: Network
    columns: list[str]
    label: str
    classes: list[str]
    centre: Array  # (inputs,)
    spread: Array
    features: Sequence[str] = ()  # for two inputs: the features to see in their place
    encoder: Encoder = field(default_factory=lambda: Encoder([]))  # by default, numbers
    units: Sequence[float] = (0, 1)  # the centre and spread of a predicted number

    def __post_init__(self) -> None:
        if not self.encoder.rules:
            centre, spread = np.array([self.centre, self.spread], float).tolist()
            scales = zip(self.columns, centre, spread, strict=True)
            rules = [Numbers(n, c, (c - 3 * s, c + 3 * s)) for n, c, s in scales]
            self.encoder = Encoder(rules)

    def scaled(self, X: Any) -> Array:
        """Rows in the table's own units, as the network needs them."""
        return np.vstack([*self._parts(X)])

    def _parts(self, X: Any) -> Iterator[Array]:
        rows = self.encoder.read(X)
        for part in np.array_split(rows, 1 + len(rows) // 2000):  # to bound the memory
            inputs = (self.encoder.encode(part) - self.centre) / self.spread
            inputs = expand(inputs, self.features) if self.features else inputs
            yield inputs.astype(self.net.parameters.dtype, order="C")  # for batches

    def probabilities(self, X: Any) -> Array:
        """One row for each example and one column for each of `classes`."""
        if not self.classes:
            raise ValueError("This model predicts a number; call predict.")
        return np.vstack([probabilities(self.net, part) for part in self._parts(X)])

    def predict(self, X: Any) -> list[Any]:
        """The name of each row's most probable class, or else its number."""
        if self.classes:
            return [self.classes[k] for k in self.probabilities(X).argmax(axis=1)]
        Z = np.vstack([outputs(self.net, part) for part in self._parts(X)])
        return (self.units[0] + self.units[1] * Z[:, 0].astype(float)).tolist()

    def accuracy(self, table: Table) -> float:
        """The share of a table's rows whose class the model names rightly."""
        if not (self.classes and table.classes):
            raise ValueError("Accuracy is for classes; for a number, call r2.")
        pairs = zip(self.predict(table), table.y)
        return float(np.mean([name == table.classes[k] for name, k in pairs]))

    def r2(self, table: Table) -> float:
        """R²: 1 for perfect numbers, and 0 for always guessing the table's mean."""
        if self.classes or table.classes:
            raise ValueError("R² is for a number; for classes, call accuracy.")
        return r_squared(np.array(self.predict(table)), table.y)

    def save(self, file: models.File) -> None:
        """Write the model to a path or a binary file, for `nntour predict`."""
        extras = dict(vars(self))
        settings = networks.network_settings(extras.pop("net"))
        settings["encoder"] = asdict(extras.pop("encoder"))
        models.save_model(file, "table", settings, self.net.parameters, extras=extras)


def r_squared(guesses: Array | float, y: Array) -> float:
    """The share of the variance of `y` that the guesses explain; 0 if there is none."""
    return float(1 - np.mean((guesses - y) ** 2) / y.var()) if np.ptp(y) else 0.0


def load(file: models.File) -> Classifier:
    """Read a model that `Classifier.save` or `nntour fit --save` wrote."""
    saved = models.load_model(file, "table", "network")
    extras = saved.extras
    if "classes" not in extras:
        raise ValueError(
            f"{models.file_name(file)} holds a network but no names of columns and "
            f"classes; nntour fit --save writes a model that has them."
        )
    with models.refusing_damage(file):
        keys = "columns", "classes", "features"
        columns, classes, features = ([*map(tidy, extras[k].tolist())] for k in keys)
        label = tidy(extras["label"].item())
        scale = np.asarray_chkfinite([extras["centre"], extras["spread"]], float)
        units = np.asarray_chkfinite(extras.get("units", (0, 1)), float).tolist()
        encoder = Encoder.restore(saved.settings.get("encoder", {"rules": []}))
        net, (centre, spread) = networks.build_network(saved), scale
        names = columns, label, classes
        model = Classifier(net, *names, centre, spread, features, encoder, units)
        if spread.min() <= 0 or [*map(tidy, model.encoder.columns)] != columns:
            raise ValueError("the scaling does not fit the columns")
        model.predict(np.zeros((1, len(columns))))
        if max(net.sizes[-1], 2 * bool(classes)) != max(len(classes), 1):
            raise ValueError("the classes do not fit the network")
    return model


def split(
    table: Table, rng: np.random.Generator, share: float = 0.2
) -> tuple[Table, Table]:
    """Hold out the same share of every class. Returns (the rest, the held-out rows).

    Copies of a row stay on one side. A class with two different rows or more has at
    least one on each side. A lone row stays in.
    """
    original = originals(table.X)
    kinds = table.y if table.classes else np.zeros(len(table.y))
    held = np.zeros(len(table.y), bool)
    order = rng.permutation(len(table.y))
    order = order[original[order] == order]
    for k in np.unique(kinds):
        rows = order[kinds[order] == k]
        count = min(max(1, round(share * len(rows))), len(rows) - 1)
        held[rows[:count]] = True
    held = held[original]
    return table.take(~held), table.take(held)


@dataclass
class Fit:
    """A model, the L2 strength that was chosen for it, and its cost at each step."""

    model: Classifier
    l2: float
    costs: list[float] = field(repr=False)


def fit(
    table: Table,
    rng: np.random.Generator,
    hidden: Sequence[int] = HIDDEN,
    l2: float | None = None,
    watch: Watch = lambda steps, total, name: steps,
) -> Fit:
    """Train on all of these rows. With no `l2`, first choose one on a fifth of them."""
    if l2 is None:
        l2 = _choose_l2(table, rng, hidden, watch)
    encoder = Encoder.learn(table)
    sizes = [len(encoder.inputs), *hidden, len(table.classes) or 1]
    if sum((m + 1) * n for m, n in pairwise(sizes)) > MOST_PARAMETERS:
        raise ValueError(
            f"That network is too large: the limit is {MOST_PARAMETERS:,} parameters."
        )
    net = Network(sizes, rng)
    names = table.columns, table.label, table.classes
    model = Classifier(net, *names, *encoder.scaling(table), encoder=encoder)
    y, loss = table.y, softmax_cross_entropy
    if not table.classes:
        y = _tamed(y)[:, None]
        model.units = np.ravel(scaling(y)).tolist()
        y, loss = (y - model.units[0]) / model.units[1], squared_error
    size = int(np.clip(len(table.y) // 50, 64, 256))
    per_epoch = math.ceil(len(table.y) / size)
    epochs = math.ceil(STEPS / per_epoch)
    total = epochs * per_epoch
    batches = mini_batches(model.scaled(table), y, size, epochs, rng)
    rate = warm_then_cool(RATE, total)
    steps = train(net, batches, loss, adam, rate, l2=l2)
    return Fit(model, l2, list(watch(steps, total, "Training")))


def _choose_l2(
    table: Table, rng: np.random.Generator, hidden: Sequence[int], watch: Watch
) -> float:
    rest, validation = split(table, rng)

    def error(l2: float) -> float:
        def trying(steps: Iterable[float], total: int, _: str) -> Iterable[float]:
            return watch(steps, total, f"Trying L2 {l2}")

        model = fit(rest, rng, hidden, l2, trying).model
        if not table.classes:
            return -r_squared(np.array(model.predict(validation)), _tamed(validation.y))
        # Under cross-entropy, one confident miss could hand the choice to a model
        # that has learned nothing. A squared error is bounded.
        wanted = np.eye(len(table.classes), dtype=bool)[validation.y]
        return squared_error(model.probabilities(validation), wanted)[0]

    return min(PENALTIES, key=error) if len(validation.y) >= 10 else PENALTIES[2]


def _tamed(y: Array) -> Array:
    """Labels with any placeholder pulled in, but with room for a long tail."""
    return y.clip(*limits(y, reach=10))
