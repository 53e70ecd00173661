"""The .deb and the portable .tar.gz, from one bundle."""

import os
import platform
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from caribstud_gui.preflight import PACKAGES
from installers import bundle, icu, launcher
from installers.project import (
    APP_ID,
    AUTHORS,
    DIST,
    VERSION,
    empty_folder,
    expect,
    files_in,
    require_tools,
    run,
    say,
    size,
)

MAX_DOWNLOAD = 60_000_000
MAX_INSTALLED = 180_000_000
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)

_TOOLS = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-deb": "dpkg",
    "libdeflate-gzip": "libdeflate-tools",
    "readelf": "binutils",
    "xauth": "xauth",
    "xvfb-run": "xvfb",
}
_DEBIAN_PACKAGES = {library: debian for library, (debian, _) in PACKAGES.items()} | {
    "libbrotlicommon.so.1": "libbrotli1",
    "libexpat.so.1": "libexpat1",
    "libgcc_s.so.1": "libgcc-s1",
    "libstdc++.so.6": "libstdc++6",
    "libz.so.1": "zlib1g",
}
_GLIBC = re.compile(r"(ld-linux.*|lib(c|dl|m|mvec|pthread|resolv|rt|util))\.so\.\d+")
# Qt does without these plugins where their libraries are missing: it still prints to a PDF, and
# a desktop with no GTK has no GTK settings to follow.
_OPTIONAL_PLUGINS = {"libcupsprintersupport.so", "libqgtk3.so"}
_CONTROL = """\
Package: caribstud
Version: {version}
Architecture: {architecture}
Maintainer: {authors} <authors@caribstud.invalid>
Installed-Size: {kibibytes}
Depends: {depends}
Recommends: libpulse0 | libasound2, libcups2
Suggests: libgtk-3-0
Section: games
Priority: optional
Description: Caribbean Stud poker for play money, with exact odds
 Play and learn Caribbean Stud at a casino table, with a coach and an exact
 odds calculator. It works offline, and uses no real money.
"""


def packages() -> list[Path]:
    return [
        DIST / f"caribstud_{VERSION}_{_architecture()}.deb",
        DIST / f"caribstud-{VERSION}-linux-{platform.machine()}.tar.gz",
    ]


def build() -> list[Path]:
    require_tools(_TOOLS)
    python = bundle.native_python()
    os.umask(0o022)  # The packages keep the modes that their files have here.
    work = bundle.freeze("linux", python)
    game = work / "caribstud"
    (game / "lib" / "Licences.txt").rename(game / "Licences.txt")
    # Python's own libraries may carry debugging symbols. Stripping would corrupt NumPy's.
    run("strip", "--strip-unneeded", *game.glob("lib/libpython*"), *game.rglob("lib-dynload/*.so"))
    for data in game.glob("lib/PySide6/Qt/lib/libicudata.so.*"):
        icu.trim(data)
    # Timing out xvfb-run would leave the game and its screen behind, so the game goes first.
    on_x11 = partial(run, "xvfb-run", "-a", "timeout", "100", env={"QT_QPA_PLATFORM": "xcb"})
    bundle.smoke_test(game / "caribstud", on_x11)

    say("Packing")
    tree = _lay_out(game, work)
    deb, tarball = packages()
    _write_deb(tree, game, deb)
    _write_tarball(game, tarball)
    say(f"Installed size: {size(tree) / 1e6:.1f} MB")
    _hold_to(MAX_INSTALLED, tree)
    for package in (deb, tarball):
        _hold_to(MAX_DOWNLOAD, package)
    return [deb, tarball]


def dependencies(elf_headers: str, carried: Iterable[str]) -> list[str]:
    """The Debian packages for the libraries that a bundle links to, from readelf's account."""
    linked = set(re.findall(r"\(NEEDED\).*\[(.+)\]", elf_headers)) - set(carried)
    libraries = {library for library in linked if not _GLIBC.fullmatch(library)}
    unknown = libraries - _DEBIAN_PACKAGES.keys()
    expect(not unknown, f"The bundle needs, and no known package has: {', '.join(sorted(unknown))}")
    glibc = max(int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", elf_headers))
    return [f"libc6 (>= 2.{glibc})", *sorted({_DEBIAN_PACKAGES[name] for name in libraries})]


def _lay_out(game: Path, work: Path) -> Path:
    tree = empty_folder(work / "deb")

    def place(path: str) -> Path:
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        return tree / path

    shutil.copytree(game, place("usr/lib/caribstud"), symlinks=True)
    for program in ("caribstud", "caribstud-odds"):
        place(f"usr/bin/{program}").symlink_to(f"../lib/caribstud/{program}")
    shutil.copyfile(game / "Licences.txt", place("usr/share/doc/caribstud/copyright"))
    for side in ICON_SIZES:
        icon = place(f"usr/share/icons/hicolor/{side}x{side}/apps/caribstud.png")
        shutil.copyfile(work / "icons" / f"{side}.png", icon)
    scalable = place("usr/share/icons/hicolor/scalable/apps/caribstud.svg")
    shutil.copyfile(game / "lib/caribstud_gui/assets/icon.svg", scalable)

    entry = place("usr/share/applications/caribstud.desktop")
    entry.write_text(launcher.desktop_entry(), "utf-8")
    run("desktop-file-validate", entry)
    metainfo = place(f"usr/share/metainfo/{APP_ID}.metainfo.xml")
    metainfo.write_text(launcher.metainfo(datetime.now(UTC).date()), "utf-8")
    validate_metainfo(metainfo)
    return tree


def validate_metainfo(file: Path) -> None:
    """The project has no homepage, a warning that AppStream 1 does not let one turn off."""
    command = ["appstreamcli", "validate", "--no-net", str(file)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    faults = re.findall(r"^[EW]: \S+ ([\w-]+)", done.stdout, re.MULTILINE)
    expect(not done.returncode or faults == ["url-homepage-missing"], done.stdout + done.stderr)


def _write_deb(tree: Path, game: Path, deb: Path) -> None:
    binaries = [file for file in files_in(game) if _is_elf(file)]
    binaries = [file for file in binaries if file.name not in _OPTIONAL_PLUGINS]
    headers = run("readelf", "--dynamic", "--version-info", *binaries, env={"LC_ALL": "C"})
    control = _CONTROL.format(
        version=VERSION,
        architecture=_architecture(),
        authors=AUTHORS,
        kibibytes=size(tree) // 1024,
        depends=", ".join(dependencies(headers, (file.name for file in binaries))),
    )
    (empty_folder(tree / "DEBIAN") / "control").write_text(control, "utf-8")
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)


def _write_tarball(game: Path, tarball: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    plain = game.with_suffix(".tar")
    with tarfile.open(plain, "w") as archive:
        archive.add(game, f"caribstud-{VERSION}", filter=anonymous)
    # Ordinary gzip data, but smaller than zlib makes it, which the download limit needs.
    run("libdeflate-gzip", "-12", plain)
    shutil.move(f"{plain}.gz", tarball)


def _architecture() -> str:
    return run("dpkg", "--print-architecture").strip()


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _hold_to(limit: int, path: Path) -> None:
    expect(size(path) <= limit, f"{path} is {size(path):,} bytes, over the limit of {limit:,}.")
