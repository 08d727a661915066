"""The one MkDocs hook. It only connects MkDocs' events to our plain functions."""

import os
import sys
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

sys.path.insert(0, str(Path(__file__).parents[1]))

from _tooling.assembly import Site, assemble
from _tooling.conversions import Conversions
from _tooling.edition import is_code
from _tooling.finishing import finish
from _tooling.labs import cache_folder, restyle
from _tooling.maths import Maths
from _tooling.paths import CACHE, DOCS
from _tooling.searchable import searchable
from _tooling.slides.decks import deck_files

site: Site  # of the build that is under way
serving = False
conversions = Conversions()


def on_startup(command: str, **_: object) -> None:
    """Note whether this is a live preview, which must rebuild quickly."""
    global serving
    serving = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    """Add the maths, and let worker processes find the tooling."""
    config.markdown_extensions.append(Maths())
    if not config.repo_url:
        config.edit_uri = None
    if str(DOCS) not in sys.path:  # MkDocs restores the path after loading a hook
        sys.path.append(str(DOCS))


def on_files(files: Files, config: MkDocsConfig) -> None:
    """Expand the pages and add the generated files."""
    global site
    only = os.environ.get("NNTOUR_ONLY", "").split(",")
    sources, labs, decks = [], [], deck_files()
    for file in list(files.documentation_pages()):
        if not any(word in file.src_uri for word in only):
            files.remove(file)
        elif file.src_uri.endswith(".md"):
            sources.append(file.src_uri)
            if DOCS / file.src_uri in decks:  # it becomes a page of our own making
                files.remove(file)
        else:
            labs.append(DOCS / file.src_uri)
    config.plugins["mkdocs-jupyter"].config["cache_dir"] = str(cache_folder(labs))
    try:
        site = assemble(sources, labs, config.site_url or f"http://{config.dev_addr}/")
    except ValueError as error:
        raise PluginError(str(error)) from error
    for file in list(files):
        if (
            file.src_dir == config.docs_dir
            and file.src_uri.startswith("assets/")
            and is_code(file.src_uri)
        ):
            files.remove(file)
    for address, content in site.files.items():
        file = File(
            address, None, config.site_dir, False, inclusion=InclusionLevel.INCLUDED
        )
        if isinstance(content, Path):
            file.abs_src_path = str(content)
        else:
            file.content_bytes = content
        files.append(file)


def on_nav(_: object, config: MkDocsConfig, files: Files) -> None:
    """Every file is known by now."""
    conversions.begin(config, files)


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    """Swap a page's source for its expansion."""
    ours = site.pages.get(page.file.src_uri)
    if not ours:
        return markdown
    conversions.take_over(page)
    return ours.markdown


def on_page_content(html: str, page: Page, **_: object) -> str:
    """Put our HTML around what Markdown, or Jupyter, made."""
    ours = site.pages.get(page.file.src_uri)
    if ours and page.present_anchor_ids is not None:  # so that links may use the names
        page.present_anchor_ids.update(ours.names)
    return ours.finish(html) if ours else restyle(html, DOCS / page.file.src_uri)


def on_env(env: jinja2.Environment, **_: object) -> None:
    """Compile each of the theme's templates only when its text changes."""
    folder = CACHE / f"jinja-{jinja2.__version__}"
    folder.mkdir(parents=True, exist_ok=True)
    env.bytecode_cache = jinja2.FileSystemBytecodeCache(str(folder))


@event_priority(50)
def _before_indexing(context: dict[str, object], page: Page, **_: object) -> None:
    """Show the search plugin only what is worth finding."""
    context["whole"], page.content = page.content, searchable(page.content)


@event_priority(-50)
def _after_indexing(context: dict[str, str], page: Page, **_: object) -> None:
    page.content = context.pop("whole")


on_page_context = CombinedEvent(_before_indexing, _after_indexing)


def on_post_page(html: str, **_: object) -> str:
    """Point a finished page at this build's scripts and styles."""
    return site.edition.link(html)


on_post_template = on_post_page  # the page for a wrong address


def on_post_build(config: MkDocsConfig) -> None:
    """Add what is made from the finished site."""
    address = config.site_url or f"http://{config.dev_addr}/"
    finish(Path(config.site_dir), address, site.edition, serving)
