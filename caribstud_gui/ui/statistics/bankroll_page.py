"""The bankroll, beside what it was expected to be."""

from ...history.statistics import Statistics
from ...model.money import UNIT
from ...words.catalogue import tr
from ...words.numbers import money_text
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
            return money_text(currency, amount, signed=not one_bankroll, always_cents=exact)

        hands = [point.hands for point in figures.points]
        actual = [start + point.actual for point in figures.points]
        expected = [start + point.expected for point in figures.points]
        names = tr("Actual result"), tr("Expected result")
        if one_bankroll:
            names = tr("Actual balance"), tr("Expected balance")
        series = (
            Series(names[0], theme.GOLD, actual, list(map(money, actual))),
            Series(names[1], theme.SKY, expected, list(map(money, expected)), dashed=True),
        )
        after = tr("After hand {:,}")
        lines = Lines(
            tr("Hands played"),
            hands,
            [after.format(count) if count else tr("At the start") for count in hands],
            series,
            Scale.around(min(*actual, *expected), max(*actual, *expected), least_step=UNIT),
            lambda amount: money(amount, exact=False),
            level=start,
        )
        parts = figures.parts.rounded(currency.coin)
        if parts.luck > 0:
            verdict = tr("Luck has left you {} better off than expected.")
        elif parts.luck < 0:
            verdict = tr("Luck has left you {} worse off than expected.")
        else:
            verdict = tr("Your result is just what was expected.")
        readings = zip(lines.captions, *(each.readings for each in series), strict=True)
        self.fill(
            tr("&Bankroll"),
            [
                filled_tile(tr("Hands"), "handsLabel", f"{figures.hands:,}"),
                money_tile(tr("Net result"), "netLabel", figures.net, currency),
                money_tile(tr("Expected result"), "expectedLabel", round(parts.expected), currency),
            ],
            verdict.format(money_text(currency, abs(parts.luck), always_cents=True)),
            LineChart(tr("Bankroll chart"), lines),
            [(tr("When"), *names), *readings],
            tr(
                "Expected is what your wagers and decisions return on average. Point at the chart,"
                " or use the arrow keys, for values."
            ),
        )
