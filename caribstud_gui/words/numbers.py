"""How numbers, money, dates and lists read in the player's locale."""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from typing import Literal, Protocol

from babel import Locale
from babel.numbers import format_currency, format_decimal, format_percent, get_currency_symbol

from ..model.money import UNIT, Currency
from .catalogue import locale

Number = float | Fraction | Decimal


class MoneyText(Protocol):
    def __call__(
        self, hundredths: Number, signed: bool = False, always_cents: bool = False
    ) -> str: ...


def money_text(
    currency: Currency, hundredths: Number, signed: bool = False, always_cents: bool = False
) -> str:
    """Return "$1,050", "£1,050.20" or "−¥500". An average may be given, and is rounded."""
    amount = _rounded(Fraction(hundredths) / UNIT, currency.decimals)
    places = currency.decimals if always_cents or amount % 1 else 0
    # The decimals are the table's own: Babel's change from one release to the next.
    pattern = _currency_pattern(currency).replace("0.00", "0." + "0" * places if places else "0")
    text = format_currency(abs(amount), currency.code, pattern, locale(), currency_digits=False)
    return _sign(amount, signed) + text


def money_in(currency: Currency) -> MoneyText:
    return partial(money_text, currency)


def currency_sign(currency: Currency) -> str:
    return get_currency_symbol(currency.code, locale())


def number_text(value: Number, places: int = 0, *, signed: bool = False) -> str:
    """Return "1,000", "−0.86" or "+2.58"."""
    number = _rounded(value, places)
    pattern = _babel_locale().decimal_formats[None].pattern.partition(".")[0]
    digits = format_decimal(abs(number), f"{pattern}.{'0' * places}".rstrip("."), locale())
    return _sign(number, signed) + digits


def percent(share: Number, places: int = 1, *, chance: bool = True, signed: bool = False) -> str:
    """A chance is never rounded to 0% if it is possible, or to 100% if it is uncertain."""
    least = Fraction(1, 10 ** (places + 2))
    if chance and 0 < share < least / 2:
        return "<" + percent(least, places)
    if chance and 1 - least / 2 < share < 1:
        return ">" + percent(1 - least, places)
    number = _rounded(share, places + 2)
    pattern = _babel_locale().percent_formats[None].pattern
    pattern = pattern.replace("0", "0." + "0" * places, 1) if places else pattern
    return _sign(number, signed) + format_percent(abs(number), pattern, locale())


def percent_text(points: Decimal) -> str:
    """A percentage from a table's rules, with just the decimals that it has: "32.5%"."""
    decimals = -int(Decimal(points).normalize().as_tuple().exponent)
    return percent(Fraction(points) / 100, max(0, decimals), chance=False)


def one_in(share: float) -> str:
    """The N of "1 in N"."""
    return number_text(1 / share, 1 if share > 0.01 else 0) if share else "–"


def date_text(day: date, style: Literal["short", "medium", "long"] = "long") -> str:
    from babel.dates import format_date

    return format_date(day, style, locale())


def moment_text(moment: datetime, style: Literal["short", "medium", "long"] = "medium") -> str:
    """The date, and the time to the minute."""
    from babel.dates import format_time

    return f"{date_text(moment.date(), style)}, {format_time(moment, 'short', locale=locale())}"


def listed(items: Iterable[str], style: Literal["standard", "or", "unit"] = "standard") -> str:
    """Return "a, b, and c", "a, b, or c" or, for "unit", "a, b, c"."""
    from babel.lists import format_list

    return format_list(list(items), style, locale())


def _babel_locale() -> Locale:
    return _parsed(locale())


@cache
def _parsed(name: str) -> Locale:
    return Locale.parse(name)


def _currency_pattern(currency: Currency) -> str:
    pattern: str = _babel_locale().currency_formats["standard"].pattern.partition(";")[0]
    last = currency_sign(currency)[-1]
    # A sign that is a word, such as CHF, must not run into the digits.
    return pattern.replace("¤#", "¤\u00a0#") if last.isalpha() or last == "." else pattern


def _rounded(value: Number, places: int) -> Decimal:
    return Decimal(round(Fraction(value) * 10**places)).scaleb(-places)


def _sign(number: Decimal, signed: bool) -> str:
    return "−" if number < 0 else "+" if signed and number > 0 else ""
