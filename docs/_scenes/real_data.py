"""The figures of "Real data": penguins, a wild value, regression and a threshold."""

from functools import cache

import numpy as np

from nntour.arrays import Array
from nntour.batches import full_batches
from nntour.classifier import r_squared, split
from nntour.losses import (
    Loss,
    binary_cross_entropy,
    softmax_cross_entropy,
    squared_error,
)
from nntour.network import Network, outputs, probabilities
from nntour.scaling import scaling
from nntour.scenes.model import (
    Axis,
    Cell,
    Choice,
    Curves,
    Frame,
    Grid,
    Mark,
    Path,
    Plane,
    Points,
    Reseed,
    Rings,
    Scene,
    Slider,
)
from nntour.scenes.parts import decision_field
from nntour.tables import PENGUINS, Table, read_table
from nntour.tables.encoder import Encoder, limits
from nntour.training import train

MEASURES = {
    "bill_length_mm": Axis("bill length (mm)", (30, 62)),
    "bill_depth_mm": Axis("bill depth (mm)", (12, 23)),
    "flipper_length_mm": Axis("flipper length (mm)", (168, 236)),
    "body_mass_g": Axis("body mass (g)", (2400, 6600)),
}
PAYMENTS, FRAUD_SHARE = 1000, 0.03


@cache
def penguins(label: str) -> Table:
    """The whole table, with this column as its label."""
    return read_table(PENGUINS, label)


def _trained(
    X: Array, y: Array, sizes: list[int], loss: Loss, rng: np.random.Generator
) -> Network:
    net = Network([X.shape[1], *sizes], rng)
    # The regressions are compared with each other, so each must have time to settle.
    rate, steps = (0.1, 3000) if loss is squared_error else (0.5, 400)
    train(net, full_batches(X, y, steps), loss, rate=rate, l2=0.003).finish()
    return net


def _measured(table: Table, names: list[str]) -> tuple[Array, Array]:
    X = np.column_stack([table.column(name) for name in names])
    whole = ~np.isnan(X).any(axis=1)
    return X[whole], table.y[whole]


def species(
    across: str = "bill_length_mm", up: str = "flipper_length_mm", seed: int = 0
) -> Scene:
    """A network names the species from two measurements of the reader's choice."""
    rng, table = np.random.default_rng(seed), penguins("species")
    (X, y), (X_test, y_test) = (_measured(t, [across, up]) for t in split(table, rng))
    centre, spread = scaling(X)
    net = _trained((X - centre) / spread, y, [8, 3], softmax_cross_entropy, rng)

    def chances(points: Array) -> Array:
        return probabilities(net, (points - centre) / spread)

    wrong = chances(X_test).argmax(axis=1) != y_test
    x, y_axis = MEASURES[across], MEASURES[up]
    marks: list[Mark] = [
        decision_field(chances, x.range, y_axis.range, 60),
        Points(X, y, table.classes, size=0.7),
        Points(X_test, y_test, hollow=True, size=0.7),
        Rings(X_test[wrong], label="a missed test bird"),
    ]
    options = [(name, axis.label.split(" (")[0]) for name, axis in MEASURES.items()]
    controls = [Choice("across", "Across", options), Choice("up", "Up", options)]
    status = f"It names {np.sum(~wrong)} of the {len(wrong)} test birds rightly"
    return Scene(
        [Frame([Plane(x, y_axis, marks)], status)],
        [*controls, Reseed(label="New split")],
        {"accuracy": 1 - wrong.mean(), "birds": len(table.y)},
    )


def wild_value(zeros: int = 3) -> Scene:
    """One mass gains some zeros, and the column is scaled with and without clipping."""
    table = penguins("species")
    X, y = _measured(table, ["bill_length_mm", "body_mass_g"])
    X[0, 1] *= 10**zeros
    clipped = np.column_stack([X[:, 0], X[:, 1].clip(*limits(X[:, 1]))])
    views, spreads = [], []
    for title, rows in ("Scaled as it is", X), ("Clipped, then scaled", clipped):
        centre, spread = scaling(rows)
        seen = (rows - centre) / spread
        spreads.append(seen[1:, 1].std())
        marks = Points(seen[1:], y[1:], table.classes, size=0.6)
        axes = Axis("bill length, scaled", (-3, 3)), Axis("body mass, scaled", (-3, 3))
        views.append(Plane(*axes, [marks], title))
    return Scene(
        [Frame(views, f"One bird's mass is typed as {X[0, 1]:,.0f} g")],
        [Slider("zeros", "Extra zeros", (0, 4), 1)],
        {"plain": spreads[0], "clipped": spreads[1]},
    )


