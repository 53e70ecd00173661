"""What the coach has to say about one decision, ready to draw or to speak."""

from dataclasses import dataclass

from ...coach.advice import Chance
from ...model.cards import Card
from ...words.catalogue import tr
from ...words.numbers import percent


@dataclass(frozen=True)
class CoachNote:
    verdict: str
    values: tuple[tuple[str, str], ...]  # Each row's label and amount.
    chances: tuple[Chance, ...]
    reason: str
    rule: str = ""
    best_row: int | None = None
    lit: frozenset[Card] = frozenset()
    card_values: tuple[tuple[Card, str], ...] = ()  # What replacing each card is worth.
    discard: Card | None = None  # The card to replace, where buying is best.

    @property
    def brief(self) -> str:
        return f"{tr('Coach: {0}.').format(self.verdict)} {self.rule}"

    @property
    def text(self) -> str:
        values = (f"{label}: {amount}." for label, amount in self.values)
        chances = (f"{chance.label}: {percent(chance.share)}." for chance in self.chances)
        return " ".join((self.brief, *values, self.reason, *chances))
