"""What each stop asks for its three shells."""

from dataclasses import dataclass

from ..model.rules import Rules
from ..model.strategy import Style
from ..model.tournament import LENGTHS
from ..school.trials import DRILL_MARK, Trial
from ..tournament.characters import RANKED
from .logbook import Port


@dataclass(frozen=True)
class Stop:
    port: Port
    table: str
    opponents: tuple[Style, ...]
    # The most that the challenge may give up, in antes. Betting or folding every Ace-King gives up
    # about 1.4, and never buying a card about 6 more.
    allowance: float
    trial: Trial
    score: int | None = None  # Right answers needed. With none, the school's own mark decides.
    hands: int = LENGTHS[0]

    def mark(self, rules: Rules) -> int:
        """The allowance in hundredths."""
        return round(self.allowance * rules.example_ante)

    @property
    def slot(self) -> str:
        """Where its tournament is kept."""
        return f"cruise-{self.port}"


STOPS = {
    stop.port: stop
    for stop in (
        Stop(Port.ABOARD, "classic", RANKED[0:2], 1, Trial.SPRINT, 15),
        Stop(Port.ARUBA, "casino", RANKED[0:3], 0.6, Trial.TEST),
        Stop(Port.CURACAO, "live", RANKED[1:4], 0.4, Trial.CASINO_NIGHT),
        Stop(Port.BARBADOS, "oasis", RANKED[2:5], 0.3, Trial.SEVERAL_HANDS, DRILL_MARK),
        Stop(Port.ANTIGUA, "marina", RANKED[3:6], 0.2, Trial.CHANGING_FIVE, DRILL_MARK),
        Stop(Port.SAN_JUAN, "salon", RANKED[2:6], 0.04, Trial.SPRINT, 40, LENGTHS[1]),
    )
}
