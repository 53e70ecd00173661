"""The three pages of the drills window: choosing, answering and the round's result."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from ...learn.drill_progress import DAY, Progress, Score
from ...learn.drills import ROUND_LENGTH, Answer, Drill, Round, example_ante
from ...model.cards import HAND_SIZE, from_codes
from ...model.money import dollars
from ...model.names import a_rank, card_name, hand_name, rank_name
from ...model.ranking import strength
from ...model.rules import Rules
from .. import theme
from ..dialogs.base import heading, note, styled_label
from .advice import AdvicePanel, decision_word
from .buttons import big_button, name_button
from .cards import CardRow, Felt, felt_caption
from .deck_picker import ranks_text
from .figures import FigureTable, Panel, Tile, percent, side_by_side


def _page_column(page: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(page)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(10)
    return column


class _Choice(Panel):
    def __init__(self, drill: Drill, title: str, about: str, cards: CardRow, key: str) -> None:
        super().__init__()
        self.title, self.key = title, key
        self.column.setContentsMargins(14, 14, 14, 14)
        self.column.setSpacing(8)
        self.record = styled_label("", theme.SKY)
        self.record.setObjectName(f"{drill.value}Record")
        self.start = big_button(self.tr("Start"), f"{drill.value}Start", key, gold=True)
        self.start.setEnabled(False)
        self._about = about
        cards.setMaximumHeight(170)
        for widget in (
            cards,
            styled_label(title, theme.GOLD, 1.4, bold=True),
            styled_label(about, theme.CREAM, 1.15),
        ):
            self.column.addWidget(widget)
        self.column.addStretch()
        self.column.addWidget(self.record)
        self.column.addWidget(self.start)

    def show_record(self, record: str, action: str, *, enabled: bool = True) -> None:
        self.record.setText(record)
        name_button(self.start, action, self.key)
        self.start.setAccessibleName(f"{action}: {self.title}")
        self.start.setAccessibleDescription(f"{self._about} {record}")
        self.start.setEnabled(enabled)


class MenuPage(QWidget):
    chosen = Signal(object)

    def __init__(self, four_colour: bool) -> None:
        super().__init__()
        words = {
            Drill.ACE_KING: (
                self.tr("Close Ace-King calls"),
                self.tr(
                    "The hands where skill counts. Your kickers and the dealer's card tip each "
                    "one a little either way."
                ),
                "As Kd Jh",
            ),
            Drill.BEGINNER: (
                self.tr("Beginners' traps"),
                self.tr(
                    "Small pairs that look weak, and near misses that look strong. These are the "
                    "costly ones to get wrong."
                ),
                "2c 2d 7s",
            ),
            Drill.MISTAKES: (
                self.tr("My mistakes"),
                self.tr(
                    "Hands that you got wrong, at the table or here. They return in new suits, "
                    "further apart each time that you get them right."
                ),
                "",
            ),
        }
        self.choices: dict[Drill, _Choice] = {}
        for number, (drill, (title, about, sample)) in enumerate(words.items(), start=1):
            cards = CardRow(self.tr("For example"), 3, four_colour, 104)
            cards.show_cards(from_codes(sample) or [None] * 3)
            choice = self.choices[drill] = _Choice(drill, title, about, cards, str(number))
            choice.start.clicked.connect(lambda _=False, drill=drill: self.chosen.emit(drill))
        column = _page_column(self)
        column.addWidget(styled_label(self.tr("Choose a drill"), theme.CREAM, 1.6, bold=True))
        column.addWidget(
            note(
                self.tr(
                    "Up to {count} hands a round, with no money at stake. Every answer gets the "
                    "exact values and the reason."
                ).format(count=ROUND_LENGTH)
            )
        )
        column.addLayout(side_by_side(*self.choices.values()), 1)

    def show_progress(self, progress: Progress) -> None:
        for drill in (Drill.ACE_KING, Drill.BEGINNER):
            self.choices[drill].show_record(self._record(progress.scores[drill]), self.tr("Start"))
        due, waiting = len(progress.due()), len(progress.waiting())
        lines = [
            self.tr("Due now: {due} · Later: {later} · Learnt: {learnt}").format(
                due=due, later=waiting - due, learnt=progress.learnt
            )
        ]
        if not waiting:
            lines = lines if progress.learnt else []
            lines.append(self.tr("No mistakes are waiting."))
        elif not due:
            days = round(progress.seconds_to_next() / DAY)
            if days > 1:
                lines.append(self.tr("The next is due in {days} days.").format(days=days))
            elif days:
                lines.append(self.tr("The next is due in about a day."))
            else:
                lines.append(self.tr("The next is due within hours."))
        action = self.tr("Practise early") if waiting and not due else self.tr("Start")
        self.choices[Drill.MISTAKES].show_record("\n".join(lines), action, enabled=waiting > 0)

    def _record(self, score: Score) -> str:
        if not score.answered:
            return self.tr("Not tried yet.")
        record = self.tr("{right:,} of {answered:,} right ({share})").format(
            right=score.right,
            answered=score.answered,
            share=percent(score.right / score.answered, 0),
        )
        if score.rounds:
            record += "\n" + self.tr("Rounds: {rounds:,} · Best: {best} of {length}").format(
                rounds=score.rounds, best=score.best, length=ROUND_LENGTH
            )
        return record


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
        felt = Felt()
        cloth = QVBoxLayout(felt)
        cloth.setContentsMargins(16, 16, 16, 12)
        cloth.addWidget(self._dealer, 5)
        cloth.addWidget(self._dealer_name)
        cloth.addSpacing(28)
        cloth.addWidget(self._player, 7)
        cloth.addWidget(self._player_name)
        self.panel = AdvicePanel(rules)
        self.fold_key = "S" if rules.fold_word[:1].upper() == "S" else "F"
        self.fold = big_button(rules.fold_word, "foldButton", self.fold_key)
        self.bet = big_button(self.tr("Bet"), "betButton", "B")
        self.next = big_button("", "nextButton", gold=True)
        self.next.setFixedWidth(self.panel.width())
        middle = side_by_side(felt, self.panel)
        column = _page_column(self)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addLayout(side_by_side(self.fold, self.bet, self.next))

    def ask(self, title: str, played: Round) -> None:
        (player, up), number = played.question.spot, len(played.answers) + 1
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
                ante=dollars(example_ante(self._rules)),
                key=self.fold_key,
                fold=self._rules.fold_word,
            ),
        )
        self.panel.setAccessibleName(
            self.tr("{count}. You hold {hand}: {cards}. The dealer shows the {up}. {ask}").format(
                count=self._count.text(),
                hand=self._player_name.text(),
                cards=", ".join(map(card_name, player)),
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
            summary = self.tr("{best} is better, by less than a cent.")
        elif answer.right:
            summary = self.tr("{best} is better by {gap} on average.")
        else:
            summary = self.tr("{best} is better.\nYour play costs {gap} on average.")
        self.panel.show_advice(
            advice,
            self.tr("Right") if answer.right else self.tr("Not this time"),
            theme.MINT if answer.right else theme.CORAL,
            summary.format(
                best=decision_word(self, self._rules, advice.best),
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


class ResultPage(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._title = heading("")
        self._score = Tile(self.tr("Score"), "scoreLabel")
        self._cost = Tile(self.tr("Cost of playing that way"), "costLabel")
        self._hands = FigureTable(
            self.tr("The hands of this round"),
            "handsTable",
            [
                self.tr("Result"),
                self.tr("Your hand"),
                self.tr("Dealer"),
                self.tr("You chose"),
                self.tr("Better play"),
                self.tr("Cost"),
            ],
            words=5,
            wide=1,
        )
        self.again = big_button(
            self.tr("Another round"), "againButton", self.tr("Enter"), gold=True
        )
        self.spoken = ""
        column = _page_column(self)
        column.addWidget(self._title)
        column.addLayout(side_by_side(self._score, self._cost))
        column.addWidget(self._hands, 1)
        column.addWidget(self.again)

    def show_round(self, title: str, played: Round, *, more: bool) -> None:
        self._title.setText(title)
        score = self.tr("{right} of {count}").format(right=played.score, count=len(played.answers))
        if played.score == len(played.answers):
            about_score = self.tr("Every decision was the best one.")
        else:
            about_score = self.tr("The ones that you missed will return under My mistakes.")
        cost = dollars(played.cost_per_100, always_cents=True)
        about_cost = self.tr("Extra, per 100 hands like these at a {ante} ante.").format(
            ante=dollars(example_ante(self._rules))
        )
        self._score.show_figure(score, about_score)
        self._cost.show_figure(cost, about_cost)
        self.spoken = self.tr("Score: {score}. Cost: {cost}. {about}").format(
            score=score, cost=cost, about=about_cost
        )
        self._hands.fill([self._row(answer) for answer in played.answers])
        for row, answer in enumerate(played.answers):
            if item := self._hands.item(row, 0):
                item.setForeground(QColor(theme.MINT if answer.right else theme.CORAL))
        onward = self.tr("Another round") if more else self.tr("Choose another drill")
        name_button(self.again, onward, self.tr("Enter"))
        self.again.setFocus()

    def _row(self, answer: Answer) -> list[str]:
        (player, up), advice = answer.question
        best = answer.decision if answer.right else advice.best
        return [
            self.tr("Right") if answer.right else self.tr("Wrong"),
            f"{hand_name(strength(player))}  ({ranks_text(player)})",
            rank_name(up.rank),
            decision_word(self, self._rules, answer.decision),
            decision_word(self, self._rules, best),
            "" if answer.right else dollars(answer.cost, always_cents=True),
        ]
