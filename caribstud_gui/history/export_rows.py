"""A finished hand as a row of the export."""

from datetime import timedelta

from ..model.cards import codes
from ..model.money import UNIT
from ..model.plays import Decision, Exchange, Play, play_code
from ..model.ranking import strength
from ..model.rules import BET_IN_ANTES
from ..model.side_bets import KINDS
from ..storage.save.history import Record
from .expectation import Parts, side_bets_cost

_PLACES = 4  # Of a hundredth.

_RELEASED = """
    hand played_at utc_offset_minutes table bankroll player_cards dealer_cards player_hand
    dealer_hand dealer_qualified ante bet jackpot_stake bonus_stake jackpot_meter first_choice
    decision better_play odds_seen ante_net bet_net jackpot_net bonus_net net house_edge mistake
    side_bet_cost luck balance currency discard replacement fee better_discard better_after_buying
    cut_by_maximum rare_exception bankroll_opening meter_set_to
"""
_SIDE_BETS = [f"{key}_{part}" for key in KINDS for part in ("stake", "net")]
# Other programs read the columns by position, so a new one goes last.
COLUMNS = tuple(dict.fromkeys([*_RELEASED.split(), *_SIDE_BETS]))

ExportRow = dict[str, object]


def row_of(record: Record, house_edge: float, opening: int, meter_set_to: int | None) -> ExportRow:
    """`house_edge` is a fraction of the ante, for this hand's table and ante."""
    hand, wagers, better = record.hand, record.hand.wagers, record.better_play
    settlement, dealer, bought = hand.settlement, strength(hand.dealer), hand.given_up
    assert settlement
    side_bets = side_bets_cost(hand.rules, wagers, 1, [hand.meter])
    costs = record.edge_gain - house_edge * wagers.ante, record.mistake, side_bets
    parts = Parts.of(record.net, *(round(cost, _PLACES) for cost in costs))
    offset = record.played_at.utcoffset() or timedelta()
    cells: ExportRow = {
        "hand": record.id,
        "played_at": record.played_at.replace(tzinfo=None).isoformat(" "),
        "utc_offset_minutes": offset // timedelta(minutes=1),
        "table": hand.rules.name,
        "bankroll": record.bankroll_id,
        "player_cards": codes(hand.cards),
        "dealer_cards": codes(hand.dealer),
        "player_hand": strength(hand.cards).type.key,
        "dealer_hand": dealer.type.key,
        "dealer_qualified": dealer.qualifies,
        "ante": wagers.ante / UNIT,
        "bet": BET_IN_ANTES * wagers.ante * (record.decision is Decision.BET) / UNIT,
        "jackpot_meter": hand.meter / UNIT if hand.rules.jackpot else None,
        "first_choice": _word(record.first_choice),
        "decision": record.decision.value,
        "better_play": _word(better),
        "odds_seen": record.odds_seen,
        "ante_net": settlement.ante / UNIT,
        "bet_net": settlement.bet / UNIT,
        "net": record.net / UNIT,
        "house_edge": _fine(parts.house_edge),
        "mistake": _fine(parts.mistakes),
        "side_bet_cost": _fine(parts.side_bets),
        "luck": _fine(parts.luck),
        "balance": record.balance / UNIT,
        "currency": hand.rules.currency.code,
        "discard": codes(bought) or None,
        "replacement": codes(hand.drawn) or None,
        "fee": hand.fee / UNIT,
        "better_discard": play_code(better) if isinstance(better, Exchange) else None,
        "better_after_buying": _word(record.better_second) if bought else None,
        "cut_by_maximum": settlement.cut / UNIT,
        "rare_exception": record.excused,
        "bankroll_opening": opening / UNIT,
        "meter_set_to": None if meter_set_to is None else meter_set_to / UNIT,
    }
    stakes, nets = wagers.stakes, settlement.nets
    for key in KINDS:
        cells[f"{key}_stake"] = stakes.get(key, 0) / UNIT
        cells[f"{key}_net"] = nets.get(key, 0) / UNIT
    return {column: cells[column] for column in COLUMNS}


def _word(play: Play | None) -> str:
    return play.value if isinstance(play, Decision) else "buy" if play else "either"


def _fine(hundredths: float) -> float:
    return round(hundredths / UNIT, _PLACES + 2) or 0.0  # Never "-0.0".
