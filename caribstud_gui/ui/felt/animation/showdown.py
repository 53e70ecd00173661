"""From the player's decision to the last chip. Until the dealer's last card is face up, neither
the pictures nor their timing depend on a card that is still face down."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import pi, sin

from PySide6.QtCore import QPointF

from ....model.events import Event, Step
from ....model.money import UNIT
from ....model.plays import Decision
from ....model.table import Phase
from ....model.view import BoxView
from ...sound.cues import Cue
from ...sound.lines import Line
from ..controls import funds_of
from ..places import HandAside, Place, decision_news, seat_cards, stakes_of
from ..room.people import Gaze, Gesture, Pose
from ..scene import Scene
from ..signs import meter_text
from ..sprites.cards import BACK, CardLook, CardSprite
from ..sprites.chips import chips_for
from ..sprites.lights import gathered_light
from ..sprites.sprite import AnySprite
from ..tiers import Tier, still_open
from ..words import Call, call_for, qualifying
from . import celebration
from .moves import CHIP_FLIGHT, FADE, FLIP, Moves, centre_of, eased

# The pause before each hole card, while that card can still change the result.
_BEATS = (0, 0, 120, 340)
_NEXT_CARD, _COUNT_OUT, _COUNT_UP, _MOST_COUNTED = 150, 45, 360, 5
_REACTION = 300


def face_down(scene: Scene, before: Scene, balance: int) -> Scene:
    """The settled hand as it stood when the player decided."""
    hand = scene.view.hand
    assert hand

    decided = {box.seat: box.decision for box in before.view.others if before.view.deciding}

    def unsettled(box: BoxView) -> BoxView:
        return replace(box, dealer=box.dealer[:1], settlement=None)

    view = replace(
        scene.view,
        balance=balance,
        meter=before.view.meter,
        placed=hand.wagers,
        boxes=len(scene.view.hands),
        legal=before.view.legal,
        out_of_money=False,
        hands=tuple(map(unsettled, scene.view.hands)),
        others=tuple(
            replace(unsettled(box), cards=(), decision=decided.get(box.seat))
            for box in scene.view.others
        ),
        phase=Phase.DECIDING,
    )
    return replace(scene, view=view, note=None, elsewhere=False, moving=True)


def _decide(moves: Moves, box: BoxView) -> None:
    """The player's bet goes down, or the ante is taken. The felt shows the hand undecided."""
    felt, place = moves.felt, moves.felt.player
    if box.decision is Decision.BET:
        moves.stake(place.stakes["bet"], 0, stakes_of(box)["bet"], place.pocket)
        felt.spots.show(felt.scene, stakes_of(box))
    else:
        moves.take(place.stakes["ante"], box.wagers.ante, felt.dealer.pocket)
    moves.sound(Cue.CHIPS if box.decision is Decision.BET else Cue.FOLD)
    moves.script.wait(190 if box.decision is Decision.BET else 110)


def decide_in_turn(moves: Moves, start: Scene, scene: Scene, hand: BoxView) -> None:
    """For a hand that others come after."""
    moves.felt.show_scene(start)
    moves.felt.controls.balance.show_funds(funds_of(scene.view, scene.view.balance))
    _decide(moves, hand)


def decide_seat(moves: Moves, box: BoxView) -> None:
    assert box.decision
    seat = moves.felt.seats[box.seat]
    if box.decision is Decision.BET:
        moves.stake(seat.stakes["bet"], 0, stakes_of(box)["bet"], seat.pocket)
    else:
        moves.take(seat.stakes["ante"], box.wagers.ante, moves.felt.dealer.pocket)
        for card in seat.cards:
            moves.collect(card)
    moves.script.cue(partial(seat.say, replace(box, cards=()), decision_news(box.decision)))
    moves.script.wait(70)


