"""The statistics' pages. Each has headline figures, a verdict, and a chart or its table."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from ...history.fairness import SMALL_SAMPLE, Frequency
from ...history.statistics import Statistics
from ...model.money import UNIT
from ...words.catalogue import ngettext, tr
from ...words.names import type_name
from ...words.numbers import money_in, money_text, number_text
from ..style import theme
from ..style.fonts import scaled
from ..text.wording import read_out
from ..widgets.banner import Banner
from ..widgets.charts.axes import Scale
from ..widgets.charts.bars import Range, RangeChart, Waterfall
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.figure_table import WholeTable
from ..widgets.labels import note, recolour, serif_label
from ..widgets.tabs import page_column
from .parts import headline_figure, money_figure


class StatisticsPage(QWidget):
    def __init__(
        self,
        title: str,
        headlines: Sequence[QWidget],
        verdict: str,
        chart: QWidget,
        cells: Sequence[Sequence[str]],
        small_print: str,
    ) -> None:
        """`cells` starts with the table's headings."""
        super().__init__()
        self.chart, self._rows = chart, cells[1:]
        self.verdict = serif_label(verdict, 17)
        self.table = WholeTable(title, "", cells[0])
        self.spoken = " ".join([*(read_out(each.accessibleName()) for each in headlines), verdict])
        self._forms = QStackedWidget()
        self._forms.setAccessibleName(title)
        self._forms.addWidget(chart)
        self._forms.addWidget(self.table)
        column = page_column(self)
        band = Banner(sun=-60)
        for headline in headlines:
            band.row.addWidget(headline, 2)
        band.row.addWidget(self.verdict, 4)
        band.row.setContentsMargins(*[scaled(18), scaled(10)] * 2)
        column.addWidget(band)
        column.addWidget(self._forms, 1)
        column.addWidget(note(small_print))

    @property
    def stops(self) -> list[QWidget]:
        """What the keyboard reaches, in order."""
        return [self.chart, self.table]

    def show_table(self, wanted: bool) -> None:
        if wanted and not self.table.rowCount():
            self.table.fill(self._rows)
        self._forms.setCurrentWidget(self.table if wanted else self.chart)


def bankroll_page(figures: Statistics, one_bankroll: bool) -> StatisticsPage:
    """The bankroll, beside what it was expected to be."""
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
    won = Series(names[0], theme.GOLD, actual, list(map(money, actual)))
    due = Series(names[1], theme.SKY, expected, list(map(money, expected)), dashed=True)
    after = tr("After hand {number}")
    lines = Lines(
        tr("Hands played"),
        hands,
        [after.format(number=number_text(n)) if n else tr("At the start") for n in hands],
        (won, due),
        Scale.around(min(*actual, *expected), max(*actual, *expected), least_step=UNIT),
        lambda amount: money(amount, exact=False),
        level=start,
    )
    parts = figures.parts.rounded(currency.coin)
    if parts.luck > 0:
        verdict = tr("Luck has left you {amount} better off than expected.")
    elif parts.luck < 0:
        verdict = tr("Luck has left you {amount} worse off than expected.")
    else:
        verdict = tr("Your result is just what was expected.")
    readings = zip(lines.captions, won.readings, due.readings, strict=True)
    return StatisticsPage(
        tr("Bankroll"),
        [
            headline_figure(tr("Hands"), "handsLabel", number_text(figures.hands)),
            money_figure(tr("Net result"), "netLabel", figures.net, currency),
            money_figure(tr("Expected result"), "expectedLabel", parts.expected, currency),
        ],
        verdict.format(amount=money_text(currency, abs(parts.luck), always_cents=True)),
        LineChart(tr("Bankroll chart"), lines),
        [(tr("When"), *names), *readings],
        tr(
            "Expected is what your wagers and decisions return on average. Point at the chart,"
            " or use the arrow keys, for values."
        ),
    )


def split_cells(figures: Statistics) -> list[tuple[str, str, str]]:
    """The net result in its four parts, under headings."""
    average = partial(money_in(figures.currency), signed=True, always_cents=True)
    parts = figures.parts.rounded(figures.currency.coin)
    names = tr("House edge"), tr("Mistakes"), tr("Side-bet cost"), tr("Luck"), tr("Net result")
    shown, exact = ((*astuple(each), figures.net) for each in (parts, figures.parts))
    return [(tr("Part"), tr("In all"), tr("Per 100 hands"))] + [
        (name, average(amount), average(100 * unrounded / figures.hands))
        for name, amount, unrounded in zip(names, shown, exact, strict=True)
    ]


