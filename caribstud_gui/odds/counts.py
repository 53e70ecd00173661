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
class Prospect:
    """What a player looks at when wondering whether to buy."""

    draw: Draw  # The best that any four of the cards make.
    hand: HandType
    rank: int  # A pair's rank, ACE for Ace-King, and otherwise 0.
    up: int
    matched: bool  # One of the five cards has the dealer's rank.
    # An inside straight with no pair, whose four cards all outrank the dealer's. Otherwise False.
    outranks: bool


@dataclass(frozen=True)
class Situation(Prospect):
    """The deals that share a prospect. Bets and folds are perfect.

    Buying gives up the lowest card that leaves the draw, or one of the SETS. Gains are antes
    summed over the deals, against never buying.
    """

    deals: int
    bought: int  # The deals on which perfect play buys.
    gain: Antes  # From always buying; 0 with neither.
    best_gain: Antes  # From perfect play.
    # The most antes that one of these hands gives up against perfect play by buying, and by not.
    worst_buying: float
    worst_keeping: float


@dataclass(frozen=True)
class Method:
    """A way to play by rules of thumb."""

    bets: Strategy
    buys: tuple[Prospect, ...] = ()


@dataclass(frozen=True)
class DealCount:
    endings: tuple[Ending, ...]
    situations: tuple[Situation, ...] = ()


@dataclass(frozen=True)
class Sample:
    """How much an estimate looks at, for each face-up rank."""

    fitted: int  # Hands valued exactly, to fit a guess at what several cards are worth.
    guessed: int
    valued: int  # Of those guessed, to correct the guess.
    rounds: tuple[int, ...]  # Of several hands, by the most cards that one may buy.


@dataclass(frozen=True)
class Gain:
    """What a sample says is added to the average hand. Errors are half the 95% limits."""

    error: float  # Of the net.
    net: float  # In antes.
    staked: float
    squares: float  # Of the net.
    size_shares: tuple[float, ...] = ()  # Of hands that buy one card, two cards and so on.
    size_errors: tuple[float, ...] = ()
