"""A table's keys, to and from Rules. Files and the editor are both checked here."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from ...model.money import DOLLAR, dollars
from ...model.ranking import HandType
from ...model.rules import Bonus, Jackpot, Prize, Rules
from .table_values import (
    JACKPOT_AMOUNT,
    MAX_FOLD_WORD,
    MAX_NAME,
    ODDS,
    PERCENT,
    SEATS,
    STAKE,
    FieldError,
    as_key,
    one_line,
    read_prize,
    read_unqualified,
    read_words,
    shown,
)

T = TypeVar("T")

BEST_FIRST = tuple(reversed(HandType))
_HAND_KEYS = tuple(hand.key for hand in BEST_FIRST)
_SETTINGS = ("name", "seats", "fold_word", "min_ante", "max_ante", "unqualified_dealer")
_DEFAULT = Rules("", ())
JACKPOT_DEFAULTS = {"stake": 1, "start": 10_000, "contribution_percent": 70}
BONUS_DEFAULTS = {"stake": 5}


def rules_from(document: Mapping[str, object]) -> Rules:
    """Raises FieldError for the first fault."""
    top = _section("", dict(document), (*_SETTINGS, "pays", "jackpot", "bonus"))
    # Sections go first, because a key typed under the wrong heading is also a missing one.
    odds = _section("pays", _required(top, "pays", "a [pays] section with all ten hands"))
    jackpot = _jackpot(top["jackpot"]) if "jackpot" in top else None
    bonus = _bonus(top["bonus"]) if "bonus" in top else None
    _required(top, "name", 'a line such as name = "Harbour Room" at the top')
    top = _settings(_DEFAULT) | top
    rules = Rules(
        name=read_words("name", top["name"], MAX_NAME),
        seats=SEATS.read("seats", top["seats"]),
        fold_word=read_words("fold_word", top["fold_word"], MAX_FOLD_WORD),
        min_ante=DOLLAR * STAKE.read("min_ante", top["min_ante"]),
        max_ante=DOLLAR * STAKE.read("max_ante", top["max_ante"]),
        unqualified_dealer=read_unqualified("unqualified_dealer", top["unqualified_dealer"]),
        pays=tuple(_odds(odds, hand) for hand in HandType),
        jackpot=jackpot,
        bonus=bonus,
    )
    if rules.min_ante > rules.max_ante:
        raise FieldError(
            "min_ante",
            f"is {dollars(rules.min_ante)}, above the maximum of {dollars(rules.max_ante)}:"
            " lower it or raise max_ante",
        )
    return rules


def document_of(rules: Rules) -> dict[str, Any]:
    """The inverse of `rules_from`, with every default spelt out."""
    document = _settings(rules)
    document["pays"] = {hand.key: rules.pays[hand] for hand in BEST_FIRST}
    if jackpot := rules.jackpot:
        document["jackpot"] = {
            "stake": jackpot.stake // DOLLAR,
            "start": jackpot.start // DOLLAR,
            "contribution_percent": jackpot.contribution_percent,
            "pays": {
                hand.key: f"{prize.percent}%" if prize.percent else prize.cents // DOLLAR
                for hand in BEST_FIRST
                if (prize := jackpot.pays[hand]) != Prize()
            },
        }
    if bonus := rules.bonus:
        document["bonus"] = {
            "stake": bonus.stake // DOLLAR,
            "pays": {hand.key: bonus.pays[hand] for hand in BEST_FIRST if bonus.pays[hand]},
        }
    return document


def _settings(rules: Rules) -> dict[str, Any]:
    return {
        "name": rules.name,
        "seats": rules.seats,
        "fold_word": rules.fold_word,
        "min_ante": rules.min_ante // DOLLAR,
        "max_ante": rules.max_ante // DOLLAR,
        "unqualified_dealer": rules.unqualified_dealer.value,
    }


def _odds(section: dict[str, object], hand: HandType) -> int:
    key = f"pays.{hand.key}"
    return ODDS.read(key, _required(section, key, f"{hand.key} and its odds under [pays]"))


def _jackpot(value: object) -> Jackpot:
    found = JACKPOT_DEFAULTS | _section("jackpot", value, (*JACKPOT_DEFAULTS, "pays"))
    return Jackpot(
        pays=_prizes("jackpot", found, read_prize, Prize()),
        stake=DOLLAR * STAKE.read("jackpot.stake", found["stake"]),
        start=DOLLAR * JACKPOT_AMOUNT.read("jackpot.start", found["start"]),
        contribution_percent=PERCENT.read(
            "jackpot.contribution_percent", found["contribution_percent"]
        ),
    )


def _bonus(value: object) -> Bonus:
    found = BONUS_DEFAULTS | _section("bonus", value, (*BONUS_DEFAULTS, "pays"))
    return Bonus(
        pays=_prizes("bonus", found, ODDS.read, 0),
        stake=DOLLAR * STAKE.read("bonus.stake", found["stake"]),
    )


def _prizes(
    side_bet: str, section: dict[str, object], read: Callable[[str, object], T], nothing: T
) -> tuple[T, ...]:
    key = f"{side_bet}.pays"
    listed = _section(key, _required(section, key, f"a [{key}] section with the winning hands"))
    prizes = tuple(
        read(f"{key}.{hand.key}", listed[hand.key]) if hand.key in listed else nothing
        for hand in HandType
    )
    if all(prize == nothing for prize in prizes):
        raise FieldError(key, "has no prize: give at least one hand a prize, or drop the side bet")
    return prizes


def _required(section: dict[str, object], key: str, fix: str) -> object:
    name = key.rpartition(".")[2]
    if name not in section:
        raise FieldError(key, f"is missing: add {fix}")
    return section[name]


def _section(name: str, value: object, known: Sequence[str] = _HAND_KEYS) -> dict[str, object]:
    if not isinstance(value, dict):
        raise FieldError(name, f"is {shown(value)}: write it as a section, headed [{name}]")
    found: dict[str, object] = {}
    for typed, each in value.items():
        key = as_key(typed)
        path = (f"{name}." if name else "") + (one_line(typed, 40) or '""')
        if key not in known:
            raise FieldError(path, _unknown(key, name, known))
        if key in found:
            raise FieldError(path, "appears twice: keep one")
        found[key] = each
    return found


def _unknown(key: str, section: str, known: Sequence[str]) -> str:
    from difflib import get_close_matches

    if key in _SETTINGS:
        return "is in the wrong place: move it to the top, above every [section]"
    if key in _HAND_KEYS:
        return f"is in the wrong place: move it under [{section + '.' if section else ''}pays]"
    if close := get_close_matches(key[:40], known, n=1):
        return f"is not a known key: did you mean {close[0]}?"
    return f"is not a known key: remove it, or use one of {', '.join(known)}"
