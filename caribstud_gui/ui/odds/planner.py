"""The trip planner: what a number of hands can do to a bankroll, and how much to bring."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QPushButton, QStackedWidget, QWidget

from ...coach.counted import counted_edge
from ...model.money import UNIT
from ...model.rules import Rules
from ...odds.edge import OPTIMAL, Edge
from ...odds.progress import stage
from ...odds.trip_limits import MAX_HANDS, RISK_PLACES, TripError
from ...storage.save.save import Save
from ...strategy.strategies import CARD, strategies_at, strategy_about, strategy_edge, strategy_name
from ...words.amounts import parse_percent
from ...words.catalogue import ngettext, tr
from ...words.names import table_name
from ...words.numbers import money_in, number_text, percent, percent_text
from ..background import Progress
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField, CountField, Entry
from ..widgets.fields import field_row, named
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column, page_tabs
from .recount import Recount, ante_entry, ante_label, lone_field
from .trip_chart import TripChart

if TYPE_CHECKING:
    from ...odds.trip import Trip
    from ...strategy.spread import Spread

_COUNTING = 0.5  # The share of the progress bar that the table's count takes.


@dataclass(frozen=True)
class _Planner:
    """Its questions count and load NumPy, so they run off the GUI thread. Either may be refused."""

    save: Save
    rules: Rules

    def endings(
        self, bankroll: int, ante: int, hands: int, strategy: str, progress: Progress
    ) -> "tuple[int, Trip, Spread] | str":
        from ...odds.trip import plan_trip
        from ...strategy.spread import spread_of

        edge, planning = self._edge(ante, strategy, progress), stage(progress, _COUNTING, 1)
        try:
            trip = plan_trip(self.rules, bankroll, ante, hands, edge, planning)
        except TripError as error:
            return str(error)
        return ante, trip, spread_of(trip, bankroll, ante, self.rules.antes_to_play)

    def bankroll(
        self, risk: Decimal, ante: int, hands: int, strategy: str, progress: Progress
    ) -> tuple[int, Decimal, int] | str:
        from ...odds.trip import least_bankroll

        edge, search = self._edge(ante, strategy, progress), stage(progress, _COUNTING, 1)
        try:
            bankroll = least_bankroll(self.rules, ante, hands, float(risk / 100), edge, search)
        except TripError as error:
            return str(error)
        return ante, risk, bankroll

    def _edge(self, ante: int, strategy: str, progress: Progress) -> Edge:
        long, counting = strategy in (OPTIMAL, CARD), stage(progress, 0, _COUNTING)
        optimal = counted_edge(self.save, self.rules, ante, counting) if long else None
        quick = stage(progress, _COUNTING if long else 0, _COUNTING)
        return strategy_edge(self.rules, strategy, ante=ante, optimal=optimal, progress=quick)


class PlannerDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, balance: int, save: Save) -> None:
        title = tr("Trip planner – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 880, 620)
        self._rules, planner = rules, _Planner(save, rules)
        self._add_fields(balance)
        plan, figures = (self._ante, self._hands, self._strategy), self._make_figures()
        self.trip = Recount(figures, (self._bankroll, *plan), planner.endings, self._show)
        self.trip.emptied.connect(self._clear)
        self.bring = _BringPage(planner, plan)
        self.bring.use.clicked.connect(self._use_bankroll)
        self._tabs = page_tabs(title)
        self._tabs.addTab(self.trip, tr("&Where the trip ends"))
        self._tabs.addTab(self.bring, tr("How &much to bring"))
        self.body.addWidget(self._tabs, 1)
        warning = tr(
            "No betting system changes the house edge. Raising or lowering the ante after wins or "
            "losses changes the spread of results, not what each ante costs on average."
        )
        self.body.addWidget(note(warning))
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
        most = rules.currency.most
        self._bankroll = AmountField("bankroll", rules.currency, 0, most, min(balance, most))
        self._ante = ante_entry(rules, ante)
        self._hands = CountField("hands", 1, MAX_HANDS, 200)
        self._strategy = named(QComboBox(), "strategy")
        for key in strategies_at(rules):
            self._strategy.addItem(strategy_name(key), key)
        hands = tr("&Hands (up to {most})").format(most=number_text(MAX_HANDS))
        money = (tr("&Bankroll"), self._bankroll, 1), (ante_label(rules), self._ante, 1)
        play = (hands, self._hands, 1), (tr("&Strategy"), self._strategy, 1)
        self.body.addLayout(field_row(*money, *play))
        self._about = named(note(""), "strategyAbout")
        self.body.addWidget(self._about)
        self._explain_strategy()
        self._strategy.currentIndexChanged.connect(self._explain_strategy)

    def _explain_strategy(self) -> None:
        about = strategy_about(self._rules, self._strategy.currentData())
        self._about.setText(f"{self._strategy.currentText()}: {about}")
        self._strategy.setAccessibleDescription(about)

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
        forms.setAccessibleName(self._table.accessibleName())
        forms.addWidget(self._chart)
        forms.addWidget(self._table)
        as_table.toggled.connect(forms.setCurrentIndex)
        column = page_column(page := QWidget())
        column.addLayout(side_by_side(*self._tiles))
        column.addLayout(above_chart)
        column.addWidget(forms, 1)
        return page

    def _use_bankroll(self) -> None:
        self._bankroll.set_value(self.bring.bankroll)
        self._tabs.setCurrentWidget(self.trip)
        self._bankroll.setFocus()

    def _clear(self) -> None:
        for tile in self._tiles:
            tile.show_figure("–", " ")
        self._status.clear()
        self._chart.show_spread(None)
        self._table.fill([])

    def _show(self, endings: "tuple[int, Trip, Spread]") -> str:
        (ante, trip, spread), money = endings, money_in(self._rules.currency)
        least = money(self._rules.antes_to_play * ante)
        under = tr("Left with under {amount}.").format(amount=least)
        over = tr("Left with over {amount}.").format(amount=money(spread.start))
        self._bust.show_figure(percent(trip.bust_probability), under)
        self._ahead.show_figure(percent(trip.ahead_probability), over)
        loss = spread.start - trip.mean_bankroll
        self._loss.show_figure(
            money(abs(loss), always_cents=True),
            tr("Leaves {amount} on average.").format(amount=money(trip.mean_bankroll)),
            tr("Expected loss") if loss >= 0 else tr("Expected gain"),
        )
        usual = tr(
            "With the same ante on every hand and no side bets, at least 9 trips in 10 end between "
            "{low} and {high}. The middle one ends at {median}."
        ).format(low=money(spread.low), high=money(spread.high), median=money(spread.median))
        self._status.setText(usual)
        self._chart.show_spread(spread)
        rows, so_far = [], 0.0
        for bar in self._chart.bars:
            so_far += bar.chance
            rows.append([bar.name, percent(bar.chance, 2), percent(so_far, 2, chance=False)])
        self._table.fill(rows)
        return " ".join([*(tile.spoken for tile in self._tiles), usual])


class _RiskField(Entry[Decimal]):
    def parse(self, text: str) -> Decimal:
        return parse_percent(text, RISK_PLACES)

    def set_value(self, value: Decimal) -> None:
        self.setText(percent_text(value))


class _BringPage(QWidget):
    def __init__(self, planner: _Planner, plan: Sequence[Entry[int] | QComboBox]) -> None:
        super().__init__()
        self._money, self.bankroll = money_in(planner.rules.currency), 0
        self.risk = _RiskField("risk", 0, 100, Decimal(5))
        self._tile = Tile(tr("Bring"), "bringLabel", theme.GOLD)
        self.use = named(QPushButton(tr("&Plan the trip with this bankroll")), "useBankrollButton")
        self.use.setAutoDefault(False)
        caution = tr(
            "More money makes going bust less likely, but it does not lower the expected loss. "
            "Bring only what you can afford to lose."
        )
        inside = page_column(figures := QWidget(), top=0)
        inside.addWidget(self._tile)
        inside.addWidget(note(caution))
        inside.addWidget(self.use, 0, Qt.AlignmentFlag.AlignLeft)
        inside.addStretch(1)
        self.recount = Recount(figures, (self.risk, *plan), planner.bankroll, self._show)
        self.recount.emptied.connect(lambda: self._tile.show_figure("–"))
        column = page_column(self)
        about = tr("The chance of running out of money before the last hand is over.")
        column.addLayout(lone_field(tr("&Risk of going bust"), self.risk, about))
        column.addWidget(self.recount, 1)

    def _show(self, bring: tuple[int, Decimal, int]) -> str:
        ante, risk, self.bankroll = bring
        antes = self.bankroll // ante
        detail = ngettext(
            "{count} ante of {ante}: the least that goes bust at most {risk} of the time.",
            "{count} antes of {ante}: the least that goes bust at most {risk} of the time.",
            antes,
        ).format(count=number_text(antes), ante=self._money(ante), risk=percent_text(risk))
        self._tile.show_figure(self._money(self.bankroll), detail)
        return self._tile.spoken
