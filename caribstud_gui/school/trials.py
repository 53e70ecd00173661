"""The school's trials, as something outside it sets them and reads their results."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from random import Random

from ..model.rules import Rules
from . import exam
from .challenge_code import ChallengeCode
from .challenges import Attempt
from .rehearsal import Rehearsal
from .rounds import Drill, DrillRound
from .sprint import SPRINTS

DRILL_MARK = 9  # Right answers of ten.
SPRINT_MARK = 20  # Right answers.
HANDS_MARK = 0.1  # Antes given up over a challenge or a rehearsal.
MOST_NEEDLESS = 2  # Queries of a right payment, or querying every hand would pass.
_WORDS = "cruise #"


class Trial(Enum):
    CHALLENGE = "challenge"
    CASINO_NIGHT = "casino_night"
    TEST = Drill.TEST.value
    SPRINT = Drill.SPRINT.value
    SEVERAL_HANDS = Drill.SEEN.value
    CHANGING_FIVE = Drill.FIVE.value


@dataclass(frozen=True)
class TrialResult:
    passed: bool  # By the school's own mark. An aided try never is.
    score: int  # Right answers, hands played perfectly, or errors caught.
    given_up: float  # In antes.
    aided: bool = False


OnResult = Callable[[TrialResult], object]


def trial_attempt(table: str, tried: Iterable[Attempt], random: Random) -> Attempt:
    """The unfinished try at this built-in table, or else one at a code that is new."""
    known = {attempt.code: attempt for attempt in tried}
    for code, attempt in known.items():
        if code.table == table and code.words.startswith(_WORDS) and attempt.record is None:
            return attempt
    while (code := ChallengeCode(table, f"{_WORDS}{random.randrange(10**6)}")) in known:
        pass
    return Attempt(code)


def round_result(rules: Rules, played: DrillRound) -> TrialResult:
    passed = played.score >= (SPRINT_MARK if played.drill in SPRINTS else DRILL_MARK)
    if played.drill is Drill.TEST:
        passed = exam.result_of(rules, played).passed
    given_up = sum(answer.cost for answer in played.answers) / rules.example_ante
    return TrialResult(passed, played.score, given_up, played.aided)


def challenge_result(rules: Rules, attempt: Attempt) -> TrialResult:
    given_up = attempt.score / rules.example_ante
    passed = given_up <= HANDS_MARK and not attempt.aided
    return TrialResult(passed, attempt.best_plays, given_up, attempt.aided)


def rehearsal_result(night: Rehearsal) -> TrialResult:
    given_up = night.given_up / night.rules.example_ante
    alert = night.caught == night.errors and night.needless <= MOST_NEEDLESS
    passed = alert and given_up <= HANDS_MARK and not night.aided
    return TrialResult(passed, night.caught, given_up, night.aided)
