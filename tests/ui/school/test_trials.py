import time

import pytest
from learning_windows import find, rows
from PySide6.QtWidgets import QWidget

from caribstud_gui.coach.advice import advise_hand
from caribstud_gui.coach.topics import Topic
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.school.drill_progress import DrillProgress
from caribstud_gui.school.rehearsal import TO_CHECK, TO_DECIDE, open_rehearsal
from caribstud_gui.school.rounds import card_for
from caribstud_gui.school.sprint import SECONDS
from caribstud_gui.school.trials import Trial, under_way
from caribstud_gui.ui.school.drills import DrillsDialog
from caribstud_gui.ui.school.night_report import SlipRow

NIGHT = "cruise/casino_night/casino"


def make(player, play, cards):
    if isinstance(play, Exchange):
        numbers = [str(cards.index(card) + 1) for card in play.cards]
        player.press(*(["A"] if len(numbers) == 5 else numbers), "D")
    else:
        player.press("B" if play is Decision.BET else "F")


def play_best(player):
    presenter, made = player.window.presenter, []
    while not (hand := presenter.shown.view.hand).settlement:
        made.append(advise_hand(hand).best)
        make(player, made[-1], presenter.scene.held)
    return made


def answer(qtbot, player, *, right=True):
    played = player.window.findChildren(DrillsDialog)[-1]
    qtbot.waitUntil(
        lambda: (bet := find(played, "betButton")).isVisible() and bet.isEnabled(),
        timeout=60_000,
    )
    advice = played._round.question.advice
    play = advice.best if right else max(Decision, key=advice.cost)
    make(player, play, player["playerCards"].cards)
    return play


def start(player, trial, table):
    school, results = player.window.features.school, []
    school.trial(trial, school.library.get(table), results.append)
    return results


def mistakes(player):
    return DrillProgress.load(player.window.router.save, time.time, lambda _: True).waiting()


def test_a_casino_night_survives_a_restart_and_reports_what_was_caught(sit):
    player = sit("--table", "casino", coach="show")
    start(player, Trial.CASINO_NIGHT, "casino")
    assert player["nightText"].text().startswith("Here, and only here, the dealer sometimes pays")
    player.press("Enter")
    missed, results = None, []
    for number in range(1, 21):
        play_best(player)
        assert not player["coachPanel"].isVisible()
        paid = open_rehearsal(player.window.router.save, NIGHT).hands[-1]
        assert f"${abs(paid.paid) // 100:,}" in player["resultLabel"].text().split(".")[0]
        if paid.wrong and not missed:
            missed, shown = number, (player["resultLabel"].text(), player.balance)
            player = sit()
            results = start(player, Trial.CASINO_NIGHT, "casino")
            assert (player["resultLabel"].text(), player.balance) == shown
        elif paid.wrong:
            player.press("Q")
            assert f"${abs(paid.due) // 100:,}" in player["resultLabel"].text().split(".")[0]
        player.press("Enter")
    errors = [row.accessibleName().split(". ") for row in player.window.findChildren(SlipRow)]
    assert [row[1] for row in errors if row[0] == "Missed"] == [f"Hand {missed}"]
    assert player["nightValue"].text() == "$0.00"
    assert [(each.passed, each.score) for each in results] == [(False, len(errors) - 1)]
    save = player.window.router.save
    assert (player.balance, save.last_hand_id(), open_rehearsal(save, NIGHT)) == (
        "$1,000",
        0,
        None,
    )


def test_the_tables_clock_hurries_a_decision_and_lets_a_payment_stand(sit):
    player = sit()
    player.menu_item("Casino night").trigger()
    player.click("clockButton")
    player["clock"].spend(TO_DECIDE)
    assert player["verdictLabel"].text() == "The table is waiting for you."
    advice = advise_hand(player.window.presenter.shown.view.hand)
    worst = max(Decision, key=advice.cost)
    make(player, worst, ())
    player["clock"].spend(TO_CHECK)
    night = open_rehearsal(player.window.router.save, "classic")
    assert (night.late, night.done, player["guideTitle"].text()) == (1, 1, "Hand 2 of 20")
    assert len(mistakes(player)) == advice.is_mistake(worst)


