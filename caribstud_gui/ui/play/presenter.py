"""Shows each update: animation, sound and announcements. Every speed ends in one picture."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Qt, Signal

from ...controller import Update
from ...model.cards import Card
from ...model.events import Event, Step
from ...model.plays import Decision
from ...model.rules import BET_IN_ANTES
from ...model.standings import Standings
from ...model.table import Phase
from ...model.view import BoxView, TableView
from ...storage.settings import CoachMode, Speed
from ...words.catalogue import tr
from ..announce import announce, withdraw
from ..background import Background
from ..felt.animation.timeline import Timeline
from ..felt.felt import Felt
from ..felt.scene import Scene
from ..felt.tiers import Tier
from ..felt.words import call_for, lines_of_move
from ..preferences import Preferences
from ..sound.cues import STINGS, Cue
from ..sound.lines import Line, Turns
from ..sound.sounds import Sounds
from ..text import wording
from ..text.result_wording import among_friends, round_announcement
from ..text.wording import CoachNote, CoachQuestion
from .coaching import note_for

# The scripts are imported when first wanted: an empty table opens sooner.
if TYPE_CHECKING:
    from ...coach.advice import Advice
    from ..felt.animation.moves import Moves

Part = Callable[["Moves"], object]  # Writes a script, from the felt as the last one left it.
_PACE = {Speed.FAST: 0.5, Speed.NORMAL: 1.0, Speed.SLOW: 1.7}
_REPLAY_PAUSE = 1100


class Status(Protocol):
    def say(self, message: str) -> None: ...
    def show_standing(self, update: Update) -> None: ...


class Presenter(QObject):
    busy_changed = Signal()
    counted = Signal()  # A note that had to be waited for is on show.
    rested = Signal()  # The felt now shows the latest update in full.

    def __init__(
        self, felt: Felt, status: Status, sounds: Sounds, preferences: Preferences
    ) -> None:
        super().__init__(felt)
        self.busy = False  # Dealing or settling, as opposed to chips sliding to a spot.
        self.odds_asked = False
        self.coach_muted = False
        self.bare = False
        self.detail_open = False
        self.turns = Turns()
        self._called: set[Line] = set()  # Since the last move. They keep their wording.
        self.question: CoachQuestion | None = None
        self.closed: frozenset[Card] = frozenset()  # Cards waiting to be squeezed open.
        self._counting = Background(self)
        self._once_counted: Callable[[], object] | None = None
        self._stages: deque[Part] = deque()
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
        self._opening = True  # On the hand from the save, the coach waits for the first paint.
        felt.first_painted.connect(self._call_coach, Qt.ConnectionType.QueuedConnection)
        felt.rearranged.connect(self.skip)
        felt.squeezed.connect(self.open_cards)

    @property
    def shown(self) -> Update:
        assert self._shown is not None
        return self._shown

    @property
    def scene(self) -> Scene:
        return self._scene(self.shown)

    @property
    def next_step(self) -> str:
        return _next_step(self.shown)

    def present(self, *updates: Update) -> None:
        """Cut short whatever is playing, and play these one after another."""
        self.skip()
        self._queued.extend(updates)
        self._play(self._queued.popleft())

    def skip(self) -> None:
        if self.busy:
            self._sounds.hush()
        while self._timeline.running:
            self._stages.clear()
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

    def ask(self, question: CoachQuestion | None) -> None:
        """Put the coach's question on the felt, or take it away."""
        self.question, self._once_counted = question, None
        self.refresh()
        if question:
            keys = tr("Enter thinks again, and the same key goes ahead.")
            self._status.say(keys)
            self.announce(*question.warning.split("\n\n"), keys)
        else:
            self.say(self.hint or _next_step(self.shown))

    def refuse(self, message: str) -> None:
        self._sounds.play(Cue.REFUSED)
        self.say(message)

    def play(self, cue: Cue) -> None:
        self._sounds.play(cue)

    def open_cards(self, card: Card | None = None) -> None:
        """One that was waiting to be squeezed, or else all of them."""
        self.closed = self.closed - {card} if card else frozenset()
        self._sounds.play(Cue.FLIP)
        self.refresh()
        if not self.closed:
            self._status.say(message := _next_step(self.shown))
            self._report(self.shown, message)
            self.rested.emit()

    def once_counted(self, then: Callable[[], object]) -> None:
        """As soon as the coach has its values, unless the table has moved on by then."""
        if _uncounted(self.shown.view):
            self._once_counted = then
            self.say(tr("The coach is counting…"))
        else:
            then()

    def repeat(self) -> None:
        """The hands, the dealer's cards as far as they show, any result, and the balance."""
        view, scene = self.shown.view, self.scene
        if view.tournament and (among_friends(view) or not (view.hand and view.hand.settlement)):
            self._report(replace(self.shown, events=()), self.next_step)
            return
        if not view.hand:
            recap = [wording.wagers_announcement(view)]
        elif view.hand.settlement:
            recap = [round_announcement(view, scene.held, full=True, bare=scene.bare)]
        else:
            cards = wording.deal_announcement(view.hand, scene.held, scene.nameless)
            recap = [wording.whose_turn(view), cards]
            recap += [place.caption.text() for place in self._felt.aside]
        self.say(" ".join(filter(None, (*recap, wording.balance_announcement(view)))))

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
        settings = self._preferences.now
        return Scene(
            update.view,
            None if self.coach_muted or self.closed else self._note(update.view),
            settings.sort_hand,
            settings.four_colour,
            self._lit,
            elsewhere=update.elsewhere is not None,
            unnamed=self.hand_unnamed,
            guided=self.hint is not None,
            bare=self.bare,
            closed=self.closed,
            card_back=settings.card_back,
            detail=self.detail_open,
            turns=self.turns,
            question=self.question,
        )

    def _note(self, view: TableView) -> CoachNote | None:
        """On the hand being decided or, after a round, on the first that earned one."""
        if not view.hand or self._opening:
            return None
        from ...coach.advice import advise_hand

        mode = self._preferences.now.coach
        if _uncounted(view):
            wanted = self.odds_asked or (mode is CoachMode.SHOW and view.deciding)
            return CoachNote(tr("Counting…"), (), "") if wanted else None
        for hand in [view.hand] if view.deciding or self.odds_asked else view.hands:
            if note := note_for(hand, advise_hand(hand), mode, self.odds_asked):
                number = 0 if view.deciding else wording.hand_number(view, hand)
                return (
                    note._replace(verdict=wording.of_hand(number, note.verdict)) if number else note
                )
        return None

    def _call_coach(self) -> None:
        if self._opening and self._shown:
            self._opening = False
            self._count(self._shown.view)
            if self.scene.note:
                self.refresh()
                self.counted.emit()

    def _count(self, view: TableView) -> None:
        """In every mode, since the hand is judged when it ends."""
        slow = [] if self._opening else _uncounted(view)

        def prepare() -> None:
            for advice in slow:
                advice.prepare()

        if slow:
            self._counting.run(prepare, self._on_counted)

    def _on_counted(self, _: object) -> None:
        then, self._once_counted = self._once_counted, None
        if self.busy:
            return
        self.refresh()
        if then:
            then()
        elif note := self.scene.note:
            self.announce(note.brief)
            self.counted.emit()

    def _play(self, update: Update) -> None:
        before, settings = self._shown or update, self._preferences.now
        if update.events or before.view.hand != update.view.hand:
            self.odds_asked, self._lit, self._heard = False, frozenset(), False
            self.detail_open, self.closed = False, self._to_squeeze(update)
            self._opening = False
        if (seen := before.view.tournament) and not _same_person(seen, update.view.tournament):
            withdraw(self._felt)
            self.announce()
        self.question = self._once_counted = None
        self._reword(update)
        self._count(update.view)
        pace = _PACE.get(settings.speed)
        self._sounds.over_reader = settings.voice_with_reader
        if not update.events:
            self._show_at_once(before, update, pace)
        elif not pace:
            self._sounds.play(Cue.CARD)
            self._arrive(update)
        else:
            self.busy = True
            self.busy_changed.emit()
            self._stages = deque(self._stages_of(before, update))
            self._status.say(_notices(update) or tr("Any click or key skips ahead."))
            self._next_stage(update, pace)

    def _reword(self, update: Update) -> None:
        if update.events:
            self._called.clear()
        lines = set(lines_of_move(Scene(update.view, bare=self.bare), update.events))
        self.turns = self.turns.after(lines - self._called)
        self._called |= lines

    def _to_squeeze(self, update: Update) -> frozenset[Card]:
        """A hand that has just come to the player, but not in a replay or a lesson."""
        view, hand = update.view, update.view.hand
        fresh = hand and update.events and view.deciding and not hand.given_up
        wanted = self._preferences.now.squeeze and view.legal and self.hint is None
        return frozenset(hand.cards if hand and fresh and wanted else ())

    def _next_stage(self, update: Update, pace: float) -> None:
        if not self._stages:
            self._arrive(update)
            return
        moves = self._moves()
        try:
            self._stages.popleft()(moves)
        finally:  # A fault in the show must not leave the table waiting for it to end.
            self._timeline.play(moves.script, pace, partial(self._next_stage, update, pace))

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
        if now.tournament and now.tournament != was.tournament:
            self._report(update, _next_step(update), arriving=not was.tournament)
            return
        if same_hand and was.placed != now.placed:
            cautions = wording.cautions(now)
            fresh = "" if cautions == wording.cautions(was) else cautions
            self.announce(wording.wagers_announcement(now), _notices(update), fresh)
            self._sounds.play(Cue.CHIP)
        elif was.boxes != now.boxes and was.rules == now.rules and not now.hand:
            self.announce(wording.read_out(wording.hands_held(now)), _notices(update))
            self._sounds.play(Cue.CLICK)
        elif same_hand and was.chosen != now.chosen:
            self.announce(wording.choice_announcement(now))
            self._sounds.play(Cue.CARD)
        elif update.notices:
            self.announce(_notices(update))
        elif self.hint is None:
            hand = now.hand if now.deciding else None
            cards = (
                wording.deal_announcement(hand, self.scene.held, self.bare)
                if hand and not self.closed
                else ""
            )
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

    def _stages_of(self, before: Update, update: Update) -> list[Part]:
        """A deal; or else a purchase, a decision, and then the next hand or the showdown."""
        from ..felt.animation import dealing, showdown

        scene, view, was = self._scene(update), update.view, before.view
        if view.tournament:
            from ..felt.animation.tournament import parts

            self._sounds.duck(Event(Step.REVEAL) in update.events)
            return list(parts(scene, update.steps, partial(self._sound_outcome, update)))
        stages: list[Part] = []
        meanwhile = update
        if update.events[0].step is Step.SHUFFLE:
            stages.append(lambda moves: dealing.deal(moves, Scene(was), scene, update.events))
        else:
            hand = next(each for each in view.hands if each.seat == update.events[0].seat)
            bought = update.events[0].step is Step.BUY
            # Until the cards have turned, only stakes have left the balance; in a replay, nothing.
            balance = was.balance - (hand.fee if bought and was.legal else 0)
            holding = replace(scene, view=_undecided(was, hand, balance), closed=frozenset())
            holding = replace(holding, note=None, moving=True)
            if bought:
                stages.append(lambda moves: dealing.buy(moves, holding))
            if hand.settlement:
                self._sounds.duck(True)
                betting = was.legal and hand.decision is Decision.BET
                left = balance - (BET_IN_ANTES * hand.wagers.ante if betting else 0)
                start = showdown.face_down(scene, Scene(was), left)
                meanwhile, tell = (
                    replace(before, view=start.view),
                    partial(self._sound_outcome, update),
                )
                script = partial(showdown.ShowdownScript, start=start, scene=scene, tell=tell)
                stages.append(lambda moves: script(moves).write(update.events))
            elif hand.decision:
                stages.append(lambda moves: showdown.decide_in_turn(moves, holding, scene, hand))
                stages.append(lambda moves: dealing.next_hand(moves, scene))
        self._status.show_standing(meanwhile)

        def pause(moves: "Moves") -> None:
            self._felt.show_scene(scene)
            moves.script.wait(_REPLAY_PAUSE)

        return [*stages, pause] if self._queued else stages

    def _arrive(self, update: Update) -> None:
        self._shown, self.busy = update, False
        self._sounds.duck(False)
        self._show(update)
        message = _notices(update) or (_next_step(update) if self.hint is None else "")
        if self.closed:
            message = tr("Drag a card to peel it. Any click or key opens your hand.")
        self._status.say(message or self.hint or "")
        if update.events:
            self._sound_outcome(update)
            self._report(update, message)
        if self._queued:
            self._play(self._queued.popleft())
        else:
            self.rested.emit()

    def _show(self, update: Update) -> None:
        self._felt.show_scene(scene := self._scene(update))
        self._sounds.enter(scene.room.key)
        self._status.show_standing(update)

    def _sound_outcome(self, update: Update) -> None:
        """Once for each move, whether its animation reached that far or not."""
        hand, scene = update.view.hand, Scene(update.view, bare=self.bare, closed=self.closed)
        if self._heard or not (hand or update.view.tournament):
            return
        self._heard = True
        if tier := scene.win.tier:
            self._sounds.play(STINGS[tier - Tier.WIN])
        elif _lost_a_bet(update.view):
            self._sounds.play(Cue.LOSS)
        # After a purchase she is still saying "Here is your new card."
        if (line := call_for(scene).line) and (not hand or hand.settlement or not hand.given_up):
            self._sounds.say(line, self.turns.of(line))

    def _report(self, update: Update, message: str, *, arriving: bool = False) -> None:
        scene, view, hand = self._scene(update), update.view, update.view.hand
        if view.tournament:
            from ..text import tournament_wording

            away = arriving and not self._felt.isAncestorOf(self._felt.window().focusWidget())
            held = () if scene.closed else scene.held
            said = tournament_wording.news(view, held, update.events)
            self.announce(*said, message, on_arrival=away)
            return
        assert hand is not None
        coach = scene.note.brief if scene.note else ""
        played = next(
            (each for each in view.hands if update.events and each.seat == update.events[0].seat),
            None,
        )
        bought = ""
        # A bare result lists the cards itself.
        if played and update.events[0].step is Step.BUY and not (scene.bare and hand.settlement):
            bought = wording.purchase_announcement(played, scene.bare)
        if hand.settlement:
            news = round_announcement(view, scene.held, full=False, bare=scene.bare)
            last = message if view.out_of_money else ""
            self.announce(bought, news, wording.balance_announcement(view), coach, last)
        elif hand.given_up or scene.closed:
            self.announce(bought, coach, message)
        else:
            cards = wording.deal_announcement(hand, scene.held, scene.nameless)
            self.announce(bought, cards, coach, message)


