"""History, statistics, leaks and export with a long history."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import astuple, replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, ratio
from benchmarks.timed_dialog import Run, timed
from caribstud_gui.coach.judging import judge
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.round import shuffled
from caribstud_gui.model.strategy import SIMPLE_STRATEGIES
from caribstud_gui.model.view import view_of
from caribstud_gui.storage.save.judgement import Thinking
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import Library

SMALL, LARGE = 100_000, 1_000_000
_GROWTH = LARGE // SMALL
_EXPORT_GROWTH = 10.1  # Linear work lies on the limit, so 1% is allowed for timing error.
_TABLES = ("classic", "casino", "live")
_PLAYED = 5_000
_SITTING = 100
_SECONDS_APART = 30
_REPEATS = 3


def build_save(data_dir: Path, hands: int) -> None:
    """Play up to 5,000 hands at three tables, then repeat them, all on one bankroll."""
    from caribstud_gui.history.statistics import count_ahead

    with closing(Save.open(data_dir)) as save:
        with save.database.writing() as db:
            _play(save, Library(data_dir), min(hands, _PLAYED), rich=(100 + hands) * 1_000)
            names = [row[1] for row in db.execute("PRAGMA table_info(hands)")][1:]
            columns = ", ".join(names)
            while (count := save.last_hand_id()) < hands:
                # Each copy carries the balance on from the hand before it.
                (shift,) = db.execute("SELECT sum(net) FROM hands").fetchone()
                moved = {"balance": f"balance + {shift}", "round": f"round + {count}"}
                copied = ", ".join(moved.get(name, name) for name in names)
                first = f"WHERE id <= {min(count, hands - count)}"
                db.execute(f"INSERT INTO rounds SELECT id + {count}, text FROM rounds {first}")
                db.execute(f"INSERT INTO hands ({columns}) SELECT {copied} FROM hands {first}")
            clock = int(time.time()), hands, _SECONDS_APART
            db.execute("UPDATE hands SET played_at = ? - (? - id) * ?", clock)
            db.execute(
                "UPDATE bankrolls"
                " SET hands = ?1, balance = (SELECT balance FROM hands WHERE id = ?1)",
                (hands,),
            )
        count_ahead(save)


def _play(save: Save, library: Library, hands: int, rich: int) -> None:
    random = Random(1)
    first = library.get(_TABLES[0])
    save.new_bankroll(first.key, first.rules, rich)
    for number in range(hands):
        if number % _SITTING == 0:
            key = _TABLES[number // _SITTING % len(_TABLES)]
            table = save.table(key, library.get(key).rules)
            table = replace(table, company=random.randrange(7))
        table = table.add_chip(random.choice((500, 500, 1_000, 1_000, 1_500, 2_500, 5_000))).table
        for side_bet in ("jackpot", "bonus"):
            if random.random() < 0.5 and not table.refusal(side_bet):
                table = table.toggle(side_bet).table
        table = table.deal(shuffled(random)).table
        hand = view_of(table).hand
        assert hand
        save.record_deal(key, table)
        save.record_thinking(odds_seen=random.random() < 0.05)
        advised = SIMPLE_STRATEGIES["akj83"](strength(hand.cards), hand.up.rank)
        decision = Decision.BET if advised != (random.random() < 0.02) else Decision.FOLD
        table = table.play(decision).table
        judgements = {hand.seat: judge(hand, Thinking()) for hand in view_of(table).hands}
        save.record_settlement(key, table, judgements)


def measure() -> list[Figure]:
    figures = []
    with TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        build_save(short, SMALL)
        build_save(long, LARGE)
        for job in ("history", "statistics"):
            small, large, name = _typical(job, short), _typical(job, long), job.capitalize()
            opens, seconds = f"{name} opens, 100,000 hands", small.seconds
            longer = f"{name} opens, 1,000,000 hands against 100,000"
            figures += [
                Figure(opens, f"{seconds:.2f} s", "", "< 0.5 s", seconds < 0.5),
                ratio(longer, 1000 * large.seconds, 1000 * seconds, "ms", _GROWTH),
                *_strain(name, large, small),
            ]
        figures += [*_export(short, long), *_leaks(short)]
    return figures


def _leaks(data_dir: Path) -> list[Figure]:
    def opens(name: str) -> Figure:
        seconds = _typical("leaks", data_dir).seconds
        return Figure(name, f"{seconds:.2f} s", "", "< 0.5 s", seconds < 0.5)

    figures = [opens("Your leaks opens, 100,000 hands")]
    with closing(Save.open(data_dir)) as save, save.database.writing() as db:
        db.execute("UPDATE hands SET topic = NULL")
    return [*figures, opens("Your leaks opens, 100,000 hands from an earlier release")]


def _export(short: Path, long: Path) -> list[Figure]:
    """Ten short exports share a core with the long one, so a change of speed reaches both."""
    export = partial(timed, "export", one_core=True)
    with ThreadPoolExecutor(1) as beside:
        large = beside.submit(export, long)
        small = mean(export(short).processor_seconds for _ in range(_GROWTH))
    longer = "Export, 1,000,000 hands against 100,000, in processor time"
    return [
        ratio(longer, large.result().processor_seconds, small, "s", _EXPORT_GROWTH),
        *_strain("Export", timed("export", long), timed("export", short)),
    ]


def _typical(job: str, data_dir: Path) -> Run:
    runs = [timed(job, data_dir) for _ in range(_REPEATS)]
    return Run(*map(median, zip(*map(astuple, runs), strict=True)))


def _strain(name: str, large: Run, small: Run) -> list[Figure]:
    memory = f"{name} peak memory, 1,000,000 hands against 100,000"
    stall = f"{name} longest stall of the window, 1,000,000 hands"
    stalls = f"{1000 * large.longest_stall:.0f} ms", f"{1000 * small.longest_stall:.0f} ms"
    return [
        ratio(memory, large.megabytes, small.megabytes, "MB", 1.1),
        Figure(stall, *stalls, "< 200 ms", large.longest_stall < 0.2),
    ]
