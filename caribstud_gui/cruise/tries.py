"""A try at a shell: whether one is under way, and what its end is worth."""

from dataclasses import dataclass, replace

from ..model.tournament import Tournament
from ..school import trials
from ..school.trials import Trial, TrialResult
from ..storage.save.save import Save
from ..storage.tables.library import TableEntry
from ..tournament import records
from .logbook import Logbook, Port, ShellTask, TaskRecord
from .stops import STOPS, Stop


@dataclass(frozen=True)
class TryResult:
    port: Port
    task: ShellTask
    passed: bool
    aided: bool
    before: Logbook

    @property
    def new_shell(self) -> bool:
        return self.passed and not self.before.of(self.port, self.task).won


def trial_of(stop: Stop, task: ShellTask) -> Trial:
    return Trial.CHALLENGE if task is ShellTask.CHALLENGE else stop.trial


def under_way(save: Save, stop: Stop, task: ShellTask, table: TableEntry) -> bool:
    if task is ShellTask.TOURNAMENT:
        return _tournament(save, stop) is not None
    return trials.under_way(save, trial_of(stop, task), table)


def note_aid(save: Save) -> None:
    """Mark each tournament that has a hand waiting. The school marks its own trials."""
    for stop in STOPS.values():
        if (tournament := _tournament(save, stop)) and tournament.round and tournament.turn:
            record = Logbook.read(save).of(stop.port, ShellTask.TOURNAMENT)
            replace(record, aided=True).store(save, stop.port, ShellTask.TOURNAMENT)


def end_tournament(save: Save, stop: Stop, place: int) -> TryResult:
    """The tournament is put away with its result, so that it can never count twice."""
    with save.database.writing():
        aided = Logbook.read(save).of(stop.port, ShellTask.TOURNAMENT).aided
        records.clear(save, stop.slot)
        return _enter(save, stop.port, ShellTask.TOURNAMENT, place == 1, place, aided)


def end_trial(save: Save, stop: Stop, task: ShellTask, result: TrialResult) -> TryResult:
    if task is ShellTask.CHALLENGE:
        passed = result.given_up < stop.allowance
        return _enter(save, stop.port, task, passed, result.given_up, result.aided)
    passed = result.passed if stop.score is None else result.score >= stop.score
    return _enter(save, stop.port, task, passed, result.score, result.aided)


def _enter(
    save: Save, port: Port, task: ShellTask, passed: bool, figure: float, aided: bool
) -> TryResult:
    log = Logbook.read(save)
    was, passed = log.of(port, task), passed and not aided
    figures = [each for each in (was.best, None if aided else figure) if each is not None]
    best = max(figures, default=None) if task is ShellTask.TRIAL else min(figures, default=None)
    TaskRecord(was.won or passed, was.tries + 1, best).store(save, port, task)
    return TryResult(port, task, passed, aided, log)


def _tournament(save: Save, stop: Stop) -> Tournament | None:
    try:
        return records.unfinished(save, stop.slot)
    except records.Unreadable:  # The player is told when they next try to play it.
        return None
