"""The bankroll, beside what it was expected to be."""

from ...learn.statistics import Statistics
from ...model.money import UNIT
from ..style import theme
from ..widgets.charts.axes import Scale
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.panels import filled_tile
from .page import StatisticsPage, money_tile


class BankrollPage(StatisticsPage):
    def __init__(self, figures: Statistics, one_bankroll: bool) -> None:
        super().__init__()
        # Across several bankrolls there is no one balance, so chart the running result.
        start = figures.opening_balance if one_bankroll else 0
        currency = figures.currency

        def money(amount: float, *, exact: bool = True) -> str:
            return currency.format(amount, signed=not one_bankroll, always_cents=exact)

        hands = [point.hands for point in figures.points]
        actual = [start + point.actual for point in figures.points]
        expected = [start + point.expected for point in figures.points]
        names = self.tr("Actual result"), self.tr("Expected result")
        if one_bankroll:
            names = self.tr("Actual balance"), self.tr("Expected balance")
        series = (
            Series(names[0], theme.GOLD, actual, list(map(money, actual))),
            Series(names[1], theme.SKY, expected, list(map(money, expected)), dashed=True),
        )
        after = self.tr("After hand {:,}")
        lines = Lines(
            self.tr("Hands played"),
            hands,
            [after.format(count) if count else self.tr("At the start") for count in hands],
            series,
            Scale.around(min(*actual, *expected), max(*actual, *expected), least_step=UNIT),
            lambda amount: money(amount, exact=False),
            level=start,
        )
        parts = figures.parts.rounded(currency.coin)
        if parts.luck > 0:
            verdict = self.tr("Luck has left you {} better off than expected.")
        elif parts.luck < 0:
            verdict = self.tr("Luck has left you {} worse off than expected.")
        else:
            verdict = self.tr("Your result is just what was expected.")
        readings = zip(lines.captions, *(each.readings for each in series), strict=True)
        self.fill(
            self.tr("&Bankroll"),
            [
                filled_tile(self.tr("Hands"), "handsLabel", f"{figures.hands:,}"),
                money_tile(self.tr("Net result"), "netLabel", figures.net, currency),
                money_tile(
                    self.tr("Expected result"), "expectedLabel", round(parts.expected), currency
                ),
            ],
            verdict.format(currency.format(abs(parts.luck), always_cents=True)),
            LineChart(self.tr("Bankroll chart"), lines),
            [(self.tr("When"), *names), *readings],
            self.tr(
                "Expected is what your wagers and decisions return on average. Point at the chart,"
                " or use the arrow keys, for values."
            ),
        )
