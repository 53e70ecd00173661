"""Your leaks: a grade, what is costing the most, and what has been mastered."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QShortcut
from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from ...coach.topics import Topic, leak_cure, leak_title, topic_title
from ...history.leaks import ENOUGH, Leak, Leaks, Mastered, SideBetLeak
from ...model.cards import from_codes
from ...storage.tables.library import TableEntry
from ...words.catalogue import ngettext, tr
from ...words.costs import cost_in
from ...words.numbers import money_text, number_text
from ...words.side_bets import side_bet_words
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.looks import DEFAULT_LOOK
from ..style.ornament import focus_ring
from ..style.paint import fill, inset, linear, rounded, stroke, tint, vertical
from ..text.wording import read_out
from ..widgets.banner import Banner
from ..widgets.buttons import PillButton, big_button, name_button, natural_width, set_style_flag
from ..widgets.flow import Row
from ..widgets.labels import caption_label, figure_label, note, serif_label, styled_label
from ..widgets.painted import CostBar, GiltFigure, Painted, Tick
from ..widgets.panels import stacked
from ..widgets.tabs import page_column
from .parts import abreast, mistake_patch, priced_patch
from .pictures import CardPair, Marquee, Medal, RankLozenge, Trend, as_column

_DRILL_KEY = "D"
_COLUMNS = ((32, 200), (17, 130), (35, 250))  # Each one's stretch and least width.
_FILLING = 4  # Fewer rows than this leave part of the page empty, and are not stretched over it.
_ACROSS = 3  # Mastered rules in a row.
_EMBLEMS = {
    Topic.BELOW_ACE_KING: "Ac Qh",
    Topic.SMALL_PAIR: "3d 3s",
    Topic.STRONG: "Js Jd",
    Topic.MATCH: "8c 8d",
    Topic.QUEEN_OR_JACK: "Jh Ks",
    Topic.QUEEN_KICKER: "Qh 6s",
    Topic.DRAW: "9h 7h",
    Topic.CHANGE_FIVE: "2s 7d",
    Topic.SEEN: "9c 9d",
}


class LeaksPage(QWidget):
    drill = Signal(object, object)  # A Topic, and the TableEntry of its costliest hand.

    def __init__(self, found: Leaks, four_colour: bool) -> None:
        super().__init__()
        self.setObjectName("leaks")
        band, self.spoken = _verdict(found)
        self.rows = [
            LeakRow(found, rank, leak, four_colour) for rank, leak in enumerate(found.leaks, 1)
        ]
        self._chosen = 0
        column = page_column(self)
        column.setSpacing(scaled(6))
        column.addWidget(band)
        if self.rows:
            column.addLayout(_titles())
        else:
            column.addWidget(
                serif_label(tr("No leaks: these hands gave nothing up."), 19, theme.MINT)
            )
        for row in self.rows:
            column.addWidget(row, 10)
            if row.button:
                row.button.clicked.connect(partial(self._drill, row))
        if found.mastered:
            column.addSpacing(scaled(4))
            column.addWidget(caption_label(tr("Mastered"), theme.MINT))
        for start in range(0, len(found.mastered), _ACROSS):
            line = Row(scaled(8))
            for skill in found.mastered[start : start + _ACROSS]:
                line.addWidget(as_column(_MasteredTile(skill, four_colour), 240), 1)
            column.addLayout(line)
        column.addStretch(max(1, 10 * (_FILLING - len(self.rows))))
        column.addWidget(note(_small_print(found.hands)))
        for key, act in (
            ("Up", partial(self._move, -1)),
            ("Down", partial(self._move, 1)),
            (_DRILL_KEY, lambda: self._drill(self.rows[self._chosen])),
        ):
            shortcut = QShortcut(key, self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setEnabled(bool(self.rows))
            shortcut.activated.connect(act)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)
        self._choose(0)

    @property
    def stops(self) -> list[QWidget]:
        """What the keyboard reaches, in order."""
        return [row.button or row for row in self.rows]

    def _move(self, step: int) -> None:
        self.stops[min(max(0, self._chosen + step), len(self.rows) - 1)].setFocus()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and new in self.stops:
            self._choose(self.stops.index(new))

    def _choose(self, index: int) -> None:
        self._chosen = index
        for place, row in enumerate(self.rows):
            row.light(place == index)

    def _drill(self, row: "LeakRow") -> None:
        if row.button and isinstance(row.leak, Leak):
            record = row.leak.costliest.record
            self.drill.emit(row.leak.topic, TableEntry(record.table_key, record.hand.rules))


class LeakRow(Painted):
    def __init__(
        self, found: Leaks, rank: int, leak: Leak | SideBetLeak, four_colour: bool
    ) -> None:
        super().__init__()
        self.leak, self._badge = leak, RankLozenge(number_text(rank))
        self.button: PillButton | None = None
        if isinstance(leak, Leak):
            title, cure = leak_title(leak.topic), leak_cure(leak.topic)
            times, among = leak.wrong, leak.came_up
            patch = mistake_patch(leak.costliest, four_colour)
        else:
            title = side_bet_words(leak.bet.key).name
            cure = tr("It costs more than it pays. Leave it off.")
            times, among, patch = leak.placed, found.hands, _side_bet_patch(found, leak)
        often = ngettext("{times} of {n} hand", "{times} of {n} hands", among)
        often = often.format(times=number_text(times), n=number_text(among))
        cost = cost_in(found.currency, leak.cost)
        spoken = tr("{leak}: {cost} per 100 hands, in {often}.")
        spoken = spoken.format(leak=title, cost=cost, often=often)
        self.setAccessibleName(f"{spoken} {cure} {patch.accessibleName()}")
        count = note(often)
        count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        figures = abreast((figure_label(cost, 20), 0), (count, 1), spacing=6)
        row = _in_columns(
            abreast((self._badge, 0), (stacked(serif_label(title, 18), note(cure)), 1)),
            stacked(figures, CostBar(leak.cost / found.leaks[0].cost), spacing=4),
            patch,
            stacked(self._last_column()),
        )
        row.setContentsMargins(scaled(8), scaled(5), scaled(6), scaled(5))
        self.setLayout(row)
        patch.setMaximumHeight(scaled(92))

    def _last_column(self) -> QWidget:
        if isinstance(self.leak, Leak) and self.leak.topic is not Topic.EXCEPTION:
            self.button = big_button(tr("Drill this"), "drillLeakButton")
            self.button.setAccessibleName(f"{read_out(self.button.text())} {self.accessibleName()}")
            return self.button
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        label = note(tr("Nothing to drill"))
        label.setFont(text_font(Face.ITALIC, 15))
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return label

    def light(self, chosen: bool) -> None:
        self._badge.lit = chosen
        if self.button:
            name_button(self.button, tr("Drill this"), _DRILL_KEY if chosen else "")
            set_style_flag(self.button, "primary", chosen)
        self.update()

    def draw(self, painter: QPainter, room: QRectF) -> None:
        tile, lit = rounded(inset(room, 1.5), scaled(11)), self._badge.lit
        shades = ("#26353c", "#15222c") if lit else theme.PLATE
        fill(painter, tile, vertical(0, room.height(), *shades))
        stroke(painter, tile, theme.GOLD if lit else tint(theme.BRASS, 0.3), 1.8 if lit else 1)
        if self.hasFocus():
            focus_ring(painter, tile)


class _MasteredTile(Painted):
    def __init__(self, skill: Mastered, four_colour: bool) -> None:
        super().__init__()
        record = tr("Right {right} of the last {hands}")
        record = record.format(right=number_text(skill.right), hands=number_text(skill.hands))
        row = QHBoxLayout(self)
        row.setContentsMargins(scaled(8), scaled(5), scaled(8), scaled(5))
        row.addWidget(Tick())
        row.addWidget(
            stacked(serif_label(topic_title(skill.topic), 15), note(record), spacing=0), 1
        )
        row.addWidget(CardPair(from_codes(_EMBLEMS[skill.topic]), four_colour))

    def draw(self, painter: QPainter, room: QRectF) -> None:
        tile = rounded(inset(room, 1), scaled(11))
        fill(painter, tile, linear(0, 0, room.width(), 0, "#12403a", "#0d2229"))
        stroke(painter, tile, tint(theme.MINT, 0.4))


def _in_columns(*widgets: QWidget) -> Row:
    """The last is as wide as the button, whatever its language."""
    row, last = Row(scaled(12)), widgets[-1]
    for widget, (stretch, least) in zip(widgets[:-1], _COLUMNS, strict=True):
        row.addWidget(as_column(widget, least), stretch)
    row.addWidget(as_column(last, 0), 13)
    last.setMinimumWidth(natural_width(tr("Drill this"), _DRILL_KEY))
    return row


def _titles() -> Row:
    dealer = caption_label(tr("Dealer"), theme.SKY)
    hand = abreast((caption_label(tr("Your costliest hand")), 1), (dealer, 0), spacing=4)
    row = _in_columns(
        caption_label(tr("Your leaks, costliest first")),
        caption_label(tr("Cost per 100 hands")),
        abreast((as_column(hand, 0), 5), (QWidget(), 2), spacing=0),
        QWidget(),
    )
    row.setContentsMargins(scaled(8), scaled(4), scaled(6), 0)
    return row


def _side_bet_patch(found: Leaks, leak: SideBetLeak) -> QWidget:
    bet, currency = leak.bet, found.currency
    sign = money_text(currency, leak.meter) if bet.least_meter else side_bet_words(bet.key).brief
    words = tr("{stake} returns").format(stake=money_text(currency, bet.stake))
    back = money_text(currency, bet.stake * bet.returned(leak.meter), always_cents=True)
    return priced_patch(DEFAULT_LOOK, Marquee(sign), words, back)


def _verdict(found: Leaks) -> tuple[Banner, str]:
    """The band, and what it says."""
    band, cost = Banner(sun=74), cost_in(found.currency, found.cost)
    figure = GiltFigure(cost, 56)
    figure.setObjectName("givenUpLabel")
    said = [tr("{cost} given up per 100 hands.").format(cost=cost)]
    figure.setAccessibleName(said[0])
    remark, colour = _remark(found)
    top = abreast((figure, 0), (serif_label(tr("given up per 100 hands"), 20), 1), spacing=12)
    words = stacked(top, styled_label(remark, colour, 1.2, bold=True))
    medal = Medal(found.grade or "?")
    if found.grade:
        medal.setAccessibleName(tr("Grade {grade}.").format(grade=found.grade))
        said.append(medal.accessibleName())
    band.row.addWidget(medal)
    band.row.addWidget(words, 10)
    if found.trend:
        (ago, first), costs = found.trend[0], [cost for _, cost in found.trend]
        since = ngettext("{n} hand ago", "{n} hands ago", ago).format(n=number_text(ago))
        trend = Trend(costs, (cost_in(found.currency, first), cost), since)
        trend.setAccessibleName(remark)
        band.row.addWidget(trend, 10)
    return band, " ".join([*said, remark])


def _remark(found: Leaks) -> tuple[str, str]:
    if not found.grade:
        few = tr("Too few hands to tell: {hands} decided unaided, and a grade takes {enough}.")
        return few.format(hands=number_text(found.unaided), enough=number_text(ENOUGH)), theme.GOLD
    if not found.trend:
        return tr("Too few hands to show a trend."), theme.MUTED
    before, now = (cost_in(found.currency, cost) for cost in (found.trend[0][1], found.cost))
    if before == now:
        return tr("Holding steady."), theme.CREAM
    if found.cost < found.trend[0][1]:
        return tr("Down from {cost}.").format(cost=before), theme.MINT
    return tr("Up from {cost}.").format(cost=before), theme.CORAL


def _small_print(hands: int) -> str:
    span = ngettext("From your last {n} hand.", "From your last {n} hands.", hands)
    method = tr(
        "Costs are averages, with no luck in them. The grade leaves out hands where you saw the"
        " odds, and the trend is at your present average ante."
    )
    return f"{span.format(n=number_text(hands))} {method}"
