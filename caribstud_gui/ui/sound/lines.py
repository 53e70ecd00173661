"""What the dealer says. She calls the game, and never urges more play or mourns a near miss."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from ...model.cards import RANKS
from ...model.ranking import HandType
from ...words.catalogue import N_, tr
from ...words.names import rank_name

_UP_CARD = (N_("{rank} showing."), N_("{rank} for the dealer."), N_("{rank} this time."))


class Line(Enum):
    """Each call's wordings. After changing one, record it again with assets/src/voice.py."""

    WELCOME = (N_("Welcome to the table."),)
    PLACE_BETS = (
        N_("Place your bets, please."),
        N_("The table is open."),
        N_("Take your time."),
        N_("Whenever you are ready."),
    )
    NO_MORE_BETS = (
        N_("Betting is closed."),
        N_("Here come the cards."),
        N_("Five cards each."),
        N_("Thank you. Dealing now."),
    )
    TWO_SHOWING = (N_("The dealer shows a two."), *_UP_CARD)
    THREE_SHOWING = (N_("The dealer shows a three."), *_UP_CARD)
    FOUR_SHOWING = (N_("The dealer shows a four."), *_UP_CARD)
    FIVE_SHOWING = (N_("The dealer shows a five."), *_UP_CARD)
    SIX_SHOWING = (N_("The dealer shows a six."), *_UP_CARD)
    SEVEN_SHOWING = (N_("The dealer shows a seven."), *_UP_CARD)
    EIGHT_SHOWING = (N_("The dealer shows an eight."), *_UP_CARD)
    NINE_SHOWING = (N_("The dealer shows a nine."), *_UP_CARD)
    TEN_SHOWING = (N_("The dealer shows a ten."), *_UP_CARD)
    JACK_SHOWING = (N_("The dealer shows a jack."), *_UP_CARD)
    QUEEN_SHOWING = (N_("The dealer shows a queen."), *_UP_CARD)
    KING_SHOWING = (N_("The dealer shows a king."), *_UP_CARD)
    ACE_SHOWING = (N_("The dealer shows an ace."), *_UP_CARD)
    SECOND_HAND = (
        N_("And your second hand?"),
        N_("Now your second hand."),
        N_("On to the second hand."),
        N_("Your second hand, please."),
    )
    THIRD_HAND = (
        N_("And your third hand?"),
        N_("Now your third hand."),
        N_("On to the third hand."),
        N_("Your third hand, please."),
    )
    BUY_OR_PLAY = (
        N_("You can bet, fold, or buy a card."),
        N_("Keep these, or change one?"),
        N_("You may change one card."),
        N_("Play these, or buy a card?"),
    )
    BUY_CARDS_OR_PLAY = (
        N_("You can bet, fold, or buy cards."),
        N_("Keep these, or change some?"),
        N_("You may change your cards."),
        N_("Play these, or buy cards?"),
    )
    NEW_CARD = (
        N_("Here is your new card."),
        N_("One card for you."),
        N_("One new card."),
        N_("Changing one card."),
    )
    NEW_CARDS = (
        N_("Here are your new cards."),
        N_("New cards for you."),
        N_("Your new cards."),
        N_("Changing your cards."),
    )
    YOUR_CALL = (
        N_("You can bet or fold."),
        N_("Your decision."),
        N_("Over to you."),
        N_("What will it be?"),
    )
    FOLDED = (
        N_("You fold."),
        N_("That hand is folded."),
        N_("Very well."),
        N_("I will take those cards."),
    )
    QUALIFIES = (
        N_("The dealer qualifies."),
        N_("The house qualifies."),
        N_("I have a hand."),
        N_("My hand qualifies."),
    )
    NO_QUALIFY = (
        N_("The dealer does not qualify."),
        N_("The house does not qualify."),
        N_("I have no hand."),
        N_("My hand does not qualify."),
    )
    ANTE_PAYS = (
        N_("You win the ante."),
        N_("Your ante wins."),
        N_("I pay the ante."),
        N_("The ante is paid."),
    )
    YOU_WIN = (
        N_("You win."),
        N_("Your hand wins."),
        N_("This one is yours."),
        N_("That is a winner."),
    )
    DEALER_WINS = (
        N_("The dealer wins."),
        N_("The house wins."),
        N_("This one goes to the house."),
        N_("I have the higher hand."),
    )
    PUSH = (N_("A tie. Your bets are returned."),)
    PAIR = (
        N_("A pair. You win."),
        N_("Your pair wins."),
        N_("One pair takes it."),
        N_("The pair is good."),
    )
    TWO_PAIR = (
        N_("Two pair. You win."),
        N_("You win with two pair."),
        N_("Two pair takes it."),
        N_("Your two pair wins."),
    )
    THREE_OF_A_KIND = (N_("Three of a kind. You win."),)
    STRAIGHT = (N_("A straight. You win."),)
    FLUSH = (N_("A flush. You win."),)
    FULL_HOUSE = (N_("A full house. You win."),)
    FOUR_OF_A_KIND = (N_("Four of a kind! Congratulations!"),)
    STRAIGHT_FLUSH = (N_("A straight flush! Congratulations!"),)
    ROYAL_FLUSH = (N_("A royal flush! Congratulations!"),)
    JACKPOT = (N_("The jackpot! Congratulations!"),)
    JACKPOT_PRIZE = (N_("Your jackpot bet wins."),)
    BONUS = (N_("Your bonus bet wins."),)
    MAX_PAYOUT = (N_("That pays the table maximum."),)
    LAST_HAND = (N_("This is the last hand."),)
    TOURNAMENT_WON = (N_("You win the tournament! Congratulations!"),)
    TOURNAMENT_OVER = (N_("We have a winner. Thank you all for playing."),)

    @property
    def wordings(self) -> int:
        return len(self.value)

    def words(self, turn: int) -> str:
        rank = rank_name(_RANK_SHOWN[self]) if self in _RANK_SHOWN else ""
        return tr(self.value[turn % self.wordings]).format(rank=rank)

    def clip(self, voice: str, turn: int) -> str:
        """The path, among the assets, of the recording of `words(turn)`."""
        return f"voice/{voice}/{self.name.lower()}-{turn % self.wordings + 1}.ogg"


_SHOWING = [line for line in Line if line.name.endswith("_SHOWING")]
_RANK_SHOWN = dict(zip(_SHOWING, RANKS, strict=True))


@dataclass(frozen=True)
class Turns:
    """Which wording each call has reached."""

    reached: Mapping[Line, int] = field(default_factory=dict)

    def of(self, line: Line) -> int:
        return self.reached.get(line, 0)

    def after(self, lines: Iterable[Line]) -> "Turns":
        """Each is worded unlike its last use. The face-up cards also take turns as one call."""
        reached = dict(self.reached)
        for line in lines:
            alike = _SHOWING if line in _RANK_SHOWN else [line]
            turn = 1 + max(reached.get(each, -1) for each in alike)
            repeats = line in reached and (turn - reached[line]) % line.wordings == 0
            reached[line] = turn + repeats
        return Turns(reached)


def showing(rank: int) -> Line:
    """Calls the dealer's face-up card."""
    return _SHOWING[RANKS.index(rank)]


def winning(hand: HandType) -> Line:
    return Line.YOU_WIN if hand is HandType.HIGH_CARD else Line[hand.name]
