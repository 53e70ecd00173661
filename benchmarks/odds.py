"""The odds engine's speed, against brute force with phevaluator in the same run.

Times are processor time, but for the waits of a thread that runs beside a count.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, pairwise
from pathlib import Path
from statistics import median, quantiles
from threading import Thread
from time import perf_counter, process_time, sleep, thread_time

from phevaluator import _pheval

from benchmarks.figures import Figure
from caribstud_gui.model.cards import DECK, Card, Cards
from caribstud_gui.model.money import UNIT
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.rules import Rules
from caribstud_gui.odds.decision import bet_value, count_holdings
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.odds.estimate import table_estimate
from caribstud_gui.odds.purchases import purchases
from caribstud_gui.odds.trip import plan_trip
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.words.typed_cards import parse_cards

# The compiled evaluator, without its Python wrapper: the quickest brute force on offer.
_evaluate = _pheval.evaluate_5cards
_LOWEST_QUALIFIER = _evaluate(*map(DECK.index, parse_cards("As Kd 4h 3c 2s", 5)))
_ONE_OF_EACH_TYPE = (
    "As Kd Jh 8c 3s 8d",
    "9c 9d 5h 7s 3c 9h",
    "Ac Ad Kh Ks Qc 2h",
    "7c 7d 7h Ks 2c Ah",
    "5c 6d 7h 8s 9c 8h",
    "Ks Js 8s 5s 3s 9s",
    "Qc Qd Qh 4s 4c 9h",
    "Jc Jd Jh Js 4c 9h",
    "5h 6h 7h 8h 9h Kh",
    "As Ks Qs Js Ts 2c",
)
_HANDS = [(cards[:5], cards[5]) for cards in map(partial(parse_cards, count=6), _ONE_OF_EACH_TYPE)]
_SEEN = parse_cards("2d 3d 4d", 3)
_SHORTEST_TIMING = 0.1  # Seconds: well above the tick of any system's processor clock.
# Linux carries ru_maxrss over from the parent process, so there the child reads its own peak.
_COLD_RUN = """
import json, sys, time
from caribstud_gui.cli import main
status, peak = main(sys.argv[1:]), None
if sys.platform == "linux":
    peak = 1024 * int(open("/proc/self/status", "rb").read().split(b"VmHWM:")[1].split()[0])
