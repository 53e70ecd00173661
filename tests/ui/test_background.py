import threading

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

from caribstud_gui.ui.background import Background, Cancelled


def test_only_the_latest_job_is_delivered_and_a_replaced_one_never_runs(qtbot):
    owner, go, ran, delivered = QWidget(), threading.Event(), [], []
    background = Background(owner)
    background.run(go.wait, delivered.append)
    background.run(lambda: ran.append("replaced"), delivered.append)
    background.run(lambda: "latest", delivered.append)
    go.set()
    qtbot.waitUntil(lambda: not background.busy)
    assert (ran, delivered) == ([], ["latest"])


def test_its_jobs_share_a_thread_that_ends_with_it(qtbot):
    owner, threads = QObject(), []
    background = Background(owner)
    for _ in range(2):
        background.run(threading.current_thread, threads.append)
        qtbot.waitUntil(lambda: not background.busy)
    assert threads[0] is threads[1] is not threading.current_thread()
    shiboken6.delete(owner)
    qtbot.waitUntil(lambda: not threads[0].is_alive())


def test_a_result_for_a_closed_dialog_is_dropped(qtbot):
    owner, go, delivered = QWidget(), threading.Event(), []
    earlier = set(threading.enumerate())
    Background(owner).run(go.wait, delivered.append)
    (worker,) = set(threading.enumerate()) - earlier
    owner.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    go.set()
    worker.join()
    QApplication.processEvents()
    assert not delivered


@pytest.mark.parametrize("how", ["cancel", "delete"])
def test_a_long_job_reports_its_progress_and_ends_when_it_is_no_longer_wanted(qtbot, how):
    owner, ended, results = QObject(), threading.Event(), []
    work = Background(owner)

    def count(progress):
        try:
            while not ended.wait(0.001):
                progress(0.5)
        except Cancelled:
            ended.set()
            raise

    with qtbot.waitSignal(work.progressed) as told:
        work.run_with_progress(count, results.append, results.append)
    assert told.args == [0.5]
    work.cancel() if how == "cancel" else shiboken6.delete(owner)
    qtbot.waitUntil(ended.is_set)
    qtbot.wait(10)
    assert results == []
