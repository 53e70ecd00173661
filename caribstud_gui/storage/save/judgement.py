"""What the save keeps about how a hand was played."""

from dataclasses import dataclass

from ...model.plays import Decision, Play


@dataclass(frozen=True)
class Thinking:
    """What the player first meant to do, where the coach questioned it."""

    first_choice: Play | None = None
    second_choice: Decision | None = None  # After buying a card.


@dataclass(frozen=True)
class Judgement:
    """A better play is None where betting and folding are worth the same, and nothing more."""

    bet_total: float  # Betting on the cards first dealt: net antes, summed over the holdings.
    first_choice: Play
    better_play: Play | None
    second_choice: Decision | None
    better_second: Decision | None
    cost: float  # What the plays made gave up together, in hundredths: zero or more.
    excused: bool  # That cost is only a rare exception to the three rules.
    misjudged: bool  # A choice was a mistake, even if it was then changed.
    misbought: bool  # That mistake was over whether to buy, or which card.
    edge_gain: float = 0  # What more cards, seen or sold, add to the edge's part: hundredths.
    topic: str | None = None  # The kind of decision, by which mistakes are grouped.
