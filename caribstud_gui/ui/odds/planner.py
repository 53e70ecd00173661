"""The trip planner: what a number of hands can do to a bankroll, and how much to bring."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QComboBox, QStackedWidget, QWidget

from ...model.money import UNIT
from ...model.rules import Rules
from ...odds.strategies import STRATEGIES
from ...odds.trip_limits import MAX_HANDS, largest_bankroll
from ...storage.save.save import Save
from ...words.catalogue import tr
from ...words.numbers import money_in, percent
from ..background import Progress
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField, CountField
from ..widgets.fields import field_row, named
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column, page_tabs
from .bring_page import BringPage
from .counting import ante_entry, ante_label
from .recount import Recount
from .strategy_names import strategy_names
from .trip_chart import TripChart
from .trip_plan import Endings, Plan, endings_of

if TYPE_CHECKING:
    from ...strategy.spread import Spread


class PlannerDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, balance: int, save: Save) -> None:
        title = tr("Trip planner – {table}").format(table=rules.name)
        super().__init__(parent, title, 880, 620)
        self._rules, self._save = rules, save
        self._add_fields(balance)
        self.trip = Recount(self._make_figures(), self._make_job, self._show)
        self.trip.emptied.connect(self._clear)
        self.bring = BringPage(rules, self._plan)
        self.bring.chosen.connect(self._use_bankroll)
        self._tabs = page_tabs(title)
        self._tabs.addTab(self.trip, tr("&Where the trip ends"))
        self._tabs.addTab(self.bring, tr("How &much to bring"))
        self.body.addWidget(self._tabs, 1)
        warning = tr(
            "No betting system changes the house edge. Raising or lowering the ante after wins or "
            "losses changes the spread of results, not what each ante costs on average."
        )
        self.body.addWidget(note(warning))
        self._bankroll.changed.connect(self.trip.count_soon)
        for changed in (
            self._ante.changed,
            self._hands.changed,
            self._strategy.currentIndexChanged,
        ):
            changed.connect(self._on_plan_changed)
        self._bankroll.setFocus()
        self._bankroll.selectAll()

    def on_enter(self) -> None:
        on_trip = self._tabs.currentWidget() is self.trip
        fields = (self._bankroll if on_trip else self.bring.risk, self._ante, self._hands)
        if all(field.check() for field in fields):
            (self.trip if on_trip else self.bring.recount).count_now()

    def _add_fields(self, balance: int) -> None:
        rules = self._rules
        if balance < rules.antes_to_play * rules.min_ante:
            balance = rules.new_bankroll
        ante = min(rules.example_ante, balance // rules.antes_to_play // UNIT * UNIT)
        most = largest_bankroll(rules)
        self._bankroll = AmountField("bankroll", rules.currency, 0, most, min(balance, most))
        self._ante = ante_entry(rules, ante)
        self._hands = CountField("hands", 1, MAX_HANDS, 200)
        self._strategy = named(QComboBox(), "strategy")
        words = strategy_names()
        for name in STRATEGIES:
            self._strategy.addItem(words[name][0], name)
        self.body.addLayout(
            field_row(
                (tr("&Bankroll"), self._bankroll, 1),
                (ante_label(rules), self._ante, 1),
                (tr("&Hands (up to {most:,})").format(most=MAX_HANDS), self._hands, 1),
                (tr("&Strategy"), self._strategy, 1),
            )
        )

    def _make_figures(self) -> QWidget:
        self._bust = Tile(tr("Chance of going bust"), "bustLabel", theme.CORAL)
        self._ahead = Tile(tr("Chance of ending ahead"), "aheadLabel", theme.MINT)
        self._loss = Tile(tr("Expected loss"), "lossLabel")
        self._tiles = (self._bust, self._ahead, self._loss)
        self._status = named(note(""), "statusLabel")
        as_table = named(QCheckBox(tr("Show as a &table")), "asTable")
        above_chart = side_by_side(self._status)
        above_chart.addWidget(as_table)
        self._chart = TripChart(self._rules.currency)
        headers = [tr("You end with"), tr("Chance"), tr("This or less")]
        self._table = FigureTable(tr("Where the trip ends"), "spreadTable", headers)
        forms = QStackedWidget()
        forms.addWidget(self._chart)
        forms.addWidget(self._table)
        as_table.toggled.connect(forms.setCurrentIndex)
        column = page_column(page := QWidget())
        column.addLayout(side_by_side(*self._tiles))
        column.addLayout(above_chart)
        column.addWidget(forms, 1)
        return page

    def _on_plan_changed(self) -> None:
        self.trip.count_soon()
        self.bring.recount.count_soon()

    def _use_bankroll(self, bankroll: int) -> None:
        self._bankroll.set_value(bankroll)
        self._tabs.setCurrentWidget(self.trip)
        self._bankroll.setFocus()

    def _plan(self) -> Plan | None:
        ante, hands = self._ante.value(), self._hands.value()
        if ante is None or hands is None:
            return None
        return Plan(self._save, self._rules, ante, hands, self._strategy.currentData())

    def _make_job(self) -> Callable[[Progress], Endings | str] | None:
        plan, bankroll = self._plan(), self._bankroll.value()
        return partial(endings_of, plan, bankroll) if plan and bankroll is not None else None

    def _clear(self) -> None:
        for tile in self._tiles:
            tile.show_figure("–", " ")
        self._status.clear()
        self._show_spread(None)

    def _show(self, endings: Endings) -> str:
        trip, spread, money = endings.trip, endings.spread, money_in(self._rules.currency)
        least = money(self._rules.antes_to_play * endings.ante)
        self._bust.show_figure(
            percent(trip.bust_probability), tr("Left with under {0}.").format(least)
        )
        self._ahead.show_figure(
            percent(trip.ahead_probability),
            tr("Left with over {0}.").format(money(spread.start)),
        )
        loss = spread.start - trip.mean_bankroll
        self._loss.show_figure(
            money(abs(loss), always_cents=True),
            tr("Leaves {0} on average.").format(money(trip.mean_bankroll)),
            tr("Expected loss") if loss >= 0 else tr("Expected gain"),
        )
        usual = tr(
            "With a flat ante and no side bets, at least 9 trips in 10 end between {low} and "
            "{high}. The middle one ends at {median}."
        ).format(low=money(spread.low), high=money(spread.high), median=money(spread.median))
        self._status.setText(usual)
        self._show_spread(spread)
        return " ".join([*(tile.spoken for tile in self._tiles), usual])

    def _show_spread(self, spread: "Spread | None") -> None:
        self._chart.show_spread(spread)
        rows, so_far = [], 0.0
        for bar in self._chart.bars:
            so_far += bar.chance
            rows.append([bar.name, percent(bar.chance, 2), percent(so_far, 2, chance=False)])
        self._table.fill(rows)
