"""The API reference, read from the package's source without importing it."""

import ast
import html
import re
from typing import Any

from _experiments.source import read_module


def api(*names: str) -> str:
    """Markdown for modules: each one's summary, public functions and classes."""
    return "\n\n".join(_module(f"nntour.{name}") for name in names)


def _module(name: str) -> str:
    tree = read_module(name).tree
    blocks = [f"### `{name}` {{ #{name} }}", _docstring(tree)]
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_":
            blocks.append(_entry(node, f"{name}.{node.name}"))
            blocks += [
                _entry(method, f"{name}.{node.name}.{method.name}", f"{node.name}.")
                for method in node.body
                if isinstance(node, ast.ClassDef)
                and isinstance(method, ast.FunctionDef)
                and method.name[0] != "_"
            ]
    tables = read_module(name).definitions.items()
    return "\n\n".join([*blocks, *filter(None, (_table(name, *t) for t in tables))])


def _table(module: str, name: str, node: ast.stmt) -> str:
    """The entry for a constant that looks things up by name, such as `RECIPES`."""
    value = getattr(node, "value", None)
    if name[0] == "_" or not isinstance(value, ast.Dict):
        return ""
    keys = [f"`{key.value!r}`" for key in value.keys if isinstance(key, ast.Constant)]
    heading = (
        f'<p class="signature" id="{module}.{name}"><code><b>{name}</b></code></p>'
    )
    return f"{heading}\n\nA dict with the keys {', '.join(keys)}." if keys else ""


def options_as_code(text: str) -> str:
    """Mark each --option as code, since Markdown would turn its hyphens into a dash."""
    return re.sub(r"(`[^`]*`)|(--\w[\w-]*)", lambda m: m[1] or f"`{m[2]}`", text)


def constant(symbol: str) -> Any:
    """The value of a constant that is written as a literal, such as a size limit."""
    home, name = symbol.rsplit(".", 1)
    node = read_module(home).definitions.get(name)
    if not isinstance(node, ast.Assign | ast.AnnAssign) or node.value is None:
        raise LookupError(f"There is no constant {symbol}.")
    return ast.literal_eval(node.value)


def _entry(node: ast.FunctionDef | ast.ClassDef, anchor: str, owner: str = "") -> str:
    signature = html.escape(_signature(node))
    return (
        f'<p class="signature" id="{anchor}">'
        f"<code><b>{owner}{node.name}</b>{signature}</code></p>\n\n{_docstring(node)}"
    )


def _signature(node: ast.FunctionDef | ast.ClassDef) -> str:
    if isinstance(node, ast.FunctionDef):
        arguments = re.sub(r"^(self|cls)(: \w+)?(, )?", "", ast.unparse(node.args))
        returns = ast.unparse(node.returns) if node.returns else "None"
        if any(ast.unparse(d).endswith("property") for d in node.decorator_list):
            return f": {returns}"
        return f"({arguments})" + ("" if returns == "None" else f" → {returns}")
    for item in node.body:
        if isinstance(item, ast.FunctionDef) and item.name == "__init__":
            return _signature(item)
    fields = [ast.unparse(f) for f in node.body if isinstance(f, ast.AnnAssign)]
    return f"({', '.join(fields)})" if fields else ""


def _docstring(node: ast.Module | ast.FunctionDef | ast.ClassDef) -> str:
    return ast.get_docstring(node) or ""
