"""What the jackpot returns at any meter, and what the 5+1 bonus returns."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from ...model.rules import Rules
from ...model.side_bets.bonus import Bonus
from ...model.side_bets.jackpot import Jackpot
from ...odds.side_bets import SideBetReturn, bonus_return, break_even_meter, jackpot_return
from ...storage.tables.table_values import JACKPOT_AMOUNT
from ...words.catalogue import tr
from ...words.names import type_name
from ...words.numbers import money_in, one_in, percent
from ..announce import announce
from ..widgets.entry import AmountField
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, filled_tile, side_by_side
from ..widgets.tabs import page_column
from .counting import lone_field


class _SideBetPage(QWidget):
    def __init__(self, rules: Rules, name: str, stake: int) -> None:
        super().__init__()
        self._name, self._stake, self._money = name, stake, money_in(rules.currency)
        self._return = Tile(tr("Return"), f"{name}Return")
        hundred = tr("100 bets of {stake}").format(stake=self._money(stake))
        self._hundred = Tile(hundred, f"{name}Hundred")

    def _lay_out(self, title: str, third: Tile, footnote: str, top: QLayout | None = None) -> None:
        headers = [
            tr("Hand"),
            tr("Pays"),
            tr("Ways"),
            tr("Chance"),
            tr("1 in"),
            tr("Return"),
        ]
        self._tiles = (self._return, self._hundred, third)
        self._table = FigureTable(title, f"{self._name}Table", headers)
        column = page_column(self)
        if top:
            column.addLayout(top)
        column.addLayout(side_by_side(*self._tiles))
        column.addWidget(self._table, 1)
        column.addWidget(note(footnote))

    def _show(self, bet: SideBetReturn, prize: Callable[[int], str]) -> None:
        def row(label: str, pays: str, ways: int, share: float) -> list[str]:
            chance, back = ways / bet.ways_total, percent(share, 4, chance=False)
            return [label, pays, f"{ways:,}", percent(chance, 4), one_in(chance), back]

        returned = float(bet.returned)
        edge = tr("A house edge of {0}.") if returned <= 1 else tr("An edge to you of {0}.")
        self._return.show_figure(
            percent(returned, 2, chance=False),
            edge.format(percent(abs(1 - returned), 2, chance=False)),
        )
        net = self._money(100 * self._stake * (returned - 1), signed=True, always_cents=True)
        self._hundred.show_figure(net, tr("On average."))
        rows = [row(type_name(r.hand), prize(r.pays), r.ways, float(r.share)) for r in bet.rows]
        if losing := bet.ways_total - sum(r.ways for r in bet.rows):
            rows.append(row(tr("Anything else"), "–", losing, 0))
        in_all = percent(returned, 4, chance=False)
        self._table.fill(rows, [tr("Every hand"), "", f"{bet.ways_total:,}", "100%", "", in_all])
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))


class JackpotPage(_SideBetPage):
    def __init__(self, rules: Rules, jackpot: Jackpot, meter: int) -> None:
        super().__init__(rules, "jackpot", jackpot.stake)
        self._jackpot = jackpot
        meter, currency = max(meter, jackpot.start), rules.currency
        most = max(meter, JACKPOT_AMOUNT.limit(currency))
        self._meter = AmountField("meter", currency, 0, most, meter)
        about = tr("Type the figure on a casino's display. Your own meter does not change.")
        if jackpot.pays_after_fold:
            fold = tr("The prize is paid even if you give up the hand.")
        else:
            fold = tr("Giving up the hand forfeits the prize.")
        terms = tr("The prize is for the five cards first dealt. The stake is never returned.")
        field = lone_field(tr("Me&ter"), self._meter, about, width=180)
        self._lay_out(tr("Jackpot prizes"), self._break_even(), f"{terms} {fold}", field)
        self._follow_meter()
        self._meter.changed.connect(self._follow_meter)
        self._meter.returnPressed.connect(self._say_return)

    def _break_even(self) -> Tile:
        meter = break_even_meter(self._jackpot)
        if meter is None:
            figure, detail = tr("None"), tr("At no meter does the bet repay its stake.")
        elif meter <= self._jackpot.start:
            figure, detail = tr("Any"), tr("The bet repays its stake from the start.")
        else:
            figure, detail = self._money(meter), tr("From there the bet repays its stake.")
        return filled_tile(tr("Break-even meter"), "breakEvenLabel", figure, detail)

    def _follow_meter(self) -> None:
        if (meter := self._meter.value()) is not None:
            self._show(jackpot_return(self._jackpot, meter), self._money)
            return
        for tile in (self._return, self._hundred):
            tile.show_figure("–", " ")
        self._table.fill([])
        self.setAccessibleDescription(self._meter.problem)

    def _say_return(self) -> None:
        if not self._meter.problem:
            announce(self, self._return.spoken)


class BonusPage(_SideBetPage):
    def __init__(self, rules: Rules, bonus: Bonus) -> None:
        super().__init__(rules, "bonus", bonus.stake)
        bet = bonus_return(bonus)
        chance = sum(row.ways for row in bet.rows) / bet.ways_total
        often = tr("1 hand in {count}.").format(count=one_in(chance)) if chance else ""
        hits = filled_tile(tr("Chance of a prize"), "hitLabel", percent(chance, 2), often)
        footnote = tr(
            "On the best five of your cards and the dealer's face-up card. A winning stake is "
            "returned, and the bet stays in play if you give up the hand."
        )
        self._lay_out(tr("Bonus prizes"), hits, footnote)
        self._show(bet, "{:,}:1".format)
