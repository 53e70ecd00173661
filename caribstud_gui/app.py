"""The `caribstud` entry point: export the history, or open the table."""

import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from . import arguments, preflight
from .storage.spoken import speak_as_asked
from .words.catalogue import ngettext
from .words.numbers import number_text


def main(argv: Sequence[str] | None = None) -> int:
    _mend_standard_streams()
    speak_as_asked(argv)
    options = arguments.parse(argv)
    if options.export:
        return _export(options.data_dir, options.export, options.decimal_comma)
    preflight.check()
    from .ui.shell.launch import run  # Qt may be imported only once it is known to load.

    return run(options)


def _mend_standard_streams() -> None:
    """A Windows program with no console has none, and a pipe there may not take "♠"."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _export(data_dir: Path, target: Path, decimal_comma: bool) -> int:
    from .history.export import ExportError, export_history

    say = partial(print, file=sys.stderr, flush=True)
    try:
        hands = export_history(data_dir, target, decimal_comma=decimal_comma, counting=say)
    except ExportError as error:
        say(f"caribstud: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    wrote = ngettext("Wrote {count} hand to {file}", "Wrote {count} hands to {file}", hands)
    print(wrote.format(count=number_text(hands), file=target))
    return 0
