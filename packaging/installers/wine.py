"""A stand-in for Windows: Wine, conda-forge's Windows Python, and the DLLs that Wine lacks."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installers import desktop
from installers.project import CACHE, ROOT, expect, require_tools, run, say

PREFIX = CACHE / "wine"
_PYTHON = CACHE / "windows-python"
_SYSTEM32 = PREFIX / "drive_c" / "windows" / "system32"
_MINGW = "x86_64-w64-mingw32-"
_ENV = {
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    # Our DLLs first; no .NET or browser, no crash dialog to hang on, no entries in the Linux menu.
    "WINEDLLOVERRIDES": "mscms,ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe=",
    "WINEPREFIX": str(PREFIX),
}
_COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


@dataclass(frozen=True)
class Wine:
    screen: desktop.Desktop

    @property
    def env(self) -> dict[str, str]:
        return _ENV | self.screen.env

    def run(self, *command: str | Path, timeout: float = 1800, status: int = 0) -> str:
        env = dict(self.env)
        # Only Python may see conda's libraries: a bundle has to manage with its own.
        if command[0] == _PYTHON / "python.exe":
            env["WINEPATH"] = f"Z:{_PYTHON / 'Library' / 'bin'}".replace("/", "\\")
        return run("wine", *command, env=env, timeout=timeout, status=status)

    def python(self) -> Path:
        """Windows Python, with the bundle's locked dependencies."""
        python = _PYTHON / "python.exe"
        lock, installed = ROOT / "locks" / "bundle.txt", _PYTHON / "bundle.txt"
        if not installed.exists() or installed.read_bytes() != lock.read_bytes():
            say("Installing the dependencies under Wine")
            self.run(python, "-m", "ensurepip")
            self.run(python, "-m", "pip", "install", "--no-compile", "--require-hashes", "-r", lock)
            shutil.copyfile(lock, installed)
        return python


@contextmanager
def session() -> Iterator[Wine]:
    require_tools({"wine": "wine", f"{_MINGW}ld": "binutils-mingw-w64-x86-64"})
    PREFIX.mkdir(parents=True, exist_ok=True)
    with desktop.session() as screen:
        wine = Wine(screen)
        try:
            # Started first and with no pipes, Wine's services cannot hold a later command's open.
            _quietly(wine, "wineserver", "--persistent")
            _quietly(wine, "wine", "wineboot")
            if not (PREFIX / "ready").exists():
                _set_up(wine)
            yield wine
        finally:
            _quietly(wine, "wineserver", "--kill")  # This prefix's programs, and no others.


def _quietly(wine: Wine, *command: str) -> None:
    variables = [f"{name}={value}" for name, value in wine.env.items()]
    nowhere = subprocess.DEVNULL
    subprocess.run(["env", *variables, *command], stdout=nowhere, stderr=nowhere, timeout=600)


def _set_up(wine: Wine) -> None:
    say("Setting up Wine and a Windows Python")
    expect(shutil.which("micromamba"), "Install micromamba first: it fetches a Windows Python.")
    shutil.rmtree(_PYTHON, ignore_errors=True)
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", _PYTHON, *source, "python=3.11", "icu")
    # Laid out for Linux, and Windows could not tell it from Lib.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    wine.run("winecfg", "-v", "win10")
    # NumPy needs complex arithmetic that Wine's own C runtime lacks. The old file is in use.
    (_SYSTEM32 / "ucrtbase.dll").unlink()
    shutil.copy(_PYTHON / "ucrtbase.dll", _SYSTEM32)
    _add_icu()
    # Qt asks for the screen's colour profile, and does without if every call fails.
    failures = "".join(f".globl {name}\n{name}:\n" for name in _COLOUR_FUNCTIONS)
    _link("mscms.dll", list(_COLOUR_FUNCTIONS), f"{failures}xor %eax, %eax\nret\n")
    (PREFIX / "ready").touch()


def _add_icu() -> None:
    """Windows has ICU under plain names; conda-forge's has its version in each name."""
    libraries = _PYTHON / "Library" / "bin"
    (icu,) = libraries.glob("icuuc[0-9]*.dll")
    version = icu.stem.removeprefix("icuuc")
    for library in (icu, libraries / f"icudt{version}.dll"):
        shutil.copy(library, _SYSTEM32)
    (libraries / "icuuc.dll").unlink(missing_ok=True)  # It would be found ahead of ours.
    names = re.findall(rf"\] (\w+)_{version}$", run(f"{_MINGW}objdump", "-p", icu), re.MULTILINE)
    _link("icuuc.dll", [f"{name} = {icu.stem}.{name}_{version}" for name in names])


def _link(dll: str, exports: list[str], assembly: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        source, code, listing = (Path(folder, name) for name in ("dll.s", "dll.o", "dll.def"))
        source.write_text(assembly)
        listing.write_text("\n".join(["EXPORTS", *exports, ""]))
        run(f"{_MINGW}as", source, "-o", code)
        run(f"{_MINGW}ld", "--shared", "--entry=0", code, listing, "-o", _SYSTEM32 / dll)
