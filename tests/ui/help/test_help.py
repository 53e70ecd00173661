import re
from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, MARINA, OASIS, SALON
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument

from caribstud_gui.model.cards import from_codes
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.storage.tables.currencies import currency_of
from caribstud_gui.ui.felt.commands import Command
from caribstud_gui.ui.help.window import HelpDialog
from caribstud_gui.ui.style.art import card_pixmap

KEYS = re.compile(r"^.{1,10}$", re.MULTILINE)  # The short cells.


def pages(rules):
    dialog = HelpDialog(None, rules, False)
    texts = {}
    for row in range(dialog.topics.count()):
        dialog.topics.setCurrentRow(row)
        texts[dialog.topics.currentItem().text()] = dialog.page.toPlainText()
    dialog.close()
    return texts


def test_this_table_is_worked_out_from_the_rules(qtbot):
    classic, casino, live = (pages(rules)["This table"] for rules in (CLASSIC, CASINO, LIVE))
    assert "Royal flush\n200 to 1" in classic
    assert "higher hand wins the ante" in classic
    assert "Straight flush\n50 to 1\n10% of meter" in casino
    assert "starts at $10,000 and gains 70%" in casino
    assert "Royal flush\n100 to 1\n1,000 to 1" in live


def test_an_own_tables_words_and_chips_appear_as_text(qtbot):
    rules = replace(LIVE, name="<i>A & B", fold_word="<b>{0}", min_ante=2500, max_ante=50_000)
    texts = pages(rules)
    assert texts["This table"].startswith("<i>A & B")
    assert "or <b>{0} to give up" in texts["How to play"]
    assert "Add $5, $25, $100, or $500" in texts["Keys and mouse"]


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_rank_is_pictured_best_first_in_the_players_deck(qtbot, four_colour):
    dialog = HelpDialog(None, CASINO, four_colour)
    dialog.topics.setCurrentRow(1)
    cards = from_codes(" ".join(re.findall(r'src="card:(\w\w)"', dialog.page.toHtml())))
    assert [strength(cards[n : n + 5]).type for n in range(0, 50, 5)] == list(reversed(HandType))
    shown = dialog.page.document().resource(
        QTextDocument.ResourceType.ImageResource, QUrl("card:8d")
    )
    drawn = card_pixmap(*from_codes("8d"), shown.width(), 1.0, four_colour)
    assert shown.toImage() == drawn.toImage()
    dialog.close()


def test_house_rules_are_explained_for_the_table_in_play(qtbot):
    pounds = currency_of("GBP")
    jackpot = replace(SALON.jackpot, pays_after_fold=True)
    texts = pages(replace(SALON, currency=pounds, side_bets=(jackpot,), exchange_fees=(2,)))
    assert "maximum payout of £25,000" in texts["Caps and currency"]
    assert "cuts some wins above an ante of £50" in texts["Caps and currency"]
    assert "gains 32.5% of each stake. Straight flush wins at least £2,500." in texts["This table"]
    assert "even if you give up the hand" in texts["Side bets"].partition("5+1")[0]
    assert "one card, for 2 antes" in texts["Changing cards"]
    assert "can take 5 antes" in texts["How to play"]
    assert not any("$" in text for text in texts.values())
    assert "sells no cards" in pages(CASINO)["Changing cards"]


def test_several_hands_and_cards_are_explained_where_they_are_dealt(qtbot):
    casino, marina = pages(CASINO), pages(MARINA)
    assert all("up to 3 hands" in casino[topic] for topic in ("This table", "Several hands"))
    assert "deals you one hand" in marina["Several hands"]
    assert "hands." not in marina["This table"]
    assert "Replacing 5 cards commits you" in marina["Changing cards"]


def test_every_key_of_the_table_is_listed(qtbot):
    listed = set(re.findall(r"\b\w\b", " ".join(re.findall(KEYS, pages(CASINO)["Keys and mouse"]))))
    keys = {chr(key) for command in Command for key in command.keys if key < 128}
    assert keys <= listed


def test_a_screen_reader_gets_the_page_with_its_topic(qtbot):
    dialog = HelpDialog(None, OASIS, False)
    spoken = dialog.topics.currentItem().data(Qt.ItemDataRole.AccessibleDescriptionRole)
    assert spoken.startswith("It is your five cards against the dealer's five. Nobody bluffs")
    assert spoken.endswith("press N for a new bankroll.")
    dialog.close()
