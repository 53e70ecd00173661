# The PyInstaller bundle for every system; build.py runs it. It is a folder, not one file, so that
# it starts quickly and a player can replace Qt's libraries.

import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, SPECPATH)
sys.path.insert(0, str(Path(SPECPATH).parent))

from caribstud_gui.ui.style.fonts import Face
from installers import notices, prune
from installers.project import (
    APP_ID,
    AUTHORS,
    NAME,
    PACKAGING,
    ROOT,
    VERSION,
    empty_folder,
    files_in,
)

work = Path(DISTPATH)
copyright_line = f"© {AUTHORS}. MIT licence."

# The game imports its dialogs and sound only when they are wanted, so name every module.
modules = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts)
    for file in (ROOT / "caribstud_gui").rglob("*.py")
    if not file.stem.startswith("__")
]
assets = [
    (str(file), str("caribstud_gui" / file.parent.relative_to(ROOT)))
    for file in files_in(ROOT / "assets")
    if not file.is_relative_to(ROOT / "assets" / "src") and file.suffix != ".po"
]
# Of each family, only the faces that the game uses.
font_folders = {face: Path(find_spec(face.package).origin).with_name("files") for face in Face}
fonts = [(str(font_folders[face] / f"{face.file}.ttf"), f"{face.package}/files") for face in Face]
analysis = Analysis(
    [str(PACKAGING / "launch.py")],
    pathex=[str(ROOT)],
    datas=assets + fonts,
    # NumPy's compiled random module imports secrets, out of PyInstaller's sight.
    hiddenimports=[
        "secrets",
        *modules,
        *{face.package for face in Face},
        "miniaudio",
        "_cffi_backend",
    ],
    excludes=prune.EXCLUDED_MODULES,
    # Loose modules are shared by the two executables; an archive would be copied into each.
    noarchive=True,
    optimize=2,  # Docstrings would take the portable package over its size limit.
)
binaries, datas = (
    [entry for entry in entries if prune.is_wanted(entry[0], entry[1])]
    for entries in (analysis.binaries, analysis.datas)
)
scratch = empty_folder(work / "trimmed")
datas = [(name, prune.trimmed(name, source, scratch), kind) for name, source, kind in datas]

licences = work / "Licences.txt"
system_libraries = [source for _, source, _ in binaries if prune.is_system_library(source)]
licences.write_text(notices.licences(system_libraries), encoding="utf-8")
datas.append((licences.name, str(licences), "DATA"))


def version_resource(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": copyright_line,
        "OriginalFilename": f"{name}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    # British English, in Unicode.
    table = info.StringTable("080904B0", [info.StringStruct(*item) for item in strings.items()])
    language = info.VarStruct("Translation", [0x0809, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def executable(name, console):
    windows = sys.platform == "win32"
    return EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        # A bundle ignores PYTHONUTF8, and Windows would otherwise write pipes in a legacy encoding.
        [(option, None, "OPTION") for option in ("X utf8", "O", "O")],
        exclude_binaries=True,
        name=name,
        console=console,
        contents_directory="lib",
        icon=str(work / "icons" / "caribstud.ico") if windows else None,
        version=version_resource(name) if windows else None,
    )


folder = COLLECT(
    executable("caribstud-odds", console=True),
    executable("caribstud", console=False),
    binaries,
    datas,
    name="caribstud",
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(work / "icons" / "caribstud.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            # Of the two executables, PyInstaller would pick the first.
            "CFBundleExecutable": "caribstud",
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSBackgroundOnly": False,
            # What the locked PySide's binaries declare, though their wheel is tagged for 14.0.
            "LSMinimumSystemVersion": "26.0",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": copyright_line,
            "NSPrincipalClass": "NSApplication",
        },
    )
