"""What a count of every deal finds. These records need no NumPy, so a kept count loads quickly."""

from dataclasses import dataclass

from ..model.payout import Showdown
from ..model.ranking import HandType
from ..model.strategy import Strategy
from .draws import Draw
from .terms import Antes


@dataclass(frozen=True)
class Ending:
    """The deals that end one way."""

    first_dealt: HandType
    bought: bool
    hand: HandType  # At the end.
    showdown: Showdown | None  # None for a fold.
    deals: int


@dataclass(frozen=True)
class Situation:
    """The deals that look alike to a player who is wondering whether to buy.

    Gains are antes summed over the deals, against never buying. Bets and folds are perfect.
    """

    draw: Draw  # The best that any four of the cards make.
    hand: HandType
    rank: int  # A pair's rank, ACE for Ace-King, and otherwise 0.
    up: int
    matched: bool  # One of the five cards has the dealer's rank.
    # An inside straight with no pair, whose four cards all outrank the dealer's. Otherwise False.
    outranks: bool
    deals: int
    bought: int  # The deals on which perfect play buys.
    gain: Antes  # From always giving up the lowest card that leaves the draw; 0 with no draw.
    best_gain: Antes  # From perfect play.


@dataclass(frozen=True)
class Method:
    """A way to play by rules of thumb. A purchase gives up the lowest card that leaves the draw."""

    bets: Strategy
    buys: tuple[Situation, ...] = ()


@dataclass(frozen=True)
class DealCount:
    endings: tuple[Ending, ...]
    situations: tuple[Situation, ...] = ()
