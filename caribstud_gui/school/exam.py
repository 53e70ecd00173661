"""The 40-hand test. Hard hands come more often than at a table, and the report allows for it."""

import json
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import asdict, dataclass
from functools import partial
from random import Random
from typing import Any

from ..coach.rules import Rule
from ..model.plays import play_code, play_from_code
from ..model.rules import Rules
from ..odds.progress import Progress, unwatched
from ..storage.save.save import Save
from ..storage.tables.library import BUILT_IN, TableEntry
from .documents import NAMED_TEST, OPEN_TEST, amount, count, parsed
from .hand_kinds import HandKind, deal_kind, frequencies, kind_of
from .rounds import (
    Drill,
    DrillRound,
    Position,
    Question,
    fair_question,
    question_for,
    sells_five,
)

HANDS = 40
# A pass gives up no more than this, in antes per 100 hands: about a fiftieth of the house's edge.
PASS_MARK = 0.1

# How many hands of each kind are asked: without a card for sale, with one, and with five.
_ASKED = {
    HandKind.SMALL_PAIR: (4, 2, 2),
    HandKind.STRONG: (1, 1, 1),
    HandKind.NEAR_MISS: (4, 2, 1),
    HandKind.WEAK: (1, 1, 1),
    HandKind.MATCH: (7, 4, 3),
    HandKind.QUEEN_OR_JACK: (5, 2, 2),
    HandKind.NO_QUEEN_OR_JACK: (5, 2, 2),
    HandKind.QUEEN_OVER: (5, 3, 2),
    HandKind.QUEEN_UNDER: (4, 2, 2),
    HandKind.NO_QUEEN: (4, 2, 2),
    HandKind.FLUSH_DRAW: (0, 4, 2),
    HandKind.OPEN_DRAW: (0, 4, 3),
    HandKind.INSIDE_DRAW: (0, 4, 3),
    HandKind.PAIR_AND_FLUSH_DRAW: (0, 4, 3),
    HandKind.PAIR_AND_STRAIGHT_DRAW: (0, 3, 2),
    HandKind.FRESH_START: (0, 0, 9),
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
    aided: bool = False

    @property
    def passed(self) -> bool:
        return self.antes_per_100 <= PASS_MARK and not self.aided


def exam_round(rules: Rules, random: Random, progress: Progress = unwatched) -> DrillRound:
    """It asks no exception to the strategy card, so whoever follows the card passes."""
    buying, questions = rules.sells_card, dict[Hashable, Question]()
    five = sells_five(rules)
    frequencies(buying=buying, five=five)  # Counted now, so that the report does not wait for it.

    def deal(kind: HandKind) -> Question:
        progress(len(questions) / HANDS)
        return question_for(rules, Position(*deal_kind(kind, random, buying=buying, five=five)))

    for kind, asked in _ASKED.items():
        wanted = len(questions) + asked[buying + five]
        while len(questions) < wanted:
            question = fair_question(partial(deal, kind))
            questions[frozenset(question.advice.player), question.advice.up] = question
    return DrillRound(Drill.TEST, random.sample(list(questions.values()), HANDS))


def by_rule(played: DrillRound) -> list[RuleResult]:
    """Each hand stands for an equal share of all the hands of its kind."""
    positions = [each.position for each in played.questions if isinstance(each, Question)]
    kinds = [kind_of(p.player, p.up, buying=p.buying, five=p.five) for p in positions]
    often, asked = frequencies(buying=positions[0].buying, five=positions[0].five), Counter(kinds)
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


def result_of(rules: Rules, played: DrillRound) -> ExamResult:
    per_100 = sum(result.per_100 for result in by_rule(played))
    return ExamResult(rules.name, played.score, per_100 / rules.example_ante, played.aided)


def best_result(save: Save) -> ExamResult | None:
    def read(best: Any) -> ExamResult:
        right, cost = count(best["right"]), amount(best["antes_per_100"])
        return ExamResult(str(best["table"]), right, cost, best.get("aided") is True)

    return parsed(save.document(_KIND, _BEST), read)


def record_result(save: Save, result: ExamResult) -> None:
    best = best_result(save)
    if best is None or (result.aided, result.antes_per_100) < (best.aided, best.antes_per_100):
        save.store_document(_KIND, _BEST, json.dumps(asdict(result)))


def store_open(save: Save, table: TableEntry, played: DrillRound) -> None:
    """Each table has its own test to resume."""
    save.store_document(OPEN_TEST, table.key, round_text(played))
    if _kept_by_name(save, table):
        save.store_document(NAMED_TEST, table.rules.name, "")


def load_open(save: Save, table: TableEntry) -> DrillRound | None:
    text = save.document(OPEN_TEST, table.key) or _kept_by_name(save, table)
    return parsed(text, partial(_resumed_test, table.rules))


def round_text(played: DrillRound) -> str:
    """Of a round with no quiz in it. A finished one leaves nothing."""
    record = {
        "hands": [q.position.record() for q in played.questions if isinstance(q, Question)],
        "plays": [play_code(answer.decision[1]) for answer in played.answers],
        "marked": played.marked,
        "aided": played.aided,
    }
    return "" if played.finished else json.dumps(record)


def resumed(played: DrillRound, ask: Callable[[Position], Question], record: Any) -> DrillRound:
    """Fills an empty round from what `round_text` wrote."""
    questions = [ask(Position.read(each)) for each in record["hands"]]
    played.questions += questions
    for number, play in enumerate(map(play_from_code, record["plays"])):
        advice = questions[number].advice
        if play not in advice.rules.plays(advice.player):
            raise ValueError(play)
        played.answer(play)
    played.marked = count(record.get("marked", len(played.answers)))
    played.aided = record.get("aided") is True
    return played


def _resumed_test(rules: Rules, record: Any) -> DrillRound | None:
    """None if the table has since begun or ceased to sell a card."""
    if any(Position.read(each).buying != rules.sells_card for each in record["hands"]):
        return None
    played = resumed(DrillRound(Drill.TEST, []), partial(question_for, rules), record)
    return played if len(played.answers) < len(played.questions) == HANDS else None


def _kept_by_name(save: Save, table: TableEntry) -> str | None:
    """A built-in table's name is taken to mean that table."""
    if table.built_in or table.rules.name.casefold() not in BUILT_IN:
        return save.document(NAMED_TEST, table.rules.name)
    return None
