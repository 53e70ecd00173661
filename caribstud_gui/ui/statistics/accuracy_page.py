"""How often the first choice was the better play."""

from PySide6.QtWidgets import QWidget

from ...history.statistics import Statistics
from ...storage.save.tallies import Judged
from ...words.catalogue import tr
from ..style import theme
from ..widgets.charts.axes import Scale
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.notice import Notice
from ..widgets.panels import filled_tile
from .page import StatisticsPage


class AccuracyPage(StatisticsPage):
    def __init__(self, figures: Statistics) -> None:
        super().__init__()
        periods, overall = figures.periods, figures.overall
        names = tr("Ace-King hands"), tr("Other hands")
        columns = [each.ace_king for each in periods], [each.others for each in periods]
        series = [
            Series(name, colour, list(map(_percent, c)), list(map(self._score, c)), dashed)
            for name, colour, c, dashed in zip(
                names, (theme.GOLD, theme.SKY), columns, (False, True), strict=True
            )
        ]
        captions = [tr("Hands {:,} to {:,}").format(p.first, p.last) for p in periods]
        judged = overall.ace_king.plus(overall.others)
        scores = [value for each in series for value in each.values if value is not None]
        chart: QWidget
        if scores:
            scale = Scale.around(min(50, *scores), 100)
            xs = [period.last for period in periods]
            lines = Lines(tr("Hands played"), xs, captions, series, scale, "{:.0f}%".format)
            chart = LineChart(tr("Decision accuracy chart"), lines)
        else:
            chart = Notice(
                tr("No unaided decisions yet"),
                tr("Decide a hand before you look at its odds, and it will be scored here."),
            )
        verdict = tr("Right first time with Ace-King: {}. With other hands: {}.")
        self.fill(
            tr("&Decisions"),
            [
                filled_tile(names[0], "aceKingLabel", self._headline(overall.ace_king)),
                filled_tile(names[1], "othersLabel", self._headline(overall.others)),
                filled_tile(
                    tr("Left out: odds seen"),
                    "aidedLabel",
                    f"{figures.hands - judged.hands:,}",
                ),
            ],
            verdict.format(self._score(overall.ace_king), self._score(overall.others)),
            chart,
            [(tr("When"), *names), *zip(captions, *(s.readings for s in series), strict=True)],
            tr(
                "Your first choice counts, even if you changed it. Ace-King hands are the test of"
                " skill, as most others play themselves; only about one hand in 16 is Ace-King, so"
                " that line jumps about at first."
            ),
        )

    def _headline(self, judged: Judged) -> str:
        if not judged.hands:
            return tr("None yet")
        # Rounded down, so that 100% means no mistakes at all.
        return f"{1000 * (judged.hands - judged.wrong) // judged.hands / 10:g}%"

    def _score(self, judged: Judged) -> str:
        if not judged.hands:
            return tr("none yet")
        right = judged.hands - judged.wrong
        return tr("{:,} of {:,} ({})").format(right, judged.hands, self._headline(judged))


def _percent(judged: Judged) -> float | None:
    return 100 - 100 * judged.wrong / judged.hands if judged.hands else None
