import os
import re
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import PySide6
import pytest

from installers import icu, launcher
from installers.linux import dependencies, validate_metainfo
from installers.project import APP_ID, BuildError

HEADERS = """
 0x01 (NEEDED)  Shared library: [libQt6Core.so.6]
 0x01 (NEEDED)  Shared library: [libEGL.so.1]
 0x01 (NEEDED)  Shared library: [libm.so.6]
 0x10: Name: GLIBC_2.34  Flags: none
 0x20: Name: GLIBC_2.4  Flags: none
 0x30: Name: GLIBCXX_3.4.99  Flags: none
"""


def test_dependencies_come_from_what_is_linked():
    assert dependencies(HEADERS, ["libQt6Core.so.6"]) == ["libc6 (>= 2.34)", "libegl1"]


def test_a_library_from_nowhere_stops_the_build():
    with pytest.raises(BuildError, match="libQt6Core"):
        dependencies(HEADERS, [])


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("ld"), reason="needs binutils")
def test_qt_still_sorts_with_trimmed_icu_data(tmp_path):
    (whole,) = Path(PySide6.__file__).parent.glob("Qt/lib/libicudata.so.*")
    trimmed = Path(shutil.copy(whole, tmp_path))
    icu.trim(trimmed)
    assert trimmed.stat().st_size < whole.stat().st_size / 8

    script = """
from PySide6.QtCore import QCollator, QLocale
collator = QCollator(QLocale("de_DE"))
collator.setNumericMode(True)
print(collator.compare("table2", "table10"), collator.compare("\\xe9", "f"))
print({line.split()[-1] for line in open("/proc/self/maps") if "icudata" in line})
"""
    env = {**os.environ, "LD_PRELOAD": str(trimmed)}
    output = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert output.splitlines() == ["-1 -1", str({str(trimmed)})]


@pytest.mark.skipif(not shutil.which("appstreamcli"), reason="needs AppStream")
def test_the_metainfo_may_lack_a_homepage_and_nothing_else(tmp_path, monkeypatch):
    text = launcher.metainfo(date(2026, 1, 1))
    assert '<summary xml:lang="de">' in text and "\nComment[de]=" in launcher.desktop_entry()
    (file := tmp_path / f"{APP_ID}.metainfo.xml").write_text(text, "utf-8")
    validate_metainfo(file)
    file.write_text(re.sub("<name.*</name>", "", text), "utf-8")
    with pytest.raises(BuildError, match="name-missing"):
        validate_metainfo(file)
