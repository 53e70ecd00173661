"""A round of questions, and its marking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from ..coach.advice import Advice, advise, advise_hand
from ..coach.counted import counted_edge
from ..coach.rules import Rule, Verdict, rule_title, three_rules_play
from ..model.cards import HAND_SIZE, KING, Card, Cards, codes, from_codes
from ..model.plays import Decision, Exchange, Play
from ..model.rules import Rules
from ..model.view import BoxView
from ..odds.decision import MAX_SEEN
from ..odds.progress import Progress, stage, unwatched
from ..storage.save.save import Save
from ..strategy.strategies import StrategyCard, strategy_card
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
    SEEN = "seen"
    FIVE = "five"
    SPRINT = "sprint"
    UNTIMED_SPRINT = "untimed_sprint"


@dataclass(frozen=True)
class Position:
    """All that the player sees when deciding."""

    player: Cards
    up: Card
    buying: bool = False  # Whether a card is for sale.
    five: bool = False  # Whether all five are.
    seen: Cards = ()  # The player's earlier hands.

    @classmethod
    def read(cls, record: Any) -> "Position":
        player = parse_cards(record["player"], HAND_SIZE)
        (up,) = parse_cards(record["up"], 1, besides=player)
        seen = from_codes(record.get("seen", ""))
        if len(seen) > MAX_SEEN or len({*seen, *player, up}) <= len(seen) + HAND_SIZE:
            raise ValueError(seen)
        return cls(player, up, record.get("buying") is True, record.get("five") is True, seen)

    def record(self) -> dict[str, object]:
        """As the save keeps it."""
        cards = {"player": codes(self.player), "up": str(self.up), "seen": codes(self.seen)}
        return {**cards, "buying": self.buying, "five": self.five}


@dataclass(frozen=True)
class Question:
    advice: Advice

    @property
    def position(self) -> Position:
        advice = self.advice
        five = advice.may_buy and sells_five(advice.rules)
        return Position(advice.player, advice.up, advice.may_buy, five, advice.seen)

    @property
    def subject(self) -> Subject:
        return self.advice.rule

    @property
    def margin(self) -> float:
        """How far the best play is ahead of the next, in antes."""
        return sorted(map(self.advice.cost, self.advice.values))[1] / self.advice.ante


@dataclass(frozen=True)
class Answer:
    question: Question | Quiz
    choice: Play | int  # For a quiz, the option's place.

    @property
    def decision(self) -> tuple[Advice, Play]:
        """Of an answer that is no quiz's."""
        assert isinstance(self.question, Question) and not isinstance(self.choice, int)
        return self.question.advice, self.choice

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
    ante = rules.example_ante
    return Question(advise(rules, position.player, position.up, ante, seen=position.seen))


def sells_five(rules: Rules) -> bool:
    return len(rules.exchange_fees) == HAND_SIZE


def prepared(played: DrillRound, progress: Progress = unwatched) -> DrillRound:
    """With every value worked out, which takes seconds where several cards are sold."""
    for done, question in enumerate(played.questions):
        progress(done / len(played.questions))
        if isinstance(question, Question):
            question.advice.prepare()
    return played


def valued(answers: list[Answer]) -> list[Answer]:
    prepared(DrillRound(Drill.TEST, [answer.question for answer in answers]))
    return answers


def answers_in(hand: BoxView) -> list[Answer]:
    """A decided hand's plays in order, each with the question that it answered."""
    assert hand.decision
    made = advise_hand(hand).made(hand.decision)
    return [Answer(Question(advice), play) for advice, play in made]


_cards: dict[Rules, StrategyCard] = {}


def card_for(rules: Rules) -> StrategyCard:
    """Unless `count_card` has come first, the first call counts the table."""
    if rules not in _cards:
        _cards[rules] = strategy_card(rules, rules.example_ante)
    return _cards[rules]


def count_card(save: Save, rules: Rules, progress: Progress = unwatched) -> None:
    """From the count that the save keeps, if it has one."""
    if rules not in _cards:
        ante = rules.example_ante
        edge = counted_edge(save, rules, ante, stage(progress, 0, 0.5))
        _cards[rules] = strategy_card(rules, ante, edge=edge, progress=stage(progress, 0.5, 1))


def seen_play(player: Cards, up: Card, seen: Cards) -> Decision:
    """The course's rule for several hands."""
    scarce = up.rank < KING and sum(card.rank == up.rank for card in (*player, *seen)) >= 2
    return Decision.BET if scarce else three_rules_play(player, up)


def is_taught(advice: Advice) -> bool:
    """Whether the course and the strategy card get this hand right, so that it is fair to ask."""
    if advice.rare_exception:
        return False
    if not advice.may_buy:
        return not (advice.seen and advice.cost(seen_play(advice.player, advice.up, advice.seen)))
    play = card_for(advice.rules).play(advice.player, advice.up, False)
    if isinstance(play, Exchange):
        return not advice.cost(play)
    return not isinstance(advice.best, Exchange)


def fair_question(make: Callable[[], Question]) -> Question:
    """A player's own odds may leave the card wrong about a whole kind, so the search must end."""
    tries = (make() for _ in range(_TRIES))
    return next((question for question in tries if is_taught(question.advice)), None) or make()
