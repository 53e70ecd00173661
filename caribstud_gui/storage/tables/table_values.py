"""Single values of a table, as people type them, and their limits."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from ...model.cards import HAND_SIZE
from ...model.money import UNIT, Currency
from ...model.rules import MAX_HANDS, MAX_SEATS, Decor, Unqualified
from ...words.amounts import AmountError, excerpt, parse_amount, parse_count, parse_percent, tidy
from ...words.catalogue import N_, ngettext, tr
from ...words.command_line import not_among
from ...words.numbers import money_text, number_text
from .currencies import CURRENCY_CODES, currency_of

T = TypeVar("T")
MAX_NAME = 60
MAX_FOLD_WORD = 16
NO_BREAK_SPACES = str.maketrans("\u00a0\u2007\u202f", "   ")

# Each look goes by its own name, by its built-in table's, and by plain colours.
_FELT_WORDS = {
    "navy": ("classic", "blue", "navy_blue", "dark_blue"),
    "emerald": ("casino", "green"),
    "wine": ("live", "red", "burgundy", "maroon"),
    "violet": ("salon", "purple"),
    "lagoon": ("oasis", "teal", "turquoise", "aqua"),
    "slate": ("marina", "grey", "gray"),
}
FELTS = {decor: (decor.value, *_FELT_WORDS[decor]) for decor in Decor}
UNQUALIFIED = {rule: (rule.value,) for rule in Unqualified}
YES_OR_NO = {True: ("true", "yes"), False: ("false", "no")}
_PLAIN_SIGNS = {"$": "USD", "£": "GBP", "€": "EUR"}


class FieldError(ValueError):
    """What is wrong with one key, and the fix, in sentences that suit the file and the editor."""

    def __init__(self, key: str, *sentences: object) -> None:
        self.key = key
        self.problem = " ".join(map(str, sentences))
        super().__init__(f"{key}: {self.problem}")


@dataclass(frozen=True)
class WholeNumber:
    """A key that holds one."""

    least: int
    most: int
    fix: str
    dressing: str = ""  # What may stand beside the number.

    def read(self, key: str, value: object) -> int:
        least, most = self.least, self.most
        try:
            return parse_count(_typed(value), least=least, most=most, dressing=self.dressing)
        except AmountError as error:
            fix = tr(self.fix).format(least=number_text(least), most=number_text(most))
            raise FieldError(key, error, fix) from None


@dataclass(frozen=True)
class Amount:
    """A key that holds money. `most` is in units, before the currency's scale."""

    most: int
    whole: bool = False
    may_be_zero: bool = False

    def limit(self, currency: Currency) -> int:
        return self.most * UNIT * currency.scale

    def read(self, key: str, value: object, currency: Currency) -> int:
        least = 0 if self.may_be_zero else UNIT if self.whole else currency.coin
        most = self.limit(currency)
        try:
            return parse_amount(_typed(value), currency, least=least, most=most, whole=self.whole)
        except AmountError as error:
            whole = tr("Write a whole amount from {least} to {most}.")
            fix = whole if self.whole else tr("Write an amount from {least} to {most}.")
            fix = fix.format(least=money_text(currency, least), most=money_text(currency, most))
            raise FieldError(key, error, fix) from None


SEATS = WholeNumber(1, MAX_SEATS, N_("Write a whole number from {least} to {most}."))
HANDS = WholeNumber(1, MAX_HANDS, SEATS.fix)
ODDS = WholeNumber(
    0, 10_000, N_("Write whole odds to 1, from {least} to {most}."), r" ?(:|to|-to-|/|-) ?1$"
)
FEE = WholeNumber(
    1, 5, N_("Write a number of antes from {least} to {most}."), r" ?[x×]? ?(antes?)?$"
)
ANTE = Amount(100_000, whole=True)
STAKE = Amount(100_000)
JACKPOT_AMOUNT = Amount(10_000_000, may_be_zero=True)
PRIZE_CEILING = Amount(10_000_000)
MAX_PAYOUT = Amount(100_000_000)


def read_fees(key: str, value: object) -> tuple[int, ...]:
    """One number, or a list: "[1, 2, 3]", or as it is typed in a field, "1, 2, 3" or "1/2/3"."""
    if isinstance(value, str):
        value = re.split(r" ?[,;/、] ?| (?=\d)", tidy(value).strip("[] "))
    fees = value if isinstance(value, list) else [value]
    if not 1 <= len(fees) <= HAND_SIZE:
        fault = ngettext("The list has {count} fee.", "The list has {count} fees.", len(fees))
        fix = tr("Give one for each number of cards that may be replaced, from one to five.")
        raise FieldError(key, fault.format(count=number_text(len(fees))), fix)
    return tuple(FEE.read(key, fee) for fee in fees)


def read_percent(key: str, value: object) -> Decimal:
    try:
        return parse_percent(_typed(value))
    except AmountError as error:
        raise FieldError(key, error, tr("Write a percentage from 0% to 100%.")) from None


def read_words(key: str, value: object, most: int) -> str:
    """Text stays as typed, in any script, but for spaces at its ends and no-break ones."""
    if not isinstance(value, str):
        raise FieldError(key, tr("Write it as text, in quotes."))
    words = value.translate(NO_BREAK_SPACES).strip()
    if len(words) > most:
        fix = ngettext("Shorten it to {most} character.", "Shorten it to {most} characters.", most)
        raise FieldError(key, fix.format(most=most))
    kinds = set(map(unicodedata.category, words))
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise FieldError(key, tr("Take out the line break, tab or other control character."))
    if kinds <= {"Cf", "Zs"}:
        raise FieldError(key, tr("It cannot be empty."))
    return words


def read_choice(key: str, value: object, choices: Mapping[T, Sequence[str]]) -> T:
    """Each choice goes by any of its words, and is offered by the first."""
    for choice, words in choices.items():
        if says(_typed(value), *words):
            return choice
    raise FieldError(key, not_among(_typed(value), (words[0] for words in choices.values())))


def read_currency(key: str, value: object) -> Currency:
    typed = tidy(value).upper() if isinstance(value, str) else ""
    try:
        return currency_of(_PLAIN_SIGNS.get(typed, typed))
    except LookupError:
        from difflib import get_close_matches

        # Letters the wrong way round, as in GPB, are the likeliest slip.
        swapped = [code for code in CURRENCY_CODES if sorted(code) == sorted(typed)]
        close = swapped or get_close_matches(typed[:10], CURRENCY_CODES, n=1, cutoff=0.8)
        fault = tr('"{text}" is not the ISO 4217 code of a currency in use.')
        fix = did_you_mean(close[0]) if close else tr("Write one such as USD, GBP or EUR.")
        raise FieldError(key, fault.format(text=excerpt(_typed(value))), fix) from None


def did_you_mean(word: str) -> str:
    return tr("Did you mean {word}?").format(word=word)


def says(value: object, *words: str) -> bool:
    return isinstance(value, str) and as_key(value) in words


def as_key(typed: str) -> str:
    """Return royal_flush for "Royal Flush" or ROYAL-FLUSH."""
    return re.sub("[ -]", "_", tidy(typed))


def _typed(value: object) -> str:
    """Any TOML value, as the text to read or to quote."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int):  # Python will not write thousands of digits.
        return hex(value) if abs(value) >= 10**40 else str(value).lower()
    return str(value)
