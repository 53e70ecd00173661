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


KINDS = [enum.Enum, enum.IntEnum, enum.Flag, enum.IntFlag]
SUITS = [("Spade", 2), ("Club", 1), ("Pike", 2)]


@pytest.fixture
def made_by_python(monkeypatch):
    """The names of the enums that are left to Python."""
    names, create = [], qt_enums._create

    def noting(base, name, *args, **options):
        names.append(name)
        return create(base, name, *args, **options)

    qt_enums._sample.cache_clear()
    monkeypatch.setattr(qt_enums, "_create", noting)
    yield names
    qt_enums._sample.cache_clear()


@pytest.mark.parametrize("base", KINDS)
def test_a_copied_enum_behaves(base, made_by_python):
    if issubclass(base, enum.Flag) and not hasattr(base, "_singles_mask_"):
        pytest.skip("the first releases of Python 3.11 keep flags in another way")
    suit = qt_enums._create_quickly(base, "Suit", SUITS)
    assert made_by_python == ["Sample"]
    assert list(suit) == [suit(2), suit["Club"]]
    assert suit.Pike is suit.Spade
    assert (suit.Club.name, suit.Club.value) == ("Club", 1)
    if issubclass(base, enum.Flag):
        assert list(suit.Club | suit.Spade) == [suit.Spade, suit.Club]
        assert ~suit.Club is suit.Spade
    else:
        with pytest.raises(ValueError, match="3 is not a valid"):
            suit(3)


@pytest.mark.parametrize("base", KINDS)
def test_nothing_is_copied_if_python_keeps_something_new(base, made_by_python, monkeypatch):
    create = qt_enums._create

    def later_python(*args, **options):
        made = create(*args, **options)
        made._in_order_ = list(made)
        return made

    monkeypatch.setattr(qt_enums, "_create", later_python)
    assert len(qt_enums._create_quickly(base, "Suit", SUITS)._in_order_) == 2
    assert made_by_python == ["Sample", "Suit"]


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


def test_an_enum_that_names_its_home_keeps_it():
    with quick_enums():
        suit = enum.Enum("Suit", SUITS, module="cards", qualname="Deck.Suit")
    assert (suit.__module__, suit.__qualname__) == ("cards", "Deck.Suit")


def test_enum_is_left_as_it_was():
    usual = enum.EnumType._create_
    with pytest.raises(ImportError), quick_enums():
        raise ImportError
    assert enum.EnumType._create_ is usual
