"""Plays a challenge on the felt. Each move is saved before it is shown."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from ...controller import Controller, Update
from ...model.events import Step
from ...school.challenge_hands import HANDS, challenge_deals
from ...school.challenges import Attempt, score_text, winnings
from ...school.lesson_run import quiet_table
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ..announce import announce
from ..felt.commands import Command
from ..style import theme
from ..style.fonts import Face
from ..widgets.buttons import make_primary
from ..widgets.fields import named
from ..widgets.labels import show_text
from .challenge_review import ChallengeReview, copy_button, standing
from .guide import Guide
from .keys import ENTER, on_keys
from .marks import Mark
from .room import Room
from .sitting import DECIDING, Sitting


class ChallengeSitting(Sitting):
    again = Signal(object)  # The ChallengeCode.

    def __init__(self, room: Room, attempt: Attempt) -> None:
        super().__init__(room, Guide(tr("Challenge")))
        self._attempt, self._deals = attempt, challenge_deals(attempt.code)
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
        entry = TableEntry(attempt.code.table, rules)
        balance = rules.new_bankroll + winnings(rules, attempt)
        self._controller = Controller.for_practice(
            entry, self._deals[len(attempt.hands) :], balance
        )

    def begin(self) -> None:
        attempt, controller = self._attempt, self._controller
        controller.add_chip(self._rules.example_ante)
        if attempt.discard:
            controller.deal()
            controller.choose_card(attempt.discard)
            controller.buy()
        self._room.presenter.hint = None if attempt.discard else ""
        # Before the presenter's connection, so that a move is saved first.
        controller.changed.connect(self._on_change)
        self._sit(controller, tr("CHALLENGE · no stakes"), DECIDING | {Command.DEAL})
        if not attempt.discard:  # Otherwise the table has just read out the hand.
            opening = tr("Challenge {0}. {1}. {2} Press Enter to deal.")
            place = self._progress(len(attempt.hands) + 1)
            self._room.presenter.announce(opening.format(attempt.code, place, self._text.text()))

    def _on_change(self, update: Update) -> None:
        if update.view.deciding:
            self._room.presenter.hint = None
        hand, steps = update.view.hand, {event.step for event in update.events}
        if hand and hand.discard and Step.BUY in steps:
            self._attempt = self._attempt.buy(hand.discard)
        elif hand and hand.settlement and update.advice and Step.REVEAL in steps:
            decision = hand.settlement.decision
            self._attempt = self._attempt.decide(decision, update.advice.hand_cost(decision))
        else:
            return
        self._store(self._attempt.store)
        if self._attempt.finished:
            self._room.router.allow(frozenset())

    def _on_rest(self) -> None:
        if self._room.router.controller is not self._controller or not self._score.isHidden():
            return
        attempt, hand = self._attempt, self._room.presenter.shown.view.hand
        played = len(attempt.hands)
        if attempt.finished:
            self._show_score()
            return
        deciding = bool(hand and not hand.settlement)
        self._hint(None if deciding else tr("Press Enter to deal the next hand."))
        number = played + 1 if deciding or not hand else played
        marks = [Mark.DONE] * played
        if deciding and self._room.presenter.shown.events and not attempt.discard:
            announce(self._guide, f"{self._progress(number)}.")
        self._guide.show_heading(tr("Challenge"), self._progress(number), marks, HANDS)
        words = tr(
            "Play each hand as well as you can, with no coach. Your score is the value that you "
            "give up, so winning or losing a hand makes no difference. Esc keeps your place."
        )
        show_text(self._text, f"{words}\n\n{standing(self._rules, attempt)}".strip())

    def _progress(self, number: int) -> str:
        return tr("Hand {0} of {1}").format(number, HANDS)

    def _show_score(self) -> None:
        attempt, score = self._attempt, score_text(self._rules, self._attempt.score)
        title = tr("Value given up") if attempt.score else tr("Perfect play")
        marks = [Mark.of(not hand.cost) for hand in attempt.hands]
        self._guide.show_heading(tr("Challenge"), title, marks, HANDS)
        self._guide.emblem.award(not attempt.score)
        show_text(self._score, score)
        words = tr("You played {0} of {1} hands perfectly.").format(attempt.best_plays, HANDS)
        show_text(self._text, f"{words} {standing(self._rules, attempt)}".strip())
        self._hint(tr("Press Enter to review each hand, or Esc to go back to your table."))
        self._copy.show()
        self._review.show()
        self._guide.setFocus()
        announce(self._guide, f"{title}: {score}. {self._text.text()}")

    def _open_review(self) -> None:
        review = ChallengeReview(self._room, self._attempt)
        review.again.connect(self.again)
        review.open()
