"""The labs. mkdocs-jupyter runs them; this makes them look like the other pages."""

import ast
import hashlib
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import urljoin

import jupytext
from bs4 import BeautifulSoup

from _tooling.notebooks import code_cell, notebook_json, text_cell
from _tooling.paths import CACHE
from _tooling.web import TEMPLATES
from _tooling.workshop import code_hash, source_stamp


def cache_folder(labs: list[Path]) -> Path:
    """mkdocs-jupyter's cache ignores imported code, so the folder's name covers it."""
    stamp = source_stamp()
    hashes = {
        code_hash(f"{node.module}.{alias.name}", stamp)
        for lab in labs
        for node in ast.walk(ast.parse(lab.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("nntour")
        for alias in node.names
    }
    digest = hashlib.sha256("".join(sorted(hashes)).encode())
    return CACHE / "labs" / digest.hexdigest()[:16]


def lab_notebook(lab: Path, address: str, requirement: str) -> str:
    """The download. `address` is the lab's page, which its links are relative to."""
    link = re.compile(r"(?<=\]\()[^)\s]+")
    cells = [
        code_cell(cell.source)
        if cell.cell_type == "code"
        else text_cell(link.sub(lambda to: urljoin(address, to[0]), cell.source))
        for cell in jupytext.read(lab).cells
    ]
    return notebook_json(cells, requirement)


def restyle(html: str, lab: Path) -> str:
    """Keep each cell's content, and drop Jupyter's styles, scripts and wrappers."""
    cells = _cells(html, lab.read_text(encoding="utf-8"), lab.name)
    return TEMPLATES.get_template("lab.html").render(cells=cells, name=lab.stem)


@lru_cache(maxsize=16)
def _cells(html: str, text: str, name: str) -> list[dict[str, object]]:
    cells = []
    rendered = BeautifulSoup(html, "html.parser").select(".jp-Notebook > .jp-Cell")
    for cell, source in zip(rendered, jupytext.reads(text, "py").cells, strict=True):
        for anchor in cell.select(".anchor-link"):
            anchor["class"], anchor["title"] = "headerlink", "Permanent link"
        prose, code = (cell.select_one(s) for s in (".jp-MarkdownOutput", "pre"))
        pictures = [picture["src"] for picture in cell.select(".jp-RenderedImage img")]
        if pictures and "alt" not in source.metadata:
            raise ValueError(f'{name}: open a cell that draws with # %% alt="..."')
        cells.append(
            {
                "prose": prose and prose.decode_contents(),
                "code": code and code.decode_contents().strip(),
                "printed": "".join(t.text for t in cell.select(".jp-RenderedText pre")),
                "pictures": pictures,
                "alt": source.metadata.get("alt"),
            }
        )
    return cells
