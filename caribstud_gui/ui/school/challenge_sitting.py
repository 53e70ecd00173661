"""Plays a challenge on the felt. Each move is saved before it is shown."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from ...model.round import Wagers
from ...model.view import BoxView
from ...school.challenge_hands import HANDS, challenge_deals
from ...school.challenges import Attempt, score_text, winnings
from ...school.lesson_run import quiet_table
from ...storage.tables.library import TableEntry
from ...words.catalogue import ngettext, tr
from ...words.numbers import number_text
from ..announce import announce
from ..felt.commands import Command
from ..style import theme
from ..style.fonts import Face
from ..widgets.buttons import make_primary
from ..widgets.fields import named
from ..widgets.labels import show_text
from .answer_words import hand_count
from .challenges import ChallengeReview, copy_button, standing
from .guide import Guide
from .keys import ENTER, on_keys
from .pips import Pip
from .room import Room
from .sitting import DECIDING, Sitting, guided


class ChallengeSitting(Sitting):
    again = Signal(object)  # The ChallengeCode.

    def __init__(self, room: Room, attempt: Attempt) -> None:
        super().__init__(room, Guide(tr("Challenge")))
        self._attempt = attempt
        self._rules = rules = quiet_table(room.library.get(attempt.code.table).rules)
        guide = self._guide
        self._score = guide.add_text("challengeScore", theme.GOLD, Face.HEAVY, 32)
        self._score.hide()
        self._text = guide.add_text("challengeText")
        guide.add_text("challengeCode", theme.SKY).setText(str(attempt.code))
        self._copy = copy_button(rules, lambda: self._attempt)
        self._review = make_primary(named(QPushButton(tr("Re&view")), "reviewButton"))
        self._review.clicked.connect(self._open_review)
        on_keys(self._review, ENTER, lambda: guide.press(self._review))
        for button in (self._copy, self._review):
            guide.buttons.addWidget(button)
            button.hide()

    def begin(self) -> None:
        attempt, rules, room = self._attempt, self._rules, self._room
        room.presenter.hint = None if attempt.plays else ""
        room.router.visit(
            guided(tr("CHALLENGE · no stakes"), DECIDING | {Command.DEAL}),
            TableEntry(attempt.code.table, rules),
            challenge_deals(attempt.code)[len(attempt.hands) :],
            Wagers(rules.example_ante),
            rules.new_bankroll + winnings(rules, attempt),
            attempt.plays,
        )
        room.router.hand_changed.connect(self._on_change)
        if not attempt.plays:  # Otherwise the table has just read out the hand.
            opening = tr("Challenge {code}. {place}. {about} Press Enter to deal.")
            place, about = hand_count(len(attempt.hands) + 1, HANDS), self._text.text()
            room.presenter.announce(opening.format(code=attempt.code, place=place, about=about))

    def _on_change(self, hand: BoxView) -> None:
        if not hand.decision:
            self._room.presenter.hint = None
        self._attempt = self._attempt.after(hand)
        self._store(self._attempt.store)
        if self._attempt.finished:
            self._room.router.allow(frozenset())

    def _end(self) -> None:
        self._room.router.hand_changed.disconnect(self._on_change)
        super()._end()

    def _on_rest(self) -> None:
        if self._room.router.at_home or not self._score.isHidden():
            return
        attempt, hand = self._attempt, self._room.presenter.shown.view.hand
        played = len(attempt.hands)
        if attempt.finished:
            self._show_score()
            return
        deciding = bool(hand and not hand.settlement)
        self._hint(None if deciding else tr("Press Enter to deal the next hand."))
        number = played + 1 if deciding or not hand else played
        marks = [Pip.DONE] * played
        if deciding and self._room.presenter.shown.events and not attempt.plays:
            announce(self._guide, f"{hand_count(number, HANDS)}.")
        self._guide.show_heading(tr("Challenge"), hand_count(number, HANDS), marks, HANDS)
        words = tr(
            "Play each hand as well as you can, with no coach. Your score is the value that you "
            "give up, so winning or losing a hand makes no difference. Esc keeps your place."
        )
        show_text(self._text, f"{words}\n\n{standing(self._rules, attempt)}".strip())

    def _show_score(self) -> None:
        attempt, score = self._attempt, score_text(self._rules, self._attempt.score)
        title = tr("Value given up") if attempt.score else tr("Perfect play")
        marks = [Pip.of(not hand.cost) for hand in attempt.hands]
        self._guide.show_heading(tr("Challenge"), title, marks, HANDS)
        self._guide.emblem.award(not (attempt.score or attempt.aided))
        show_text(self._score, score)
        words = ngettext(
            "You played {perfect} of {hands} hand perfectly.",
            "You played {perfect} of {hands} hands perfectly.",
            HANDS,
        ).format(perfect=number_text(attempt.best_plays), hands=number_text(HANDS))
        show_text(self._text, f"{words} {standing(self._rules, attempt)}".strip())
        self._hint(tr("Press Enter to review each hand, or Esc to go back to your table."))
        self._copy.show()
        self._review.show()
        self._guide.setFocus()
        announce(self._guide, f"{title}: {score}. {self._text.text()}")

    def _open_review(self) -> None:
        review = ChallengeReview(self._room, self._attempt, self._attempt)
        review.again.connect(self.again)
        review.open()
