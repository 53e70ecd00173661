"""Going over finished hands: each answer explained, and the score of a round or a test."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...coach.rules import rule_title
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...school import exam
from ...school.challenges import score_text
from ...school.quizzes import Quiz
from ...school.rounds import Answer, Drill, DrillRound, Question
from ...school.sprint import SprintRound
from ...words.catalogue import pgettext, tr
from ...words.names import hand_name, ranks_text
from ...words.numbers import money_text, number_text
from ..announce import announce
from ..style import theme
from ..style.fonts import scaled
from ..widgets.figure_table import FigureTable
from ..widgets.panels import Tile, side_by_side
from ..widgets.scroller import Scroller
from ..widgets.tabs import page_column, page_tabs
from .answer_words import aided_note, best_line, out_of, play_name, spoken_question
from .controls import on_keys, put
from .marks import MedalTile
from .question_view import Explanation, QuestionCards


class Review(QWidget):
    def __init__(self, rules: Rules, four_colour: bool, answers: Sequence[Answer]) -> None:
        """It opens at the first mistake."""
        super().__init__()
        self._answers = answers
        headers = [tr("Result"), tr("Hand"), tr("Your play"), tr("Cost")]
        self.table = FigureTable(tr("The hands"), "handsTable", headers, words=3, wide=1)
        self.table.setMinimumSize(scaled(400), scaled(110))
        self.table.currentCellChanged.connect(self._show_row)
        self._cards = QuestionCards(rules, four_colour, one_line=True)
        self._explanation = Explanation()
        seen = any(isinstance(a.question, Question) and a.question.advice.seen for a in answers)
        self._cards.setMaximumHeight(scaled(190 if seen else 130))
        chosen = QWidget()
        beside = Scroller(chosen)  # By itself, or the table would scroll inside a page that does.
        beside.setMinimumSize(scaled(340), scaled(110))
        for part in (self.table, beside):
            part.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        column = page_column(chosen, top=0)
        column.addWidget(self._cards, 1)
        column.addWidget(self._explanation, 1)
        page_column(self, top=0).addLayout(side_by_side(self.table, beside))
        numbers = accumulate(int(not _after_buying(answer)) for answer in answers)
        self.table.fill(list(map(self._row, numbers, answers)))
        for row, answer in enumerate(answers):
            if item := self.table.item(row, 0):
                item.setForeground(QColor(theme.MINT if answer.right else theme.CORAL))
        self.table.setCurrentCell(next((n for n, a in enumerate(answers) if not a.right), 0), 0)

    @property
    def spoken(self) -> str:
        question = self._answers[self.table.currentRow()].question
        return f"{spoken_question(question)} {self._explanation.spoken_in_full}"

    def _show_row(self, row: int) -> None:
        if row >= 0:
            self._cards.show_answer(self._answers[row])
            self._explanation.show_answer(self._answers[row])

    def _row(self, number: int, answer: Answer) -> list[str]:
        question, choice, cost = answer.question, answer.choice, ""
        if isinstance(question, Quiz):
            assert isinstance(choice, int)
            hand, played = hand_name(strength(question.player)), question.options[choice]
        else:
            assert not isinstance(choice, int)
            advice = question.advice
            words = tr("Then {hand}") if advice.given_up else tr("{hand} v {up}")
            hand = words.format(
                hand=ranks_text(arranged(advice.player)), up=ranks_text([advice.up])
            )
            played = play_name(advice.rules, choice, short=True)
            cost = score_text(advice.rules, answer.cost) if answer.cost else ""
        result = tr("Right") if answer.right else tr("Wrong")
        return [result, f"{number}.  {hand}", played, cost]


def _after_buying(answer: Answer) -> bool:
    return not isinstance(answer.question, Quiz) and bool(answer.question.advice.given_up)


class ResultPage(QWidget):
    def __init__(self, rules: Rules, four_colour: bool, played: DrillRound) -> None:
        super().__init__()
        self._rules, self._tabs = rules, page_tabs(tr("The result"))
        self._score = MedalTile(tr("Score"), "scoreLabel")
        self._cost = Tile(tr("Cost of playing that way"), "costLabel")
        put(
            page_column(self, top=0),
            side_by_side(self._score, self._cost),
            self._tabs,
            grows=self._tabs,
        )
        show = self._show_test if played.drill is Drill.TEST else self._show_drill
        show(played, out_of(played.score, len(played.answers)))
        if isinstance(played, SprintRound):
            self._show_sprint(played)
        review = Review(rules, four_colour, played.answers)
        self._tabs.addTab(review, tr("Each hand"))
        on_keys(self, "R", lambda: announce(self, review.spoken))

    @property
    def spoken(self) -> str:
        return " ".join(tile.spoken for tile in (self._score, self._cost) if not tile.isHidden())

    def _show_drill(self, played: DrillRound, score: str) -> None:
        cost = played.cost_per_100
        if perfect := played.score == len(played.answers):
            about = tr("Every answer was right.")
        elif cost:
            about = tr("Those you missed will return under My mistakes.")
        else:
            about = tr("Choose a hand below to see its answer again.")
        self._score.show_figure(score, about)
        self._score.award(perfect)
        self._cost.setVisible(cost is not None)
        self._show_cost(cost or 0, tr("Extra, per 100 hands like these at a {ante} ante."))

    def _show_sprint(self, played: SprintRound) -> None:
        title = tr("Time is up") if played.time_up else tr("Three wrong answers")
        title = tr("Finished") if played.lives and not played.time_up else title
        title = tr("Passed") if played.at_goal and not played.aided else title
        record = played.score > played.best and not played.aided
        about = tr("Your best yet at this kind of table.") if record else best_line(played.best)
        about = aided_note() if played.aided else about
        self._score.show_figure(number_text(played.score), about, title)
        self._score.award(played.at_goal and not played.aided if played.goal else record)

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
        self._show_cost(per_100, tr("Extra, per 100 hands as they come, at a {ante} ante."))
        headers = [
            tr("Rule"),
            pgettext("how many were right", "Right"),
            pgettext("the value lost", "Given up"),
            tr("Per 100 hands"),
        ]
        table = FigureTable(tr("The test by rule"), "rulesTable", headers)
        table.fit_the_room(scaled(110))
        self._tabs.addTab(table, tr("By rule"))
        money, given_up = partial(score_text, rules), sum(each.given_up for each in results)
        rows = [
            [rule_title(r.rule), out_of(r.right, r.asked), money(r.given_up), money(r.per_100)]
            for r in results
        ]
        table.fill(rows, [tr("All hands"), score, money(given_up), money(per_100)])

    def _show_cost(self, cost: float, about: str) -> None:
        ante = money_text(self._rules.currency, self._rules.example_ante)
        self._cost.show_figure(score_text(self._rules, cost), about.format(ante=ante))
