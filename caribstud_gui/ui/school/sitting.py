"""What lessons and challenges share: a practice seat on the real felt, with a guide beside it."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from ...storage.save.save import Save, SaveError
from ...storage.settings import CoachMode
from ..felt.commands import CARDS, Command
from ..play.router import Visit
from .answer_words import unsaved
from .guide import Guide
from .room import Room

DECIDING = frozenset({Command.BET, Command.FOLD, Command.BUY, *CARDS})


def guided(badge: str, allowed: frozenset[Command | str]) -> Visit:
    return Visit(badge, CoachMode.OFF, allowed)


class Sitting(QObject):
    """It lasts until the player leaves the seat, and then deletes itself and its guide."""

    def __init__(self, room: Room, guide: Guide) -> None:
        super().__init__(room.window)
        self._room, self._guide = room, guide
        room.presenter.skip()
        room.router.go_home()
        room.felt.set_guest(guide)
        room.router.left.connect(self._end)
        room.presenter.rested.connect(self._on_rest)

    def _hint(self, words: str | None) -> None:
        """For the status bar, in place of the table's own prompt."""
        self._room.presenter.hint = words
        self._room.presenter.refresh()

    def _store(self, write: Callable[[Save], object]) -> None:
        """Play goes on if the save cannot be written, and the next write makes it good."""
        try:
            write(self._room.save)
        except SaveError as error:
            self._guide.report(unsaved(error))
        else:
            self._guide.report("")

    def _on_rest(self) -> None:
        """The felt has caught up with the table."""
        raise NotImplementedError

    def _end(self) -> None:
        self._room.router.left.disconnect(self._end)
        presenter = self._room.presenter
        presenter.rested.disconnect(self._on_rest)
        presenter.hint, presenter.hand_unnamed = None, False
        self._room.felt.setFocus()
        self._room.felt.set_guest(None)
        # The table was shown while the hint still stood in for its own words.
        self._room.router.show_again()
        self._guide.deleteLater()
        self.deleteLater()
