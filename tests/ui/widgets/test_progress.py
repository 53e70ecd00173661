import threading

from caribstud_gui.ui.widgets.progress import CountProgress


def test_a_count_shows_its_progress_can_be_cancelled_and_can_be_started_again(qtbot):
    waiting, finish, results = CountProgress("Counting…"), threading.Event(), []
    qtbot.addWidget(waiting)
    waiting.show()

    def count(progress):
        while not finish.wait(0.001):
            progress(0.4)
        return "5.224%"

    waiting.start(count, results.append)
    qtbot.waitUntil(lambda: waiting.bar.value() == 40)
    waiting.button.click()
    finish.set()
    qtbot.wait(20)
    assert (waiting.button.text(), results) == ("Count again", [])
    waiting.button.click()
    qtbot.waitUntil(waiting.isHidden)
    assert results == ["5.224%"]
