"""The strategy page, worked out from the table's rules."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...learn.chart_cells import example_cards, next_below
from ...model.money import dollars
from ...model.names import ranks_text
from ...model.ranking import Strength
from ...model.rules import Rules
from ...odds.strategies import OPTIMAL, STRATEGIES
from ..style import theme
from ..text.numbers import percent
from ..widgets.cards import CardRow
from ..widgets.dialog import Dialog
from ..widgets.figure_table import FigureTable
from ..widgets.labels import heading, note, styled_label
from ..widgets.panels import Panel, side_by_side
from ..widgets.tabs import CountedTabs, LaterPage, page_column
from .play_chart import PlayChart
from .strategy_names import strategy_names

if TYPE_CHECKING:
    from ...odds.chart import Chart


def _work_out(rules: Rules) -> tuple["Chart", Strength, dict[str, float]]:
    # Loading NumPy takes several frames, so it too is done off the GUI thread.
    from ...odds.chart import strategy_chart
    from ...odds.edge import table_edge

    chart = strategy_chart(rules)
    edges = {name: table_edge(rules, name).house_edge for name in STRATEGIES}
    return chart, next_below(chart.always_fold_below), edges


class StrategyDialog(Dialog):
    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        title = self.tr("Strategy – {table}").format(table=rules.name)
        super().__init__(parent, title, 880, 560)
        self._rules, self._four_colour = rules, four_colour
        self._pages = CountedTabs(title)
        self.body.addWidget(self._pages)
        self._pages.count(lambda: _work_out(rules), self._fill)

    def _fill(self, found: tuple["Chart", Strength, dict[str, float]]) -> str:
        chart, best_fold, edges = found
        rules, tabs = self._rules, self._pages.tabs
        if chart.always_bet_from.is_ace_king:
            bet = self.tr("{hand} or better, which includes any pair.")
        else:
            bet = self.tr("{hand} and every better hand, whatever the dealer shows.")
        bet = bet.format(hand=ranks_text(example_cards(chart.always_bet_from)))
        fold = self.tr("{hand} and every lower hand, whatever the dealer shows.").format(
            hand=ranks_text(example_cards(best_fold))
        )
        bet_title = self.tr("Always Bet")
        fold_title = self.tr("Always {fold}").format(fold=rules.fold_word)
        column = page_column(page := QWidget())
        column.addLayout(
            side_by_side(
                self._rule("betRule", bet_title, theme.MINT, bet, chart.always_bet_from),
                self._rule("foldRule", fold_title, theme.CORAL, fold, best_fold),
            )
        )
        ante = dollars(rules.example_ante)
        column.addWidget(heading(self.tr("What 100 hands cost at a {ante} ante").format(ante=ante)))
        column.addWidget(self._costs(edges), 1)
        three_rules = self.tr(
            "The three rules bet Ace-King if any one of these holds:\n"
            "1. The dealer shows a Two to a Queen, and you hold that rank too.\n"
            "2. The dealer shows an Ace or a King, and you hold a Queen or a Jack.\n"
            "3. You hold a Queen, and the dealer's card is lower than your fourth-highest."
        )
        column.addWidget(note(three_rules))
        tabs.addTab(page, self.tr("&Summary"))
        for rows, name, title in (
            (chart.ace_king, "aceKingChart", self.tr("&Ace-King chart")),
            (chart.exceptions, "otherChart", self.tr("&Other hands")),
        ):
            if rows:
                tabs.addTab(LaterPage(partial(PlayChart, rules, rows, name)), title)
        gist = f"{bet_title}: {bet} {fold_title}: {fold}"
        tabs.tabBar().setAccessibleDescription(f"{gist} {three_rules}")
        return gist

    def _rule(self, name: str, title: str, colour: str, text: str, limit: Strength) -> Panel:
        cards = CardRow(self.tr("The dividing hand"), 5, self._four_colour, 40)
        cards.show_cards(example_cards(limit))
        cards.setFixedSize(cards.sizeHint())
        words = styled_label(text, theme.CREAM)
        words.setObjectName(name)
        panel = Panel()
        panel.column.addWidget(styled_label(title, colour, 1.4, bold=True))
        row = side_by_side(words)
        row.addWidget(cards)
        panel.column.addLayout(row)
        return panel

    def _costs(self, edges: dict[str, float]) -> FigureTable:
        headers = [
            self.tr("Strategy"),
            self.tr("Bets on"),
            self.tr("House edge"),
            self.tr("Cost"),
            self.tr("Extra cost"),
        ]
        table = FigureTable(self.tr("What each strategy costs"), "costTable", headers, 2, wide=1)
        staked, words = 100 * self._rules.example_ante, strategy_names()
        rows = []
        for name in sorted(edges, key=edges.__getitem__):
            extra = (edges[name] - edges[OPTIMAL]) * staked
            more = self.tr("under a cent") if 0 < extra < 0.5 else dollars(extra, always_cents=True)
            cost = dollars(edges[name] * staked, always_cents=True)
            rows.append([*words[name], percent(edges[name], 3), cost, more if extra else "–"])
        table.fill(rows)
        return table
