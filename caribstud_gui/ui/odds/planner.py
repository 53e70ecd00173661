"""The trip planner: what a number of hands can do to a bankroll."""

from concurrent.futures import CancelledError
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QStackedWidget,
    QWidget,
)

from ...model.money import DOLLAR, dollars
from ...model.rules import ANTES_TO_PLAY, Rules
from ...odds.strategies import STRATEGIES
from ...odds.trip_limits import MAX_BANKROLL, MAX_HANDS
from ..announce import announce
from ..background import Background
from ..style import theme
from ..text.numbers import percent
from ..widgets.dialog import WorkDialog
from ..widgets.fields import ante_field, field_row, named, number_field
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note, recolour
from ..widgets.panels import Tile, side_by_side
from .strategy_names import strategy_names
from .trip_chart import TripChart

if TYPE_CHECKING:
    from ...learn.spread import Spread
    from ...odds.trip import Trip

_TYPING_PAUSE_MS = 200


@dataclass(frozen=True)
class _Plan:
    bankroll: int
    ante: int
    hands: int
    strategy: str


def _work_out(rules: Rules, plan: _Plan, unwanted: Event) -> "tuple[Trip, Spread] | str":
    """The trip, or why it cannot be planned."""
    # Loading NumPy takes several frames, so it too is done off the GUI thread.
    from ...learn.spread import spread_of
    from ...odds.trip import TripError, plan_trip

    def check(share: float) -> None:
        if unwanted.is_set():
            raise CancelledError

    try:
        trip = plan_trip(rules, plan.bankroll, plan.ante, plan.hands, plan.strategy, progress=check)
    except TripError as error:
        return str(error)
    return trip, spread_of(trip, plan.bankroll, plan.ante)


class PlannerDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, balance: int) -> None:
        title = self.tr("Trip planner – {table}").format(table=rules.name)
        super().__init__(parent, title, 880, 600)
        self._rules = rules
        self._work, self._unwanted = Background(self), Event()
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._plan)
        self.body.addLayout(self._make_fields(balance))
        self._bust = Tile(self.tr("Chance of going bust"), "bustLabel", theme.CORAL)
        self._ahead = Tile(self.tr("Chance of ending ahead"), "aheadLabel", theme.MINT)
        self._loss = Tile(self.tr("Expected loss"), "lossLabel")
        self._tiles = (self._bust, self._ahead, self._loss)
        self.body.addLayout(side_by_side(*self._tiles))
        self._status = note("")
        self._status.setObjectName("statusLabel")
        as_table = named(QCheckBox(self.tr("Show as a &table")), "asTable")
        above_chart = side_by_side(self._status)
        above_chart.addWidget(as_table)
        self.body.addLayout(above_chart)
        self._chart = TripChart()
        title = self.tr("Where the trip ends")
        headers = [self.tr("You end with"), self.tr("Chance"), self.tr("This or less")]
        self._table = FigureTable(title, "spreadTable", headers)
        forms = QStackedWidget()
        forms.addWidget(self._chart)
        forms.addWidget(self._table)
        as_table.toggled.connect(forms.setCurrentIndex)
        self.body.addWidget(forms, 1)
        self._warning = self.tr(
            "No betting system changes the house edge. Raising or lowering the ante after wins or "
            "losses changes the spread, but every dollar anted costs the same on average."
        )
        self.body.addWidget(note(self._warning))
        self._table.setAccessibleDescription(self._warning)
        self.finished.connect(self._stop)
        self._bankroll.setFocus()
        self._plan()

    def _make_fields(self, balance: int) -> QGridLayout:
        rules = self._rules
        if balance < ANTES_TO_PLAY * rules.min_ante:
            balance = rules.new_bankroll
        ante = min(rules.example_ante, balance // ANTES_TO_PLAY)
        self._bankroll = number_field("bankroll", "$", 1, MAX_BANKROLL // DOLLAR, balance // DOLLAR)
        self._ante = ante_field(rules, ante)
        self._hands = number_field("hands", "", 1, MAX_HANDS, 200)
        for field in (self._bankroll, self._ante, self._hands):
            field.valueChanged.connect(self._on_changed)
        self._bankroll.setSingleStep(10 * rules.min_ante // DOLLAR)
        self._hands.setSingleStep(50)
        self._strategy = named(QComboBox(), "strategy")
        words = strategy_names()
        for name in STRATEGIES:
            self._strategy.addItem(words[name][0], name)
        self._strategy.currentIndexChanged.connect(self._on_changed)
        antes = self.tr("&Ante ({least} to {most})").format(
            least=dollars(rules.min_ante), most=dollars(rules.max_ante)
        )
        return field_row(
            (self.tr("&Bankroll"), self._bankroll, 1),
            (antes, self._ante, 1),
            (self.tr("&Hands (up to {most:,})").format(most=MAX_HANDS), self._hands, 1),
            (self.tr("&Strategy"), self._strategy, 1),
        )

    def on_enter(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._plan()

    def _stop(self) -> None:
        self._pause.stop()
        self._work.cancel()
        self._unwanted.set()

    def _on_changed(self) -> None:
        self._stop()
        self._say(self.tr("Working it out…"), theme.MUTED)
        self._pause.start()

    def _say(self, text: str, colour: str) -> None:
        self._status.setText(text)
        recolour(self._status, colour)

    def _plan(self) -> None:
        plan = _Plan(
            self._bankroll.value() * DOLLAR,
            self._ante.value() * DOLLAR,
            self._hands.value(),
            self._strategy.currentData(),
        )
        rules, unwanted = self._rules, Event()
        self._unwanted = unwanted
        self._say(self.tr("Working it out…"), theme.MUTED)
        self._work.run(lambda: _work_out(rules, plan, unwanted), lambda f: self._show(plan, f))

    def _show(self, plan: _Plan, found: "tuple[Trip, Spread] | str") -> None:
        if isinstance(found, str):
            for tile in self._tiles:
                tile.show_figure("–", " ")
            self._show_spread(None)
            self._say(found, theme.CORAL)
            announce(self, found)
            return
        trip, spread = found
        self._bust.show_figure(
            percent(trip.bust_probability),
            self.tr("Left with under {amount}.").format(amount=dollars(ANTES_TO_PLAY * plan.ante)),
        )
        self._ahead.show_figure(
            percent(trip.ahead_probability),
            self.tr("Left with over {amount}.").format(amount=dollars(plan.bankroll)),
        )
        loss = plan.bankroll - trip.mean_bankroll
        self._loss.show_figure(
            dollars(abs(loss), always_cents=True),
            self.tr("Leaves {amount} on average.").format(amount=dollars(trip.mean_bankroll)),
            self.tr("Expected loss") if loss >= 0 else self.tr("Expected gain"),
        )
        usual = self.tr(
            "With a flat ante and no side bets, at least 9 trips in 10 end between {low} and "
            "{high}. The middle one ends at {median}."
        ).format(low=dollars(spread.low), high=dollars(spread.high), median=dollars(spread.median))
        self._say(usual, theme.CREAM)
        self._show_spread(spread)
        announce(self, " ".join([*(tile.spoken for tile in self._tiles), usual]))

    def _show_spread(self, spread: "Spread | None") -> None:
        self._chart.show_spread(spread)
        rows, so_far = [], 0.0
        for bar in self._chart.bars:
            so_far += bar.chance
            rows.append([bar.name, percent(bar.chance, 2), percent(so_far, 2, chance=False)])
        self._table.fill(rows)
