"""The panels that offer the challenges, and go over a finished one hand by hand."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cache, partial

from PySide6.QtWidgets import QApplication, QDialogButtonBox, QHBoxLayout, QLineEdit, QPushButton

from ...model.rules import Rules
from ...school import challenges
from ...school.challenge_code import ChallengeCode, CodeError, parse_code, todays_code
from ...school.challenge_hands import HANDS
from ...school.challenges import Attempt
from ...school.rounds import Answer
from ...words.catalogue import tr
from ...words.numbers import date_text
from ..announce import announce
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.fields import label_for, named
from ..widgets.labels import heading, note, problem_label
from .answer_words import aided_note, back_to_cruise, out_of
from .banner import MedalBanner
from .controls import on_keys, push_button, put, report
from .marks import Pip
from .review import Review
from .sitting import Room
from .tiles import SchoolTile, TileGrid, section

_LEAST_LISTED, _MOST_LISTED = 6, 60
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
        super().__init__(room.window, tr("Challenges"), 1000, 520)
        self._four_colour = room.four_colour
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
        others = [each for each in attempts if each is not todays]
        scores = [each.record for each in attempts if each.record is not None]
        perfect = sum(each.record == 0 and not each.record_aided for each in attempts)
        figure = tr("Perfect: {count}").format(count=out_of(perfect, len(scores)))
        figure = figure if scores else tr("The same hands for everyone")
        banner = MedalBanner(won=bool(perfect))
        banner.headline("challengesBanner", figure, about)
        tiles = [self._tile(todays, "today", tr("Today's challenge"))]
        # Any day can be played at any time, so none is missed by staying away.
        days = (date.today() - timedelta(back) for back in range(1, _LEAST_LISTED))
        known = {each.code for each in attempts}
        unplayed = [code for day in days if (code := todays_code(today.table, day)) not in known]
        others += map(Attempt, unplayed[: max(0, _LEAST_LISTED - 1 - len(others))])
        others.sort(key=_recency, reverse=True)
        tiles += [
            self._tile(a, "past" if a.code in known else "day") for a in others[:_MOST_LISTED]
        ]
        listed = section(tr("Today, past days and your own codes"))
        put(self.body, banner, row, self._problem, listed, TileGrid(tiles)).addStretch()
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

    def _tile(self, attempt: Attempt, name: str, title: str = "") -> SchoolTile:
        code, counted = attempt.code, attempt.counted
        day = date_text(code.day) if code.day else code.words
        tile = SchoolTile(name, title or day, str(code))
        marks = [Pip.of(not hand.cost) for hand in counted.hands] if counted else []
        tile.show_hands(marks or [Pip.DONE] * len(attempt.hands), HANDS)
        tile.decorate([None] * 3, self._four_colour)
        record = challenges.progress_line(self._rules(attempt.code.table), attempt)
        if attempt.counted or attempt.finished:
            tile.show_record(record, theme.CREAM if attempt.record else theme.MINT)
        elif attempt.begun:
            tile.show_record(record, theme.GOLD, leading=True)
        else:
            tile.show_record(record, theme.MUTED)
        tile.clicked.connect(self.accept)
        tile.clicked.connect(partial(self._take_up, attempt))
        return tile


class ChallengeReview(WorkDialog):
    def __init__(
        self,
        room: Room,
        attempt: Attempt,
        latest: Attempt,
        play: PlayCode | None,
        answers: Sequence[Answer],
    ) -> None:
        """The `latest` attempt at this code may be one that is under way."""
        super().__init__(room.window, tr("Challenge – {code}").format(code=attempt.code), 1060, 560)
        rules = room.rules_at(attempt.code.table)
        self.body.addWidget(named(heading(challenges.score_line(rules, attempt)), "gistLabel"))
        if words := standing(rules, attempt):
            self.body.addWidget(named(note(words), "standingNote"))
        review = Review(rules, room.four_colour, answers)
        self.body.addWidget(review, 1)
        on_keys(self, "R", lambda: announce(self, review.spoken))
        onward = (
            tr("Play it &again")
            if latest.finished
            else challenges.resume_line(len(latest.hands), HANDS)
        )
        again = push_button(onward if play else back_to_cruise(), "againButton")
        again.clicked.connect(self.accept)
        again.clicked.connect(partial(play, attempt.code) if play else room.router.go_home)
        for button in (copy_button(rules, lambda: attempt), again):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        review.table.setFocus()


def _recency(attempt: Attempt) -> tuple[bool, date]:
    """What is unfinished comes first, then the player's own codes, then the days."""
    return attempt.begun and not attempt.finished, attempt.code.day or date.max


def open_review(room: Room, attempt: Attempt, latest: Attempt, play: PlayCode | None) -> None:
    rules = room.rules_at(attempt.code.table)
    room.go_over(
        rules,
        partial(challenges.decisions, rules, attempt),
        lambda answers: ChallengeReview(room, attempt, latest, play, answers).open(),
    )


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
