"""Rules as the keys and values of a table file."""

from decimal import Decimal
from typing import Any

from ...model.money import UNIT, USD
from ...model.ranking import HandType
from ...model.rules import Decor, Rules
from ...model.side_bets.jackpot import Jackpot, Prize
from ...model.side_bets.side_bet import OddsBet, SideBet

BEST_FIRST = tuple(reversed(HandType))
PAYS_MAX = "max"


def default_felt(name: str) -> Decor:
    """Saves hold these two tables' rules without a felt, and their hands must keep their look."""
    return {"Classic": Decor.NAVY, "Live": Decor.WINE}.get(name, Decor.EMERALD)


def document_of(rules: Rules) -> dict[str, Any]:
    """A house rule appears only where it is used, so that a plain table's file stays short."""
    document: dict[str, Any] = {
        "name": rules.name,
        "seats": rules.seats,
        "fold_word": rules.fold_word,
        "min_ante": _units(rules.min_ante),
        "max_ante": _units(rules.max_ante),
        "unqualified_dealer": rules.unqualified_dealer.value,
    }
    if rules.currency != USD:
        document["currency"] = rules.currency.code
    if rules.max_payout is not None:
        document["max_payout"] = _units(rules.max_payout)
    if rules.sells_card:
        fees = rules.exchange_fees
        document["exchange_fee"] = list(fees) if len(fees) > 1 else fees[0]
    if rules.must_bet_after_most:
        document["must_bet_after_most"] = True
    if rules.max_hands > 1:
        document["max_hands"] = rules.max_hands
    if rules.felt != default_felt(rules.name):
        document["felt"] = str(rules.felt)
    document["pays"] = {
        hand.key: PAYS_MAX if hand in rules.pays_max else rules.pays[hand] for hand in BEST_FIRST
    }
    return document | {bet.key: _side_bet(bet) for bet in rules.side_bets}


def _side_bet(bet: SideBet) -> dict[str, Any]:
    terms: dict[str, Any] = {"stake": _units(bet.stake)}
    assert isinstance(bet, Jackpot | OddsBet)
    pays = {hand.key: _prize(bet.pays[hand]) for hand in BEST_FIRST if bet.pays[hand]}
    if isinstance(bet, Jackpot):
        terms["start"] = _units(bet.start)
        terms["contribution_percent"] = _plain(bet.contribution_percent)
        if bet.pays_after_fold:
            terms["pays_after_fold"] = True
    return terms | {"pays": pays}


def _prize(prize: Prize | int) -> object:
    if isinstance(prize, int):  # Odds.
        return prize
    if not prize.percent:
        return _units(prize.cents)
    bounds = {"at_least": prize.at_least, "at_most": prize.at_most}
    given = {key: _units(amount) for key, amount in bounds.items() if amount}
    return {"percent": _plain(prize.percent), **given} if given else f"{_plain(prize.percent)}%"


def _units(hundredths: int) -> int | Decimal:
    return Decimal(hundredths).scaleb(-2) if hundredths % UNIT else hundredths // UNIT


def _plain(number: Decimal) -> int | Decimal:
    return number.normalize() if number % 1 else int(number)
