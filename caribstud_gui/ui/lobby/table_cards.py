"""A table in the lobby: a large card for a built-in one, and a tile for the player's own."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QFocusEvent, QPainter, QPixmap
from PySide6.QtWidgets import QPushButton, QWidget

from ...model.cards import from_codes
from ...model.rules import Decor
from ...storage.tables.library import TableEntry
from ...words.catalogue import tr
from ...words.names import table_name
from ..felt.room.scenery import swatch_pixmap, vignette_pixmap
from ..felt.sprites.fitting import CENTRE, fits, write
from ..style import theme
from ..style.art import CARD_ASPECT, CARD_CORNER, card_art, draw_art
from ..style.fonts import Face, font
from ..style.lettering import CAPTION_TRACKING, measure, text
from ..style.looks import look_named
from ..style.ornament import glass, pill, pill_width, plaque, stepped
from ..style.paint import fill, inset, placed, rounded, rule, shadow, stroke, tint
from ..style.pixmaps import draw_pixmap
from ..text.plain import no_mnemonic, plain_tooltip
from ..widgets.metrics import Paragraph, draw_stack, stack_height
from ..widgets.screen import MARGIN
from . import words
from .edges import EdgeCount
from .tiles import LobbyButton, draw_bar

# The cards and the chip that lie on each felt. With two cards, a third is face down.
_STILL_LIFE = {
    Decor.NAVY: ("As Ah Kd", 5),
    Decor.EMERALD: ("Qh Kh Ah", 25),
    Decor.WINE: ("Jc Jd Js", 100),
    Decor.VIOLET: ("Qs Ks As", 500),
    Decor.LAGOON: ("9h 7h", 5),
    Decor.SLATE: ("2s 7d 9h", 25),
}
_PADDING, _GAP, _FOOTER, _SWATCH = 11, 1, 50, 48


class TableButton(LobbyButton):
    """`count_button` is the page's child, since a screen reader looks no further than a button."""

    focused = Signal()

    def __init__(self, parent: QWidget, entry: TableEntry, current: bool) -> None:
        super().__init__(parent, f"{entry.key}Card")
        self.entry, self.current = entry, current
        self.count = EdgeCount()
        self.setText(no_mnemonic(table_name(entry.rules)))
        self.count_button = QPushButton(parent)
        self.count_button.setObjectName(f"{entry.key}CountButton")
        self.count_button.setProperty("small", True)
        self.count_button.setAutoDefault(True)  # So that Enter presses it.
        self.show_count(self.count)

    def show_count(self, count: EdgeCount) -> None:
        self.count, rules, button = count, self.entry.rules, self.count_button
        self.setAccessibleDescription(words.spoken_table(rules, count, self.current))
        long = count.edge is None and (rules.sells_card or count.stopped)
        if button.hasFocus() and not long:
            self.setFocus()
        button.setText(tr("Count") if count.stopped else tr("Cancel"))
        name = tr("Count the edge of {table}") if count.stopped else tr("Cancel counting {table}")
        button.setAccessibleName(name.format(table=table_name(rules)))
        button.setVisible(long)
        self.place_count_button()
        self.update()

    def place_count_button(self) -> None:
        self.count_button.setFont(font(Face.BOLD, self.metrics.text(12)))
        box = QRectF(self.count_button.rect())
        box.setSize(self.count_button.sizeHint().toSizeF())
        box.moveBottomRight(self.footer().bottomRight() + self.pos().toPointF())
        self.count_button.setGeometry(box.toRect())

    def _story(self) -> list[Paragraph]:
        m, rules, card = self.metrics, self.entry.rules, self.entry.built_in
        size, face, small = (24, Face.DISPLAY, 12.5) if card else (17, Face.SERIF, 12)
        return [
            Paragraph(table_name(rules), m.text(size), face, theme.CREAM, card),
            Paragraph(words.limits(rules), m.text(13), Face.BOLD, theme.GOLD, card),
            Paragraph(words.rule_line(rules), m.text(small), Face.SANS, theme.MUTED, card),
        ]

    def footer(self) -> QRectF:
        """Where the edge is shown."""
        raise NotImplementedError

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def draw_count(self, painter: QPainter, line: QRectF, size: float, align: float = 0) -> None:
        """The edge, or the progress towards it."""
        m, count, figure = self.metrics, self.count, words.edge_figure(self.count)
        if count.edge is not None:
            write(painter, line, figure, size, Face.HEAVY, align=align)
        elif self.count_button.isHidden():
            write(painter, line, figure, m.text(13), ink=theme.MUTED, align=align)
        else:
            width = max(0, line.width() - self.count_button.width() - m(8))
            draw_bar(
                painter, QRectF(line.left(), line.center().y() - m(3), width, m(6)), count.share
            )


