"""ISO 4217 currencies, from Babel's copy of the Unicode locale data."""

from functools import cache

from ...model.money import USD, Currency

# A fixed year, so that a table and its history still open once their currency is withdrawn.
_IN_USE_SINCE = (2020, 1, 1)


@cache
def currency_of(code: str) -> Currency:
    """Raises LookupError unless `code`, in any letter case, is that of a currency in use."""
    code = code.upper()
    if code == USD.code:
        return USD
    if code not in currency_codes():
        raise LookupError(code)
    from babel.numbers import get_currency_precision

    return Currency(code, get_currency_precision(code))


@cache
def currency_codes() -> tuple[str, ...]:
    """Legal tender only: Babel also knows metals, units of account and codes that are not ISO's."""
    from babel.core import get_global  # Slow to load, and a table in dollars does without.

    codes = {
        code
        for currencies in get_global("territory_currencies").values()
        for code, _, withdrawn, tender in currencies
        if tender and (withdrawn is None or withdrawn >= _IN_USE_SINCE)
    }
    return tuple(sorted(codes))


def currency_name(code: str) -> str:
    from babel.numbers import get_currency_name

    return get_currency_name(code, locale="en")
