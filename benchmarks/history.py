"""History, statistics and export with a long history: python -m benchmarks.history"""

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
from benchmarks.timed_dialog import JOBS, Run, timed
from caribstud_gui.model.hand import shuffled
from caribstud_gui.model.payout import Decision
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.seats import computer_players
from caribstud_gui.model.strategy import SIMPLE_STRATEGIES
from caribstud_gui.model.table import Action
from caribstud_gui.odds.decision import bet_total, count_holdings
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import BUILT_IN, Library

SMALL, LARGE = 100_000, 1_000_000
_GROWTH = LARGE // SMALL
# Work that is exactly linear lies on the limit, and equal exports time up to 0.5% apart.
_TIMING_ERROR = 0.01
_PLAYED = 5_000
_SITTING = 100
_SECONDS_APART = 30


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
            table = table if number else replace(table, balance=table.balance + rich)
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


def measure() -> list[Figure]:
    figures = []
    with TemporaryDirectory() as folder:
        short, long = Path(folder, "short"), Path(folder, "long")
        build_save(short, SMALL)
        build_save(long, LARGE)
        for job in JOBS:
            small, large, name = _typical(job, short), _typical(job, long), job.capitalize()
            what = f"{name} complete, 1,000,000 hands against 100,000"
            if job == "export":
                figures.append(_export_growth(what, short, long, (small.seconds, large.seconds)))
            else:
                opens, seconds = f"{name} opens, 100,000 hands", small.seconds
                figures.append(Figure(opens, f"{seconds:.2f} s", "", "< 0.5 s", seconds < 0.5))
                figures.append(ratio(what, 1000 * large.seconds, 1000 * seconds, "ms", _GROWTH))
            what = f"{name} peak memory, 1,000,000 hands against 100,000"
            figures += [
                ratio(what, large.megabytes, small.megabytes, "MB", 1.1),
                Figure(
                    f"{name} longest stall of the window, 1,000,000 hands",
                    f"{1000 * large.longest_stall:.0f} ms",
                    f"{1000 * small.longest_stall:.0f} ms",
                    "< 200 ms",
                    large.longest_stall < 0.2,
                ),
            ]
    return figures


def _typical(job: str, data_dir: Path) -> Run:
    repeats = [timed(job, data_dir) for _ in range(1 if job == "export" else 5)]
    return Run(*map(median, zip(*repeats, strict=True)))


def _export_growth(what: str, short: Path, long: Path, alone: tuple[float, float]) -> Figure:
    """An export is linear, so timing one after the other would measure only the machine's drift.

    Here ten short ones share a core with the long one, and every change of speed reaches both.
    """
    export = partial(timed, "export", one_core=True)
    with ThreadPoolExecutor(1) as beside:
        large = beside.submit(export, long)
        small = mean(export(short).processor_seconds for _ in range(_GROWTH))
    most = _GROWTH * (1 + _TIMING_ERROR)
    figure = ratio(what, large.result().processor_seconds, small, "s", most)
    return replace(
        figure,
        measured=f"{figure.measured} (alone, {alone[1]:.0f} s)",
        baseline=f"{figure.baseline} (alone, {alone[0]:.1f} s)",
        target=f"≤ {_GROWTH}×, with {_TIMING_ERROR:.0%} for error",
    )


if __name__ == "__main__":
    for figure in measure():
        print(*astuple(figure), sep=" | ")
