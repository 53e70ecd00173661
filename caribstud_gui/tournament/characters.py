"""The computer players in a tournament. Each is given only what its seat can see."""

from collections.abc import Callable
from typing import NamedTuple

from ..model.plays import Decision, Play
from ..model.ranking import strength
from ..model.standings import Standings
from ..model.strategy import STYLES, Style
from ..model.tournament import Tournament, most_ante
from ..model.view import BoxView, box_view
from .tactics import winning_ante, winning_play


class Character(NamedTuple):
    ante: Callable[[Standings], int]  # What it would like to place, before the limits.
    tactical: bool = False  # Whether it plays its cards by the standings, and buys.


def _waiting(seen: Standings) -> int:
    """A steady ante and then, in the second half, the least with a lead or enough to catch up."""
    if seen.hands_left > seen.length // 2:
        return seen.rules.max_ante // 5
    return seen.rules.min_ante + max(0, seen.rivals[0].chips - seen.own.chips)


# The weakest first, by how often each wins when all six play.
CHARACTERS = {
    Style.TIMID: Character(lambda seen: seen.rules.min_ante),
    Style.CAREFUL: Character(lambda seen: seen.own.chips // 10),
    Style.HOPEFUL: Character(lambda seen: seen.rules.max_ante * seen.hand // seen.length),
    Style.DAREDEVIL: Character(lambda seen: seen.rules.max_ante),
    Style.STEADY: Character(_waiting, tactical=True),
    Style.BY_THE_BOOK: Character(winning_ante, tactical=True),
}
RANKED = tuple(CHARACTERS)


def ante_of(style: Style, seen: Standings) -> int:
    smallest_chip = seen.rules.chips[0]
    wish = CHARACTERS[style].ante(seen) // smallest_chip * smallest_chip
    return max(seen.rules.min_ante, min(wish, most_ante(seen.rules, seen.own.chips)))


def play_of(style: Style, seen: Standings, hand: BoxView) -> Play:
    if CHARACTERS[style].tactical:
        return winning_play(seen, hand)
    return Decision.BET if STYLES[style](strength(hand.cards), hand.up.rank) else Decision.FOLD


def after_character(tournament: Tournament) -> Tournament:
    """With the move of the computer player whose turn it is."""
    owner, played = tournament.turn, tournament.round
    assert owner and owner.style
    seen = tournament.seen_by(owner)
    if played and played.turn:
        return tournament.play(play_of(owner.style, seen, box_view(played, played.turn)))
    return tournament.ante(ante_of(owner.style, seen))
