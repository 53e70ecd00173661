"""Who sits down to a tournament, and what they are called."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from ..model.round import Owner
from ..model.rules import Rules
from ..model.strategy import Style
from ..model.tournament import FEWEST_PLAYERS, most_players
from ..words.catalogue import tr
from ..words.names import table_name
from ..words.numbers import number_text
from ..words.players import player_name

LONGEST_NAME = 24
USUAL_SEATS = 4
PORTRAITS = (
    *("yacht", "palm", "lighthouse", "hibiscus", "anchor"),
    *("starfish", "whale", "compass", "fish", "shell"),
)
# In the order in which they fill seats, so that a small table has a mix of strengths.
COMPANY = (
    *(Style.DAREDEVIL, Style.STEADY, Style.CAREFUL),
    *(Style.BY_THE_BOOK, Style.HOPEFUL, Style.TIMID),
)


def line_up(rules: Rules, names: Sequence[str] = ()) -> tuple[Owner, ...]:
    """These people, or the player alone, and computer players up to the usual number of seats."""
    people = [Owner(name, None, PORTRAITS[n % len(PORTRAITS)]) for n, name in enumerate(names)]
    people = people or [Owner(portrait=PORTRAITS[0])]
    taken = {_likeness(player_name(person)) for person in people}
    company = [Owner(style=style) for style in COMPANY]
    company = [each for each in company if _likeness(player_name(each)) not in taken]
    return checked(rules, [*people, *company[: max(0, USUAL_SEATS - len(people))]])


def checked(rules: Rules, players: Sequence[Owner]) -> tuple[Owner, ...]:
    """With their names tidied. Raises ValueError, with a message for the player."""
    players = [replace(player, name=_tidy(player.name)) for player in players]
    people = [player for player in players if not player.style]
    if not FEWEST_PLAYERS <= len(players) <= most_players(rules):
        problem = tr("A tournament at {table} seats {least} to {most} players, not {count}.")
        counts = {"least": FEWEST_PLAYERS, "most": most_players(rules), "count": len(players)}
        numbers = {blank: number_text(count) for blank, count in counts.items()}
        raise ValueError(problem.format(table=table_name(rules), **numbers))
    if not people:
        raise ValueError(tr("At least one player must be a person."))
    if len(people) > 1 and not all(person.name for person in people):
        raise ValueError(tr("Each person needs a name."))
    if any(len(person.name) > LONGEST_NAME for person in people):
        problem = tr("The most letters that a name may have is {most}.")
        raise ValueError(problem.format(most=number_text(LONGEST_NAME)))
    names = [_likeness(player_name(player)) for player in players]
    for n, player in enumerate(players):
        if names[n] in names[:n]:
            problem = tr("Two players are called {name}. Each needs a name of their own.")
            raise ValueError(problem.format(name=player_name(player)))
    return tuple(players)


def _tidy(name: str) -> str:
    """One line, with nothing that could reorder the words round it. Some scripts need joiners."""
    kept = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter in "\u200c\u200d"
    )
    return unicodedata.normalize("NFC", "".join(kept)).strip(" \u200c\u200d")


def _likeness(name: str) -> str:
    """Equal for names that would be read alike."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
