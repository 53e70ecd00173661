"""The strategy card in print: its sections as rich text, and the sheet with its wallet part."""

import os
import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextDocument,
    QTextOption,
)

from ...storage.files import replacing
from ...strategy.sections import Section, card_terms, card_title, page_columns, wallet_panels
from ...strategy.strategies import StrategyCard
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_text
from ..style.fonts import Face, family, font
from ..style.ornament import shell
from ..style.paint import placed

# Lengths are tenths of a millimetre, so that whole font sizes are fine enough to fit by.
_PAGE_WIDTH = 1840
_WALLET_PANEL = QSizeF(540, 856)  # A bank card, upright.
_GAP, _INSET = 60, 28
_LARGEST, _SMALLEST = 38, 12
_MARGINS = QMarginsF(12, 12, 12, 12)  # In millimetres.
_LETTER_COUNTRIES = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"
Paper = QPageSize.PageSizeId

# They also print well in black and white.
INK, HEADING, QUIET, RULE, STRIPE = "#14202b", "#0e3d5c", "#3e4a54", "#8a6420", "#efe9da"


def local_paper() -> Paper:
    """Qt's own locale takes no notice of LC_PAPER."""
    names = (*map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")), QLocale.system().name())
    parts = re.split("[_.@]", next(filter(None, names)))
    return Paper.Letter if set(parts) & set(_LETTER_COUNTRIES.split()) else Paper.A4


def page_of(paper: Paper) -> QPageLayout:
    upright = QPageLayout.Orientation.Portrait
    return QPageLayout(QPageSize(paper), upright, _MARGINS, QPageLayout.Unit.Millimeter)


def write_pdf(card: StrategyCard, paper: Paper, path: Path) -> None:
    written = QBuffer()
    written.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(written)
    writer.setPageLayout(page_of(paper))
    writer.setTitle(card_title(card))
    writer.setCreator("Caribbean Stud")
    draw_sheet(card, writer)
    with replacing(path) as draft:
        draft.write_bytes(written.data().data())


def draw_sheet(card: StrategyCard, device: QPagedPaintDevice) -> bool:
    """At its true size, or smaller on small paper. Returns whether the device took it."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    room = device.pageLayout().paintRect(QPageLayout.Unit.Millimeter).size() * 10
    shrink = min(1, room.width() / _PAGE_WIDTH, room.height() / (1.35 * _PAGE_WIDTH))
    dots = shrink * device.logicalDpiX() / 254
    painter.scale(dots, dots)
    painter.translate((room.width() / shrink - _PAGE_WIDTH) / 2, 0)
    page = QRectF(0, 0, _PAGE_WIDTH, room.height() / shrink - 2)
    page.setTop(_draw_head(painter, card, page))
    page.setBottom(_draw_wallet(painter, card, page) - _GAP / 2)
    width = (page.width() - _GAP) / 2
    texts = _fitted(_LARGEST, QSizeF(width, page.height()), page_columns(card))
    for number, text in enumerate(texts):
        _draw(painter, text, QPointF(number * (width + _GAP), page.top()))
    return painter.end()


def _draw_head(painter: QPainter, card: StrategyCard, page: QRectF) -> float:
    """Returns where the page goes on."""
    html = title_html(card_title(card), 34, 2.3) + note_html(card_terms(card), 34)
    text = _document(html, 34, page.width() - 200)
    _draw(painter, text, page.topLeft())
    foot = text.size().height() + 22
    shell(painter, page.right() - 90, foot - 30, 88, QColor(RULE))
    for level, thickness in ((foot, 5), (foot + 10, 2)):
        painter.setPen(QPen(QColor(RULE), thickness))
        painter.drawLine(QPointF(page.left(), level), QPointF(page.right(), level))
    return foot + 45


def _draw_wallet(painter: QPainter, card: StrategyCard, page: QRectF) -> float:
    """Returns the top of what it drew."""
    panel, panels = _WALLET_PANEL, wallet_panels(card)
    strip = QRectF(0, 0, panel.width() * len(panels), panel.height())
    strip.moveCenter(QPointF(page.center().x(), page.bottom() - panel.height() / 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(HEADING), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
    painter.drawRoundedRect(strip, 30, 30)
    width, small = panel.width() - 2 * _INSET, 24
    ante = money_text(card.rules.currency, card.ante)
    whose = tr("{table}, {ante} ante").format(table=table_name(card.rules), ante=ante)
    foot = _document(note_html(whose, small), small, width)
    room = QSizeF(width, panel.height() - 2 * _INSET - foot.size().height())
    for number, section in enumerate(panels):
        left = strip.left() + number * panel.width()
        if number:
            painter.setPen(QPen(QColor(QUIET), 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            painter.drawLine(QPointF(left, strip.top()), QPointF(left, strip.bottom()))
        corner = QPointF(left + _INSET, strip.top() + _INSET)
        _draw(painter, _fitted(32, room, [[section]])[0], corner)
        _draw(painter, foot, corner + QPointF(0, room.height() + 8))
    how = tr("For your wallet: cut along the dashes, and fold along the dots.")
    caption = _document(note_html(how, 30), 30, strip.width())
    top = strip.top() - caption.size().height() - 12
    _draw(painter, caption, QPointF(strip.left(), top))
    return top


def _fitted(largest: int, room: QSizeF, parts: Sequence[Sequence[Section]]) -> list[QTextDocument]:
    """Each part in the largest type at which they all fit."""
    for pixels in range(largest, _SMALLEST, -1):
        htmls = (sections_html(part, pixels) for part in parts)
        # A word that is too wide must ask for smaller type, not be split.
        texts = [_document(html, pixels, room.width(), whole_words=True) for html in htmls]
        sizes = [text.size() for text in texts]
        if all(s.height() <= room.height() and s.width() <= room.width() + 1 for s in sizes):
            break
    return texts


def _document(html: str, pixels: int, width: float, whole_words: bool = False) -> QTextDocument:
    option, modes = QTextOption(), QTextOption.WrapMode
    option.setWrapMode(modes.WordWrap if whole_words else modes.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    # It has no ligatures, which would be copied from a PDF as private characters.
    body = font(Face.SANS, pixels)
    body.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    text = QTextDocument()
    text.setDefaultTextOption(option)
    text.setDefaultFont(body)
    text.setDocumentMargin(0)
    text.setHtml(html)
    text.setTextWidth(width)
    return text


def _draw(painter: QPainter, text: QTextDocument, corner: QPointF) -> None:
    with placed(painter, corner.x(), corner.y()):
        text.drawContents(painter)


def sections_html(sections: Iterable[Section], size: int) -> str:
    parts = (_section(each, size, first=not number) for number, each in enumerate(sections))
    return f'<div style="font-size:{size}px; color:{INK}">{"".join(parts)}</div>'


def title_html(title: str, size: int, share: float, above: float = 0) -> str:
    """Directions are stated, or a right-to-left name would reverse the line that it begins."""
    return (
        f"<p dir=ltr style=\"font-family:'{family(Face.DISPLAY)}'; color:{HEADING};"
        f" font-weight:700; font-size:{round(size * share)}px; margin-top:{round(size * above)}px;"
        f' margin-bottom:{round(size * 0.25)}px">{escape(title)}</p>'
    )


def note_html(text: str, size: int) -> str:
    return (
        f'<p dir=ltr style="color:{QUIET}; font-size:{round(size * 0.9)}px; margin-bottom:0;'
        f' margin-top:{round(size * 0.35)}px">{_prose(text)}</p>'
    )


def _prose(text: str) -> str:
    """An estimate stays on one line with its error."""
    return escape(text).replace(" ± ", "&nbsp;±&nbsp;")


def _section(section: Section, size: int, *, first: bool) -> str:
    parts = [title_html(section.title, size, 1.4, 0 if first else 1.1)]
    margins = f"margin-top:0; margin-bottom:{round(size * 0.35)}px"
    parts += [f'<p dir=ltr style="{margins}">{_prose(line)}</p>' for line in section.lines]
    # Qt drops a paragraph's margin before a table.
    table = f'cellspacing="0" style="margin-top:{round(size * 0.3)}px"'
    if section.steps:
        rows = "".join(
            f'<tr><td style="color:{HEADING}; padding-right:{round(size / 2)}px"><b>{number}</b>'
            f'</td><td style="padding-bottom:{round(size * 0.2)}px">{escape(step)}</td></tr>'
            for number, step in enumerate(section.steps, start=1)
        )
        parts.append(f"<table {table}>{rows}</table>")
    if section.grid:
        parts.append(f'<table width="100%" {table}>{_grid(section.grid, size)}</table>')
    if section.note:
        parts.append(note_html(section.note, size))
    return "".join(parts)


def _grid(grid: Sequence[Sequence[str]], size: int) -> str:
    padding = f"padding:{round(size * 0.16)}px {round(size * 0.4)}px"

    def row(texts: Sequence[str], paper: str, ink: str, bold_up_to: int) -> str:
        cells = (
            f'<td dir=ltr style="{padding}; background-color:{paper}; color:{ink};'
            f" white-space:{'normal' if ' ' in text else 'nowrap'};"
            f' font-weight:{700 if column < bold_up_to else 500}">{escape(text)}</td>'
            for column, text in enumerate(texts)
        )
        return f"<tr>{''.join(cells)}</tr>"

    rows = [row(grid[0], HEADING, "white", len(grid[0]))]
    rows += [
        row(texts, STRIPE if number % 2 else "transparent", INK, 1)
        for number, texts in enumerate(grid[1:])
    ]
    return "".join(rows)
