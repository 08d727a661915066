"""Turn each column into a network's inputs, by a rule learned on the training rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from nntour.arrays import Array
from nntour.checks import as_inputs
from nntour.scaling import scaling
from nntour.tables import Table
from nntour.tables.notation import MISSING, NO_NUMBER
from nntour.tables.text import folded, listed, plain_word, quoted

REACH = 3  # a number is wild this many widths beyond the middle 80% of its column
RARE = 3  # a word needs this many rows for an input of its own
MOST_WORDS = 100


def limits(values: Array, reach: float = REACH) -> tuple[float, float]:
    """The least and the greatest value that is not wild."""
    low, high = values.min(), values.max()
    for sample in values, np.unique(values):  # most rows may hold one value
        ordered = np.sort(sample)
        outer = len(sample) // 10 or len(sample) // 6  # left off at each end
        if ordered[outer] < ordered[-1 - outer]:
            low, high = ordered[outer], ordered[-1 - outer]
            break
    return float(low - reach * (high - low)), float(high + reach * (high - low))


@dataclass(frozen=True)
class Numbers:
    """The number itself, and a flag for a gap if the training rows had any."""

    name: str
    fill: float  # takes the place of a gap
    seen: Sequence[float]  # the range of the training rows, wild values aside
    limits: Sequence[float] = ()  # a wild value is pulled back to these
    gaps: bool = False

    @classmethod
    def learn(cls, name: str, values: Array, tame: bool) -> Numbers:
        """The rule for these training values."""
        known = values[~np.isnan(values)]
        gaps, known = len(known) < len(values), known if len(known) else np.zeros(1)
        low, high = limits(known)
        known = known.clip(low, high) if tame else known
        seen = float(known.min()), float(known.max())
        bounds = (low, high) if tame and low < high else ()
        return cls(name, float(np.median(known)), seen, bounds, gaps)

    def inputs(self) -> list[str]:
        """The names of the inputs that `encode` gives."""
        return [self.name, *[f"{self.name} is a gap"] * self.gaps]

    def read(self, values: Array) -> Array:
        """Values of any type as numbers, with NaN for a gap."""
        name = quoted(self.name)
        if values.dtype.kind not in "biuf":
            cells = [np.nan if NO_NUMBER.fullmatch(str(v)) else v for v in values]
            try:
                values = np.array(cells, float)
            except (TypeError, ValueError) as error:
                raise ValueError(f"{name} needs numbers: {error}") from None
        if np.isinf(values).any():
            raise ValueError(f"{name} holds infinity; drop those rows.")
        return values

    def encode(self, values: Array) -> list[Array]:
        """One array for each input."""
        gap = np.isnan(values)
        x = np.where(gap, self.fill, values)
        x = x.clip(self.limits[0], self.limits[1]) if self.limits else x
        return [x, *[gap] * self.gaps]

    def doubts(self, values: Array) -> Iterator[tuple[Array, str]]:
        """Which rows are unlike the training rows, and how."""
        low, high = self.seen
        margin = (high - low) / 4
        least = max(low - margin, low / 10) if low > 0 else low - margin
        far = (values < least) | (values > high + margin)
        yield far, f"is far outside {low:.4g} to {high:.4g}"
        yield np.isnan(values) & (not self.gaps), "is a gap, which training never had"


@dataclass(frozen=True)
class Words:
    """One-hot: an input for each common word, and one that the rare words share."""

    name: str
    words: Sequence[str]  # "" is a gap, which counts as a word
    pooled: bool = False

    @classmethod
    def learn(cls, name: str, values: Array) -> Words:
        """The rule for these training values."""
        counts = Counter(values)
        least = RARE if len(values) >= 10 * RARE else 1
        common = [word for word, n in counts.most_common(MOST_WORDS) if n >= least]
        return cls(name, sorted(common), len(common) < len(counts))

    def inputs(self) -> list[str]:
        """The names of the inputs that `encode` gives."""
        words = [word or "a gap" for word in self.words] + ["rare"] * self.pooled
        return [f"{self.name} is {word}" for word in words]

    def read(self, values: Array) -> Array:
        """Each value's place in `words`, or the place after them."""
        places = {plain_word(word): k for k, word in enumerate(self.words)}
        cells = [f"{v:.15g}" if isinstance(v, float) else v for v in values.tolist()]
        codes = {}
        for cell in set(cells):
            word = "" if cell is None or MISSING.fullmatch(str(cell)) else str(cell)
            codes[cell] = places.get(plain_word(word), len(self.words))
        return np.array([codes[cell] for cell in cells])

    def encode(self, values: Array) -> list[Array]:
        """One array for each input."""
        return [values == k for k in range(len(self.words) + self.pooled)]

    def doubts(self, values: Array) -> Iterator[tuple[Array, str]]:
        """Which rows are unlike the training rows, and how."""
        yield values == len(self.words), "was rare or unseen in training"