@pytest.mark.parametrize("slips", [1, 3])
def test_a_sprint_ends_with_the_time_or_the_third_slip_and_keeps_its_best(qtbot, sit, slips):
    player = sit()
    player.menu_item("The sprint").trigger()
    for _ in range(7):
        answer(qtbot, player)
    for _ in range(slips):
        answer(qtbot, player, right=False)
        assert player["verdictLabel"].text() == "Not this time"
        player.press("Enter")
    if slips < 3:
        player["clock"].spend(SECONDS)
    assert player["scoreLabel"].text() == "7"
    player["menuButton"].click()
    assert player["sprintRecord"].text() == "Best at this kind of table: 7"
    assert player["untimed_sprintRecord"].text() == "Not tried yet."


def test_changing_five_is_drilled_by_keyboard_and_the_answer_is_marked(qtbot, sit):
    player = sit()
    school, made = player.window.features.school, []
    marina = school.library.get("marina")
    card_for(marina.rules)  # A thread gets little time while a test polls for it.
    school.drill_topic(Topic.CHANGE_FIVE, marina)
    dialog = player.window.findChildren(DrillsDialog)[-1]
    for _ in range(10):
        made.append(answer(qtbot, player))
        (marked,) = [button for button in dialog._question._answers if button.mark]
        five = isinstance(made[-1], Exchange)
        assert marked.accessibleName() == f"Your answer: {'Pay $10 and bet' if five else 'Fold'}"
        player.press("Enter")
    assert 0 < made.count(Decision.FOLD) < 10
    assert player["scoreLabel"].text() == "10 of 10"


def test_a_marina_challenge_as_a_trial_resumes_and_its_slip_reaches_my_mistakes(qtbot, sit):
    player = sit()
    start(player, Trial.CHALLENGE, "marina")
    player.press("Enter", "1", "2", "3", "D")
    play_best(player)
    assert [position.five for position in mistakes(player)] == [True]
    player = sit()
    results, made = start(player, Trial.CHALLENGE, "marina"), []
    for _ in range(19):
        player.press("Enter")
        made += play_best(player)
    assert any(isinstance(play, Exchange) and len(play.cards) == 5 for play in made)
    assert [(each.passed, each.score) for each in results] == [(False, 19)]
    player.press("Enter")
    qtbot.waitUntil(lambda: bool(player.window.findChildren(QWidget, "handsTable")), timeout=60_000)
    assert [row[0] for row in rows(player.window, "handsTable")].count("Wrong") == 1


@pytest.mark.parametrize(("trial", "slips"), [(Trial.SEVERAL_HANDS, 1), (Trial.SPRINT, 3)])
def test_a_trial_resumes_after_a_restart_and_gives_its_result_once(qtbot, sit, trial, slips):
    player = sit()
    start(player, trial, "casino")
    answer(qtbot, player, right=False)
    player = sit()
    casino = player.window.features.school.library.get("casino")
    assert under_way(player.window.router.save, trial, casino)
    results = start(player, trial, "casino")
    for right in [True] * 9 + [False] * (slips - 1):
        answer(qtbot, player, right=right)
        if trial is not Trial.SPRINT or not right:
            player.press("Enter")
    assert [(each.passed, each.score) for each in results] == [(slips == 1, 9)]
    assert player["againButton"].text() == "Back to the cruise"
    assert not under_way(player.window.router.save, trial, casino)


def test_a_sprint_with_a_goal_ends_there(qtbot, sit):
    player, results = sit(), []
    school = player.window.features.school
    school.trial(Trial.SPRINT, school.library.get("casino"), results.append, goal=2)
    answer(qtbot, player)
    answer(qtbot, player)
    assert [(each.passed, each.score) for each in results] == [(True, 2)]
    assert player["scoreLabel"].accessibleName() == "Passed: 2"
