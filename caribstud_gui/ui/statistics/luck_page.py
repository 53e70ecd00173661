"""The net result in its four parts, and how unusual the luck was."""

from functools import partial

from ...history.expectation import Parts
from ...history.statistics import Statistics
from ...words.catalogue import tr
from ...words.numbers import money_in
from ..widgets.charts.bars import Waterfall
from ..widgets.panels import filled_tile
from .page import StatisticsPage, money_tile


def _in_order(parts: Parts) -> tuple[float, ...]:
    return parts.house_edge, parts.mistakes, parts.side_bets, parts.luck


class LuckPage(StatisticsPage):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        currency, luck = figures.currency, figures.luck_percentile
        average = partial(money_in(currency), signed=True, always_cents=True)
        parts = figures.parts.rounded(currency.coin)
        percentile = tr("Not available") if luck is None else str(min(99, max(1, round(luck))))
        names = (
            tr("House edge"),
            tr("Mistakes"),
            tr("Side-bet cost"),
            tr("Luck"),
            tr("Net result"),
        )
        cells = [(tr("Part"), tr("In all"), tr("Per 100 hands"))] + [
            (name, average(amount), average(100 * exact / figures.hands))
            for name, amount, exact in zip(
                names,
                (*_in_order(parts), figures.net),
                (*_in_order(figures.parts), figures.net),
                strict=True,
            )
        ]
        self.fill(
            tr("&Luck and skill"),
            [
                money_tile(tr("Mistakes"), "mistakesLabel", round(parts.mistakes), currency),
                money_tile(tr("Luck"), "luckLabel", round(parts.luck), currency),
                filled_tile(tr("Luck percentile"), "percentileLabel", percentile),
            ],
            self._luck_in_words(luck),
            Waterfall(tr("Where the result came from"), cells, _in_order(parts)),
            cells,
            tr(
                "The house edge is the price of perfect play; mistakes and side bets are up to you."
                " Luck is the rest, and says nothing about the next hand. Rare big wins lift the"
                " average, so most players' luck is a little below zero."
            ),
        )

    def _luck_in_words(self, percentile: float | None) -> str:
        if percentile is None:
            return tr(
                "These odds are so long that a percentile cannot be worked out from so few hands."
            )
        if percentile < 2.5:
            verdict = tr("Your luck has been very bad.")
        elif percentile < 20:
            verdict = tr("Your luck has been poor.")
        elif percentile <= 80:
            verdict = tr("Your luck has been ordinary.")
        elif percentile <= 97.5:
            verdict = tr("Your luck has been good.")
        else:
            verdict = tr("Your luck has been very good.")
        crowd = tr("Imagine 100 players who made your wagers and played perfectly.")
        if round(percentile) == 0:
            place = tr("Hardly any would have had worse luck.")
        elif round(percentile) == 100:
            place = tr("Hardly any would have had better luck.")
        else:
            place = tr("About {} would have had worse luck, counting a tie as half.")
        return f"{verdict} {crowd} {place.format(round(percentile))}"