def luck_page(figures: Statistics) -> StatisticsPage:
    """Where the result came from, and how unusual the luck was."""
    currency, luck, cells = figures.currency, figures.luck_percentile, split_cells(figures)
    parts = figures.parts.rounded(currency.coin)
    percentile = tr("Not available") if luck is None else number_text(min(99, max(1, luck)))
    small_print = tr(
        "The house edge is the price of perfect play; mistakes and side bets are up to you."
        " Luck is the rest, and says nothing about the next hand. Rare big wins lift the"
        " average, so most players' luck is a little below zero."
    )
    title = tr("Luck percentile")
    if figures.simplified:
        title = tr("Luck percentile, estimated")
        method = tr(
            "The percentile uses the count for a lone hand that may replace one card at most,"
            " so with several hands or cards it is an estimate."
        )
        small_print = f"{small_print} {method}"
    return StatisticsPage(
        tr("Luck and skill"),
        [
            money_figure(tr("Mistakes"), "mistakesLabel", parts.mistakes, currency),
            money_figure(tr("Luck"), "luckLabel", parts.luck, currency),
            headline_figure(title, "percentileLabel", percentile),
        ],
        _luck_in_words(luck),
        Waterfall(tr("Where the result came from"), cells, astuple(parts)),
        cells,
        small_print,
    )


def _luck_in_words(percentile: float | None) -> str:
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
    worse = round(percentile)
    if worse == 0:
        place = tr("Hardly any would have had worse luck.")
    elif worse == 100:
        place = tr("Hardly any would have had better luck.")
    else:
        place = ngettext(
            "About {n} would have had worse luck, counting a tie as half.",
            "About {n} would have had worse luck, counting a tie as half.",
            worse,
        )
    return f"{verdict} {crowd} {place.format(n=number_text(worse))}"


def deck_page(figures: Statistics) -> StatisticsPage:
    """The hands dealt, beside those expected."""
    rows = figures.frequencies
    titles = tr("Your hand"), tr("Seen"), tr("Expected"), tr("Usual range")
    cells = [titles, *map(_describe, rows)]
    verdicts = [tr("Verdict"), *map(_judge, rows)]
    unusual = sum(not row.usual for row in rows)
    if unusual == 0:
        verdict = tr("Every count is within its usual range.")
    elif unusual == 1:
        verdict = tr(
            "One count is outside its usual range. With eleven counts, a fair deck does that"
            " up to one time in ten."
        )
    else:
        verdict = ngettext(
            "{n} count is outside its usual range. A fair deck seldom does that, though"
            " more of one hand does mean fewer of another.",
            "{n} counts are outside their usual ranges. A fair deck seldom does that, though"
            " more of one hand does mean fewer of another.",
            unusual,
        ).format(n=number_text(unusual))
    small = figures.hands < SMALL_SAMPLE
    if small:
        warning = tr("Small sample: under {hands} hands can show only a gross fault.")
        verdict = f"{warning.format(hands=number_text(SMALL_SAMPLE))} {verdict}"
    key = tr("Seen (dot), expected (line) and usual range (band)")
    ranges = [Range(row.low, row.high, row.expected, row.seen) for row in rows]
    page = StatisticsPage(
        tr("Is the deck fair?"),
        [],
        verdict,
        RangeChart(tr("Hands seen beside hands expected"), cells, key, ranges),
        [(*row, text) for row, text in zip(cells, verdicts, strict=True)],
        tr(
            "A fair deck lands in each range at least 99 times in 100. Where fewer than five"
            " are expected, there are too few to tell."
        ),
    )
    if small:
        recolour(page.verdict, theme.GOLD)
    return page


def _describe(row: Frequency) -> tuple[str, str, str, str]:
    name = tr("Dealer qualifies") if row.hand is None else type_name(row.hand)
    expected = number_text(max(0.1, row.expected), 1)
    if row.expected < 0.1:
        expected = tr("under {number}").format(number=expected)
    low, high = number_text(row.low), number_text(row.high)
    usual = tr("{low} to {high}").format(low=low, high=high) if row.high > row.low else low
    return name, number_text(row.seen), expected, usual


def _judge(row: Frequency) -> str:
    if not row.usual:
        return tr("Unusually many") if row.seen > row.high else tr("Unusually few")
    return tr("Too few to tell") if row.too_few else tr("Usual")
