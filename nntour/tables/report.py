"""Split a table, train on it and test the model; and put the findings into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nntour import classifier
from nntour.arrays import Array
from nntour.classifier import Fit, Watch, r_squared
from nntour.tables import Table
from nntour.tables.encoder import Numbers, Words
from nntour.tables.text import aligned, listed, quoted, shortened

FEW_TEST_ROWS = 10
MOST_LISTED = 20  # lines about ordinary columns, and about classes


@dataclass
class Study:
    """All that `nntour fit` found. `found` is what its `--json` prints."""

    table: Table
    training: Table
    test: Table
    fit: Fit
    found: dict[str, Any]
    warnings: list[str]

    def text(self) -> str:
        """The report: what was done with the table, and then the scores."""
        table, found = self.table, self.found
        what = f"one of {listed(table.classes)}" if table.classes else "a number"
        sizes = "-".join(map(str, found["sizes"]))
        opening = [
            f"Label    {quoted(table.label)}, {what}",
            f"Rows     {found['rows']:,} ({found['train_rows']:,} to train on, "
            f"{found['test_rows']:,} held out to test)",
            f"Network  {sizes}, with L2 strength {found['l2']}",
        ]
        scores = _class_scores(self) if table.classes else [_number_scores(found)]
        parts = [opening, _column_lines(self), *scores, self.warnings]
        return "\n\n".join("\n".join(lines) for lines in parts if lines)


def study(
    table: Table,
    seed: int = 0,
    hidden: Sequence[int] = classifier.HIDDEN,
    watch: Watch = lambda steps, total, name: steps,
) -> Study:
    """Do all that `nntour fit` does with a table."""
    rng = np.random.default_rng(seed)
    training, test = classifier.split(table, rng)
    if not len(test.y):
        raise ValueError("The table needs a class with two rows, to hold one out.")
    fit = classifier.fit(training, rng, hidden, watch=watch)
    found = {
        "task": "classes" if table.classes else "number",
        "rows": len(table.y),
        "columns": table.columns,
        "left_out": list(table.left_out),
        "label": table.label,
        "classes": table.classes,
        "train_rows": len(training.y),
        "test_rows": len(test.y),
        "sizes": fit.model.net.sizes,
        "l2": fit.l2,
    }
    done = Study(table, training, test, fit, found, [])
    gains = _test_classes(done) if table.classes else _test_number(done)
    if len(gains) < FEW_TEST_ROWS:
        few = f"A test on {len(gains)} row(s) says very little; more rows would help."
        done.warnings.append(few)
    # A lead counts if it is twice as large as the luck of the split tends to be.
    elif gains.mean() <= 2 * gains.std() / np.sqrt(len(gains)):
        score = "Accuracy" if table.classes else "The error"
        luck = ", beyond what luck could give" if gains.mean() > 0 else ""
        done.warnings.insert(0, f"{score} is no better than the baseline{luck}.")
    return done


def _test_classes(done: Study) -> Array:
    """Add the scores to the study. Returns each test row's gain on the baseline."""
    model, classes, y = done.fit.model, done.table.classes, done.test.y
    guesses = model.probabilities(done.test).argmax(axis=1)
    commonest = np.bincount(done.training.y).argmax()
    true, named, hits = (
        np.bincount(k, minlength=len(classes)) for k in (y, guesses, y[guesses == y])
    )
    done.found |= {
        "train_accuracy": model.accuracy(done.training),
        "test_accuracy": float(np.mean(guesses == y)),
        "commonest_class": classes[commonest],
        "baseline_accuracy": float(np.mean(y == commonest)),
        "precision": {c: h / n if n else None for c, h, n in zip(classes, hits, named)},
        "recall": {c: h / n if n else None for c, h, n in zip(classes, hits, true)},
    }
    if never := [c for c, n, t in zip(classes, named, true) if t and not n]:
        done.warnings.append(f"On the test rows it never predicts {listed(never)}.")
    if lone := [c for c, n in zip(classes, true) if not n]:
        done.warnings.append(f"With so few rows, {listed(lone)} cannot be tested.")
    return (guesses == y).astype(int) - (y == commonest)


