"""The sprint: decisions that get closer as they go, until three are wrong or the time is up."""

import json
from dataclasses import dataclass
from functools import partial
from math import log
from random import Random

from ..model.rules import Rules
from ..odds.progress import Progress, unwatched
from ..storage.save.save import Save
from .documents import count, parsed
from .hand_kinds import HandKind, deal_kind
from .rounds import Drill, DrillRound, Position, Question, is_taught, question_for, sells_five

SECONDS = 180
LIVES = 3
MOST_HANDS = 100  # So that the version with no clock does not reward sitting at it.
SPRINTS = (Drill.SPRINT, Drill.UNTIMED_SPRINT)

_KIND = "sprint"
# The best play's lead that is aimed at, in antes: at first, its fall with each hand, and at last.
_WIDEST, _NARROWING, _CLOSEST = 1.0, 0.9, 0.01
_CLEAR = 0.2  # Above this lead, Ace-King is too close to be asked.
_PLAIN = (HandKind.STRONG, HandKind.SMALL_PAIR, HandKind.NEAR_MISS, HandKind.WEAK)
_ACE_KINGS = tuple(kind for kind in HandKind if HandKind.MATCH <= kind <= HandKind.NO_QUEEN)
_DRAWS = tuple(kind for kind in HandKind if HandKind.NO_QUEEN < kind < HandKind.FRESH_START)
_CLOSE_DRAWS = (HandKind.INSIDE_DRAW, HandKind.INSIDE_DRAW, HandKind.PAIR_AND_STRAIGHT_DRAW)
_TRIES = 60  # A player's own odds may leave the strategy card wrong about a whole kind.


@dataclass
class SprintRound(DrillRound):
    """Its questions are added as it goes."""

    time_up: bool = False
    best: int = 0  # At this kind of table, before this round.
    goal: int | None = None  # A score that ends it.

    @property
    def lives(self) -> int:
        return max(0, LIVES - len(self.answers) + self.score)

    @property
    def at_goal(self) -> bool:
        return self.goal is not None and self.score >= self.goal

    @property
    def finished(self) -> bool:
        return self.time_up or self.at_goal or not self.lives or len(self.answers) == MOST_HANDS


def new_sprint(
    rules: Rules, drill: Drill, best: int, progress: Progress = unwatched
) -> SprintRound:
    progress(0)
    return SprintRound(drill, [sprint_question(rules, 0, Random())], best=best)


def sprint_question(rules: Rules, number: int, random: Random) -> Question:
    """The one after `number` others: of a few hands of one kind, the nearest to its closeness."""
    lead, five = max(_CLOSEST, _WIDEST * _NARROWING**number), sells_five(rules)
    kinds = list(_PLAIN if lead > _CLEAR else _ACE_KINGS)
    if lead < 3 * _CLEAR:
        draws = _DRAWS if lead > _CLEAR else _CLOSE_DRAWS
        kinds += draws * rules.sells_card + (HandKind.FRESH_START,) * 3 * five
    shortlist = 4 if len(rules.exchange_fees) > 1 else 8  # Several cards are slow to value.
    found: list[Question] = []
    kind = random.choice(kinds)  # One kind, so that no one key scores well among the closest.
    while len(found) < shortlist:
        for _ in range(_TRIES):
            dealt = deal_kind(kind, random, buying=rules.sells_card, five=five)
            question = question_for(rules, Position(*dealt))
            if question.margin and is_taught(question.advice):
                found.append(question)
                break
            kind = kind if found else random.choice(kinds)
        else:
            kinds = list(_PLAIN)
            kind = HandKind.STRONG
    return min(found, key=partial(_distance, lead))


def _distance(lead: float, question: Question) -> float:
    return abs(log(question.margin / lead))


def _record_name(rules: Rules, drill: Drill) -> str:
    """Tables are of one kind if they offer the same choices: no card, one, or several."""
    return f"{drill.value}/{min(2, len(rules.exchange_fees))}"


def best_sprint(save: Save, rules: Rules, drill: Drill) -> int:
    return parsed(save.document(_KIND, _record_name(rules, drill)), count) or 0


def record_sprint(save: Save, rules: Rules, played: DrillRound) -> None:
    if not played.aided and played.score > best_sprint(save, rules, played.drill):
        save.store_document(_KIND, _record_name(rules, played.drill), json.dumps(played.score))