class TableCard(TableButton):
    """Its picture is slow to draw, so the last one stands in until `draw_picture` is called."""

    four_colour = False
    _picture: QPixmap | None = None
    _pictured: Hashable = None  # What that was drawn for.
    picture_height = 0.0

    def __init__(self, parent: QWidget, entry: TableEntry, current: bool) -> None:
        super().__init__(parent, entry, current)
        rules = entry.rules
        self.setToolTip(plain_tooltip(f"{words.limits(rules)}\n{words.rule_line(rules)}"))

    def _story(self) -> list[Paragraph]:
        name, limits, rule = super()._story()
        if self.brief:
            return [name, replace(limits, words=words.antes(self.entry.rules))]
        return [name, limits, rule]

    @property
    def needs_picture(self) -> bool:
        return self._pictured != self._picture_wanted()

    def draw_picture(self) -> None:
        size, ratio, _ = self._pictured = self._picture_wanted()
        self._picture = draw_pixmap(size, ratio, partial(self._paint_still_life, size=size))
        self.update()

    def height_at(self, width: float) -> float:
        """Without the picture, which takes whatever more the card is given."""
        m = self.metrics
        story = stack_height(self._story(), width - 2 * m(MARGIN + 9), m(_GAP))
        return story + self._footer_height() + 2 * m(MARGIN) + m(14 if self.brief else 19)

    def footer(self) -> QRectF:
        room = inset(self.face(), self.metrics(_PADDING))
        room.setTop(self.face().bottom() - self._footer_height())
        return room.adjusted(0, 0, 0, self.metrics(3))

    def draw(self, painter: QPainter) -> None:
        m, face = self.metrics, self.face()
        self.draw_glow(painter, stepped(face, m(11)))
        outline = plaque(painter, face, cut=m(11), shaded=False)
        picture = self._picture_box()
        self._show_picture(painter, picture)
        story = inset(face, m(9))
        story.setTop(picture.bottom() + m(5))
        draw_stack(painter, self._story(), story, m(_GAP))
        self._draw_footer(painter)
        if self.lit:
            self._draw_invitation(painter, picture)
        self.draw_focus(painter, outline)

    def _footer_height(self) -> float:
        return max(self.metrics(_FOOTER), self.metrics.least_text * 2.7 + 16)

    def _draw_footer(self, painter: QPainter) -> None:
        m, foot = self.metrics, self.footer()
        rule(painter, foot.left(), foot.top(), foot.right(), foot.top(), tint(theme.BRASS, 0.35))
        title, small = words.edge_title(self.entry.rules), m.text(12)
        heading = QRectF(foot.left(), foot.top() + small * 0.3, foot.width(), small * 1.3)
        capitals = title.upper()
        if not fits(capitals, foot.width(), Face.HEAVY):
            capitals = title
        write(painter, heading, capitals, small, Face.HEAVY, theme.MUTED, CENTRE, CAPTION_TRACKING)
        self.draw_count(painter, foot.adjusted(0, small * 1.6, 0, 0), m.text(18), CENTRE)

    def _draw_invitation(self, painter: QPainter, picture: QRectF) -> None:
        size, sit = self.metrics.text(14), tr("Sit")
        roomy = pill_width(sit, tr("Enter"), size) < picture.width() and not self.brief
        key = tr("Enter") if self.hasFocus() and roomy else ""
        button = QRectF(
            0, 0, pill_width(sit, key, size) - size * 0.3, size * (1.8 if self.brief else 2.3)
        )
        button.moveCenter(QPointF(picture.center().x(), picture.bottom() - button.height() * 0.35))
        pill(painter, button, sit, key, primary=True, size=size, glow=False)

    def _picture_box(self) -> QRectF:
        box = inset(self.face(), 6)
        box.setHeight(self.picture_height)
        return box

    def _picture_wanted(self) -> tuple[QSize, float, bool]:
        return self._picture_box().size().toSize(), self.devicePixelRatioF(), self.four_colour

    def _show_picture(self, painter: QPainter, box: QRectF) -> None:
        if self._picture is None:
            cloth = look_named(self.entry.rules.felt).felt[2]
            fill(painter, stepped(box, self.metrics(11) - 3), cloth)
        elif self.needs_picture:
            painter.drawPixmap(box.toRect(), self._picture)
        else:
            painter.drawPixmap(box.topLeft().toPoint(), self._picture)
        if self.current and not self.lit:
            small, name = self.metrics.text(12), tr("Your table")
            tag = QRectF(0, 0, measure(name, small, Face.HEAVY) + 1.6 * small, 1.6 * small)
            tag.moveCenter(QPointF(box.center().x(), box.bottom() - tag.height() * 0.3))
            fill(painter, rounded(tag, tag.height() / 2), theme.GOLD)
            x, y = tag.center().x(), tag.center().y()
            text(painter, name, x, y, small, Face.HEAVY, theme.INK, 0.5)

    def _paint_still_life(self, painter: QPainter, size: QSize) -> None:
        felt, across, down = self.entry.rules.felt, size.width(), size.height()
        codes, chip = _STILL_LIFE[felt]
        painter.setClipPath(stepped(QRectF(0, 0, across, down), self.metrics(11) - 3))
        painter.drawPixmap(0, 0, vignette_pixmap(look_named(felt), size, self.devicePixelRatioF()))
        width = min(across * 0.3, down * 0.33)
        card = QRectF(-width / 2, -width * CARD_ASPECT / 2, width, width * CARD_ASPECT)
        y = down * 0.705
        for step, face in enumerate([*from_codes(codes), None][:3], -1):
            x = across / 2 + width * (step * 0.52 - 0.26)
            with placed(painter, x, y + step * step * width * 0.06, turn=step * 12):
                shadow(painter, rounded(card, width * CARD_CORNER), 4, 2)
                draw_art(painter, card_art(face, self.four_colour), card)
        side = width * 0.62
        stack = QRectF(across / 2 + width * 0.94, down - side * 1.25, side, side * 0.84)
        for height in range(4):
            draw_art(painter, f"chips/{chip}-stack", stack.translated(0, -height * side * 0.11))