elif sys.platform == "darwin":
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
json.dump([time.process_time(), peak], sys.stderr)
sys.exit(status)
"""


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as data_dir:
        library = Library(Path(data_dir))
        keys = "casino", "salon", "oasis", "marina"
        casino, salon, oasis, marina = (library.find(key).rules for key in keys)
        return [
            *_single_hands(casino, oasis),
            *_several_cards(marina),
            *_cold_runs(data_dir),
            *_estimates(data_dir),
            *_beside_a_count("the Oasis count", partial(table_edge, oasis)),
            *_beside_a_count("the Marina estimate", partial(table_estimate, marina)),
            *_once_counted(casino, salon, oasis),
        ]


def _single_hands(casino: Rules, oasis: Rules) -> Iterator[Figure]:
    for what, seen, least in ("One decision", (), 100), ("With three cards seen", _SEEN, 50):
        brute = _brute_force_seconds(seen)
        slowest = max(_seconds(partial(_decide, casino, *hand, seen)) for hand in _HANDS)
        yield Figure(
            f"{what}, slowest type of hand",
            f"{slowest * 1e6:.0f} µs, {brute / slowest:,.0f}× faster",
            _baseline(brute),
            f"at least {least}× faster",
            brute / slowest >= least,
        )
    slowest = max(_seconds(partial(purchases, oasis, *hand, oasis.min_ante)) for hand in _HANDS)
    yield _in_decisions("All five purchases, slowest type of hand", slowest, most=2)


def _several_cards(marina: Rules) -> Iterator[Figure]:
    """The face-up rank changes each time, as at the table, so nothing is left from the last."""
    other = (*_HANDS[2], marina.min_ante), (*_HANDS[0], marina.min_ante)

    def value(hand: tuple[Cards, Card]) -> float:
        purchases(marina, *other[hand[1].rank == other[0][1].rank])
        start = process_time()
        purchases(marina, *hand, marina.min_ante)
        return process_time() - start

    yield _in_decisions("All 31 purchases, slowest type of hand", max(map(value, _HANDS)), most=10)


def _estimates(data_dir: str) -> Iterator[Figure]:
    for what, arguments, decisions, points in (
        ("The Marina table", "edge --table marina", 2_000, 0.02),
        ("Three hands at Casino", "edge --table casino --hands 3", 200, 0.05),
    ):
        cold = _cold_run(f"{arguments} --json", data_dir, runs=1)
        yield _in_decisions(f"{what}, from a cold process", cold.seconds, most=decisions)
        error = 100 * max(hand["error"] for hand in json.loads(cold.output)["by_hand"])
        limits, target = f"±{error:.3f} points", f"at most ±{points}"
        yield Figure(f"{what}, widest 95% limits", limits, "", target, error <= points)
        yield from _memory(what, cold, 1_000)


def _memory(what: str, cold: "_ColdRun", megabytes: int) -> Iterator[Figure]:
    if cold.peak:
        peak, target = cold.peak / 1e6, f"at most {megabytes:,} MB"
        yield Figure(f"{what}, peak memory", f"{peak:.0f} MB", "", target, peak <= megabytes)


def _cold_runs(data_dir: str) -> Iterator[Figure]:
    for what, arguments, decisions, megabytes in (
        ("A capped table", "edge --table salon --ante 499", 50, 300),
        ("The Oasis table", "edge --table oasis", 400, 1_000),
    ):
        cold = _cold_run(arguments, data_dir)
        yield _in_decisions(f"{what}, from a cold process", cold.seconds, most=decisions)
        yield from _memory(what, cold, megabytes)
    cold = _cold_run("trip --table salon --ante 499 --hands 1000 --risk 5", data_dir)
    yield _under("--risk for 1,000 hands, from a cold process", cold.seconds, 3)
    sides = "trip --table salon --ante 499 --hands 1000 --risk 5 --jackpot --meter 123456.78"
    yield _under("The same with the jackpot", _cold_run(sides, data_dir).seconds, 5)


def _beside_a_count(what: str, count: Callable[..., object]) -> Iterator[Figure]:
    """What the window's thread meets while another counts. It must be this process's first."""
    reports: list[float] = []
    counting = Thread(target=partial(count, progress=lambda _: reports.append(thread_time())))
    waits = []
    counting.start()
    while counting.is_alive():
        asleep = perf_counter()
        sleep(0.002)
        waits.append(perf_counter() - asleep - 0.002)
    wait = quantiles(waits, n=20)[-1]
    yield _under(f"Waiting for the interpreter beside {what}, 95%", wait, 0.016)
    gap = max(later - earlier for earlier, later in pairwise(reports))
    yield _under("Longest stretch of it that cannot be cancelled", gap, 1)


def _once_counted(casino: Rules, salon: Rules, oasis: Rules) -> Iterator[Figure]:
    table_edge(casino)
    repricing = _seconds(partial(table_edge, salon, ante=499 * UNIT))
    yield _under("Re-pricing a capped table for another ante", repricing, 0.1)
    again = _seconds(partial(table_edge, replace(oasis, max_payout=5_000 * UNIT), ante=99 * UNIT))
    yield _in_decisions("Counting a capped Oasis table at another ante", again, most=400)
    trip = _seconds(lambda: plan_trip(casino, 1_000 * UNIT, 10 * UNIT, 1_000, table_edge(casino)))
    yield _under("A trip of 1,000 hands", trip, 1)


def _brute_force(player: Cards, up: Card, seen: Cards) -> list[int]:
    evaluate, lowest = _evaluate, _LOWEST_QUALIFIER
    own, shown = evaluate(*map(DECK.index, player)), DECK.index(up)
    unseen = [number for number, card in enumerate(DECK) if card not in (*player, up, *seen)]
    unqualified = win = tie = lose = 0
    for a, b, c, d in combinations(unseen, 4):
        dealer = evaluate(shown, a, b, c, d)
        if dealer > lowest:
            unqualified += 1
        elif dealer > own:
            win += 1
        elif dealer < own:
            lose += 1
        else:
            tie += 1
    return [unqualified, win, tie, lose]


def _brute_force_seconds(seen: Cards = ()) -> float:
    return median(_seconds(partial(_brute_force, *hand, seen)) for hand in _HANDS)


def _decide(rules: Rules, player: Cards, up: Card, seen: Cards) -> object:
    counts = count_holdings(player, up, seen)
    return bet_value(rules, strength(player).type, counts, rules.min_ante)


def _seconds(work: Callable[[], object]) -> float:
    start, runs = process_time(), 0
    while (spent := process_time() - start) < _SHORTEST_TIMING:
        work()
        runs += 1
    return spent / runs


@dataclass(frozen=True)
class _ColdRun:
    output: bytes
    seconds: float
    peak: int | None  # Bytes, where the system tells them.


def _cold_run(arguments: str, data_dir: str, runs: int = 3) -> _ColdRun:
    """The middle one of some runs of the calculator."""
    command = [sys.executable, "-c", _COLD_RUN, *arguments.split(), "--data-dir", data_dir]
    root = Path(__file__).parent.parent
    done = (subprocess.run(command, cwd=root, capture_output=True, check=True) for _ in range(runs))
    found = (_ColdRun(run.stdout, *json.loads(run.stderr)) for run in done)
    return sorted(found, key=lambda run: run.seconds)[runs // 2]


def _baseline(brute: float) -> str:
    return f"{brute * 1e3:.0f} ms a decision by brute force"


def _in_decisions(what: str, seconds: float, *, most: int) -> Figure:
    brute = _brute_force_seconds()
    measured = f"{_duration(seconds)}, the time of {seconds / brute:.3g} decisions"
    target = f"at most {most} decisions"
    return Figure(what, measured, _baseline(brute), target, seconds <= most * brute)


def _under(what: str, seconds: float, most: float) -> Figure:
    return Figure(what, _duration(seconds), "", f"under {_duration(most)}", seconds < most)


def _duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1e3:.3g} ms"
