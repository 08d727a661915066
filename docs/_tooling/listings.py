"""Package code by symbol name, together with the imports that it needs to run."""

import ast
import sys

from _experiments.source import names_in, read_module, span


def source(*symbols: str, imports: str = "") -> str:
    """These definitions under their imports. `imports` adds an example's own."""
    wanted: set[tuple[str, str, str]] = set()  # module, name, alias
    bodies = []
    shown = {symbol.rsplit(".", 1)[1] for symbol in symbols}
    for symbol in symbols:
        home, name = symbol.rsplit(".", 1)
        module = read_module(home)
        if name not in module.definitions:
            raise LookupError(f"There is no symbol {symbol}.")
        node = module.definitions[name]
        bodies.append("\n".join(module.lines[span(node)]))
        own = node.args.args if isinstance(node, ast.FunctionDef) else []
        used = names_in(node) - shown - {argument.arg for argument in own}
        wanted |= {(home, other, "") for other in used & module.definitions.keys()}
        wanted |= {i for i in _imports(module.tree) if _binds(*i) in used}
    wanted |= _imports(ast.parse(imports))
    return "\n\n\n".join(filter(None, [_import_lines(wanted), *bodies]))


def _imports(tree: ast.Module) -> set[tuple[str, str, str]]:
    found = set()
    for node in tree.body:
        if isinstance(node, ast.Import):
            found |= {(a.name, "", a.asname or "") for a in node.names}
        elif isinstance(node, ast.ImportFrom):
            found |= {(node.module or "", a.name, a.asname or "") for a in node.names}
    return found


def _binds(module: str, name: str, alias: str) -> str:
    return alias or name or module.split(".")[0]


def _import_lines(wanted: set[tuple[str, str, str]]) -> str:
    def order(item: tuple[str, str, str]) -> tuple[object, ...]:
        top = item[0].split(".")[0]
        return top not in sys.stdlib_module_names, top == "nntour", bool(item[1]), item

    lines: dict[str, list[str]] = {}
    for module, name, alias in sorted(wanted, key=order):
        suffix = f" as {alias}" if alias else ""
        if name:
            lines.setdefault(f"from {module} import ", []).append(name + suffix)
        else:
            lines[f"import {module}{suffix}"] = []
    return "\n".join(start + ", ".join(names) for start, names in lines.items())
