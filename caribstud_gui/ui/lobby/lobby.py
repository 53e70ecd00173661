"""The lobby covers the felt while it is open. Its counts carry on after it has closed."""

from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from ...cruise.logbook import Logbook
from ...model.rules import Rules
from ...school.challenge_code import todays_code
from ...school.challenges import latest, progress_line
from ...school.summary import summary
from ...storage.save.save import Save
from ...storage.tables.library import Library, TableEntry
from ...tournament import records
from ...words.catalogue import tr
from ...words.numbers import money_text
from ..felt.room.floor import floor_pixmap
from ..style import theme
from ..widgets.overlay import panels_of
from ..widgets.screen import Screen
from ..widgets.scroller import bring_into_view
from . import words
from .edges import Edges
from .feature_tiles import CruiseTile, TournamentTile
from .page import LobbyPage
from .table_cards import OwnTableTile, TableButton, TableCard
from .tiles import CodeTile, SignTile

Key = Qt.Key
_ARROWS: dict[int, QPoint] = {
    Key.Key_Left: QPoint(-1, 0),
    Key.Key_Right: QPoint(1, 0),
    Key.Key_Up: QPoint(0, -1),
    Key.Key_Down: QPoint(0, 1),
}


class Lobby(Screen):
    # It closes after these,
    chosen = Signal(object)  # A TableEntry.
    challenge = Signal(object)  # A ChallengeCode.
    cruise = Signal()
    # and stays open under the panels that these ask for, until the player is given a seat.
    tournament = Signal()
    course = Signal()
    todays_challenge = Signal()
    drills = Signal()
    records = Signal()
    new_table = Signal()
    own_tables = Signal()

    def __init__(self, window: QMainWindow, library: Library, save: Save) -> None:
        page = LobbyPage()
        super().__init__(window, "lobby", page)
        self._page, self._library, self._save = page, library, save
        panels_of(window).emptied.connect(self._catch_up)
        self._current: TableEntry | None = None
        self._four_colour = False
        self._tables: list[TableButton] = []
        self._edges = Edges(self, save)
        self._edges.changed.connect(self._show_counts)
        self._cruise, self._tournament = CruiseTile(page), TournamentTile(page)
        self._cruise.clicked.connect(self.cruise)
        self._tournament.clicked.connect(self.tournament)
        page.contests = (self._cruise, self._tournament)
        self._course = self._sign("lobbyCourse", tr("The course"), 3, self.course)
        self._drills = self._sign("lobbyDrills", tr("Drills and the test"), 5, self.drills)
        title = tr("Today's challenge")
        self._today = self._sign("lobbyChallenge", title, 7, self.todays_challenge)
        self._today.installEventFilter(self)
        self._midnight = QTimer(self)
        self._midnight.setSingleShot(True)
        self._midnight.setTimerType(Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self._follow_clock)
        self._code = CodeTile(page)
        self._code.entered.connect(partial(self._leave, self.challenge))
        self._code.grew.connect(self._fit_code)
        self._records = self._sign("lobbyRecords", tr("Records"), 11, self.records)
        page.school = (self._course, self._drills, self._today, self._code, self._records)
        self._new = self._sign("lobbyNewTable", tr("New table"), 0, self.new_table)
        self._new.say(tr("Copy a casino's placard"))
        self._manage = self._sign("lobbyOwnTables", tr("Edit or import"), 0, self.own_tables)

    def open(self, current: TableEntry, four_colour: bool) -> None:
        self._current, self._four_colour = current, four_colour
        self.refresh()
        self.show_with(self._seat())

    def refresh(self) -> None:
        """Reads the tables, the bankroll and the school's progress again."""
        if not (current := self._current):
            return
        entries, broken = self._library.listing()
        if not (current.built_in or current.own):
            entries.append(current)  # A file opened by its path.
        self._list_tables(entries, current)
        if broken:
            self._manage.say(words.broken_line(len(broken)), ink=theme.CORAL)
        else:
            self._manage.say(tr("Look after your own tables"))
        self._cruise.show_log(Logbook.read(self._save))
        self._tournament.say(words.tournament_line(self._unfinished_tournaments()))
        self._show_school(current)
        self._edges.want(entries, self._seat().entry)
        self._show_counts()
        self._show_bankroll(self._seat().entry)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self._midnight.stop()
        super().hideEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._follow_clock()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn) and watched is not self._felt:
            self._follow_clock()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._move_focus(_ARROWS[event.key()])
        elif event.key() in (Key.Key_Escape, Key.Key_L) and not event.isAutoRepeat():
            self.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, floor_pixmap(self.size(), self.devicePixelRatioF()))

    def _sign(self, name: str, title: str, blades: int, signal: SignalInstance) -> SignTile:
        tile = SignTile(self._page, name, title, blades)
        tile.clicked.connect(signal)
        return tile

    def _catch_up(self) -> None:
        """A panel has closed, and may have changed what is shown."""
        if self.isVisible():
            self.refresh()
            self._seat().setFocus()  # In case what had the focus has gone.

    def _unfinished_tournaments(self) -> list[Rules]:
        found = []
        for card in self._page.cards:
            with suppress(records.Unreadable):  # The player is told in the tournament's panel.
                found += (
                    [card.entry.rules] if records.unfinished(self._save, card.entry.key) else []
                )
        return found

    def _follow_clock(self) -> None:
        """Sleep or a changed clock puts the timer out, so it is also called as a player returns."""
        if self._current and self.isVisible():
            self._show_school(self._current)
            self.arrange()

    def _seat(self) -> TableButton:
        """The player's table, or the first if theirs has just been deleted."""
        return next((table for table in self._tables if table.current), self._tables[0])

    def _leave(self, signal: SignalInstance, choice: object) -> None:
        signal.emit(choice)  # First, or a screen reader would say the table that is being left.
        self.close()

    def _list_tables(self, entries: list[TableEntry], current: TableEntry) -> None:
        listed = [(entry, entry.key == current.key) for entry in entries]
        if listed != [(table.entry, table.current) for table in self._tables]:
            self._page.cards = self._page.own = ()  # The focus moves as they go, which arranges it.
            for table in self._tables:
                for widget in (table, table.count_button):
                    widget.setParent(None)
                    widget.deleteLater()
            self._tables = [self._make_table(*each) for each in listed]
        page = self._page
        page.cards = [table for table in self._tables if isinstance(table, TableCard)]
        page.own, page.workshop = self._tables[len(page.cards) :], (self._new, self._manage)
        for card in page.cards:
            card.four_colour = self._four_colour

    def _make_table(self, entry: TableEntry, current: bool) -> TableButton:
        table = (TableCard if entry.built_in else OwnTableTile)(self._page, entry, current)
        table.clicked.connect(lambda: self._leave(self.chosen, entry))
        table.focused.connect(lambda: self._show_bankroll(entry))
        table.count_button.clicked.connect(lambda: self._edges.toggle(entry))
        table.show()
        return table

    def _show_school(self, current: TableEntry) -> None:
        school = summary(self._save)
        self._course.say(words.course_line(school), school.lessons_passed / school.lessons)
        self._drills.say(words.drills_line(school))
        self._records.say(words.records_line(school))
        now = datetime.now()
        midnight = datetime.combine(now + timedelta(days=1), time())
        # By timestamps, since a day on which the clocks change is not 24 hours long.
        self._midnight.start(1 + int(1000 * (midnight.timestamp() - now.timestamp())))
        today = todays_code(current.key, now.date())
        rules = next(card.entry.rules for card in self._page.cards if card.entry.key == today.table)
        attempt = latest(school.attempts, today)
        fresh = tr("Twenty hands, and no luck")
        self._today.say(progress_line(rules, attempt) if attempt.begun else fresh)
        unfinished = (each.code for each in school.attempts if not each.finished)
        self._code.suggest(next((code for code in unfinished if code != today), None))

    def _show_counts(self) -> None:
        for table in self._tables:
            if (count := self._edges.of(table.entry)) != table.count:
                table.show_count(count)

    def _show_bankroll(self, entry: TableEntry) -> None:
        rules = entry.rules
        money = money_text(rules.currency, self._save.table(entry.key, rules).balance)
        hands = self._save.hands_played(entry.key, rules.currency)
        self._page.bankroll.show_figures(entry, money, hands)
        self.arrange()

    def _fit_code(self) -> None:
        self.arrange()
        if self._code.field.hasFocus():  # What it says is under the field, and may be off the page.
            bring_into_view(self._code, self._code.rect())

    def _move_focus(self, way: QPoint) -> None:
        tiles = self._page.tiles
        focus = QApplication.focusWidget() or self
        point = focus.mapTo(self, focus.rect().center()) - self._page.mapTo(self, QPoint())
        here = next((tile for tile in tiles if tile.geometry().contains(point)), tiles[0])
        if way.x():
            target = tiles[min(max(tiles.index(here) + way.x(), 0), len(tiles) - 1)]
        else:
            beyond = [tile for tile in tiles if (tile.y() - here.y()) * way.y() > 0]
            middle = here.geometry().center().x()

            def distance(tile: QWidget) -> tuple[int, int]:
                aside = max(0, tile.x() - middle, middle - tile.geometry().right())
                return abs(tile.y() - here.y()), aside

            target = min(beyond or [here], key=distance)
        (target.field if isinstance(target, CodeTile) else target).setFocus()
        if target is self._code:
            self._fit_code()
