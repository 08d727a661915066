"""Pack an exercise's checks and solution into the one call that checks an answer."""

import ast
import json
import re
import textwrap
import zlib
from base64 import b64encode
from functools import lru_cache


@lru_cache(maxsize=2048)
def checker(solution: str, checks: str) -> str:
    """Python that raises, when run after a wrong answer, and gives nothing away."""
    packed = zlib.compress(json.dumps([_needed(solution, checks), checks]).encode())
    rows = textwrap.wrap(b64encode(packed).decode(), 76)
    sealed = "".join(f'    "{row}"\n' for row in rows)
    return f"from nntour.exercises import check\n\ncheck(globals(), (\n{sealed}))\n"


def _needed(solution: str, checks: str) -> str:
    """The solution, less its drawing and any demonstration that no check uses."""
    body = ast.parse(solution).body
    ends = {
        node.name: end
        for end, node in enumerate(body, start=1)
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    asked = set(re.findall(r"""(?:\bsolution\b\.?|\bcompare\(\s*["']?)(\w*)""", checks))
    if asked <= ends.keys():
        body = body[: max(ends.values())] if asked else []
    lines = map(ast.unparse, body)
    return "\n".join(line for line in lines if not line.startswith("draw."))
