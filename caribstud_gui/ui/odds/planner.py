"""The trip planner: what a number of hands can do to a bankroll, and how much to bring."""

from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QPushButton, QVBoxLayout, QWidget

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...odds.edge import OPTIMAL, Edge
from ...odds.progress import stage
from ...odds.trip_limits import RISK_PLACES, TripError, needed
from ...storage.save.save import Save
from ...strategy.evening import Cost, simplifications, trip_costs
from ...strategy.strategies import CARD, strategy_edge
from ...words.amounts import parse_percent
from ...words.catalogue import ngettext, tr
from ...words.names import table_name
from ...words.numbers import money_in, number_text, percent, percent_text
from ..background import Progress
from ..style import theme
from ..widgets.banner import Banner, BannerTile
from ..widgets.dialog import WorkDialog
from ..widgets.entry import Entry
from ..widgets.fields import named
from ..widgets.figure_table import WholeTable
from ..widgets.flow import Columns
from ..widgets.labels import note
from ..widgets.panels import side_by_side
from ..widgets.tabs import page_column, page_tabs
from .cost_bars import CostBars, CostRow
from .plan_form import Plan, PlanForm
from .recount import Recount, lone_field
from .trip_chart import TripChart

if TYPE_CHECKING:
    from ...odds.trip import Trip
    from ...strategy.spread import Spread

_COUNTING = 0.5  # The share of the progress bar that the table's count takes.


@dataclass(frozen=True)
class _Outlook:
    plan: Plan
    bankroll: int
    trip: "Trip"
    spread: "Spread"
    costs: list[Cost]


@dataclass(frozen=True)
class _Planner:
    """Its questions count and load NumPy, so they run off the GUI thread. Either may be refused."""

    save: Save
    rules: Rules

    def endings(self, bankroll: int, plan: Plan, progress: Progress) -> _Outlook | str:
        edge = self._edge(plan, progress)
        try:
            return self._outlook(bankroll, plan, edge, stage(progress, _COUNTING, 1))
        except TripError as error:
            return str(error)

    def bankroll(
        self, risk: Decimal, plan: Plan, progress: Progress
    ) -> tuple[Decimal, _Outlook] | str:
        from ...odds.trip import least_bankroll

        edge, rest = self._edge(plan, progress), stage(progress, _COUNTING, 1)
        terms = self.rules, plan.ante, plan.hands, float(risk / 100), edge
        try:
            bankroll = least_bankroll(*terms, stage(rest, 0, 0.3), plan.side)
            return risk, self._outlook(bankroll, plan, edge, stage(rest, 0.3, 1))
        except TripError as error:
            return str(error)

    def _outlook(self, bankroll: int, plan: Plan, edge: Edge, progress: Progress) -> _Outlook:
        from ...odds.trip import plan_trip
        from ...strategy.spread import spread_of

        ante, side = plan.ante, plan.side
        trip = plan_trip(self.rules, bankroll, ante, plan.hands, edge, progress, side)
        spread = spread_of(trip, bankroll, ante, needed(self.rules, ante, side))
        return _Outlook(plan, bankroll, trip, spread, trip_costs(trip, edge, ante, side))

    def _edge(self, plan: Plan, progress: Progress) -> Edge:
        ante, strategy = plan.ante, plan.strategy
        long, counting = strategy in (OPTIMAL, CARD), stage(progress, 0, _COUNTING)
        optimal = counted_edge(self.save, self.rules, ante, counting) if long else None
        quick = stage(progress, _COUNTING if long else 0, _COUNTING)
        return strategy_edge(self.rules, strategy, ante=ante, optimal=optimal, progress=quick)


def _cost_rows(rules: Rules, costs: list[Cost]) -> list[CostRow]:
    money, rows = money_in(rules.currency), []
    for cost in costs:
        in_all, a_hand = (
            money(abs(each), always_cents=True) for each in (cost.in_all, cost.a_hand)
        )
        figure = in_all if cost.in_all >= 0 else tr("A gain of {amount}").format(amount=in_all)
        detail = tr("{amount} a hand").format(amount=a_hand)
        rows.append(CostRow(cost.name, "", cost.in_all, figure, detail))
    return rows


