"""A private X server, and the processes that are measured on it."""

import json
import mmap
import os
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).parent.parent
_BARE = """from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow()
window.resize({}, {}); window.show(); app.exec()"""
_PROBE, _BLACK = (330, 400), (0, 0, 0)


class Screen:
    def __init__(self, number: str, folder: Path) -> None:
        self.folder = folder
        # An installed game has its bytecode, and nothing here may touch the real home folder.
        self.environment = os.environ | {
            "DISPLAY": f":{number}",
            "QT_QPA_PLATFORM": "xcb",
            "PYTHONDONTWRITEBYTECODE": "",
            **{f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CONFIG", "CACHE")},
        }
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._memory[:100])  # The XWD format's.
        self._first_pixel, self._row_bytes = header[0] + 12 * header[19], header[12]

    def pixel(self, x: int, y: int) -> tuple[int, int, int]:
        at = self._first_pixel + y * self._row_bytes + 4 * x
        blue, green, red = self._memory[at : at + 3]
        return red, green, blue

    def start(self, *command: str | Path, **options: Any) -> "subprocess.Popen[str]":
        return subprocess.Popen(command, env=self.environment, cwd=ROOT, text=True, **options)

    def launch(self, command: Sequence[str | Path], linger: float = 0) -> tuple[float, float]:
        """The milliseconds until its pixels are in the frame buffer, and then its megabytes."""
        _wait_for(lambda: self.pixel(*_PROBE) == _BLACK)
        os.sync()  # Or this launch would wait for what the last one wrote.
        started = time.perf_counter()
        with self.start(*command, stderr=subprocess.DEVNULL) as process:
            try:
                _wait_for(lambda: self.pixel(*_PROBE) != _BLACK or process.poll() is not None)
                took = 1000 * (time.perf_counter() - started)
                if process.returncode is not None:
                    raise RuntimeError(f"{command} ended with status {process.returncode}")
                time.sleep(linger)
                return took, resident_megabytes(process.pid)
            finally:
                process.kill()

    def bare_megabytes(self, *size: int) -> float:
        return self.launch(bare_window(*size), linger=1)[1]

    def drive(self, script: str, *flags: str | Path) -> Any:
        """Run `script` (module:function) on the real game, and return what it returns."""
        pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with self.start(*driver_command(script, *flags), **pipes) as game:
            try:
                out, errors = game.communicate(timeout=3 * 3600)
            finally:
                game.kill()
        if game.returncode or errors:
            raise RuntimeError(f"{script} ended with status {game.returncode}:\n{errors}")
        return json.loads(out)


def bare_window(width: int = 1280, height: int = 800) -> list[str]:
    return [sys.executable, "-c", _BARE.format(width, height)]


def _wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the screen did not change")
        time.sleep(0.001)


def driver_command(script: str, *flags: str | Path) -> list[str | Path]:
    return [sys.executable, "-m", "benchmarks.driver", script, *flags]


@contextmanager
def private_screen(size: str = "1920x1080") -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-fbdir", folder]
        with subprocess.Popen(
            [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                assert server.stdout
                yield Screen(server.stdout.readline().strip(), Path(folder))
            finally:
                server.terminate()


def resident_megabytes(process: int | str = "self", kind: str = "VmRSS") -> float:
    return int(Path(f"/proc/{process}/status").read_text().split(f"{kind}:")[1].split()[0]) / 1024
