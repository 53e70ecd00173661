"""A question on show: its cards on a patch of felt, and the plate that asks and explains it."""

from itertools import chain

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from ...coach.advice import Advice
from ...model.cards import HAND_SIZE, Card
from ...model.plays import Decision, Exchange, Play
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...school.quizzes import Quiz
from ...school.rounds import Answer, Question
from ...words.catalogue import tr
from ...words.names import a_rank, hand_name
from ...words.numbers import money_in
from ..style import theme
from ..style.art import CARD_CORNER
from ..style.fonts import BODY, Face, scaled, text_font
from ..style.looks import look_named
from ..style.ornament import keycap
from ..style.paint import fill, rounded, stroke
from ..text.wording import labelled, read_out
from ..widgets.cards import CardRow, FeltPatch, felt_caption
from ..widgets.fields import named
from ..widgets.labels import heading, note, recolour, show_text, styled_label
from ..widgets.panels import Panel
from .answer_words import judgement, play_name, quiz_judgement, verdict_word
from .controls import put

_MOST_PLAYS = 4  # Fold, bet, the best card to replace, and the card that the player chose.
_UNLIT = QColor(6, 13, 22, 70)


class LitCards(CardRow):
    def __init__(
        self, title: str, four_colour: bool, card_width: int, places: int = HAND_SIZE
    ) -> None:
        super().__init__(title, places, four_colour, card_width)
        self.lit: frozenset[Card] = frozenset()
        self.chosen: frozenset[Card] = frozenset()
        self.numbered = False

    def boxes(self) -> list[QRectF]:
        """Fewer cards than places lie in the middle."""
        boxes = super().boxes()
        used = boxes[: len(self.cards)] or boxes
        return [box.translated((boxes[-1].left() - used[-1].left()) // 2, 0) for box in used]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (card, box) in enumerate(zip(self.cards, self.boxes(), strict=False), 1):
                corner = box.width() * CARD_CORNER
                if card and (card in self.lit or card in self.chosen):
                    ring = rounded(box.adjusted(1, 2, -1, -1), corner)
                    stroke(painter, ring, theme.SKY if card in self.chosen else theme.GOLD, 4)
                elif self.lit:
                    fill(painter, rounded(box, corner), _UNLIT)
                if self.numbered:
                    cap = QRectF(
                        box.left() + 3, box.bottom() - scaled(24) - 3, scaled(24), scaled(24)
                    )
                    fill(painter, rounded(cap, 5), theme.NIGHT)
                    keycap(
                        painter, str(number), cap.center().x(), cap.center().y(), size=scaled(12)
                    )


class QuestionCards(FeltPatch):
    def __init__(
        self, rules: Rules, four_colour: bool, sort: bool = True, *, one_line: bool = False
    ) -> None:
        super().__init__(look_named(rules.felt))
        self._sort = sort
        width = scaled(34 if one_line else 44)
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
        self._seen_name = felt_caption(tr("Your earlier hands"))
        self.seen = LitCards(self._seen_name.text(), four_colour, scaled(26), 2 * HAND_SIZE)
        self.seen.setObjectName("seenCards")
        self.seen.setMaximumHeight(scaled(50 if one_line else 66))
        for row, part in enumerate((self.seen, self._seen_name), 4):
            cloth.addWidget(part, row, 0, 1, 1 + one_line)

    def show_question(
        self, question: Question | Quiz, *, answered: bool, name: bool = True
    ) -> None:
        if isinstance(question, Quiz):
            self._show_quiz(question, answered)
            lit, for_sale = question.key_cards, False
            self.seen.show_cards(())
        else:
            advice = question.advice
            lit = advice.key_cards.union(advice.telling_cards) if answered else frozenset()
            for_sale = advice.may_buy
            self.seen.show_cards(advice.seen)
            self.dealer.show_cards((advice.up, *[None] * (HAND_SIZE - 1)))
            self.player.show_cards(arranged(advice.player) if self._sort else advice.player)
            self._dealer_name.setText(tr("Dealer shows {rank}").format(rank=a_rank(advice.up.rank)))
            self._player_name.setText(hand_name(strength(advice.player)) if name else tr("You"))
        self.dealer.setVisible(bool(self.dealer.cards))
        self._dealer_name.setVisible(bool(self.dealer.cards))
        self.player.numbered = for_sale and not answered
        self.seen.setVisible(bool(self.seen.cards))
        self._seen_name.setVisible(bool(self.seen.cards))
        self.dealer.lit = self.player.lit = self.seen.lit = lit if answered else frozenset()
        self.player.chosen = frozenset()
        self.update()

    def show_answer(self, answer: Answer) -> None:
        self.show_question(answer.question, answered=True)
        if isinstance(answer.choice, Exchange):
            self.player.chosen = answer.choice.cards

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


class Explanation(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._verdict = named(heading(""), "verdictLabel")
        self._summary = named(styled_label("", theme.CREAM), "summaryLabel")
        self._rule = named(styled_label("", theme.GOLD), "ruleLabel")
        self._reason = named(note(""), "reasonLabel")
        self._values = [(note(""), note("")) for _ in range(_MOST_PLAYS)]
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for row, (play, value) in enumerate(self._values):
            value.setAlignment(Qt.AlignmentFlag.AlignRight)
            value.setWordWrap(False)
            grid.addWidget(play, row, 0)
            grid.addWidget(value, row, 1)
        put(self.column, self._verdict, self._rule, self._summary, grid, self._reason).addStretch()
        self.size_words(1)

    def size_words(self, growth: float) -> None:
        for labels, face, size in (
            ([self._verdict], Face.SERIF, 19),
            ([self._summary], Face.SANS, 1.1 * BODY),
            ([self._rule], Face.BOLD, 1.1 * BODY),
            ([self._reason, *chain(*self._values)], Face.SANS, 13),
        ):
            for label in labels:
                label.setFont(text_font(face, size * growth))
        self.column.setSpacing(round(4 + 30 * (growth - 1)))

    @property
    def spoken(self) -> str:
        """The point alone. The values and the reason are there to be read."""
        parts = (read_out(self._verdict.text()), self._summary.text(), self._rule.text())
        return " ".join(filter(None, parts))

    @property
    def spoken_in_full(self) -> str:
        values = (labelled(play.text(), net.text()) for play, net in self._values if play.text())
        return " ".join((self.spoken, read_out(*values), self._reason.text()))

    def show_answer(self, answer: Answer) -> None:
        question, choice = answer.question, answer.choice
        title, colour = verdict_word(answer.right), theme.MINT if answer.right else theme.CORAL
        if isinstance(question, Quiz):
            assert isinstance(choice, int)
            self.say(title, quiz_judgement(question, choice), colour=colour)
            return
        assert not isinstance(choice, int)
        advice = question.advice
        self.say(title, judgement(advice, choice), advice.rule_text, advice.reason, colour)
        self._show_values(advice, choice)

    def say(
        self, title: str, summary: str, rule: str = "", reason: str = "", colour: str = theme.GOLD
    ) -> None:
        self._verdict.setText(title)
        recolour(self._verdict, colour)
        show_text(self._summary, summary)
        show_text(self._rule, rule)
        show_text(self._reason, reason)
        for label in chain(*self._values):
            show_text(label, "")

    def _show_values(self, advice: Advice, choice: Play) -> None:
        shown = {*Decision, choice, advice.best_exchange}
        money = money_in(advice.rules.currency)
        plays = sorted((play for play in advice.values if play in shown), key=advice.cost)
        for play, labels in zip(plays, self._values, strict=False):
            value = money(advice.values[play], signed=True, always_cents=True)
            name = play_name(advice.rules, play)
            name = tr("Your answer: {answer}").format(answer=name) if play == choice else name
            for label, text in zip(labels, (name, value), strict=True):
                show_text(label, text)
                recolour(
                    label,
                    (theme.CORAL if play == choice else theme.MUTED)
                    if advice.cost(play)
                    else theme.MINT,
                )
