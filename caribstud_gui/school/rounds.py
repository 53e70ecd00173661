"""A round of questions, and its marking."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from ..coach.advice import Advice, advise
from ..coach.rules import Rule, Verdict
from ..model.cards import HAND_SIZE, Card, Cards, codes
from ..model.plays import Play
from ..model.ranking import arranged
from ..model.rules import Rules
from ..words.typed_cards import parse_cards
from .quizzes import Quiz, Skill

Subject = Rule | Skill
SUBJECTS: tuple[Subject, ...] = (*Skill, *Rule)


class Drill(Enum):
    ACE_KING = "ace_king"
    BEGINNER = "beginner"
    MISTAKES = "mistakes"
    NAMING = "naming"
    SETTLING = "settling"
    RULE_1 = "rule_1"
    RULE_2 = "rule_2"
    RULE_3 = "rule_3"
    DRAWS = "draws"
    MIXED = "mixed"
    TEST = "test"


@dataclass(frozen=True)
class Spot:
    """All that the player sees when deciding."""

    player: Cards
    up: Card
    buying: bool = False  # Whether a card is for sale.

    @classmethod
    def read(cls, record: Any) -> "Spot":
        player = parse_cards(record["player"], HAND_SIZE)
        (up,) = parse_cards(record["up"], 1, besides=player)
        return cls(player, up, record.get("buying") is True)

    def record(self) -> dict[str, object]:
        """As the save keeps it."""
        return {"player": codes(self.player), "up": str(self.up), "buying": self.buying}


@dataclass(frozen=True)
class Question:
    spot: Spot
    advice: Advice

    @property
    def subject(self) -> Subject:
        return self.advice.rule


@dataclass(frozen=True)
class Answer:
    question: Question | Quiz
    choice: Play | int  # For a quiz, the option's place.

    @property
    def cost(self) -> float:
        """The value given up, in hundredths. A quiz has none."""
        if isinstance(self.question, Quiz) or isinstance(self.choice, int):
            return 0
        return self.question.advice.cost(self.choice)

    @property
    def right(self) -> bool:
        if isinstance(self.question, Quiz):
            return self.choice == self.question.right
        assert not isinstance(self.choice, int)
        return self.question.advice.verdict(self.choice) is not Verdict.MISTAKE


@dataclass
class Round:
    drill: Drill
    questions: list[Question | Quiz]
    answers: list[Answer] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.questions)

    @property
    def question(self) -> Question | Quiz:
        return self.questions[len(self.answers)]

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def cost_per_100(self) -> float | None:
        """What the decisions lose over 100 such hands, in hundredths; None if all were quizzes."""
        costs = [answer.cost for answer in self.answers if isinstance(answer.question, Question)]
        return 100 * sum(costs) / len(costs) if costs else None

    def answer(self, choice: Play | int) -> Answer:
        self.answers.append(Answer(self.question, choice))
        return self.answers[-1]


def question_for(rules: Rules, spot: Spot) -> Question:
    player = arranged(spot.player)
    advice = advise(rules, player, spot.up, rules.example_ante)
    return Question(Spot(player, spot.up, rules.sells_card), advice)
