"""Read the package's own source by symbol, without importing it."""

import ast
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from _experiments import ROOT


@dataclass(frozen=True)
class Module:
    """A parsed source file."""

    lines: list[str]
    tree: ast.Module
    definitions: dict[str, ast.stmt]
    imports: dict[str, str]  # local name -> the dotted name that it stands for
    effects: list[ast.stmt]  # all else that runs on import, such as `TABLE[key] = 1`

    def statements_behind(self, name: str) -> list[ast.stmt]:
        """A definition, and whatever might alter it as the module is imported."""
        return [self.definitions[name], *self.effects]


def module_path(name: str, root: Path = ROOT) -> Path | None:
    """The file that holds a module of ours, or None if there is none."""
    stem = root.joinpath("docs" if name.startswith("_") else "", *name.split("."))
    files = stem.with_suffix(".py"), stem / "__init__.py"
    # On a disk that ignores case, a class `Network` would pass for `network.py`.
    return next((f for f in files if name.islower() and f.is_file()), None)


def read_module(name: str, root: Path = ROOT) -> Module:
    """Parse the module with this dotted name."""
    path = module_path(name, root)
    if path is None:
        raise LookupError(f"There is no module {name}.")
    return _parse(path.read_text(encoding="utf-8"))


@lru_cache(maxsize=512)
def _parse(text: str) -> Module:
    tree = ast.parse(text)
    definitions: dict[str, ast.stmt] = {}
    effects: list[ast.stmt] = []
    for node in tree.body:
        names = _defined_by(node)
        effects += [definitions[name] for name in names if name in definitions]
        definitions |= dict.fromkeys(names, node)
        if not names and _has_effect(node):
            effects.append(node)
    return Module(text.split("\n"), tree, definitions, imports_in(tree), effects)


def _defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return []
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    names = (n for t in targets for n in ast.walk(t) if isinstance(n, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _has_effect(node: ast.stmt) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()):
            return False
        case ast.If(test):
            return not names_in(test) & {"__name__", "TYPE_CHECKING"}
    return True


@lru_cache(maxsize=8192)
def imports_in(code: ast.AST) -> dict[str, str]:
    """Each name that some code imports, and the dotted name that it stands for."""
    imports = {}
    for node in ast.walk(code):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                imports[alias.asname or alias.name] = f"{node.module}.{alias.name}"
        elif isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.split(".")[0]
                imports[alias.asname or top] = alias.name if alias.asname else top
    return imports


def span(node: ast.stmt) -> slice:
    """The lines of a statement, decorators included."""
    first = min(n.lineno for n in [node, *getattr(node, "decorator_list", [])])
    return slice(first - 1, node.end_lineno)


def names_in(node: ast.AST) -> set[str]:
    """Every bare name that occurs in a piece of code."""
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
