"""Which of the files that PyInstaller collects belong in a bundle."""

import pickle
import re
from pathlib import Path, PurePosixPath

from installers.project import CATALOGUES

# Nothing in the game reaches these; ssl and _hashlib would bring OpenSSL with them.
EXCLUDED_MODULES = [
    "PySide6.QtDBus",
    "_bz2",
    "_elementtree",
    "_hashlib",
    "_lzma",
    "_ssl",
    "curses",
    "numpy.f2py",
    "numpy.fft",
    "numpy.polynomial",
    "numpy.testing",
    "pydoc",
    "pyexpat",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]

# The DBus library, unlike its Python module, is needed: screen readers on Linux talk through it.
_QT_LIBRARIES = {
    "Core",
    "DBus",
    "Gui",
    "Network",
    "PrintSupport",
    "Svg",
    "WaylandClient",
    "Widgets",
    "XcbQpa",
}
_QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    # GNOME's text size comes through GTK.
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "printsupport": {"cupsprintersupport"},
    "styles": {"qmacstyle", "qmodernwindowsstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
# Babel's locales are 35 MB. Those that the game speaks stay whole; the rest give only formats.
_SPOKEN = {*CATALOGUES, "en", "root"}
_FORMATS = re.compile(
    r"(date|time)+_formats|day_period(s|_rules)|days|eras|months|week_data"
    r"|(currency|decimal|percent)_formats|(currency|number)_symbols|default_numbering_system"
)
# Windows 10 has its own C runtime, ICU and colour management, and the game uses no OpenGL.
_UNWANTED_DLL = re.compile(
    r"(api-ms-win-.*|ucrtbase|icu.*|mscms|opengl32sw|lib(ssl|crypto)-.*)\.dll", re.IGNORECASE
)
# A Linux bundle uses the desktop's own libraries, since they must match its drivers and settings.
# It carries only Python's, whose versions vary, and the small X helpers that desktops often lack.
_CARRIED = re.compile(
    r"lib(python3.*|ffi|mpdec|sqlite3|uuid"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))\.so.*"
)


def is_wanted(destination: str, source: str) -> bool:
    """Judge a file by where it would go in the bundle, and where it comes from."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "caribstud_gui":
        return True
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        catalogue, _, locale = path.stem.partition("_")
        return catalogue == "qtbase" and not _SPOKEN.isdisjoint((locale, locale.partition("_")[0]))
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if library := re.search(r"(?:^|/)(?:libQt6|Qt6|Qt(?=\w+(?:\.framework|$)))(\w+)", str(path)):
        return library[1] in _QT_LIBRARIES
    if is_system_library(source):
        return bool(_CARRIED.fullmatch(path.name))
    return not _UNWANTED_DLL.fullmatch(path.name)


def trimmed(destination: str, source: str, scratch: Path) -> str:
    """The file to bundle: `source`, or a copy in `scratch` with only what the game reads of it."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if not path.match("babel/locale-data/*.dat") or path.stem in _SPOKEN:
        return source
    whole = pickle.loads(Path(source).read_bytes())
    copy = scratch / path.name
    copy.write_bytes(pickle.dumps({key: whole[key] for key in whole if _FORMATS.fullmatch(key)}))
    return str(copy)


def is_system_library(source: str) -> bool:
    return bool(re.fullmatch(r"(/usr)?/lib(64|/\w+-linux-gnu)?/(\w+/)?lib[^/]*\.so[.\d]*", source))
