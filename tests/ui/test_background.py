import threading

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from caribstud_gui.ui.background import Background


def test_only_the_latest_job_is_delivered_and_a_replaced_one_never_runs(qtbot):
    owner, go, ran, delivered = QWidget(), threading.Event(), [], []
    background = Background(owner)
    background.run(go.wait, delivered.append)
    background.run(lambda: ran.append("replaced"), delivered.append)
    background.run(lambda: "latest", delivered.append)
    go.set()
    qtbot.waitUntil(lambda: not background.busy)
    assert (ran, delivered) == ([], ["latest"])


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
