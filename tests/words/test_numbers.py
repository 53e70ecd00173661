from datetime import datetime
from decimal import Decimal
from fractions import Fraction

import pytest

from caribstud_gui.model.money import USD, Currency
from caribstud_gui.words.catalogue import Language, speak
from caribstud_gui.words.languages import SystemLocales, language_for
from caribstud_gui.words.numbers import date_text, listed, moment_text, money_text, percent_text


def test_money_reads_with_cents_only_when_it_has_them():
    assert [money_text(USD, c) for c in (105_000, 105_020, -1000)] == [
        "$1,050",
        "$1,050.20",
        "−$10",
    ]
    assert money_text(USD, -0.4, signed=True) == "$0"
    assert money_text(USD, Fraction(1000, 3), signed=True) == "+$3.33"


def test_each_currency_has_its_own_sign_and_decimals():
    yen, dinar = Currency("JPY", 0), Currency("KWD", 3)
    assert money_text(yen, 150_049.5, always_cents=True) == "¥1,500"
    assert money_text(Currency("XCG", 2), 500) == "Cg.\u00a05"
    assert money_text(dinar, 250) == "KWD\u00a02.500"
    assert money_text(dinar, -52.24) == "−KWD\u00a00.522"
    assert money_text(dinar, 50_000) == "KWD\u00a0500"
    assert money_text(dinar, 250_000) == "KWD\u00a02,500.000"
    assert money_text(Currency("HUF", 2), 250_000) == "HUF\u00a02,500"
    assert (yen.coin, USD.coin, dinar.coin) == (100, 1, 1)


@pytest.mark.parametrize(
    ("system", "lc_time", "day"),
    [
        ("de_DE", "", "3. März 2026"),
        ("en_US", "en_GB.UTF-8", "3 March 2026"),
        ("fr_QQ", "", "3 mars 2026"),
        ("C", "", "March 3, 2026"),
        ("xx", "", "March 3, 2026"),
    ],
)
def test_dates_have_a_locale_of_their_own(system, lc_time, day):
    speak(language_for("", SystemLocales(dates=lc_time or system)))
    try:
        moment = datetime(2026, 3, 3, 9, 5)
        assert date_text(moment.date()) == day
        assert moment_text(moment, "long").startswith(day) and "9:05" in moment_text(moment)
        assert money_text(USD, 105_020) == "$1,050.20"
    finally:
        speak(Language())


def test_a_percentage_has_no_idle_zeros():
    assert [percent_text(Decimal(n)) for n in ("100", "32.50", "0")] == ["100%", "32.5%", "0%"]


def test_a_plain_list_needs_no_pattern_from_the_locale():
    speak(Language(locale="el_GR", code="el"))
    try:
        assert listed("abc", "unit") == "a, b, c"
    finally:
        speak(Language())
