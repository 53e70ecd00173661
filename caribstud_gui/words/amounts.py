"""Numbers as people type them, for fields, flags and table files alike.

Text is read as the one number that it can mean, or refused with the reason.
"""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from ..model.money import UNIT, USD, Currency
from .numbers import currency_sign, money_in, money_text

_LONGEST = 40
_PERCENT_DECIMALS = 3
_MULTIPLES = {"k": 1_000, "thousand": 1_000, "m": 1_000_000, "million": 1_000_000}
_CURRENCY_WORDS = {
    "USD": ("us$", "dollars", "dollar"),
    "GBP": ("pounds", "pound"),
    "EUR": ("euros", "euro"),
    "JPY": ("yen", "円"),
}
# Full-width yen and pound signs, Arabic separators, and the apostrophe of a word processor.
_SAME_MARKS = str.maketrans("￥￡￦٫٬’", "¥£₩.,'")
# Digits in threes (or in India, twos and a three), with one kind of mark between them.
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,. '])(?:\d{3}(?P=mark))*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}"
_NUMBER = re.compile(
    rf"(?P<whole>{_GROUPED}|\d+(?:_\d+)*|(?=[.,]\d))"
    r"(?:(?P<point>[.,])(?:(?P<part>\d+)|[-–—]{0,2}))?"
    rf"(?: ?(?P<multiple>{'|'.join(_MULTIPLES)}))?"
)


class AmountError(ValueError):
    """Typed text that is not the number wanted. `reason` reads on from it: "is negative"."""

    def __init__(self, text: str, reason: str) -> None:
        typed = " ".join(text.split())
        quoted = "".join(c if c.isprintable() else "\ufffd" for c in typed[:24])
        quoted += "…" if len(typed) > 24 else ""
        super().__init__(f'"{quoted}" {reason}' if typed else "no number is given")
        self.reason = reason


def parse_amount(
    text: str,
    currency: Currency = USD,
    *,
    least: int = 0,
    most: int | None = None,
    whole: bool = False,
) -> int:
    """The hundredths in "300", "$1,050.20", "250,50" or "1.5k". The limits are hundredths too."""
    bare = _without_currency(tidy(text), currency)
    if any(unicodedata.category(mark) == "Sc" for mark in bare) and "-" not in bare:
        raise AmountError(text, f"is not an amount in {currency.code}")
    amount = UNIT * _number(text, bare, thousandths=currency.decimals > 2)
    if whole and amount % UNIT:
        raise AmountError(text, "is a fraction, and only whole amounts are allowed")
    if amount % currency.coin:
        smallest = "amount counted" if currency.decimals > 2 else "coin"
        raise AmountError(
            text, f"is finer than the smallest {smallest}, {money_text(currency, currency.coin)}"
        )
    return _within(text, int(amount), least, most, money_in(currency))


def parse_count(text: str, *, least: int = 0, most: int | None = None) -> int:
    """The whole number in "200", "1,000" or "2k"."""
    count = _number(text, tidy(text))
    if count % 1:
        raise AmountError(text, "is a fraction, and only whole numbers are allowed")
    return _within(text, int(count), least, most, "{:,}".format)


def parse_percent(text: str) -> Decimal:
    """From 0 to 100, in "5", "32.5%" or "32,5 %"."""
    bare = re.sub(r"^% ?| ?(%|per ?cent)$", "", tidy(text))
    percent = _number(text, bare, thousandths=True)
    if percent > 100:
        raise AmountError(text, "is over the limit of 100%")
    if percent * 10**_PERCENT_DECIMALS % 1:
        raise AmountError(text, f"has more than {_PERCENT_DECIMALS} decimals")
    return Decimal(percent.numerator) / percent.denominator


def tidy(text: str) -> str:
    """Lower case, single spaces, and plain digits and signs. 10² does not become 102."""

    def plain(match: re.Match[str]) -> str:
        mark = match[0]
        return str(int(mark)) if mark.isdecimal() else unicodedata.normalize("NFKC", mark)

    # Text copied from a web page can hold marks of direction, and other invisible ones.
    visible = re.sub("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]", "", text)
    narrow = re.sub(r"[\uff01-\uff5e]|(?![0-9])\d", plain, visible).translate(_SAME_MARKS)
    return " ".join(narrow.casefold().split())


def _without_currency(typed: str, currency: Currency) -> str:
    # "$" will do for "CA$".
    symbol = "".join(mark for mark in currency_sign(currency) if unicodedata.category(mark) == "Sc")
    names = (
        currency.code,
        currency_sign(currency),
        *_CURRENCY_WORDS.get(currency.code, ()),
        symbol,
    )
    name = "|".join(re.escape(tidy(each)) for each in names if each)
    return re.sub(f"^(?:(?:{name}) ?){{1,2}}| ?(?:{name})$", "", typed.removeprefix("+"))


def _number(text: str, bare: str, *, thousandths: bool = False) -> Fraction:
    """With `thousandths`, three digits after a point are decimals, as they are in dinars."""
    if len(bare) > _LONGEST:
        raise AmountError(text, "is too long")
    if re.match(r"[-−–].*\d", bare):
        raise AmountError(text, "is negative")
    match = _NUMBER.fullmatch(bare.removeprefix("+"))
    if not match or (match["point"] and match["point"] in match["whole"]):
        raise AmountError(text, "is not a number")
    whole, part = match["whole"], match["part"] or ""
    if whole.count(".") == 1 and not match["point"]:
        if not thousandths:
            raise AmountError(text, "is unclear, as its point could mark thousands or a fraction")
        whole, part = whole.split(".")
    elif match["point"] == "," and len(part) > 2 and whole.strip("0"):
        raise AmountError(text, "is unclear, as its comma could mark thousands or a fraction")
    digits = re.sub(r"\D", "", whole) + part
    return Fraction(int(digits), 10 ** len(part)) * _MULTIPLES.get(match["multiple"], 1)


def _within(
    text: str, number: int, least: int, most: int | None, show: Callable[[int], str]
) -> int:
    if number < least:
        raise AmountError(text, f"is under the minimum of {show(least)}")
    if most is not None and number > most:
        raise AmountError(text, f"is over the limit of {show(most)}")
    return number
