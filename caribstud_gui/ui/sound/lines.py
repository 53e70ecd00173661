"""What the dealer says. She calls the game, and never urges more play or mourns a near miss."""

from enum import Enum

from PySide6.QtCore import QT_TRANSLATE_NOOP

from ...model.cards import RANKS
from ...model.ranking import HandType
from ...words.catalogue import tr


class Line(Enum):
    """After changing one, record it again with assets/src/voice.py."""

    WELCOME = QT_TRANSLATE_NOOP("Dealer", "Welcome to the table.")
    PLACE_BETS = QT_TRANSLATE_NOOP("Dealer", "Place your bets, please.")
    NO_MORE_BETS = QT_TRANSLATE_NOOP("Dealer", "No more bets.")
    TWO_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a two.")
    THREE_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a three.")
    FOUR_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a four.")
    FIVE_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a five.")
    SIX_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a six.")
    SEVEN_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a seven.")
    EIGHT_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows an eight.")
    NINE_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a nine.")
    TEN_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a ten.")
    JACK_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a jack.")
    QUEEN_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a queen.")
    KING_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows a king.")
    ACE_SHOWING = QT_TRANSLATE_NOOP("Dealer", "The dealer shows an ace.")
    BUY_OR_PLAY = QT_TRANSLATE_NOOP("Dealer", "You can bet, fold, or buy a card.")
    NEW_CARD = QT_TRANSLATE_NOOP("Dealer", "Here is your new card.")
    YOUR_CALL = QT_TRANSLATE_NOOP("Dealer", "You can bet or fold.")
    FOLDED = QT_TRANSLATE_NOOP("Dealer", "You fold.")
    QUALIFIES = QT_TRANSLATE_NOOP("Dealer", "The dealer qualifies.")
    NO_QUALIFY = QT_TRANSLATE_NOOP("Dealer", "The dealer does not qualify.")
    ANTE_PAYS = QT_TRANSLATE_NOOP("Dealer", "You win the ante.")
    YOU_WIN = QT_TRANSLATE_NOOP("Dealer", "You win.")
    DEALER_WINS = QT_TRANSLATE_NOOP("Dealer", "The dealer wins.")
    PUSH = QT_TRANSLATE_NOOP("Dealer", "A tie. Your bets are returned.")
    PAIR = QT_TRANSLATE_NOOP("Dealer", "A pair. You win.")
    TWO_PAIR = QT_TRANSLATE_NOOP("Dealer", "Two pair. You win.")
    THREE_OF_A_KIND = QT_TRANSLATE_NOOP("Dealer", "Three of a kind. You win.")
    STRAIGHT = QT_TRANSLATE_NOOP("Dealer", "A straight. You win.")
    FLUSH = QT_TRANSLATE_NOOP("Dealer", "A flush. You win.")
    FULL_HOUSE = QT_TRANSLATE_NOOP("Dealer", "A full house. You win.")
    FOUR_OF_A_KIND = QT_TRANSLATE_NOOP("Dealer", "Four of a kind! Congratulations!")
    STRAIGHT_FLUSH = QT_TRANSLATE_NOOP("Dealer", "A straight flush! Congratulations!")
    ROYAL_FLUSH = QT_TRANSLATE_NOOP("Dealer", "A royal flush! Congratulations!")
    JACKPOT = QT_TRANSLATE_NOOP("Dealer", "The jackpot! Congratulations!")
    JACKPOT_PRIZE = QT_TRANSLATE_NOOP("Dealer", "Your jackpot bet wins.")
    BONUS = QT_TRANSLATE_NOOP("Dealer", "Your bonus bet wins.")
    MAX_PAYOUT = QT_TRANSLATE_NOOP("Dealer", "That pays the table maximum.")

    @property
    def text(self) -> str:
        return tr(str(self.value))

    @property
    def clip(self) -> str:
        """Its recording's path among the assets."""
        return f"voice/{self.name.lower()}.ogg"


_SHOWING = dict(zip(RANKS, (line for line in Line if line.name.endswith("_SHOWING")), strict=True))


def showing(rank: int) -> Line:
    """Calls the dealer's face-up card."""
    return _SHOWING[rank]


def winning(hand: HandType) -> Line:
    return Line.YOU_WIN if hand is HandType.HIGH_CARD else Line[hand.name]
