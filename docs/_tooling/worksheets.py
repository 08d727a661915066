"""A sheet of each page's exercises, with room to write, cut from the finished page."""

import re
from functools import lru_cache
from html import unescape
from pathlib import Path

from bs4 import BeautifulSoup

from _tooling.edition import Edition
from _tooling.web import TEMPLATES

EXERCISE = '<div class="exercise"'
STYLE = re.compile(r'<link rel="stylesheet" href="([^"]+)"')
TITLE = re.compile(r"<h1[^>]*>(.*?)(?:<a class=\"headerlink|</h1>)")
LEFT_OUT = ".solution, .run-bar, .results, .elsewhere, .footnote-ref"


def write_worksheets(site: Path, edition: Edition) -> None:
    """Put `worksheet/` under every chapter and appendix that has exercises."""
    for page in [*site.glob("chapters/*/index.html"), *site.glob("appendix/*/*.html")]:
        html = page.read_text(encoding="utf-8")
        if EXERCISE not in html:
            continue
        sheet = TEMPLATES.get_template("worksheet.html").render(
            root="../../../",
            title=unescape(re.sub(r"<[^>]+>", "", TITLE.findall(html)[0])),
            styles=[f"../{style}" for style in STYLE.findall(html)],
            exercises=_exercises(
                html[html.index(EXERCISE) : html.rindex("</article>")]
            ),
        )
        file = page.parent / "worksheet/index.html"
        file.parent.mkdir(exist_ok=True)
        file.write_text(edition.link(sheet), encoding="utf-8")


@lru_cache(maxsize=512)  # so that `mkdocs serve` parses only what has changed
def _exercises(html: str) -> list[dict[str, str]]:
    """Each one's task, starter and hint, with links that work from a folder deeper."""
    found = []
    for exercise in BeautifulSoup(html, "html.parser").select(".exercise"):
        for element in exercise.select(LEFT_OUT):
            element.extract()
        for example in exercise.select(".example"):
            example.attrs = {"class": "example"}  # the checks hold the solution
        for hint in exercise.select("details"):
            hint["open"] = ""
        for link in exercise.select("a[href]:not([href*='://'])"):
            link["href"] = f"../{link['href']}"
        found.append({"id": str(exercise["id"]), "html": exercise.decode_contents()})
    return found
