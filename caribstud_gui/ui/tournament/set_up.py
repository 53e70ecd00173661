"""The panel in which a tournament's table, length and players are chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...model.round import Owner
from ...model.rules import MAX_SEATS
from ...model.strategy import Style
from ...model.tournament import FEWEST_PLAYERS, LENGTHS, Tournament, starting_chips
from ...storage.tables.library import TableEntry
from ...tournament.characters import RANKED
from ...tournament.players import COMPANY, LONGEST_NAME, PORTRAITS, USUAL_SEATS, checked
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import listed, money_text, number_text
from ...words.players import nickname, player_name
from ..announce import announce
from ..felt.tournament.portraits import draw_portrait
from ..style import theme
from ..style.fonts import scaled
from ..style.ornament import focus_ring, lozenge
from ..style.paint import fill, inset, oval, poly, stroke, tint
from ..text.characters import manner, portrait_name, strength_words
from ..text.tournament_wording import hand_count
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog, ask
from ..widgets.fields import field_row, named
from ..widgets.labels import note, problem_label, show_text, styled_label
from ..widgets.panels import Panel

_CHOICES = (None, *RANKED)  # A person, then the characters.


class SetUpDialog(WorkDialog):
    resumed = Signal(str)  # The table's key.
    started = Signal(str, object, int)  # The table's key, the players and the number of hands.

    def __init__(
        self,
        parent: QWidget,
        tables: Sequence[TableEntry],
        table: str,
        unfinished: Callable[[str], Tournament | None],
    ) -> None:
        super().__init__(parent, tr("Tournament"), 900, 400)
        self._tables, self._saved = tables, {entry.key: unfinished(entry.key) for entry in tables}
        keys, counts = [entry.key for entry in tables], range(FEWEST_PLAYERS, MAX_SEATS + 1)
        self._table = _choice("tournamentTable", [table_name(entry.rules) for entry in tables])
        # The lobby's tile promises an unfinished one, wherever the player is sitting now.
        offered = [key for key in keys if self._saved[key]] or keys
        self._table.setCurrentIndex(keys.index(table if table in offered else offered[0]))
        self._length = _choice("tournamentLength", list(map(number_text, LENGTHS)))
        self._count = _choice("tournamentSeats", list(map(number_text, counts)))
        self._count.setCurrentIndex(counts.index(USUAL_SEATS))
        fields = (tr("&Table"), self._table, 2), (tr("&Hands"), self._length, 1)
        self.body.addLayout(field_row(*fields, (tr("&Players"), self._count, 1)))
        self._about = note("")
        self.body.addWidget(self._about)
        grid = QGridLayout()
        self.body.addLayout(grid)
        self.body.addStretch()
        self._seats = [_Seat(n, style) for n, style in enumerate((None, *COMPANY))]
        for n, seat in enumerate(self._seats):
            grid.addWidget(seat, *divmod(n, 2))
            grid.setColumnStretch(n % 2, 1)
            seat.changed.connect(self._refresh)
        self._waiting = named(styled_label("", theme.SKY), "unfinishedLabel")
        self._problem = problem_label()
        self.footer.addWidget(self._waiting)
        self.footer.addWidget(self._problem)
        self._resume = self._button(tr("&Resume"), "resumeButton", self._resume_saved)
        self._start = self._button(tr("&Start"), "startButton", self._start_new)
        for choice in (self._table, self._count):
            choice.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def on_enter(self) -> None:
        (self._resume if self._saved[self._entry.key] else self._start).click()

    @property
    def _entry(self) -> TableEntry:
        return self._tables[self._table.currentIndex()]

    @property
    def _taken(self) -> list["_Seat"]:
        return self._seats[: FEWEST_PLAYERS + self._count.currentIndex()]

    def _button(self, text: str, name: str, pressed: Callable[[], None]) -> QPushButton:
        button = named(self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole), name)
        button.setAutoDefault(False)
        button.clicked.connect(pressed)
        return make_primary(button)

    def _refresh(self) -> None:
        rules, saved = self._entry.rules, self._saved[self._entry.key]
        for seat in self._seats:
            seat.setVisible(seat in self._taken)
        about = tr(
            "Each player starts with {chips} in chips, which are not money. "
            "Antes go down in turn, and the most chips at the end wins."
        )
        self._about.setText(about.format(chips=money_text(rules.currency, starting_chips(rules))))
        show_text(self._problem, "")
        show_text(self._waiting, _waiting_words(saved) if saved else "")
        self._resume.setVisible(saved is not None)

    def _resume_saved(self) -> None:
        self.accept()
        self.resumed.emit(self._entry.key)

    def _start_new(self) -> None:
        try:
            players = checked(self._entry.rules, [seat.player for seat in self._taken])
        except ValueError as problem:
            show_text(self._problem, str(problem))
            announce(self, str(problem))
            return
        start = partial(self._begin, players)
        if not self._saved[self._entry.key]:
            start()
            return
        question = tr("A new tournament at this table gives up the unfinished one.")
        ask(self, tr("Tournament"), question, go=tr("Give it up"), stay=tr("Cancel"), then=start)

    def _begin(self, players: Sequence[Owner]) -> None:
        self.accept()
        self.started.emit(self._entry.key, players, LENGTHS[self._length.currentIndex()])


def _waiting_words(saved: Tournament) -> str:
    return tr("Unfinished at this table: {players}. {hand}.").format(
        players=listed(map(player_name, saved.players), "unit"),
        hand=hand_count(saved.seen_by(saved.players[0])),
    )


def _choice(name: str, items: Sequence[str]) -> QComboBox:
    choice = named(QComboBox(), name)
    choice.addItems(items)
    return choice


class _Seat(Panel):
    changed = Signal()

    def __init__(self, place: int, style: Style | None) -> None:
        super().__init__()
        number = number_text(place + 1)
        self._emblem = place
        names = [nickname(each) if each else tr("A person") for each in _CHOICES]
        self._who = _choice(f"seatPlayer{place + 1}", names)
        self._who.setAccessibleName(tr("Player {number}").format(number=number))
        self._who.setCurrentIndex(_CHOICES.index(style))
        self._name = named(QLineEdit(), f"seatName{place + 1}")
        self._name.setMaxLength(2 * LONGEST_NAME)
        self._name.setPlaceholderText(tr("Name"))
        self._name.setAccessibleName(tr("Name of player {number}").format(number=number))
        self._picture = named(_Picture(), f"seatPortrait{place + 1}")
        self._strength, self._manner = _Strength(), note("")
        top, words, whole = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        top.addWidget(self._who, 1)
        top.addWidget(self._strength)
        words.addLayout(top)
        words.addWidget(self._name)
        words.addWidget(self._manner)
        whole.setSpacing(12)
        whole.addWidget(self._picture)
        whole.addLayout(words, 1)
        self.column.setContentsMargins(10, 8, 12, 8)
        self.column.addLayout(whole)
        self._picture.clicked.connect(self._next_emblem)
        self._who.currentIndexChanged.connect(self._refresh)
        self._name.textEdited.connect(self.changed)
        self._refresh()

    @property
    def player(self) -> Owner:
        if style := _CHOICES[self._who.currentIndex()]:
            return Owner(style=style)
        return Owner(self._name.text(), None, PORTRAITS[self._emblem % len(PORTRAITS)])

    def _next_emblem(self) -> None:
        self._emblem += 1
        self._refresh()

    def _refresh(self) -> None:
        style = self.player.style
        self._picture.show_player(self.player)
        self._name.setHidden(bool(style))
        show_text(self._manner, manner(style) if style else "")
        self._strength.show_style(style)
        described = f"{strength_words(style)} {manner(style)}" if style else ""
        self._who.setAccessibleDescription(described)
        self.changed.emit()


class _Picture(QAbstractButton):
    """Pressing a person's gives the next one."""

    def __init__(self) -> None:
        super().__init__()
        self._player = Owner()
        self.setFixedSize(QSize(scaled(72), scaled(72)))

    def show_player(self, player: Owner) -> None:
        self._player, person = player, not player.style
        self.setEnabled(person)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if person else Qt.CursorShape.ArrowCursor)
        shown = portrait_name(player.portrait) if person else player_name(player)
        self.setAccessibleName(tr("Portrait: {name}").format(name=shown))
        self.setToolTip(tr("Click for another portrait") if person else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = inset(QRectF(self.rect()), 3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_portrait(painter, self._player, box)
            if not self._player.style:  # An arrow, to say that there are more.
                x, y = box.right() - 9, box.bottom() - 9
                fill(painter, oval(x, y, 10), theme.GOLD)
                stroke(
                    painter, poly([(x - 2, y - 5), (x + 3, y), (x - 2, y + 5)], False), theme.INK, 2
                )
            if self.hasFocus():
                focus_ring(painter, oval(box.center().x(), box.center().y(), box.width() / 2))


class _Strength(QWidget):
    """A lozenge for each rank."""

    _PITCH = 14

    def __init__(self) -> None:
        super().__init__()
        self._lit = 0
        self.setFixedWidth(self._PITCH * len(RANKED))

    def show_style(self, style: Style | None) -> None:
        self._lit = RANKED.index(style) + 1 if style else 0
        self.setToolTip(strength_words(style) if style else "")
        self.setHidden(not style)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for n in range(len(RANKED)):
                ink = tint(theme.GOLD, 1 if n < self._lit else 0.2)
                lozenge(painter, (n + 0.5) * self._PITCH, self.height() / 2, 5.5, ink)
