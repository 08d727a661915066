"""Building the site from nothing, building it again, and seeing an edit."""

import re
from pathlib import Path

from _tooling import trial
from _tooling.waits import command_seconds, seconds


def measure(scratch: Path) -> dict[str, float]:
    """Seconds for each, in a copy of the checkout."""
    trial.copy_checkout(scratch)
    build = [*trial.MKDOCS, "build", "--quiet"]
    options = {"cwd": scratch, "env": trial.environment(scratch)}
    found = {
        "cold": command_seconds(build, 1, **options),
        "warm": command_seconds(build, 1, **options),
    }
    with trial.serving(scratch) as site:
        address = f"{site}chapters/pocket/"
        trial.read_when(address)

        def edit(name: str, after: str) -> None:
            file, before = scratch / name, _article(trial.read_when(address))
            text = file.read_text(encoding="utf-8")
            file.write_text(text.replace(after, after + " again"), encoding="utf-8")
            trial.read_when(address, lambda page: _article(page) != before)

        found["prose"] = seconds(lambda: edit("docs/chapters/pocket.md", "## Recap"))
        found["scene"] = seconds(
            lambda: edit("docs/_scenes/pocket.py", "One step later")
        )
    return found


def _article(page: str) -> list[str]:
    return re.findall(r"(?s)<article.*</article>", page)
