"""What a page can call between double braces."""

import json
import re
import tomllib
from collections.abc import Callable
from typing import Any

from _tooling import jobs, listings, reference
from _tooling.fences import FENCE
from _tooling.parts import Exercise, Figure, Part, Snippet
from _tooling.paths import DOCS, RESULTS
from _tooling.workshop import Workshop

PAINTERS = ["nntour.plots.pictures"]


class Macros:
    """One page's macros. Those that make a part leave a numbered marker for it."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.parts: list[Part] = []

    def _keep(self, part: Part) -> str:
        self.parts.append(part)
        return f"\n\0{len(self.parts) - 1}\0\n"

    source = staticmethod(listings.source)
    constant = staticmethod(reference.constant)
    api = staticmethod(reference.api)

    def listing(self, *symbols: str, id: str = "") -> str:
        """Package code as a block of its own."""
        code, home = listings.source(*symbols) + "\n", symbols[0].rsplit(".", 1)[0]
        return self._keep(Snippet(code, listing=home, id=id))

    def exercise(
        self, title: str, hint: str, caller: Callable[[], str], id: str = ""
    ) -> str:
        """The body is a task, a solution, other answers, checks and a remark."""
        body = caller()
        kinds = "python", "wrong", "right", "check"
        blocks = [f for f in FENCE.finditer(body) if f["info"] in kinds]
        order = " ".join(block["info"] for block in blocks)
        if not re.fullmatch("python( wrong| right)* check", order):
            raise ValueError(
                f"{title!r} needs a python block, any wrong or right blocks, "
                "and then a check block."
            )
        solution, *others, checks = blocks
        task, remark = body[: solution.start()], body[checks.end() :]
        endings = [(block["info"], block["body"]) for block in others]
        code = solution["body"], checks["body"]
        return self._keep(Exercise(id, title, task, hint, *code, remark, endings))

    def figure(
        self,
        scene: str,
        alt: str,
        caller: Callable[[], str],
        gif: bool = False,
        id: str = "",
        **settings: Any,
    ) -> str:
        """A scene, with the body as its caption."""
        folder, about = self._scene(scene, settings)
        if gif:
            frames = str(folder / "frames.json")
            about["gif"] = self.workshop.get(jobs.gif, frames, code=PAINTERS)
        return self._keep(Figure(scene, settings, alt, caller(), folder, about, id))

    def facts(self, scene: str, **settings: Any) -> dict[str, Any]:
        """The numbers that a figure with the same settings was drawn from."""
        return self._scene(scene, settings)[1]["facts"]

    def _scene(self, scene: str, settings: dict[str, Any]) -> tuple[Any, Any]:
        code = [f"_scenes.{scene}", "_scenes.touchable", *PAINTERS]
        return self.workshop.get(jobs.figure, scene, settings, code=code)

    def compute(self, function: str, **settings: Any) -> Any:
        """What a function in `docs/_scenes` returns."""
        code = [f"_scenes.{function}"]
        return self.workshop.get(jobs.compute, function, settings, code=code)[1]

    def record(self, name: str) -> dict[str, Any]:
        """The committed record of a long experiment."""
        return json.loads((RESULTS / f"{name}.json").read_text(encoding="utf-8"))

    def cited(self, key: str) -> dict[str, Any]:
        """Figures that other people published, with their source."""
        return tomllib.loads((RESULTS / "cited.toml").read_text(encoding="utf-8"))[key]

    def terminal(
        self,
        *lines: str,
        using: tuple[str, ...] = (),
        pictures: str = "",
        most: int = 14,
    ) -> str:
        """Commands with their real output. A line that must fail starts with "! ".

        They find copies of the files in `using`, and the pictures, by file name, that
        the scene function `pictures` returns.
        """
        homes = {c["name"]: c["module"] for c in self.command_reference()}
        code = [homes[line.removeprefix("! ").split()[1]] for line in lines]
        code += [f"_scenes.{pictures}"] if pictures else []
        salt = "".join((DOCS / name).read_bytes().hex() for name in using)
        _, printed = self.workshop.get(
            jobs.commands, lines, using, pictures, code=code, salt=salt
        )
        rows = []
        for line, text in zip(lines, printed):
            out = text.splitlines()
            if len(out) > most:
                out = [*out[: most // 2], "...", *out[-(most // 2) :]]
            rows += [f"$ {line.removeprefix('! ')}", *out]
        return "\n".join(["```console", *rows, "```"])

    def command_reference(self) -> list[dict[str, Any]]:
        """Every command, as the command line itself describes it."""
        salt = "".join(
            file.read_text(encoding="utf-8")
            for file in sorted((DOCS.parent / "nntour/cli").rglob("*.py"))
        )
        return self.workshop.get(jobs.command_reference, code=[], salt=salt)[1]


FILTERS: dict[str, Callable[..., str]] = {
    "percent": lambda share, places=1: f"{100 * share:.{places}f}%",
    "fixed": lambda number, places=2: f"{number:,.{places}f}".replace("-", "−"),
    "whole": lambda number: f"{round(number):,}".replace("-", "−"),
}
