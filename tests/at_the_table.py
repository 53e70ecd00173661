"""The real window, driven as a player would: by object name, with clicks and keys."""

from learning_windows import repeat
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QWidget

KEYS = {"Enter": Qt.Key.Key_Return, "Keypad Enter": Qt.Key.Key_Enter, "Esc": Qt.Key.Key_Escape}


def key_code(name):
    return KEYS.get(name) or getattr(Qt.Key, f"Key_{name}")


class HeardSounds:
    """Stands in for the audio device."""

    def __init__(self):
        self.played, self.said, self.volumes = [], [], None
        self.turns, self.room, self.ducked, self.in_front = [], None, False, None

    def play(self, name):
        self.played.append(name)

    def say(self, line, turn=0):
        self.said.append(line)
        self.turns.append(turn)

    def enter(self, room):
        self.room = room

    def duck(self, ducked):
        self.ducked = ducked

    def set_in_front(self, in_front):
        self.in_front = in_front

    def set_volumes(self, *percents):
        self.volumes = percents

    def start(self):
        pass

    close = hush = start


class Player:
    def __init__(self, window, sounds, announced):
        self.window, self.sounds, self.announced = window, sounds, announced

    def __getitem__(self, name):
        widget = self.window.findChild(QWidget, name)
        assert widget is not None, name
        return widget

    def click(self, *names, button=Qt.MouseButton.LeftButton):
        """Through the window, so that the click lands on whatever is really there."""
        for name in names:
            QTest.mouseClick(self.window.windowHandle(), button, pos=self.point(name))

    def double_click(self, name):
        QTest.mouseDClick(
            self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=self.point(name)
        )

    def point(self, name):
        return self[name].mapTo(self.window, self[name].rect().center())

    def press(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget() or self.window, key_code(key))

    def repeat(self, key):
        repeat(key_code(key))

    def name(self, widget):
        return self[widget].accessibleName()

    def cards(self, whose):
        return [self.name(f"{whose}Card{n}").split(": ")[1] for n in range(1, 6)]

    def menu_item(self, start):
        for menu in self.window.menuBar().findChildren(QMenu):
            menu.aboutToShow.emit()
            for action in menu.actions():
                if (
                    action.text()
                    .replace("&&", "\0")
                    .replace("&", "")
                    .replace("\0", "&")
                    .startswith(start)
                ):
                    return action
        raise LookupError(start)

    @property
    def question(self):
        asking = (self["coachQuestion"], *self.window.findChildren(QMessageBox))
        return next((each for each in asking if each.isVisible()), None)

    def answer(self, button):
        if self.question is self["coachQuestion"]:
            self.click({"goButton": "coachGoButton", "stayButton": "coachStayButton"}[button])
            return
        self.question.findChild(QWidget, button).click()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    @property
    def balance(self):
        return self["balanceLabel"].text()

    @property
    def result(self):
        return self["resultLabel"].text()

    @property
    def status(self):
        return self.window.statusBar().currentMessage()

    @property
    def busy(self):
        return self.window.presenter.busy
