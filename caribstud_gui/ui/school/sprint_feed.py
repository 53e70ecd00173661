"""Keeps a sprint a few hands ahead of its player, so that no answer waits for a count."""

from functools import partial
from random import Random

from PySide6.QtCore import QObject, Signal

from ...model.rules import Rules
from ...school.rounds import Question
from ...school.sprint import SprintRound, sprint_question
from ..background import Background

_AHEAD = 5


class SprintFeed(QObject):
    caught_up = Signal()  # The hand that the player was waiting for is ready.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work, self._random = Background(self), Random()

    def feed(self, rules: Rules, played: SprintRound) -> None:
        number = len(played.questions)
        if not played.finished and number < len(played.answers) + _AHEAD:
            make = partial(sprint_question, rules, number, self._random)
            self._work.run(make, partial(self._add, rules, played))

    def stop(self) -> None:
        self._work.cancel()

    def _add(self, rules: Rules, played: SprintRound, question: Question) -> None:
        awaited = len(played.questions) == len(played.answers)
        played.questions.append(question)
        self.feed(rules, played)
        if awaited:
            self.caught_up.emit()
