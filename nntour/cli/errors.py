"""Turn an exception into the one sentence that a user needs."""

import importlib.metadata
import json
import re
import sys

import click

BAD_INPUT = (click.ClickException, ValueError, OSError, ImportError)
EXTRAS = {
    "sklearn": "sklearn",
    "scikit-learn": "sklearn",
    "pandas": "sklearn",
    "joblib": "sklearn",
    "dask": "dask",
    "distributed": "dask",
    "tensorflow": "tensorflow",
    "keras": "tensorflow",
    "pytensor": "pytensor",
    "torch": "torch",
    "psutil": "benchmark",
}
CUDA = (
    "\nOn Linux that brings gigabytes of CUDA, unless you first run: "
    "pip install torch --index-url https://download.pytorch.org/whl/cpu"
)


def explain(error: Exception) -> str:
    """Name the cause, and the cure where it is a missing extra."""
    if isinstance(error, click.ClickException):
        return error.format_message()
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}."
    if isinstance(error, ImportError):
        library = (error.name or "").split(".")[0]
        if library in EXTRAS:
            extra = EXTRAS[library]
            cure = f"This needs {library}; install it with: {install(extra)}"
            if extra in ("tensorflow", "benchmark") and sys.version_info >= (3, 15):
                cure += "\nTensorFlow needs an environment made with Python 3.14."
            return cure + (CUDA if extra in ("torch", "benchmark") else "")
    return str(error)


def install(extra: str) -> str:
    """The command that adds an extra, from wherever the package itself came."""
    package = importlib.metadata.distribution("nntour")
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    if "url" not in origin:
        return f'pip install ".[{extra}]" (in a clone of nntour)'
    if origin.get("dir_info", {}).get("editable"):
        return f'pip install -e "{origin["url"]}[{extra}]"'
    scheme = "git+" if "vcs_info" in origin else ""
    # The site replaces its wheel at each deploy, and the archive beside it stays.
    url = re.sub(r"^(http.*/downloads/)[^/]+\.whl$", r"\1nntour.tar.gz", origin["url"])
    return f'pip install "nntour[{extra}] @ {scheme}{url}"'