class ShowdownScript:
    """Every box decides and is paid by one path, at the felt's place for its seat."""

    def __init__(self, moves: Moves, start: Scene, scene: Scene, tell: Callable[[], None]) -> None:
        """`tell` gives the result its sound."""
        assert scene.view.hand
        self._moves, self._felt, self._script = moves, moves.felt, moves.script
        self._start, self._scene, self._tell = start, scene, tell
        self._hand, self._others = scene.view.hand, scene.view.others
        self._betting = [hand for hand in scene.view.hands if hand.decision is Decision.BET]

    def write(self, events: Sequence[Event]) -> None:
        boxes = {box.seat: box for box in (*self._scene.view.hands, *self._others)}
        own = {hand.seat for hand in self._scene.view.hands}
        big = self._scene.win.tier >= Tier.BIG  # It waits until the others have been paid.
        self._felt.show_scene(self._start)
        for event in events:
            match event.step:
                case Step.DECIDE if event.seat not in own:
                    decide_seat(self._moves, boxes[event.seat])
                case Step.DECIDE:
                    self._decide_player()
                case Step.REVEAL:
                    self._script.wait(160 if self._others else 0)
                    self._reveal()
                case Step.SETTLE if event.seat not in own:
                    self._settle_seat(boxes[event.seat])
                case Step.SETTLE if event.seat != self._hand.seat:
                    self._settle_aside(boxes[event.seat])
                case Step.SETTLE if not big:
                    self._settle_player(boxes[event.seat])
        if big:
            self._celebrate()

    def _decide_player(self) -> None:
        for card in () if self._scene.player_cards() else self._felt.player.cards:
            self._moves.flip(card, BACK)
            self._moves.collect(card, FLIP)
        _decide(self._moves, self._hand)

    def _reveal(self) -> None:
        felt, moves, script, scene = self._felt, self._moves, self._script, self._scene
        moves.call(Call(pose=Pose(Gaze.DOWN, gesture=Gesture.DEAL)))
        in_view = tuple(card for hand in scene.view.hands for card in (*hand.cards, *hand.dealt))
        for turned, card in enumerate(self._hand.dealer[1:], start=1):
            beat = _BEATS[turned - 1]
            if beat and any(still_open(hand, turned, in_view) for hand in self._betting):
                self._gather_light(felt.dealer.cards[turned], beat)
                script.wait(beat)
            moves.sound(Cue.FLIP)
            moves.flip(felt.dealer.cards[turned], CardLook(card, scene.four_colour))
            script.wait(_NEXT_CARD)
        script.wait(FLIP - _NEXT_CARD)
        line = qualifying(self._hand)
        # Alone at the table, the verdict follows too soon for this to be said as well.
        voiced = bool(self._others) and line is Line.NO_QUALIFY and line is not call_for(scene).line
        if not scene.bare:
            moves.call(Call(line), voiced=voiced)
            moves.appear(felt.words.dealer, partial(felt.words.show_dealer, self._hand))
        for sprite, look in zip(felt.dealer.cards, scene.dealer_cards(), strict=True):
            moves.mark(sprite, look)
        held = scene.cards_of(self._hand) if scene.player_cards() else []
        for sprite, look in zip(felt.player.cards, held, strict=False):
            moves.mark(sprite, look)
        script.wait(FADE + (140 if self._others else 0))
        moves.air = felt.staging.low_air  # Chips pass behind the results and the faces.

    def _gather_light(self, card: CardSprite, beat: float) -> None:
        """From when the card before it shows its face, until this one does."""
        if card.home is None or self._scene.bare:
            return
        air, centre, size = self._felt.staging.low_air, centre_of(card), card.home.size()
        early = _NEXT_CARD - FLIP / 2

        def gather(progress: float) -> None:
            light = gathered_light(size, card.devicePixelRatioF())
            scale = 1 if self._moves.gentle else 1.5 - 0.5 * eased(progress)
            air.put(card, light, centre, eased(progress), scale)

        def leave(progress: float) -> None:
            air.put(card, gathered_light(size, card.devicePixelRatioF()), centre, 1 - progress)

        self._script.tween(early + beat, gather, -early)
        self._script.tween(FLIP / 2, leave, beat)

    def _settle_seat(self, seat: BoxView) -> None:
        moves, place = self._moves, self._felt.seats[seat.seat]
        self._script.cue(partial(self._look_at, place.pocket))
        if seat.cards:
            for sprite, look in zip(place.cards, seat_cards(seat, self._scene), strict=True):
                moves.flip(sprite, look, 120)
            moves.sound(Cue.FLIP)
        self._script.wait(120 if seat.cards else 0)
        self._script.cue(partial(place.react, seat))
        if seat.settlement and seat.settlement.net and seat.cards and not moves.gentle:
            self._script.tween(_REACTION, partial(_stir, place.plate, seat.settlement.net > 0))
        self._pay(seat, 0)
        moves.sound(Cue.CHIPS)
        self._script.wait(90 if seat.cards else 130)

    def _settle_aside(self, hand: BoxView) -> None:
        scene, place = self._scene, self._felt.places[hand.seat]
        assert isinstance(place, HandAside)
        number = scene.view.hands.index(hand) + 1
        for sprite, look in zip(place.cards, scene.cards_of(hand), strict=True):
            self._moves.mark(sprite, look)
        self._moves.appear(place.caption, partial(place.name, scene, number, hand))
        if scene.win.tier >= Tier.BIG:  # The whole round is paid at once, in the lights.
            self._script.wait(FADE)
            return
        if stakes_of(hand):
            self._moves.sound(Cue.CHIPS)
        self._script.wait(self._pay(hand, 60) + 240)

    def _look_at(self, point: QPointF) -> None:
        offset = point.x() / self._felt.width() - 0.5
        gaze = Gaze.DOWN if abs(offset) < 0.15 else Gaze.LEFT if offset < 0 else Gaze.RIGHT
        if dealer := self._felt.croupier.look:
            pose = dealer.pose._replace(gaze=gaze, gesture=Gesture.OFFER)
            self._felt.croupier.show_look(dealer._replace(pose=pose))

    def _settle_player(self, box: BoxView) -> None:
        felt, moves, script, scene = self._felt, self._moves, self._script, self._scene
        moves.call(call_for(scene))
        script.cue(self._tell)
        script.cue(partial(felt.signs.light_rows, scene))
        if scene.view.meter != self._start.view.meter:
            script.cue(partial(felt.signs.meter.show_amount, meter_text(scene.view)))
            if not moves.gentle:
                script.tween(900, partial(felt.signs.meter.roll, meter_text(self._start.view)))
        moves.appear(felt.words.result, partial(felt.words.show, scene))
        if scene.win.tier is Tier.GOOD and felt.words.result.home:
            celebration.sparkle(moves, felt.words.result.home, 14, 900, 130)
        hold = 160 if scene.win.tier <= Tier.WIN else 420
        if stakes_of(box):
            moves.sound(Cue.CHIPS)
        home_at = self._pay(box, hold)
        if scene.view.balance > self._start.view.balance:
            moves.sound(Cue.PUSH, home_at)
            script.tween(_COUNT_UP * (1 + (scene.win.tier > Tier.WIN)), self._count_up, home_at)
        script.cue(partial(felt.spots.show, scene, {}), home_at)
        script.wait(FADE)

    def _celebrate(self) -> None:
        self._script.wait(FADE if self._others else 0)
        self._script.cue(self._tell)
        celebration.stop_the_room(self._moves, self._start.view, self._scene)
        if self._scene.view.balance > self._start.view.balance:
            self._moves.sound(Cue.PUSH, -2 * _COUNT_UP)
            self._script.tween(2 * _COUNT_UP, self._count_up, -2 * _COUNT_UP)

    def _count_up(self, progress: float) -> None:
        view, start = self._scene.view, self._start.view.balance
        left = round((view.balance - start) * (0 if self._moves.gentle else 1 - eased(progress)))
        # In whole units, so that the figure does not jump about in width.
        self._felt.controls.balance.show_funds(funds_of(view, view.balance - left // UNIT * UNIT))

    def _pay(self, box: BoxView, hold: float) -> float:
        """Take lost stakes, count winnings out beside the rest, and push those home.

        Returns how long it is until they set off.
        """
        assert box.settlement
        moves, place, tray = self._moves, self._felt.places[box.seat], self._felt.dealer.pocket
        forgone = {bet.key for bet in box.wagers.side_bets if not bet.stake_returned}
        kept, won = {}, {}
        for wager, stake in stakes_of(box).items():
            net = box.settlement.nets[wager]
            kept[wager] = 0 if wager in forgone or net < 0 else stake
            won[wager] = stake + net - kept[wager]
            if not kept[wager]:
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
            moves.fly(chips, self._felt.dealer.pocket, beside, "chips in", after)
            self._script.cue(partial(set_down, paid), after + CHIP_FLIGHT)
        self._script.cue(partial(air.drop, stack), home_at)
        moves.fly(moves.heap(stack, amount), beside, place.pocket, "chips out", home_at)


def _stir(plate: AnySprite, won: bool, progress: float) -> None:
    """A winner hops, and a loser sinks a little."""
    if plate.home:
        rise = (8 if won else -3) * plate.unit * sin(pi * progress)
        plate.move(plate.home.x(), plate.home.y() - round(rise))


def _instalments(amount: int) -> list[int]:
    """Chip by chip, and whatever is over with the last."""
    first = chips_for(amount)[: _MOST_COUNTED - 1]
    return [part for part in (*first, amount - sum(first)) if part]
