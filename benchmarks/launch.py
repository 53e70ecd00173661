"""Start-up, memory and idling, against a bare window, KPat and a long history."""

import os
import shutil
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks.driver import Script, press, resized
from benchmarks.figures import Figure, ratio
from benchmarks.history import SMALL, build_save
from benchmarks.screen import Screen, bare_window, private_screen, resident_megabytes
from caribstud_gui import arguments
from caribstud_gui.storage.save.save import Save
from caribstud_gui.ui.felt.commands import Command
from caribstud_gui.ui.shell.launch import open_window
from caribstud_gui.ui.shell.window import MainWindow

_ROUNDS = 41
_HANDS = 100
_NO_SLOWER = 1.02  # With 2% for timing error.
_LAUNCHES = {
    "usual": "Launch with the last hand on show",
    "casino": "Launch, resuming a seven-seat hand",
    "new": "First launch",
}


def measure() -> list[Figure]:
    with private_screen("1440x900") as screen:
        homes, left, long, short = (
            screen.folder / name for name in ("DATA", "left", "long", "short")
        )
        usual, casino, new, abroad = (homes / name for name in ("caribstud", "casino", "new", "ru"))
        build_save(usual, 10)
        screen.drive("launch:deal_and_bet")
        screen.drive("launch:deal", "--table", "casino", "--data-dir", casino)
        shutil.copytree(usual, abroad)
        shutil.copytree(homes, left)
        build_save(long, SMALL)
        _keep_last_hand(long, short)
        game = [sys.executable, "-m", "caribstud_gui"]
        commands: dict[str, Sequence[str | Path]] = {
            "bare": bare_window(),
            "usual": game,
            "russian": [*game, "--data-dir", abroad, "--language", "ru"],
            "casino": [*game, "--data-dir", casino],
            "long": [*game, "--data-dir", long, "--table", _last_table(long)],
            "short": [*game, "--data-dir", short, "--table", _last_table(long)],
            "new": [*game, "--data-dir", new],
            "kpat": [shutil.which("kpat") or "/usr/games/kpat", "--gametype", "klondike"],
        }
        # In any order, so that a busy spell slows them all alike. The first round warms the caches.
        rounds, random = [], Random(1)
        for _ in range(_ROUNDS + 1):
            # As the player's quitting left them. A timed launch is killed, which leaves more to do.
            shutil.rmtree(homes)
            shutil.copytree(left, homes)
            order = random.sample(list(commands), len(commands))
            rounds.append({name: screen.launch(commands[name])[0] for name in order})
        bare_memory = screen.bare_megabytes()
        flags = ("--speed", "instant", "--coach", "show", "--table", "casino", "--data-dir")
        memory, events = screen.drive("launch:hundred_hands", *flags, screen.folder / "hundred")
        empty_hand, long_hand = _compare_hands(screen, flags, long)
    compare = partial(_compare_launches, rounds[1:])
    return [
        *(
            compare(f"{what}, against a bare window", name, "bare", 2.5)
            for name, what in _LAUNCHES.items()
        ),
        *(compare(f"{what}, against KPat", name, "kpat", 1) for name, what in _LAUNCHES.items()),
        compare("Launch in Russian, against English", "russian", "usual", _NO_SLOWER),
        compare("Launch, 100,000 hands against one", "long", "short", 1.1),
        ratio("A hand, 100,000 saved against a new save", long_hand, empty_hand, "ms", 1.1),
        ratio("Memory after 100 hands, against a bare window", memory, bare_memory, "MB", 3.5),
        Figure(
            "Timer events and repaints in 10 s, after an idle minute",
            str(events),
            "",
            "0",
            not events,
        ),
    ]


def _compare_launches(
    rounds: Sequence[dict[str, float]], what: str, name: str, against: str, most: float
) -> Figure:
    """Within each round: where a machine's speed comes and goes, two medians can be 10% apart."""
    baseline = median(each[against] for each in rounds)
    times = median(each[name] / each[against] for each in rounds)
    return ratio(what, times * baseline, baseline, "ms", most)


def _last_table(folder: Path) -> str:
    with closing(Save.open(folder)) as save:
        last = save.last_round()
    assert last
    return last[0]


def _keep_last_hand(source: Path, target: Path) -> None:
    """The same save with only its last hand, so that both draw the same table."""
    shutil.copytree(source, target)
    with closing(Save.open(target)) as save:
        with save.database.writing() as db:
            db.execute("DELETE FROM hands WHERE id < ?", (save.last_hand_id(),))
            db.execute("DELETE FROM rounds WHERE id NOT IN (SELECT round FROM hands)")
        save.database.shrink()


def _compare_hands(screen: Screen, flags: Sequence[str], long: Path) -> tuple[float, float]:
    """Each save has a turn in each window, since the second is slower whichever save it holds."""
    times: dict[str, list[float]] = {"empty": [], "long": []}
    for turn in (("empty", "long"), ("long", "empty")):
        folders = [screen.folder / f"{turn[0]}-first" / name for name in ("first", "second")]
        shutil.copytree(long, folders[turn.index("long")])
        os.sync()
        found = screen.drive("launch:time_hands", *flags, folders[0])
        for name, taken in zip(turn, found, strict=True):
            times[name] += taken
    return median(times["empty"]), median(times["long"])


def deal(window: MainWindow) -> Script:
    press(window, "2", "Return", "Space")
    yield 4000  # The game keeps its backdrop once the window has settled.


def deal_and_bet(window: MainWindow) -> Script:
    yield from deal(window)
    press(window, "B", "Space")
    yield 500


def _hand(window: MainWindow) -> Script:
    for key in ("N", "2", "Return", "B"):
        press(window, key)
        yield 0
        yield 0  # The first turn of the event loop asks for the repaint, and the second has it.


def time_hands(window: MainWindow) -> Script:
    """The same cards, hand for hand, in a second window, so that drift slows both alike."""
    options = arguments.parse(sys.argv[2:])
    options = replace(options, data_dir=options.data_dir.with_name("second"))
    with closing(Save.open(options.data_dir)) as save:
        other = open_window(options, save)
        other.show()
        yield 4000  # Housekeeping after start-up.
        times: dict[MainWindow, list[float]] = {window: [], other: []}
        before = [table.router.home.save.last_hand_id() for table in times]
        assert sorted(before) == [0, SMALL]
        for table in times:
            table.router.home._random = Random(1)
        for _ in range(_HANDS):
            for table, taken in times.items():
                started = time.perf_counter()
                for command in (Command.REFILL, Command.CHIP_2, Command.DEAL, Command.BET):
                    table.router.invoke(command)
                    yield 0
                    yield 0
                taken.append(1000 * (time.perf_counter() - started))
        after = [table.router.home.save.last_hand_id() for table in times]
        assert after == [hands + _HANDS for hands in before]
        other.close()
    return list(times.values())


class _Counter(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() in (QEvent.Type.Timer, QEvent.Type.Paint)
        return False


def hundred_hands(window: MainWindow) -> Script:
    yield from resized(window, 1280, 800)
    for _ in range(100):
        yield from _hand(window)
    assert window.router.home.save.last_hand_id() == 100
    yield 62_000  # The room breathes for a minute after the last input.
    memory, counter, app = resident_megabytes(), _Counter(), QApplication.instance()
    assert app
    app.installEventFilter(counter)
    yield 10_000
    app.removeEventFilter(counter)
    return memory, counter.count - 1  # One is the driver's own timer.
