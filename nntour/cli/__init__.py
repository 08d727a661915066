"""The `nntour` command. Heavy libraries are imported inside the command that runs.

Even click is imported late, so that an early Ctrl+C finds its handler in place.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


def main(arguments: list[str] | None = None) -> None:
    """The `nntour` command."""
    if hasattr(sys.stdout, "reconfigure"):  # a Windows pipe cannot spell every label
        sys.stdout.reconfigure(encoding="utf-8")
    with plain_exits():
        from nntour.cli.commands import nntour

        nntour.main(arguments, "nntour", standalone_mode=False)


@contextmanager
def plain_exits() -> Iterator[None]:
    """End without a traceback: quietly on Ctrl+C, and with a sentence on bad input."""
    try:
        yield
    except (Exception, KeyboardInterrupt) as error:
        if _interrupted(error):
            sys.exit(130)
        from nntour.cli.errors import BAD_INPUT, explain

        if not isinstance(error, BAD_INPUT):
            raise
        print(explain(error), file=sys.stderr)
        sys.exit(getattr(error, "exit_code", 1))


def _interrupted(error: BaseException | None) -> bool:
    """Click, and a half-imported library, wrap Ctrl+C in errors of their own."""
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None
