"""The characters over simulated tournaments, and tournaments killed at random moments."""

import json
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from benchmarks.driver import Script, press
from benchmarks.figures import Figure
from benchmarks.screen import driver_command, private_screen
from caribstud_gui.model.cards import codes
from caribstud_gui.model.money import UNIT
from caribstud_gui.model.payout import FOLD_IN_ANTES
from caribstud_gui.model.plays import Decision
from caribstud_gui.model.ranking import strength
from caribstud_gui.model.round import Owner, shuffled
from caribstud_gui.model.standings import Stage
from caribstud_gui.model.tournament import Tournament, most_ante
from caribstud_gui.odds.decision import bet_value, count_holdings
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import Library
from caribstud_gui.tournament import records
from caribstud_gui.tournament.characters import RANKED, after_character
from caribstud_gui.ui.shell.window import MainWindow
from caribstud_gui.words.players import nickname

TOURNAMENTS, KILLS = 10_000, 60
_SEED = "benchmark"  # The characters were tuned on other seeds.
_CASINO = Library(Path()).get("casino").rules
_FLAT = tuple(Owner(str(ante)) for ante in (5, 25, 50))  # Perfect players, named by their ante.
_MOVES = ("2", "B", "B", "F", "5 D", *["Return"] * 5)


def measure() -> list[Figure]:
    return [against_flat_antes(), ranking(), kills()]


def against_flat_antes() -> Figure:
    wins = [shares[0] for shares in simulate((Owner(style=RANKED[-1]), *_FLAT))]
    what = f"{nickname(RANKED[-1])} against flat antes of $5, $25 and $50: tournaments won"
    return Figure(what, _with_error(wins), "25%", "≥ 45%", fmean(wins) >= 0.45)


def ranking() -> Figure:
    results = simulate([Owner(style=style) for style in RANKED])
    wins = list(zip(*results, strict=True))
    gaps = [[b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(wins)]
    each = (f"{nickname(s)} {_with_error(won)}" for s, won in zip(RANKED, wins, strict=True))
    rising = all(fmean(gap) > _error(gap) for gap in gaps)
    what = "All six characters at one table: tournaments won"
    return Figure(what, ", ".join(each), "", "rising, by more than the error", rising)


def simulate(players: Sequence[Owner]) -> list[list[float]]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(shares, players), range(TOURNAMENTS), chunksize=250))


def shares(players: Sequence[Owner], number: int) -> list[float]:
    """Each player's share of the win in 12 hands at Casino, from seats drawn by lot."""
    random = Random(f"{_SEED} {number}")
    now = Tournament.open(_CASINO, random.sample(players, len(players)))
    while now.stage is not Stage.FINISHED:
        if now.turn:
            now = after_character(now) if now.turn.style else _after_flat(now, now.turn)
        else:
            now = now.next_hand() if now.round else now.deal(shuffled(random))
    winners = [each for each, place in zip(now.players, now.places(), strict=True) if place == 1]
    return [(player in winners) / len(winners) for player in players]


def _after_flat(now: Tournament, player: Owner) -> Tournament:
    if not (now.round and now.round.turn):
        most = most_ante(now.rules, now.chips[now.players.index(player)])
        return now.ante(min(most, int(player.name) * UNIT))
    cards = now.round.turn.cards
    value = bet_value(now.rules, strength(cards).type, count_holdings(cards, now.round.up), UNIT)
    return now.play(Decision.BET if value > FOLD_IN_ANTES * UNIT else Decision.FOLD)


def _error(values: Sequence[float]) -> float:
    """The half-width of the mean's 95% limits."""
    return 1.96 * stdev(values) / sqrt(len(values))


def _with_error(values: Sequence[float]) -> str:
    return f"{fmean(values):.1%} ± {100 * _error(values):.1f}"


def kills() -> Figure:
    random, faults, mid_hand, shown = Random(1), 0, 0, 0
    with private_screen() as screen:
        folder = screen.folder / "save"
        for _ in range(KILLS):
            table = random.choice(("casino", "marina"))
            flags = ("--data-dir", folder, "--tournament", table, "--players", "Ann,Bo")
            speed = ("--speed", random.choice(("instant", "fast")))
            command = driver_command("tournament:play", *flags, *speed)
            before = _saved(folder, table)
            with screen.start(*command, stdout=subprocess.PIPE) as game:
                assert game.stdout
                first = game.stdout.readline()
                time.sleep(random.uniform(0, 0.5))
                game.kill()
                sights = [json.loads(line) for line in (first + game.stdout.read()).splitlines()]
            after = _saved(folder, table)
            if after:
                resumed = not before or after.history[: len(before.history)] == before.history
                faults += not (resumed and all(_holds(after, sight) for sight in sights))
            else:
                faults += not sights[-1]["last"]
            faults += bool(before and not _holds(before, sights[0]))
            mid_hand += bool(after and after.stage is Stage.DECISIONS)
            shown += len(sights)
        with closing(Save.open(folder)) as save:
            casino = save.table("casino", _CASINO)
            faults += bool(save.last_hand_id() or casino.balance != _CASINO.new_bankroll)
    counts = f"{mid_hand} mid-hand, {shown:,} states shown"
    what = f"{KILLS} kills in tournaments ({counts}): kills that lost or changed anything"
    return Figure(what, str(faults), "", "0", not faults)


def _saved(folder: Path, table: str) -> Tournament | None:
    with closing(Save.open(folder)) as save:
        return records.unfinished(save, table)


def _holds(saved: Tournament, sight: dict[str, Any]) -> bool:
    """Whether what was shown is in the save: the chips, and the antes and cards of its hand."""
    names, settled = [player.name for player in saved.players], sight["settled"]
    if settled >= len(saved.history):
        return False
    own = names.index(sight["name"])
    if saved.history[settled][own] != sight["chips"]:
        return False
    if (hand := saved.seen_by(saved.players[0]).hand) != sight["hand"]:
        return bool(hand > sight["hand"])
    boxes = saved.round.boxes_of(saved.players[own]) if saved.round else ()
    dealt = [codes(box.dealt) for box in boxes]
    return sight["ante"] in (0, saved.antes[own]) and sight["cards"] in ("", *dealt)


def play(window: MainWindow) -> Script:
    """Print each state that reaches the screen, up to the finish."""
    random = Random()
    while True:
        view = window.presenter.shown.view
        seen = view.tournament
        assert seen
        if not window.presenter.busy:
            sight = {
                "name": seen.viewer.name,
                "hand": seen.hand,
                "settled": seen.length - seen.hands_left,
                "last": seen.hands_left <= 1 or len(seen.rivals) <= 1,
                "chips": seen.own.chips,
                "ante": seen.own.ante,
                "cards": codes(view.hand.dealt) if view.hand else "",
            }
            print(json.dumps(sight), flush=True)
        if seen.stage is not Stage.FINISHED:
            press(window, *random.choice(_MOVES).split())
        yield 0
