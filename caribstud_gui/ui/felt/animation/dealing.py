"""Chips going down, the deal, and a card being bought."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from ....model.events import Event, Step
from ....model.table import Phase
from ....words.catalogue import tr
from ...sound.cues import Cue
from ...sound.lines import Line
from ..places import Place
from ..room.people import Gaze, Gesture, Pose
from ..scene import Scene
from ..signs import meter_text
from ..sprites.cards import CardLook, CardSprite
from ..words import Call, new_cards
from .moves import CARD_FLIGHT, CHIP_FLIGHT, FADE, FLIP, SLIDE, Moves, centre_of, eased

_RIFFLE, _CUT, _ROLL, _NEXT_CARD = 240, 200, 600, 110


def move_wagers(moves: Moves, before: Mapping[str, int], scene: Scene) -> None:
    """The felt already shows `scene`, so the chips only catch up with it."""
    felt = moves.felt
    places = (felt.player, *felt.aside)[: scene.view.boxes]
    for wager, stack in (each for place in places for each in place.stakes.items()):
        was, now = before.get(wager, 0), scene.view.placed.stakes.get(wager, 0)
        if now > was:
            start = felt.dropped_at or felt.controls.source_of(now - was) or felt.player.pocket
            moves.stake(stack, was, now, start)
        elif now < was:
            moves.take(stack, was - now, felt.player.pocket, left=now)


def move_choice(moves: Moves, heights: Sequence[int]) -> None:
    """The player's cards rise and fall from `heights` to where they now are."""
    for sprite, start in zip(moves.felt.player.cards, heights, strict=True):
        if sprite.y() != start and not moves.gentle:
            moves.script.tween(FADE, partial(_slide, sprite, start, sprite.y()))


def _slide(sprite: CardSprite, start: int, end: int, progress: float) -> None:
    sprite.move(sprite.x(), round(start + (end - start) * eased(progress)))


def deal(moves: Moves, before: Scene, scene: Scene, events: Sequence[Event]) -> None:
    felt, script, view = moves.felt, moves.script, scene.view
    assert view.hand
    sweep(moves)
    waiting = replace(view, hands=(), phase=Phase.WAGERING)
    felt.show_scene(replace(scene, view=waiting, note=None, moving=True))
    own = zip((hand.seat for hand in view.hands), (felt.player, *felt.aside), strict=False)
    places = felt.places | dict(own)
    move_wagers(moves, before.view.placed.stakes, scene)
    if view.meter != before.view.meter and not moves.gentle:
        script.tween(_ROLL, partial(felt.signs.meter.roll, meter_text(before.view)))

    cutting = any(event.step is Step.CUT for event in events)
    shuffle(moves, cutting)
    if cutting:
        _antes(moves, scene)
    deal_cards(moves, places, events)
    # The first cards turn while the last are still on their way.
    turn_up(moves, scene, 120 - 4 * _NEXT_CARD)
    moves.sound(Cue.FLIP, 120 if scene.closed else 0)
    moves.flip(felt.dealer.cards[0], CardLook(view.hand.up, scene.four_colour), after=120)


def sweep(moves: Moves) -> None:
    """The last round's cards go back to the deck."""
    for old in (card for place in moves.felt.places.values() for card in place.cards):
        if old.wanted():
            moves.fly(partial(QPixmap, old.rendered()), centre_of(old), moves.deck, "card")


def shuffle(moves: Moves, cutting: bool) -> None:
    moves.call(Call(None, Pose(Gaze.RIGHT), tr("Shuffle and cut.") if cutting else ""))
    moves.sound(Cue.SHUFFLE)
    _part_deck(moves, QPointF(22, 2), _RIFFLE)
    if cutting:
        _part_deck(moves, QPointF(3, -16), _CUT)


def turn_up(moves: Moves, scene: Scene, after: float = 0) -> None:
    """One by one, unless the player is to squeeze them."""
    for n, (sprite, card) in enumerate(zip(moves.felt.player.cards, scene.held, strict=True)):
        if not scene.closed:
            moves.flip(sprite, CardLook(card, scene.four_colour), after=after + _NEXT_CARD * n)
            if n % 2 == 0:
                moves.sound(Cue.FLIP, after + _NEXT_CARD * n)


