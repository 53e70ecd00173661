from decimal import Decimal

import pytest
from babel.numbers import get_currency_symbol
from hypothesis import given
from hypothesis import strategies as st

from caribstud_gui.model.money import USD, Currency
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.words.amounts import AmountError, parse_amount, parse_count, parse_percent
from caribstud_gui.words.numbers import money_text

GBP, EUR = Currency("GBP", 2), Currency("EUR", 2)
JPY, KWD = Currency("JPY", 0), Currency("KWD", 3)
CAD, XCG = Currency("CAD", 2), Currency("XCG", 2)


@pytest.mark.parametrize(
    ("typed", "currency", "hundredths"),
    [
        ("300.00", USD, 30_000),
        ("10.00", USD, 1000),
        ("$1,050.20", USD, 105_020),
        ("250,50", USD, 25_050),
        ("1.5k", USD, 150_000),
        ("$2 M", USD, 200_000_000),
        (" US$ 1,000 ", USD, 100_000),
        ("300 dollars", USD, 30_000),
        (".5", USD, 50),
        ("0.500", USD, 50),
        ("+5", USD, 500),
        ("1,00,000", USD, 10_000_000),
        ("１，０００", USD, 100_000),
        ("٢٥٠", USD, 25_000),
        ("\u200e£5,000", GBP, 500_000),
        ("5 000 gbp", GBP, 500_000),
        ("1.050,20\u00a0€", EUR, 105_020),
        ("1\u202f050,2", EUR, 105_020),
        ("1.000.000", EUR, 100_000_000),
        ("€ 25,-", EUR, 2500),
        ("25,– €", EUR, 2500),
        ("1’050.20", EUR, 105_020),
        ("￥500", JPY, 50_000),
        ("KWD 2.500", KWD, 250),
        ("$5", CAD, 500),
        ("0,500", KWD, 50),
        ("2,50", KWD, 250),
        ("2500", KWD, 250_000),
        ("2,500.000", KWD, 250_000),
        ("2.500,500", KWD, 250_050),
        ("1,000,000", KWD, 100_000_000),
    ],
)
def test_an_amount_as_people_type_it(typed, currency, hundredths):
    assert parse_amount(typed, currency) == hundredths


@pytest.mark.parametrize(
    ("typed", "currency", "reason"),
    [
        ("1.000", USD, "could mark thousands or a fraction"),
        ("2.500 €", EUR, "could mark thousands or a fraction"),
        ("1,0000", USD, "could mark thousands or a fraction"),
        ("1000,000", USD, "could mark thousands or a fraction"),
        ("2,500", KWD, "could mark thousands or a fraction"),
        ("KD 150,500", KWD, "could mark thousands or a fraction"),
        ("500 K", Currency("MMK", 0), "could be the currency's sign"),
        ("500 kr", USD, "not a number"),
        ("$5", GBP, "not an amount in GBP"),
        ("1,000,00", USD, "not a number"),
        ("10 20", USD, "not a number"),
        ("5-10", USD, "not a number"),
        ("1e3", USD, "not a number"),
        ("10²", USD, "not a number"),
        ("50p", GBP, "not a number"),
        ("$", USD, "not a number"),
        ("", USD, "No number is given"),
        ("-$5", USD, "negative"),
        ("$−5", USD, "negative"),
        ("£5", USD, "not an amount in USD"),
        ("CA$5", USD, "not an amount in USD"),
        ("0.005", USD, r"finer than the smallest amount counted, \$0.01"),
        ("2.50", JPY, "finer than the smallest amount counted, ¥1"),
        ("2.505", KWD, "finer than the smallest amount counted, KWD\u00a00.010"),
        ("9" * 100_000, USD, "too long"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_no_one_amount_is_refused_with_its_reason(typed, currency, reason):
    with pytest.raises(AmountError, match=reason):
        parse_amount(typed, currency)


@pytest.mark.parametrize(
    "typed",
    [
        *("THB ฿500", "SGD $500", "ARS $500", "RUB 500 ₽", "RUB 500 руб.", "TRY 500 ₺"),
        *("SEK 500 kr", "DKK kr.500", "PLN 500 zł", "CZK 500 Kč", "INR Rs 500", "INR Rs.500"),
        *(
            "KWD KD 500",
            "CAD C$500",
            "MXN 500 pesos",
            "MMK K500",
            "MMK 500 MMK",
            "ZMW K0.5k",
            "ZMW 0.5k",
        ),
    ],
)
def test_a_currency_takes_its_local_signs_and_words(typed):
    code, amount = typed.split(" ", 1)
    assert parse_amount(amount, currency_of(code)) == 50_000


@pytest.mark.parametrize("home", ["HUF hu", "KWD ar_KW", "PEN es_PE", "UAH uk", "CNY zh", "ILS he"])
def test_a_currency_takes_the_sign_that_its_own_country_prints(home):
    code, place = home.split()
    assert parse_amount(f"75 {get_currency_symbol(code, place)}", currency_of(code)) == 7500


def test_a_finer_percentage_can_be_asked_for():
    assert parse_percent("0.0001", places=4) == Decimal("0.0001")
    with pytest.raises(AmountError, match=r"finer than the smallest step, 0\.001%"):
        parse_percent("0.0001")


def test_a_limit_is_named():
    with pytest.raises(AmountError, match=r'^"150" is over the limit of £100\.$'):
        parse_amount("150", GBP, most=10_000)
    with pytest.raises(AmountError, match="under the minimum of £5"):
        parse_amount("4", GBP, least=500)
    with pytest.raises(AmountError, match="only whole amounts"):
        parse_amount("10.50", whole=True)
    with pytest.raises(AmountError, match="over the limit of 10,000"):
        parse_count("25000", most=10_000)


def test_counts_and_percentages():
    assert list(map(parse_count, ["2k", "1,000", "200.0", "1,5k"])) == [2000, 1000, 200, 1500]
    assert {parse_percent(typed) for typed in ("32.5", "32,5 %", "32.500%")} == {Decimal("32.5")}
    for parse, typed in ((parse_count, "2.5"), (parse_count, "$2"), (parse_percent, "100.1")):
        with pytest.raises(AmountError):
            parse(typed)


@given(st.sampled_from([USD, GBP, JPY, KWD, CAD, XCG]), st.integers(0, 10**12), st.booleans())
def test_what_the_game_writes_reads_back(currency, coins, always_cents):
    amount = coins * currency.coin
    assert parse_amount(money_text(currency, amount, always_cents=always_cents), currency) == amount


@given(st.text("019.,' $k-_\n", max_size=9) | st.text())
def test_any_text_gives_an_amount_or_one_line(text):
    try:
        assert parse_amount(text) >= 0
    except AmountError as error:
        assert len(str(error).splitlines()) == 1
