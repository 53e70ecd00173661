"""The panel that goes over a finished challenge, hand by hand."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPushButton

from ...model.rules import Rules
from ...school.challenge_hands import HANDS
from ...school.challenges import (
    Attempt,
    decisions,
    result_line,
    resume_line,
    score_line,
    score_text,
)
from ...words.catalogue import tr
from ..announce import announce
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.labels import heading, note
from .answer_words import aided_note
from .keys import on_keys
from .review import Review
from .room import Room


class ChallengeReview(WorkDialog):
    again = Signal(object)  # The ChallengeCode.

    def __init__(self, room: Room, attempt: Attempt, latest: Attempt) -> None:
        """The `latest` attempt at this code may be one that is under way."""
        super().__init__(room.window, tr("Challenge – {code}").format(code=attempt.code), 1060, 560)
        rules, self._code = room.library.get(attempt.code.table).rules, attempt.code
        self.body.addWidget(named(heading(score_line(rules, attempt)), "gistLabel"))
        if words := standing(rules, attempt):
            self.body.addWidget(named(note(words), "standingNote"))
        review = Review(rules, room.four_colour)
        review.show_answers(decisions(rules, attempt))
        self.body.addWidget(review, 1)
        on_keys(self, "R", lambda: announce(self, review.spoken))
        onward = tr("Play it &again") if latest.finished else resume_line(len(latest.hands), HANDS)
        again = named(QPushButton(onward), "againButton")
        again.setAutoDefault(False)
        again.clicked.connect(self._on_again)
        for button in (copy_button(rules, lambda: attempt), again):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        review.table.setFocus()

    def _on_again(self) -> None:
        self.accept()
        self.again.emit(self._code)


def copy_button(rules: Rules, attempt: Callable[[], Attempt]) -> QPushButton:
    button = named(QPushButton(tr("&Copy result")), "copyButton")
    button.setAutoDefault(False)

    def copy() -> None:
        QApplication.clipboard().setText(result_line(rules, attempt()))
        button.setText(tr("&Copied"))
        if not button.hasFocus():  # Otherwise its new name is spoken.
            announce(button, tr("Copied."))

    button.clicked.connect(copy)
    return button


def standing(rules: Rules, attempt: Attempt) -> str:
    if attempt.first_score is not None:
        words = tr("Only your first attempt counts for the record: {score}.")
        return words.format(score=score_text(rules, attempt.first_score))
    return aided_note() if attempt.aided else ""
