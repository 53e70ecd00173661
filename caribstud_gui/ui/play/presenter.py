"""Shows each update: animation, sound and announcements. Every speed ends in one picture."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Signal

from ...controller import Update
from ...model.cards import Card
from ...model.events import Step
from ...model.plays import Decision
from ...model.rules import BET_IN_ANTES
from ...storage.settings import Speed
from ...words.catalogue import tr
from ..announce import announce
from ..felt.animation.timeline import Timeline
from ..felt.felt import Felt
from ..felt.scene import Scene
from ..felt.tiers import Tier
from ..felt.words import call_for
from ..preferences import Preferences
from ..sound.cues import STINGS, Cue
from ..sound.sounds import Sounds
from ..text import wording
from ..text.result_wording import result_in_brief, result_in_full, result_of
from .coaching import note_for

# The scripts are imported when first wanted: an empty table opens sooner.
if TYPE_CHECKING:
    from ..felt.animation.moves import Moves

_PACE = {Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 1.7}
_REPLAY_PAUSE = 1100


class Status(Protocol):
    def say(self, message: str) -> None: ...
    def show_standing(self, update: Update) -> None: ...


class Presenter(QObject):
    busy_changed = Signal()
    rested = Signal()  # The felt now shows the latest update in full.

    def __init__(
        self, felt: Felt, status: Status, sounds: Sounds, preferences: Preferences
    ) -> None:
        super().__init__(felt)
        self.busy = False  # Dealing or settling, as opposed to chips sliding to a spot.
        self.odds_asked = False
        self.coach_muted = False
        self.hand_unnamed = False  # While a lesson asks the player to name it.
        self.hint: str | None = None  # A lesson's, in place of the next step. It is not spoken.
        self._felt, self._status, self._sounds = felt, status, sounds
        self._preferences = preferences
        self._timeline = Timeline(self)
        self._queued: deque[Update] = deque()
        self._shown: Update | None = None
        self._lit: frozenset[Card] = frozenset()
        self._greeting = ""  # The felt's description, until something else is announced.
        self._heard = False  # Whether the move that is playing has had its closing sound.
        felt.rearranged.connect(self.skip)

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
        if self.busy:
            self._sounds.hush()
        while self._timeline.running:
            self._timeline.finish()

    def refresh(self) -> None:
        """Redraw for changed settings. A running animation picks them up as it ends."""
        if not self._timeline.running:
            self._show(self.shown)
            if self.hint is not None:
                self._status.say(self.hint)

    def light_cards(self, cards: Iterable[Card]) -> None:
        """Ring these cards until the hand changes."""
        self._lit = frozenset(cards)
        self.refresh()

    def repeat(self) -> None:
        """The hand, the dealer's cards as far as they show, any result, and the balance."""
        view, held = self.shown.view, self.scene.held
        if not view.hand:
            recap = wording.wagers_announcement(view)
        elif result := result_of(view.hand):
            recap = result_in_full(view.hand, held, result)
        else:
            recap = wording.deal_announcement(view.hand, held, self.hand_unnamed)
        self.say(f"{recap} {wording.balance_announcement(view)}".rstrip())

    def say(self, message: str) -> None:
        self._status.say(message)
        self.announce(message)

    def announce(self, *sentences: str, on_arrival: bool = False) -> None:
        """A screen reader says a description as the focus arrives, and would repeat it if told."""
        words, felt = " ".join(filter(None, sentences)), self._felt
        greeting = words if on_arrival or not felt.isVisible() else ""
        if greeting != self._greeting:
            self._greeting = greeting
            felt.setAccessibleDescription(greeting)
        if not greeting:
            announce(felt, words)

    def _scene(self, update: Update) -> Scene:
        settings, hand, note = self._preferences.now, update.view.hand, None
        if hand and not self.coach_muted and (advice := update.advice):
            note = note_for(hand, advice, settings.coach, self.odds_asked)
        return Scene(
            update.view,
            note,
            settings.sort_hand,
            settings.four_colour,
            self._lit,
            elsewhere=update.elsewhere is not None,
            unnamed=self.hand_unnamed,
            guided=self.hint is not None,
        )

    def _play(self, update: Update) -> None:
        before, settings = self._shown or update, self._preferences.now
        if update.events or before.view.hand != update.view.hand:
            self.odds_asked, self._lit, self._heard = False, frozenset(), False
        pace = _PACE.get(settings.speed)
        self._sounds.over_reader = settings.voice_with_reader
        if not update.events:
            self._show_at_once(before, update, pace)
        elif not pace:
            self._sounds.play(Cue.CARD)
            self._arrive(update)
        else:
            self.busy, moves = True, self._moves()
            self.busy_changed.emit()
            try:
                self._write_script(moves, before, update)
            finally:  # A fault in the show must not leave the table waiting for it to end.
                self._timeline.play(moves.script, pace, lambda: self._arrive(update))

    def _moves(self) -> "Moves":
        from ..felt.animation.moves import Moves

        return Moves(self._felt, self._sounds, self._preferences.now.reduce_motion)

    def _show_at_once(self, before: Update, update: Update, pace: float | None) -> None:
        """Chips or a card may still be on their way, but the player need not wait for them."""
        was, now = before.view, update.view
        heights = [card.y() for card in self._felt.player.cards]
        self._arrive(update)
        if self.busy or self._shown is not update:  # A later update has taken over.
            return
        same_hand = (was.rules, was.hand) == (now.rules, now.hand)
        if same_hand and was.placed != now.placed:
            cautions = wording.cautions(now)
            fresh = "" if cautions == wording.cautions(was) else cautions
            self.announce(wording.wagers_announcement(now), _notices(update), fresh)
            self._sounds.play(Cue.CHIP)
        elif same_hand and was.chosen != now.chosen:
            self.announce(wording.next_step(now) if now.chosen else tr("No card is chosen."))
            self._sounds.play(Cue.CARD)
        elif update.notices:
            self.announce(_notices(update))
        elif self.hint is None:
            hand = now.hand if now.deciding else None
            cards = wording.deal_announcement(hand, self.scene.held) if hand else ""
            away = not self._felt.isAncestorOf(self._felt.window().focusWidget())
            table = wording.table_announcement(now)
            self.announce(table, cards, _next_step(update), on_arrival=away)
        if pace and same_hand and (was.placed, was.chosen) != (now.placed, now.chosen):
            from ..felt.animation import dealing

            moves = self._moves()
            dealing.move_wagers(moves, was.placed.stakes, self.scene)
            if was.chosen != now.chosen:
                dealing.move_choice(moves, heights)
            if moves.script.tweens:
                self._timeline.play(moves.script, pace, lambda: self._show(update))

    def _write_script(self, moves: "Moves", before: Update, update: Update) -> None:
        from ..felt.animation import dealing, showdown

        scene, hand, meanwhile = self._scene(update), update.view.hand, update
        assert hand is not None
        if hand.settlement:
            # Until the cards have turned, only the bet has left the balance; in a replay, nothing.
            bet = BET_IN_ANTES * hand.wagers.ante * (hand.settlement.decision is Decision.BET)
            balance = before.view.balance - (bet if before.view.legal else 0)
            start = showdown.face_down(scene, Scene(before.view), balance)
            meanwhile = replace(before, view=start.view)
            tell = partial(self._sound_outcome, update)
            showdown.ShowdownScript(moves, start, scene, tell).write(update.events)
        elif update.events[0].step is Step.BUY:
            dealing.buy(moves, scene)
        else:
            dealing.deal(moves, Scene(before.view), scene, update.events)
        self._status.show_standing(meanwhile)
        self._status.say(_notices(update) or tr("Any click or key skips ahead."))
        if self._queued:
            script = moves.script
            script.wait(script.length - script.now + 1)
            script.cue(lambda: self._felt.show_scene(scene))
            script.wait(_REPLAY_PAUSE)

    def _arrive(self, update: Update) -> None:
        self._shown, self.busy = update, False
        self._show(update)
        message = _notices(update) or (_next_step(update) if self.hint is None else "")
        self._status.say(message or self.hint or "")
        if update.events:
            self._sound_outcome(update)
            self._report(update, message)
        if self._queued:
            self._play(self._queued.popleft())
        else:
            self.rested.emit()

    def _show(self, update: Update) -> None:
        self._felt.show_scene(self._scene(update))
        self._status.show_standing(update)

    def _sound_outcome(self, update: Update) -> None:
        """Once for each move, whether its animation reached that far or not."""
        hand, scene = update.view.hand, Scene(update.view)
        if self._heard or not hand:
            return
        self._heard = True
        if tier := scene.win.tier:
            self._sounds.play(STINGS[tier - Tier.WIN])
        # After a purchase she is still saying "Here is your new card."
        if (line := call_for(scene).line) and (hand.settlement or not hand.given_up):
            self._sounds.say(line)

    def _report(self, update: Update, message: str) -> None:
        scene, view, hand = self._scene(update), update.view, update.view.hand
        assert hand is not None
        coach = scene.note.brief if scene.note else ""
        if result := result_of(hand):
            news = result_in_brief(hand, result), wording.balance_announcement(view)
            self.announce(*news, coach, message if view.out_of_money else "")
        elif hand.given_up:
            self.announce(wording.purchase_announcement(hand), coach, message)
        else:
            cards = wording.deal_announcement(hand, scene.held, scene.unnamed)
            self.announce(cards, coach, message)


def _notices(update: Update) -> str:
    return " ".join(wording.notice(reason, update.view) for reason in update.notices)


def _next_step(update: Update) -> str:
    if update.elsewhere:
        return wording.playable_elsewhere(update.view, update.elsewhere.rules)
    return wording.next_step(update.view)
