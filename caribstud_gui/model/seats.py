"""Who sits where. Seat 1 is on the dealer's left, and the player is in the middle."""

from .round import PLAYER, Box, Owner, Wagers
from .rules import Rules
from .strategy import Style

PLAYER_SEAT = 4
_FILLING_ORDER = (3, 5, 2, 6, 1, 7)
# Each seat's regular, and their ante in table minimums.
_REGULARS = {
    1: (Style.TIMID, 1),
    2: (Style.CAREFUL, 2),
    3: (Style.BY_THE_BOOK, 5),
    5: (Style.DAREDEVIL, 10),
    6: (Style.HOPEFUL, 3),
    7: (Style.STEADY, 4),
}


def seated(rules: Rules, wagers: Wagers, hands: int = 1, company: int = 0) -> tuple[Box, ...]:
    """The player's boxes from the left of the screen, then up to `company` computer players'.

    That is the order of play. Extra hands take the nearest computer players' seats.
    """
    own = sorted((PLAYER_SEAT, *_FILLING_ORDER[: hands - 1]), reverse=True)
    others = _FILLING_ORDER[hands - 1 : min(company, rules.seats - 1)]
    return (
        *(Box(seat, PLAYER, wagers) for seat in own),
        *(
            Box(seat, Owner(style=style), Wagers(min(rules.max_ante, minimums * rules.min_ante)))
            for seat, (style, minimums) in _REGULARS.items()
            if seat in others
        ),
    )
