"""Gather the licence of everything in a bundle into one file. Runs in the bundle's Python."""

import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from installers.project import NAME, PACKAGING, ROOT, VERSION, BuildError, expect, run

# Qt's wheels hold no licence text, so theirs is in packaging/licences.
_QT_DISTRIBUTIONS = {"pyside6_essentials", "shiboken6"}
_VOICE = (
    "The voices are synthetic. Their clips were made with Piper's en_US-ljspeech-medium and\n"
    "en_GB-cori-high, trained on the public-domain LJ Speech Dataset and LibriVox recordings.\n"
    "The music was rendered with the FluidR3_GM sound font, under the MIT licence:\n"
    "copyright 2000-2002, 2008 Frank Wen, and 2008 Toby Smithe."
)


def licences(system_libraries: Iterable[str]) -> str:
    version = metadata.version("PySide6_Essentials")
    qt = _kept("Qt.txt").format(version=version)
    sections = [
        (f"{NAME} {VERSION}", _read(ROOT / "LICENSE")),
        ("The dealer's voice", _VOICE),
        ("Qt and Qt for Python (PySide6, Shiboken6)", qt),
        ("GNU Lesser General Public License, version 3", _kept("LGPL-3.0.txt")),
        ("GNU General Public License, version 3", _kept("GPL-3.0.txt")),
        ("Software that Qt includes", qt_attributions(version)),
        ("Libraries that Qt includes", _kept("Qt-third-party.txt")),
        (f"Python {sys.version.split()[0]}", _python_licence()),
        ("Software that Python includes", _kept("Python-third-party.txt")),
        *_distribution_licences(),
        *_debian_licences(system_libraries),
    ]
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections)


def qt_attributions(version: str) -> str:
    """Each feature release of Qt has its own list."""
    notices = _kept("Qt-attributions.txt")
    release = ".".join(version.split(".")[:2])
    stale = f"The kept notices are not those of Qt {release}: run packaging/list_qt_notices.py."
    expect(notices.startswith(f"Qt {release}:"), stale)
    return notices


def _python_licence() -> str:
    base = Path(sys.base_prefix)
    stdlib = Path(sysconfig.get_path("stdlib"))
    for file in (stdlib / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt"):
        if file.exists():
            return _read(file)
    raise BuildError(f"Python's licence is not in {base}.")


def _distribution_licences() -> Iterator[tuple[str, str]]:
    # PyInstaller's loader is part of each executable.
    for name in sorted({*_locked_for_play(), "pyinstaller"}):
        package = metadata.distribution(name)
        if package.name.lower() in _QT_DISTRIBUTIONS:
            continue
        texts = [
            _read(Path(str(file.locate()))) for file in package.files or [] if _is_licence(file)
        ]
        expect(texts, f"{name} comes with no licence text.")
        yield f"{package.name} {package.version}", "\n\n".join(texts)


def _is_licence(file: metadata.PackagePath) -> bool:
    named = file.name.startswith(("LICENSE", "COPYING", "OFL"))
    if file.parts[0].endswith(".dist-info"):
        return named or "licenses" in file.parts
    # The fonts and Babel's Unicode data keep theirs beside them.
    return named and file.parent.name in ("files", "locale-data")


def _locked_for_play() -> Iterator[str]:
    for line in _read(ROOT / "locks" / "play.txt").splitlines():
        if line[:1].isalpha():
            requirement = Requirement(line.rstrip(" \\"))
            if requirement.marker is None or requirement.marker.evaluate():
                yield requirement.name


def _debian_licences(libraries: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = (run("dpkg-query", "--search", f"*/{Path(library).name}") for library in libraries)
    for package in sorted({owner.partition(":")[0] for owner in owners}):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _kept(name: str) -> str:
    return _read(PACKAGING / "licences" / name)


def _read(file: Path) -> str:
    return file.read_text("utf-8", "replace")
