"""What the coach has to say about one decision, ready to draw or to speak."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...model.cards import Card
from ...words.catalogue import tr
from ...words.numbers import percent
from .wording import read_out

if TYPE_CHECKING:
    from ...coach.advice import Chance


@dataclass(frozen=True)
class CoachNote:
    verdict: str
    values: tuple[tuple[str, str], ...]  # Each row's label and amount.
    chances: tuple["Chance", ...]
    reason: str
    rule: str = ""
    best_row: int | None = None
    lit: frozenset[Card] = frozenset()
    card_values: tuple[tuple[Card, str], ...] = ()  # What replacing each card is worth.
    discard: Card | None = None  # The card to replace, where buying is best.

    @property
    def brief(self) -> str:
        return " ".join((tr("Coach: {verdict}.").format(verdict=self.verdict), self.rule))

    @property
    def text(self) -> str:
        rows = (*self.values, *((chance.label, percent(chance.share)) for chance in self.chances))
        said = [read_out(f"{label}: {figure}") for label, figure in rows]
        said.insert(len(self.values), self.reason)
        return " ".join((self.brief, *said))
