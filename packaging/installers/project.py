"""Names and places that every package shares, and running other programs."""

import os
import runpy
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
# Downloads that outlast a checkout: the clean Debian system, and Wine with its Python.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "caribstud-packaging")

NAME = "Caribbean Stud"
AUTHORS = "The Caribbean Stud authors"
APP_ID = "org.caribstud.CaribbeanStud"
VERSION: str = runpy.run_path(str(ROOT / "caribstud_gui" / "__init__.py"))["__version__"]
# Read from the files, since a build starts in a Python that has none of the dependencies.
CATALOGUES = {path.stem: path for path in sorted((ROOT / "assets" / "languages").glob("*.mo"))}


class BuildError(Exception):
    """A step failed, for a reason that the message gives in full."""


def run(
    *command: str | Path,
    env: Mapping[str, str] | None = None,
    timeout: float = 1800,
    status: int = 0,
) -> str:
    """Run a program and return its output. Wine needs the pipes: it cannot write to a file."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
    except FileNotFoundError:
        raise BuildError(f"{words[0]} is not installed.") from None
    except subprocess.TimeoutExpired:
        raise BuildError(f"{' '.join(words)} did not finish in {timeout:g} seconds.") from None
    if done.returncode != status:
        output = (done.stdout + done.stderr)[-6000:]
        raise BuildError(f"{output}\n{' '.join(words)} ended with status {done.returncode}.")
    return done.stdout


def require_tools(packages: Mapping[str, str]) -> None:
    """Stop before any work if a program is missing, given each one's Debian package."""
    if missing := {package for tool, package in packages.items() if not shutil.which(tool)}:
        raise BuildError(f"Install these first: apt-get install {' '.join(sorted(missing))}")


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise BuildError(otherwise)


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size(path: Path) -> int:
    return sum(file.stat().st_size for file in (files_in(path) if path.is_dir() else [path]))


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
