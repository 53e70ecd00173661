import re
from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from caribstud_gui.model.cards import from_codes
from caribstud_gui.model.ranking import HandType, strength
from caribstud_gui.ui.help.window import HelpDialog
from caribstud_gui.ui.style.art import card_pixmap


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
    assert "Add $5, $25, $100 or $500" in texts["Keys and mouse"]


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
