"""What everyone at a tournament's table can see. It holds no card."""

from dataclasses import dataclass
from enum import Enum, auto

from .plays import Decision
from .round import Owner
from .rules import Rules


class Stage(Enum):
    ANTES = auto()
    DECISIONS = auto()
    RESULT = auto()  # The hand lies settled, and another follows.
    FINISHED = auto()


@dataclass(frozen=True)
class Entrant:
    owner: Owner
    seat: int
    chips: int  # After the last hand settled, so with any stakes now on the table.
    place: int  # From 1. Equals share one.
    climbed: int  # Places gained on that hand.
    out: bool
    last_ante: int
    ante: int = 0  # On this hand, once placed.
    fee: int = 0
    decision: Decision | None = None


@dataclass(frozen=True)
class Standings:
    rules: Rules
    hand: int  # From 1.
    length: int
    stage: Stage
    players: tuple[Entrant, ...]  # In this hand's order, from the button.
    viewer: Owner
    turn: Owner | None
    passing: bool = False  # The computer is on its way to the viewer, who may see no card yet.

    @property
    def hands_left(self) -> int:
        """Those not yet settled."""
        return self.length - self.hand + (self.stage in (Stage.ANTES, Stage.DECISIONS))

    @property
    def ranked(self) -> list[Entrant]:
        return sorted(self.players, key=lambda player: player.place)

    @property
    def own(self) -> Entrant:
        return self.of(self.viewer)

    @property
    def rivals(self) -> list[Entrant]:
        """The others who are still in, best first."""
        return [each for each in self.ranked if each.owner != self.viewer and not each.out]

    @property
    def people(self) -> list[Entrant]:
        return [player for player in self.players if not player.owner.style]

    @property
    def watching(self) -> bool:
        """Whether only computer players are left to play on."""
        return self.stage is not Stage.FINISHED and all(person.out for person in self.people)

    def of(self, owner: Owner) -> Entrant:
        return next(player for player in self.players if player.owner == owner)
