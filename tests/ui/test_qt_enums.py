import enum
import subprocess
import sys

import pytest

from caribstud_gui.ui import qt_enums
from caribstud_gui.ui.qt_enums import quick_enums

# Everything that each of Qt's enums and members holds, inside and out.
DESCRIBE = """
import enum, gc, re
with {building}:
    from PySide6 import QtCore, QtGui, QtWidgets
    for module in (QtCore, QtGui, QtWidgets):
        for name in dir(module):
            getattr(module, name)
kinds = [each for each in gc.get_objects() if isinstance(each, enum.EnumType)]
for kind in sorted(kinds, key=lambda kind: (kind.__module__, kind.__qualname__)):
    if kind.__module__.startswith("PySide6"):
        members = [(each, type(each), vars(each)) for each in kind.__members__.values()]
        held = repr((kind.__qualname__, kind.__mro__, sorted(vars(kind).items()), members))
        print(re.sub(" at 0x[0-9a-fA-F]+", "", held))
"""


def described(building):
    imports = "import contextlib; from caribstud_gui.ui.qt_enums import quick_enums"
    program = imports + DESCRIBE.format(building=building)
    return subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()


def test_every_enum_of_qt_is_as_python_would_have_made_it():
    usual, quick = described("contextlib.nullcontext()"), described("quick_enums()")
    assert len(usual) > 500
    assert len(usual) == len(quick)
    assert [a[:60] for a, b in zip(usual, quick, strict=True) if a != b] == []


@pytest.mark.parametrize("base", [enum.Enum, enum.IntEnum])
def test_members_are_copied_and_behave(base, monkeypatch):
    vetted = []
    create = qt_enums._create
    monkeypatch.setattr(
        qt_enums, "_create", lambda *given: vetted.append(given[2]) or create(*given)
    )
    suit = qt_enums._create_by_copying(base, "Suit", [("Spade", 4), ("Club", 1), ("Pike", 4)])
    assert vetted == [[("Spade", 4)]]
    assert list(suit) == [suit(4), suit["Club"]]
    assert suit.Pike is suit.Spade
    assert (suit.Club.name, suit.Club.value) == ("Club", 1)
    with pytest.raises(ValueError, match="2 is not a valid"):
        suit(2)


@pytest.mark.parametrize(
    "names", ["A B", ["A", "B"], {"A": 1, "B": 2}, [("A", 1), ("name", 2)], [("A", 1), ("B", [])]]
)
def test_other_enums_are_made_as_usual(names):
    with quick_enums():
        quick = enum.Enum("Other", names)
    usual = enum.Enum("Other", names)
    assert [(each.name, each.value) for each in quick] == [
        (each.name, each.value) for each in usual
    ]


def test_enum_is_left_as_it_was_and_a_later_python_alone(monkeypatch):
    usual = enum.EnumType._create_
    with pytest.raises(ImportError), quick_enums():
        raise ImportError
    assert enum.EnumType._create_ is usual
    monkeypatch.setattr(qt_enums, "_LATEST_TESTED", (3, 10))
    with quick_enums():
        assert enum.EnumType._create_ is usual
