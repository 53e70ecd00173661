"""Single values of a table, as people type them, and their limits."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from ...model.money import UNIT, Currency
from ...model.rules import MAX_SEATS, Decor, Unqualified
from ...words.amounts import AmountError, parse_amount, parse_count, parse_percent, tidy
from ...words.numbers import money_text
from .currencies import currency_codes, currency_of

T = TypeVar("T")

MAX_NAME = 60
MAX_FOLD_WORD = 16
NO_BREAK_SPACES = str.maketrans("\u00a0\u2007\u202f", "   ")

_LONGEST_NUMBER = 40
# Each look goes by its own name, by its built-in table's, and by plain colours.
_FELT_WORDS = {
    Decor.NAVY: ("classic", "blue", "navy_blue", "dark_blue"),
    Decor.EMERALD: ("casino", "green"),
    Decor.WINE: ("live", "red", "burgundy", "maroon"),
    Decor.VIOLET: ("salon", "purple"),
    Decor.LAGOON: ("oasis", "teal", "turquoise", "aqua"),
}
_PLAIN_SIGNS = {"$": "USD", "£": "GBP", "€": "EUR"}


class FieldError(ValueError):
    """What is wrong with one key, and the fix. `problem` reads on from the key's name."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key} {problem}")
        self.key = key
        self.problem = problem


@dataclass(frozen=True)
class Count:
    """A key that holds a whole number."""

    least: int
    most: int
    wanted: str = "a whole number from {0} to {1}"
    dressing: str = ""  # What may stand beside the number.

    def read(self, key: str, value: object) -> int:
        def parse(text: str) -> int:
            count = parse_count(re.sub(self.dressing, "", tidy(text)))
            return _in_range(text, count, self.least, self.most)

        return _read(key, value, parse, self.wanted.format(self.least, self.most))


@dataclass(frozen=True)
class Amount:
    """A key that holds money. `most` is in units; currencies that have no cents go 100× higher."""

    most: int
    whole: bool = False
    may_be_zero: bool = False

    def limit(self, currency: Currency) -> int:
        return self.most * UNIT * currency.coin

    def read(self, key: str, value: object, currency: Currency) -> int:
        least = 0 if self.may_be_zero else UNIT if self.whole else currency.coin
        most = self.limit(currency)

        def parse(text: str) -> int:
            return _in_range(text, parse_amount(text, currency, whole=self.whole), least, most)

        kind = "a whole amount" if self.whole else "an amount"
        wanted = f"{kind} from {money_text(currency, least)} to {money_text(currency, most)}"
        return _read(key, value, parse, wanted)


SEATS = Count(1, MAX_SEATS)
ODDS = Count(0, 10_000, "whole odds to 1, from {0} to {1:,}", r" ?(:|to|-to-|/|-) ?1$")
FEE = Count(1, 5, "a number of antes from {0} to {1}, or leave it out", r" ?[x×]? ?(antes?)?$")
ANTE = Amount(100_000, whole=True)
STAKE = Amount(100_000)
JACKPOT_AMOUNT = Amount(10_000_000, may_be_zero=True)
PRIZE_CEILING = Amount(10_000_000)
MAX_PAYOUT = Amount(100_000_000)


def read_percent(key: str, value: object) -> Decimal:
    return _read(key, value, parse_percent, "a percentage from 0% to 100%")


def read_words(key: str, value: object, longest: int) -> str:
    """Text stays as typed, in any script, but for spaces at its ends and no-break ones."""
    if not isinstance(value, str):
        raise FieldError(key, f"is {shown(value)}: write it as text, in quotes")
    words = value.translate(NO_BREAK_SPACES).strip()
    if len(words) > longest:
        raise FieldError(key, f"has {len(words):,} characters: shorten it to {longest}")
    kinds = set(map(unicodedata.category, words))
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise FieldError(key, "has a line break, tab or other control character: take it out")
    if kinds <= {"Cf", "Zs"}:
        raise FieldError(key, f"is empty: write up to {longest} characters")
    return words


def read_unqualified(key: str, value: object) -> Unqualified:
    for rule in Unqualified:
        if says(value, rule.value):
            return rule
    choices = " or ".join(f'"{rule.value}"' for rule in Unqualified)
    raise FieldError(key, f"is {shown(value)}: write {choices}")


def read_felt(key: str, value: object) -> Decor:
    for felt, words in _FELT_WORDS.items():
        if says(value, felt.value, *words):
            return felt
    choices = ", ".join(f'"{felt}"' for felt in Decor)
    raise FieldError(key, f"is {shown(value)}, which is not a felt: write one of {choices}")


def read_yes_or_no(key: str, value: object) -> bool:
    if value is True or says(value, "true", "yes"):
        return True
    if value is False or says(value, "false", "no"):
        return False
    raise FieldError(key, f"is {shown(value)}: write true or false")


def read_currency(key: str, value: object) -> Currency:
    from difflib import get_close_matches

    typed = tidy(value).upper() if isinstance(value, str) else ""
    try:
        return currency_of(_PLAIN_SIGNS.get(typed, typed))
    except LookupError:
        # Letters the wrong way round, as in GPB, are the likeliest slip.
        swapped = [code for code in currency_codes() if sorted(code) == sorted(typed)]
        close = swapped or get_close_matches(typed[:10], currency_codes(), n=1, cutoff=0.8)
        fix = f'did you mean "{close[0]}"?' if close else 'write one such as "USD", "GBP" or "EUR"'
        problem = f"is {shown(value)}, which is not the ISO 4217 code of a currency in use: {fix}"
        raise FieldError(key, problem) from None


def says(value: object, *words: str) -> bool:
    return isinstance(value, str) and as_key(value) in words


def as_key(typed: str) -> str:
    """Return royal_flush for "Royal Flush" or ROYAL-FLUSH."""
    return re.sub("[ -]", "_", tidy(typed))


def shown(value: object) -> str:
    """A value as a message quotes it: short, and on one line."""
    match value:
        case bool():
            return str(value).lower()
        case int() | Decimal():
            return str(value) if abs(value) < 10**_LONGEST_NUMBER else "a huge number"
        case str():
            return f'"{one_line(value, 30)}"' if value.strip() else "empty"
        case dict():
            return "a section"
        case list():
            return "a list"
    return "a date or time"


def one_line(text: str, longest: int = 1000) -> str:
    clipped = text if len(text) <= longest else text[:longest] + "…"
    return re.sub("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "\ufffd", clipped)


def _read(key: str, value: object, parse: Callable[[str], T], wanted: str) -> T:
    text = value if isinstance(value, str) else shown(value)
    try:
        return parse(text)
    except AmountError as error:
        why = "" if error.reason == "is not a number" else f", which {error.reason}"
        raise FieldError(key, f"is {shown(value)}{why}: write {wanted}") from None


def _in_range(text: str, number: int, least: int, most: int) -> int:
    """The message goes on to give both limits."""
    if not least <= number <= most:
        raise AmountError(text, "is too small" if number < least else "is over the limit")
    return number
