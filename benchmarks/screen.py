"""A private X server, and the processes that are measured on it."""

import json
import mmap
import os
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).parent.parent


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
