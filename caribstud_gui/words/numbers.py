"""How numbers, money, dates and lists read in the player's locale."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from typing import Literal

from babel import Locale
from babel.numbers import NumberPattern, get_currency_name, get_currency_symbol, parse_pattern

from ..model.money import Currency
from .catalogue import date_locale, language, locale, pgettext

Number = float | Fraction | Decimal
DateStyle = Literal["short", "medium", "long"]

_parsed = cache(Locale.parse)


def money_text(
    currency: Currency, hundredths: Number, signed: bool = False, always_cents: bool = False
) -> str:
    """Return "$1,050", "£1,050.20" or "−¥500". An average may be given, and is rounded."""
    amount = _rounded(hundredths, currency.decimals - 2).scaleb(-2)
    # Where there are three decimals, "2,500" alone could be two and a half.
    unclear = currency.decimals > 2 and abs(amount) >= 1000
    places = currency.decimals if always_cents or unclear or amount % 1 else 0
    pattern, sign = _money_pattern(locale(), currency.code, places)
    return _text(amount, pattern, signed).replace("¤", sign)


def money_in(currency: Currency) -> partial[str]:
    return partial(money_text, currency)


def currency_sign(currency: Currency, place: str = "") -> str:
    return _sign(currency.code, place or locale())


def marks(place: str = "") -> tuple[str, str]:
    """The locale's decimal mark, and the one between its thousands."""
    symbols = _parsed(place or locale()).number_symbols["latn"]
    return symbols["decimal"], symbols["group"]


def currency_name(code: str) -> str:
    return get_currency_name(code, locale=_parsed(language()))


def language_name(code: str) -> str:
    return _parsed(code).get_display_name(language()) or code


def number_text(value: Number, places: int = 0, *, signed: bool = False) -> str:
    """Return "1,000", "−0.86" or "+2.58"."""
    pattern = _pattern(_parsed(locale()).decimal_formats[None].pattern, places)
    return _text(_rounded(value, places), pattern, signed)


def percent(share: Number, places: int = 1, *, chance: bool = True, signed: bool = False) -> str:
    """A chance is never rounded to 0% if it is possible, or to 100% if it is uncertain."""
    least = Fraction(1, 10 ** (places + 2))
    if chance and 0 < share < least / 2:
        return "<" + percent(least, places)
    if chance and 1 - least / 2 < share < 1:
        return ">" + percent(1 - least, places)
    pattern = _pattern(_parsed(locale()).percent_formats[None].pattern, places)
    return _text(_rounded(share, places + 2), pattern, signed)


def percent_text(points: Decimal) -> str:
    """A percentage from a table's rules, with just the decimals that it has: "32.5%"."""
    decimals = -int(Decimal(points).normalize().as_tuple().exponent)
    return percent(Fraction(points) / 100, max(0, decimals), chance=False)


def one_in(share: float) -> str:
    """The N of "1 in N"."""
    return number_text(1 / share, 1 if share > 0.01 else 0) if share else "–"


def date_text(day: date, style: DateStyle = "long") -> str:
    from babel.dates import format_date

    return format_date(day, style, _parsed(date_locale()))


def moment_text(moment: datetime, style: DateStyle = "medium") -> str:
    """The date, and the time to the minute."""
    from babel.dates import format_time, get_datetime_format

    place = _parsed(date_locale())
    both = str(get_datetime_format(style, place)).replace("'", "")
    return both.format(format_time(moment, "short", locale=place), date_text(moment.date(), style))


def listed(items: Iterable[str], style: Literal["standard", "or", "unit"] = "standard") -> str:
    """Return "a, b, and c", "a, b, or c" or, for "unit", "a, b, c"."""
    from babel.lists import format_list

    if style == "unit":  # Some locales have only part of this pattern.
        return pgettext("between the items of a list", ", ").join(items)
    return format_list(list(items), style, language())


@cache
def _sign(code: str, name: str) -> str:
    """Dollars are plain "$", except where that means the country's own money."""
    if code == "USD" and "$" not in _parsed(name).currency_symbols.values():
        return "$"
    return get_currency_symbol(code, _parsed(name))


@cache
def _pattern(usual: str, places: int) -> NumberPattern:
    """A locale's pattern for a positive number, with exactly so many decimals."""
    digits = f"0.{'0' * places}" if places else "0"
    positive = usual.partition(";")[0].replace(",#0", ",##0")  # Pairs could not be typed back.
    return parse_pattern(re.sub(r"0(\.[0#]+)?", digits, positive, count=1))


@cache
def _money_pattern(name: str, code: str, places: int) -> tuple[NumberPattern, str]:
    usual, sign = _parsed(name).currency_formats["standard"], _sign(code, name)
    # A sign that is a word, such as CHF, must not run into the digits.
    gap = "\u00a0" if sign[-1].isalpha() or sign[-1] == "." else ""
    return _pattern(usual.pattern.replace("¤#", f"¤{gap}#"), places), sign


def _rounded(value: Number, places: int) -> Decimal:
    return Decimal(round(Fraction(value) * Fraction(10) ** places)).scaleb(-places)


def _text(number: Decimal, pattern: NumberPattern, signed: bool) -> str:
    sign = "−" if number < 0 else "+" if signed and number > 0 else ""
    # Qt's rich text would break a line at the narrow no-break space that French has.
    return sign + str(pattern.apply(abs(number), _parsed(locale()))).replace("\u202f", "\u00a0")
