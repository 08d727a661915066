"""Join strokes into digits, part digits that touch, and put them in reading order.

Shape alone cannot tell a 4 in two strokes from two digits. So a judge, the network,
says how sure it is that a mark is one digit, from 0 to 1.
"""

from collections.abc import Callable

import numpy as np

from nntour.digits.picture.marks import Mark

Judge = Callable[[Mark], float]
SURE = 0.7


def join(strokes: list[Mark], judge: Judge) -> list[Mark]:
    """Put strokes together, the nearest first, for as long as any belong together."""
    marks, tried = list(strokes), set()
    while len(marks) > 1:
        low, high = np.array([(mark.low, mark.high) for mark in marks]).swapaxes(0, 1)
        sizes = (high - low).max(axis=1)
        gaps = np.maximum(low[:, None] - high, low - high[:, None]).max(axis=2)
        near = np.argwhere(np.triu(gaps < 0.5 * np.maximum(sizes, sizes[:, None]), 1))
        pairs = [pair for i, j in near if (pair := (marks[i], marks[j])) not in tried]
        if not pairs:
            break
        tried.update(pairs)
        left = dict.fromkeys(marks)
        apart = [(a.gap(b), a, b) for a, b in pairs]
        for gap, a, b in sorted(apart, key=lambda p: p[0]):
            if a in left and b in left and (both := _joined(a, b, gap, judge)):
                del left[a], left[b]
                left[both] = None
        marks = list(left)
    return marks


def _joined(a: Mark, b: Mark, gap: float, judge: Judge) -> Mark | None:
    short, tall = sorted((a, b), key=lambda mark: mark.height)
    height, width = np.maximum(a.high, b.high) - np.minimum(a.low, b.low)
    size = max(height, width)
    # A long piece may lie farther off than a short one, which is likely a speck.
    reach = min(0.4 * size, 1 + max(short.height, short.width))
    if gap > reach or width > 1.8 * height:
        return None
    both = a + b
    if short.height < 0.5 * tall.height:  # such as the loose flag of a 5
        small_digit = short.height > 0.3 * tall.height and judge(short) > SURE
        spoils = judge(tall) > SURE and judge(both) < (SURE if small_digit else 0.5)
        return None if spoils else both
    worse = min(judge(a), judge(b))
    if worse > SURE:  # two good digits, unless they are the halves of a broken one
        return both if gap < 0.2 * size and judge(both) > SURE else None
    pieces = gap < 0.12 * size and width < height and max(judge(a), judge(b)) < SURE
    gain = 1 if width < height else 1.5  # or touching digits would take in a third
    return both if pieces or judge(both) >= gain * worse else None


def part(mark: Mark, judge: Judge) -> list[Mark]:
    """Cut a doubtful mark into digits, if some straight cut gives good ones."""
    height, width = mark.height, mark.width
    if width < 0.5 * height or judge(mark) > 0.4:
        return [mark]
    y, x = ((at - low) / height for at, low in zip(np.ogrid[mark.box], mark.low))
    best, parts = max(0.3, 1.5 * judge(mark)), [mark]
    for slant in 0, 0.25, 0.5:
        for at in np.arange(0.2, min(width / height - 0.1, 1.2), 1 / 11):
            before = x + slant * (y - 0.5) < at
            inks = mark.ink * before, mark.ink * ~before
            if min((ink.max(axis=1) > 0.3).sum() for ink in inks) < 0.55 * height:
                continue
            first, rest = (Mark(ink, mark.corner) for ink in inks)
            if judge(first) > best:
                more = rest.width > 1.3 * height  # the rest may be several digits too
                if (score := judge(first) * max(0.7 * more, judge(rest))) > best:
                    best, parts = score, [first, rest]
    return parts if len(parts) == 1 else [parts[0], *part(parts[1], judge)]


def in_rows(marks: list[Mark]) -> list[list[Mark]]:
    """Rows from the top down, each from left to right. They may slope."""
    y, x = np.array([(mark.low + mark.high) / 2 for mark in marks]).T
    height = np.median([mark.height for mark in marks])

    def lined_up(slope: float) -> float:
        apart = np.subtract.outer(y - slope * x, y - slope * x) / height
        return np.exp(-4 * apart**2).sum() * (1 - slope**2)

    level = y - max(np.linspace(-0.3, 0.3, 31), key=lined_up) * x
    order = level.argsort()
    rows = np.split(order, 1 + np.flatnonzero(np.diff(level[order]) > 0.6 * height))
    return [[marks[i] for i in row[x[row].argsort()]] for row in rows]
