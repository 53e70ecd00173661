"""The school's trials, as something outside it sets them and reads their results."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from random import Random

from ..model.rules import Rules
from ..storage.save.save import Save
from ..storage.tables.library import TableEntry
from . import exam
from .challenge_code import TRIAL_WORDS, ChallengeCode
from .challenges import Attempt, attempt_at, open_trial
from .documents import OPEN_TEST, REHEARSAL, parsed
from .drills import Driller
from .rehearsal import Rehearsal
from .rounds import Drill, DrillRound, question_for
from .sprint import SPRINTS, SprintRound, best_sprint

DRILL_MARK = 9  # Right answers of ten.
SPRINT_MARK = 20  # Right answers.
HANDS_MARK = 0.1  # Antes given up over a challenge or a rehearsal.
MOST_NEEDLESS = 2  # Queries of a right payment, or querying every hand would pass.


class Trial(Enum):
    CHALLENGE = "challenge"
    CASINO_NIGHT = "casino_night"
    TEST = Drill.TEST.value
    SPRINT = Drill.UNTIMED_SPRINT.value
    SEVERAL_HANDS = Drill.SEEN.value
    CHANGING_FIVE = Drill.FIVE.value


@dataclass(frozen=True)
class TrialResult:
    passed: bool  # By the school's own mark. An aided try never is.
    score: int  # Right answers, hands played perfectly, or errors caught.
    given_up: float  # In antes.
    aided: bool = False


OnResult = Callable[[TrialResult], object]


def slot(trial: Trial, table: TableEntry) -> str:
    """A try is kept apart from the school's own, so that it ends only where its result is heard."""
    return f"cruise/{trial.value}/{table.key}"


def under_way(save: Save, trial: Trial, table: TableEntry) -> bool:
    if trial is Trial.CHALLENGE:
        return open_trial(save, table.key) is not None
    kind = REHEARSAL if trial is Trial.CASINO_NIGHT else OPEN_TEST
    return bool(save.document(kind, slot(trial, table)))


def trial_attempt(save: Save, table: str, random: Random) -> Attempt:
    """The unfinished try at this built-in table, or else one at a code that is new."""
    attempt = open_trial(save, table)
    while attempt is None or attempt.record is not None:
        attempt = attempt_at(save, ChallengeCode(table, f"{TRIAL_WORDS}{random.randrange(10**6)}"))
    return attempt


def store_round(save: Save, table: TableEntry, played: DrillRound) -> None:
    save.store_document(OPEN_TEST, slot(Trial(played.drill.value), table), exam.round_text(played))


def open_round(save: Save, drill: Drill, table: TableEntry) -> DrillRound | None:
    empty = DrillRound(drill, [])
    if drill in SPRINTS:
        empty = SprintRound(drill, [], best=best_sprint(save, table.rules, drill))
    ask = partial(question_for, Driller(table.rules, Random()).rules_of(drill))
    text = save.document(OPEN_TEST, slot(Trial(drill.value), table))
    played = parsed(text, partial(exam.resumed, empty, ask))
    return None if played is None or played.finished else played


def round_result(rules: Rules, played: DrillRound) -> TrialResult:
    passed = played.score >= (SPRINT_MARK if played.drill in SPRINTS else DRILL_MARK)
    if isinstance(played, SprintRound) and played.goal:
        passed = played.at_goal
    elif played.drill is Drill.TEST:
        passed = exam.result_of(rules, played).passed
    given_up = sum(answer.cost for answer in played.answers) / rules.example_ante
    return TrialResult(passed and not played.aided, played.score, given_up, played.aided)


def challenge_result(rules: Rules, attempt: Attempt) -> TrialResult:
    given_up = attempt.score / rules.example_ante
    passed = given_up <= HANDS_MARK and not attempt.aided
    return TrialResult(passed, attempt.best_plays, given_up, attempt.aided)


def rehearsal_result(night: Rehearsal) -> TrialResult:
    given_up = night.given_up / night.rules.example_ante
    alert = night.caught == night.errors and night.needless <= MOST_NEEDLESS
    passed = alert and given_up <= HANDS_MARK and not night.aided
    return TrialResult(passed, night.caught, given_up, night.aided)
