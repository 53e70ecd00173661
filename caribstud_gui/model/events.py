"""What happened in a move, in order. Events name no card, so they give nothing away."""

from dataclasses import dataclass
from enum import Enum, auto

from .cards import HAND_SIZE
from .hand import Hand, dealing_order
from .payout import Decision
from .seats import DEALER_SEAT, PLAYER_SEAT


class Reason(Enum):
    """Why a move was refused, or did something other than what was asked."""

    TABLE_MAXIMUM = auto()
    ONE_THIRD = auto()
    ROOM_FOR_FEE = auto()  # In place of ONE_THIRD, where a card is sold.
    ANTE_LOWERED = auto()
    SIDE_BET_UNAFFORDABLE = auto()
    SIDE_BET_DROPPED = auto()
    NOT_OFFERED = auto()
    NO_ANTE = auto()
    UNDER_MINIMUM = auto()
    OUT_OF_MONEY = auto()
    NOTHING_PLACED = auto()
    NOTHING_TO_UNDO = auto()
    HAND_IN_PROGRESS = auto()
    NO_HAND = auto()
    NO_CARD_FOR_SALE = auto()
    ALREADY_BOUGHT = auto()
    NO_CARD_CHOSEN = auto()
    NO_JACKPOT = auto()
    METER_UNDER_START = auto()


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
    card: int = 0  # Which of the seat's five.


def deal_events(hand: Hand) -> tuple[Event, ...]:
    order = dealing_order(hand.others)
    cut = [Event(Step.CUT)] if hand.rules.seats > 1 else []
    cards = [Event(Step.CARD, seat, card) for card in range(HAND_SIZE) for seat in order]
    return (Event(Step.SHUFFLE), *cut, Event(Step.ANTES), *cards)


def buy_events(hand: Hand) -> tuple[Event, ...]:
    """For a hand that has bought. The new card lies where the old one did."""
    return (Event(Step.BUY, PLAYER_SEAT, hand.player.index(hand.replacement)),)


def showdown_events(hand: Hand) -> tuple[Event, ...]:
    """The player's own move shows first. Settlement runs against the deal, from seat 7."""
    deciding = [PLAYER_SEAT, *(seat.number for seat in hand.others)]
    # A player who folded may still have a side bet to settle.
    staying = [PLAYER_SEAT, *(s.number for s in hand.others if s.decide(hand.up) is Decision.BET)]
    return (
        *(Event(Step.DECIDE, seat) for seat in deciding),
        Event(Step.REVEAL),
        *(Event(Step.SETTLE, seat) for seat in sorted(staying, reverse=True)),
    )
