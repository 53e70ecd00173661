"""What the dealer says. She calls the game, and never urges more play or mourns a near miss."""

from enum import Enum

from ...model.cards import RANKS
from ...model.ranking import HandType
from ...words.catalogue import N_, tr


class Line(Enum):
    """After changing one, record it again with assets/src/voice.py."""

    WELCOME = N_("Welcome to the table.")
    PLACE_BETS = N_("Place your bets, please.")
    NO_MORE_BETS = N_("No more bets.")
    TWO_SHOWING = N_("The dealer shows a two.")
    THREE_SHOWING = N_("The dealer shows a three.")
    FOUR_SHOWING = N_("The dealer shows a four.")
    FIVE_SHOWING = N_("The dealer shows a five.")
    SIX_SHOWING = N_("The dealer shows a six.")
    SEVEN_SHOWING = N_("The dealer shows a seven.")
    EIGHT_SHOWING = N_("The dealer shows an eight.")
    NINE_SHOWING = N_("The dealer shows a nine.")
    TEN_SHOWING = N_("The dealer shows a ten.")
    JACK_SHOWING = N_("The dealer shows a jack.")
    QUEEN_SHOWING = N_("The dealer shows a queen.")
    KING_SHOWING = N_("The dealer shows a king.")
    ACE_SHOWING = N_("The dealer shows an ace.")
    BUY_OR_PLAY = N_("You can bet, fold, or buy a card.")
    NEW_CARD = N_("Here is your new card.")
    YOUR_CALL = N_("You can bet or fold.")
    FOLDED = N_("You fold.")
    QUALIFIES = N_("The dealer qualifies.")
    NO_QUALIFY = N_("The dealer does not qualify.")
    ANTE_PAYS = N_("You win the ante.")
    YOU_WIN = N_("You win.")
    DEALER_WINS = N_("The dealer wins.")
    PUSH = N_("A tie. Your bets are returned.")
    PAIR = N_("A pair. You win.")
    TWO_PAIR = N_("Two pair. You win.")
    THREE_OF_A_KIND = N_("Three of a kind. You win.")
    STRAIGHT = N_("A straight. You win.")
    FLUSH = N_("A flush. You win.")
    FULL_HOUSE = N_("A full house. You win.")
    FOUR_OF_A_KIND = N_("Four of a kind! Congratulations!")
    STRAIGHT_FLUSH = N_("A straight flush! Congratulations!")
    ROYAL_FLUSH = N_("A royal flush! Congratulations!")
    JACKPOT = N_("The jackpot! Congratulations!")
    JACKPOT_PRIZE = N_("Your jackpot bet wins.")
    BONUS = N_("Your bonus bet wins.")
    MAX_PAYOUT = N_("That pays the table maximum.")

    @property
    def text(self) -> str:
        return tr(str(self.value))

    @property
    def clip(self) -> str:
        """Its recording's path among the assets."""
        return f"voice/{self.name.lower()}.ogg"


def showing(rank: int) -> Line:
    """Calls the dealer's face-up card."""
    return [line for line in Line if line.name.endswith("_SHOWING")][RANKS.index(rank)]


def winning(hand: HandType) -> Line:
    return Line.YOU_WIN if hand is HandType.HIGH_CARD else Line[hand.name]
