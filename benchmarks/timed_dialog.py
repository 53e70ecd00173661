"""Times one dialog in a fresh process, from its first import until its contents are painted."""

import json
import os
import subprocess
import sys
import time
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from benchmarks.screen import ROOT, resident_megabytes
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import BUILT_IN


@dataclass(frozen=True)
class Run:
    seconds: float
    processor_seconds: float
    longest_stall: float
    megabytes: float


def timed(job: str, data_dir: Path, *, one_core: bool = False) -> Run:
    """The job is "history", "statistics", "leaks" or "export". With `one_core`, runs share one."""
    pinned = ["taskset", "--cpu-list", str(max(os.sched_getaffinity(0)))] if one_core else []
    done = subprocess.run(
        [*pinned, sys.executable, "-m", __name__, job, data_dir],
        # An installed game has its bytecode.
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONDONTWRITEBYTECODE": ""},
        cwd=ROOT,
        capture_output=True,
        check=True,
        timeout=1800,
    )
    return Run(*json.loads(done.stdout))


def _open(job: str, save: Save, data_dir: Path) -> Any:
    if job == "history":
        from caribstud_gui.ui.history.window import HistoryDialog

        return HistoryDialog(None, save, False)
    if job in ("statistics", "leaks"):
        from caribstud_gui.ui.statistics.window import StatisticsDialog

        return StatisticsDialog(None, save, BUILT_IN[0], 0, at_leaks=job == "leaks")
    from caribstud_gui.ui.history.export import ExportDialog

    return ExportDialog(None, data_dir, data_dir / "history.csv")


def _time(job: str, data_dir: Path) -> Run:
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QLabel

    # The game has loaded both by the time that it has counted ahead after a launch.
    from caribstud_gui.history import statistics  # noqa: F401
    from caribstud_gui.ui.shell import launch  # noqa: F401
    from caribstud_gui.ui.style.application import application

    app = application()
    QLabel("The table has loaded its own modules and the fonts by now.").grab()
    save = Save.open(data_dir)
    started = last = time.perf_counter()
    used, longest = time.process_time(), 0.0
    dialog = _open(job, save, data_dir)
    dialog.open()

    def tick() -> None:
        nonlocal last, longest
        finished = not dialog.busy
        if finished:
            dialog.repaint()
        now = time.perf_counter()
        last, longest = now, max(longest, now - last)
        if finished:
            app.exit()

    timer = QTimer()
    timer.timeout.connect(tick)
    timer.start(5)
    app.exec()
    dialog.deleteLater()  # Or the job's thread may free it while Qt shuts down, which crashes.
    peak = resident_megabytes(kind="VmHWM")  # getrusage would count the parent's peak as well.
    return Run(last - started, time.process_time() - used, longest, peak)


if __name__ == "__main__":
    print(json.dumps(astuple(_time(sys.argv[1], Path(sys.argv[2])))))
