"""Each runs in a fresh process, since PySide6 is imported only once."""

import subprocess
import sys

import pytest


def run(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


QUICKLY = "from caribstud_gui.ui.pyside import import_quickly; import_quickly()\n"


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        ("QRect().moveTo('here')", "Supported signatures"),
        ("QRect().moveTo(1, 2, 3)", "moveTo"),
        ("QObject(nonsense=1)", "nonsense"),
        ("print(QRect.width.__doc__)", "width"),
        ("from PySide6.support import signature as s; print(s.get_signature(QRect.x))", "int"),
    ],
)
def test_what_was_put_off_works_as_usual(use, expected):
    program = f"from PySide6.QtCore import *\ntry: {use}\nexcept Exception as e: print(e)"
    said = run(QUICKLY + program)
    assert expected in said
    assert said == run(program)


def test_python_is_left_as_it_was():
    before = "import builtins; usual = builtins.compile, builtins.__import__\n"
    after = "import PySide6.QtWidgets; print(usual == (builtins.compile, builtins.__import__))"
    assert run(before + QUICKLY + after) == "True\n"


def test_modules_that_were_stood_in_for_are_the_real_ones():
    program = """
import sys, shiboken6, traceback
print(shiboken6.traceback.print_exc is traceback.print_exc, "tempfile" in sys.modules)
print(shiboken6.tempfile.mkdtemp is sys.modules["tempfile"].mkdtemp)
"""
    assert run(QUICKLY + program).split() == ["True", "False", "True"]


def test_nothing_slow_is_imported_before_the_first_paint():
    slow = {"dataclasses", "inspect", "logging", "numpy", "miniaudio", "PySide6.QtNetwork"}
    program = "import sys, caribstud_gui.start, caribstud_gui.ui.launch; print(*sys.modules)"
    assert not slow & set(run(QUICKLY + program).split())


@pytest.mark.skipif(sys.platform != "linux", reason="the head start is for Linux")
def test_the_head_start_loads_qt_without_importing_it():
    program = """
import sys, threading
from caribstud_gui import head_start
head_start.begin()
for thread in threading.enumerate()[1:]:
    thread.join()
assert "PySide6" not in sys.modules
print(open("/proc/self/maps").read())
"""
    loaded = run(program)
    for library in ("libQt6Gui.so", "libshiboken6", "QtWidgets.abi3.so", "QtSvg.abi3.so"):
        assert library in loaded
