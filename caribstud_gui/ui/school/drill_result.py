"""The page that scores a finished round or test, and goes over its hands."""

from PySide6.QtWidgets import QWidget

from ...coach.rules import rule_title
from ...model.rules import Rules
from ...school import exam
from ...school.challenges import score_text
from ...school.rounds import Drill, DrillRound
from ...words.catalogue import tr
from ...words.numbers import money_text
from ..announce import announce
from ..style.fonts import scaled
from ..widgets.figure_table import FigureTable
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column, page_tabs
from .answer_words import aided_note, out_of
from .keys import on_keys
from .medal import MedalTile
from .review import Review


class ResultPage(QWidget):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        self._rules = rules
        self._score = MedalTile(tr("Score"), "scoreLabel")
        self._cost = Tile(tr("Cost of playing that way"), "costLabel")
        headers = [tr("Rule"), tr("Right"), tr("Given up"), tr("Per 100 hands")]
        self._by_rule = FigureTable(tr("The test by rule"), "rulesTable", headers)
        self._by_rule.setMinimumHeight(scaled(190))
        self._review = Review(rules, four_colour)
        self._tabs = page_tabs(tr("The result"))
        column = page_column(self, top=0)
        column.addLayout(side_by_side(self._score, self._cost))
        column.addWidget(self._tabs, 1)
        on_keys(self, "R", lambda: announce(self, self._review.spoken))

    def show_round(self, played: DrillRound) -> None:
        score = out_of(played.score, len(played.answers))
        self._review.show_answers(played.answers)
        self._tabs.clear()
        if played.drill is Drill.TEST:
            self._show_test(played, score)
            self._tabs.addTab(self._by_rule, tr("By rule"))
        else:
            self._show_drill(played, score)
        self._tabs.addTab(self._review, tr("Each hand"))

    @property
    def spoken(self) -> str:
        return " ".join(tile.spoken for tile in (self._score, self._cost) if not tile.isHidden())

    def _show_drill(self, played: DrillRound, score: str) -> None:
        cost = played.cost_per_100
        if played.score == len(played.answers):
            about = tr("Every answer was right.")
        elif cost:
            about = tr("Those you missed will return under My mistakes.")
        else:
            about = tr("Choose a hand below to see its answer again.")
        self._score.show_figure(score, about, tr("Score"))
        self._score.award(played.score == len(played.answers))
        self._cost.setVisible(cost is not None)
        self._show_cost(cost or 0, tr("Extra, per 100 hands like these at a {ante} ante."))

    def _show_test(self, played: DrillRound, score: str) -> None:
        rules, results = self._rules, exam.by_rule(played)
        if passed := exam.result_of(rules, played).passed:
            title = tr("Test passed")
            about = tr("Within the pass mark of {amount} per 100 hands.")
        elif played.aided:
            title, about = tr("Not counted as a pass"), aided_note()
        else:
            title = tr("Not passed yet")
            about = tr("A pass costs at most {amount} per 100 hands.")
        mark = score_text(rules, exam.PASS_MARK * rules.example_ante)
        self._score.show_figure(score, about.format(amount=mark), title)
        self._score.award(passed)
        per_100 = sum(result.per_100 for result in results)
        self._cost.show()
        self._show_cost(per_100, tr("Extra, per 100 hands as they come, at a {ante} ante."))
        self._by_rule.fill(
            [
                [
                    rule_title(each.rule),
                    out_of(each.right, each.asked),
                    score_text(rules, each.given_up),
                    score_text(rules, each.per_100),
                ]
                for each in results
            ],
            [
                tr("All hands"),
                score,
                score_text(rules, sum(each.given_up for each in results)),
                score_text(rules, per_100),
            ],
        )

    def _show_cost(self, cost: float, about: str) -> None:
        ante = money_text(self._rules.currency, self._rules.example_ante)
        self._cost.show_figure(score_text(self._rules, cost), about.format(ante=ante))
