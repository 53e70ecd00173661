"""What the `caribstud` command does: export the history, or open the table."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import arguments, preflight
from .ui import pyside
from .ui.qt_enums import quick_enums


def start(argv: Sequence[str] | None) -> int:
    _mend_standard_streams()
    options = arguments.parse(argv)
    if options.export:
        gc.enable()
        return _export(options.data_dir, options.export)
    preflight.check()
    pyside.import_quickly()
    with quick_enums():  # Throughout: a class's enums are built when a dialog first uses it.
        from .ui.launch import run

        return run(options)


def _mend_standard_streams() -> None:
    """A Windows program with no console has none, and a pipe there may not take "♠"."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _export(data_dir: Path, target: Path) -> int:
    from .learn.export import ExportError, export_history

    try:
        hands = export_history(data_dir, target)
    except ExportError as error:
        print(f"caribstud: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"Wrote {hands:,} hand{'' if hands == 1 else 's'} to {target}")
    return 0
