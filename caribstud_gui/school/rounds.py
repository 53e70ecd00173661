"""A round of questions, and its marking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Any

from ..coach.advice import Advice, advise, advise_hand
from ..coach.rules import Rule, Verdict, rule_title
from ..model.cards import HAND_SIZE, Card, Cards, codes
from ..model.plays import Exchange, Play
from ..model.rules import Rules
from ..model.view import BoxView
from ..odds.edge import table_edge
from ..strategy.buying_guide import BuyingGuide, buying_guide
from ..words.catalogue import tr
from ..words.typed_cards import parse_cards
from .quizzes import Quiz, Skill

Subject = Rule | Skill
SUBJECTS: tuple[Subject, ...] = (*Skill, *Rule)
_TRIES = 30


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
class Position:
    """All that the player sees when deciding."""

    player: Cards
    up: Card
    buying: bool = False  # Whether a card is for sale.

    @classmethod
    def read(cls, record: Any) -> "Position":
        player = parse_cards(record["player"], HAND_SIZE)
        (up,) = parse_cards(record["up"], 1, besides=player)
        return cls(player, up, record.get("buying") is True)

    def record(self) -> dict[str, object]:
        """As the save keeps it."""
        return {"player": codes(self.player), "up": str(self.up), "buying": self.buying}


@dataclass(frozen=True)
class Question:
    advice: Advice

    @property
    def position(self) -> Position:
        return Position(self.advice.player, self.advice.up, self.advice.may_buy)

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
class DrillRound:
    drill: Drill
    questions: list[Question | Quiz]
    answers: list[Answer] = field(default_factory=list)
    marked: int = 0  # How many of the answers the progress has taken in.
    aided: bool = False  # The odds were opened while a test's hand was waiting.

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


def subject_title(subject: Subject) -> str:
    if isinstance(subject, Rule):
        return rule_title(subject)
    return tr("Naming the hand") if subject is Skill.NAMING else tr("Who wins, and what is paid")


def question_for(rules: Rules, position: Position) -> Question:
    return Question(advise(rules, position.player, position.up, rules.example_ante))


def answers_in(hand: BoxView) -> list[Answer]:
    """A decided hand's plays in order, each with the question that it answered."""
    assert hand.decision
    made = advise_hand(hand).made(hand.decision)
    return [Answer(Question(advice), play) for advice, play in made]


@lru_cache(maxsize=8)
def card_guide(rules: Rules) -> BuyingGuide:
    """The strategy card's rules for buying. The first call counts the table."""
    return buying_guide(table_edge(rules, ante=rules.example_ante))


def is_taught(advice: Advice) -> bool:
    """Whether the strategy card gets this hand right, so that it is fair to ask."""
    if advice.rare_exception or not advice.may_buy:
        return not advice.rare_exception
    bought = card_guide(advice.rules).exchange(advice.player, advice.up)
    return not advice.cost(bought) if bought else not isinstance(advice.best, Exchange)


def fair_question(make: Callable[[], Question]) -> Question:
    """A player's own odds may leave the card wrong about a whole kind, so the search must end."""
    tries = (make() for _ in range(_TRIES))
    return next((question for question in tries if is_taught(question.advice)), None) or make()
