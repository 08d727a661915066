"""The pages under test. `NNTOUR_ONLY=pocket,xor` narrows them, and the build."""

import json
import os
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec

import pytest
from filelock import FileLock

from _tooling.pages import markdown_files, read_pages
from _tooling.paths import CACHE, DOCS, RESULTS, ROOT

SITE_URL = "https://example.org/nntour/"  # a sub-path, as on GitHub Pages
collecting = []  # while a test file is collected: the parts of paths that it may need


def chosen(path):
    filters = os.environ.get("NNTOUR_ONLY", "").split(","), collecting or [""]
    return all(any(word in path for word in words) for words in filters)


def sources():
    """Each page's path under docs/."""
    paths = (path.relative_to(DOCS).as_posix() for path in markdown_files())
    return [path for path in paths if chosen(path)]


def address(source):
    """Where a source file ends up in the site."""
    return (source.rsplit(".", 1)[0] + "/").removesuffix("index/")


class Pages(Mapping):
    """Every page and the README, by path, each expanded when it is first wanted."""

    def __init__(self):
        self.expanded = {}

    def paths(self):
        return sources() + ["README.md"] * chosen("README.md")

    def expand(self, paths):
        if new := [path for path in paths if path not in self.expanded]:
            files = [(ROOT if path == "README.md" else DOCS) / path for path in new]
            with FileLock(CACHE / "tests.lock"):  # or each process draws every figure
                self.expanded |= zip(new, read_pages(files).values())

    def __getitem__(self, path):
        if path not in self.expanded:  # many at once are drawn on every core
            self.expand({path, *self.paths()} if collecting else [path])
        return self.expanded[path]

    def __iter__(self):
        self.expand(self.paths())
        return iter(self.paths())

    def __len__(self):
        return len(self.paths())


@cache
def pages():
    return Pages()


def record(name):
    return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))


def needing(extras):
    """Marks for a test that runs code with these extras, each named for its library."""
    missing = [extra for extra in extras if not find_spec(extra)]
    why = " (make test leaves it out: on Linux it brings CUDA)" * ("torch" in missing)
    skip = pytest.mark.skipif(bool(missing), reason=f"not installed: {missing}{why}")
    return [pytest.mark.extra, skip] if extras else []


def axe_violations(page):
    """What axe finds wrong with a page in a browser, as it stands."""
    script = ROOT / "node_modules/axe-core/axe.min.js"
    if not script.exists():
        pytest.skip("axe is missing: run npm install")
    page.evaluate(script.read_text(encoding="utf-8"))
    found = page.evaluate(
        "axe.run({resultTypes: ['violations']}).then(r => r.violations)"
    )
    return [
        (rule["id"], node["html"][:160], node["failureSummary"])
        for rule in found
        for node in rule["nodes"][:3]
    ]
