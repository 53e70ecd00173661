"""History, statistics and export with a long history: python -m benchmarks.history

Each window is timed in a fresh process, from its first import until its contents are painted.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.figures import Figure
from caribstud_gui.model.hand import shuffled
from caribstud_gui.model.payout import Decision
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.seats import computer_players
from caribstud_gui.model.strategy import SIMPLE_STRATEGIES
from caribstud_gui.model.table import Action
from caribstud_gui.odds.decision import bet_total, count_holdings
from caribstud_gui.storage.library import BUILT_IN, Library
from caribstud_gui.storage.save import Save

SMALL, LARGE = 100_000, 1_000_000
_PLAYED = 5_000
_SITTING = 100
_SECONDS_APART = 30
_JOBS = ("history", "statistics", "export")


def build_save(data_dir: Path, hands: int) -> None:
    """Play up to 5,000 hands at the three tables, then repeat them, all on one bankroll."""
    from caribstud_gui.learn.statistics import count_ahead

    with closing(Save.open(data_dir)) as save:
        with save.database.writing() as db:
            _play(save, Library(data_dir), min(hands, _PLAYED), rich=hands * 1_000)
            names = [row[1] for row in db.execute("PRAGMA table_info(hands)")][1:]
            columns = ", ".join(names)
            while (count := save.last_hand_id()) < hands:
                # Each copy carries the balance on from the hand before it.
                (shift,) = db.execute("SELECT sum(net) FROM hands").fetchone()
                copied = ", ".join(f"{n} + {shift}" if n == "balance" else n for n in names)
                db.execute(
                    f"INSERT INTO hands ({columns}) SELECT {copied} FROM hands WHERE id <= ?",
                    (min(count, hands - count),),
                )
            db.execute("UPDATE hands SET played_at = ? - (? - id) * ?", _clock(hands))
            db.execute(
                "UPDATE bankrolls"
                " SET hands = ?1, balance = (SELECT balance FROM hands WHERE id = ?1)",
                (hands,),
            )
        count_ahead(save)


def _clock(hands: int) -> tuple[int, int, int]:
    return int(time.time()), hands, _SECONDS_APART


def _play(save: Save, library: Library, hands: int, rich: int) -> None:
    random = Random(1)
    for number in range(hands):
        if number % _SITTING == 0:
            key = BUILT_IN[number // _SITTING % len(BUILT_IN)]
            rules = library.get(key).rules
            table = save.table(key, rules)
            table = table if number else table._replace(balance=table.balance + rich)
            others = computer_players(rules, random.randrange(7))
        table = table.add_chip(random.choice((500, 500, 1_000, 1_000, 1_500, 2_500, 5_000))).table
        for side_bet in (Action.JACKPOT, Action.BONUS):
            if random.random() < 0.5 and not table.refusal(side_bet):
                table = table.toggle(side_bet).table
        table = table.deal(shuffled(random), others).table
        assert table.hand
        own, up = strength(table.hand.player), table.hand.up
        save.record_deal(
            key, table, bet_total(rules, own.type, count_holdings(table.hand.player, up))
        )
        betting = SIMPLE_STRATEGIES["akj83"](own, up.rank) != (random.random() < 0.02)
        table = table.decide(Decision.BET if betting else Decision.FOLD).table
        save.record_settlement(key, table, odds_seen=random.random() < 0.05)


class Run(NamedTuple):
    seconds: float  # Until every figure is painted.
    longest_stall: float
    megabytes: float


def measure() -> list[Figure]:
    runs: dict[tuple[str, int], Run] = {}
    for hands in (SMALL, LARGE):
        with TemporaryDirectory() as folder:
            build_save(Path(folder), hands)
            for job in _JOBS:
                repeats = [_run(job, folder) for _ in range(1 if job == "export" else 5)]
                runs[job, hands] = Run(*map(median, zip(*repeats, strict=True)))
    figures = []
    for job in _JOBS:
        small, large, name = runs[job, SMALL], runs[job, LARGE], job.capitalize()
        if job != "export":
            what = f"{name} opens, 100,000 hands"
            figures.append(
                Figure(what, f"{small.seconds:.2f} s", "", "< 0.5 s", small.seconds < 0.5)
            )
        figures += [
            Figure(
                f"{name} complete, 1,000,000 hands against 100,000",
                f"{large.seconds:.2f} s",
                f"{small.seconds:.2f} s",
                "≤ 10×",
                large.seconds <= 10 * small.seconds,
            ),
            Figure(
                f"{name} peak memory, 1,000,000 hands against 100,000",
                f"{large.megabytes:.0f} MB",
                f"{small.megabytes:.0f} MB",
                "≤ 1.1×",
                large.megabytes <= 1.1 * small.megabytes,
            ),
            Figure(
                f"{name} longest stall of the window, 1,000,000 hands",
                f"{1000 * large.longest_stall:.0f} ms",
                f"{1000 * small.longest_stall:.0f} ms",
                "< 200 ms",
                large.longest_stall < 0.2,
            ),
        ]
    return figures


def _run(job: str, folder: str) -> Run:
    done = subprocess.run(
        [sys.executable, "-m", "benchmarks.history", job, folder],
        # An installed game has its bytecode.
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONDONTWRITEBYTECODE": ""},
        cwd=Path(__file__).parent.parent,
        capture_output=True,
        check=True,
        timeout=900,
    )
    return Run(*json.loads(done.stdout))


def _open(job: str, save: Save, data_dir: Path) -> Any:
    if job == "history":
        from caribstud_gui.ui.dialogs.history import HistoryDialog

        return HistoryDialog(None, save, False)
    if job == "statistics":
        from caribstud_gui.ui.dialogs.statistics import StatisticsDialog

        return StatisticsDialog(None, save, BUILT_IN[0], 0)
    from caribstud_gui.ui.dialogs.export import ExportDialog

    return ExportDialog(None, data_dir, data_dir / "history.csv")


def _time_window(job: str, data_dir: Path) -> Run:
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QLabel

    from caribstud_gui.ui import theme

    app = theme.application()
    QLabel("The table has loaded the fonts by now.").grab()
    save = Save.open(data_dir)
    started = last = time.perf_counter()
    longest = 0.0
    dialog = _open(job, save, data_dir)
    dialog.open()

    def tick() -> None:
        nonlocal last, longest
        finished = not dialog.busy
        if finished:
            dialog.repaint()
        now = time.perf_counter()
        last, longest = now, max(longest, now - last)
        if finished:
            app.exit()

    timer = QTimer(interval=5)
    timer.timeout.connect(tick)
    timer.start()
    app.exec()
    return Run(last - started, longest, _peak_megabytes())


def _peak_megabytes() -> float:
    # On Linux, getrusage would count the parent's peak as well.
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(_time_window(sys.argv[1], Path(sys.argv[2]))))
    else:
        for figure in measure():
            print(*figure, sep=" | ")
