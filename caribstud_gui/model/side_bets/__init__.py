"""The side bets. Each is one module, and other code loops over `Rules.side_bets`."""

from .bonus import Bonus
from .jackpot import Jackpot
from .side_bet import SideBet

# In the order in which they lie on the felt, and are kept when not all can be afforded.
KINDS: dict[str, type[SideBet]] = {kind.key: kind for kind in (Jackpot, Bonus)}
