"""A throwaway copy of the checkout to build, serve and edit, for tests and timing."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from _tooling.paths import CACHE, ROOT
from _tooling.vendor import vendored

MKDOCS = [sys.executable, "-m", "mkdocs"]  # "-m" finds the copy's package before ours


def copy_checkout(folder: Path) -> Path:
    """All that a build reads, with third-party files fetched but no figure drawn."""
    for name in "docs", "nntour":
        shutil.copytree(ROOT / name, folder / name)
    for name in "mkdocs.yml", "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, folder)
    for files in vendored().values():
        shutil.copytree(files, folder / CACHE.name / files.relative_to(CACHE))
    return folder


def environment(folder: Path, only: str = "") -> dict[str, str]:
    """Ours, but with the copy's package in place of our own package and tooling."""
    return os.environ | {"PYTHONPATH": str(folder), "NNTOUR_ONLY": only}


@contextmanager
def serving(folder: Path, only: str = "") -> Iterator[str]:
    """Run `mkdocs serve` on a free loopback port, and give its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        place = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [*MKDOCS, "serve", "--quiet", "--dev-addr", place]
    with subprocess.Popen(command, cwd=folder, env=environment(folder, only)) as server:
        try:
            yield f"http://{place}/"
        finally:
            server.terminate()


def read_when(address: str, ready: Callable[[str], object] = bool) -> str:
    """Ask for a page until it is there and `ready`, for up to five minutes."""
    deadline = time.monotonic() + 300
    while time.monotonic() < deadline:
        with suppress(OSError), build_opener(ProxyHandler({})).open(address) as answer:
            if ready(page := answer.read().decode()):
                return page
        time.sleep(0.05)
    raise TimeoutError(f"{address} never showed what was expected.")