def _test_number(done: Study) -> Array:
    """Add the scores to the study. Returns each test row's gain on the baseline."""
    model, training, y = done.fit.model, done.training, done.test.y
    mean = float(training.y.mean())
    for name, rows in ("train", training), ("test", done.test):
        guesses = np.array(model.predict(rows))
        done.found[f"{name}_mae"] = float(np.abs(guesses - rows.y).mean())
        done.found[f"{name}_r2"] = r_squared(guesses, rows.y)
    done.found |= {
        "mean": mean,
        "baseline_mae": float(np.abs(mean - y).mean()),
        "baseline_r2": r_squared(mean, y),
    }
    # A wild label drags the mean off, so beat the better of the mean and the median.
    errors = (np.abs(guess - y) for guess in (mean, np.median(training.y)))
    return min(errors, key=np.sum) - np.abs(guesses - y)


def changes(table: Table) -> list[str]:
    """Notes on the columns that were left out and the gaps that were filled."""
    notes = [f"Left out {quoted(name)}: {why}." for name, why in table.left_out.items()]
    gaps = np.isnan(table.X).sum(axis=0)
    if gaps.any():
        names = [name for name, n in zip(table.columns, gaps) if n]
        notes.append(f"Filled {gaps.sum():,} gap(s), in {listed(names)}.")
    return notes


def _column_lines(done: Study) -> list[str]:
    table, rules = done.table, done.fit.model.encoder.rules
    listing = zip(rules[:MOST_LISTED], table.X.T)
    said = {rule.name: _treatment(rule, table, values) for rule, values in listing}
    for name, why in table.left_out.items():
        said[name] = f"left out: {why} (--use keeps it)"
    rows = [(shortened(n, 24), said[n]) for n in table.layout or said if n in said]
    if len(rules) > MOST_LISTED:
        rows.append(("…", f"and {len(rules) - MOST_LISTED:,} more inputs"))
    return aligned([("Column", "Taken as"), *rows], "<<")


def _treatment(rule: Numbers | Words, table: Table, values: Array) -> str:
    gaps = np.flatnonzero(np.isnan(values))
    if isinstance(rule, Words):
        words = [f"{len(table.words[rule.name]):,} categories"]
        words += ["rare ones pooled"] * rule.pooled
    else:
        low, high = rule.limits or (-np.inf, np.inf)
        wild = np.sum((values < low) | (values > high))
        words = ["a number", *[f"{wild:,} wild value(s) pulled in"] * bool(wild)]
    if len(gaps):
        where = f" (line {table.lines[gaps[0]]})" if len(table.lines) else ""
        count = f"1 gap{where}" if len(gaps) == 1 else f"{len(gaps):,} gaps"
        words.append(f"{count} filled")
    return ", ".join(words)


def _class_scores(done: Study) -> list[list[str]]:
    found, classes = done.found, done.table.classes
    counts = dict(zip(classes, np.bincount(done.test.y, minlength=len(classes))))
    worst = sorted(classes, key=lambda c: found["recall"][c] or 0)[:MOST_LISTED]
    rows = [("Class", "Precision", "Recall", "Found")]
    for name in (name for name in classes if name in worst):
        shares = found["precision"][name], found["recall"][name]
        precision, recall = ("-" if s is None else f"{s:.0%}" for s in shares)
        hits = f"{round((shares[1] or 0) * counts[name]):,} of {counts[name]:,}"
        rows.append((shortened(name, 24), precision, recall, hits))
    lines = aligned(rows, "<>><")
    if len(classes) > len(worst):
        lines.append(f"and {len(classes) - len(worst)} classes with no lower recall")
    accuracies = [
        f"Training accuracy  {found['train_accuracy']:6.1%}",
        f"Test accuracy      {found['test_accuracy']:6.1%}",
        f"Baseline           {found['baseline_accuracy']:6.1%}  (always guessing "
        f"{quoted(found['commonest_class'])})",
    ]
    return [accuracies, lines]


def _number_scores(found: dict[str, Any]) -> list[str]:
    lines = [f"{'':8}  Mean error     R²"]
    for title, key in ("Training", "train"), ("Test", "test"), ("Baseline", "baseline"):
        error, r2 = _amount(found[f"{key}_mae"]), found[f"{key}_r2"]
        lines.append(f"{title:8}  {error:>10}  {r2:z5.2f}")
    lines[-1] += f"  (always guessing the mean, {_amount(found['mean'])})"
    return lines


def _amount(value: float) -> str:
    return f"{value:,.0f}" if 100 <= abs(value) < 1e12 else f"{value:.3g}"
