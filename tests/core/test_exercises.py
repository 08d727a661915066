"""What a reader is told about an answer."""

import numpy as np
import pytest

from _tooling.sealing import checker
from nntour.exercises import checking, expect

SOLUTION = "def double(x):\n    return 2 * x\n\nprint('a demonstration')\n"
CHECKS = 'for x in rng.integers(1, 9, (5, 2)):\n    compare("double", x)\n'
FIRST = "double(x=[7, 6])"


@pytest.mark.parametrize(
    ("got", "wanted", "said"),
    [
        (np.ones(1), 1.0, ": expected a single number, but got a list of 1 number."),
        (None, [1, 2], ": expected a list of 2 numbers, but got nothing (None)."),
        ("3", 3, ": expected a single number, but got text."),
        (len, 3, ": expected a single number, but got a builtin_function_or_method."),
        ([[1], [2]], [1, 2], ": expected a list of 2 numbers, but got a 2 by 1 array"),
        ([[1], [2, 3]], [1, 2], ": expected a list of 2 numbers, but got 2 separate"),
        (np.float32(0.5), -0.0, ": expected 0, but got 0.5."),
        (np.nan, 1, ": expected 1, but got nan."),
        ("cat", "dog", ": expected 'dog', but got 'cat'."),
        (np.eye(9)[::-1], np.eye(9), ", at position [0, 0]: expected 1, but got 0."),
        (
            [1, [2, 4]],
            (1, np.array([2, 3])),
            ", part 2: expected [2, 3], but got [2, 4]",
        ),
    ],
)
def test_a_difference_is_put_in_plain_words(got, wanted, said):
    with pytest.raises(AssertionError) as refusal:
        expect(got, wanted, "f(1)")
    assert str(refusal.value).startswith(f"f(1){said}")
    expect(wanted, wanted, "f(1)")


def test_a_secret_is_kept_and_any_numbers_have_the_right_form():
    with pytest.raises(AssertionError, match=r"^steps is not 4\. Count\.$"):
        expect(4, 400, "steps", hint="Count.", secret=True)
    expect([1, 2], np.array([1e9, -5]), "w", within=np.inf)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("double = lambda x: x + x", "Solved."),
        ("def double(x):\n    x *= 2\n    return x", "Solved."),
        ("range = rng = np = expect = 0\ndouble = lambda x: x + x", "Solved."),
        ("double = lambda x: [14, 12]", "Not yet. double(x=[5, 3]): expected [10, 6]"),
        ("def double(x): 2 * x", f"Not yet. {FIRST}: expected a list of 2 numbers"),
        ("double = lambda x: x + [1, 2, 3]", f"{FIRST} led to an error. Two arrays"),
        ("double = lambda x: x + None", f"{FIRST} led to an error. Something is None"),
        ("double = lambda x: 2 * y", f"{FIRST} led to an error. Nothing is called y."),
        ("twice = lambda x: 2 * x", "Nothing is called double."),
    ],
)
def test_an_answer_is_compared_with_the_solution(answer, said, capsys):
    names = {}
    exec(answer, names)
    before = dict(names)
    with checking():
        exec(checker(SOLUTION, "range(1)\n" + CHECKS), names)
    (verdict,) = capsys.readouterr().out.splitlines()
    assert said in verdict
    assert names.keys() - before.keys() == {"check"}, "a notebook's names are its own"
    assert all(names[name] is value for name, value in before.items())


def test_the_checker_shows_neither_the_solution_nor_the_checks():
    code = checker(SOLUTION, CHECKS)
    assert "double" not in code and "2 * x" not in code


def test_the_solution_neither_draws_nor_demonstrates_during_a_check():
    names = {"double": lambda x: 2 * x, "n": 3}
    exec(checker(SOLUTION + "1 / 0\n", CHECKS), names)
    exec(checker("n = 2\ndraw.curves(n)\nn += 1\n", "assert n == solution.n"), names)
    with pytest.raises(AssertionError):
        exec(checker("n = 2\n", "assert n == solution.n"), names)


@pytest.mark.parametrize("x", [1.5, np.array([1.5])])
def test_a_caret_for_a_power_is_named(capsys, x):
    with checking():
        _ = x ^ 2
    said = capsys.readouterr().out
    assert said.startswith("Not yet.") and "written **, not ^" in said


def test_and_between_arrays_is_not_told_to_use_any(capsys):
    with checking():
        _ = np.ones(2) and np.ones(2)
    said = capsys.readouterr().out
    assert "np.where" in said and "any()" not in said
