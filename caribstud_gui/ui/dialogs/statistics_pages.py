"""The pages of the statistics window, and their wording. Each chart is also a table."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QStackedWidget,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...learn.fairness import SMALL_SAMPLE, Frequency
from ...learn.luck import Standing
from ...learn.statistics import Statistics
from ...model.money import DOLLAR, dollars
from ...model.names import type_name
from ...storage.tallies import Judged
from .. import theme
from ..charts.axes import Scale
from ..charts.bars import Range, RangeChart, Waterfall
from ..charts.lines import LineChart, Lines, Series
from ..plain import plain_label
from .base import note, styled_label
from .notice import Notice

Cells = Sequence[Sequence[str]]


def _signed(cents: float) -> str:
    return dollars(cents, signed=True, always_cents=True)


def _colour(cents: float) -> str:
    return theme.MINT if cents > 0 else theme.CORAL if cents < 0 else theme.CREAM


class Page(QWidget):
    def fill(
        self,
        title: str,
        headlines: Sequence[tuple[str, str, str]],
        verdict: str,
        chart: QWidget,
        cells: Cells,
        small_print: str,
    ) -> None:
        """A headline is a caption, a figure and its colour. The first row of `cells` is titles."""
        self.title, self.chart, self._cells = title, chart, cells
        self.verdict = plain_label(verdict, wrap=True)
        self.table = QTableWidget()
        self.table.setAccessibleName(title)
        self.table.setAccessibleDescription(verdict)
        self._forms = QStackedWidget()
        self._forms.addWidget(chart)
        self._forms.addWidget(self.table)
        # Fusion's own tab pane is too pale for coloured text.
        self.setAutoFillBackground(True)
        self.headlines: list[QLabel] = []
        row = QHBoxLayout()
        for caption, figure, colour in headlines:
            value = styled_label(figure, colour, 1.6, bold=True)
            value.setAccessibleDescription(caption)
            self.headlines.append(value)
            pair = QVBoxLayout()
            pair.setSpacing(0)
            pair.addWidget(note(caption))
            pair.addWidget(value)
            row.addLayout(pair, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 12, 14, 10)
        column.setSpacing(8)
        column.addLayout(row)
        column.addWidget(self.verdict)
        column.addWidget(self._forms, 1)
        column.addWidget(note(small_print))

    def show_table(self, wanted: bool) -> None:
        if wanted and not self.table.columnCount():
            self._fill_table()
        self._forms.setCurrentWidget(self.table if wanted else self.chart)

    def _fill_table(self) -> None:
        table, (titles, *rows) = self.table, self._cells
        table.setColumnCount(len(titles))
        table.setRowCount(len(rows))
        table.setHorizontalHeaderLabels(titles)
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                side = Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
                item.setTextAlignment(side | Qt.AlignmentFlag.AlignVCenter)
                table.setItem(row, column, item)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.verticalHeader().hide()
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)


class BankrollPage(Page):
    def __init__(self, figures: Statistics, one_bankroll: bool) -> None:
        super().__init__()
        # Across several bankrolls there is no one balance, so chart the running result.
        start = figures.opening_balance if one_bankroll else 0

        def money(cents: float, *, exact: bool = True) -> str:
            return dollars(cents, signed=not one_bankroll, always_cents=exact)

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
            Scale.around(min(*actual, *expected), max(*actual, *expected), least_step=DOLLAR),
            lambda cents: money(cents, exact=False),
            level=start,
        )
        parts = figures.parts.rounded()
        if parts.luck > 0:
            verdict = self.tr("Luck has left you {} better off than expected.")
        elif parts.luck < 0:
            verdict = self.tr("Luck has left you {} worse off than expected.")
        else:
            verdict = self.tr("Your result is just what was expected.")
        readings = zip(lines.captions, *(each.readings for each in series), strict=True)
        self.fill(
            self.tr("Bankroll"),
            [
                (self.tr("Hands"), f"{figures.hands:,}", theme.CREAM),
                (self.tr("Net result"), _signed(figures.net), _colour(figures.net)),
                (self.tr("Expected result"), _signed(parts.expected), theme.SKY),
            ],
            verdict.format(dollars(abs(parts.luck), always_cents=True)),
            LineChart(self.tr("Bankroll chart"), lines),
            [(self.tr("When"), *names), *readings],
            self.tr(
                "Expected is what your wagers and decisions return on average. Point at the chart,"
                " or use the arrow keys, for values."
            ),
        )


class LuckPage(Page):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        parts = figures.parts.rounded()
        names = (
            self.tr("House edge"),
            self.tr("Mistakes"),
            self.tr("Side-bet cost"),
            self.tr("Luck"),
            self.tr("Net result"),
        )
        cells = [(self.tr("Part"), self.tr("In all"), self.tr("Per 100 hands"))] + [
            (name, _signed(cents), _signed(100 * exact / figures.hands))
            for name, cents, exact in zip(
                names, (*parts, figures.net), (*figures.parts, figures.net), strict=True
            )
        ]
        self.fill(
            self.tr("Luck and skill"),
            [
                (self.tr("Mistakes"), _signed(parts.mistakes), _colour(parts.mistakes)),
                (self.tr("Luck"), _signed(parts.luck), _colour(parts.luck)),
                (self.tr("Luck percentile"), "…", theme.CREAM),
            ],
            self.tr("Working out how unusual that is…"),
            Waterfall(self.tr("Where the result came from"), cells, parts),
            cells,
            self.tr(
                "The house edge is the price of perfect play; mistakes and side bets are up to you."
                " Luck is the rest, and says nothing about the next hand. Rare big wins lift the"
                " average, so most players' luck is a little below zero."
            ),
        )

    def show_standing(self, standing: Standing) -> None:
        self.headlines[-1].setText(str(min(99, max(1, round(standing.percentile)))))
        self.verdict.setText(self._luck_in_words(standing))
        self.table.setAccessibleDescription(self.verdict.text())

    def _luck_in_words(self, standing: Standing) -> str:
        percentile = standing.percentile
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
        worse, better = round(100 * standing.worse), round(100 * standing.better)
        crowd = self.tr("Imagine 100 players who made your wagers and played perfectly.")
        if not worse:
            place = self.tr("Hardly any would have had worse luck.")
        elif not better:
            place = self.tr("Hardly any would have had better luck.")
        else:
            place = self.tr("About {} would have had worse luck, and {} better.")
        return f"{verdict} {crowd} {place.format(worse, better)}"


class AccuracyPage(Page):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        periods, overall = figures.periods, figures.overall
        names = self.tr("Ace-King hands"), self.tr("Other hands")
        columns = [each.ace_king for each in periods], [each.others for each in periods]
        series = [
            Series(name, colour, list(map(_percent, c)), list(map(self._score, c)), dashed)
            for name, colour, c, dashed in zip(
                names, (theme.GOLD, theme.SKY), columns, (False, True), strict=True
            )
        ]
        captions = [self.tr("Hands {:,} to {:,}").format(p.first, p.last) for p in periods]
        judged = overall.ace_king.plus(overall.others)
        scores = [value for each in series for value in each.values if value is not None]
        chart: QWidget
        if scores:
            scale = Scale.around(min(50, *scores), 100)
            xs = [period.last for period in periods]
            lines = Lines(self.tr("Hands played"), xs, captions, series, scale, "{:.0f}%".format)
            chart = LineChart(self.tr("Decision accuracy chart"), lines)
        else:
            chart = Notice(
                self.tr("No unaided decisions yet"),
                self.tr("Decide a hand before you look at its odds, and it will be scored here."),
            )
        verdict = self.tr("Right first time. Ace-King hands: {}. Other hands: {}.")
        self.fill(
            self.tr("Decisions"),
            [
                (names[0], self._headline(overall.ace_king), theme.GOLD),
                (names[1], self._headline(overall.others), theme.SKY),
                (self.tr("Left out: odds seen"), f"{figures.hands - judged.hands:,}", theme.CREAM),
            ],
            verdict.format(self._score(overall.ace_king), self._score(overall.others)),
            chart,
            [(self.tr("When"), *names), *zip(captions, *(s.readings for s in series), strict=True)],
            self.tr(
                "Your first choice counts, even if you changed it. Ace-King hands are the test of"
                " skill, as most others play themselves; only about one hand in 16 is Ace-King, so"
                " that line jumps about at first."
            ),
        )

    def _headline(self, judged: Judged) -> str:
        if not judged.hands:
            return self.tr("None yet")
        # Rounded down, so that 100% means no mistakes at all.
        return f"{1000 * (judged.hands - judged.wrong) // judged.hands / 10:g}%"

    def _score(self, judged: Judged) -> str:
        if not judged.hands:
            return self.tr("none yet")
        right = judged.hands - judged.wrong
        return self.tr("{:,} of {:,} ({})").format(right, judged.hands, self._headline(judged))


def _percent(judged: Judged) -> float | None:
    return 100 - 100 * judged.wrong / judged.hands if judged.hands else None


class DeckPage(Page):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        rows = figures.frequencies
        titles = self.tr("Your hand"), self.tr("Seen"), self.tr("Expected"), self.tr("Usual range")
        cells = [titles, *map(self._describe, rows)]
        verdicts = [self.tr("Verdict"), *map(self._judge, rows)]
        unusual = sum(not row.usual for row in rows)
        if unusual == 0:
            verdict = self.tr("Every count is within its usual range.")
        elif unusual == 1:
            verdict = self.tr(
                "One count is outside its usual range. With eleven counts, a fair deck does that"
                " up to one time in ten."
            )
        else:
            verdict = self.tr(
                "{} counts are outside their usual ranges. A fair deck seldom does that, though"
                " more of one hand does mean fewer of another."
            ).format(unusual)
        small = figures.hands < SMALL_SAMPLE
        if small:
            warning = self.tr("Small sample: under {:,} hands can show only a gross fault.")
            verdict = f"{warning.format(SMALL_SAMPLE)} {verdict}"
        self.fill(
            self.tr("Is the deck fair?"),
            [],
            verdict,
            RangeChart(
                self.tr("Hands seen beside hands expected"),
                cells,
                self.tr("Seen (dot) within the usual range (band)"),
                [Range(row.low, row.high, row.expected, row.seen) for row in rows],
            ),
            [(*row, text) for row, text in zip(cells, verdicts, strict=True)],
            self.tr(
                "A fair deck lands in each range at least 99 times in 100. Where fewer than five"
                " are expected, there are too few to tell."
            ),
        )
        if small:
            self.verdict.setPalette(styled_label("", theme.GOLD).palette())

    def _describe(self, row: Frequency) -> tuple[str, str, str, str]:
        name = self.tr("Dealer qualifies") if row.hand is None else type_name(row.hand)
        expected = self.tr("under 0.1") if row.expected < 0.1 else f"{row.expected:,.1f}"
        usual = self.tr("{:,} to {:,}").format(row.low, row.high)
        return name, f"{row.seen:,}", expected, usual if row.high > row.low else f"{row.low:,}"

    def _judge(self, row: Frequency) -> str:
        if not row.usual:
            return self.tr("Unusually many") if row.seen > row.high else self.tr("Unusually few")
        return self.tr("Too few to tell") if row.too_few else self.tr("Usual")
