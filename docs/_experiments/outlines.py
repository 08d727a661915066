"""Boil a statement down to what it does, in words that no version of Python changes."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

Word = str | tuple[str, ...]  # a tuple is a name in use, split at its dots
NOTATION = {"ctx", "kind", "simple", "type_comment"}
TYPES = {"annotation", "returns", "type_params"}
COMPLAINTS = "Error", "Exception", "Warning", "warn"


@lru_cache(maxsize=8192)
def outline(statement: ast.stmt, wording: bool) -> list[Word]:
    """Docstrings, annotations and the text of errors are kept only with `wording`."""

    def words(node: Any, parent: ast.AST | None) -> Iterator[Word]:
        if not isinstance(node, ast.AST):
            yield ascii(node)
        elif name := _dotted(node):
            yield name
        else:
            kind, fields = type(node).__name__, dict(ast.iter_fields(node))
            if not wording:
                kind, fields = _without_wording(node, parent, fields)
            yield f"({kind}"
            for field, value in sorted(fields.items()):
                items = value if isinstance(value, list) else [value]
                items = [item for item in items if not _idle(item, wording)]
                # Newer Pythons add fields, which older code leaves empty.
                if field not in NOTATION and value is not None and items:
                    yield f"{field}="
                    for item in items:
                        yield from words(item, node)
            yield ")"

    return list(words(statement, None))


def _dotted(node: ast.AST) -> tuple[str, ...]:
    if isinstance(node, ast.Attribute) and (owner := _dotted(node.value)):
        return *owner, node.attr
    return (node.id,) if isinstance(node, ast.Name) else ()


def _idle(node: Any, wording: bool) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Pass():
            return True  # an import counts where its name is used
        case ast.Expr(ast.Constant()):
            return not wording
    return False


def _without_wording(
    node: ast.AST, parent: ast.AST | None, fields: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    match node:
        # In a class, having an annotation is what makes a name a field.
        case ast.AnnAssign() if not isinstance(parent, ast.ClassDef):
            return "Assign", {"targets": [node.target], "value": node.value}
        case ast.Assert():
            fields["msg"] = None
        case ast.Call() if isinstance(parent, ast.Raise) or _complains(node):
            fields["args"] = [arg for arg in node.args if not _holds_text(arg)]
    return type(node).__name__, {k: v for k, v in fields.items() if k not in TYPES}


def _complains(call: ast.Call) -> bool:
    return "".join(_dotted(call.func)).endswith(COMPLAINTS)


def _holds_text(node: ast.AST) -> bool:
    return any(
        isinstance(part, ast.JoinedStr)
        or (isinstance(part, ast.Constant) and isinstance(part.value, str))
        for part in ast.walk(node)
    )
