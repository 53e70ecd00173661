"""A tournament's moves, one after another. Each starts from the table as it stood before it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ....model.events import Event, Step
from ....model.plays import Decision
from ....model.round import DEALER_SEAT
from ....model.seats import PLAYER_SEAT
from ....model.table import Phase
from ....model.view import BoxView, TableView
from ...sound.cues import Cue
from ..places import stakes_of
from ..scene import Scene
from ..sprites.cards import BACK
from . import dealing, showdown
from .moves import CHIP_FLIGHT, FLIP, Moves, eased

Part = Callable[[Moves], object]
Steps = Sequence[tuple[TableView, tuple[Event, ...]]]
_TURN, _WATCHED_CARD, _SLIDE = 420, 260, 520


def parts(scene: Scene, steps: Steps, tell: Callable[[], None]) -> Iterator[Part]:
    """`scene` is where they end, and `tell` gives the result its sound."""
    afters = [*(view for view, _ in steps[1:]), scene.view]
    for (was, events), now in zip(steps, afters, strict=True):
        before, after = (replace(scene, view=view, moving=True) for view in (was, now))
        first = events[0]
        if first == Event(Step.ANTES, DEALER_SEAT):
            yield partial(_clear, after)
        elif first.step is Step.ANTES:
            yield partial(_ante, before, after, first.seat)
        elif first.step is Step.SHUFFLE:
            yield partial(_deal, before, after, events)
        elif first.step is Step.CARD:
            yield partial(_take_up, before, after)
        else:
            box = next(box for box in (*now.hands, *now.others) if box.seat == first.seat)
            yield from _play(before, box, first.step is Step.BUY)
        if Event(Step.REVEAL) in events:
            yield partial(_showdown, before, scene, events, tell)
            yield partial(_climb, before, scene)


def _clear(after: Scene, moves: Moves) -> None:
    dealing.sweep(moves)
    moves.felt.show_scene(after)
    moves.script.wait(_TURN / 2)


def _ante(before: Scene, after: Scene, seat: int, moves: Moves) -> None:
    felt, seen = moves.felt, after.view.tournament
    assert seen
    moves.sound(Cue.CHIPS)
    if seat == PLAYER_SEAT:  # Those chips are down already.
        felt.show_scene(after)
        moves.script.wait(CHIP_FLIGHT)
        return
    felt.show_scene(before)
    place, ante = felt.seats[seat], next(each.ante for each in seen.players if each.seat == seat)
    moves.stake(place.stakes["ante"], 0, ante, place.pocket)
    moves.script.cue(partial(felt.show_scene, after), CHIP_FLIGHT)
    moves.script.wait(_TURN)


def _deal(before: Scene, after: Scene, events: Sequence[Event], moves: Moves) -> None:
    felt = moves.felt
    felt.show_scene(before)
    felt.tournament.put_chips_away()
    dealing.shuffle(moves, cutting=True)
    dealing.close_the_betting(moves)
    dealing.deal_cards(moves, felt.places, events)
    if after.view.hand:
        dealing.turn_up(moves, after)
    moves.flip(felt.dealer.cards[0], after.dealer_cards()[0], after=120)


def _take_up(before: Scene, after: Scene, moves: Moves) -> None:
    moves.felt.show_scene(before)
    dealing.turn_up(moves, after)


def _play(before: Scene, box: BoxView, bought: bool) -> Iterator[Part]:
    if box.seat != PLAYER_SEAT:
        yield partial(_others_play, before, box, bought)
        return
    held = replace(box, dealer=box.dealer[:1], decision=None, settlement=None)
    holding = replace(before.view, hands=(held,), chosen=frozenset(), phase=Phase.DECIDING)
    holding = replace(holding, balance=holding.balance - box.fee * bought)
    before = replace(before, view=holding, closed=frozenset())
    if bought:
        yield partial(dealing.buy, scene=before)
    if box.decision:
        yield partial(_decide, before, box)


def _others_play(before: Scene, box: BoxView, bought: bool, moves: Moves) -> None:
    felt, script = moves.felt, moves.script
    felt.show_scene(before)
    if bought:
        place = felt.seats[box.seat]
        moves.sound(Cue.CHIPS)
        moves.take(place.stakes["bet"], box.fee, felt.dealer.pocket)
        moves.collect(place.cards[-1])
        script.wait(_TURN / 2)
        moves.deal(place.cards[-1])
        script.wait(_TURN / 2)
    if box.decision:
        moves.sound(Cue.CHIPS if box.decision is Decision.BET else Cue.FOLD)
        showdown.decide_seat(moves, replace(box, settlement=None))
        script.wait(_TURN - 100)


def _decide(before: Scene, box: BoxView, moves: Moves) -> None:
    left = replace(before.view, balance=before.view.balance - stakes_of(box).get("bet", 0))
    showdown.decide_in_turn(moves, before, Scene(left), box)
    for card in moves.felt.player.cards if box.decision is Decision.FOLD else ():
        moves.flip(card, BACK)
        moves.collect(card, FLIP)


def _showdown(
    before: Scene, scene: Scene, events: Sequence[Event], tell: Callable[[], None], moves: Moves
) -> None:
    view, hand = scene.view, scene.view.hand
    assert before.view.tournament
    if not hand:
        _watch(scene, moves)
        return
    bet = stakes_of(hand).get("bet", 0)
    balance = before.view.tournament.own.chips - hand.wagers.ante - hand.fee - bet
    start = showdown.face_down(scene, Scene(replace(view, phase=Phase.DECIDING)), balance)
    # The standings would give the result away.
    start = replace(start, view=replace(start.view, tournament=before.view.tournament))
    folded = {box.seat for box in view.others if box.decision is Decision.FOLD}
    rest = events[events.index(Event(Step.REVEAL)) :]
    rest = [event for event in rest if event.seat not in folded]
    showdown.ShowdownScript(moves, start, scene, tell).write(rest)


def _watch(scene: Scene, moves: Moves) -> None:
    for sprite, look in zip(moves.felt.dealer.cards[1:], scene.dealer_cards()[1:], strict=True):
        moves.sound(Cue.FLIP)
        moves.flip(sprite, look)
        moves.script.wait(_WATCHED_CARD)


def _climb(before: Scene, scene: Scene, moves: Moves) -> None:
    assert before.view.tournament and scene.view.tournament
    was = [each.owner for each in before.view.tournament.ranked]
    if was != [each.owner for each in scene.view.tournament.ranked] and not moves.gentle:
        moves.felt.show_scene(scene)
        table = moves.felt.tournament
        moves.script.tween(_SLIDE, lambda progress: table.slide_from(was, eased(progress)))
