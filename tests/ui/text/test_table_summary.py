from dataclasses import replace

from built_in_tables import CASINO, CLASSIC, LIVE, OASIS, SALON

from caribstud_gui.model.rules import Unqualified
from caribstud_gui.ui.text.table_summary import summary, unqualified_rule


def test_the_built_in_tables_are_told_apart():
    assert summary(CLASSIC).startswith("Hands always compared · Royal pays 200:1")
    assert summary(CASINO).startswith("7 seats · Jackpot")
    assert summary(LIVE).startswith("5+1 bonus")
    assert summary(SALON).startswith("$25–$500 · Maximum payout $25,000")
    assert summary(OASIS).startswith("Buy a card for 1 ante")
    assert summary(replace(OASIS, exchange_fees=(1, 2))).startswith("Replace up to 2 cards")


def test_the_most_telling_words_are_kept_when_room_runs_out():
    rules = replace(
        CASINO,
        min_ante=9_999_900,
        max_ante=10_000_000,
        side_bets=CASINO.side_bets + LIVE.side_bets,
        unqualified_dealer=Unqualified.COMPARES_HANDS,
    )
    assert summary(rules) == "$99,999–$100,000 · 7 seats · Jackpot · 5+1 bonus"


def test_each_rule_for_an_unqualified_dealer_has_its_sentence():
    assert "higher hand wins the ante" in unqualified_rule(CLASSIC)
    assert "ante wins 1 to 1" in unqualified_rule(CASINO)