def mass(seed: int = 0) -> Scene:
    """Body mass from the mean, from a line, and from a network on every column."""
    rng = np.random.default_rng(seed)
    training, test = split(penguins("body_mass_g"), rng)
    encoder = Encoder.learn(training)
    centre, spread = encoder.scaling(training)
    X, X_test = ((encoder(rows) - centre) / spread for rows in (training, test))
    mean, size = training.y.mean(), training.y.std()
    flipper = [encoder.inputs.index("flipper_length_mm")]
    every = list(range(X.shape[1]))

    def guesses(inputs: list[int], sizes: list[int]) -> Array:
        y = (training.y - mean) / size
        net = _trained(X[:, inputs], y, sizes, squared_error, rng)
        return mean + size * outputs(net, X_test[:, inputs])[:, 0]

    models = {
        "mean": ("Always the mean", np.full(len(test.y), mean)),
        "line": ("A line on flipper length", guesses(flipper, [1])),
        "linear": ("No hidden layer, every column", guesses(every, [1])),
        "network": ("A hidden layer, every column", guesses(every, [16, 1])),
    }
    frames, facts = [], {}
    for key, (title, guess) in models.items():
        error, r2 = np.abs(guess - test.y).mean(), r_squared(guess, test.y)
        facts[key] = {"error": error, "r2": r2}
        status = f"{title}: mean error {error:.0f} g, R² {r2:z.2f}"
        frames.append(Frame(_errors(test, guess), status))
    return Scene(frames, facts=facts, poster=1, autoplay=False)


def _errors(test: Table, guess: Array) -> list[Plane]:
    x, grams = test.column("flipper_length_mm"), MEASURES["body_mass_g"]
    by_flipper: list[Mark] = [
        *(
            Path([(a, b), (a, c)], "muted", width=0.4)
            for a, b, c in zip(x, test.y, guess)
        ),
        Points(np.column_stack([x, test.y]), hollow=True, size=0.7, label="true"),
        Points(np.column_stack([x, guess]), colour="c1", size=0.6, label="predicted"),
    ]
    against: list[Mark] = [
        Path(np.column_stack([grams.range] * 2), "muted", label="a perfect answer"),
        Points(np.column_stack([test.y, guess]), colour="c1", size=0.6),
    ]
    true, predicted = (
        Axis(f"{w} mass (g)", grams.range) for w in ("true", "predicted")
    )
    return [
        Plane(MEASURES["flipper_length_mm"], grams, by_flipper, "The test birds"),
        Plane(true, predicted, against, "Predicted against true"),
    ]


@cache
def _payments(seed: int) -> tuple[Array, Array]:
    """Made-up validation payments: a model's probability of fraud, and the truth."""
    rng = np.random.default_rng(seed)
    y = (np.arange(PAYMENTS) < FRAUD_SHARE * PAYMENTS).astype(int)
    X, X_new = rng.normal(1.2 * y[:, None], 1, (2, PAYMENTS, 2))
    net = _trained(X, y, [1], binary_cross_entropy, rng)
    return probabilities(net, X_new)[:, 1], y


def threshold(level: float = 0.5, seed: int = 0) -> Scene:
    """Precision and recall, as the probability that raises an alarm moves."""
    p, y = _payments(seed)
    alarm = p >= level
    height = y + np.random.default_rng(0).uniform(-0.35, 0.35, len(y))
    strip = Curves(
        Axis("the model's probability of fraud", (-0.02, 1)),
        Axis("", (-0.5, 1.5), ticks=[(0, "fair"), (1, "fraud")]),
        [
            Points(np.column_stack([p, height]), y, size=0.6),
            Path([(level, -0.5), (level, 1.5)], dashed=True, label="the threshold"),
        ],
    )
    counts = [int(np.sum((y == k) & (alarm == j))) for k in (0, 1) for j in (0, 1)]
    cells = [
        Cell(shade=0.25, text=str(n), colour=colour)
        for n, colour in zip(counts, ["ink", "bad", "bad", "ink"])
    ]
    names = ["pass", "alarm"], ["fair", "fraud"]
    grid = Grid(cells, 2, "The confusion matrix", "the model says", "the truth", *names)
    _, false_alarms, missed, caught = counts
    facts = {
        "accuracy": np.mean(alarm == y),
        "precision": caught / max(caught + false_alarms, 1),
        "recall": caught / (caught + missed),
    }
    status = ", ".join(f"{name} {share:.0%}" for name, share in facts.items())
    if not alarm.any():
        status = f"accuracy {facts['accuracy']:.0%}, with no alarm at all"
    return Scene(
        [Frame([strip, grid], status.capitalize())],
        [Slider("level", "Threshold", (0.01, 0.99), 0.01)],
        facts | {"caught": caught, "frauds": caught + missed, "false": false_alarms},
    )
