import threading

from PySide6.QtWidgets import QLabel

from caribstud_gui.ui.widgets.tabs import CountedTabs


def test_a_count_shows_its_progress_can_be_cancelled_and_can_be_started_again(qtbot):
    pages, finish = CountedTabs("Returns"), threading.Event()
    qtbot.addWidget(pages)
    pages.show()

    def count(progress):
        while not finish.wait(0.001):
            progress(0.4)
        return "5.224%"

    def fill(figure):
        pages.tabs.addTab(QLabel(figure), "Edge")
        return figure

    pages.count_with_progress(count, fill)
    waiting = pages.progress
    qtbot.waitUntil(lambda: waiting.bar.value() == 40)
    with qtbot.waitSignal(waiting.cancelled):
        waiting.button.click()
    finish.set()
    qtbot.wait(20)
    assert (waiting.button.text(), pages.tabs.count()) == ("Count again", 0)
    waiting.button.click()
    qtbot.waitUntil(waiting.isHidden)
    assert pages.tabs.currentWidget().text() == "5.224%" and pages.tabs.isVisible()
