"""A strategy card's sections as rich text, in inks that also print well in black and white.

Directions are stated, or a right-to-left name would reverse the line that it begins.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from ...strategy.sections import Section

INK, HEADING, QUIET, RULE, STRIPE = "#14202b", "#0e3d5c", "#3e4a54", "#8a6420", "#efe9da"


@dataclass(frozen=True)
class CardType:
    serif: str  # The headings' family.
    pixels: int

    def size(self, share: float) -> int:
        return round(self.pixels * share)


def sections_html(sections: Iterable[Section], style: CardType) -> str:
    parts = (_section(each, style, first=not number) for number, each in enumerate(sections))
    return f'<div style="font-size:{style.pixels}px; color:{INK}">{"".join(parts)}</div>'


def title_html(title: str, style: CardType, share: float, above: float = 0) -> str:
    return (
        f"<p dir=ltr style=\"font-family:'{style.serif}'; font-weight:700; color:{HEADING};"
        f" font-size:{style.size(share)}px; margin-top:{style.size(above)}px;"
        f' margin-bottom:{style.size(0.25)}px">{escape(title)}</p>'
    )


def note_html(text: str, style: CardType) -> str:
    return (
        f'<p dir=ltr style="color:{QUIET}; font-size:{style.size(0.9)}px; margin-bottom:0;'
        f' margin-top:{style.size(0.35)}px">{escape(text)}</p>'
    )


def _section(section: Section, style: CardType, *, first: bool) -> str:
    parts = [title_html(section.title, style, 1.4, 0 if first else 1.1)]
    parts += [
        f'<p dir=ltr style="margin-top:0; margin-bottom:{style.size(0.35)}px">{escape(line)}</p>'
        for line in section.lines
    ]
    if section.steps:
        rows = "".join(
            f'<tr><td style="color:{HEADING}; padding-right:{style.size(0.5)}px"><b>{number}</b>'
            f'</td><td style="padding-bottom:{style.size(0.2)}px">{escape(step)}</td></tr>'
            for number, step in enumerate(section.steps, start=1)
        )
        parts.append(f'<table cellspacing="0" style="{_above(style)}">{rows}</table>')
    if section.grid:
        parts.append(_grid(section.grid, style))
    if section.note:
        parts.append(note_html(section.note, style))
    return "".join(parts)


def _grid(grid: Sequence[Sequence[str]], style: CardType) -> str:
    padding = f"padding:{style.size(0.16)}px {style.size(0.4)}px"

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
    return f'<table width="100%" cellspacing="0" style="{_above(style)}">{"".join(rows)}</table>'


def _above(style: CardType) -> str:
    """Qt drops a paragraph's margin before a table."""
    return f"margin-top:{style.size(0.3)}px"
