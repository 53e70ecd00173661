"""Loads Qt's libraries and the list of fonts on a second core, while Python imports the game.

Nothing depends on it: what fails here is loaded again later, and preflight.py explains why.
"""

import ctypes
import importlib.util
import os
import sys
import threading
from contextlib import suppress

# A worker thread gives up the interpreter this soon, so that it cannot hold up a frame.
_SWITCH_SECONDS = 0.0002


def begin() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform != "linux" or "PySide6" in sys.modules:
        return
    if (pyside := folder_of("PySide6")) and (shiboken := folder_of("shiboken6")):
        # Not a daemon: a process must not end while a library is half loaded.
        threading.Thread(target=_load_all, args=(pyside, shiboken), name="head start").start()


def folder_of(package: str) -> str | None:
    """Where a package is installed, found without importing it."""
    spec = importlib.util.find_spec(package)
    return next(iter(spec.submodule_search_locations or ()), None) if spec else None


def _libraries(pyside: str, shiboken: str) -> list[str]:
    """Each comes after what it needs, since Python's own imports wait for the one in hand."""
    qt = f"{pyside}/Qt/lib/libQt6"
    platform = "WaylandClient" if os.environ.get("WAYLAND_DISPLAY") else "XcbQpa"
    bindings = [name for name in os.listdir(shiboken) if name.startswith("libshiboken6")]  # noqa: PTH208
    return [
        "libstdc++.so.6",
        f"{qt}Core.so.6",
        "libfontconfig.so.1",
        "libdbus-1.so.3",
        "libGL.so.1",
        *(f"{qt}{name}.so.6" for name in ("Gui", platform, "Widgets", "Network", "Svg")),
        *(f"{shiboken}/{name}" for name in bindings),
        *(f"{pyside}/Qt{name}.abi3.so" for name in ("Core", "Gui", "Widgets", "Svg")),
    ]


def _load_all(pyside: str, shiboken: str) -> None:
    # Called as a foreign function, dlopen lets the interpreter run on; through CDLL it does not.
    dlopen = ctypes.CDLL(None).dlopen
    for library in _libraries(pyside, shiboken):
        dlopen(os.fsencode(library), os.RTLD_LAZY)
    with suppress(OSError):
        ctypes.CDLL("libfontconfig.so.1").FcInit()
