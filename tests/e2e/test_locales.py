"""The game in other people's locales."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from built_in_tables import CASINO

import caribstud_gui

SOURCE = Path(caribstud_gui.__file__).parent
REQUIRED = sys.platform == "linux" and os.environ.get("CI") == "true"
EQUIPPED = shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists()


@pytest.mark.skipif(not (EQUIPPED or REQUIRED), reason="needs glibc's locales")
@pytest.mark.parametrize(("language", "charset"), [("tr_TR", "UTF-8"), ("de_DE", "ISO-8859-1")])
def test_it_saves_a_table_and_plays_a_hand(tmp_path, language, charset):
    locale = f"{language}.{charset}"
    subprocess.run(["localedef", "-i", language, "-f", charset, tmp_path / locale], check=True)
    script = f"""
import dataclasses, locale, pathlib, sys
from caribstud_gui.app import main
from caribstud_gui.storage.tables.library import Library
assert locale.setlocale(locale.LC_ALL, "") == {locale!r}
library = Library(pathlib.Path("data"))
name = {"Işık 日本"!a}
library.save(dataclasses.replace(library.find({CASINO.name!r}).rules, name=name))
flags = "--smoke-test --data-dir=data --speed=instant --coach=off".split()
sys.exit(main([*flags, "--table", name]))
"""
    changes = {"LOCPATH": str(tmp_path), "LC_ALL": locale, "PYTHONPATH": str(SOURCE.parent)}
    options = {"env": os.environ | changes, "cwd": tmp_path, "capture_output": True, "timeout": 100}
    game = subprocess.run([sys.executable, "-X", "utf8=0", "-c", script], **options)
    assert game.returncode == 0, game.stderr
    assert game.stdout.startswith(b"Played a hand")


def test_no_qt_property_is_set_by_keyword():
    """PySide makes `setInterval` from `interval` by the locale's rules, and Turkish has İ."""
    found = [
        f"{file.name}:{call.lineno}"
        for file in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", ""))
        if name[0] == "Q" and name[1].isupper()
        if any(keyword.arg != "parent" for keyword in call.keywords)
    ]
    assert not found
