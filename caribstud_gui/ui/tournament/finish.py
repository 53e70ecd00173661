"""A tournament's finish: the podium, and a chart of everyone's chips."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialogButtonBox, QSizePolicy, QWidget

from ...model.money import UNIT
from ...model.standings import Entrant, Standings
from ...model.tournament import Tournament
from ...words.catalogue import tr
from ...words.numbers import money_in, money_text, number_text
from ...words.players import player_name
from ..felt.plan import around
from ..felt.room.people import Feeling
from ..felt.sprites.fitting import CENTRE, write, write_pair
from ..felt.tournament.portraits import draw_portrait
from ..style import theme
from ..style.art import draw_art
from ..style.fonts import Face, scaled
from ..style.lettering import headline
from ..style.ornament import spark
from ..style.paint import placed, pool
from ..text.tournament_wording import standings_read_out, winner_words
from ..widgets.buttons import make_primary
from ..widgets.charts.axes import Scale
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.flow import Columns

_INKS = (theme.GOLD, theme.SKY, theme.CORAL, "#c9a8f5", "#7fd66b", theme.CREAM, "#f59ad0")
# The podium's picture, and the middle and top of the steps for first, second and third.
_PODIUM = QRectF(0, 140, 360, 130)
_STEPS = ((180, 152), (62, 186), (298, 208))
_SPARKS = ((112, 40, 7), (250, 28, 9), (272, 84, 5), (84, 92, 4), (136, 12, 4))
_ROW = 22


class FinishDialog(WorkDialog):
    again = Signal()
    leave = Signal()

    def __init__(self, parent: QWidget, tournament: Tournament, back: str = "") -> None:
        """With words for the way `back`, that is the button that leads on."""
        seen = tournament.seen_by(tournament.players[0])
        super().__init__(parent, winner_words(seen), 980, 480)
        self.setObjectName("tournamentFinish")
        self.setAccessibleDescription(standings_read_out(seen))
        chart = named(
            LineChart(tr("Chips after each hand"), _lines(tournament, seen)), "chipsChart"
        )
        columns = Columns(_Podium(seen), chart)
        columns.row.setStretch(0, 2)
        columns.row.setStretch(1, 3)
        self.body.addWidget(columns, 1)
        ways = [
            (back or tr("Back to &my table"), "leaveButton", self.leave),
            (tr("&Play again"), "againButton", self.again),
        ]
        for text, name, signal in reversed(ways) if back else ways:
            button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
            named(button, name).setAutoDefault(False)
            button.clicked.connect(self.accept)
            button.clicked.connect(signal)
        make_primary(button).setFocus()
        for each in self.buttons.buttons():
            each.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # In a small window, the buttons lie over the one that opened this panel.
        second_click = event.type() == QEvent.Type.MouseButtonDblClick
        return second_click or super().eventFilter(watched, event)


def _lines(tournament: Tournament, seen: Standings) -> Lines:
    money, history = money_in(tournament.rules.currency), tournament.history
    chips = dict(zip(tournament.players, zip(*history, strict=True), strict=True))
    series = [
        Series(player_name(each.owner), ink, chips[each.owner], [*map(money, chips[each.owner])])
        for each, ink in zip(seen.ranked, _INKS, strict=False)
    ]
    hands = range(len(history))
    captions = [tr("After hand {number}").format(number=number_text(hand)) for hand in hands]
    scale = Scale.around(min(map(min, history)), max(map(max, history)), least_step=UNIT)
    return Lines(tr("Hands"), hands, [tr("At the start"), *captions[1:]], series, scale, money)


class _Podium(QWidget):
    """Three on the steps and the rest in a list, each in the ink of their line."""

    def __init__(self, seen: Standings) -> None:
        super().__init__()
        self._ranked, self._currency = seen.ranked, seen.rules.currency
        rows = (len(self._ranked) - len(_STEPS) + 1) // 2
        self._height = _PODIUM.bottom() + 6 + _ROW * max(0, rows)
        self.setObjectName("podium")
        self.setAccessibleName(tr("Standings"))
        self.setAccessibleDescription(standings_read_out(seen))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(0.9 * _PODIUM.width()), scaled(0.9 * self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.width() / _PODIUM.width(), self.height() / self._height)
        left, top = self.width() - size * _PODIUM.width(), self.height() - size * self._height
        with QPainter(self) as painter, placed(painter, left / 2, top / 2, scale=size):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            pool(painter, 180, 110, 170, 110, theme.GLOW, 0.35)
            for each in _SPARKS:
                spark(painter, *each)
            draw_art(painter, "tournament/podium", _PODIUM)
            draw_art(painter, "tournament/trophy", around(QPointF(180, 26), 55, 50))
            for player, ink, step in zip(self._ranked, _INKS, _STEPS, strict=False):
                self._paint_step(painter, player, ink, *step)
            for n, player in enumerate(self._ranked[len(_STEPS) :]):
                row = QRectF(6 + 184 * (n % 2), _PODIUM.bottom() + 6 + _ROW * (n // 2), 164, _ROW)
                write(painter, row, number_text(player.place), 14, Face.DISPLAY, theme.MUTED)
                name, chips = player_name(player.owner), money_text(self._currency, player.chips)
                row.setLeft(row.left() + 16)
                write_pair(painter, row, name, chips, 14, (_INKS[n + len(_STEPS)], theme.CREAM))

    def _paint_step(
        self, painter: QPainter, player: Entrant, ink: str, x: float, top: float
    ) -> None:
        won = player.place == 1
        feeling, diameter = (Feeling.PLEASED, 74) if won else (Feeling.NEUTRAL, 62)
        face = around(QPointF(x, top - 26 - diameter / 2), diameter, diameter)
        draw_portrait(painter, player.owner, face, feeling)
        name = around(QPointF(x, top - 14), 114, 20)
        write(painter, name, player_name(player.owner), 17, Face.SERIF, ink, CENTRE)
        headline(painter, number_text(player.place), x, top + 22, 22)
        chips = money_text(self._currency, player.chips)
        write(painter, name.translated(0, 55), chips, 13, Face.HEAVY, align=CENTRE)
