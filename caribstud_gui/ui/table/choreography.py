"""Turns a move's events into a script. It only moves pictures: the move is already saved."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, astuple, replace
from functools import partial
from itertools import groupby
from math import cos, pi, sin

from PySide6.QtCore import QPointF

from ...model.events import Event, Step
from ...model.hand import Settlement, Wagers
from ...model.payout import Decision
from ...model.rules import BET_IN_ANTES
from ...model.seats import DEALER_SEAT, PLAYER_SEAT
from ..sound.speaker import Effect
from ..text import wording
from ..text.wording import tr
from . import layout
from .cards import BACK, CardSprite, Face
from .chips import Stack
from .felt import Felt, Scene
from .places import Place, seat_faces
from .timeline import Script

_SOON, _CARD_FLIGHT, _FLIP, _CHIP_FLIGHT = 40, 230, 190, 230
# Where winnings are put down, from the player's stake and from another seat's.
_BESIDE, _IN_FRONT = QPointF(42, 10), QPointF(10, 14)
_Heap = tuple[Stack, int, QPointF, QPointF]  # Its amount, where it is, and whose it is.


def _between(start: QPointF, end: QPointF, progress: float) -> QPointF:
    return start + (end - start) * (1 - (1 - progress) ** 3)


class Choreography:
    """Each script starts from the picture now on the felt and heads for `scene`."""

    def __init__(
        self,
        felt: Felt,
        scene: Scene,
        sound: Callable[[Effect], object],
        announce: Callable[[str], object],
    ) -> None:
        self._felt, self._scene, self._sound, self._announce = felt, scene, sound, announce
        self._view = scene.view
        self._others = {seat.number: seat for seat in scene.view.others}
        self._script = Script()

    def wagers(self, before: Wagers) -> Script:
        """Chips to and from the spots."""
        self._script = Script()
        self._move_wagers(before)
        return self._script

    def _move_wagers(self, before: Wagers) -> None:
        player = self._felt.player
        for wager, was, now in zip(
            asdict(before), astuple(before), astuple(self._view.placed), strict=True
        ):
            if now > was:
                start = self._felt.dropped_at or self._felt.controls.source_of(now - was)
                self._stake(player, wager, was, now, start)
            elif now < was and wager in player.moving:
                stack = player.moving[wager]
                self._slide(stack, was - now, stack.home, player.pocket, stay=False)

    def events(self, events: Sequence[Event], before: Wagers) -> Script:
        steps: dict[Step, Callable[[list[Event]], None]] = {
            Step.SHUFFLE: lambda _: self._shuffle(before),
            Step.CUT: lambda _: self._cut(),
            Step.ANTES: lambda _: self._antes(),
            Step.CARD: self._deal,
            Step.DECIDE: self._decide,
            Step.REVEAL: lambda _: self._reveal(),
            Step.SETTLE: self._settle,
        }
        self._script, self._felt.standing = Script(), None
        for step, group in groupby(events, key=lambda event: event.step):
            steps[step](list(group))
        return self._script

    def _shuffle(self, before: Wagers) -> None:
        felt, script, view = self._felt, self._script, self._view
        waiting = replace(view, hand=None)
        felt.controls.show_balance(view.balance)
        felt.result.say("")
        script.cue(partial(felt.controls.show, waiting), _SOON)
        script.cue(partial(felt.show_words, waiting, None), _SOON)
        felt.show_wagers(view)
        self._move_wagers(before)
        for place in (felt.player, felt.dealer, *felt.seats.values()):
            self._collect(place, after=_SOON)
        self._call(tr("Shuffling"), _SOON)
        script.cue(partial(self._sound, "shuffle"), _SOON)
        self._riffle()

    def _riffle(self) -> None:
        length = 480 if self._view.rules.seats > 1 else 280
        for n, sprite in enumerate(self._felt.deck):
            # Two halves part, and fall back together one card after another.
            self._swing(sprite, QPointF(26 if n % 2 else -26, 3), length * (0.6 + 0.08 * n))
        self._script.wait(length)

    def _cut(self) -> None:
        self._call(tr("Cutting the deck"))
        for sprite in self._felt.deck[len(self._felt.deck) // 2 :]:
            self._swing(sprite, QPointF(-6, 92), 300)
        self._script.wait(300)

    def _antes(self) -> None:
        if self._view.rules.seats == 1:
            self._call("")
            return
        for n, seat in enumerate(self._others.values()):
            place = self._felt.seats[seat.number]
            self._stake(place, "ante", 0, seat.ante, place.pocket, after=20 * n, quiet=n > 0)
            self._script.cue(partial(place.show_news, seat, True), 20 * n)
        self._script.wait(220 if self._others else 0)
        self._call(tr("No more bets"))
        self._script.wait(200)

    def _deal(self, events: list[Event]) -> None:
        script, gap = self._script, min(55, 960 / len(events))
        for n, event in enumerate(events):
            sprite = self._place(event.seat).cards[event.card]
            script.cue(partial(sprite.show_face, BACK))
            script.tween(_CARD_FLIGHT, partial(self._carry, sprite, False))
            if n % round(110 / gap) == 0:
                script.cue(partial(self._sound, "card"))
            script.wait(gap)
        script.wait(_CARD_FLIGHT - gap)
        mine, theirs = self._scene.faces()
        self._turn([*self._felt.player.cards, self._felt.dealer.cards[0]], [*mine, theirs[0]], 35)

    def _decide(self, events: list[Event]) -> None:
        felt, script, hand = self._felt, self._script, self._view.hand
        assert hand and hand.settlement
        bet = BET_IN_ANTES * hand.wagers.ante if hand.settlement.decision is Decision.BET else 0
        felt.show_wagers(replace(self._view, placed=hand.wagers), bet)
        self._call("", _SOON)
        for event in events:
            self._bet_or_fold(event.seat)
            if seat := self._others.get(event.seat):
                betting = self._account(event.seat)[1].decision is Decision.BET
                hidden, news = replace(seat, cards=()), tr("Bets") if betting else tr("Folded")
                script.cue(partial(felt.seats[event.seat].say, hidden, news))
            script.wait(90 if seat else 240)
        script.wait(280 if self._others else 60)

    def _bet_or_fold(self, seat: int) -> None:
        place, (wagers, settlement) = self._place(seat), self._account(seat)
        if settlement.decision is Decision.BET:
            self._stake(place, "bet", 0, BET_IN_ANTES * wagers.ante, place.pocket)
        else:
            assert self._view.hand
            self._fold(place, wagers.ante, self._view.hand.rules.seats > 1)

    def _fold(self, place: Place, ante: int, collected: bool) -> None:
        stack = place.stakes["ante"]
        self._slide(stack, ante, stack.home, layout.RACK.center(), stay=False)
        if collected:
            for sprite in place.cards if place is self._felt.player else ():
                self._script.tween(_FLIP, partial(self._flip, sprite, BACK))
            self._collect(place, after=_FLIP if place is self._felt.player else 0)

    def _reveal(self) -> None:
        felt, hand = self._felt, self._view.hand
        assert hand
        faces = [replace(face, lit=False) for face in self._scene.faces()[1]]
        self._turn(felt.dealer.cards[1:], faces[1:], 140)
        self._script.cue(partial(felt.dealer_caption.say, wording.dealer_caption(hand)))
        self._call(wording.reveal_call(hand))
        self._script.wait(300)

    def _settle(self, events: list[Event]) -> None:
        script = self._script
        heaps: list[_Heap] = []
        for event in events:
            place, (wagers, settlement) = self._place(event.seat), self._account(event.seat)
            seat = self._others.get(event.seat)
            if seat and (faces := seat_faces(seat, self._scene.four_colour)):
                for sprite, face in zip(place.cards, faces, strict=True):
                    script.tween(_FLIP * 0.7, partial(self._flip, sprite, face))
                script.cue(partial(self._sound, "card"))
                script.wait(_FLIP * 0.7)
            stakes = {"jackpot": wagers.jackpot, "bonus": wagers.bonus}
            if settlement.decision is Decision.BET:
                stakes |= {"ante": wagers.ante, "bet": BET_IN_ANTES * wagers.ante}
            for wager, stake in stakes.items():
                if stake:
                    heaps += self._pay(place, wager, stake, getattr(settlement, wager))
            if seat:
                script.cue(partial(self._felt.seats[event.seat].show_news, seat, True))
            if any(stakes.values()):
                script.cue(partial(self._sound, "chips"))
                script.wait(190 if seat else 300)
        script.wait(420 if heaps else 0)
        for heap in heaps:
            self._slide(*heap, stay=False)

    def _pay(self, place: Place, wager: str, stake: int, net: int) -> list[_Heap]:
        """Take a lost stake or put winnings beside it, and return what is left on the cloth."""
        stack, rack = place.stakes[wager], layout.RACK.center()
        # The jackpot's stake is the house's even when it wins.
        kept = 0 if wager == "jackpot" or net < 0 else stake
        heaps = [(stack, kept, stack.home, place.pocket)] if kept else []
        if not kept:
            self._slide(stack, stake, stack.home, rack, stay=False)
        if won := stake + net - kept:
            beside = stack.home + (_BESIDE if place is self._felt.player else _IN_FRONT)
            self._slide(place.moving[wager], won, rack, beside, stay=True)
            heaps.append((place.moving[wager], won, beside, place.pocket))
        return heaps

    def _place(self, seat: int) -> Place:
        if seat == DEALER_SEAT:
            return self._felt.dealer
        return self._felt.player if seat == PLAYER_SEAT else self._felt.seats[seat]

    def _account(self, number: int) -> tuple[Wagers, Settlement]:
        if seat := self._others.get(number):
            assert seat.settlement
            return Wagers(seat.ante), seat.settlement
        assert self._view.hand and self._view.hand.settlement
        return self._view.hand.wagers, self._view.hand.settlement

    def _call(self, words: str, after: float = 0) -> None:
        self._script.cue(partial(self._felt.call.say, words), after)
        if self._view.rules.seats > 1:
            self._script.cue(partial(self._announce, words), after)

    def _stake(
        self,
        place: Place,
        wager: str,
        was: int,
        now: int,
        start: QPointF,
        *,
        after: float = 0,
        quiet: bool = False,
    ) -> None:
        stack = place.stakes[wager]
        stack.put(was)
        self._slide(place.moving[wager], now - was, start, stack.home, stay=False, after=after)
        self._script.cue(partial(stack.put, now), after + _CHIP_FLIGHT)
        if not quiet:
            self._script.cue(partial(self._sound, "chips"), after)

    def _slide(
        self,
        stack: Stack,
        cents: int,
        start: QPointF,
        end: QPointF,
        *,
        stay: bool,
        after: float = 0,
    ) -> None:
        def move(progress: float) -> None:
            stack.put(cents if stay or progress < 1 else 0, _between(start, end, progress))

        self._script.tween(_CHIP_FLIGHT, move, after)

    def _collect(self, place: Place, after: float = 0) -> None:
        for sprite in place.cards:
            if not sprite.isHidden():
                self._script.tween(_CARD_FLIGHT, partial(self._carry, sprite, True), after)

    @staticmethod
    def _carry(sprite: CardSprite, to_deck: bool, progress: float) -> None:
        out = (1 - progress) ** 2 if to_deck else 1 - (1 - progress) ** 3
        small = min(1.0, layout.DECK_CARD_WIDTH / sprite.home.width)
        size = small + (1 - small) * out
        sprite.pose(size, size)
        sprite.centre_on(layout.DECK + (sprite.home.centre - layout.DECK) * out)
        sprite.present(out > 0)

    @staticmethod
    def _flip(sprite: CardSprite, face: Face, progress: float) -> None:
        if progress >= 0.5:
            sprite.show_face(face)
        sprite.pose(abs(cos(pi * progress)), 1)

    def _turn(self, sprites: Sequence[CardSprite], faces: Sequence[Face], gap: float) -> None:
        for n, (sprite, face) in enumerate(zip(sprites, faces, strict=True)):
            self._script.tween(_FLIP, partial(self._flip, sprite, face))
            if n == 0 or gap > 100:
                self._script.cue(partial(self._sound, "card"))
            self._script.wait(gap)
        self._script.wait(_FLIP - gap)

    def _swing(self, sprite: CardSprite, reach: QPointF, length: float) -> None:
        home = sprite.home.centre
        self._script.tween(length, lambda t: sprite.centre_on(home + reach * sin(pi * t)))
