"""The table as the player's seat sees it. Widgets get this and never the table itself."""

from dataclasses import dataclass

from .cards import Card, Cards
from .hand import Hand, Settlement, Wagers
from .payout import Decision
from .rules import Rules
from .seats import Seat, Style
from .table import Action, Phase, Table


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
    player: Cards  # As now held.
    dealer: Cards  # Only the face-up card, until the hand is settled.
    meter: int
    settlement: Settlement | None
    first_dealt: Cards
    discard: Card | None
    fee: int

    @property
    def up(self) -> Card:
        return self.dealer[0]

    @property
    def bought(self) -> bool:
        return self.discard is not None


@dataclass(frozen=True)
class TableView:
    rules: Rules
    balance: int  # The money that is not on the table.
    meter: int
    placed: Wagers
    to_deal: Wagers
    last_wagers: Wagers
    legal: frozenset[Action]
    out_of_money: bool
    hand: HandView | None
    others: tuple[SeatView, ...]
    phase: Phase
    chosen: Card | None

    @property
    def deciding(self) -> bool:
        return self.phase is not Phase.WAGERING


def view_of(table: Table, waiting: tuple[Seat, ...] = ()) -> TableView:
    """`waiting` are the computer players who will be dealt into the next hand."""
    hand, settlement = table.hand, table.settlement
    seen = None
    others = {seat.number: SeatView(seat.number, seat.style, seat.ante) for seat in waiting}
    if hand:
        seen = hand_view(hand, settlement)
        dealt = {seat.number: _seat_view(hand, seat, table.deciding) for seat in hand.others}
        # Between hands, players come and go at once.
        others = dealt if table.deciding else {n: dealt.get(n, seat) for n, seat in others.items()}
    return TableView(
        rules=table.rules,
        balance=table.balance - table.wagers.total,
        meter=table.meter,
        placed=hand.wagers if hand and table.deciding else table.wagers,
        to_deal=table.wagers_to_deal()[0],
        last_wagers=table.last_wagers,
        legal=frozenset(action for action in Action if not table.refusal(action)),
        out_of_money=table.out_of_money,
        hand=seen,
        others=tuple(others.values()),
        phase=table.phase,
        chosen=table.chosen,
    )


def hand_view(hand: Hand, settlement: Settlement | None) -> HandView:
    return HandView(
        rules=hand.rules,
        wagers=hand.wagers,
        player=hand.player,
        dealer=hand.dealer if settlement else hand.dealer[:1],
        meter=hand.meter,
        settlement=settlement,
        first_dealt=hand.first_dealt,
        discard=hand.discard,
        fee=hand.fee,
    )


def _seat_view(hand: Hand, seat: Seat, deciding: bool) -> SeatView:
    if deciding:
        return SeatView(seat.number, seat.style, seat.ante)
    settlement = hand.settle_seat(seat)
    # Where an unqualified dealer compares hands, they have to be opened all the same.
    compared = hand.outcome.qualified or hand.rules.compares_unqualified
    opened = settlement.decision is Decision.BET and compared
    return SeatView(seat.number, seat.style, seat.ante, seat.cards if opened else (), settlement)
