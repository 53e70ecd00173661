from decimal import Decimal
from fractions import Fraction

from caribstud_gui.model.money import USD, Currency
from caribstud_gui.words.numbers import money_text, percent_text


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
    assert (yen.coin, USD.coin, dinar.coin) == (100, 1, 1)


def test_a_percentage_has_no_idle_zeros():
    assert [percent_text(Decimal(n)) for n in ("100", "32.50", "0")] == ["100%", "32.5%", "0%"]
