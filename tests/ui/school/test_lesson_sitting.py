import pytest
from PySide6.QtWidgets import QApplication

from caribstud_gui.coach.advice import advise_hand
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.school.lessons import Task, bookmarks, course
from caribstud_gui.storage.save.save import SaveError
from caribstud_gui.ui.school.lesson_sitting import LessonSitting

KEYS = {Task.READ: [], Task.BET: ["F", "B"], Task.FOLD: ["B", "F"]}
DEALING = {Task.ANTE: ["2", "Enter"], Task.JACKPOT: ["Enter", "J", "Enter"]}


def begin(qtbot, player, number):
    player.menu_item("The course").trigger()
    player.press(str(number))
    wait_for(qtbot, player, number)


def wait_for(qtbot, player, number):
    qtbot.waitUntil(
        lambda: (run := running(player)) and run.lesson.number == number, timeout=30_000
    )


def running(player):
    sittings = player.window.findChildren(LessonSitting)
    return sittings[-1]._run if sittings and player.window.router.guided else False


def play_best(player):
    """By the exact odds of what is on the felt, and not by anything that the lesson says."""
    presenter = player.window.presenter
    while (hand := presenter.shown.view.hand) and not hand.settlement:
        best = advise_hand(hand).best
        if isinstance(best, Exchange):
            player.press(*(str(presenter.scene.held.index(card) + 1) for card in best.cards), "D")
        else:
            player.press("B" if best is Decision.BET else "F")


def finish_page(player):
    page = running(player).page
    task = page.step.task
    assert player["lessonText"].text().startswith(page.say)
    if task in DEALING:
        player.press(*DEALING[task])
        return
    if task in KEYS:
        player.press(*KEYS[task])
    else:
        player.press(str(page.quiz.right + 1)) if page.quiz else play_best(player)
        assert player["verdictLabel"].text() == "Right"
    player.press("Enter")


def test_the_whole_course_is_passed_by_keyboard_and_leads_to_the_test(qtbot, sit):
    player = sit(coach="warn")
    begin(qtbot, player, 1)
    for lesson in course():
        wait_for(qtbot, player, lesson.number)
        for _ in lesson.steps:
            finish_page(player)
        assert player["verdictLabel"].text() == "Lesson passed" and player["emblem"].won
        player.press("Enter")
    qtbot.waitUntil(lambda: player["countLabel"].text() == "Hand 1 of 40")
    save = player.window.router.home.save
    assert all(mark.passed for mark in bookmarks(save).values())
    assert (player.balance, save.last_hand_id()) == ("$1,000", 0)


def test_a_slip_is_explained_and_the_check_is_taken_again_by_mouse(qtbot, sit):
    player = sit()
    begin(qtbot, player, 5)
    player.click("nextButton", "betButton", "nextButton", "lessonBackButton")
    assert running(player).place == 0
    player.click("nextButton", "betButton", "nextButton", "betButton")
    assert (
        player["lessonText"].text().startswith("Fold is best. Your play gives up $0.54 on average.")
    )
    player.click("nextButton", *["betButton", "nextButton"] * 3)
    assert player["verdictLabel"].text() == "Not yet: 2 of 3 right" and not player["emblem"].won
    assert not bookmarks(player.window.router.home.save)["match"].passed
    player.click("nextButton")
    assert player["guideCaption"].text() == "Check 1 of 3"


def test_the_felt_does_not_name_a_hand_that_the_lesson_asks_about(qtbot, sit):
    player = sit()
    begin(qtbot, player, 1)
    player.press("Enter", "Enter", "R")
    assert not any("two pair" in words.lower() for words in player.announced)
    player.click(f"option{running(player).page.quiz.right + 1}")
    player.press("R")
    assert "two pair" in player.announced[-1].lower()


def test_a_lesson_resumes_after_a_restart_and_leaves_the_hand_at_home_alone(qtbot, sit):
    player = sit()
    player.press("2", "Enter")
    held = player.cards("player")
    begin(qtbot, player, 3)
    player.press("Enter", "B", "Enter", "Esc")
    assert player.cards("player") == held
    assert player.status.startswith("Bet $10")
    player = sit()
    begin(qtbot, player, 3)
    assert running(player).place == 2


def test_a_lesson_goes_on_when_its_progress_cannot_be_saved(qtbot, sit, monkeypatch):
    def refuse(*_):
        raise SaveError("The disk is full.")

    player = sit()
    monkeypatch.setattr(player.window.router.home.save, "store_document", refuse)
    begin(qtbot, player, 3)
    player.press("Enter")
    assert "The disk is full." in player["problemLabel"].text()
    assert player["betButton"].isEnabled()


@pytest.mark.parametrize("flags", [(), ("--seed", "1")])
def test_the_course_is_offered_once_and_is_never_in_the_way(sit, flags):
    def offered():
        return any(w.objectName() == "courseOffer" and w.isVisible() for w in felt.children())

    player = sit(*flags)
    felt = player["felt"]
    assert offered() == (not flags)
    if not flags:
        player.press("2", "Enter")
        assert player["betButton"].isEnabled()
        assert not offered()
        felt = sit()["felt"]
        assert not offered()


def test_the_offer_lies_over_the_empty_places_for_cards_and_nothing_else(sit):
    player = sit()
    for size in ((850, 430), (1280, 800), (860, 1200)):
        player.window.resize(*size)
        QApplication.sendPostedEvents()
        plan = player["felt"].plan
        places = plan.player_cards[0].united(plan.player_cards[-1]).toAlignedRect()
        assert places.adjusted(0, -8, 0, 1).contains(player["courseOffer"].geometry())


def test_a_lessons_keys_rest_under_a_panel_and_under_the_lobby(qtbot, sit):
    player = sit()
    begin(qtbot, player, 1)
    player.press("Enter")
    begin(qtbot, player, 3)
    player.menu_item("My records").trigger()
    player.press("Enter")
    assert (running(player).place, player["lessonsRecord"].isVisible()) == (0, False)
    player.press("L", "Enter")
    assert not player.window.router.guided


@pytest.mark.parametrize(("number", "hint"), [(1, "press its number"), (3, "Press B")])
def test_enter_on_a_question_says_what_to_press(qtbot, sit, number, hint):
    player = sit()
    begin(qtbot, player, number)
    player.press("Enter", "Enter", "Enter")
    assert hint in player.announced[-1]
