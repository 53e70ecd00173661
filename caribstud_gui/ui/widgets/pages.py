"""Pages of reading matter, and the pieces that they are written in."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from ...words.numbers import number_text
from ..style import theme
from ..style.fonts import Face, family, grown, scaled, text_font
from .scroller import scroll_by_touch


def _text_style() -> str:
    serif = f'font-family: "{family(Face.SERIF)}"; font-weight: {Face.SERIF.weight}'
    return f"""
.title, .subhead {{ color: {theme.GOLD}; {serif}; }}
.title {{ font-size: {scaled(26)}px; margin-top: 0; margin-bottom: 6px; white-space: pre-wrap; }}
.title {{ color: {theme.PALE}; }}
.subhead {{ font-size: {scaled(19)}px; margin-top: 12px; margin-bottom: 2px; }}
p {{ margin-top: 4px; margin-bottom: 6px; line-height: 112%; }}
table {{ margin-top: 6px; margin-bottom: 10px; }}
th {{ color: {theme.GOLD}; font-size: {scaled(12)}px; text-transform: uppercase; }}
.muted {{ color: {theme.MUTED}; }}
.figure {{ color: {theme.GOLD}; font-weight: bold; }}
"""


class TextPage(QTextBrowser):
    """Shows the pieces made below, each of which takes plain text and escapes it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._html = ""
        self.setFont(text_font(pixels=15))
        # A caret lets a screen reader go through the page a line at a time.
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
        self.setOpenLinks(False)
        scroll_by_touch(self)

    def write(self, name: str, *pieces: str) -> None:
        self.setAccessibleName(name)
        self._html = f'<p class="title">{escape(name)}</p>{"".join(pieces)}'
        self._typeset()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        restyled = event.type() == QEvent.Type.FontChange and self._html
        if restyled and self.document().defaultStyleSheet() != _text_style():
            bar = self.verticalScrollBar()
            share = bar.value() / max(1, bar.maximum())
            self._typeset()
            bar.setValue(round(share * bar.maximum()))

    def _typeset(self) -> None:
        self.document().setDefaultStyleSheet(_text_style())
        self.document().setDocumentMargin(grown(14))
        self.setHtml(self._html)

    def spoken(self) -> str:
        """All but the title, with a stop after each heading and cell."""
        _, *lines = filter(None, (line.strip() for line in self.toPlainText().splitlines()))
        words = (line.replace("\ufffc", "").strip() for line in lines)  # Less the pictures.
        return " ".join(re.sub(r"(?<![.:”。])$", ".", line) for line in words if line)


def subhead(text: str) -> str:
    return f'<p class="subhead">{escape(text)}</p>'


def paragraph(*sentences: str, muted: bool = False) -> str:
    return f'<p class="{"muted" if muted else ""}">{escape(" ".join(sentences))}</p>'


def striped(rows: Iterable[str], head: str = "", padding: int = 4) -> str:
    """`rows` and `head` are runs of cells, already marked up."""
    shades = ("#1a2d3c", theme.CHROME)
    body = "".join(f'<tr bgcolor="{shades[n % 2]}">{row}</tr>' for n, row in enumerate(rows))
    head = f"<tr>{head}</tr>" if head else ""
    return (
        f'<table width="100%" cellspacing="0" cellpadding="{grown(padding)}">{head}{body}</table>'
    )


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
            f'<td class="figure" width="1%" style="white-space: nowrap">{escape(term)}&nbsp;</td>'
            + "".join(f"<td>{escape(cell)}</td>" for cell in rest)
            for term, *rest in rows
        ),
        "".join(f'<th align="left">{escape(cell)}</th>' for cell in head),
        5,
    )


def steps(*texts: str) -> str:
    return terms(*((number_text(number), text) for number, text in enumerate(texts, start=1)))
