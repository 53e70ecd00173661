"""The pay tables printed at the sides of the felt."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...model.money import dollars
from ...model.names import pay_row_name, type_name
from ...model.ranking import HandType, Strength
from ...model.rules import Prize, Rules
from ..style import theme
from ..text.wording import tr
from .labels import Label
from .lettering import LEFT, RIGHT, plaque, width_of, write

COLLAPSED_HEIGHT = 38
_ROW, _TITLE, _METER = 24, 38, 32


@dataclass(frozen=True)
class Row:
    name: str
    pays: tuple[str, ...]
    lit: bool


@dataclass(frozen=True)
class PayTable:
    title: str
    rows: tuple[Row, ...]
    meter: str = ""
    footer: str = ""

    @property
    def height(self) -> float:
        return _TITLE + _METER * bool(self.meter) + _ROW * (len(self.rows) + bool(self.footer)) + 12

    @property
    def text(self) -> str:
        rows = (f"{row.name} {' / '.join(row.pays)}" for row in self.rows)
        return "\n".join(filter(None, (self.title, self.meter, *rows, self.footer)))


def bet_pays(rules: Rules, held: Strength | None) -> PayTable:
    # Below Ace-King, the row named for Ace-King is not the player's.
    lit = held.type if held and (held.qualifies or rules.compares_unqualified) else None
    rows = tuple(
        Row(pay_row_name(rules, hand), (_odds(rules.pays[hand]),), hand is lit)
        for hand in reversed(HandType)
    )
    limits = tr("Ante {0} to {1}").format(dollars(rules.min_ante), dollars(rules.max_ante))
    return PayTable(tr("BET PAYS"), rows, footer=limits)


def side_bet_pays(
    rules: Rules, meter: int, five: HandType | None, six: HandType | None
) -> PayTable | None:
    """One column for each side bet. `five` and `six` are the hands that they were staked on."""
    columns: list[tuple[str, list[str], HandType | None]] = []
    if rules.jackpot:
        prizes = [_prize(prize) for prize in rules.jackpot.pays]
        columns.append((tr("JACKPOT"), prizes, five))
    if rules.bonus:
        odds = [_odds(pays) if pays else "" for pays in rules.bonus.pays]
        columns.append((tr("5+1 BONUS"), odds, six))
    if not columns:
        return None
    rows = tuple(
        Row(
            type_name(hand),
            tuple(pays[hand] or "–" for _, pays, _ in columns),
            any(hand is held and pays[hand] for _, pays, held in columns),
        )
        for hand in reversed(HandType)
        if any(pays[hand] for _, pays, _ in columns)
    )
    title = " / ".join(title for title, _, _ in columns)
    return PayTable(title, rows, dollars(meter, always_cents=True) if rules.jackpot else "")


def _odds(pays: int) -> str:
    return f"{pays:,}:1"


def _prize(prize: Prize) -> str:
    return f"{prize.percent}%" if prize.percent else dollars(prize.cents) if prize.cents else ""


def draw_panel(painter: QPainter, area: QRectF) -> None:
    plaque(painter, area.adjusted(1, 1, -1, -1), 12, theme.PANEL, theme.PANEL_EDGE)


class PayPanel(Label):
    look: PayTable

    def draw(self, painter: QPainter, area: QRectF) -> None:
        table = self.look
        draw_panel(painter, area)
        line = QRectF(14, 2, area.width() - 28, _TITLE - 4)
        if area.height() < table.height:
            self._draw_collapsed(painter, line)
            return
        write(painter, line.translated(0, 3), table.title, 15, theme.GOLD, bold=True, spacing=2)
        line = QRectF(line.left(), _TITLE, line.width(), _ROW)
        if table.meter:
            write(painter, line, table.meter, 28, theme.CREAM, bold=True)
            line.translate(0, _METER)
        for row in table.rows:
            self._draw_row(painter, line, row)
            line.translate(0, _ROW)
        write(painter, line.translated(0, 5), table.footer, 15, theme.GOLD)

    def _draw_collapsed(self, painter: QPainter, line: QRectF) -> None:
        """Making room for the coach: the meter stays, and the rest is in the tooltip."""
        half = line.width() / 2 if self.look.meter else 0
        title = line.adjusted(0, 0, -half, 0)
        name = self.look.title.split(" / ")[0]
        write(painter, title, name, 15, theme.GOLD, LEFT, bold=True, spacing=2)
        meter = line.adjusted(half, 0, 0, 0)
        write(painter, meter, self.look.meter, 19, theme.CREAM, RIGHT, bold=True)

    def _draw_row(self, painter: QPainter, line: QRectF, row: Row) -> None:
        if row.lit:
            plaque(painter, line.adjusted(-7, 0, 7, 0), 6, theme.GOLD)
        ink = theme.INK if row.lit else theme.CREAM
        single = len(row.pays) == 1
        width = min(110, width_of(row.pays[0], 17, bold=True) + 1) if single else 62
        name = line.adjusted(0, 0, -width * len(row.pays) - 4, 0)
        write(painter, name, row.name, 17 if single else 15, ink, LEFT, bold=row.lit)
        for n, pays in enumerate(reversed(row.pays), start=1):
            cell = QRectF(line.right() - n * width, line.top(), width, line.height())
            cell.adjust(0 if single else 5, 0, 0, 0)
            write(painter, cell, pays, 17 if single else 15, ink, RIGHT, bold=True)
