"""What the chart says of a stop, its tasks and a finished try."""

from ...cruise.logbook import PORTS, SHELLS, TASKS, Logbook, Port, ShellTask, TaskRecord
from ...cruise.stops import Stop
from ...cruise.tries import TryResult
from ...model.rules import Rules
from ...school.challenges import score_text
from ...school.trials import Trial
from ...words.catalogue import ngettext, tr
from ...words.names import table_name
from ...words.numbers import listed, number_text
from ...words.players import nickname
from ..text.ports import port_name, shell_count
from ..text.wording import read_out


def stop_line(stop: Stop, rules: Rules) -> str:
    number, count = number_text(PORTS.index(stop.port) + 1), number_text(len(PORTS))
    line = tr("Stop {number} of {count}  ·  Table: {table}")
    return line.format(number=number, count=count, table=table_name(rules))


def spoken_stop(stop: Stop, rules: Rules, log: Logbook, chosen: ShellTask) -> str:
    if not log.is_open(stop.port):
        return read_out(stop_line(stop, rules), closed(stop.port))
    onward = tr("Enter plays for this shell: {task}. Down reaches the others.")
    shells = shell_count(log.shells_at(stop.port), len(TASKS))
    onward = onward.format(task=task_title(stop, chosen, rules))
    return f"{read_out(stop_line(stop, rules), shells)} {onward}"


def closed(port: Port) -> str:
    before = PORTS[PORTS.index(port) - 1]
    return tr("Opens with one shell from: {stop}").format(stop=port_name(before))


def task_title(stop: Stop, task: ShellTask, rules: Rules) -> str:
    if task is ShellTask.TOURNAMENT:
        return tr("Win the tournament")
    if task is ShellTask.CHALLENGE:
        mark = score_text(rules, stop.mark(rules))
        return tr("Challenge: give up under {amount}").format(amount=mark)
    title = {
        Trial.SPRINT: tr("Score {score} in the sprint"),
        Trial.TEST: tr("Pass the 40-hand test"),
        Trial.CASINO_NIGHT: tr("Pass a Casino night"),
        Trial.SEVERAL_HANDS: tr("Several hands: get {score} right"),
        Trial.CHANGING_FIVE: tr("Changing five: get {score} right"),
    }[stop.trial]
    return title.format(score=number_text(stop.score or 0))


def task_about(stop: Stop, task: ShellTask) -> str:
    if task is ShellTask.TOURNAMENT:
        about = ngettext(
            "Have the most chips after {count} hand",
            "Have the most chips after {count} hands",
            stop.hands,
        )
        return about.format(count=number_text(stop.hands))
    if task is ShellTask.CHALLENGE:
        return tr("Twenty hands, and only mistakes cost")
    return {
        Trial.SPRINT: tr("Right plays, before three wrong ones"),
        Trial.TEST: tr("The course teaches all that it asks"),
        Trial.CASINO_NIGHT: tr("Play well, and catch every wrong payment"),
        Trial.SEVERAL_HANDS: tr("Ten hands, helped by the cards seen"),
        Trial.CHANGING_FIVE: tr("Ten hands: keep them, or start afresh?"),
    }[stop.trial]


def task_note(stop: Stop, task: ShellTask, rules: Rules, record: TaskRecord) -> str:
    """What the task is, until there is a best try to tell of."""
    if record.best is None or (task is ShellTask.TRIAL and stop.score is None):
        return task_about(stop, task)
    if task is ShellTask.TOURNAMENT:
        place, count = number_text(record.best), number_text(len(stop.opponents) + 1)
        return tr("Your best: place {place} of {count}").format(place=place, count=count)
    figure = number_text(record.best)
    if task is ShellTask.CHALLENGE:
        figure = score_text(rules, record.best * rules.example_ante)
    return tr("Your best: {figure}").format(figure=figure)


def task_state(record: TaskRecord, under_way: bool) -> str:
    if under_way:
        return tr("Unfinished")
    if record.won:
        return tr("Shell won")
    return tr("Tries: {count}").format(count=number_text(record.tries)) if record.tries else ""


def opponents(stop: Stop) -> str:
    return tr("Opponents: {names}.").format(names=listed(map(nickname, stop.opponents)))


def reward(port: Port, log: Logbook) -> tuple[str, str]:
    """A heading, and the line under it."""
    if port in log.backs:
        return tr("This card back is yours"), tr("Choose it in Settings")
    return tr("Three shells win this card back"), shell_count(log.shells_at(port), len(TASKS))


def standing_news(log: Logbook) -> str:
    if log.shells == SHELLS:
        return tr("The cruise is complete: every shell is yours.")
    return (
        "" if log.shells else tr("Each stop has three shells to win. Any one opens the next stop.")
    )


def news(outcome: TryResult, log: Logbook) -> str:
    if outcome.aided:
        return tr("The odds were opened during that try, so it wins no shell.")
    if not outcome.passed:
        return tr("No shell this time. Each try deals new hands.")
    if not outcome.new_shell:
        return tr("Passed again. That shell is already yours.")
    said = [tr("You have won a shell!")]
    if log.reached != outcome.before.reached:
        said.append(tr("{port} is now open.").format(port=port_name(log.reached)))
    if outcome.port in log.backs:
        said.append(tr("With it comes this stop's card back, in Settings."))
    return " ".join([*said, standing_news(log)]).strip()
