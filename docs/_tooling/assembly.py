"""Everything that one build adds to the Markdown files: pages, slides, downloads."""

from dataclasses import dataclass
from pathlib import Path

from _tooling.browser_code import reread_package
from _tooling.course import Course
from _tooling.edition import Edition, files_in
from _tooling.labs import lab_notebook
from _tooling.licences import licence_texts
from _tooling.names import refuse_clashes
from _tooling.notebooks import notebooks
from _tooling.pages import read_pages
from _tooling.parts import Figure, Part
from _tooling.paths import DOCS
from _tooling.runtime import runtime_files
from _tooling.slides.catalogue import complete, exhibits_of
from _tooling.slides.decks import deck_files, read_deck
from _tooling.slides.showing import deck_page, deck_table, reveal_files
from _tooling.web import WebPage
from _tooling.wheel import ARCHIVE, build_package, requirement
from nntour.scenes.palette import PALETTES


@dataclass
class Site:
    """Pages by source path, generated files by address, and the scripts and styles."""

    pages: dict[str, WebPage]
    files: dict[str, Path | bytes]
    edition: Edition


def assemble(sources: list[str], labs: list[Path], site_url: str) -> Site:
    """Prepare the pages and decks at these paths in `docs/`, and labs' downloads."""
    reread_package()
    wheel, published = build_package()
    package = f"{site_url}downloads/{ARCHIVE}"
    big, small = runtime_files(wheel)
    palette = {"css/palette.css": _palette_css().encode()}
    edition = Edition(
        {**files_in(DOCS / "assets"), **small, **palette, **reveal_files()}
    )
    site = Site({}, big | edition.files | {"licences.txt": licence_texts()}, edition)
    site.files |= {f"downloads/{file.name}": file for file in published}
    pages, slides = read_pages(DOCS / s for s in sources), deck_files()
    decks = [read_deck(path.stem, pages.pop(path)) for path in slides if path in pages]
    refuse_clashes(name for page in pages.values() for name in page.names)
    exhibits = complete(exhibits_of(pages), decks)
    for deck in decks:
        html = edition.link(deck_page(deck, exhibits))
        site.files[f"slides/{deck.slug}/index.html"] = html.encode()
        for name in (name for slide in deck.slides for name in slide.show):
            site.files |= _figure_files(exhibits[name].parts)
    table = deck_table(decks)
    course = Course({p.relative_to(DOCS).as_posix(): page for p, page in pages.items()})
    site.files |= course.files()
    for path, page in pages.items():
        source = path.relative_to(DOCS).as_posix()
        if source.startswith("chapters/") and DOCS / "slides" / path.name in slides:
            page.meta["slides"] = f"slides/{path.stem}/"
        page.parts = [
            p.replace("PACKAGE_ADDRESS", package)
            .replace("WHEEL_FILE", wheel.name)
            .replace("DECK_TABLE", table)
            if isinstance(p, str)
            else p
            for p in page.parts
        ]
        download = None
        if page.snippets and source.startswith(("chapters/", "appendix/")):
            download = f"downloads/{Path(source).stem}.ipynb"
            install = requirement(package, page.extras)
            site.files |= notebooks(download, page, site_url + source, install)
        depth = source.count("/") + (Path(source).name != "index.md")
        site.pages[source] = WebPage(page, "../" * depth, download, course)
        site.files |= _figure_files(page.parts)
    for lab in labs:
        address, install = f"{site_url}labs/{lab.stem}/", requirement(package, [])
        text = lab_notebook(lab, address, install)
        site.files[f"downloads/{lab.stem}.ipynb"] = text.encode()
    return site


def _figure_files(parts: list[Part]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for figure in (part for part in parts if isinstance(part, Figure)):
        found = [*figure.folder.glob("*.svg"), *figure.folder.glob("*.json")]
        if "gif" in figure.about:
            gif = figure.about["gif"][0] / "animation.gif"
            found += [gif, figure.folder / "poster.png"]
        files |= {f"{figure.address}/{file.name}": file for file in found}
    return files


def _palette_css() -> str:
    selectors = {"light": ":root", "dark": '[data-md-color-scheme="slate"]'}
    return "".join(
        f"{selectors[theme]}{{{''.join(f'--nn-{k}:{v};' for k, v in colours.items())}}}"
        for theme, colours in PALETTES.items()
    )
