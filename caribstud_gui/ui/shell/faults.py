"""An unexpected exception is logged and shown, and the game carries on."""

import sys
import time
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from ... import __version__
from ...storage.save.save import SaveError
from ..text.wording import tr
from .window import MainWindow

LOG_NAME = "caribstud.log"
_LARGEST_LOG = 1_000_000
_BOX_NAME = "faultBox"


def report_to(data_dir: Path) -> None:
    sys.excepthook = partial(_report, data_dir / LOG_NAME)


def _report(
    log: Path, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    import traceback

    from ..widgets.dialog import tell

    widgets = QApplication.topLevelWidgets()
    window = next((w for w in widgets if isinstance(w, MainWindow) and w.isVisible()), None)
    if window and isinstance(error, SaveError):
        window.report(error)
        return
    details = "".join(traceback.format_exception(kind, error, trace))
    if _append(log, f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__}\n{details}\n"):
        where = tr("The details are in {0}.").format(log)
    else:
        where = tr("The details could not be written to {0}.").format(log)
    # A fault in painting would otherwise open a dialog for every frame.
    if any(widget.objectName() == _BOX_NAME and widget.isVisible() for widget in widgets):
        return
    text = tr("Something went wrong: {0}\n\nYour bankroll and hands are safe. {1}")
    box = tell(window, tr("Caribbean Stud"), text.format(f"{kind.__name__}: {error}"[:300], where))
    box.setObjectName(_BOX_NAME)
    box.setIcon(box.Icon.Warning)
    if not window:
        box.exec()  # Start-up failed, so there is no event loop to show it.


def _append(log: Path, text: str) -> bool:
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
    except OSError:
        return False
    return True