class OwnTableTile(TableButton):
    def height_at(self, width: float) -> float:
        m = self.metrics
        story = stack_height(self._story(), width - m(2 * MARGIN + 30 + _SWATCH), 0)
        return story + self._line_height() + m(2 * MARGIN + 18)

    def footer(self) -> QRectF:
        room = self._room()
        room.setTop(room.bottom() - self._line_height())
        return room

    def draw(self, painter: QPainter) -> None:
        m, face = self.metrics, self.face()
        self.draw_glow(painter, rounded(face, m(11)))
        outline = glass(painter, face, m(11), shaded=False)
        swatch = inset(face, m(10))
        swatch.setWidth(m(_SWATCH))
        look = look_named(self.entry.rules.felt)
        cloth = swatch_pixmap(look, swatch.size().toSize(), self.devicePixelRatioF())
        with placed(painter, clip=rounded(swatch, m(7))):
            painter.drawPixmap(swatch.topLeft(), cloth)
        stroke(painter, rounded(swatch, m(7)), theme.GOLD if self.current else theme.BRONZE, 1.5)
        draw_stack(painter, self._story(), self._room(), 0)
        line, size = self.footer(), m.text(13)
        if self.count.edge is not None:
            title = words.edge_title(self.entry.rules)
            used = text(painter, title, line.left(), line.center().y(), size, paint=theme.MUTED)
            line.setLeft(line.left() + used + size / 2)
        self.draw_count(painter, line, size)
        self.draw_focus(painter, outline)

    def _room(self) -> QRectF:
        m = self.metrics
        return self.face().adjusted(m(20 + _SWATCH), m(9), -m(10), -m(9))

    def _line_height(self) -> float:
        return self.metrics.least_text * 1.4 + 8
