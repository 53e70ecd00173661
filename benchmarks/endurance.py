"""A long sitting at the real window, with random clicks, keys, resizes and table changes."""

import gc
import sys
from random import Random
from statistics import linear_regression

from PySide6.QtWidgets import QMenu, QMessageBox

from benchmarks.driver import Script, click, press, resized
from benchmarks.figures import Figure, ratio
from benchmarks.ledger import audit
from benchmarks.screen import private_screen, resident_megabytes
from caribstud_gui.model.money import USD
from caribstud_gui.storage.settings import CoachMode, Speed
from caribstud_gui.storage.tables.library import BUILT_IN
from caribstud_gui.ui.shell.window import MainWindow
from caribstud_gui.words.numbers import money_text

HALF, HANDS, _BETWEEN_READINGS = 10_000, 20_000, 1_000
_LARGEST = (1920, 1080)
_KEYS = [*"122235CXJKHMNSFDDRTAW", "Backspace", "Tab", "Space", *["Return", "B"] * 9]
_TARGETS = [
    *("chip1", "chip5", "chip25", "chip100", "anteSpot", "betSpot", "jackpotSpot", "bonusSpot"),
    *("undoButton", "clearButton", "doubleButton", "foldButton", "playerCard3", "buyButton"),
    "handsButton",
    *("dealButton", "betButton") * 7,
]


def measure() -> list[Figure]:
    with private_screen() as screen:
        folder = screen.folder / "save"
        # An exception or a Qt warning makes this raise.
        readings, balance_agrees = screen.drive("endurance:play", "--data-dir", folder)
        bare, large_bare = screen.bare_megabytes(), screen.bare_megabytes(*_LARGEST)
        ledger = audit(folder)
    sound = balance_agrees and not ledger.cents_astray and len(ledger.hands) >= HANDS
    what = f"{len(ledger.hands):,} hands with no exception or Qt warning"
    later = readings[HALF // _BETWEEN_READINGS - 1 :]
    half, last = later[0], later[-1]
    blocks, growth = last["blocks"] - half["blocks"], last["own"] - half["own"]
    # One reading can be megabytes from the next, so the trend through all of them is checked too.
    own = [reading["own"] for reading in later]
    trend = linear_regression(range(len(own)), own).slope * (len(own) - 1)
    most, peak = max(reading["resident"] for reading in readings), last["peak"]
    return [
        ratio(f"{what}: most resident memory, against a bare window", most, bare, "MB", 3.5),
        ratio("Their peak, against a bare window of the largest size", peak, large_bare, "MB", 3.5),
        Figure(
            "Their second half: growth of resident memory",
            f"{growth:.1f} MB",
            f"{half['own']:.0f} MB after {HALF:,}",
            "< 5 MB",
            growth < 5,
        ),
        Figure(
            "Their second half: its trend",
            f"{trend:.1f} MB",
            ", ".join(f"{each:.0f}" for each in own) + " MB",
            "< 5 MB",
            trend < 5,
        ),
        Figure(
            "Their second half: growth of Python's allocations",
            f"{blocks:,}",
            f"{half['blocks']:,} after {HALF:,}",
            "under one a hand",
            blocks < HANDS - HALF,
        ),
        Figure(
            "Their balance, less the start and the history",
            money_text(USD, ledger.cents_astray),
            "",
            "$0",
            sound,
        ),
    ]


def _memory_at_rest(window: MainWindow, menu: QMenu) -> Script:
    """Every reading is taken at one size and table, since pictures take memory by their area."""
    window.preferences.change(other_players=6, coach=CoachMode.OFF)
    press(window, *("Space", "F") * 3, "Space")
    _change_table(menu, 1)
    for size in ((1200, 760), (1280, 800)):  # Each reading follows a change of size.
        yield from resized(window, *size)
    yield 500
    # Growth is of the process's own pages: libraries' may be dropped, which would hide a leak.
    own = sum(resident_megabytes(kind=kind) for kind in ("RssAnon", "RssShmem"))
    reading = {
        "resident": resident_megabytes(),
        "own": own,
        "peak": resident_megabytes(kind="VmHWM"),
    }
    gc.collect()
    return reading | {"blocks": sys.getallocatedblocks()}


def _change_table(menu: QMenu, number: int) -> None:
    menu.aboutToShow.emit()
    menu.actions()[number].trigger()


def play(window: MainWindow) -> Script:
    random, save, memory = Random(1), window.router.home.save, []
    (tables,) = (menu for menu in window.findChildren(QMenu) if menu.title() == "&Table")
    for goal in range(_BETWEEN_READINGS, HANDS + 1, _BETWEEN_READINGS):
        while save.last_hand_id() < goal:
            chance = random.random()
            if chance < 0.001:
                window.resize(*map(random.randint, (850, 430), _LARGEST))
            elif chance < 0.005 or window.presenter.shown.elsewhere:
                _change_table(tables, random.randrange(len(BUILT_IN)))
            elif chance < 0.008:
                window.preferences.change(
                    speed=random.choice([*Speed, *[Speed.INSTANT] * 3]),
                    coach=random.choice(list(CoachMode)),
                    four_colour=random.random() < 0.5,
                    reduce_motion=random.random() < 0.2,
                    other_players=random.randint(0, 6),
                )
            elif chance < 0.5:
                click(window, random.choice(_TARGETS))
            else:
                press(window, random.choice(_KEYS))
            yield 0
            assert not any(box.isVisible() for box in window.findChildren(QMessageBox))
            if window.felt.question.isVisible():
                click(window, random.choice(("coachGoButton", "coachStayButton")))
                yield 0
        memory.append((yield from _memory_at_rest(window, tables)))
    press(window, "C")
    entry = window.router.home.entry
    saved = money_text(USD, save.table(entry.key, entry.rules).balance)
    return memory, window.felt.controls.balance.text() == saved
