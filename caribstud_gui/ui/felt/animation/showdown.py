"""From the player's decision to the last chip. Until the dealer's last card is face up, neither
the pictures nor their timing depend on a card that is still face down."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF

from ....model.cards import HAND_SIZE
from ....model.events import Event, Step
from ....model.plays import Decision
from ....model.ranking import strength
from ....model.round import Settlement
from ....model.rules import BET_IN_ANTES
from ....model.table import Phase
from ....model.view import BoxView
from ....words.catalogue import tr
from ...sound.cues import Cue
from ...sound.lines import Line
from ..calls import Call, call_for
from ..controls import funds_of
from ..places import Place, seat_cards
from ..room.dealer import Gaze, Gesture, Pose
from ..scene import Scene
from ..signs import meter_text
from ..sprites.cards import BACK, CardLook
from ..sprites.chips import chips_for
from ..tiers import Tier, still_open
from ..wagers import stakes_of
from . import celebration
from .moves import CHIP_FLIGHT, FADE, FLIP, Moves, centre_of, eased

# The pause before each hole card, while that card can still change the result.
_BEATS = (0, 0, 120, 340)
_NEXT_CARD, _COUNT_OUT, _COUNT_UP, _MOST_COUNTED = 150, 45, 360, 5


def face_down(scene: Scene, before: Scene, balance: int) -> Scene:
    """The settled hand as it stood when the player decided."""
    hand = scene.view.hand
    assert hand
    view = replace(
        scene.view,
        balance=balance,
        meter=before.view.meter,
        placed=hand.wagers,
        legal=before.view.legal,
        out_of_money=False,
        hand=replace(hand, dealer=hand.dealer[:1], settlement=None),
        others=tuple(BoxView(seat.number, seat.style, seat.ante) for seat in scene.view.others),
        phase=Phase.DECIDING,
    )
    return replace(scene, view=view, note=None, elsewhere=False, moving=True)


class Showdown:
    def __init__(
        self, moves: Moves, start: Scene, scene: Scene, tell: Callable[[], object]
    ) -> None:
        """`tell` gives the result its sound."""
        assert scene.view.hand
        assert scene.view.hand.settlement
        self._moves, self._felt, self._script = moves, moves.felt, moves.script
        self._start, self._scene, self._tell = start, scene, tell
        self._hand, self._settlement = scene.view.hand, scene.view.hand.settlement
        self._others = {seat.number: seat for seat in scene.view.others}
        self._bet = self._settlement.decision is Decision.BET

    def write(self, events: Sequence[Event]) -> None:
        def seats(step: Step) -> list[BoxView]:
            numbers = (event.seat for event in events if event.step is step)
            return [self._others[number] for number in numbers if number in self._others]

        self._felt.show_scene(self._start)
        self._decide(seats(Step.DECIDE))
        self._reveal()
        settling = [event.seat for event in events if event.step is Step.SETTLE]
        for number in settling:
            if seat := self._others.get(number):
                self._settle_seat(seat)
            else:
                self._settle_player()

    def _decide(self, seats: Sequence[BoxView]) -> None:
        felt, moves, ante = self._felt, self._moves, self._hand.wagers.ante
        if self._bet:
            bet, view = BET_IN_ANTES * ante, self._start.view
            felt.spots.show(self._start, {**stakes_of(self._start), "bet": bet})
            felt.controls.balance.show_funds(funds_of(view, view.balance, bet))
        elif not self._scene.player_cards():
            for card in felt.player.cards:
                moves.flip(card, BACK)
        self._play(felt.player, ante, self._bet, not self._scene.player_cards(), FLIP)
        moves.sound(Cue.CHIPS if self._bet else Cue.FOLD)
        self._script.wait(190 if self._bet else 110)
        for seat in seats:
            assert seat.settlement
            place, betting = felt.seats[seat.number], seat.settlement.decision is Decision.BET
            self._play(place, seat.ante, betting, not betting, 0)
            news = tr("Bets") if betting else tr("Folded")
            self._script.cue(partial(place.say, replace(seat, cards=()), news))
            self._script.wait(70)
        self._script.wait(160 if seats else 0)

    def _play(self, place: Place, ante: int, betting: bool, collected: bool, after: float) -> None:
        if betting:
            self._moves.stake(place.stakes["bet"], 0, BET_IN_ANTES * ante, place.pocket)
            return
        self._moves.take(place.stakes["ante"], ante, self._felt.dealer.pocket)
        for card in place.cards if collected else ():
            self._moves.collect(card, after)

    def _reveal(self) -> None:
        felt, moves, script, scene = self._felt, self._moves, self._script, self._scene
        moves.call(Call(pose=Pose(Gaze.DOWN, gesture=Gesture.DEAL)))
        for turned in range(1, HAND_SIZE):
            if self._bet and (beat := _BEATS[turned - 1]) and still_open(self._hand, turned):
                script.wait(beat)
            moves.sound(Cue.FLIP)
            moves.flip(
                felt.dealer.cards[turned], CardLook(self._hand.dealer[turned], scene.four_colour)
            )
            script.wait(_NEXT_CARD)
        script.wait(FLIP - _NEXT_CARD)
        qualifies = strength(self._hand.dealer).qualifies
        # Alone at the table, the verdict follows too soon for this to be said as well.
        line = Line.QUALIFIES if qualifies else Line.NO_QUALIFY
        moves.call(Call(line), voiced=bool(self._others) and not qualifies)
        moves.appear(felt.words.dealer, partial(felt.words.show_dealer, self._hand))
        for sprite, look in zip(felt.dealer.cards, scene.dealer_cards(), strict=True):
            moves.mark(sprite, look)
        for sprite, look in zip(felt.player.cards, scene.player_cards(), strict=False):
            moves.mark(sprite, look)
        script.wait(FADE + (140 if self._others else 0))

    def _settle_seat(self, seat: BoxView) -> None:
        assert seat.settlement
        moves, place = self._moves, self._felt.seats[seat.number]
        self._script.cue(partial(self._look_at, moves.gaze_at(place.pocket)))
        if seat.cards:
            for sprite, look in zip(place.cards, seat_cards(seat, self._scene), strict=True):
                moves.flip(sprite, look, 120)
            moves.sound(Cue.FLIP)
        self._script.wait(120 if seat.cards else 0)
        self._script.cue(partial(place.react, self._scene, seat, True))
        stakes = {"ante": seat.ante, "bet": BET_IN_ANTES * seat.ante}
        self._pay(place, stakes, seat.settlement, 0)
        moves.sound(Cue.CHIPS)
        self._script.wait(90 if seat.cards else 130)

    def _look_at(self, gaze: Gaze) -> None:
        if dealer := self._felt.croupier.look:
            pose = replace(dealer.pose, gaze=gaze, gesture=Gesture.OFFER)
            self._felt.croupier.show_look(replace(dealer, pose=pose))

    def _settle_player(self) -> None:
        felt, moves, script, scene = self._felt, self._moves, self._script, self._scene
        stakes = stakes_of(self._start) | {"bet": BET_IN_ANTES * self._hand.wagers.ante}
        if not self._bet:
            del stakes["ante"], stakes["bet"]
        moves.call(call_for(scene))
        script.cue(self._tell)
        if scene.view.meter != self._start.view.meter:
            script.cue(partial(felt.signs.meter.show_amount, meter_text(scene.view)))
            if not moves.gentle:
                script.tween(900, partial(felt.signs.meter.roll, meter_text(self._start.view)))
        if scene.win.tier >= Tier.BIG:
            celebration.stop_the_room(moves, scene)
        moves.appear(felt.words.result, partial(felt.words.show, scene))
        if scene.win.tier is Tier.GOOD:
            celebration.sparkle(moves, felt.words.result, 14, 900)
        hold = 160 if scene.win.tier <= Tier.WIN else 420
        if any(stakes.values()):
            moves.sound(Cue.CHIPS)
        home_at = self._pay(felt.player, stakes, self._settlement, hold)
        if scene.view.balance > self._start.view.balance:
            moves.sound(Cue.PUSH, home_at)
            script.tween(_COUNT_UP * (1 + (scene.win.tier > Tier.WIN)), self._count_up, home_at)
        script.cue(partial(felt.spots.show, scene, {}), home_at)
        script.wait(FADE)

    def _count_up(self, progress: float) -> None:
        view, start = self._scene.view, self._start.view.balance
        left = round((view.balance - start) * (0 if self._moves.gentle else 1 - eased(progress)))
        # In whole units, so that the figure does not jump about in width.
        self._felt.controls.balance.show_funds(funds_of(view, view.balance - left // 100 * 100))

    def _pay(
        self, place: Place, stakes: dict[str, int], settlement: Settlement, hold: float
    ) -> float:
        """Take lost stakes, count winnings out beside the rest, and push those home.

        Returns how long it is until they set off.
        """
        moves, tray = self._moves, self._felt.dealer.pocket
        kept, won = {}, {}
        for wager, stake in stakes.items():
            net = getattr(settlement, wager)
            # The jackpot's stake is the house's even when it wins.
            kept[wager] = 0 if wager == "jackpot" or net < 0 else stake
            won[wager] = stake + net - kept[wager]
            if stake and not kept[wager]:
                moves.take(place.stakes[wager], stake, tray)
        counted = max((len(_instalments(amount)) for amount in won.values()), default=0)
        home_at = CHIP_FLIGHT + _COUNT_OUT * (counted - 1) + hold if counted else hold
        for wager, stack in place.stakes.items():
            if kept.get(wager):
                moves.take(stack, kept[wager], place.pocket, after=home_at)
            if won.get(wager) and stack.home is not None:
                self._count_out(place, wager, won[wager], home_at)
        return home_at

    def _count_out(self, place: Place, wager: str, amount: int, home_at: float) -> None:
        moves, air, stack = self._moves, self._felt.air, place.stakes[wager]
        beside, paid = centre_of(stack) + QPointF(-0.55, 0.3) * stack.chip_width, 0

        def set_down(total: int) -> None:
            air.put(stack, moves.heap(stack, total)(), beside)

        for n, part in enumerate(_instalments(amount)):
            paid += part
            chips, after = moves.heap(stack, part), n * _COUNT_OUT
            moves.fly(chips, self._felt.dealer.pocket, beside, CHIP_FLIGHT, after, arriving=True)
            self._script.cue(partial(set_down, paid), after + CHIP_FLIGHT)
        self._script.cue(partial(air.drop, stack), home_at)
        moves.fly(moves.heap(stack, amount), beside, place.pocket, CHIP_FLIGHT, home_at)


def _instalments(amount: int) -> list[int]:
    """Chip by chip, and whatever is over with the last."""
    first = chips_for(amount)[: _MOST_COUNTED - 1]
    return [part for part in (*first, amount - sum(first)) if part]
