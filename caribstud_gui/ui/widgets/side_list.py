"""The list beside a page, which picks what the page shows."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ..style import theme
from ..style.fonts import grown
from ..style.paint import fill, inset, placed, rounded, stroke, vertical
from .indexes import Index
from .scroller import scroll_by_touch

_ROW_MARGIN = 9
# Holds a function of a size and a pixel ratio, which gives the picture that heads the row.
PICTURE_ROLE = Qt.ItemDataRole.UserRole + 1


class _Row(QStyledItemDelegate):
    """An item's first line in bold, and any second line quietly under it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        lines = index.data().split("\n")
        height = len(lines) * (option.fontMetrics.height() + 2)
        height += grown(16) if index.data(PICTURE_ROLE) else 0
        return QSize(0, height + 2 * grown(_ROW_MARGIN))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        selected = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        if selected or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            gold = vertical(option.rect.top(), option.rect.bottom(), *theme.GOLD_PILL)
            fill(
                painter, rounded(QRectF(option.rect), grown(8)), gold if selected else theme.RAISED
            )
        margin = grown(_ROW_MARGIN)
        box = option.rect.adjusted(margin, margin, -margin, 0)
        box.setHeight(option.fontMetrics.height() + 2)
        if picture := index.data(PICTURE_ROLE):
            frame = inset(QRectF(option.rect), grown(5))
            frame.setWidth(frame.height())
            _draw_picture(painter, frame, picture)
            box.setLeft(round(frame.right()) + margin)
            box.translate(0, grown(8))
        colours = (index.data(Qt.ItemDataRole.ForegroundRole) or theme.CREAM, theme.MUTED)
        for line, colour in zip(index.data().split("\n"), colours, strict=False):
            font = QFont(option.font)
            font.setBold(colour is colours[0])
            painter.setFont(font)
            painter.setPen(QColor(theme.INK if selected else colour))
            fitted = QFontMetrics(font).elidedText(line, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, fitted)
            box.translate(0, box.height())
        painter.restore()


def _draw_picture(
    painter: QPainter, frame: QRectF, picture: Callable[[QSize, float], QPixmap]
) -> None:
    outline, ratio = rounded(frame, grown(5)), painter.device().devicePixelRatioF()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    with placed(painter, clip=outline):
        painter.drawPixmap(frame.topLeft(), picture(frame.size().toSize(), ratio))
    stroke(painter, outline, theme.BRASS, 1.4)


def side_list(name: str) -> QListWidget:
    choices = QListWidget()
    choices.setAccessibleName(name)
    choices.setItemDelegate(_Row(choices))
    choices.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
    choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    scroll_by_touch(choices)
    return choices
