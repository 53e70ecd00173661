"""What each side bet is called and how it is explained, by its key."""

from dataclasses import dataclass

from ..model.side_bets.side_bet import SideBet
from .catalogue import pgettext, tr


@dataclass(frozen=True)
class SideBetWords:
    name: str  # As a label or a heading.
    brief: str  # Where a column is narrow.
    hotkey: str  # The same in every language.
    about: str  # What it is settled on.


def side_bet_words(key: str) -> SideBetWords:
    return {
        "jackpot": SideBetWords(
            tr("Jackpot"),
            pgettext("side bet, briefly", "Jackpot"),
            "J",
            tr("It pays on the five cards that you are dealt."),
        ),
        "bonus": SideBetWords(
            tr("5+1 bonus"),
            pgettext("side bet, briefly", "5+1"),
            "K",
            tr("It pays on the best five of your cards and the dealer's face-up card."),
        ),
    }[key]


def side_bet_terms(bet: SideBet) -> str:
    """What it is settled on, what becomes of its stake, and what a fold does to it."""
    returned, kept = tr("A winning stake is returned."), tr("Its stake is never returned.")
    lost = tr("Giving up the hand gives up its prize.")
    fold = lost if bet.lost_by_folding else tr("It pays even if you give up the hand.")
    return f"{side_bet_words(bet.key).about} {returned if bet.stake_returned else kept} {fold}"


def wager_name(wager: str) -> str:
    """For any key of `Settlement.nets`."""
    main = {"ante": tr("Ante"), "bet": pgettext("wager", "Bet"), "fee": tr("New card")}
    return main.get(wager) or side_bet_words(wager).name
