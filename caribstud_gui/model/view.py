"""The table as the player's seat sees it. Widgets get this and never the table itself."""

from dataclasses import dataclass

from .cards import Card, Cards
from .hand import Hand, Settlement, Wagers
from .payout import Decision
from .rules import Rules
from .seats import Seat, Style
from .table import Action, Table


@dataclass(frozen=True)
class SeatView:
    number: int
    style: Style
    ante: int
    cards: Cards = ()  # Empty unless the dealer has opened them.
    settlement: Settlement | None = None


@dataclass(frozen=True)
class HandView:
    rules: Rules
    wagers: Wagers
    player: Cards
    dealer: Cards  # Only the face-up card, until the hand is settled.
    meter: int
    settlement: Settlement | None

    @property
    def up(self) -> Card:
        return self.dealer[0]


@dataclass(frozen=True)
class TableView:
    rules: Rules
    balance: int  # The money that is not on the table.
    meter: int
    placed: Wagers
    to_deal: Wagers
    legal: frozenset[Action]
    out_of_money: bool
    hand: HandView | None
    others: tuple[SeatView, ...]

    @property
    def deciding(self) -> bool:
        return self.hand is not None and self.hand.settlement is None


def view_of(table: Table, waiting: tuple[Seat, ...] = ()) -> TableView:
    """`waiting` are the computer players who will be dealt into the next hand."""
    hand, settlement = table.hand, table.settlement
    seen = None
    others = {seat.number: SeatView(seat.number, seat.style, seat.ante) for seat in waiting}
    if hand:
        dealer = hand.dealer if settlement else hand.dealer[:1]
        seen = HandView(hand.rules, hand.wagers, hand.player, dealer, hand.meter, settlement)
        dealt = {seat.number: _seat_view(hand, seat, table.deciding) for seat in hand.others}
        # Between hands, players come and go at once.
        others = dealt if table.deciding else {n: dealt.get(n, seat) for n, seat in others.items()}
    return TableView(
        rules=table.rules,
        balance=table.balance - table.wagers.total,
        meter=table.meter,
        placed=hand.wagers if hand and table.deciding else table.wagers,
        to_deal=table.wagers_to_deal()[0],
        legal=frozenset(action for action in Action if not table.refusal(action)),
        out_of_money=table.out_of_money,
        hand=seen,
        others=tuple(others.values()),
    )


def _seat_view(hand: Hand, seat: Seat, deciding: bool) -> SeatView:
    if deciding:
        return SeatView(seat.number, seat.style, seat.ante)
    settlement = hand.settle_seat(seat)
    # Where an unqualified dealer compares hands, they have to be opened all the same.
    compared = hand.outcome.qualified or hand.rules.compares_unqualified
    opened = settlement.decision is Decision.BET and compared
    return SeatView(seat.number, seat.style, seat.ante, seat.cards if opened else (), settlement)
