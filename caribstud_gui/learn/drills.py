"""Drills: hands worth practising, and the marking of a round of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from random import Random

from ..model.cards import ACE, DECK, HAND_SIZE, KING, QUEEN, RANKS, SUITS, Card, Cards
from ..model.payout import Decision
from ..model.ranking import arranged, strength
from ..model.rules import Rules
from .coach import Advice, advise

ROUND_LENGTH = 10
# Of this many Ace-King hands with the wanted answer, the closest decision is asked.
_SHORTLIST = 2
# A table's odds may leave Ace-King with only one answer, so the search for the other must end.
_TRIES = 24


class Drill(Enum):
    ACE_KING = "ace_king"
    BEGINNER = "beginner"
    MISTAKES = "mistakes"


@dataclass(frozen=True)
class Spot:
    """All that the player sees when deciding."""

    player: Cards
    up: Card


@dataclass(frozen=True)
class Question:
    spot: Spot
    advice: Advice


@dataclass(frozen=True)
class Answer:
    question: Question
    decision: Decision

    @property
    def cost(self) -> float:
        """In cents, on average."""
        return self.question.advice.cost(self.decision)

    @property
    def right(self) -> bool:
        return self.cost <= 0


@dataclass
class Round:
    drill: Drill
    questions: list[Question]
    answers: list[Answer] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.questions)

    @property
    def question(self) -> Question:
        return self.questions[len(self.answers)]

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)

    @property
    def cost_per_100(self) -> float:
        """What these answers lose against the better play, in cents, over 100 such hands."""
        return 100 * sum(answer.cost for answer in self.answers) / max(1, len(self.answers))

    def answer(self, decision: Decision) -> Answer:
        self.answers.append(Answer(self.question, decision))
        return self.answers[-1]


def question_for(rules: Rules, spot: Spot) -> Question:
    advice = advise(rules, spot.player, spot.up, rules.example_ante)
    return Question(Spot(arranged(spot.player), spot.up), advice)


def with_other_suits(spot: Spot, random: Random) -> Spot:
    """The same decision in a new dress: every suit becomes a different one."""
    suits = list(SUITS)
    while any(old == new for old, new in zip(SUITS, suits, strict=True)):
        random.shuffle(suits)
    *player, up = (Card(c.rank, suits[SUITS.index(c.suit)]) for c in (*spot.player, spot.up))
    return Spot(tuple(player), up)


def ace_king_round(rules: Rules, random: Random) -> Round:
    return _round(Drill.ACE_KING, lambda _: _close_ace_king(rules, random), random)


def beginner_round(rules: Rules, random: Random) -> Round:
    kinds = (_small_pair, _four_flush, _small_pair, _four_straight, _ace_queen)
    return _round(
        Drill.BEGINNER, lambda turn: question_for(rules, kinds[turn % len(kinds)](random)), random
    )


def mistakes_round(rules: Rules, spots: list[Spot], random: Random) -> Round:
    questions = [question_for(rules, with_other_suits(s, random)) for s in spots[:ROUND_LENGTH]]
    random.shuffle(questions)
    return Round(Drill.MISTAKES, questions)


def _round(drill: Drill, make: Callable[[int], Question], random: Random) -> Round:
    questions: dict[tuple[int, ...], Question] = {}
    while len(questions) < ROUND_LENGTH:
        question = make(len(questions))
        questions[tuple(c.rank for c in (*question.spot.player, question.spot.up))] = question
    return Round(drill, random.sample(list(questions.values()), ROUND_LENGTH))


def _close_ace_king(rules: Rules, random: Random) -> Question:
    """Either answer is as likely as the other, so that no one key scores well."""
    wanted = random.choice(list(Decision))
    found = []
    for _ in range(_TRIES):
        ranks = [ACE, KING, *random.sample(range(2, KING), 3)]
        question = question_for(rules, _dress(ranks, random))
        if question.advice.best is wanted:
            found.append(question)
            if len(found) == _SHORTLIST:
                break
    return min(found or [question], key=lambda q: abs(q.advice.bet_value - q.advice.fold_value))


def _small_pair(random: Random) -> Spot:
    """Under a higher face-up card, which is what frightens a beginner off it."""
    pair = random.randint(2, 7)
    kickers = random.sample([rank for rank in RANKS if rank != pair], 3)
    return _dress([pair, pair, *kickers], random, lowest_up=pair + 1)


def _four_flush(random: Random) -> Spot:
    suit, other = random.sample(SUITS, 2)
    while True:
        cards = tuple(map(Card, random.sample(RANKS, HAND_SIZE), suit * 4 + other))
        if not strength(cards).qualifies:
            return _face(cards, random)


def _four_straight(random: Random) -> Spot:
    low = random.randint(3, 9)
    odd = random.choice([rank for rank in range(2, ACE) if not low - 1 <= rank <= low + 4])
    return _dress([*range(low, low + 4), odd], random)


def _ace_queen(random: Random) -> Spot:
    return _dress([ACE, QUEEN, *random.sample(range(5, QUEEN), 3)], random)


def _dress(ranks: list[int], random: Random, lowest_up: int = 2) -> Spot:
    """Give the ranks suits that make no flush."""
    while True:
        cards = tuple(Card(rank, random.choice(SUITS)) for rank in ranks)
        if len(set(cards)) == HAND_SIZE and len({card.suit for card in cards}) > 1:
            return _face(cards, random, lowest_up)


def _face(player: Cards, random: Random, lowest_up: int = 2) -> Spot:
    return Spot(player, random.choice([c for c in DECK if c.rank >= lowest_up and c not in player]))
