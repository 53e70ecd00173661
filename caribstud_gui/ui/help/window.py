"""The help window: a list of topics beside the page, and the one topic that has pictures."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QHBoxLayout, QListWidgetItem, QWidget

from ...model.cards import from_codes
from ...model.ranking import strength
from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.names import table_name, type_name
from ..style.art import CARD_ASPECT, card_pixmap
from ..style.fonts import grown
from ..widgets.dialog import Dialog
from ..widgets.pages import TextPage, paragraph, striped, subhead
from ..widgets.rules_page import bet_pays
from ..widgets.side_list import side_list
from . import topics

_CARD_WIDTH = 46


class HelpPage(TextPage):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        self._rules, self._four_colour = rules, four_colour
        # A page is written when it is picked, so opening the help draws no cards.
        self.topics: dict[str, Callable[[], list[str]]] = {
            tr("How to play"): partial(topics.how_to_play, rules),
            tr("Hand ranks"): self._hand_ranks,
            tr("This table"): partial(topics.this_table, rules),
            tr("Several hands"): partial(topics.several_hands, rules),
            tr("Changing cards"): partial(topics.buying_a_card, rules),
            tr("Side bets"): partial(topics.side_bets, rules),
            tr("Caps and currency"): partial(topics.limits_and_money, rules),
            tr("At a full table"): topics.full_table,
            tr("The coach"): topics.the_coach,
            tr("The Odds menu"): topics.odds_menu,
            tr("The school"): topics.the_school,
            tr("Tournaments and cruise"): topics.tournaments,
            tr("Keys and mouse"): partial(topics.keys_and_mouse, rules),
        }

    def turn_to(self, topic: str) -> None:
        if topic:
            title = table_name(self._rules) if topic == tr("This table") else topic
            self.write(title, *self.topics[topic]())

    def _hand_ranks(self) -> list[str]:
        examples = {
            "As Ks Qs Js Ts": tr("Ace down to Ten, all in one suit."),
            "9h 8h 7h 6h 5h": tr("Five ranks in a row, all in one suit."),
            "Qs Qh Qc Qd 4s": tr("Four cards of one rank."),
            "Ks Kh Kd 7c 7d": tr("Three of one rank and two of another."),
            "Ad Jd 8d 6d 2d": tr("Any five cards of one suit."),
            "Tc 9d 8s 7h 6c": tr("Five ranks in a row, in mixed suits."),
            "8s 8h 8c Kd 3s": tr("Three cards of one rank."),
            "Jh Jc 5s 5d Ac": tr("Two of one rank and two of another."),
            "Ts Td Kc 6h 4s": tr("Two cards of one rank."),
            "Ah Kc 9d 5s 3h": tr("None of the above. The dealer needs Ace-King."),
        }
        ties = tr(
            "Matched cards count first: the three of a full house, or the higher of two pairs."
            " Then come the other cards, from the top down: K-K-10-8-4 beats K-K-10-6-5. Suits"
            " never break a tie."
        )
        ace = tr("An Ace is high, except in A-2-3-4-5, the lowest straight. Q-K-A-2-3 is not one.")
        return [
            paragraph(tr("Each hand beats all those below it. The odds are this table's.")),
            striped([self._rank_row(codes, text) for codes, text in examples.items()]),
            subhead(tr("Between hands of one kind")),
            paragraph(ties),
            paragraph(ace),
        ]

    def _rank_row(self, codes: str, description: str) -> str:
        cards = from_codes(codes)
        hand = strength(cards)
        width = grown(_CARD_WIDTH)
        size = f'width="{width}" height="{round(width * CARD_ASPECT)}"'
        for card in cards:
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource,
                QUrl(f"card:{card}"),
                card_pixmap(card, width, self.devicePixelRatioF(), self._four_colour),
            )
        pictures = "&nbsp;".join(f'<img src="card:{card}" {size}>' for card in cards)
        odds = bet_pays(self._rules, hand.type)
        return (
            f'<td width="{5 * (width + grown(7))}">{pictures}</td>'
            f'<td valign="middle"><b>{escape(type_name(hand.type))}</b><br>'
            f"{escape(description)}</td>"
            '<td valign="middle" align="right" class="figure" style="white-space: nowrap">'
            f"{escape(odds)}</td>"
        )


class _Topic(QListWidgetItem):
    """The focus stays in the list, so a screen reader has the page as the topic's description."""

    def __init__(self, title: str, page: HelpPage) -> None:
        super().__init__(title)
        self._page = page

    def data(self, role: int) -> Any:
        # Answered when asked: setting it would be announced as well, and so read twice.
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._page.spoken() if self.listWidget().currentItem() is self else ""
        return super().data(role)


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        super().__init__(parent, tr("Help"), 980, 680)
        self.setObjectName("helpDialog")
        self.page = HelpPage(rules, four_colour)
        self.topics = side_list(tr("Topics"))
        self.topics.setObjectName("helpTopics")
        for title in self.page.topics:
            self.topics.addItem(_Topic(title, self.page))
        widest = max(map(self.fontMetrics().horizontalAdvance, self.page.topics))
        self.topics.setFixedWidth(widest * 9 // 8 + grown(44))
        self.page.setObjectName("helpPage")
        row = QHBoxLayout()
        row.setSpacing(grown(10))
        row.addWidget(self.topics)
        row.addWidget(self.page, 1)
        self.body.addLayout(row)
        self.topics.currentTextChanged.connect(self.page.turn_to)
        self.topics.setCurrentRow(0)
        self.topics.setFocus()
