"""Shows each update: animation, sound and announcements. Every speed ends in one picture."""

from collections import deque
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from ...controller import Update
from ...model.events import Step
from ...model.payout import Decision
from ...model.rules import BET_IN_ANTES
from ...storage.settings import Speed
from ..announce import announce
from ..preferences import Preferences
from ..shell.status import StatusBar
from ..sound.sounds import Sounds
from ..table.choreography import Choreography
from ..table.felt import Felt, Scene
from ..table.timeline import Script, Timeline
from ..text import wording
from ..text.wording import tr
from . import coaching

_PACE = {Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 1.7}
_REPLAY_PAUSE = 1100


def _wagered(before: Update, update: Update) -> bool:
    was, now = before.view, update.view
    return (was.rules, was.hand) == (now.rules, now.hand) and was.placed != now.placed


class Presenter(QObject):
    busy_changed = Signal()
    rested = Signal()  # The felt now shows the latest update in full.

    def __init__(
        self, felt: Felt, status: StatusBar, sounds: Sounds, preferences: Preferences
    ) -> None:
        super().__init__(felt)
        self.busy = False  # Dealing or settling, as opposed to chips sliding to a spot.
        self.odds_asked = False
        self._felt, self._status, self._sounds = felt, status, sounds
        self._preferences = preferences
        self._timeline = Timeline(self)
        self._queued: deque[Update] = deque()
        self._shown: Update | None = None
        self._announced = ""

    @property
    def shown(self) -> Update:
        assert self._shown is not None
        return self._shown

    @property
    def scene(self) -> Scene:
        return self._scene(self.shown)

    def present(self, *updates: Update) -> None:
        """Cut short whatever is playing, and play these one after another."""
        self.skip()
        self._queued.extend(updates)
        self._play(self._queued.popleft())

    def skip(self) -> None:
        while self._timeline.running:
            self._timeline.finish()

    def refresh(self) -> None:
        """Redraw for changed settings. A running animation picks them up as it ends."""
        if not self._timeline.running:
            self._show(self.shown)

    def say(self, message: str) -> None:
        self._status.say(message)
        self.announce(message)

    def announce(self, message: str) -> None:
        self._announced = message
        announce(self._felt, message)

    def announce_again(self) -> None:
        """A screen reader hears nothing that is said before the window is on show."""
        self.announce(self._announced)

    def _scene(self, update: Update) -> Scene:
        settings, hand, note = self._preferences.now, update.view.hand, None
        if hand and update.advice:
            note = coaching.note_for(hand, update.advice, settings.coach, self.odds_asked)
        return Scene(update.view, note, settings.sort_hand, settings.four_colour)

    def _play(self, update: Update) -> None:
        before = self._shown or update
        if update.events or before.view.hand != update.view.hand:
            self.odds_asked = False
        pace = _PACE.get(self._preferences.now.speed)
        dance = Choreography(self._felt, self._scene(update), self._sounds.play, self.announce)
        if pace and update.events:
            self._play_hand(dance, before, update, pace)
        else:
            self._show_at_once(dance, before, update, pace)

    def _play_hand(self, dance: Choreography, before: Update, update: Update, pace: float) -> None:
        self.busy = True
        self.busy_changed.emit()
        script = Script()
        try:
            script = self._hand_script(dance, before, update)
        finally:  # A fault in the show must not leave the table waiting for it to end.
            self._timeline.play(script, pace, lambda: self._arrive(update))

    def _show_at_once(
        self, dance: Choreography, before: Update, update: Update, pace: float | None
    ) -> None:
        """Chips may still be sliding to a spot, but the player need not wait for them."""
        self._arrive(update)
        if update.events or self._shown is not update:
            return
        if not _wagered(before, update):
            self.announce(self._notices(update) or wording.standing_announcement(update.view))
            return
        self.announce(f"{wording.wagers_announcement(update.view)} {self._notices(update)}")
        if pace:
            self._timeline.play(dance.wagers(before.view.placed), pace, lambda: self._show(update))
        else:
            self._sounds.play("chips")

    def _hand_script(self, dance: Choreography, before: Update, update: Update) -> Script:
        hand, meanwhile = update.view.hand, update
        assert hand is not None
        if hand.settlement:
            # Until the cards have turned, only the bet has left the balance; in a replay, nothing.
            bet = BET_IN_ANTES * hand.wagers.ante * (hand.settlement.decision is Decision.BET)
            balance = before.view.balance - (bet if before.view.legal else 0)
            meanwhile = replace(before, view=replace(before.view, balance=balance))
            self._felt.controls.show_balance(balance)
        self._status.show_standing(meanwhile)
        self._status.say(
            self._notices(update) or tr("Click the table or press Enter to skip ahead.")
        )
        script = dance.events(update.events, before.view.placed)
        if self._queued:
            script.cue(
                lambda: self._felt.show_scene(self._scene(update)), script.length - script.now
            )
            script.wait(_REPLAY_PAUSE)
        return script

    def _arrive(self, update: Update) -> None:
        self._shown, self.busy = update, False
        self._show(update)
        message = self._notices(update) or wording.next_step(update.view)
        self._status.say(message)
        if update.events:
            self._report(update, message)
        if self._queued:
            self._play(self._queued.popleft())
        else:
            self.rested.emit()

    def _show(self, update: Update) -> None:
        self._felt.show_scene(self._scene(update))
        self._status.show_standing(update)

    def _report(self, update: Update, message: str) -> None:
        scene, hand = self._scene(update), update.view.hand
        assert hand is not None
        if update.events[0].step is Step.SHUFFLE:
            news = wording.deal_announcement(hand, scene.held(hand))
        else:
            news = wording.showdown_announcement(hand, self._felt.result.text(), update.view)
        if hand.settlement and hand.settlement.net > 0:
            self._sounds.play("win")
        elif self._preferences.now.speed is Speed.INSTANT:
            self._sounds.play("card")
        self.announce(" ".join((news, scene.note.text if scene.note else "", message)))

    def _notices(self, update: Update) -> str:
        return " ".join(wording.notice(reason, update.view) for reason in update.notices)
