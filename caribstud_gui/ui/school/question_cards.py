"""A question's cards on a patch of felt, with the cards that the answer turns on lit."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout

from ...model.cards import HAND_SIZE, Card
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...school.quizzes import Quiz
from ...school.rounds import Question
from ...words.catalogue import tr
from ...words.names import a_rank, hand_name
from ..style import theme
from ..style.art import CARD_CORNER
from ..style.looks import look_named
from ..style.ornament import keycap
from ..widgets.cards import CardRow, FeltPatch, felt_caption
from ..widgets.fields import named

_UNLIT = QColor(6, 13, 22, 70)


class LitCards(CardRow):
    def __init__(self, title: str, four_colour: bool, card_width: int) -> None:
        super().__init__(title, HAND_SIZE, four_colour, card_width)
        self.lit: frozenset[Card] = frozenset()
        self.chosen: Card | None = None
        self.numbered = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (card, box) in enumerate(zip(self.cards, self.boxes(), strict=False), 1):
                if card and (card in self.lit or card == self.chosen):
                    _ring(painter, box, theme.GOLD if card in self.lit else theme.SKY)
                elif self.lit:
                    corner = box.width() * CARD_CORNER
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(_UNLIT)
                    painter.drawRoundedRect(box, corner, corner)
                if self.numbered:
                    _key(painter, box, str(number))


def _ring(painter: QPainter, box: QRectF, colour: str) -> None:
    corner = box.width() * CARD_CORNER
    painter.setPen(QPen(QColor(colour), 4))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(1, 2, -1, -1), corner, corner)


def _key(painter: QPainter, card: QRectF, key: str) -> None:
    cap = QRectF(card.left() + 3, card.bottom() - 27, 24, 24)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawRoundedRect(cap, 5, 5)
    keycap(painter, key, cap.center().x(), cap.center().y())


class QuestionCards(FeltPatch):
    def __init__(
        self, rules: Rules, four_colour: bool, sort: bool = True, *, one_line: bool = False
    ) -> None:
        super().__init__(look_named(rules.felt))
        self._sort = sort
        width = 34 if one_line else 44
        self.dealer = named(LitCards(tr("Dealer"), four_colour, width), "dealerCards")
        self.player = named(LitCards(tr("Your hand"), four_colour, width), "playerCards")
        self._dealer_name, self._player_name = felt_caption(), felt_caption()
        cloth = QGridLayout(self)
        cloth.setContentsMargins(12, 10 if one_line else 6, 12, 6)
        cloth.setVerticalSpacing(4)
        cloth.setHorizontalSpacing(20)
        # No caption goes between the hands, where it could be taken for either's.
        parts = (self._dealer_name, self.dealer, self.player, self._player_name)
        across, down = ((1, 1), (0, 1), (0, 0), (1, 0)), ((0, 0), (1, 0), (2, 0), (3, 0))
        for part, (row, column) in zip(parts, across if one_line else down, strict=True):
            cloth.addWidget(part, row, column)

    def show_question(
        self, question: Question | Quiz, *, answered: bool, name: bool = True
    ) -> None:
        if isinstance(question, Quiz):
            self._show_quiz(question, answered)
            lit = question.key_cards
        else:
            position, lit = question.position, question.advice.key_cards
            self.dealer.show_cards((position.up, *[None] * (HAND_SIZE - 1)))
            self.player.show_cards(arranged(position.player) if self._sort else position.player)
            self._dealer_name.setText(
                tr("Dealer shows {rank}").format(rank=a_rank(position.up.rank))
            )
            self._player_name.setText(hand_name(strength(position.player)) if name else tr("You"))
        self.dealer.setVisible(bool(self.dealer.cards))
        self._dealer_name.setVisible(bool(self.dealer.cards))
        self.player.numbered = (
            isinstance(question, Question) and question.position.buying and not answered
        )
        self.dealer.lit = self.player.lit = lit if answered else frozenset()
        self.choose(None)

    def choose(self, card: Card | None) -> None:
        self.player.chosen = card
        self.update()

    def _show_quiz(self, quiz: Quiz, answered: bool) -> None:
        """Reading the hands is the question, so they are named only afterwards."""
        self.dealer.show_cards(quiz.dealer and arranged(quiz.dealer))
        self.player.show_cards(arranged(quiz.player) if answered or quiz.dealer else quiz.player)
        for label, plain, told, cards in (
            (self._dealer_name, tr("Dealer"), tr("Dealer: {hand}"), quiz.dealer),
            (self._player_name, tr("You"), tr("You: {hand}"), quiz.player),
        ):
            label.setText(
                told.format(hand=hand_name(strength(cards))) if cards and answered else plain
            )
