"""Every table side by side, with what 100 hands cost at each."""

from functools import partial
from math import inf
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from ...coach.counted import counted_estimate, kept_estimate
from ...model.money import UNIT
from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...odds.estimate import Estimate, is_estimated
from ...odds.progress import part_of
from ...storage.save.save import Save
from ...storage.tables.library import Library
from ...strategy.returns import (
    about,
    cost_sentence,
    edge_text,
    estimate_note,
    hundred_hands,
    swing_text,
)
from ...words.catalogue import tr
from ...words.names import table_name
from ...words.numbers import money_in, percent
from ...words.side_bets import side_bet_words
from ..background import Progress
from ..style import theme
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField
from ..widgets.figure_table import WholeTable
from ..widgets.labels import note
from ..widgets.panels import Tile
from ..widgets.progress import CountProgress
from .recount import Recount, figures_page, lone_field


class _Priced(NamedTuple):
    rules: Rules
    ante: int
    edge: Estimate | None  # None until it has been estimated.


def _price(save: Save, tables: list[Rules], wish: int, progress: Progress) -> list[_Priced]:
    """It makes no estimate, since one takes far longer than all the exact counts."""
    priced = []
    for number, rules in enumerate(tables):
        ante = min(max(wish, rules.min_ante), rules.max_ante)
        if is_estimated(rules):
            edge = kept_estimate(save, rules, ante)
        else:
            edge = counted_estimate(save, rules, ante, part_of(progress, number, len(tables)))
        priced.append(_Priced(rules, ante, edge))
    return priced


class CompareDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, library: Library, rules: Rules, save: Save) -> None:
        super().__init__(parent, tr("Tables side by side"), 900, 520)
        self._rules, tables = rules, [entry.rules for entry in library.listing()[0]]
        if rules not in tables:
            tables.append(rules)
        self._save = save
        self.estimating = CountProgress(tr("Estimating the other edges…"), row=True)
        self.footer.addWidget(self.estimating)
        self.estimating.hide()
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
        self.recount.emptied.connect(self.estimating.stop)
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
        priced = sorted(priced, key=lambda each: each.edge.house_edge if each.edge else inf)
        here = next(each for each in priced if each.rules == self._rules)
        for tile, (rules, ante, edge), title in (
            (self._lowest, priced[0], tr("Lowest edge: {table}")),
            (self._here, here, tr("Your table: {table}")),
        ):
            figure, detail = "–", ""
            if edge:
                figure, detail = edge_text(edge, 3), cost_sentence(rules, edge, ante)
            tile.show_figure(figure, detail, title.format(table=table_name(rules)))
        self._table.fill([_row(*each) for each in priced])
        self._estimate_next(priced)
        return f"{self._lowest.spoken} {self._here.spoken}"

    def _estimate_next(self, priced: list[_Priced]) -> None:
        *known, (rules, ante, edge) = priced  # Those with no edge come last.
        if edge:
            self.estimating.stop()
            return
        self.estimating.start(
            partial(counted_estimate, self._save, rules, ante),
            lambda found: self._show([*known, _Priced(rules, ante, found)]),
        )


def _row(rules: Rules, ante: int, edge: Estimate | None) -> list[str]:
    money = money_in(rules.currency)
    returns = {bet.key: bet.returned(bet.least_meter) for bet in rules.side_bets}
    figures = ["–"] * 3
    if edge:
        cost = hundred_hands(rules, edge.house_edge, ante, edge.exact)
        figures = [edge_text(edge, 3), cost, about(swing_text(edge), edge.exact)]
    return [
        table_name(rules),
        money(ante),
        *figures,
        money(rules.max_payout) if rules.max_payout else "–",
        *(percent(returns[key], chance=False) if key in returns else "–" for key in KINDS),
    ]
