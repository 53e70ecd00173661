"""The 40-hand test. Hard hands come more often than at a table, and the report allows for it."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass
from random import Random

from ..coach.rules import Rule
from ..model.rules import Rules
from ..storage.save.save import Save
from .documents import UNREADABLE, amount, count
from .hand_kinds import Kind, deal_kind, frequencies, kind_of
from .rounds import Drill, Question, Round, Spot, question_for

HANDS = 40
# A pass gives up no more than this, in antes per 100 hands: about a fiftieth of the house's edge.
PASS_MARK = 0.1

# How many hands of each kind are asked: without a card for sale, and with one.
_ASKED = {
    Kind.SMALL_PAIR: (4, 2),
    Kind.STRONG: (1, 1),
    Kind.NEAR_MISS: (4, 2),
    Kind.WEAK: (1, 1),
    Kind.MATCH: (7, 4),
    Kind.QUEEN_OR_JACK: (5, 2),
    Kind.NO_QUEEN_OR_JACK: (5, 2),
    Kind.QUEEN_OVER: (5, 3),
    Kind.QUEEN_UNDER: (4, 2),
    Kind.NO_QUEEN: (4, 2),
    Kind.FLUSH_DRAW: (0, 4),
    Kind.OPEN_DRAW: (0, 4),
    Kind.INSIDE_DRAW: (0, 4),
    Kind.PAIR_AND_FLUSH_DRAW: (0, 4),
    Kind.PAIR_AND_STRAIGHT_DRAW: (0, 3),
}
_KIND, _BEST = "test", "best"


@dataclass(frozen=True)
class RuleResult:
    """Amounts are hundredths."""

    rule: Rule
    asked: int
    right: int
    given_up: float
    per_100: float  # Its part of the cost over 100 hands as they come at the table.


@dataclass(frozen=True)
class ExamResult:
    table: str  # Its name.
    right: int
    antes_per_100: float

    @property
    def passed(self) -> bool:
        return self.antes_per_100 <= PASS_MARK


def exam_round(rules: Rules, random: Random) -> Round:
    buying, questions = rules.sells_card, dict[Spot, Question]()
    frequencies(buying=buying)  # Counted now, so that the report does not wait for it.
    for kind, asked in _ASKED.items():
        wanted = len(questions) + asked[buying]
        while len(questions) < wanted:
            question = question_for(rules, Spot(*deal_kind(kind, random, buying=buying)))
            if not question.advice.rare_exception:
                questions[question.spot] = question
    return Round(Drill.TEST, random.sample(list(questions.values()), HANDS))


def by_rule(played: Round) -> list[RuleResult]:
    """Each hand stands for an equal share of all the hands of its kind."""
    questions = [question for question in played.questions if isinstance(question, Question)]
    kinds = [kind_of(q.spot.player, q.spot.up, buying=q.spot.buying) for q in questions]
    often, asked = frequencies(buying=questions[0].spot.buying), Counter(kinds)
    weighted = [(a, often[k] / asked[k]) for a, k in zip(played.answers, kinds, strict=True)]
    return [
        RuleResult(
            rule,
            len(answers),
            sum(answer.right for answer, _ in answers),
            sum(answer.cost for answer, _ in answers),
            sum(100 * answer.cost * share for answer, share in answers),
        )
        for rule in Rule
        if (answers := [each for each in weighted if each[0].question.subject is rule])
    ]


def result_of(rules: Rules, played: Round) -> ExamResult:
    per_100 = sum(result.per_100 for result in by_rule(played))
    return ExamResult(rules.name, played.score, per_100 / rules.example_ante)


def best_result(save: Save) -> ExamResult | None:
    text = save.document(_KIND, _BEST)
    with suppress(*UNREADABLE):
        best = json.loads(text or "")
        return ExamResult(str(best["table"]), count(best["right"]), amount(best["antes_per_100"]))
    return None


def record_result(save: Save, result: ExamResult) -> None:
    best = best_result(save)
    if best is None or result.antes_per_100 < best.antes_per_100:
        save.store_document(_KIND, _BEST, json.dumps(asdict(result)))