def next_hand(moves: Moves, scene: Scene) -> None:
    """The hand just decided is put aside, and the next comes forward and turns up."""
    felt, was = moves.felt, moves.felt.places
    starts = {seat: [QRectF(card.geometry()) for card in was[seat].cards] for seat in was}
    felt.show_scene(replace(scene, note=None, moving=True, closed=frozenset(scene.held)))
    for hand in scene.view.hands:
        if (place := felt.places[hand.seat]) is not was[hand.seat]:
            for sprite, start in zip(place.cards, starts[hand.seat], strict=True):
                moves.slide(sprite, start)
    moves.sound(Cue.CARD)
    turn_up(moves, scene, SLIDE)


def _part_deck(moves: Moves, reach: QPointF, length: float) -> None:
    """Two halves part, and fall back together."""
    felt, script = moves.felt, moves.script
    if felt.deck.home is not None and not moves.gentle:
        half, home = felt.deck.rendered(), centre_of(felt.deck)

        def part(progress: float) -> None:
            felt.deck.fade(float(progress == 1))
            for side in (-1, 1):
                offset = reach * side * felt.deck.unit * sin(pi * progress)
                felt.air.put(("deck", side), half, home + offset, float(progress < 1))

        script.tween(length, part)
    script.wait(length)


def _antes(moves: Moves, scene: Scene) -> None:
    for n, seat in enumerate(scene.view.others):
        place = moves.felt.seats[seat.seat]
        moves.stake(place.stakes["ante"], 0, seat.wagers.ante, place.pocket, after=20 * n)
        moves.script.cue(partial(place.react, seat), 20 * n)
    if scene.view.others:
        moves.sound(Cue.CHIPS)
    close_the_betting(moves)


def close_the_betting(moves: Moves) -> None:
    moves.call(Call(Line.NO_MORE_BETS, Pose(gesture=Gesture.OFFER)), voiced=True)
    moves.script.wait(380)


def deal_cards(moves: Moves, places: Mapping[int, Place], events: Sequence[Event]) -> None:
    events = [event for event in events if event.step is Step.CARD]
    script, gap = moves.script, min(42, 840 / len(events))
    line = Line.NO_MORE_BETS if len(events) > 10 else None
    # She follows the cards across the table once: a turn of the head for each would flicker.
    for share, gaze in enumerate((Gaze.RIGHT, Gaze.LEFT) if line else (Gaze.DOWN,)):
        pose = Pose(gaze, gesture=Gesture.DEAL)
        moves.call(Call(line, pose), after=share * gap * len(events) / 2)
    for n, event in enumerate(events):
        moves.deal(places[event.seat].cards[event.card])
        if n % round(110 / gap) == 0:
            moves.sound(Cue.CARD)
        script.wait(gap)
    script.wait(CARD_FLIGHT - gap)


def buy(moves: Moves, scene: Scene) -> None:
    felt, script, hand = moves.felt, moves.script, scene.view.hand
    assert hand
    sprites = {card: felt.player.cards[scene.held.index(card)] for card in hand.drawn}
    hands = tuple(replace(h, cards=h.dealt) if h is hand else h for h in scene.view.hands)
    view = replace(scene.view, hands=hands, chosen=frozenset(hand.given_up))
    felt.show_scene(replace(scene, view=view, note=None, moving=True))
    moves.sound(Cue.CHIPS)
    moves.stake(felt.player.stakes["fee"], 0, hand.fee, felt.player.pocket)
    for sprite in sprites.values():
        moves.collect(sprite)
    script.wait(CHIP_FLIGHT + 60)
    moves.take(felt.player.stakes["fee"], hand.fee, felt.dealer.pocket)
    moves.call(Call(new_cards(hand), Pose(Gaze.DOWN, gesture=Gesture.DEAL)), voiced=True)
    moves.sound(Cue.CARD)
    turning = CARD_FLIGHT + 160
    moves.sound(Cue.FLIP, turning)
    for card in sorted(sprites, key=scene.held.index):
        moves.deal(sprites[card])
        moves.flip(sprites[card], CardLook(card, scene.four_colour), 1.4 * FLIP, turning)
        script.wait(_NEXT_CARD * (len(sprites) > 1))
    script.wait(turning + 1.4 * FLIP + 200)
