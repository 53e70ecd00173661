"""The statistics' pages. Each has headline figures, a verdict, and a chart or its table."""

from collections.abc import Sequence
from dataclasses import astuple
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from ...history.fairness import SMALL_SAMPLE, Frequency
from ...history.statistics import Statistics
from ...model.money import UNIT, Currency
from ...storage.save.tallies import Judged
from ...words.catalogue import ngettext, tr
from ...words.names import type_name
from ...words.numbers import money_in, money_text, number_text, percent
from ..style import theme
from ..text.plain import plain_label
from ..widgets.charts.axes import Scale
from ..widgets.charts.bars import Range, RangeChart, Waterfall
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note, recolour
from ..widgets.notice import Notice
from ..widgets.panels import Tile, filled_tile, side_by_side
from ..widgets.tabs import page_column


def _money_tile(title: str, name: str, amount: float, currency: Currency) -> Tile:
    figure = money_text(currency, amount, signed=True, always_cents=True)
    return filled_tile(title, name, figure, colour=theme.ink_for(round(amount)))


class StatisticsPage(QWidget):
    def __init__(
        self,
        tab_text: str,
        tiles: Sequence[Tile],
        verdict: str,
        chart: QWidget,
        cells: Sequence[Sequence[str]],
        small_print: str,
    ) -> None:
        """`tab_text` is the title with its key marked. `cells` starts with the table's headings."""
        super().__init__()
        self.tab_text, self.chart, self._rows = tab_text, chart, cells[1:]
        self.title = title = tab_text.replace("&", "")
        self.verdict = plain_label(verdict, wrap=True)
        self.table = FigureTable(title, "", cells[0])
        self.spoken = " ".join([*(tile.spoken.strip() for tile in tiles), verdict])
        self._forms = QStackedWidget()
        self._forms.setAccessibleName(title)
        self._forms.addWidget(chart)
        self._forms.addWidget(self.table)
        column = page_column(self)
        if tiles:
            column.addLayout(side_by_side(*tiles))
        column.addWidget(self.verdict)
        column.addWidget(self._forms, 1)
        column.addWidget(note(small_print))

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
        tr("&Bankroll"),
        [
            filled_tile(tr("Hands"), "handsLabel", number_text(figures.hands)),
            _money_tile(tr("Net result"), "netLabel", figures.net, currency),
            _money_tile(tr("Expected result"), "expectedLabel", parts.expected, currency),
        ],
        verdict.format(amount=money_text(currency, abs(parts.luck), always_cents=True)),
        LineChart(tr("Bankroll chart"), lines),
        [(tr("When"), *names), *readings],
        tr(
            "Expected is what your wagers and decisions return on average. Point at the chart,"
            " or use the arrow keys, for values."
        ),
    )


def luck_page(figures: Statistics) -> StatisticsPage:
    """The net result in its four parts, and how unusual the luck was."""
    currency, luck = figures.currency, figures.luck_percentile
    average = partial(money_in(currency), signed=True, always_cents=True)
    parts = figures.parts.rounded(currency.coin)
    percentile = tr("Not available") if luck is None else number_text(min(99, max(1, luck)))
    names = tr("House edge"), tr("Mistakes"), tr("Side-bet cost"), tr("Luck"), tr("Net result")
    shown, exact = ((*astuple(each), figures.net) for each in (parts, figures.parts))
    cells = [(tr("Part"), tr("In all"), tr("Per 100 hands"))] + [
        (name, average(amount), average(100 * unrounded / figures.hands))
        for name, amount, unrounded in zip(names, shown, exact, strict=True)
    ]
    return StatisticsPage(
        tr("&Luck and skill"),
        [
            _money_tile(tr("Mistakes"), "mistakesLabel", parts.mistakes, currency),
            _money_tile(tr("Luck"), "luckLabel", parts.luck, currency),
            filled_tile(tr("Luck percentile"), "percentileLabel", percentile),
        ],
        _luck_in_words(luck),
        Waterfall(tr("Where the result came from"), cells, astuple(parts)),
        cells,
        tr(
            "The house edge is the price of perfect play; mistakes and side bets are up to you."
            " Luck is the rest, and says nothing about the next hand. Rare big wins lift the"
            " average, so most players' luck is a little below zero."
        ),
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


def accuracy_page(figures: Statistics) -> StatisticsPage:
    """How often the first choice was the better play."""
    periods, overall = figures.periods, figures.overall
    names = tr("Ace-King hands"), tr("Other hands")
    ace_king, others = [each.ace_king for each in periods], [each.others for each in periods]
    series = _line(names[0], theme.GOLD, ace_king), _line(names[1], theme.SKY, others, dashed=True)
    span = tr("Hands {first} to {last}")
    captions = [span.format(first=number_text(p.first), last=number_text(p.last)) for p in periods]
    aided = number_text(figures.hands - overall.ace_king.hands - overall.others.hands)
    scores = [value for each in series for value in each.values if value is not None]
    chart: QWidget
    if scores:
        scale = Scale.around(min(50, *scores), 100)
        xs = [period.last for period in periods]
        lines = Lines(
            tr("Hands played"), xs, captions, series, scale, lambda y: percent(y / 100, 0)
        )
        chart = LineChart(tr("Decision accuracy chart"), lines)
    else:
        how = tr("Decide a hand before you look at its odds, and it will be scored here.")
        chart = Notice(tr("No unaided decisions yet"), how)
    verdict = tr("Right first time with Ace-King: {ace_king}. With other hands: {others}.")
    return StatisticsPage(
        tr("&Decisions"),
        [
            filled_tile(names[0], "aceKingLabel", _headline(overall.ace_king)),
            filled_tile(names[1], "othersLabel", _headline(overall.others)),
            filled_tile(tr("Left out: odds seen"), "aidedLabel", aided),
        ],
        verdict.format(ace_king=_score(overall.ace_king), others=_score(overall.others)),
        chart,
        [(tr("When"), *names), *zip(captions, *(s.readings for s in series), strict=True)],
        tr(
            "Your first choice counts, even if you changed it. Ace-King hands are the test of"
            " skill, as most others play themselves; only about one hand in 16 is Ace-King, so"
            " that line jumps about at first."
        ),
    )


def _headline(judged: Judged) -> str:
    if not judged.hands:
        return tr("None yet")
    # Rounded down, so that 100% means no mistakes at all.
    thousandths = 1000 * (judged.hands - judged.wrong) // judged.hands
    return percent(Fraction(thousandths, 1000), 1 if thousandths % 10 else 0)


def _score(judged: Judged) -> str:
    if not judged.hands:
        return tr("none yet")
    right, hands = number_text(judged.hands - judged.wrong), number_text(judged.hands)
    score = tr("{right} of {hands} ({share})")
    return score.format(right=right, hands=hands, share=_headline(judged))


def _line(name: str, colour: str, periods: Sequence[Judged], *, dashed: bool = False) -> Series:
    scores = [100 - 100 * each.wrong / each.hands if each.hands else None for each in periods]
    return Series(name, colour, scores, list(map(_score, periods)), dashed)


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
        tr("Is the deck &fair?"),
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
