"""Plays a challenge on the felt. Each move is saved before it is shown."""

from ...model.round import Wagers
from ...model.view import BoxView
from ...school.challenge_hands import HANDS, challenge_deals
from ...school.challenges import Attempt, score_text, winnings
from ...school.drill_progress import note_mistakes
from ...school.lesson_run import quiet_table
from ...school.rounds import answers_in
from ...school.trials import OnResult, challenge_result
from ...storage.settings import CoachMode
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ..announce import announce
from ..felt.commands import Command
from ..play.router import Visit
from ..style import theme
from ..style.fonts import Face
from ..text.wording import labelled, read_out
from ..widgets.labels import show_text
from .answer_words import back_to_cruise, hand_count, out_of
from .challenges import PlayCode, copy_button, open_review, standing
from .controls import ENTER, on_keys, push_button, saving
from .marks import Pip
from .sitting import DECIDING, Guide, Room, Sitting


class ChallengeSitting(Sitting):
    def __init__(
        self,
        room: Room,
        attempt: Attempt,
        again: PlayCode | None,
        done: OnResult | None = None,
        goal: int | None = None,
    ) -> None:
        super().__init__(room, Guide(tr("Challenge")))
        self._attempt, self._done = attempt, done
        self._rules = rules = quiet_table(room.rules_at(attempt.code.table))
        guide = self._guide
        self._score = guide.add_text("challengeScore", theme.GOLD, Face.HEAVY, 32)
        self._score.hide()
        self._text = guide.add_text("challengeText")
        name = str(attempt.code)
        if goal is not None:  # The code of such a try is nothing to pass on.
            name = tr("For the shell, give up under {amount}.").format(
                amount=score_text(rules, goal)
            )
        guide.add_text("challengeCode", theme.SKY).setText(name)
        self._copy = copy_button(rules, lambda: self._attempt)
        self._review = push_button(tr("Re&view"), "reviewButton", primary=True)
        self._review.clicked.connect(lambda: open_review(room, self._attempt, self._attempt, again))
        on_keys(self._review, ENTER, lambda: guide.press(self._review))
        for button in (self._copy, self._review):
            guide.buttons.addWidget(button)
            button.hide()

    def begin(self) -> None:
        attempt, rules, room = self._attempt, self._rules, self._room
        back = back_to_cruise() if self._done else ""
        room.presenter.hint = None if attempt.plays else ""
        room.router.visit(
            Visit(tr("CHALLENGE · no stakes"), CoachMode.OFF, DECIDING | {Command.DEAL}, back=back),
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
        save = self._room.save
        with saving(self._guide.problem), save.database.writing():
            self._attempt.store(save)
            note_mistakes(save, answers_in(hand) if hand.decision else ())
            if self._attempt.finished and self._done:
                self._done(challenge_result(self._rules, self._attempt))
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
            announce(self._guide, read_out(hand_count(number, HANDS)))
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
        words = tr("Hands played perfectly: {count}.").format(
            count=out_of(attempt.best_plays, HANDS)
        )
        show_text(self._text, f"{words} {standing(self._rules, attempt)}".strip())
        self._hint(tr("Press Enter to review each hand, or Esc to go back."))
        self._copy.setVisible(not self._done)
        self._review.show()
        self._guide.setFocus()
        announce(self._guide, f"{read_out(labelled(title, score))} {self._text.text()}")
