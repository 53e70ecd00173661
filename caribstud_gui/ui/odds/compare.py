"""Every table side by side, with what 100 hands cost at each."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from ...coach.counted import counted_edge, counted_estimate
from ...model.money import UNIT
from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...odds.estimate import Estimate
from ...odds.progress import stage
from ...storage.save.save import Save
from ...storage.tables.library import Library
from ...strategy.returns import about, edge_text, estimate_note, hundred_hands
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_in, money_text, number_text, percent
from ...words.side_bets import side_bet_words
from ..background import Progress
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField
from ..widgets.labels import note
from ..widgets.panels import Tile
from .recount import Recount, WholeTable, figures_page, lone_field


class _Priced(NamedTuple):
    rules: Rules
    ante: int
    edge: Estimate
    swing: float
    cost: str  # Of 100 hands.


def _price(save: Save, tables: list[Rules], wish: int, progress: Progress) -> list[_Priced]:
    priced, done = [], 0.0
    work = [(1 + len(rules.exchange_fees)) ** 2 for rules in tables]  # Roughly.
    for rules, share in zip(tables, work, strict=True):
        ante = min(max(wish, rules.min_ante), rules.max_ante)
        part = stage(progress, done, done := done + share / sum(work))
        edge = counted_estimate(save, rules, ante, part)
        swing = counted_edge(save, rules, ante).standard_deviation
        priced.append(
            _Priced(
                rules, ante, edge, swing, hundred_hands(rules, edge.house_edge, ante, edge.exact)
            )
        )
    return sorted(priced, key=lambda each: each.edge.house_edge)


class CompareDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, library: Library, rules: Rules, save: Save) -> None:
        super().__init__(parent, tr("Tables side by side"), 900, 520)
        self._rules, tables = rules, [entry.rules for entry in library.listing()[0]]
        if rules not in tables:
            tables.append(rules)
        most = max(table.max_ante for table in tables)
        self._ante = AmountField("ante", rules.currency, UNIT, most, rules.example_ante, whole=True)
        self._lowest = Tile("", "lowestEdgeLabel", theme.MINT)
        self._here = Tile("", "thisEdgeLabel")
        headers = [tr("Table"), tr("Ante"), tr("House edge"), tr("Cost per 100 hands"), tr("Swing")]
        headers += [tr("Max. payout"), *(side_bet_words(key).brief for key in KINDS)]
        self._table = WholeTable(tr("The tables, lowest edge first"), "compareTable", headers)
        footnote = tr(
            "With perfect play; the edge and the cost leave out side bets. The swing is how far a "
            "hand's result strays from the average: its standard deviation, in antes. Under each "
            "side bet is the share of its stake that comes back, with any meter at its start."
        )
        figures = figures_page(
            (self._lowest, self._here), self._table, note(f"{footnote} {estimate_note()}")
        )
        self.recount = Recount(figures, [self._ante], partial(_price, save, tables), self._show)
        how = tr(
            "Each table takes the nearest ante that it allows, in its own currency. Nothing is "
            "converted."
        )
        self.body.addLayout(lone_field(tr("&Ante"), self._ante, how))
        self.body.addWidget(self.recount, 1)
        self._ante.setFocus()
        self._ante.selectAll()

    def on_enter(self) -> None:
        self._ante.check()

    def _show(self, priced: list[_Priced]) -> str:
        here = next(each for each in priced if each.rules == self._rules)
        for tile, each, title in (
            (self._lowest, priced[0], tr("Lowest edge: {table}")),
            (self._here, here, tr("Your table: {table}")),
        ):
            detail = tr("100 hands at {ante} cost {cost} on average.")
            tile.show_figure(
                edge_text(each.edge, 3),
                detail.format(ante=money_text(each.rules.currency, each.ante), cost=each.cost),
                title.format(table=table_name(each.rules)),
            )
        self._table.fill([self._row(each) for each in priced])
        return f"{self._lowest.spoken} {self._here.spoken}"

    def _row(self, priced: _Priced) -> list[str]:
        rules, edge, money = priced.rules, priced.edge, money_in(priced.rules.currency)
        returns = {bet.key: bet.returned(bet.least_meter) for bet in rules.side_bets}
        return [
            table_name(rules),
            money(priced.ante),
            edge_text(edge, 3),
            priced.cost,
            about(number_text(priced.swing, 2), edge.exact),
            money(rules.max_payout) if rules.max_payout else "–",
            *(percent(returns[key], chance=False) if key in returns else "–" for key in KINDS),
        ]
