"""Numbers as people type them, for fields, flags and table files alike.

Text is read as the one number that it can mean, or refused with the reason. The locale can settle
what would be unclear without it, or cast doubt, but it never gives a text another value.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from fractions import Fraction
from functools import cache

from ..model.money import UNIT, USD, Currency
from ..resources import ASSETS
from .catalogue import Language, tr
from .numbers import currency_sign, marks, money_in, money_text, number_text, percent_text

_LONGEST = 40
_MULTIPLES = {"k": 1_000, "thousand": 1_000, "m": 1_000_000, "million": 1_000_000}
# Full-width yen and pound signs, Arabic separators, and the apostrophe of a word processor.
_SAME_MARKS = str.maketrans("￥￡￦٫٬’،⹁", "¥£₩.,'''")
# Digits in threes (or in India, twos and a three), with one kind of mark between them.
_GROUPED = r"[1-9]\d{0,2}(?P<mark>[,. '])(?:\d{3}(?P=mark))*\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}"
_NUMBER = re.compile(
    rf"(?P<whole>{_GROUPED}|\d+(?:_\d+)*|(?=[.,]\d))"
    r"(?:(?P<point>[.,])(?:(?P<part>\d+)|[-–—]{0,2}))?"
    rf"(?: ?(?P<multiple>{'|'.join(_MULTIPLES)}))?"
)
_place = ContextVar("place", default="")  # The locale to read by, if not the player's.


@contextmanager
def in_any_locale() -> Iterator[None]:
    """For table files, which must mean the same to everyone."""
    token = _place.set(Language.locale)
    try:
        yield
    finally:
        _place.reset(token)


class AmountError(ValueError):
    """Typed text that is not the number wanted. `message` has a blank for it, and any others."""

    def __init__(self, text: str, message: str, **blanks: str) -> None:
        said = message.format(text=excerpt(text), **blanks)
        super().__init__(said if text.strip() else tr("No number is given."))


def parse_amount(
    text: str,
    currency: Currency = USD,
    *,
    least: int = 0,
    most: int | None = None,
    whole: bool = False,
) -> int:
    """The hundredths in "300", "$1,050.20", "250,50" or "1.5k". The limits are hundredths too."""
    bare = _without_currency(text, currency)
    if any(unicodedata.category(mark) == "Sc" for mark in bare) and "-" not in bare:
        raise AmountError(text, tr('"{text}" is not an amount in {code}.'), code=currency.code)
    amount = UNIT * _number(text, bare, thousandths=currency.decimals > 2)
    if whole and amount % UNIT:
        raise AmountError(text, tr('"{text}" is a fraction, and only whole amounts are allowed.'))
    if amount % currency.coin:
        message = tr('"{text}" is finer than the smallest amount counted, {step}.')
        raise AmountError(text, message, step=money_text(currency, currency.coin))
    return _within(text, int(amount), least, most, money_in(currency))


def parse_count(text: str, *, least: int = 0, most: int | None = None, dressing: str = "") -> int:
    """The whole number in "200", "1,000" or "2k". `dressing` matches what may stand beside it."""
    count = _number(text, re.sub(dressing, "", tidy(text)))
    if count % 1:
        raise AmountError(text, tr('"{text}" is a fraction, and only whole numbers are allowed.'))
    return _within(text, int(count), least, most, number_text)


def parse_number(text: str) -> Fraction:
    """The number in "3", "2.5" or "2,5"."""
    return _number(text, tidy(text))


def parse_percent(text: str, places: int = 3) -> Decimal:
    """From 0 to 100, in "5", "32.5%" or "32,5 %"."""
    step = Decimal(1).scaleb(-places)
    bare = re.sub(r"^% ?| ?(%|per ?cent)$", "", tidy(text))
    steps = _number(text, bare, thousandths=True) * 10**places
    if steps % 1:
        message = tr('"{text}" is finer than the smallest step, {step}.')
        raise AmountError(text, message, step=percent_text(step))
    _within(text, int(steps), 0, 100 * 10**places, lambda limit: percent_text(limit * step))
    return Decimal(steps.numerator) / int(10**places)


def excerpt(text: str, longest: int = 30) -> str:
    """Typed text as a message quotes it: short, and on one line."""
    typed = " ".join(text.split())
    shown = "".join(mark if mark.isprintable() else "\ufffd" for mark in typed[:longest])
    return shown + "…" if len(typed) > longest else shown


def tidy(text: str) -> str:
    """Lower case, single spaces, and plain digits and signs. 10² does not become 102."""

    def plain(match: re.Match[str]) -> str:
        mark = match[0]
        return str(int(mark)) if mark.isdecimal() else unicodedata.normalize("NFKC", mark)

    # Text copied from a web page can hold marks of direction, and other invisible ones.
    visible = re.sub("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]", "", text)
    narrow = re.sub(r"[\uff01-\uff5e]|(?![0-9])\d", plain, visible).translate(_SAME_MARKS)
    return " ".join(narrow.casefold().split())


def _without_currency(text: str, currency: Currency) -> str:
    typed = tidy(text).removeprefix("+")
    if typed.isdecimal():
        return typed
    signs = {currency_sign(currency, place) for place in (_place.get(), Language.locale)}
    signs |= {currency.code, *_signs().get(currency.code, ())}
    names = sorted(map(tidy, signs), key=len, reverse=True)  # "Rs.5" is not "Rs" and a half.
    name = "|".join(map(re.escape, names))
    bare = re.sub(rf"^(?:(?:{name})(?:\.? )?){{1,2}}", "", typed)
    if not (number := _NUMBER.fullmatch(bare)):
        return re.sub(rf" ?(?:{name})\.?$", "", bare)
    # K is also the sign of the kwacha and the kyat.
    if bare == typed and number["multiple"] in names and text.rstrip()[-1].isupper():
        if not _place.get() and money_text(currency, 0)[-1] == text.rstrip()[-1]:
            return bare.removesuffix(number["multiple"]).rstrip()  # As this locale writes it.
        message = tr('"{text}" is unclear: its letter could be the currency\'s sign.')
        raise AmountError(text, message)
    return bare


@cache
def _signs() -> dict[str, list[str]]:
    return tomllib.loads((ASSETS / "currency_signs.toml").read_text(encoding="utf-8"))


def _number(text: str, bare: str, *, thousandths: bool = False) -> Fraction:
    """With `thousandths`, a number may have three decimals, as dinars do."""
    if len(bare) > _LONGEST:
        raise AmountError(text, tr('"{text}" is too long.'))
    if bare.isdecimal():  # So a table file does not load its own locale beside the player's.
        return Fraction(int(bare))
    if re.match(r"[-−–].*\d", bare):
        raise AmountError(text, tr('"{text}" is negative.'))
    match = _NUMBER.fullmatch(bare.removeprefix("+"))
    if not match or (match["point"] and match["point"] in match["whole"]):
        raise AmountError(text, tr('"{text}" is not a number.'))
    whole, part = match["whole"], match["part"] or ""
    point, group = marks(_place.get())
    # One mark before three digits. The game writes "$2,500" and "KWD 2.500", so those are clear,
    # and so are "2.500 $" and "2,500 KWD" where it writes those.
    lone = "" if match["point"] else re.sub(r"\d", "", whole)
    if thousandths:
        unclear = lone == group if lone == "." else lone == "," and point != ","
    else:
        unclear = lone == "." and group != "."
    ungrouped_comma = match["point"] == "," and not (
        thousandths and (match["mark"] or point == ",")
    )
    if unclear or (ungrouped_comma and len(part) > 2 and whole.strip("0")):
        message = tr(
            '"{text}" is unclear, as its separator could mark thousands or a fraction.'
            " Leave it out, or write the fraction with two decimals."
        )
        raise AmountError(text, message)
    if thousandths and lone in (".", ","):
        whole, part = whole.split(lone)
    digits = re.sub(r"\D", "", whole) + part
    return Fraction(int(digits), 10 ** len(part)) * _MULTIPLES.get(match["multiple"], 1)


def _within(
    text: str, number: int, least: int, most: int | None, show: Callable[[int], str]
) -> int:
    if number < least:
        raise AmountError(text, tr('"{text}" is under the minimum of {least}.'), least=show(least))
    if most is not None and number > most:
        raise AmountError(text, tr('"{text}" is over the limit of {most}.'), most=show(most))
    return number
