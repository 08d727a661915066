"""Decide whether a snippet can run in the page."""

import ast
import sys
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from _experiments.source import module_path, read_module
from _tooling.vendor.python import USELESS

# The standard library, less what a browser has no means to do.
IMPOSSIBLE = {"subprocess", "socket", "tkinter", *(Path(name).stem for name in USELESS)}
IN_BROWSER = {*sys.stdlib_module_names, "numpy"} - IMPOSSIBLE


def runs_in_browser(code: str) -> bool:
    """Whether all that the code imports, and all that those import, is there."""
    waiting, seen = list(_imported_by_code(code)), set()
    while waiting:
        name = waiting.pop()
        if name.split(".")[0] != "nntour":
            if name.split(".")[0] not in IN_BROWSER:
                return False
        elif name not in seen:
            seen.add(name)
            waiting += _imported_by_module(name)
    return True


def reread_package() -> None:
    """Forget what its modules import, since they may have been edited."""
    _imported_by_module.cache_clear()


@lru_cache(maxsize=8192)
def _imported_by_code(code: str) -> list[str]:
    return _imported(ast.walk(ast.parse(code)))


@cache
def _imported_by_module(name: str) -> list[str]:
    return _imported(read_module(name).tree.body) if module_path(name) else []


def _imported(nodes: Iterable[ast.AST]) -> list[str]:
    names = []
    for node in nodes:
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{a.name}" for a in node.names)]
    return names
