"""Check an answer to an exercise, and say in plain words what it gets wrong."""

import builtins
import json
import zlib
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from inspect import signature
from types import ModuleType
from typing import Any

import numpy as np

MOST_SHOWN = 16  # numbers of one array, in a message


def check(answer: dict[str, Any], sealed: str) -> None:
    """Run an exercise's checks on the names that an answer defined.

    `sealed` holds the solution and the checks, packed so as not to give them away.
    """
    code, checks = json.loads(zlib.decompress(b64decode(sealed)))
    solution = ModuleType("solution")
    with redirect_stdout(None):
        exec(code, vars(solution))

    def compare(name: str, *inputs: Any, case: str = "", **options: Any) -> None:
        yours, ours = eval(name, answer), getattr(solution, name)
        given = signature(ours).bind(*inputs).arguments.items()
        case = case or f"{name}({', '.join(f'{k}={_shown(v)}' for k, v in given)})"
        try:
            got = yours(*deepcopy(inputs))
        except Exception as error:
            error.add_note(case)
            raise
        expect(got, ours(*deepcopy(inputs)), case, **options)

    names = {name: answer[name] for name in answer.keys() - vars(builtins).keys()}
    names |= {"solution": solution, "compare": compare, "expect": expect}
    exec(checks, names | {"np": np, "rng": np.random.default_rng(0)})


def expect(
    got: Any,
    wanted: Any,
    case: str,
    within: float = 1e-6,
    hint: str = "",
    secret: bool = False,
) -> None:
    """Raise an AssertionError about `case` unless `got` matches `wanted`.

    `within=np.inf` checks only the form. A `secret` value is kept out of the message.
    """
    should, yours = _kind(wanted), _kind(got)
    if should == yours and should.endswith("separate parts"):
        for i, (one, other) in enumerate(zip(got, wanted), start=1):
            expect(one, other, f"{case}, part {i}", within, hint, secret)
        return
    if should == yours:
        a, b = np.asarray(got), np.asarray(wanted)
        numbers = b.dtype.kind in "biuf"
        same = np.isclose(a, b, 0, min(within, 1e300)) if numbers else a == b
        if np.all(same):
            return
        if b.size > MOST_SHOWN:
            at = np.argwhere(~same)[0]
            a, b, case = a[*at], b[*at], f"{case}, at position {at.tolist()}"
        if secret:
            raise AssertionError(f"{case} is not {_shown(a)}. {hint}".strip())
        should, yours = _shown(b), _shown(a)
    raise AssertionError(f"{case}: expected {should}, but got {yours}. {hint}".strip())


@contextmanager
def checking() -> Iterator[None]:
    """Print how the checks inside went, so that a notebook can carry on either way."""
    try:
        yield
    except AssertionError as error:
        print("Not yet.", error)
    except Exception as error:
        case = getattr(error, "__notes__", ["Checking your answer"])[-1]
        why = f"Python says: {error}"
        if isinstance(error, NameError) and error.name:
            why = f"Nothing is called {error.name}. Is it missing, or misspelt?"
        elif any(word in why for word in ("mismatch", "broadcast", "not aligned")):
            why = "Two arrays do not fit together. Print the shape of each."
        elif "xor" in why or "for ^" in why:
            why = "In Python a power is written **, not ^."
        elif "truth value of an array" in why:
            why = "An array is not one True or False. Use np.where, & or |."
        elif "NoneType" in why:
            why = "Something is None. Is a value or a return missing?"
        print(f"Not yet. {case} led to an error. {why}")
    else:
        print("Solved.")


def _kind(value: Any) -> str:
    if value is None:
        return "nothing (None)"
    if isinstance(value, list | tuple) and len({_kind(v) for v in value}) > 1:
        return f"{len(value)} separate parts"
    array = np.asarray(value)
    what = "number" if array.dtype.kind in "biuf" else "item"
    match array.shape:
        case () if what == "item":
            return "text" if isinstance(value, str) else f"a {type(value).__name__}"
        case ():
            return "a single number"
        case (n,):
            return f"a list of {n} {what}{'s' * (n != 1)}"
    return f"a {' by '.join(map(str, array.shape))} array of {what}s"


def _shown(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        return _shown(value.tolist()) if value.size <= MOST_SHOWN else _kind(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, float):
        return f"{round(value, 9) + 0:.7g}"  # adding 0 turns -0 into 0
    return repr(value) if isinstance(value, int | str | dict | set | None) else "..."
