"""A finished hand as a row of the export. docs/history.md describes the columns."""

from datetime import timedelta
from typing import TypedDict

from ..model.cards import Card, codes
from ..model.money import UNIT
from ..model.plays import Decision, Play
from ..model.ranking import strength
from ..storage.save.history import Record
from .expectation import Parts, side_bets_cost

_PLACES = 4  # Of a hundredth.


class Row(TypedDict):
    """Other programs read the columns by position, so a new one goes last."""

    hand: int
    played_at: str
    utc_offset_minutes: int
    table: str
    bankroll: int
    player_cards: str
    dealer_cards: str
    player_hand: str
    dealer_hand: str
    dealer_qualified: bool
    ante: float
    bet: float
    jackpot_stake: float
    bonus_stake: float
    jackpot_meter: float | None
    first_choice: str
    decision: str
    better_play: str
    odds_seen: bool
    ante_net: float
    bet_net: float
    jackpot_net: float
    bonus_net: float
    net: float
    house_edge: float
    mistake: float
    side_bet_cost: float
    luck: float
    balance: float
    currency: str
    discard: str | None
    replacement: str | None
    fee: float
    better_discard: str | None
    better_after_buying: str | None
    cut_by_maximum: float
    rare_exception: bool
    bankroll_opening: float
    meter_set_to: float | None


def row_of(record: Record, house_edge: float, opening: int, meter_set_to: int | None) -> Row:
    """`house_edge` is a fraction of the ante, for this hand's table and ante."""
    hand, wagers, better = record.hand, record.hand.wagers, record.better_play
    settlement, dealer = hand.settle(record.decision), strength(hand.dealer)
    side_bets = side_bets_cost(hand.rules, wagers, 1, [hand.meter])
    costs = -house_edge * wagers.ante, record.mistake, side_bets
    parts = Parts.of(record.net, *(round(cost, _PLACES) for cost in costs))
    return Row(
        hand=record.id,
        played_at=record.played_at.replace(tzinfo=None).isoformat(" "),
        utc_offset_minutes=(record.played_at.utcoffset() or timedelta()) // timedelta(minutes=1),
        table=hand.rules.name,
        bankroll=record.bankroll_id,
        player_cards=codes(hand.player),
        dealer_cards=codes(hand.dealer),
        player_hand=strength(hand.player).type.key,
        dealer_hand=dealer.type.key,
        dealer_qualified=dealer.qualifies,
        ante=wagers.ante / UNIT,
        bet=(hand.staked(record.decision) - wagers.total - hand.fee) / UNIT,
        jackpot_stake=wagers.jackpot / UNIT,
        bonus_stake=wagers.bonus / UNIT,
        jackpot_meter=hand.meter / UNIT if hand.rules.jackpot else None,
        first_choice=_word(record.first_choice),
        decision=record.decision.value,
        better_play=_word(better),
        odds_seen=record.odds_seen,
        ante_net=settlement.ante / UNIT,
        bet_net=settlement.bet / UNIT,
        jackpot_net=settlement.jackpot / UNIT,
        bonus_net=settlement.bonus / UNIT,
        net=record.net / UNIT,
        house_edge=_fine(parts.house_edge),
        mistake=_fine(parts.mistakes),
        side_bet_cost=_fine(parts.side_bets),
        luck=_fine(parts.luck),
        balance=record.balance / UNIT,
        currency=hand.rules.currency.code,
        discard=str(hand.discard) if hand.bought else None,
        replacement=str(hand.replacement) if hand.bought else None,
        fee=hand.fee / UNIT,
        better_discard=str(better) if isinstance(better, Card) else None,
        better_after_buying=_word(record.better_second) if hand.bought else None,
        cut_by_maximum=settlement.cut / UNIT,
        rare_exception=record.excused,
        bankroll_opening=opening / UNIT,
        meter_set_to=None if meter_set_to is None else meter_set_to / UNIT,
    )


def _word(play: Play | None) -> str:
    return play.value if isinstance(play, Decision) else "buy" if play else "either"


def _fine(hundredths: float) -> float:
    return round(hundredths / UNIT, _PLACES + 2) or 0.0  # Never "-0.0".
