"""The page of the drills window that scores a finished round."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from ...learn.drills import Answer, Round
from ...model.money import dollars
from ...model.names import hand_name, rank_name, ranks_text
from ...model.ranking import strength
from ...model.rules import Rules
from ..style import theme
from ..text.wording import decision_word
from ..widgets.buttons import big_button, gild, name_button
from ..widgets.figure_table import FigureTable
from ..widgets.labels import heading
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column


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
        self.again = gild(big_button(self.tr("Another round"), "againButton", self.tr("Enter")))
        self.spoken = ""
        column = page_column(self, top=0)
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
            ante=dollars(self._rules.example_ante)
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
        spot, advice = answer.question.spot, answer.question.advice
        player, up = spot.player, spot.up
        best = answer.decision if answer.right else advice.best
        return [
            self.tr("Right") if answer.right else self.tr("Wrong"),
            f"{hand_name(strength(player))}  ({ranks_text(player)})",
            rank_name(up.rank),
            decision_word(self._rules, answer.decision),
            decision_word(self._rules, best),
            "" if answer.right else dollars(answer.cost, always_cents=True),
        ]
