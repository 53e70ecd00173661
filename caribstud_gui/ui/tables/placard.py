"""A table's placard, standing in its own room."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from ...model.ranking import HandType
from ...model.rules import Rules
from ...model.side_bets.jackpot import Jackpot
from ...model.side_bets.side_bet import OddsBet, SideBet
from ...words.catalogue import ngettext, tr
from ...words.names import odds_text, pay_row_name
from ...words.numbers import listed, money_in, money_text, number_text, percent_text
from ...words.side_bets import side_bet_words
from ..felt.room.scenery import vignette_pixmap
from ..style import theme
from ..style.fonts import Face, scaled, text_scale
from ..style.lettering import elided, headline, measure, text
from ..style.looks import look_named, look_title
from ..style.ornament import plaque, shell
from ..style.paint import brass, fill, inset, oval, placed, rounded, rule, stroke, tint, vertical

# It is laid out at this size, and grows with the room that it has.
_WIDE, _COLUMN, _MARGIN, _EDGE = 280, 32, 10, 14
_HEAD, _METER, _ROW, _LINE, _TYPE = 88, 46, 18, 16, 12.5
_SMALLEST = 0.9
_UNDER_THE_FACE = 0.68  # Of the room's height.


class Placard(QLabel):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.setObjectName("placard")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.show_table(rules, 0)

    def show_table(self, rules: Rules, meter: int) -> None:
        self.rules, self.meter, money = rules, meter, money_in(rules.currency)
        low, high = money(rules.min_ante), money(rules.max_ante)
        self._limits = tr("Limits {low} to {high}").format(low=low, high=high)
        self._terms, bets = _terms(rules), rules.side_bets
        self._width = _WIDE + _COLUMN * len(bets)
        self._rows = [["", tr("Bet pays"), *(side_bet_words(bet.key).brief for bet in bets)]]
        self._rows += [
            [
                pay_row_name(rules, hand),
                odds_text(rules, hand),
                *(_prize(rules, bet, hand) for bet in bets),
            ]
            for hand in reversed(HandType)
        ]
        decor = look_title(look_named(rules.felt))
        self.setAccessibleName(tr("Preview of {decor}").format(decor=decor))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * _SMALLEST

    def sizeHint(self) -> QSize:
        return QSize(scaled(self._width + 2 * _MARGIN), scaled(self._height() + 2 * _MARGIN))

    def paintEvent(self, event: QPaintEvent) -> None:
        outline, height = rounded(inset(QRectF(self.rect()), 1), 12), self._height()
        scale = min(
            self.width() / (self._width + 2 * _MARGIN), self.height() / (height + 2 * _MARGIN)
        )
        clear = min(scale, _UNDER_THE_FACE * self.height() / (height + _MARGIN))
        in_room = clear >= _SMALLEST * text_scale()
        scale = clear if in_room else scale
        left, top = (
            (self.width() - self._width * scale) / 2,
            self.height() - (height + _MARGIN) * scale,
        )
        top = top if in_room else (self.height() - height * scale) / 2
        look = look_named(self.rules.felt)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with placed(painter, clip=outline):
                if in_room:
                    room = vignette_pixmap(look, self.size(), self.devicePixelRatioF())
                    painter.drawPixmap(0, 0, room)
                else:  # It would cover half of the dealer's face.
                    fill(painter, outline, vertical(0, self.height(), *look.felt))
                with placed(painter, left, top, scale=scale):
                    self._draw(painter)
            stroke(painter, outline, theme.BRASS, 1.5)

    def _height(self) -> int:
        meter = _METER if self.rules.jackpot else 0
        return _HEAD + meter + _ROW * len(self._rows) + _LINE * len(self._terms) + 10

    def _draw(self, painter: QPainter) -> None:
        middle, room = self._width / 2, self._width - 2 * _EDGE
        cloth = look_named(self.rules.felt).felt
        plaque(painter, QRectF(0, 0, self._width, self._height()), cloth[2], theme.NIGHT)
        shell(painter, middle, 27, 16)
        headline(
            painter, elided(self.rules.name, room, 23, Face.DISPLAY), middle, 44, 23, tracking=0
        )
        text(
            painter, elided(self._limits, room, 14, Face.BOLD), middle, 67, 14, Face.BOLD, align=0.5
        )
        y = _HEAD
        if self.rules.jackpot:
            self._draw_meter(painter, QRectF(_EDGE + 20, y - 6, room - 40, _METER - 8))
            y += _METER
        self._draw_rows(painter, y)
        y += _ROW * len(self._rows) + 2
        for line in self._terms:
            text(painter, elided(line, room, _TYPE), middle, y, _TYPE, Face.SANS, theme.PALE, 0.5)
            y += _LINE

    def _draw_meter(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, outline := rounded(rect, 6), "#4a0e18")
        stroke(painter, outline, brass(rect.top(), rect.bottom()), 1.5)
        for x in range(round(rect.left()) + 11, round(rect.right()) - 5, 14):
            for y in (rect.top() + 5, rect.bottom() - 5):
                fill(painter, oval(x, y, 1.6), theme.PALE)
        amount = money_text(self.rules.currency, self.meter)
        headline(painter, amount, rect.center().x(), rect.center().y(), 20, Face.HEAVY)

    def _draw_rows(self, painter: QPainter, top: float) -> None:
        _, *columns = zip(*self._rows, strict=True)
        widths = [max(measure(cell, _TYPE, Face.BOLD) for cell in cells) + 10 for cells in columns]
        for place, (name, *cells) in enumerate(self._rows):
            y, right = top + place * _ROW, float(self._width - _EDGE)
            for cell, width in reversed(list(zip(cells, widths, strict=True))):
                text(
                    painter,
                    cell,
                    right,
                    y,
                    _TYPE,
                    Face.BOLD,
                    theme.GOLD if place else theme.MUTED,
                    1,
                )
                right -= width
            text(painter, elided(name, right - _EDGE, 14, Face.SERIF), _EDGE, y, 14, Face.SERIF)
            rule(
                painter,
                _EDGE,
                y + _ROW / 2,
                self._width - _EDGE,
                y + _ROW / 2,
                tint(theme.BRASS, 0.22),
            )


def _prize(rules: Rules, bet: SideBet, hand: HandType) -> str:
    if isinstance(bet, Jackpot) and bet.pays[hand].percent:
        return percent_text(bet.pays[hand].percent)
    if not (prize := bet.prize(hand, 0)):
        return ""
    if isinstance(bet, OddsBet):
        return odds_text(Rules("", bet.pays), hand)
    return money_text(rules.currency, prize)


def _terms(rules: Rules) -> list[str]:
    money = money_in(rules.currency)
    terms = [
        tr("{side_bet}, {stake} a hand").format(
            side_bet=side_bet_words(bet.key).name, stake=money(bet.stake)
        )
        for bet in rules.side_bets
    ]
    if rules.max_payout:
        terms.append(tr("Maximum payout {amount}").format(amount=money(rules.max_payout)))
    if rules.sells_card:
        fees = listed(map(number_text, rules.exchange_fees), "unit")
        terms.append(tr("New cards, in antes: {fees}").format(fees=fees))
    if rules.max_hands > 1:
        hands = ngettext("Up to {count} hand", "Up to {count} hands", rules.max_hands)
        terms.append(hands.format(count=number_text(rules.max_hands)))
    return [*terms, tr("Dealer qualifies with Ace-King")]
