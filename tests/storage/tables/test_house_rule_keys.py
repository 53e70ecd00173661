from dataclasses import replace
from decimal import Decimal
from hashlib import sha256

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON

from caribstud_gui.model.money import Currency
from caribstud_gui.model.ranking import HandType
from caribstud_gui.model.rules import Decor
from caribstud_gui.model.side_bets.jackpot import Prize
from caribstud_gui.storage.tables.currencies import CURRENCY_CODES, currency_of
from caribstud_gui.storage.tables.table_file import TableFileError, parse_table, table_text
from caribstud_gui.words.amounts import parse_amount
from caribstud_gui.words.numbers import money_text

PLACARD = """
name = "Mayfair"
currency = "GBP"
max_payout = 5000
exchange_fee = 1
felt = "wine"

[pays]
royal_flush = "max"
straight_flush = 50
four_of_a_kind = 20
full_house = 7
flush = 5
straight = 4
three_of_a_kind = 3
two_pair = 2
pair = 1
high_card = 1

[jackpot]
stake = 2.50
contribution_percent = 32.5
pays_after_fold = true
pays = { flush = 12.5, straight_flush = { percent = 10, at_least = 2500, at_most = 50000 } }
"""


def read(old="", new=""):
    assert old in PLACARD
    return parse_table(PLACARD.replace(old, new, 1), "placard")


def test_every_house_rule_is_read_and_written_back():
    rules = read()
    assert rules.currency == Currency("GBP", 2)
    assert (rules.max_payout, rules.exchange_fees, rules.felt) == (500_000, (1,), Decor.WINE)
    assert rules.pays_max == {HandType.ROYAL_FLUSH}
    jackpot = rules.jackpot
    assert (jackpot.stake, jackpot.contribution_percent) == (250, Decimal("32.5"))
    assert jackpot.pays_after_fold
    assert jackpot.pays[HandType.FLUSH] == Prize(1250)
    assert jackpot.pays[HandType.STRAIGHT_FLUSH] == Prize(0, 10, 250_000, 5_000_000)
    for each in (rules, SALON, OASIS):
        assert parse_table(table_text(each), "saved") == each


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"GBP"', '" gbp "'),
        ('"GBP"', '"£"'),
        ("= 5000", '= "£5,000"'),
        ("= 5000", '= "5k GBP"'),
        ('"max"', '"MAX"'),
        ('"max"', '"Maximum"'),
        ("fee = 1", 'fee = "1 ante"'),
        ('"wine"', '"Live"'),
        ('"wine"', '"RED"'),
        ("2.50", '"£2,50"'),
        ("32.5", '"32,5 %"'),
        ("true", '"Yes"'),
        ("percent = 10, at_least = 2500", 'Percent = "10%", "At least" = "£2,500"'),
    ],
)
def test_they_are_read_as_people_type_them(old, new):
    assert read(old, new) == read()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("GBP", "GPB", 'currency: "GPB" is not the ISO 4217 code .*Did you mean GBP'),
        ("GBP", "BTC", "not the ISO 4217 code"),
        ("GBP", "CNH", "not the ISO 4217 code"),
        ("GBP", "XXX", "not the ISO 4217 code"),
        ('"GBP"', "826", 'currency: "826"'),
        ("GBP", "JPY", "jackpot.pays.flush: .*finer than the smallest amount counted, ¥1"),
        ("2.50", "0.005", "jackpot.stake: .*finer than the smallest amount counted, £0.01"),
        ("max_payout = 5000", "", "pays.royal_flush: The table has no maximum"),
        ("= 5000", '= "€5,000"', "max_payout: .*not an amount in GBP"),
        ("= 5000", "= 5.000", "max_payout: .*thousands or a fraction"),
        ("= 5000", "= 0", 'max_payout: "0" is under the minimum'),
        ("fee = 1", "fee = 6", 'exchange_fee: "6" is over the limit.* from 1 to 5'),
        ("fee = 1", 'fee = "£1"', "exchange_fee: .* a number of antes"),
        ("wine", "tartan", 'felt: "tartan" .* navy, emerald'),
        ("true", "True", "Write true or false"),
        ("true", "2", 'jackpot.pays_after_fold: "2" .* Choose true or false'),
        ("50000", "2000", "straight_flush.at_least: £2,500 is above the ceiling of £2,000"),
        ("percent = 10, ", "", "straight_flush.percent: This key is missing"),
        ("percent = 10", "percent = 0", "straight_flush.percent: Write a share above 0%"),
        ("at_most", "at_mots", "Did you mean at_most"),
        ("felt", "pays_after_fold", r"Move it under \[jackpot\]"),
    ],
)
def test_a_fault_names_its_key_and_cause(old, new, said):
    with pytest.raises(TableFileError, match=said):
        read(old, new)


def test_every_currency_writes_amounts_that_read_back():
    assert {"AWG", "EUR", "JPY", "KWD", "USD", "ZAR"} < set(CURRENCY_CODES)
    for currency in map(currency_of, CURRENCY_CODES):
        for amount in (123_457 * currency.coin, 250_000):
            assert parse_amount(money_text(currency, amount), currency) == amount


@pytest.mark.parametrize("code", ["COP", "HUF", "IDR", "RSD"])
def test_a_currency_that_has_had_cents_and_none_takes_the_files_of_both(code):
    top = f'currency = "{code}"\nmin_ante = 10_000_000\nmax_ante = 10_000_000'
    rules = read('currency = "GBP"', top)
    assert (rules.jackpot.stake, rules.min_ante) == (250, 1_000_000_000)
    assert rules.new_bankroll <= rules.currency.most


def test_a_new_currency_does_not_wait_for_a_library():
    assert [currency_of(code).decimals for code in ("XCG", "ZWG", "ZWL")] == [2, 2, 2]


@pytest.mark.parametrize(
    ("rules", "felt", "digest"),
    [
        (CLASSIC, Decor.NAVY, "df99e19647489f03"),
        (replace(CASINO, max_hands=1), Decor.EMERALD, "3b017a5575522212"),
        (LIVE, Decor.WINE, "ca8155b814c9aa1a"),
    ],
)
def test_the_first_releases_tables_keep_their_text_and_it_brings_their_look(rules, felt, digest):
    text = table_text(rules)
    assert sha256(text.encode()).hexdigest().startswith(digest)
    assert parse_table(text, "saved").felt is rules.felt is felt
