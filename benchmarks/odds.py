"""The odds engine's speed, against brute force with phevaluator in the same run."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from phevaluator import _pheval

from benchmarks.figures import Figure
from caribstud_gui.model.cards import DECK, Card, Cards, parse_cards
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.rules import Rules
from caribstud_gui.odds.decision import bet_total, count_holdings
from caribstud_gui.odds.edge import table_edge
from caribstud_gui.odds.trip import plan_trip
from caribstud_gui.storage.tables.library import Library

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
# Linux carries ru_maxrss over from the parent process, so there the child reads its own peak.
_COLD_EDGE = """
import sys
from caribstud_gui.cli import main
status = main(["edge", "--table", "casino", "--json", "--data-dir", sys.argv[1]])
if sys.platform == "linux":
    peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
    print(int(peak) * 1024, file=sys.stderr)
elif sys.platform == "darwin":
    import resource
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
sys.exit(status)
"""


def _brute_force(player: Cards, up: Card) -> list[int]:
    evaluate, lowest = _evaluate, _LOWEST_QUALIFIER
    own, shown = evaluate(*map(DECK.index, player)), DECK.index(up)
    unseen = [number for number, card in enumerate(DECK) if card not in (*player, up)]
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


def _decide(rules: Rules, player: Cards, up: Card) -> int:
    return bet_total(rules, strength(player).type, count_holdings(player, up))


def _seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times)


def _cold_edge(data_dir: str) -> tuple[float, float | None]:
    """Seconds and peak megabytes, where the system tells them."""
    start = perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _COLD_EDGE, data_dir],
        cwd=Path(__file__).parent.parent,
        capture_output=True,
        check=True,
    )
    return perf_counter() - start, int(done.stderr) / 1e6 if done.stderr else None


def measure() -> list[Figure]:
    random = Random(5)
    typed = [parse_cards(text, 6) for text in _ONE_OF_EACH_TYPE]
    dealt = [tuple(random.sample(DECK, 6)) for _ in range(500)]
    with tempfile.TemporaryDirectory() as data_dir:
        rules = Library(Path(data_dir)).find("classic").rules
        brute = median(_seconds(partial(_brute_force, cards[:5], cards[5])) for cards in typed)
        colds, peaks = zip(*(_cold_edge(data_dir) for _ in range(3)), strict=True)
    cold = median(colds)
    usual = median(_seconds(partial(_decide, rules, cards[:5], cards[5])) for cards in dealt)
    slowest = max(_seconds(partial(_decide, rules, cards[:5], cards[5]), 21) for cards in typed)

    table_edge(rules)
    changed = [replace(rules, pays=(odds, *rules.pays[1:])) for odds in range(2, 22)]
    reprice = median(_seconds(partial(table_edge, table)) for table in changed)
    trip = _seconds(partial(plan_trip, rules, 100_000, 1_000, 1_000), 3)

    baseline = f"{brute * 1e3:.0f} ms a decision by brute force"
    figures = [
        Figure(
            what,
            f"{seconds * 1e6:.0f} µs, {brute / seconds:,.0f}× faster",
            baseline,
            "at least 100× faster",
            brute / seconds >= 100,
        )
        for what, seconds in (
            ("One decision, median of 500 deals", usual),
            ("One decision, slowest type of hand", slowest),
        )
    ]
    figures.append(
        Figure(
            "caribstud-odds edge, from a cold process",
            f"{cold:.2f} s, the time of {cold / brute:.0f} decisions",
            baseline,
            "at most 50 decisions",
            cold <= 50 * brute,
        )
    )
    if None not in peaks:
        peak = max(peaks)
        what = "caribstud-odds edge, peak memory"
        figures.append(Figure(what, f"{peak:.0f} MB", "", "at most 300 MB", peak <= 300))
    return [
        *figures,
        Figure("Re-pricing a table", f"{reprice * 1e3:.2f} ms", "", "under 100 ms", reprice < 0.1),
        Figure("A trip of 1,000 hands", f"{trip * 1e3:.0f} ms", "", "under 1 s", trip < 1),
    ]
