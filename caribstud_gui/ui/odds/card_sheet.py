"""The strategy card as one sheet of paper, with a part to cut out and fold into a wallet."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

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

from ...strategy.figures import StrategyCard
from ...strategy.sections import Section, card_terms, card_title, page_columns, wallet_panels
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_text
from ..style.fonts import Face, family, font
from ..style.ornament import shell
from .card_html import HEADING, QUIET, RULE, CardType, note_html, sections_html, title_html

# Lengths are tenths of a millimetre, so that whole font sizes are fine enough to fit by.
_PAGE_WIDTH = 1840
_WALLET_PANEL = QSizeF(540, 856)  # A bank card, upright.
_GAP, _INSET = 60, 28
_LARGEST, _SMALLEST = 38, 12
_MARGINS = QMarginsF(12, 12, 12, 12)  # In millimetres.
_LETTER_COUNTRIES = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"
Paper = QPageSize.PageSizeId


@dataclass(frozen=True)
class Sheet:
    card: StrategyCard
    style: CardType


def sheet_for(card: StrategyCard) -> Sheet:
    """Call this on the GUI thread. The sheet may then be drawn on any."""
    family(Face.SANS)  # Only that thread may load a typeface.
    return Sheet(card, CardType(family(Face.DISPLAY), _LARGEST))


def local_paper() -> Paper:
    """Qt's own locale takes no notice of LC_PAPER."""
    names = (*map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")), QLocale.system().name())
    parts = re.split("[_.@]", next(filter(None, names)))
    return Paper.Letter if set(parts) & set(_LETTER_COUNTRIES.split()) else Paper.A4


def page_of(paper: Paper) -> QPageLayout:
    upright = QPageLayout.Orientation.Portrait
    return QPageLayout(QPageSize(paper), upright, _MARGINS, QPageLayout.Unit.Millimeter)


def pdf_of(sheet: Sheet, paper: Paper) -> bytes:
    written = QBuffer()
    written.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(written)
    writer.setPageLayout(page_of(paper))
    writer.setTitle(card_title(sheet.card))
    writer.setCreator("Caribbean Stud")
    draw_sheet(sheet, writer)
    return bytes(written.data().data())


def draw_sheet(sheet: Sheet, device: QPagedPaintDevice) -> bool:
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
    page.setTop(_draw_head(painter, sheet, page))
    page.setBottom(_draw_wallet(painter, sheet, page) - _GAP / 2)
    width = (page.width() - _GAP) / 2
    columns = page_columns(sheet.card)
    texts = _fitted(sheet.style, QSizeF(width, page.height()), columns)
    for number, text in enumerate(texts):
        _draw(painter, text, QPointF(number * (width + _GAP), page.top()))
    return painter.end()


def _draw_head(painter: QPainter, sheet: Sheet, page: QRectF) -> float:
    """Returns where the page goes on."""
    style = replace(sheet.style, pixels=34)
    html = title_html(card_title(sheet.card), style, 2.3) + note_html(card_terms(sheet.card), style)
    text = _document(html, style, page.width() - 200)
    _draw(painter, text, page.topLeft())
    foot = text.size().height() + 22
    shell(painter, page.right() - 90, foot - 30, 88, QColor(RULE))
    for level, thickness in ((foot, 5), (foot + 10, 2)):
        painter.setPen(QPen(QColor(RULE), thickness))
        painter.drawLine(QPointF(page.left(), level), QPointF(page.right(), level))
    return foot + 45


def _draw_wallet(painter: QPainter, sheet: Sheet, page: QRectF) -> float:
    """Returns the top of what it drew."""
    card, style, panel = sheet.card, replace(sheet.style, pixels=30), _WALLET_PANEL
    panels = wallet_panels(card)
    strip = QRectF(0, 0, panel.width() * len(panels), panel.height())
    strip.moveCenter(QPointF(page.center().x(), page.bottom() - panel.height() / 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(HEADING), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap))
    painter.drawRoundedRect(strip, 30, 30)
    width, small = panel.width() - 2 * _INSET, replace(style, pixels=24)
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
        _draw(painter, _fitted(replace(style, pixels=32), room, [[section]])[0], corner)
        _draw(painter, foot, corner + QPointF(0, room.height() + 8))
    how = tr("For your wallet: cut along the dashes, and fold along the dots.")
    caption = _document(note_html(how, style), style, strip.width())
    top = strip.top() - caption.size().height() - 12
    _draw(painter, caption, QPointF(strip.left(), top))
    return top


def _fitted(
    style: CardType, room: QSizeF, parts: Sequence[Sequence[Section]]
) -> list[QTextDocument]:
    """Each part in the largest type at which they all fit."""
    for pixels in range(style.pixels, _SMALLEST, -1):
        sized = replace(style, pixels=pixels)
        htmls = (sections_html(part, sized) for part in parts)
        # A word that is too wide must ask for smaller type, not be split.
        texts = [_document(html, sized, room.width(), whole_words=True) for html in htmls]
        sizes = [text.size() for text in texts]
        if all(s.height() <= room.height() and s.width() <= room.width() + 1 for s in sizes):
            break
    return texts


def _document(html: str, style: CardType, width: float, whole_words: bool = False) -> QTextDocument:
    option, modes = QTextOption(), QTextOption.WrapMode
    option.setWrapMode(modes.WordWrap if whole_words else modes.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    # It has no ligatures, which would be copied from a PDF as private characters.
    body = font(Face.SANS, style.pixels)
    body.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    text = QTextDocument()
    text.setDefaultTextOption(option)
    text.setDefaultFont(body)
    text.setDocumentMargin(0)
    text.setHtml(html)
    text.setTextWidth(width)
    return text


def _draw(painter: QPainter, text: QTextDocument, corner: QPointF) -> None:
    painter.save()
    painter.translate(corner)
    text.drawContents(painter)
    painter.restore()
