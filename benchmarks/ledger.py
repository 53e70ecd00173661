"""An audit of a save, in plain SQL and JSON that share no code with the game."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Ledger:
    """A hand goes by its cards as first dealt, then the dealer's."""

    hands: list[tuple[str, int]]  # Each finished hand, and its net.
    in_progress: list[str]
    bought: dict[str, str]  # The cards given up and their replacements, by the hand.
    cents_astray: int  # Balances, against their openings plus the history less what is staked.


@dataclass(frozen=True)
class _Hand:
    seat: int
    cards: str
    purchase: str
    staked: int


def audit(data_dir: Path) -> Ledger:
    with closing(sqlite3.connect(data_dir / "save.sqlite3")) as db:
        finished = [
            (hand, net)
            for seat, net, *texts in db.execute(
                "SELECT seat, net, rounds.text, rules.text FROM hands JOIN rounds"
                " ON rounds.id = round JOIN rules ON rules.id = rules_id ORDER BY hands.id"
            )
            for hand in _hands(*texts)
            if hand.seat == seat
        ]
        bankroll, *texts = db.execute(
            "SELECT bankroll_id, playing.text, rules.text FROM round_in_progress AS playing"
            " JOIN rules ON rules.id = rules_id"
        ).fetchone() or (None,)
        waiting = list(_hands(*texts)) if texts else []
        (astray,) = db.execute(
            """SELECT total(abs(b.balance - opening + (b.id IS ?) * ?
                - (SELECT total(net) FROM hands WHERE bankroll_id = b.id)))
            FROM bankrolls AS b""",
            (bankroll, sum(hand.staked for hand in waiting)),
        ).fetchone()
    every = [*(hand for hand, _ in finished), *waiting]
    return Ledger(
        [(hand.cards, net) for hand, net in finished],
        [hand.cards for hand in waiting],
        {hand.cards: hand.purchase for hand in every if hand.purchase},
        int(astray),
    )


def _hands(round_text: str, rules_text: str) -> Iterator[_Hand]:
    (dealer, _, boxes), rules = json.loads(round_text), json.loads(rules_text)
    for seat, _, style, ante, side_bets, dealt, spare, plays in boxes:
        if style:
            continue
        given_up = [card for card in dealt.split() if plays and card in plays[0].split()]
        antes = 1 + 2 * ("bet" in plays) + [0, *rules["exchange_fees"]][len(given_up)]
        stakes = sum(bet["stake"] for bet in rules["side_bets"] if bet["key"] in side_bets.split())
        purchase = " ".join(given_up + spare.split()[: len(given_up)])
        yield _Hand(seat, f"{dealt} {dealer}", purchase, antes * ante + stakes)
