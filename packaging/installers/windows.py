"""The Windows installer, built on Windows or, from Linux, under Wine."""

import os
import shutil
import sys
from pathlib import Path

from installers import bundle, wine
from installers.project import AUTHORS, DIST, NAME, PACKAGING, VERSION, require_tools, run, say


def packages() -> list[Path]:
    return [DIST / f"caribstud-{VERSION}-setup.exe"]


def build() -> list[Path]:
    if sys.platform == "win32":
        return [_build(bundle.native_python(), run)]
    require_tools({"makensis": "nsis"})
    with wine.session() as windows:
        return [_build(windows.python(), windows.run)]


def _build(python: str | Path, runner: bundle.Runner) -> Path:
    work = bundle.freeze("windows", python, runner)
    game = work / "caribstud"
    (game / "lib" / "Licences.txt").rename(game / "Licences.txt")
    bundle.smoke_test(game / "caribstud.exe", runner)

    say("Packing")
    (installer,) = packages()
    defines = {
        "NAME": NAME,
        "AUTHORS": AUTHORS,
        "VERSION": VERSION,
        "BUNDLE": game,
        "ICON": work / "icons" / "caribstud.ico",
        "PANEL": work / "icons" / "panel.bmp",
        "OUTPUT": installer,
    }
    flags = [f"-D{name}={value}" for name, value in defines.items()]
    run(_makensis(), "-V2", *flags, PACKAGING / "windows" / "installer.nsi")
    return installer


def _makensis() -> str | Path:
    # NSIS's own installer does not put it on the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return shutil.which("makensis") or usual
