"""What the players at a table are called."""

import unicodedata

from ..model.round import Owner
from ..model.strategy import Style
from .catalogue import pgettext, tr


def nickname(style: Style) -> str:
    return {
        Style.BY_THE_BOOK: tr("By the book"),
        Style.DAREDEVIL: tr("Daredevil"),
        Style.CAREFUL: tr("Careful"),
        Style.HOPEFUL: tr("Hopeful"),
        Style.TIMID: tr("Timid"),
        Style.STEADY: tr("Steady"),
    }[style]


def player_name(player: Owner) -> str:
    if player.style:
        return nickname(player.style)
    # Set apart, or a name that reads from the right would take its neighbours along.
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in player.name):
        return f"\u2068{player.name}\u2069"
    return player.name or pgettext("in place of a player's name", "You")
