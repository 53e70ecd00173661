"""Is the deck fair? The hands dealt, beside those expected."""

from ...history.fairness import SMALL_SAMPLE, Frequency
from ...history.statistics import Statistics
from ...words.catalogue import tr
from ...words.names import type_name
from ..style import theme
from ..widgets.charts.bars import Range, RangeChart
from ..widgets.labels import recolour
from .page import StatisticsPage


class DeckPage(StatisticsPage):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        rows = figures.frequencies
        titles = tr("Your hand"), tr("Seen"), tr("Expected"), tr("Usual range")
        cells = [titles, *map(self._describe, rows)]
        verdicts = [tr("Verdict"), *map(self._judge, rows)]
        unusual = sum(not row.usual for row in rows)
        if unusual == 0:
            verdict = tr("Every count is within its usual range.")
        elif unusual == 1:
            verdict = tr(
                "One count is outside its usual range. With eleven counts, a fair deck does that"
                " up to one time in ten."
            )
        else:
            verdict = tr(
                "{} counts are outside their usual ranges. A fair deck seldom does that, though"
                " more of one hand does mean fewer of another."
            ).format(unusual)
        small = figures.hands < SMALL_SAMPLE
        if small:
            warning = tr("Small sample: under {:,} hands can show only a gross fault.")
            verdict = f"{warning.format(SMALL_SAMPLE)} {verdict}"
        self.fill(
            tr("Is the deck &fair?"),
            [],
            verdict,
            RangeChart(
                tr("Hands seen beside hands expected"),
                cells,
                tr("Seen (dot), expected (line) and usual range (band)"),
                [Range(row.low, row.high, row.expected, row.seen) for row in rows],
            ),
            [(*row, text) for row, text in zip(cells, verdicts, strict=True)],
            tr(
                "A fair deck lands in each range at least 99 times in 100. Where fewer than five"
                " are expected, there are too few to tell."
            ),
        )
        if small:
            recolour(self.verdict, theme.GOLD)

    def _describe(self, row: Frequency) -> tuple[str, str, str, str]:
        name = tr("Dealer qualifies") if row.hand is None else type_name(row.hand)
        expected = tr("under 0.1") if row.expected < 0.1 else f"{row.expected:,.1f}"
        usual = tr("{:,} to {:,}").format(row.low, row.high)
        return name, f"{row.seen:,}", expected, usual if row.high > row.low else f"{row.low:,}"

    def _judge(self, row: Frequency) -> str:
        if not row.usual:
            return tr("Unusually many") if row.seen > row.high else tr("Unusually few")
        return tr("Too few to tell") if row.too_few else tr("Usual")
