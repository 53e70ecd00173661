"""What the steps of the schema need beyond SQL. Like the steps, these are never edited.

One unreadable row did not stop an older format from opening, so it must not stop an upgrade.
"""

import sqlite3
import tomllib
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Any

from ...model.cards import from_codes
from ...model.ranking import HandType, strength
from ...model.strategy import SIMPLE_STRATEGIES, STYLES, Style
from ..stored import UNREADABLE, compact, round_from_text, rules_from_text

# Format 2 left a currency's decimals to Babel. These are those of the version that it came with.
_NO_DECIMALS = (
    "AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PYG RWF SLL"
    " SOS SYP UGX VND VUV XAF XOF XPF YER"
)
_THREE_DECIMALS = "BHD JOD KWD LYD OMR TND"


def add_functions(connection: sqlite3.Connection) -> None:
    for name, function, if_unreadable in (
        ("three_rules", _three_rules, None),
        ("old_decimals", _decimals, 2),
        ("old_rules", _rules, ""),
        ("old_round", _round, ""),
        ("meter_left", _meter_left, 0),
    ):
        connection.create_function(name, -1, partial(_tried, function, if_unreadable))


def _tried(function: Callable[..., Any], otherwise: Any, *values: object) -> Any:
    with suppress(*UNREADABLE):
        return function(*values)
    return otherwise


def _three_rules(player: str, dealer: str) -> str:
    hand, up = strength(from_codes(player)), from_codes(dealer)[0]
    return "bet" if SIMPLE_STRATEGIES["three-rules"](hand, up.rank) else "fold"


def _decimals(code: str, had_cents: bool) -> int:
    """Amounts with cents show that the currency had them under the player's own Babel."""
    if code in _NO_DECIMALS.split() and not had_cents:
        return 0
    return 3 if code in _THREE_DECIMALS.split() else 2


def _rules(text: str, had_cents: bool) -> str:
    """From the table file that formats 1 and 2 wrote, always in one form."""
    old = tomllib.loads(text, parse_float=Decimal)
    code, odds = old.get("currency", "USD"), [old["pays"][hand.key] for hand in HandType]
    decimals = _decimals(code, had_cents or _has_cents(old))
    side_bets = []
    if jackpot := old.get("jackpot"):
        terms = {
            "key": "jackpot",
            "stake": _hundredths(jackpot["stake"]),
            "start": _hundredths(jackpot["start"]),
            "contribution_percent": str(jackpot["contribution_percent"]),
            "pays": [_prize(jackpot["pays"].get(hand.key, 0)) for hand in HandType],
            "pays_after_fold": jackpot.get("pays_after_fold", False),
            "coin": 1 if decimals else 100,
        }
        side_bets.append(terms)
    if bonus := old.get("bonus"):
        pays = [bonus["pays"].get(hand.key, 0) for hand in HandType]
        side_bets.append({"key": "bonus", "stake": _hundredths(bonus["stake"]), "pays": pays})
    rules = {
        "name": old["name"],
        "pays": [0 if each == "max" else each for each in odds],
        "seats": old["seats"],
        "fold_word": old["fold_word"],
        "min_ante": _hundredths(old["min_ante"]),
        "max_ante": _hundredths(old["max_ante"]),
        "unqualified_dealer": old["unqualified_dealer"],
        "side_bets": side_bets,
        "currency": {"code": code, "decimals": decimals},
        "max_payout": _hundredths(old.get("max_payout", 0)) or None,
        "pays_max": [hand for hand, each in enumerate(odds) if each == "max"],
        "exchange_fees": [old["exchange_fee"]] if "exchange_fee" in old else [],
        "must_bet_after_most": False,
        "max_hands": 1,
        "felt": old.get("felt", {"Classic": "navy", "Live": "wine"}.get(old["name"], "emerald")),
    }
    return compact(rules)


def _has_cents(section: dict[str, Any]) -> bool:
    return any(
        _has_cents(value) if isinstance(value, dict) else isinstance(value, Decimal)
        for key, value in section.items()
        if not key.endswith("percent")
    )


def _prize(old: Any) -> dict[str, object]:
    if isinstance(old, str):
        old = {"percent": old.removesuffix("%")}
    terms = old if isinstance(old, dict) else {"cents": old}
    return {
        "cents": _hundredths(terms.get("cents", 0)),
        "percent": str(terms.get("percent", 0)),
        "at_least": _hundredths(terms.get("at_least", 0)),
        "at_most": _hundredths(terms.get("at_most", 0)) or None,
    }


def _hundredths(units: int | Decimal) -> int:
    return int(100 * units)


def _round(dealer: str, meter: int, others: str, ante: int, keys: str, *hand: str) -> str:
    """The player sat in seat 4, and the others' decisions followed from their styles."""
    dealt, spare, discard, decision = hand
    plays = [play for play in (discard, decision) if play]
    boxes, up = [[4, "", None, ante, keys, dealt, spare or "", plays]], from_codes(dealer)[0]
    for other in filter(None, others.split(";")):
        seat, style, their_ante, cards = other.split(",")
        bets = STYLES[Style(style)](strength(from_codes(cards)), up.rank)
        plays = ["bet" if bets else "fold"] if decision else []
        boxes.append([int(seat), "", style, int(their_ante), "", cards, "", plays])
    return compact([dealer, meter, boxes])


def _meter_left(rules: str, played: str) -> int:
    return round_from_text(played, rules_from_text(rules)).meter_at()
