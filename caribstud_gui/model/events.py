"""What happened in a move, in order. Events name no card, so they give nothing away."""

from dataclasses import dataclass
from enum import Enum, auto

from .cards import HAND_SIZE
from .plays import Decision
from .round import DEALER_SEAT, Round, dealing_order


class Step(Enum):
    SHUFFLE = auto()
    CUT = auto()
    ANTES = auto()
    CARD = auto()
    BUY = auto()
    DECIDE = auto()
    REVEAL = auto()
    SETTLE = auto()


@dataclass(frozen=True)
class Event:
    step: Step
    seat: int = DEALER_SEAT
    card: int = 0  # Which of the seat's five, in the order dealt.


def deal_events(dealt: Round) -> tuple[Event, ...]:
    order = dealing_order(dealt.boxes)
    cut = [Event(Step.CUT)] if dealt.rules.seats > 1 else []
    cards = [Event(Step.CARD, seat, card) for card in range(HAND_SIZE) for seat in order]
    return (Event(Step.SHUFFLE), *cut, Event(Step.ANTES), *cards)


def play_events(before: Round, after: Round) -> tuple[Event, ...]:
    """The plays made in between and, if they ended the round, its showdown."""
    events = []
    for was, box in zip(before.boxes, after.boxes, strict=True):
        bought = (card for card in box.given_up if card not in was.given_up)
        events += [Event(Step.BUY, box.seat, box.dealt.index(card)) for card in bought]
        if box.decision is not was.decision:
            events.append(Event(Step.DECIDE, box.seat))
    if not after.turn:
        # A person who folded may still have a side bet to settle.
        staying = (b.seat for b in after.boxes if b.decision is Decision.BET or not b.owner.style)
        settling = (Event(Step.SETTLE, seat) for seat in sorted(staying, reverse=True))
        events += [Event(Step.REVEAL), *settling]
    return tuple(events)
