"""Pages of reading matter, and the list beside them that picks one."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTextBrowser,
    QWidget,
)

from .. import theme

_TEXT_STYLE = f"""
h2 {{ color: {theme.GOLD}; margin-top: 0; margin-bottom: 6px; white-space: pre-wrap; }}
h4 {{ color: {theme.GOLD}; margin-top: 12px; margin-bottom: 2px; }}
p {{ margin-top: 4px; margin-bottom: 6px; line-height: 112%; }}
table {{ margin-top: 6px; margin-bottom: 10px; }}
th {{ color: {theme.MUTED}; font-weight: normal; }}
.muted {{ color: {theme.MUTED}; }}
.figure {{ color: {theme.GOLD}; font-weight: bold; }}
"""
_PANE_STYLE = f"""
QTextBrowser, QListWidget {{
    background: {theme.NIGHT}; border: 1px solid {theme.RAISED}; border-radius: 8px; padding: 4px;
}}
QTextBrowser:focus, QListWidget:focus {{ border-color: {theme.SKY}; }}
"""
_ROW_MARGIN = 9
_Index = QModelIndex | QPersistentModelIndex


class Page(QTextBrowser):
    """Shows the pieces made below, each of which takes plain text and escapes it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setStyleSheet(_PANE_STYLE)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.1)
        self.setFont(font)
        self.setOpenLinks(False)
        self.document().setDefaultStyleSheet(_TEXT_STYLE)
        self.document().setDocumentMargin(14)

    def write(self, name: str, *pieces: str) -> None:
        self.setAccessibleName(name)
        self.setHtml(f"<h2>{escape(name)}</h2>{''.join(pieces)}")


class _Row(QStyledItemDelegate):
    """An item's first line in bold, and any second line quietly under it."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        lines = index.data().split("\n")
        height = len(lines) * (option.fontMetrics.height() + 2)
        return QSize(0, height + 2 * _ROW_MARGIN)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        selected = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        if selected or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GOLD if selected else theme.RAISED))
            painter.drawRoundedRect(option.rect, 5, 5)
        box = QRect(option.rect).adjusted(_ROW_MARGIN, _ROW_MARGIN, -_ROW_MARGIN, 0)
        box.setHeight(option.fontMetrics.height() + 2)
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


def side_list(name: str) -> QListWidget:
    choices = QListWidget()
    choices.setAccessibleName(name)
    choices.setStyleSheet(_PANE_STYLE)
    choices.setItemDelegate(_Row(choices))
    choices.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
    choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return choices


def subhead(text: str) -> str:
    return f"<h4>{escape(text)}</h4>"


def paragraph(*sentences: str, muted: bool = False) -> str:
    return f'<p class="{"muted" if muted else ""}">{escape(" ".join(sentences))}</p>'


def striped(rows: Iterable[str], head: str = "", padding: int = 4) -> str:
    """`rows` and `head` are runs of cells, already marked up."""
    shades = (theme.CHROME, theme.NIGHT)
    body = "".join(f'<tr bgcolor="{shades[n % 2]}">{row}</tr>' for n, row in enumerate(rows))
    head = f"<tr>{head}</tr>" if head else ""
    return f'<table width="100%" cellspacing="0" cellpadding="{padding}">{head}{body}</table>'


def figures(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Names down the left and figures on the right."""

    def cells(tag: str, row: Sequence[str]) -> str:
        rest = (f'<{tag} align="right">{escape(cell)}</{tag}>' for cell in row[1:])
        return f'<{tag} align="left">{escape(row[0])}</{tag}>{"".join(rest)}'

    return striped((cells("td", row) for row in rows), cells("th", head), 3)


def terms(*rows: Sequence[str], head: Sequence[str] = ()) -> str:
    """Each row is a short term, then what is said of it."""
    return striped(
        (
            f'<td class="figure" style="white-space: nowrap">{escape(term)}&nbsp;</td>'
            + "".join(f"<td>{escape(cell)}</td>" for cell in rest)
            for term, *rest in rows
        ),
        "".join(f'<th align="left">{escape(cell)}</th>' for cell in head),
        5,
    )


def steps(*texts: str) -> str:
    return terms(*((str(number), text) for number, text in enumerate(texts, start=1)))
