"""Kill the game at random moments, and check its save against what it had shown."""

import subprocess
import time
from random import Random

from benchmarks.driver import Script, press
from benchmarks.figures import Figure
from benchmarks.ledger import Ledger, audit
from benchmarks.screen import driver_command, private_screen
from caribstud_gui.model.cards import codes
from caribstud_gui.storage.tables.library import BUILT_IN
from caribstud_gui.ui.shell.window import MainWindow

KILLS = 200
_MOVES = ("N", "2", "3", "J", "K", "T", "B", "B", "F", "A D", "1 3 D", *["Return", "5 D"] * 2)


def measure() -> list[Figure]:
    random, faults, mid_hand, hands = Random(1), 0, 0, 0
    several = 0
    with private_screen() as screen:
        folder, before = screen.folder / "save", Ledger([], [], {}, 0)
        for kill in range(KILLS):
            table, speed = (
                random.choice((*BUILT_IN, "oasis", "marina")),
                random.choice(("instant", "fast")),
            )
            flags = ("--data-dir", folder, "--coach", "off", "--table", table, "--speed", speed)
            with screen.start(
                *driver_command("kills:play", *flags), stdout=subprocess.PIPE
            ) as game:
                assert game.stdout
                # Every tenth kill comes during start-up, and the rest during play.
                shown = "" if kill % 10 == 9 else game.stdout.readline()
                time.sleep(random.uniform(0, 1 if shown else 0.7))
                game.kill()
                lines = (shown + game.stdout.read()).splitlines()
            after = audit(folder)
            finished = dict(after.hands)
            saved = [*finished, *after.in_progress]
            sound = [
                after.cents_astray == 0,
                before.bought.items() <= after.bought.items(),
                after.hands[: len(before.hands)] == before.hands,
                len(set(saved)) == len(after.hands) + len(after.in_progress),
                set(before.in_progress) <= set(saved),
            ]
            for cards, purchase, net in (line.split("|") for line in lines):
                matches = [hand for hand in saved if hand.startswith(cards)]
                sound.append(
                    len(matches) == 1
                    and (not purchase or after.bought.get(matches[0]) == purchase)
                    and (not net or finished.get(matches[0]) == int(net))
                )
            faults += not all(sound)
            before, hands, mid_hand = after, len(after.hands), mid_hand + bool(after.in_progress)
            several += len(after.in_progress) > 1
    rounds = f"{mid_hand} mid-round, {several} with several hands"
    counts = f"{rounds}, {hands:,} hands, {len(before.bought)} purchases"
    what = f"{KILLS} kills ({counts}): kills that lost or doubled anything"
    return [Figure(what, str(faults), "", "0", not faults)]


def play(window: MainWindow) -> Script:
    """Print each deal, purchase and result that reaches the screen."""
    random = Random()
    while True:
        if window.presenter.shown.elsewhere:
            window.router.home.new_bankroll()
        press(window, *random.choice(_MOVES).split())
        hands = () if window.presenter.busy else window.presenter.shown.view.hands
        for hand in filter(lambda hand: hand.dealt, hands):
            net = hand.settlement.net if hand.settlement else ""
            purchase = codes((*hand.given_up, *hand.drawn))
            print(f"{codes((*hand.dealt, *hand.dealer))}|{purchase}|{net}", flush=True)
        yield 0
