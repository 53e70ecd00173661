"""The top of the lobby: the sea at night, the game's name, and the bankroll."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import number_text
from ..felt.room.scenery import paint_seascape
from ..style import theme
from ..style.art import draw_art
from ..style.fonts import Face
from ..style.lettering import CAPTION_TRACKING, caption, headline, measure, text
from ..style.ornament import flourish, glass, shell
from ..style.paint import inset, pool, rule, tint, vertical
from .metrics import Metrics

_NAME = "CARIBBEAN STUD"
_TRACKING = 0.08
_CHIP = 34


def name_width(size: float) -> float:
    return measure(_NAME, size, Face.DISPLAY, _TRACKING)


def paint_sea(painter: QPainter, size: QSize) -> None:
    """It fades away at the bottom, into whatever lies under it."""
    area = QRectF(0, 0, size.width(), size.height())
    paint_seascape(painter, area)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(area, vertical(area.height() * 0.85, area.height(), "#000000", "#00000000"))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def paint_name(painter: QPainter, box: QRectF, size: float, invitation: str, m: Metrics) -> None:
    """With the height for them, a shell goes above it and the invitation below."""
    x, y = box.center().x(), box.center().y()
    # In a narrow window the name lies across the moon.
    pool(painter, x, y, name_width(size) * 0.9, size * 1.5, theme.NIGHT, 0.75, add=False)
    headline(painter, _NAME, x, y, size, tracking=_TRACKING, glow=0.2)
    if box.height() >= size * 2.5:
        shell(painter, x, y - size * 0.62, size * 0.56, spread=160)
        small, y = m.text(size * 0.42 / m.unit), y + size * 0.88
        width = text(painter, invitation, x, y, small, Face.ITALIC, theme.CREAM, 0.5)
        flourish(painter, x, y, width / 2 + small, name_width(size) / 2, theme.GOLD)


class BankrollPlate(QLabel):
    """One table's bankroll, and the hands played on it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("lobbyBankroll")
        self.metrics = Metrics()
        self._title = self._money = self._hands = ""

    def show_figures(self, entry: TableEntry, money: str, hands: int) -> None:
        # The built-in tables share a bankroll, and every other table has its own.
        self._title = tr("Bankroll") if entry.built_in else tr("Its bankroll")
        self._money, self._hands = money, number_text(hands)
        said = tr("Bankroll at {table}: {money}. Hands played: {hands}.")
        table = table_name(entry.rules)
        self.setAccessibleName(said.format(table=table, money=money, hands=self._hands))
        self.update()

    def sizeHint(self) -> QSize:
        m = self.metrics
        width = sum(self._columns()) + 4 * m(13) + m(_CHIP + 10)
        return QSize(round(width), round(m.text(12) * 1.5 + m.text(21) * 1.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        m, plate = self.metrics, inset(QRectF(self.rect()), 1)
        small, large = m.text(12), m.text(21)
        upper, lower = plate.top() + small * 1.25, plate.bottom() - large * 0.85
        divide = plate.right() - self._columns()[1] - 2 * m(13)
        chip = QRectF(plate.left() + m(13), plate.center().y() - m(_CHIP / 2), m(_CHIP), m(_CHIP))
        left, right = chip.right() + m(10), divide + m(13)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            glass(painter, plate, m(11), shaded=False)
            draw_art(painter, "chips/5", chip)
            caption(painter, self._title, left, upper, size=small)
            text(painter, self._money, left, lower, large, Face.HEAVY)
            rule(painter, divide, upper - 4, divide, lower + 6, tint(theme.BRASS, 0.35))
            caption(painter, tr("Hands"), right, upper, theme.MUTED, size=small)
            text(painter, self._hands, right, lower, m.text(17), Face.BOLD)

    def _columns(self) -> tuple[float, float]:
        m = self.metrics

        def width(title: str, figure: str, size: float) -> float:
            heading = measure(title.upper(), m.text(12), Face.HEAVY, CAPTION_TRACKING)
            return max(heading, measure(figure, m.text(size), Face.HEAVY))

        return width(self._title, self._money, 21), width(tr("Hands"), self._hands, 17)
