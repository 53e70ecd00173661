import subprocess
import sys
from pathlib import Path
from shutil import copytree, ignore_patterns

import babel
import pytest

from installers.project import ROOT
from installers.prune import EXCLUDED_MODULES, is_wanted, trimmed

SYSTEM = "/lib/x86_64-linux-gnu/"


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/styles/libqmacstyle.dylib",
        "PySide6/Qt/plugins/platformthemes/libqgtk3.so",
        "PySide6/QtSvg.abi3.so",
        r"PySide6\Qt6Network.dll",
        r"PySide6\QtWidgets.pyd",
        r"PySide6\plugins\platforms\qwindows.dll",
        "PySide6/Qt/lib/libQt6PrintSupport.so.6",
        "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so",
        "babel/global.dat",
        "babel/locale-data/en.dat",
        "font_manrope/files/Manrope-Bold.ttf",
        "QtCore",
        "VCRUNTIME140.dll",
        "caribstud_gui/assets/translations/de.qm",
    ],
)
def test_what_the_game_needs_is_kept(path):
    assert is_wanted(path, f"/venv/{path}")


@pytest.mark.parametrize(
    "path",
    [
        "PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/translations/qt_de.qm",
        r"PySide6\Qt6Quick.dll",
        r"PySide6\opengl32sw.dll",
        # Links to a dropped library go with it.
        "QtQuick",
        "libQt6Quick.so.6",
        # Wine's stand-ins would hide the real ones on Windows.
        "icuuc.dll",
        "mscms.dll",
        "ucrtbase.dll",
    ],
)
def test_the_rest_is_dropped(path):
    assert not is_wanted(path, f"/venv/{path}")


@pytest.mark.parametrize(
    ("library", "carried"),
    [
        ("libxcb-cursor.so.0", True),
        ("libffi.so.8", True),
        ("libstdc++.so.6", False),
        ("libfontconfig.so.1", False),
        ("libgtk-3.so.0", False),
        ("libdbus-1.so.3", False),
    ],
)
def test_linux_uses_the_desktops_own_libraries(library, carried):
    assert is_wanted(library, SYSTEM + library) is carried


def test_the_game_uses_no_part_of_numpy_that_is_left_out():
    """NumPy loads these on first use, which the built game's smoke test might never reach."""
    source = "".join(file.read_text("utf-8") for file in (ROOT / "caribstud_gui").rglob("*.py"))
    parts = [name.removeprefix("numpy") for name in EXCLUDED_MODULES if name.startswith("numpy.")]
    assert parts
    assert not [part for part in parts if f"np{part}" in source or f"numpy{part}" in source]


def test_formats_follow_the_system_with_trimmed_locales(tmp_path):
    whole = Path(babel.__file__).parent
    copytree(whole, tmp_path / "babel", ignore=ignore_patterns("locale-data"))
    (folder := tmp_path / "babel" / "locale-data").mkdir()
    for name in ("root", "en", "en_US", "it", "de", "de_AT"):
        source = whole / "locale-data" / f"{name}.dat"
        kept = trimmed(rf"babel\locale-data\{source.name}", str(source), tmp_path)
        (folder / source.name).write_bytes(Path(kept).read_bytes())
    assert (folder / "it.dat").stat().st_size < 20_000
    script = f"""
import datetime, sys
sys.path[:0] = {[str(tmp_path), str(ROOT)]}
from caribstud_gui.words import numbers
from caribstud_gui.model.money import USD
from caribstud_gui.words.catalogue import Language, speak
speak(Language(locale="it", dates="de_AT"))
print(ascii(numbers.moment_text(datetime.datetime(2027, 1, 2, 15, 4), "long")))
print(numbers.number_text(1000), numbers.percent(0.125), *numbers.money_text(USD, 250).split())
"""
    shown = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert shown.splitlines() == [ascii("2. Jänner 2027, 15:04"), "1.000 12,5% 2,50 $"]
