"""The net result in its four parts, and how unusual the luck was."""

from functools import partial

from ...learn.expectation import Parts
from ...learn.statistics import Statistics
from ..widgets.charts.bars import Waterfall
from ..widgets.panels import filled_tile
from .page import StatisticsPage, money_tile


def _in_order(parts: Parts) -> tuple[float, ...]:
    return parts.house_edge, parts.mistakes, parts.side_bets, parts.luck


class LuckPage(StatisticsPage):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        currency, luck = figures.currency, figures.luck_percentile
        average = partial(currency.format, signed=True, always_cents=True)
        parts = figures.parts.rounded(currency.coin)
        percentile = self.tr("Not available") if luck is None else str(min(99, max(1, round(luck))))
        names = (
            self.tr("House edge"),
            self.tr("Mistakes"),
            self.tr("Side-bet cost"),
            self.tr("Luck"),
            self.tr("Net result"),
        )
        cells = [(self.tr("Part"), self.tr("In all"), self.tr("Per 100 hands"))] + [
            (name, average(amount), average(100 * exact / figures.hands))
            for name, amount, exact in zip(
                names,
                (*_in_order(parts), figures.net),
                (*_in_order(figures.parts), figures.net),
                strict=True,
            )
        ]
        self.fill(
            self.tr("&Luck and skill"),
            [
                money_tile(self.tr("Mistakes"), "mistakesLabel", round(parts.mistakes), currency),
                money_tile(self.tr("Luck"), "luckLabel", round(parts.luck), currency),
                filled_tile(self.tr("Luck percentile"), "percentileLabel", percentile),
            ],
            self._luck_in_words(luck),
            Waterfall(self.tr("Where the result came from"), cells, _in_order(parts)),
            cells,
            self.tr(
                "The house edge is the price of perfect play; mistakes and side bets are up to you."
                " Luck is the rest, and says nothing about the next hand. Rare big wins lift the"
                " average, so most players' luck is a little below zero."
            ),
        )

    def _luck_in_words(self, percentile: float | None) -> str:
        if percentile is None:
            return self.tr(
                "These odds are so long that a percentile cannot be worked out from so few hands."
            )
        if percentile < 2.5:
            verdict = self.tr("Your luck has been very bad.")
        elif percentile < 20:
            verdict = self.tr("Your luck has been poor.")
        elif percentile <= 80:
            verdict = self.tr("Your luck has been ordinary.")
        elif percentile <= 97.5:
            verdict = self.tr("Your luck has been good.")
        else:
            verdict = self.tr("Your luck has been very good.")
        crowd = self.tr("Imagine 100 players who made your wagers and played perfectly.")
        if round(percentile) == 0:
            place = self.tr("Hardly any would have had worse luck.")
        elif round(percentile) == 100:
            place = self.tr("Hardly any would have had better luck.")
        else:
            place = self.tr("About {} would have had worse luck, counting a tie as half.")
        return f"{verdict} {crowd} {place.format(round(percentile))}"
