"""Put a search for a line into words and columns."""

from collections.abc import Sequence

import numpy as np

from nntour.arrays import Array
from nntour.perceptron import Step
from nntour.scenes.lines import Sheet, count
from nntour.tables.text import aligned, quoted, shortened

MOST_COLUMNS = 4  # inputs whose weights fit beside each step


def worth_a_row(step: int) -> bool:
    """Every step up to 300, and then only 400, 500, ... 1000, 2000, ..."""
    return step <= 300 or step % 10 ** (len(str(step)) - 1) == 0


def rows(name: str, logged: dict[int, tuple[Step, Step]], columns: list[str]) -> str:
    """The misses and the weights at each logged step."""
    guessing, keeping = name == "random", name != "perceptron"
    more = ["..."] * (len(columns) > MOST_COLUMNS)
    names = [shortened(column, 12) for column in columns[:MOST_COLUMNS]]
    counts = ["guess" if guessing else "step", "misses", *["best"] * keeping]
    cells = [[*counts, "bias", *names, *more]]
    shown = np.array([step.w[: MOST_COLUMNS + 1] for step, _ in logged.values()])
    forms = [".3f" if 0.1 <= size < 1e5 else ".3g" for size in np.abs(shown).max(0)]
    for (k, (step, best)), weights in zip(logged.items(), shown):
        numbers = [k + guessing, step.misses, *[best.misses] * keeping]
        cells.append([*map(str, numbers), *map(format, weights, forms), *more])
    return "\n".join(aligned(cells, ">" * len(cells[0])))


def verdict(name: str, history: list[int], misses: int, points: int) -> str:
    """How the search ended."""
    score, steps = f"{count(misses)} in {points:,} points", len(history) - 1
    best = history.index(min(history))
    if name == "random":
        return f"The best was guess {best + 1:,} of {steps + 1:,}: {score}."
    if name != "perceptron":
        return f"The pocket holds step {best:,} of {steps:,}: {score}."
    if not history[-1]:
        return f"Stopped at step {steps:,}: {score}."
    return (
        f"Still {score} at step {steps:,}. Raise --steps, or try `nntour pocket` "
        f"in case no line separates them."
    )


def rule(sheet: Sheet, w: Array, columns: Sequence[str], classes: Sequence[str]) -> str:
    """The weights as a sentence, with enough digits to miss the very same points."""
    for digits in range(3, 18):
        rounded = np.array([float(f"{weight:.{digits}g}") for weight in w])
        if np.array_equal(sheet.misses(rounded), sheet.misses(w)):
            break
    terms = "".join(
        f" {'-' if weight < 0 else '+'} {abs(weight):.{digits}g} * {column}"
        for weight, column in zip(rounded[1:], columns)
    )
    no, yes = map(quoted, classes)
    return f"Answer {yes} if {rounded[0]:.{digits}g}{terms} > 0, or else {no}."
