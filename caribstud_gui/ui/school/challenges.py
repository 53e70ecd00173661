"""The panels that offer the challenges, and go over a finished one hand by hand."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QHBoxLayout, QLineEdit, QPushButton

from ...model.rules import Rules
from ...school.challenge_code import ChallengeCode, CodeError, parse_code
from ...school.challenge_hands import HANDS
from ...school.challenges import (
    Attempt,
    decisions,
    latest,
    progress_line,
    result_line,
    resume_line,
    score_line,
    score_text,
)
from ...words.catalogue import tr
from ..announce import announce
from ..style import theme
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog
from ..widgets.fields import label_for, named
from ..widgets.labels import heading, note, problem_label, show_text
from .answer_words import aided_note
from .keys import on_keys
from .review import Review
from .room import Room
from .tiles import SchoolTile, TileGrid

_MOST_LISTED = 30


class ChallengesDialog(WorkDialog):
    chosen = Signal(object)  # A ChallengeCode to play.
    reviewed = Signal(object)  # An Attempt at a code that has been finished once.

    def __init__(self, room: Room, today: ChallengeCode, attempts: Sequence[Attempt]) -> None:
        super().__init__(room.window, tr("Challenges"), 800, 330)
        self._rules = cache(lambda table: room.library.get(table).rules)
        about = tr(
            "Twenty hands that hold real decisions, scored by the value that you give up. A code "
            "deals the same hands on every computer, so make one up and pass it on."
        )
        self.body.addWidget(note(about))
        self._field = named(QLineEdit(), "challengeCodeField")
        self._field.setPlaceholderText("casino-" + tr("friday night"))
        play = make_primary(named(QPushButton(tr("&Play")), "playButton"))
        play.setAutoDefault(False)
        play.clicked.connect(self.on_enter)
        row = QHBoxLayout()
        row.addWidget(label_for(self._field, tr("C&ode")))
        row.addWidget(self._field, 1)
        row.addWidget(play)
        self.body.addLayout(row)
        self._problem = problem_label()
        self._field.textEdited.connect(self._problem.hide)
        self.body.addWidget(self._problem)
        todays = latest(attempts, today)
        # Dates sort as text, so this puts the unfinished first and then the latest.
        others = [each for each in attempts if each is not todays]
        others.sort(key=lambda each: (not each.finished, each.code.words), reverse=True)
        tiles = [self._tile(todays, "today", tr("Today's challenge"), str(today))]
        tiles += [self._tile(each, "past", str(each.code), "") for each in others[:_MOST_LISTED]]
        self.body.addWidget(TileGrid(tiles))
        self.body.addStretch()
        self._field.setFocus()

    def on_enter(self) -> None:
        try:
            code = parse_code(self._field.text())
        except CodeError as error:
            problem = str(error)
            show_text(self._problem, problem)
            self._field.setFocus()
            announce(self, problem)
        else:
            self._play(code)

    def _tile(self, attempt: Attempt, name: str, title: str, about: str) -> SchoolTile:
        tile = SchoolTile(name, title, about)
        record = progress_line(self._rules(attempt.code.table), attempt)
        if attempt.counted or attempt.finished:
            tile.show_record(record, theme.SKY if attempt.record else theme.MINT)
            tile.clicked.connect(partial(self._review, attempt))
        else:
            tile.show_record(record, theme.GOLD, leading=True)
            tile.clicked.connect(partial(self._play, attempt.code))
        return tile

    def _play(self, code: ChallengeCode) -> None:
        self.accept()
        self.chosen.emit(code)

    def _review(self, attempt: Attempt) -> None:
        self.accept()
        self.reviewed.emit(attempt)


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
