"""Lays the lobby out for the room that it has. It is as tall as it needs to be, and scrolls."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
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
from ..style.pixmaps import PIXMAPS
from ..widgets.metrics import Metrics
from ..widgets.screen import MARGIN, Page
from .table_cards import TableButton, TableCard
from .tiles import CodeTile, LobbyButton

_Tile = LobbyButton | CodeTile

_WIDEST = 1480
_NARROWEST_CARD, _NARROWEST_TILE = 165, 200
_NAME, _LEAST_NAME = 40, 28
_LOW = 640  # With less height than this, the header is one line and the tiles are brief.
_TALLEST_HEADER = 230
_SETTLING_MS = 40  # Pictures wait this long, in case the window is still being resized.

_TITLE = "CARIBBEAN STUD"
_TRACKING = 0.08
_CHIP = 34


class LobbyPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Lobby"))
        self.bankroll = _BankrollPlate(self)
        self.cards: Sequence[TableCard] = ()
        self.contests: Sequence[_Tile] = ()
        self.workshop: Sequence[_Tile] = ()  # For making tables.
        self.school: Sequence[_Tile] = ()
        self.own: Sequence[_Tile] = ()
        self._sharing = False  # The workshop is beside the contests.
        self._metrics = Metrics()
        self._span = QRectF()  # The left and right of the rows.
        self._name, self._name_size, self._sea_height = QRectF(), 0.0, 0
        self._captions: list[tuple[str, QPointF]] = []
        self._drawing = QTimer(self)
        self._drawing.setSingleShot(True)
        self._drawing.timeout.connect(self._draw_a_picture)

    @property
    def tiles(self) -> list[_Tile]:
        """In reading order."""
        if self._sharing:
            return [*self.cards, *self.contests, *self.workshop, *self.school]
        return [*self.cards, *self.contests, *self.school, *self.own, *self.workshop]

    def arrange(self, room: QSize) -> None:
        m = self._metrics = self.bankroll.metrics = Metrics.for_room(room)
        width = min(room.width() - 2 * m(10), m(_WIDEST))
        self._span = QRectF((room.width() - width) / 2, 0, width, 0)
        for tile in self.tiles:
            tile.metrics = m
        low = room.height() < m(_LOW)
        least_header = self._place_header(
            0 if low else m(_NAME) * (4.4 if room.height() > room.width() else 3)
        )
        most = 3 if room.height() > room.width() else len(self.cards)
        columns = next(
            n for n in (6, 3, 2, 1) if n <= min(most, self._fit(_NARROWEST_CARD)) or n == 1
        )
        rows, card_width = ceil(len(self.cards) / columns), width / columns
        for tile in self.tiles:
            tile.brief = low and rows == 1
        story = max((card.height_at(card_width) for card in self.cards), default=0)
        # The pictures take what height is left, and then the header does.
        spare = room.height() - least_header - rows * story - self._place_sections(0)
        picture = min(max(spare / max(1, rows), card_width * 0.42), card_width * 0.76)
        top = least_header
        if not low and (spare := spare - rows * picture) > 0:
            top = self._place_header(min(least_header + spare, m(_TALLEST_HEADER)))
        self._sea_height = round(top + picture * 0.12)
        for card in self.cards:
            card.picture_height = picture
        top = self._place_rows(self.cards, columns, top, self._span, story + picture)
        self.setMinimumHeight(round(self._place_sections(top)))
        self._order_tabs()
        self._drawing.stop()  # The next paint starts it again.
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._drawing.isActive() and any(card.needs_picture for card in self.cards):
            self._drawing.start(_SETTLING_MS)
        size, m = QSize(self.width(), self._sea_height), self._metrics

        def paint_header(painter: QPainter) -> None:
            _paint_sea(painter, size)
            _paint_name(painter, self._name, self._name_size, tr("Choose a table"), m)

        key = ("lobby header", self._name.getRect(), m)
        with QPainter(self) as painter:
            ratio = self.devicePixelRatioF()
            painter.drawPixmap(0, 0, PIXMAPS.get(key, size, ratio, paint_header, slot="lobby sea"))
            for words, at in self._captions:
                caption(painter, words, at.x(), at.y(), size=m.text(12))

    def _order_tabs(self) -> None:
        stops: list[QWidget] = []
        for tile in self.tiles:
            stops.append(tile.field if isinstance(tile, CodeTile) else tile)
            stops += [tile.count_button] if isinstance(tile, TableButton) else []
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _draw_a_picture(self) -> None:
        """One at a time, so that the lobby answers meanwhile."""
        if self.isVisible() and (card := next((c for c in self.cards if c.needs_picture), None)):
            card.draw_picture()
            self._drawing.start(0)

    def _place_header(self, height: float) -> float:
        """The name is centred if it can be, else beside the bankroll, else above it."""
        m, plate = self._metrics, QRectF(QPointF(), self.bankroll.sizeHint().toSizeF())
        span = self._span.adjusted(m(MARGIN), 0, -m(MARGIN), 0)
        plate.moveTopRight(QPointF(span.right(), m(10)))
        size = m(_NAME) * (min(1.3, height / m(_NAME) / 3) if height > m(_NAME) * 3 else 1)
        tall = max(height - m(6), plate.height() + m(8))
        self._name = QRectF(span.left(), m(6), span.width(), tall)
        free = span.width() - plate.width() - m(16)
        if _name_width(size) > free - plate.width():
            if _name_width(_LEAST_NAME) <= free:
                self._name.setWidth(free)
            else:
                plate.moveTo(span.center().x() - plate.width() / 2, self._name.bottom())
        self._name_size = size * min(1, 0.96 * self._name.width() / _name_width(size))
        self.bankroll.setGeometry(plate.toRect())
        return max(self._name.bottom(), plate.bottom())

    def _place_sections(self, top: float) -> float:
        """With room for it, the workshop shares a row until there are own tables to fill one."""
        self._captions, span = [], self._span
        columns = self._fit(_NARROWEST_TILE)
        contests, yours = tr("Something to play for"), tr("Your tables")
        self._sharing = not self.own and self._fit(_NARROWEST_CARD) >= len(self.cards)
        if self._sharing:
            third = span.width() / 3
            left, right = span.adjusted(0, 0, -third, 0), span.adjusted(2 * third, 0, 0, 0)
            height = max(
                *(tile.height_at(third) for tile in self.contests),
                *(tile.height_at(third / 2) for tile in self.workshop),
            )
            self._place_section(yours, self.workshop, 2, top, right, height)
            top = self._place_section(contests, self.contests, 2, top, left, height)
        else:
            top = self._place_section(contests, self.contests, max(1, columns * 2 // 3), top, span)
        top = self._place_section(tr("The school"), self.school, columns, top, span)
        if not self._sharing:
            top = self._place_section(
                yours, [*self.own, *self.workshop], min(columns, 4), top, span
            )
        return top + self._metrics(4)

    def _place_section(
        self,
        title: str,
        tiles: Sequence[_Tile],
        columns: int,
        top: float,
        span: QRectF,
        height: float = 0,
    ) -> float:
        m = self._metrics
        self._captions.append((title, QPointF(span.left() + m(MARGIN), top + m.text(12) * 0.75)))
        return self._place_rows(tiles, columns, top + m.text(12) * 1.2, span, height)

    def _fit(self, narrowest: float) -> int:
        return max(1, int(self._span.width() / self._metrics(narrowest)))

    def _place_rows(
        self, tiles: Sequence[_Tile], columns: int, top: float, span: QRectF, height: float
    ) -> float:
        """The rows share the tiles evenly, and each is filled from end to end."""
        rows = ceil(len(tiles) / columns)
        for number in range(rows):
            row = tiles[ceil(len(tiles) * number / rows) : ceil(len(tiles) * (number + 1) / rows)]
            width = span.width() / len(row)
            tall = height or max(tile.height_at(width) for tile in row)
            for place, tile in enumerate(row):
                tile.setGeometry(
                    round(span.left() + place * width), round(top), ceil(width), ceil(tall)
                )
                if isinstance(tile, TableButton):
                    tile.place_count_button()
            top += tall
        return top


def _name_width(size: float) -> float:
    return measure(_TITLE, size, Face.DISPLAY, _TRACKING)


def _paint_sea(painter: QPainter, size: QSize) -> None:
    """It fades away at the bottom, into whatever lies under it."""
    area = QRectF(0, 0, size.width(), size.height())
    paint_seascape(painter, area)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(area, vertical(area.height() * 0.85, area.height(), "#000000", "#00000000"))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def _paint_name(painter: QPainter, box: QRectF, size: float, invitation: str, m: Metrics) -> None:
    """With the height for them, a shell goes above it and the invitation below."""
    x, y = box.center().x(), box.center().y()
    # In a narrow window the name lies across the moon.
    pool(painter, x, y, _name_width(size) * 0.9, size * 1.5, theme.NIGHT, 0.75, add=False)
    headline(painter, _TITLE, x, y, size, tracking=_TRACKING, glow=0.2)
    if box.height() >= size * 2.5:
        shell(painter, x, y - size * 0.62, size * 0.56, spread=160)
        small, y = m.text(size * 0.42 / m.unit), y + size * 0.88
        width = text(painter, invitation, x, y, small, Face.ITALIC, theme.CREAM, 0.5)
        flourish(painter, x, y, width / 2 + small, _name_width(size) / 2, theme.GOLD)


class _BankrollPlate(QLabel):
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
