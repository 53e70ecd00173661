"""The panels that offer the challenges, and go over a finished one hand by hand."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtWidgets import QApplication, QDialogButtonBox, QHBoxLayout, QLineEdit, QPushButton

from ...model.rules import Rules
from ...school import challenges
from ...school.challenge_code import ChallengeCode, CodeError, parse_code
from ...school.challenge_hands import HANDS
from ...school.challenges import Attempt
from ...words.catalogue import tr
from ..announce import announce
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.fields import label_for, named
from ..widgets.labels import heading, note, problem_label
from .answer_words import aided_note
from .controls import on_keys, push_button, put, report
from .review import Review
from .sitting import Room
from .tiles import SchoolTile, TileGrid

_MOST_LISTED = 30
PlayCode = Callable[[ChallengeCode], None]


class ChallengesDialog(WorkDialog):
    def __init__(
        self,
        room: Room,
        today: ChallengeCode,
        attempts: Sequence[Attempt],
        play: PlayCode,
        take_up: Callable[[Attempt], None],
    ) -> None:
        super().__init__(room.window, tr("Challenges"), 800, 330)
        self._rules, self._play, self._take_up = cache(room.rules_at), play, take_up
        about = tr(
            "Twenty hands that hold real decisions, scored by the value that you give up. A code "
            "deals the same hands on every computer, so make one up and pass it on."
        )
        self._field = named(QLineEdit(), "challengeCodeField")
        self._field.setPlaceholderText("casino-" + tr("friday night"))
        go = push_button(tr("&Play"), "playButton", primary=True)
        go.clicked.connect(self.on_enter)
        row = put(
            QHBoxLayout(), label_for(self._field, tr("C&ode")), self._field, go, grows=self._field
        )
        self._problem = problem_label()
        self._field.textEdited.connect(self._problem.hide)
        todays = challenges.latest(attempts, today)
        # Dates sort as text, so this puts the unfinished first and then the latest.
        others = [each for each in attempts if each is not todays]
        others.sort(key=lambda each: (not each.finished, each.code.words), reverse=True)
        tiles = [self._tile(todays, "today", tr("Today's challenge"), str(today))]
        tiles += [self._tile(each, "past", str(each.code), "") for each in others[:_MOST_LISTED]]
        put(self.body, note(about), row, self._problem, TileGrid(tiles)).addStretch()
        self._field.setFocus()

    def on_enter(self) -> None:
        try:
            code = parse_code(self._field.text())
        except CodeError as error:
            self._field.setFocus()
            report(self._problem, str(error))
        else:
            self.accept()
            self._play(code)

    def _tile(self, attempt: Attempt, name: str, title: str, about: str) -> SchoolTile:
        tile = SchoolTile(name, title, about)
        record = challenges.progress_line(self._rules(attempt.code.table), attempt)
        if attempt.counted or attempt.finished:
            tile.show_record(record, theme.SKY if attempt.record else theme.MINT)
        else:
            tile.show_record(record, theme.GOLD, leading=True)
        tile.clicked.connect(self.accept)
        tile.clicked.connect(partial(self._take_up, attempt))
        return tile


class ChallengeReview(WorkDialog):
    def __init__(self, room: Room, attempt: Attempt, latest: Attempt, play: PlayCode) -> None:
        """The `latest` attempt at this code may be one that is under way."""
        super().__init__(room.window, tr("Challenge – {code}").format(code=attempt.code), 1060, 560)
        rules = room.rules_at(attempt.code.table)
        self.body.addWidget(named(heading(challenges.score_line(rules, attempt)), "gistLabel"))
        if words := standing(rules, attempt):
            self.body.addWidget(named(note(words), "standingNote"))
        review = Review(rules, room.four_colour, challenges.decisions(rules, attempt))
        self.body.addWidget(review, 1)
        on_keys(self, "R", lambda: announce(self, review.spoken))
        onward = (
            tr("Play it &again")
            if latest.finished
            else challenges.resume_line(len(latest.hands), HANDS)
        )
        again = push_button(onward, "againButton")
        again.clicked.connect(self.accept)
        again.clicked.connect(partial(play, attempt.code))
        for button in (copy_button(rules, lambda: attempt), again):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        review.table.setFocus()


def copy_button(rules: Rules, attempt: Callable[[], Attempt]) -> QPushButton:
    button = push_button(tr("&Copy result"), "copyButton")

    def copy() -> None:
        QApplication.clipboard().setText(challenges.result_line(rules, attempt()))
        button.setText(tr("&Copied"))
        if not button.hasFocus():  # Otherwise its new name is spoken.
            announce(button, tr("Copied."))

    button.clicked.connect(copy)
    return button


def standing(rules: Rules, attempt: Attempt) -> str:
    if attempt.first_score is not None:
        words = tr("Only your first attempt counts for the record: {score}.")
        return words.format(score=challenges.score_text(rules, attempt.first_score))
    return aided_note() if attempt.aided else ""
