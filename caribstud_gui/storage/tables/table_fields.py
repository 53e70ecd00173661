"""A table's keys, read into Rules. Files and the editor are both checked here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from ...model.cards import DECK
from ...model.money import USD, Currency
from ...model.ranking import HandType
from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...model.side_bets.jackpot import Jackpot, Prize
from ...model.side_bets.side_bet import OddsBet, SideBet
from ...words.amounts import excerpt, tidy
from ...words.catalogue import tr
from ...words.numbers import listed, money_in
from . import table_values as values
from .table_document import BEST_FIRST, PAYS_MAX, default_felt, document_of
from .table_values import FieldError, as_key, did_you_mean, read_choice, says

T = TypeVar("T")

_HAND_KEYS = tuple(hand.key for hand in BEST_FIRST)
_USUAL = document_of(Rules("", (0,) * len(HandType)))
_DEFAULTS = {key: value for key, value in _USUAL.items() if key not in ("name", "felt", "pays")}
_DEFAULTS |= {"currency": USD.code, "max_payout": "none", "exchange_fee": "none"}
_DEFAULTS |= {"must_bet_after_most": False, "max_hands": 1}
_SETTINGS = ("name", *_DEFAULTS, "felt")
_SAYS_MAX = (PAYS_MAX, "max.", "maximum", "max_payout", "maximum_payout", "table_max")
_JACKPOT_DEFAULTS = {"start": 10_000, "contribution_percent": 70, "pays_after_fold": False}
_PRIZE_KEYS = ("percent", "at_least", "at_most")


def rules_from(document: Mapping[str, object]) -> Rules:
    """Raises FieldError for the first fault."""
    top = _DEFAULTS | _section("", dict(document), (*_SETTINGS, "pays", *KINDS))
    currency = values.read_currency("currency", top["currency"])
    # Sections go first, because a key typed under the wrong heading is also a missing one.
    odds = _section("pays", _required(top, "pays", tr("Add a [pays] section with all ten hands.")))
    side_bets = tuple(_side_bet(key, top[key], currency) for key in KINDS if key in top)
    typed_name = _required(top, "name", tr('Add a line such as name = "Harbour Room" at the top.'))
    name = values.read_words("name", typed_name, values.MAX_NAME)
    cap, fee, dealer = top["max_payout"], top["exchange_fee"], top["unqualified_dealer"]
    max_payout = None if says(cap, "none") else values.MAX_PAYOUT.read("max_payout", cap, currency)
    pays_max = frozenset(hand for hand in HandType if says(odds.get(hand.key), *_SAYS_MAX))
    rules = Rules(
        name=name,
        seats=values.SEATS.read("seats", top["seats"]),
        fold_word=values.read_words("fold_word", top["fold_word"], values.MAX_FOLD_WORD),
        min_ante=values.ANTE.read("min_ante", top["min_ante"], currency),
        max_ante=values.ANTE.read("max_ante", top["max_ante"], currency),
        unqualified_dealer=read_choice("unqualified_dealer", dealer, values.UNQUALIFIED),
        currency=currency,
        max_payout=max_payout,
        exchange_fees=() if says(fee, "none") else values.read_fees("exchange_fee", fee),
        must_bet_after_most=read_choice(
            "must_bet_after_most", top["must_bet_after_most"], values.YES_OR_NO
        ),
        max_hands=values.HANDS.read("max_hands", top["max_hands"]),
        felt=read_choice("felt", top.get("felt", default_felt(name)), values.FELTS),
        pays=tuple(0 if hand in pays_max else _odds(odds, hand) for hand in HandType),
        pays_max=pays_max,
        side_bets=side_bets,
    )
    if rules.min_ante > rules.max_ante:
        least, most = map(money_in(currency), (rules.min_ante, rules.max_ante))
        fault = tr("{least} is above the maximum ante of {most}. Lower it, or raise the maximum.")
        raise FieldError("min_ante", fault.format(least=least, most=most))
    if pays_max and rules.max_payout is None:
        fault = tr("The table has no maximum payout for this hand to win. Set one, or give odds.")
        raise FieldError(f"pays.{max(pays_max).key}", fault)
    if rules.must_bet_after_most and not rules.sells_card:
        fault = tr("This table sells no cards. Give it a fee, or leave this rule out.")
        raise FieldError("must_bet_after_most", fault)
    if rules.most_cards > len(DECK):
        fault = tr(
            "A round could need {cards} cards, and the deck has 52."
            " Allow fewer seats, hands or cards to be replaced."
        )
        raise FieldError("max_hands", fault.format(cards=rules.most_cards))
    return rules


def _odds(section: dict[str, object], hand: HandType) -> int:
    key = f"pays.{hand.key}"
    return values.ODDS.read(key, _required(section, key, tr("Add it and its odds under [pays].")))


def _side_bet(key: str, value: object, currency: Currency) -> SideBet:
    kind = KINDS[key]
    usual = {"stake": kind.usual_stake} | (_JACKPOT_DEFAULTS if kind is Jackpot else {})
    found = usual | _section(key, value, (*usual, "pays"))
    read_stake = partial(values.STAKE.read, f"{key}.stake", found["stake"], currency)
    if issubclass(kind, OddsBet):
        return kind(pays=_prizes(key, found, values.ODDS.read, 0), stake=read_stake())
    share, after_fold = found["contribution_percent"], found["pays_after_fold"]
    return Jackpot(
        pays=_prizes("jackpot", found, partial(_prize, currency), Prize()),
        stake=read_stake(),
        start=values.JACKPOT_AMOUNT.read("jackpot.start", found["start"], currency),
        contribution_percent=values.read_percent("jackpot.contribution_percent", share),
        pays_after_fold=read_choice("jackpot.pays_after_fold", after_fold, values.YES_OR_NO),
        coin=currency.coin,
    )


def _prize(currency: Currency, key: str, value: object) -> Prize:
    if isinstance(value, dict):
        return _bounded_prize(currency, key, _section(key, value, _PRIZE_KEYS))
    if isinstance(value, str) and "%" in tidy(value):
        return Prize(percent=values.read_percent(key, value))
    return Prize(cents=values.JACKPOT_AMOUNT.read(key, value, currency))


def _bounded_prize(currency: Currency, key: str, terms: dict[str, object]) -> Prize:
    fix = tr("Add the share of the meter, as in percent = 10.")
    percent = values.read_percent(f"{key}.percent", _required(terms, f"{key}.percent", fix))
    if not percent:
        raise FieldError(f"{key}.percent", tr("Write a share above 0%, or a fixed prize."))
    floor = values.JACKPOT_AMOUNT.read(f"{key}.at_least", terms.get("at_least", 0), currency)
    if "at_most" not in terms:
        return Prize(percent=percent, at_least=floor)
    ceiling = values.PRIZE_CEILING.read(f"{key}.at_most", terms["at_most"], currency)
    if floor > ceiling:
        least, most = map(money_in(currency), (floor, ceiling))
        fault = tr("{least} is above the ceiling of {most}. Lower it, or raise the ceiling.")
        raise FieldError(f"{key}.at_least", fault.format(least=least, most=most))
    return Prize(percent=percent, at_least=floor, at_most=ceiling)


def _prizes(
    side_bet: str, section: dict[str, object], read: Callable[[str, object], T], nothing: T
) -> tuple[T, ...]:
    key = f"{side_bet}.pays"
    fix = tr("Add a [{section}] section with the winning hands.").format(section=key)
    given = _section(key, _required(section, key, fix))
    prizes = tuple(
        read(f"{key}.{hand.key}", given[hand.key]) if hand.key in given else nothing
        for hand in HandType
    )
    if not any(prizes):
        raise FieldError(key, tr("No hand wins. Give at least one a prize, or drop the side bet."))
    return prizes


def _required(section: dict[str, object], key: str, fix: str) -> object:
    name = key.rpartition(".")[2]
    if name not in section:
        raise FieldError(key, tr("This key is missing."), fix)
    return section[name]


def _section(name: str, value: object, known: Sequence[str] = _HAND_KEYS) -> dict[str, object]:
    if not isinstance(value, dict):
        fix = tr("Write it as a section, headed [{section}].")
        raise FieldError(name, fix.format(section=name))
    found: dict[str, object] = {}
    for typed, each in value.items():
        key = as_key(typed)
        path = (f"{name}." if name else "") + (excerpt(typed) or '""')
        if key not in known:
            raise FieldError(path, *_unknown(key, name, known))
        if key in found:
            raise FieldError(path, tr("This key appears twice. Keep one."))
        found[key] = each
    return found


def _unknown(key: str, section: str, known: Sequence[str]) -> tuple[str, str]:
    """The fault, and its fix."""
    from difflib import get_close_matches

    misplaced, unknown = tr("This key is in the wrong place."), tr("This is not a known key.")
    if key in _SETTINGS:
        return misplaced, tr("Move it to the top, above every section.")
    if key in _HAND_KEYS or key == "pays_after_fold":
        pays = f"{section.partition('.')[0]}.pays".removeprefix(".")
        home = pays if key in _HAND_KEYS else Jackpot.key
        return misplaced, tr("Move it under [{section}].").format(section=home)
    if close := get_close_matches(key[:40], known, n=1):
        return unknown, did_you_mean(close[0])
    return unknown, tr("Remove it, or use {keys}.").format(keys=listed(known, "or"))
