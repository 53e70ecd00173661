"""What a side bet returns: at any meter, if it has one."""

from PySide6.QtWidgets import QWidget

from ...model.ranking import HandType
from ...model.rules import Rules
from ...model.side_bets.jackpot import Jackpot
from ...model.side_bets.side_bet import OddsBet, SideBet
from ...storage.tables.table_values import JACKPOT_AMOUNT
from ...words.catalogue import tr
from ...words.names import odds_words, type_name
from ...words.numbers import Number, money_in, number_text, one_in, percent
from ...words.side_bets import side_bet_terms, side_bet_words
from ..announce import announce
from ..widgets.entry import AmountField
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, filled_tile, side_by_side
from ..widgets.tabs import page_column
from .counting import lone_field


class SideBetPage(QWidget):
    def __init__(self, rules: Rules, bet: SideBet, meter: int) -> None:
        super().__init__()
        self._bet, self._money = bet, money_in(rules.currency)
        meter, column = max(meter, bet.least_meter), page_column(self)
        if isinstance(bet, Jackpot):
            most = max(meter, JACKPOT_AMOUNT.limit(rules.currency))
            self._meter = AmountField("meter", rules.currency, 0, most, meter)
            self._meter.changed.connect(self._follow_meter)
            self._meter.returnPressed.connect(self._say_return)
            about = tr("Type the figure on a casino's display. Your own meter does not change.")
            column.addLayout(lone_field(tr("Me&ter"), self._meter, about, width=180))
        self._return = Tile(tr("Return"), f"{bet.key}Return")
        hundred = tr("100 bets of {stake}").format(stake=self._money(bet.stake))
        self._hundred = Tile(hundred, f"{bet.key}Hundred")
        third = self._break_even(bet) if isinstance(bet, Jackpot) else self._hits()
        self._tiles = (self._return, self._hundred, third)
        headers = [tr("Hand"), tr("Pays"), tr("Ways"), tr("Chance"), tr("1 in"), tr("Return")]
        self._table = FigureTable(side_bet_words(bet.key).name, f"{bet.key}Table", headers)
        column.addLayout(side_by_side(*self._tiles))
        column.addWidget(self._table, 1)
        column.addWidget(note(side_bet_terms(bet)))
        self._show(meter)

    def _break_even(self, jackpot: Jackpot) -> Tile:
        meter = jackpot.break_even()
        if meter is None:
            figure, detail = tr("None"), tr("At no meter does the bet repay its stake.")
        elif meter <= jackpot.start:
            figure, detail = tr("Any"), tr("The bet repays its stake from the start.")
        else:
            figure, detail = self._money(meter), tr("From there it repays its stake on average.")
        return filled_tile(tr("Break-even meter"), "breakEvenLabel", figure, detail)

    def _hits(self) -> Tile:
        ways = self._bet.ways()
        chance = sum(ways[hand] for hand in self._bet.shares(0)) / sum(ways)
        often = tr("1 hand in {count}.").format(count=one_in(chance)) if chance else ""
        return filled_tile(tr("Chance of a prize"), "hitLabel", percent(chance, 2), often)

    def _follow_meter(self) -> None:
        if (meter := self._meter.value()) is not None:
            self._show(meter)
            return
        for tile in (self._return, self._hundred):
            tile.show_figure("–", " ")
        self._table.fill([])
        self.setAccessibleDescription(self._meter.problem)

    def _say_return(self) -> None:
        if not self._meter.problem:
            announce(self, self._return.spoken)

    def _show(self, meter: int) -> None:
        bet, ways, shares = self._bet, self._bet.ways(), self._bet.shares(meter)

        def row(label: str, pays: str, count: int, share: Number) -> list[str]:
            chance, back = count / sum(ways), percent(share, 4, chance=False)
            return [label, pays, number_text(count), percent(chance, 4), one_in(chance), back]

        def prize(hand: HandType) -> str:
            if isinstance(bet, OddsBet):
                return odds_words(bet.pays[hand], brief=True)
            return self._money(bet.prize(hand, meter))

        returned = bet.returned(meter)
        edge = tr("A house edge of {edge}.") if returned <= 1 else tr("An edge to you of {edge}.")
        edge = edge.format(edge=percent(abs(1 - returned), 2, chance=False))
        self._return.show_figure(percent(returned, 2, chance=False), edge)
        net = self._money(100 * bet.expected_net(meter), signed=True, always_cents=True)
        self._hundred.show_figure(net, tr("On average."))
        rows = [row(type_name(hand), prize(hand), ways[hand], shares[hand]) for hand in shares]
        if losing := sum(ways) - sum(ways[hand] for hand in shares):
            rows.append(row(tr("Anything else"), "–", losing, 0))
        every, in_all = number_text(sum(ways)), percent(returned, 4, chance=False)
        self._table.fill(rows, [tr("Every hand"), "", every, percent(1, 0), "", in_all])
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
