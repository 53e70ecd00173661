"""An unexpected exception is logged and shown, and the game carries on."""

import faulthandler
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QApplication

from ... import __version__
from ...storage.save.errors import SaveError
from ...words.catalogue import tr
from .window import MainWindow

LOG_NAME, CRASH_LOG_NAME = "caribstud.log", "crashes.log"
_LARGEST_LOG = 1_000_000
_BOX_NAME = "faultBox"


def report_to(data_dir: Path) -> None:
    sys.excepthook = lambda _kind, error, _trace: _report(data_dir / LOG_NAME, error)


def record_crashes(data_dir: Path) -> None:
    """A crash inside Qt leaves Python no time to open a file, so this one is held open."""
    with suppress(OSError):  # Opening the save explains a folder that cannot be written.
        faulthandler.enable((data_dir / CRASH_LOG_NAME).open("ab"))


def _log(file: Path, error: BaseException) -> None:
    import logging
    from logging.handlers import RotatingFileHandler  # It loads the network modules.

    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(
        file, "a", _LARGEST_LOG, 1, encoding="utf-8", delay=True, errors="backslashreplace"
    )
    handler.setFormatter(logging.Formatter(f"%(asctime)s version {__version__} %(message)s"))
    log = logging.Logger("caribstud_gui")
    log.addHandler(handler)
    log.error("Unexpected exception", exc_info=error)
    handler.close()


def _report(file: Path, error: BaseException) -> None:
    from ..widgets.dialog import tell

    widgets = QApplication.allWidgets()
    window = next((w for w in widgets if isinstance(w, MainWindow) and w.isVisible()), None)
    if window and isinstance(error, SaveError):
        window.report(error)
        return
    _log(file, error)
    # A fault in painting would otherwise open a message for every frame.
    if any(widget.objectName() == _BOX_NAME and widget.isVisible() for widget in widgets):
        return
    where = tr("The details are in {file}.")
    if not file.is_file():
        where = tr("The details could not be written to {file}.")
    detail = f"{type(error).__name__}: {error}"[:300]
    cause = tr("Something went wrong: {cause}").format(cause=detail)
    safe = tr("Your bankroll and hands are safe.")
    box = tell(window, tr("Caribbean Stud"), f"{cause}\n\n{safe} {where.format(file=file)}")
    box.setObjectName(_BOX_NAME)
    box.setIcon(box.Icon.Warning)
    if not window:
        box.exec()  # Start-up failed, so there is no event loop to show it.
