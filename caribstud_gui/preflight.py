"""Find out whether a window can open, before Qt finds out by aborting.

This runs at every launch, so when all is well it loads only what Qt is about to load anyway.
"""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path
from typing import NoReturn

from .words.catalogue import tr

# What Qt's Linux wheels expect of the system: each library's Debian and Arch package.
_COMMON = {
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libx11"),
    "libbrotlidec.so.1": ("libbrotli1", "brotli"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libzstd.so.1": ("libzstd1", "zstd"),
}
_XCB = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb.so.1": ("libxcb1", "libxcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}
_WAYLAND = {
    "libwayland-client.so.0": ("libwayland-client0", "wayland"),
    "libwayland-cursor.so.0": ("libwayland-cursor0", "wayland"),
}
PACKAGES = _COMMON | _XCB | _WAYLAND
_PLATFORM_LIBRARIES = {"xcb": _XCB, "wayland": _WAYLAND}
_DISPLAY_VARIABLES = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}


def check() -> None:
    """Return if a window can open; otherwise say why not and exit with status 1."""
    if sys.platform != "linux":
        return
    platforms = _platforms()
    if not platforms:
        _stop(
            tr(
                "Caribbean Stud needs a desktop, and no display is set"
                " (DISPLAY or WAYLAND_DISPLAY)."
            )
        )
    qt = _qt_folder()
    errors = {}
    for platform in platforms:
        if error := _load_qt(qt, platform):
            errors[platform] = error
        elif _display_answers(platform):
            return
    if not errors:
        variable = _DISPLAY_VARIABLES[platforms[0]]
        problem = tr("Caribbean Stud needs a desktop, and cannot open the display {display}.")
        _stop(problem.format(display=f"{variable}={os.environ.get(variable, '')!r}"))

    platform, error = next(iter(errors.items()))
    needed = _COMMON | _PLATFORM_LIBRARIES.get(platform, {})
    missing = [library for library in needed if _load(library)]
    if not missing:
        _stop(tr("Caribbean Stud cannot load Qt: {reason}").format(reason=error))
    problem = tr("Caribbean Stud needs system libraries that are not installed: {libraries}")
    _say(problem.format(libraries=", ".join(missing)))
    if not (command := install_command(missing, _distributions())):
        _stop(tr("Install them with your system's package manager, then try again."))
    if not offer_to_run(command) or any(map(_load, missing)):
        _stop(tr("Try again once the libraries are installed."))
    check()


def install_command(libraries: list[str], distributions: list[str]) -> str | None:
    """The shell command that installs the libraries on the first distribution that we know."""
    sudo = sudo_prefix()
    debian, arch = (
        " ".join(dict.fromkeys(PACKAGES[library][column] for library in libraries))
        for column in (0, 1)
    )
    # RPM systems install by library name, whatever the package is called.
    rpm = " ".join(f"'{library}()(64bit)'" for library in libraries)
    apt = f"{sudo}apt-get update && {sudo}apt-get install -y {debian}"
    commands = {
        "debian": apt,
        "ubuntu": apt,
        "fedora": f"{sudo}dnf install -y {rpm}",
        "suse": f"{sudo}zypper install -y {rpm}",
        "arch": f"{sudo}pacman -S --needed {arch}",
    }
    return next((commands[name] for name in distributions if name in commands), None)


def sudo_prefix() -> str:
    return "sudo " if sys.platform != "win32" and os.geteuid() != 0 else ""


def offer_to_run(command: str) -> bool:
    """Show a shell command and, in a terminal, offer to run it. True if it ran and succeeded."""
    import subprocess

    _say(tr("To install what is missing, run:") + f"\n\n    {command}\n")
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    _say(tr("Run it now?") + " [y/N] ", end="")
    try:
        answer = sys.stdin.readline().strip().lower()
    except KeyboardInterrupt:
        return False
    return answer in ("y", "yes") and subprocess.call(command, shell=True) == 0


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    if asked := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in asked.split(";") if entry]
        return ["wayland" if name.startswith("wayland") else name for name in names]
    platforms = []
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        platforms.append("wayland")
    if os.environ.get("DISPLAY"):
        platforms.append("xcb")
    return platforms


def _qt_folder() -> Path:
    pyside = importlib.util.find_spec("PySide6")
    if not (pyside and pyside.origin):
        problem = tr("Caribbean Stud needs PySide6, which is not installed. Start it with: {run}")
        _stop(problem.format(run="python3 run.py"))
    return Path(pyside.origin).with_name("Qt")


def _load(library: Path | str) -> str | None:
    """Load a shared library, and return the loader's complaint if it cannot."""
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        return str(error)
    return None


def _load_qt(qt: Path, platform: str) -> str | None:
    if not (qt / "lib").is_dir():
        return None  # A distribution's own PySide6, whose package brings what it needs.
    for name in (platform, f"{platform}-generic"):  # Wayland's plugin was renamed in Qt 6.10.
        plugin = qt / "plugins" / "platforms" / f"libq{name}.so"
        if plugin.exists():
            return _load(plugin) or _load(qt / "lib" / "libQt6Network.so.6")
    problem = tr("There is no platform called {name}. Check QT_QPA_PLATFORM.")
    return problem.format(name=repr(platform))


def _display_answers(platform: str) -> bool:
    # The connection stays open: an X server resets when its last client leaves, and would
    # then turn Qt away.
    if platform == "xcb":
        xcb = ctypes.CDLL("libxcb.so.1")
        xcb.xcb_connect.restype = ctypes.c_void_p
        return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
    # An inherited WAYLAND_SOCKET can be used only once, so that one is left for Qt.
    if platform == "wayland" and "WAYLAND_SOCKET" not in os.environ:
        wayland = ctypes.CDLL("libwayland-client.so.0")
        wayland.wl_display_connect.restype = ctypes.c_void_p
        return bool(wayland.wl_display_connect(None))
    return True


def _distributions() -> list[str]:
    import platform

    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]


def _say(message: str, end: str = "\n") -> None:
    print(message, end=end, file=sys.stderr, flush=True)


def _stop(message: str) -> NoReturn:
    _say(message)
    raise SystemExit(1)
