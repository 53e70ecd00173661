"""What the table and its side bets return, outcome by outcome."""

from collections.abc import Callable
from dataclasses import astuple
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from ...model.money import dollars
from ...model.names import type_name
from ...model.rules import Bonus, Jackpot, Rules
from ...odds.side_bets import SideBetReturn, bonus_return, break_even_meter, jackpot_return
from ..text.numbers import average, one_in, percent, signed
from ..widgets.dialog import Dialog
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, filled_tile, side_by_side
from ..widgets.tabs import CountedTabs, page_column

if TYPE_CHECKING:
    from ...odds.edge import Edge


def _work_out(rules: Rules) -> tuple["Edge", int | None]:
    # Loading NumPy takes several frames, so it too is done off the GUI thread.
    from ...odds.edge import table_edge

    return table_edge(rules), break_even_meter(rules.jackpot) if rules.jackpot else None


def _page(tiles: list[Tile], table: FigureTable, footnote: str) -> QWidget:
    column = page_column(page := QWidget())
    column.addLayout(side_by_side(*tiles))
    column.addWidget(table, 1)
    column.addWidget(note(footnote))
    table.setAccessibleDescription(" ".join([*(tile.spoken for tile in tiles), footnote]))
    return page


class ReturnsDialog(Dialog):
    def __init__(self, parent: QWidget | None, rules: Rules, meter: int) -> None:
        title = self.tr("Returns – {table}").format(table=rules.name)
        super().__init__(parent, title, 880, 660)
        self._rules, self._meter = rules, meter
        self._pages = CountedTabs(title)
        self.body.addWidget(self._pages)
        self._pages.count(lambda: _work_out(rules), self._fill)

    def _fill(self, found: tuple["Edge", int | None]) -> str:
        (edge, break_even), rules, tabs = found, self._rules, self._pages.tabs
        tabs.addTab(self._main_game(edge), self.tr("&Main game"))
        if rules.jackpot:
            tabs.addTab(self._jackpot(rules.jackpot, break_even), self.tr("&Jackpot"))
        if rules.bonus:
            tabs.addTab(self._bonus(rules.bonus), self.tr("5+1 &bonus"))
        return self.tr("The house edge is {edge} of the ante.").format(
            edge=percent(edge.house_edge, 3)
        )

    def _main_game(self, edge: "Edge") -> QWidget:
        ante = self._rules.example_ante
        tiles = [
            filled_tile(
                self.tr("House edge"),
                "edgeLabel",
                percent(edge.house_edge, 3),
                self.tr("Of the ante: a return of {share}.").format(
                    share=percent(1 - edge.house_edge, 2, chance=False)
                ),
            ),
            filled_tile(
                self.tr("100 hands at {ante}").format(ante=dollars(ante)),
                "hundredLabel",
                average(-100 * ante * edge.house_edge),
                self.tr("On average, with perfect play."),
            ),
            filled_tile(
                self.tr("Swing of one hand"),
                "swingLabel",
                self.tr("{antes:,.2f} antes").format(antes=edge.standard_deviation),
                self.tr("The standard deviation."),
            ),
        ]
        headers = [
            self.tr("Outcome"),
            self.tr("Net antes"),
            self.tr("Deals"),
            self.tr("Chance"),
            self.tr("1 in"),
            self.tr("Adds to the average"),
        ]
        table = FigureTable(self.tr("The main game's outcomes"), "outcomeTable", headers)
        rows = [
            [
                label,
                signed(net, ","),
                f"{deals:,}",
                percent(deals / edge.deals, 4),
                one_in(deals / edge.deals),
                signed(net * deals / edge.deals, ".4%"),
            ]
            for label, net, deals in map(astuple, edge.outcomes)
        ]
        in_all = signed(-edge.house_edge, ".4%")
        table.fill(rows, [self.tr("Every deal"), "", f"{edge.deals:,}", "100%", "", in_all])
        footnote = self.tr(
            "Counted from this table's rules over every possible deal, with perfect play and no "
            "side bets."
        )
        return _page(tiles, table, footnote)

    def _jackpot(self, jackpot: Jackpot, break_even: int | None) -> QWidget:
        meter = max(self._meter, jackpot.start)
        bet = jackpot_return(jackpot, meter)
        if break_even is None:
            figure, detail = self.tr("None"), self.tr("No prize grows with the meter.")
        elif break_even <= jackpot.start:
            figure, detail = self.tr("Any"), self.tr("The bet repays its stake from the start.")
        else:
            figure, detail = dollars(break_even), self.tr("From there the bet repays its stake.")
        tiles = self._side_tiles("jackpot", bet, jackpot.stake)
        tiles.append(filled_tile(self.tr("Break-even meter"), "breakEvenLabel", figure, detail))
        footnote = self.tr(
            "With the meter at {meter}. The prize is for your own five cards, the stake is never "
            "returned, and giving up the hand forfeits the prize."
        ).format(meter=dollars(meter))
        table = self._side_table(self.tr("Jackpot prizes"), "jackpotTable", bet, dollars)
        return _page(tiles, table, footnote)

    def _bonus(self, bonus: Bonus) -> QWidget:
        bet = bonus_return(bonus)
        chance = sum(row.ways for row in bet.rows) / bet.ways_total
        tiles = self._side_tiles("bonus", bet, bonus.stake)
        often = self.tr("1 hand in {count}.").format(count=one_in(chance)) if chance else ""
        tiles.append(
            filled_tile(self.tr("Chance of a prize"), "hitLabel", percent(chance, 2), often)
        )
        footnote = self.tr(
            "On the best five of your cards and the dealer's face-up card. A winning stake is "
            "returned, and the bet stays in play if you give up the hand."
        )
        table = self._side_table(self.tr("Bonus prizes"), "bonusTable", bet, "{:,}:1".format)
        return _page(tiles, table, footnote)

    def _side_tiles(self, name: str, bet: SideBetReturn, stake: int) -> list[Tile]:
        returned = float(bet.returned)
        edge = percent(1 - returned, 2, chance=False)
        return [
            filled_tile(
                self.tr("Return"),
                f"{name}Return",
                percent(returned, 2, chance=False),
                self.tr("A house edge of {edge}.").format(edge=edge),
            ),
            filled_tile(
                self.tr("100 bets of {stake}").format(stake=dollars(stake)),
                f"{name}Hundred",
                average(100 * stake * (returned - 1)),
                self.tr("On average."),
            ),
        ]

    def _side_table(
        self, title: str, name: str, bet: SideBetReturn, prize: Callable[[int], str]
    ) -> FigureTable:
        def row(label: str, pays: str, ways: int, share: float) -> list[str]:
            chance, back = ways / bet.ways_total, percent(share, 4, chance=False)
            return [label, pays, f"{ways:,}", percent(chance, 4), one_in(chance), back]

        headers = [
            self.tr("Hand"),
            self.tr("Pays"),
            self.tr("Ways"),
            self.tr("Chance"),
            self.tr("1 in"),
            self.tr("Adds to the return"),
        ]
        rows = [row(type_name(r.hand), prize(r.pays), r.ways, float(r.share)) for r in bet.rows]
        if losing := bet.ways_total - sum(r.ways for r in bet.rows):
            rows.append(row(self.tr("Anything else"), "–", losing, 0))
        returned = percent(float(bet.returned), 4, chance=False)
        table = FigureTable(title, name, headers)
        table.fill(rows, [self.tr("Every hand"), "", f"{bet.ways_total:,}", "100%", "", returned])
        return table