@dataclass(frozen=True)
class Encoder:
    """A rule for each column. Calling it on rows gives their inputs, not yet scaled.

    Rows are a `Table`, a DataFrame or a dict of columns, which are matched by name, or
    else a list of rows in the order of `columns`.
    """

    rules: Sequence[Numbers | Words]
    layout: Sequence[str] = ()  # what the training file showed, as in `Table`
    decimal: str | None = None
    picked: Sequence[int] = field(default=(), repr=False)  # the inputs to give, or all

    @classmethod
    def learn(cls, training: Table, tame: bool = True) -> Encoder:
        """Learn from these rows. `tame` pulls wild values back."""
        rules = [
            Words.learn(name, training.column(name))
            if name in training.words
            else Numbers.learn(name, values, tame)
            for name, values in zip(training.columns, training.X.T)
        ]
        return cls(rules, training.layout, training.decimal)

    @property
    def columns(self) -> list[str]:
        """The names of the columns that it needs."""
        return [rule.name for rule in self.rules]

    @property
    def inputs(self) -> list[str]:
        """The names of the inputs that it gives."""
        names = [name for rule in self.rules for name in rule.inputs()]
        return [names[i] for i in self.picked] or names

    def __call__(self, rows: Any) -> Array:
        """The inputs, (rows, inputs)."""
        return self.encode(self.read(rows))

    def read(self, rows: Any) -> Array:
        """The columns that it needs, (rows, columns), with words as numbers."""
        plain = all(isinstance(rule, Numbers) for rule in self.rules)
        same = isinstance(rows, Table) and rows.columns == self.columns
        if plain and same and not rows.words:
            return rows.X  # nothing to translate, so no copy
        columns = zip(self.rules, _columns(rows, self.columns))
        return np.column_stack([rule.read(values) for rule, values in columns])

    def encode(self, X: Array) -> Array:
        """The inputs for rows that came from `read`."""
        parts = [part for rule, x in zip(self.rules, X.T) for part in rule.encode(x)]
        return np.array([parts[i] for i in self.picked] or parts, float).T

    def scaling(self, training: Table) -> tuple[Array, Array]:
        """Each input's centre and spread. One that is 0 or 1 keeps its size."""
        centres, spreads = [], []
        for rule, values in zip(self.rules, self.read(training).T):
            for k, x in enumerate(rule.encode(values)):
                centre, spread = scaling(x.astype(float)[:, None])
                centres.append(centre[0])
                spreads.append(spread[0] if isinstance(rule, Numbers) and k == 0 else 1)
        picked = [*self.picked] or slice(None)
        return np.array(centres)[picked], np.array(spreads, float)[picked]

    def doubts(self, rows: Any) -> list[str]:
        """For each row, how it is unlike the training rows; mostly ""."""
        X = self.read(rows)
        found: list[list[str]] = [[] for _ in X]
        for rule, values in zip(self.rules, X.T):
            for odd, how in rule.doubts(values):
                for row in np.flatnonzero(odd):
                    found[row].append(f"{rule.name} {how}")
        return ["; ".join(some[:3]) for some in found]

    @classmethod
    def restore(cls, settings: dict[str, Any]) -> Encoder:
        """The encoder that `dataclasses.asdict` turned into this plain data."""
        rules = [(Words if "words" in r else Numbers)(**r) for r in settings["rules"]]
        return replace(cls(**settings), rules=rules)


def as_numbers(table: Table) -> Table:
    """The table with no words and no gaps. Its numbers are left as they are."""
    encoder = Encoder.learn(table, tame=False)
    return replace(table, X=encoder(table), columns=encoder.inputs, words={})


def _columns(rows: Any, names: list[str]) -> Iterator[Array]:
    theirs = rows.keys() if isinstance(rows, dict) else getattr(rows, "columns", [])
    nameless = all(name.startswith("column ") for name in names)
    if not any(isinstance(name, str) for name in theirs) or nameless:
        rows = rows.X if isinstance(rows, Table) and not rows.words else rows
        if not isinstance(rows, Table | dict):
            X = rows if isinstance(rows, np.ndarray) else np.array(rows, object)
            as_inputs(np.empty(X.shape, bool), np.empty(len(names)))  # checks the shape
            return iter(X.T)
    found = {folded(str(name)): name for name in theirs} | {n: n for n in theirs}
    keys: list[Any] = [found.get(name, found.get(folded(name))) for name in names]
    if missing := [name for name, key in zip(names, keys) if key is None]:
        raise ValueError(f"The rows lack {listed(missing)}, which the model needs.")
    take = rows.column if isinstance(rows, Table) else rows.__getitem__
    return (np.atleast_1d(take(key)) for key in keys)
