"""Options and output that several commands share."""

import functools
import json
import re
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

Command = Callable[..., Any]

# How each kind of output begins. Any other kind is a model's, from `storage.models`.
OPENINGS = {
    "picture": rb"\x89PNG|\xff\xd8|RIFF....WEBP|GIF8|%PDF|%!PS|(<\?xml.*)?<svg",
    "GIF": rb"GIF8",
    "JSON": rb"\s*[\[{]",
    "answers": rb"(\xef\xbb\xbf)?line,(class,probability|value)\b",
}


def output_option(flag: str, *kinds: str, help: str) -> Callable[[Command], Command]:
    """An option that names a file to write. It replaces only a file of these kinds.

    Nor may the file be one that an argument, or an option that is a `Path`, names.
    """

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def guarded(**given: Any) -> Any:
            if path := given[flag.removeprefix("--")]:
                _check_writable(flag, path)
                _check_unique(flag, path)
                _check_kind(flag, path, kinds)
            return command(**given)

        file = click.Path(dir_okay=False, writable=True, path_type=Path)
        return click.option(flag, type=file, callback=_at_home, help=help)(guarded)

    return decorate


def _at_home(_context: Any, _option: Any, path: Path | None) -> Path | None:
    """A shell leaves the ~ of --save=~/model.npz as it is."""
    return path and path.expanduser()


def _check_writable(flag: str, path: Path) -> None:
    """Try the file's folder now, before any long work."""
    if path.exists() and not path.is_file():
        raise ValueError(f"{flag} cannot write {path}: it is not a plain file.")
    try:
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise ValueError(f"{flag} cannot write {path}: {error.strerror}.") from None


def _check_unique(flag: str, path: Path) -> None:
    context = click.get_current_context()
    for param in context.command.params:
        given = context.params.get(str(param.name))
        for value in given if isinstance(given, tuple) else [given]:
            argument = isinstance(param, click.Argument) and isinstance(value, str)
            if flag in param.opts or not (argument or isinstance(value, Path)):
                continue
            other = Path(str(value))
            both = path.exists() and other.exists()
            if path.samefile(other) if both else path.resolve() == other.resolve():
                raise ValueError(
                    f"{path} is named twice, and would be overwritten; give {flag} "
                    f"another name."
                )


def _check_kind(flag: str, path: Path, kinds: tuple[str, ...]) -> None:
    if not path.exists() or not path.stat().st_size:
        return
    if kinds[0] in OPENINGS:
        with path.open("rb") as file:
            if re.match(OPENINGS[kinds[0]], file.read(1000), re.DOTALL):
                return
    else:
        from nntour.storage.models import load_model

        with suppress(ValueError):
            load_model(path, *kinds)
            return
    raise ValueError(
        f"{path} is not the kind of file that {flag} writes, and would be "
        f"overwritten; choose another name, or delete it first."
    )


seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - 1),
    metavar="N",
    default=0,
    show_default=True,
    help="The same seed repeats a run exactly.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON value and nothing else."
)


def print_json(value: Any) -> None:
    """Print a result, arrays and all, as one JSON value."""
    click.echo(json.dumps(value, default=lambda a: a.tolist(), allow_nan=False))


def progress[T](steps: Iterable[T], total: int | None, label: str) -> Iterable[T]:
    """Pass steps through, with a bar on stderr if that is a terminal."""
    from tqdm import tqdm

    return tqdm(steps, label, total, leave=False, disable=None, delay=0.3)