def _lost_a_bet(view: TableView) -> bool:
    settled = [hand.settlement for hand in view.hands if hand.settlement]
    return sum(each.net for each in settled) < 0 and any(each.bet < 0 for each in settled)


def _undecided(was: TableView, hand: BoxView, balance: int) -> TableView:
    """The table as it `was`, but for any cards that `hand` has bought."""
    holding = replace(hand, dealer=hand.dealer[:1], decision=None, settlement=None)
    hands = tuple(holding if each.seat == hand.seat else each for each in was.hands)
    return replace(was, hands=hands, balance=balance, chosen=frozenset(), phase=Phase.DECIDING)


def _uncounted(view: TableView) -> list["Advice"]:
    """The advice on the hands in view that would take longer than a frame to work out."""
    if not view.hand or view.tournament:
        return []
    from ...coach.advice import advise_hand

    return [advice for hand in view.hands if hand.cards and (advice := advise_hand(hand)).slow]


def _notices(update: Update) -> str:
    return " ".join(wording.notice(reason, update.view) for reason in update.notices)


def _same_person(was: Standings, now: Standings | None) -> bool:
    return now is not None and now.viewer == was.viewer


def _next_step(update: Update) -> str:
    if update.view.tournament:
        from ..text.tournament_wording import next_step

        return next_step(update.view)
    if update.elsewhere:
        return wording.playable_elsewhere(update.view, update.elsewhere.rules)
    return wording.next_step(update.view)