class PlannerDialog(WorkDialog):
    def __init__(
        self, parent: QWidget | None, rules: Rules, balance: int, save: Save, meter: int = 0
    ) -> None:
        title = tr("Trip planner – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 1040, 600)
        self._rules, planner = rules, _Planner(save, rules)
        self._form = form = PlanForm(rules, balance, meter)
        left = QVBoxLayout()
        left.addWidget(form)
        warning = tr(
            "No betting system changes the house edge. Raising or lowering the ante after wins or "
            "losses changes the spread of results, not what each ante costs on average."
        )
        left.addWidget(note(warning))
        left.addStretch()
        self.trip = Recount(self._figures(), (form.bankroll, form), planner.endings, self._show)
        self.trip.emptied.connect(self._clear)
        self.bring = _BringPage(planner, form)
        self.bring.use.clicked.connect(self._use_bankroll)
        self._tabs = page_tabs(title)
        self._tabs.addTab(self.trip, tr("&Where the trip ends"))
        self._tabs.addTab(self.bring, tr("How &much to bring"))
        columns = Columns(left, self._tabs, spacing=14)
        columns.row.setStretch(1, 3)
        self.body.addWidget(columns, 1)
        form.bankroll.setFocus()
        form.bankroll.selectAll()

    def on_enter(self) -> None:
        on_trip = self._tabs.currentWidget() is self.trip
        first: Entry[Any] = self._form.bankroll if on_trip else self.bring.risk
        if all(field.check() for field in (first, *self._form.entries())):
            (self.trip if on_trip else self.bring.recount).count_now()

    def _figures(self) -> QWidget:
        self._bust = BannerTile(tr("Going bust"), "bustLabel", theme.CORAL)
        self._ahead = BannerTile(tr("Ending ahead"), "aheadLabel", theme.MINT)
        self._loss = BannerTile(tr("Expected loss"), "lossLabel")
        self._tiles = (self._bust, self._ahead, self._loss)
        self._chart = TripChart(self._rules.currency)
        self._status = named(note(""), "statusLabel")
        as_table = named(QCheckBox(tr("Show as a &table")), "asTable")
        under_chart = side_by_side(self._status)
        under_chart.addWidget(as_table)
        headers = [tr("You end with"), tr("Chance"), tr("This or less")]
        self._table = WholeTable(tr("Where the trip ends"), "spreadTable", headers)
        self._costs, self._simplified = CostBars("tripCosts"), named(note(""), "simplifiedLabel")
        column = page_column(page := QWidget(), top=8)
        column.setSpacing(8)
        column.addWidget(Banner(*self._tiles))
        column.addWidget(self._chart, 1)
        column.addLayout(under_chart)
        for widget in (self._table, self._costs, self._simplified):
            column.addWidget(widget)
        self._table.hide()
        as_table.toggled.connect(self._table.setVisible)
        return page

    def _use_bankroll(self) -> None:
        self._form.bankroll.set_value(self.bring.bankroll)
        self._tabs.setCurrentWidget(self.trip)
        self._form.bankroll.setFocus()

    def _clear(self) -> None:
        for tile in self._tiles:
            tile.show_figure("–", " ")
        self._status.clear()
        self._chart.show_spread(None)
        self._table.fill([])

    def _show(self, outlook: _Outlook) -> str:
        plan, trip, spread, rules = outlook.plan, outlook.trip, outlook.spread, self._rules
        money = money_in(rules.currency)
        least = money(needed(rules, plan.ante, plan.side))
        under = tr("Left with under {amount}.").format(amount=least)
        over = tr("Left with over {amount}.").format(amount=money(spread.start))
        about = "≈" if trip.rounded_to else ""
        self._bust.show_figure(about + percent(trip.bust_probability), under)
        self._ahead.show_figure(about + percent(trip.ahead_probability), over)
        loss = spread.start - trip.mean_bankroll
        self._loss.show_figure(
            money(abs(loss), always_cents=True),
            tr("Leaves {amount} on average.").format(amount=money(trip.mean_bankroll)),
            tr("Expected loss") if loss >= 0 else tr("Expected gain"),
        )
        usual = tr(
            "At least 9 trips in 10 end between {low} and {high}. The middle one ends at {median}."
        ).format(low=money(spread.low), high=money(spread.high), median=money(spread.median))
        self._status.setText(usual)
        self._chart.show_spread(spread)
        rows, so_far = [], 0.0
        for bar in self._chart.bars:
            so_far += bar.chance
            rows.append([bar.name, percent(bar.chance, 2), percent(so_far, 2, chance=False)])
        self._table.fill(rows)
        self._costs.show_costs(_cost_rows(rules, outlook.costs))
        self._simplified.setText(" ".join(simplifications(rules, plan.side, trip)))
        self._costs.setAccessibleDescription(self._simplified.text())
        return " ".join([*(tile.spoken for tile in self._tiles), usual])


class _RiskField(Entry[Decimal]):
    def parse(self, text: str) -> Decimal:
        return parse_percent(text, RISK_PLACES)

    def set_value(self, value: Decimal) -> None:
        self.setText(percent_text(value))


class _BringPage(QWidget):
    def __init__(self, planner: _Planner, form: PlanForm) -> None:
        super().__init__()
        self._rules, self.bankroll = planner.rules, 0
        self.risk = _RiskField("risk", 0, 100, Decimal(5))
        self._tile = BannerTile(tr("Bring"), "bringLabel")
        self._costs, self._simplified = CostBars("bringCosts"), note("")
        self.use = named(QPushButton(tr("Plan the tr&ip with this bankroll")), "useBankrollButton")
        self.use.setAutoDefault(False)
        caution = tr(
            "More money makes going bust less likely, but it does not lower the expected loss. "
            "Bring only what you can afford to lose."
        )
        inside = page_column(figures := QWidget(), top=0)
        inside.addWidget(Banner(self._tile))
        inside.addWidget(note(caution))
        inside.addWidget(self.use, 0, Qt.AlignmentFlag.AlignLeft)
        inside.addWidget(self._costs)
        inside.addWidget(self._simplified)
        inside.addStretch(1)
        self.recount = Recount(figures, (self.risk, form), planner.bankroll, self._show)
        self.recount.emptied.connect(lambda: self._tile.show_figure("–"))
        column = page_column(self)
        about = tr("The chance of running out of money before the last hand is over.")
        column.addLayout(lone_field(tr("&Risk of going bust"), self.risk, about))
        column.addWidget(self.recount, 1)

    def _show(self, bring: tuple[Decimal, _Outlook]) -> str:
        (risk, outlook), money = bring, money_in(self._rules.currency)
        self.bankroll, ante = outlook.bankroll, outlook.plan.ante
        antes = self.bankroll // ante
        self._costs.show_costs(_cost_rows(self._rules, outlook.costs))
        said = " ".join(simplifications(self._rules, outlook.plan.side, outlook.trip))
        self._simplified.setText(said)
        self._costs.setAccessibleDescription(said)
        detail = ngettext(
            "{count} ante of {ante}: the least that goes bust at most {risk} of the time.",
            "{count} antes of {ante}: the least that goes bust at most {risk} of the time.",
            antes,
        ).format(count=number_text(antes), ante=money(ante), risk=percent_text(risk))
        self._tile.show_figure(money(self.bankroll), detail)
        return self._tile.spoken
