"""The page of the drills window that asks about one hand, then explains it."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from ...learn.drills import Round
from ...model.cards import HAND_SIZE
from ...model.money import dollars
from ...model.names import a_rank, card_name, hand_name
from ...model.ranking import strength
from ...model.rules import Rules
from ..style import theme
from ..text.wording import decision_word, fold_key, spoken_cards
from ..widgets.advice_panel import AdvicePanel
from ..widgets.buttons import big_button, gild, name_button
from ..widgets.cards import CardRow, FeltPatch, felt_caption
from ..widgets.labels import heading, note
from ..widgets.panels import side_by_side
from ..widgets.tabs import page_column


class _Marks(QLabel):
    """A tick or a cross for each answer so far, and a ring for each to come."""

    _STEP = 24

    def __init__(self) -> None:
        super().__init__()
        self._marks: list[bool | None] = []

    def show_round(self, played: Round) -> None:
        self._marks = [answer.right for answer in played.answers]
        self._marks += [None] * (len(played.questions) - len(played.answers))
        self.setFixedSize(self._STEP * len(self._marks), self._STEP)
        self.setAccessibleName(
            self.tr("{right} right out of {answered} so far").format(
                right=played.score, answered=len(played.answers)
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._STEP / 2, self._STEP / 2)
            for right in self._marks:
                if right is None:
                    painter.setPen(QPen(QColor(theme.LINE), 2))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(QPointF(), 8, 8)
                else:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.MINT if right else theme.CORAL))
                    painter.drawEllipse(QPointF(), 10, 10)
                    painter.setPen(QPen(QColor(theme.INK), 2, c=Qt.PenCapStyle.RoundCap))
                    if right:
                        painter.drawPolyline([QPointF(-4, 0), QPointF(-1, 4), QPointF(4, -4)])
                    else:
                        painter.drawLine(-4, -4, 4, 4)
                        painter.drawLine(-4, 4, 4, -4)
                painter.translate(self._STEP, 0)


class QuestionPage(QWidget):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        self._rules = rules
        self._title, self._count, self._marks = heading(""), note(""), _Marks()
        self._count.setWordWrap(False)
        self._count.setObjectName("countLabel")
        top = QHBoxLayout()
        top.addWidget(self._title, 1)
        top.addWidget(self._count)
        top.addWidget(self._marks)
        self._dealer = CardRow(self.tr("Dealer shows"), HAND_SIZE, four_colour, 72)
        self._player = CardRow(self.tr("Your hand"), HAND_SIZE, four_colour, 96)
        self._dealer.setObjectName("dealerCards")
        self._player.setObjectName("playerCards")
        self._dealer_name, self._player_name = felt_caption(), felt_caption()
        felt = FeltPatch()
        cloth = QVBoxLayout(felt)
        cloth.setContentsMargins(16, 16, 16, 12)
        cloth.addWidget(self._dealer, 5)
        cloth.addWidget(self._dealer_name)
        cloth.addSpacing(28)
        cloth.addWidget(self._player, 7)
        cloth.addWidget(self._player_name)
        self.panel = AdvicePanel(rules)
        self.fold_key = fold_key(rules)
        self.fold = big_button(rules.fold_word, "foldButton", self.fold_key)
        self.bet = big_button(self.tr("Bet"), "betButton", "B")
        self.next = gild(big_button("", "nextButton"))
        self.next.setFixedWidth(self.panel.width())
        middle = side_by_side(felt, self.panel)
        column = page_column(self, top=0)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addLayout(side_by_side(self.fold, self.bet, self.next))

    def ask(self, title: str, played: Round) -> None:
        spot, number = played.question.spot, len(played.answers) + 1
        player, up = spot.player, spot.up
        self._title.setText(title)
        self._count.setText(
            self.tr("Hand {number} of {count}").format(number=number, count=len(played.questions))
        )
        self._dealer.show_cards((up, None, None, None, None))
        self._player.show_cards(player)
        self._dealer_name.setText(self.tr("Dealer shows {rank}").format(rank=a_rank(up.rank)))
        self._player_name.setText(hand_name(strength(player)))
        self.panel.show_message(
            self.tr("Your call"),
            self.tr("The ante is {ante}.\nPress B for Bet, or {key} for {fold}.").format(
                ante=dollars(self._rules.example_ante),
                key=self.fold_key,
                fold=self._rules.fold_word,
            ),
        )
        self.panel.setAccessibleName(
            self.tr("{count}. You hold {hand}: {cards}. The dealer shows the {up}. {ask}").format(
                count=self._count.text(),
                hand=self._player_name.text(),
                cards=spoken_cards(player),
                up=card_name(up),
                ask=self.panel.accessibleName(),
            )
        )
        self._show_turn(played, asking=True)

    def explain(self, played: Round) -> None:
        answer = played.answers[-1]
        advice = answer.question.advice
        gap = abs(advice.bet_value - advice.fold_value)
        if not gap:
            summary = self.tr("The two plays are worth the same.")
        elif gap < 0.5:
            summary = self.tr("The better play is {best}, by less than a cent.")
        elif answer.right:
            summary = self.tr("The better play is {best}, by {gap} on average.")
        else:
            summary = self.tr("The better play is {best}.\nYours costs {gap} on average.")
        self.panel.show_advice(
            advice,
            self.tr("Right") if answer.right else self.tr("Not this time"),
            theme.MINT if answer.right else theme.CORAL,
            summary.format(
                best=decision_word(self._rules, advice.best),
                gap=dollars(gap, always_cents=True),
            ),
        )
        self._show_turn(played, asking=False)

    def _show_turn(self, played: Round, *, asking: bool) -> None:
        self.panel.setFocus()
        self._marks.show_round(played)
        self.bet.setEnabled(asking)
        self.fold.setEnabled(asking)
        self.next.setEnabled(not asking)
        onward = self.tr("See my score") if played.finished else self.tr("Next hand")
        name_button(self.next, onward, self.tr("Enter"))
