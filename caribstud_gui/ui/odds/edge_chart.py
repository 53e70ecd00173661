"""The house edge against the ante, at a table with a maximum payout."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...odds.edge import chart_antes, edge_by_ante
from ...odds.progress import part_of
from ...storage.save.save import Save
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.numbers import money_in, percent
from ..background import Progress
from ..style import theme
from ..widgets.charts.axes import Scale
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.fields import named
from ..widgets.labels import note
from ..widgets.tabs import page_column
from .recount import Recount

_Points = list[tuple[int, float]]


def _count(save: Save, rules: Rules, progress: Progress) -> _Points:
    if not rules.sells_card:  # One count serves every ante, so there is nothing worth keeping.
        return edge_by_ante(rules, progress=progress)
    antes = chart_antes(rules)
    return [
        (ante, counted_edge(save, rules, ante, part_of(progress, number, len(antes))).house_edge)
        for number, ante in enumerate(antes)
    ]


class EdgeByAntePage(QWidget):
    def __init__(self, rules: Rules, save: Save) -> None:
        super().__init__()
        self._rules = rules
        self._inside = page_column(figures := QWidget(), top=0)
        self.recount = Recount(figures, lambda: partial(_count, save, rules), self._show)
        page_column(self).addWidget(self.recount)

    def _show(self, points: _Points) -> str:
        rules, money = self._rules, money_in(self._rules.currency)
        antes, edges = zip(*points, strict=True)
        readings = [percent(edge, 3, chance=False) for edge in edges]
        full_odds, mark = rules.full_odds_ante, None
        if full_odds is not None and rules.min_ante <= full_odds <= rules.max_ante:
            mark = (full_odds, tr("Full odds up to {ante}").format(ante=money(full_odds)))
        lines = Lines(
            tr("Ante"),
            antes,
            [tr("At an ante of {ante}").format(ante=money(ante)) for ante in antes],
            [Series(tr("House edge"), theme.GOLD, edges, readings)],
            Scale.around(min(edges), max(edges), 5, 0.0001),
            lambda share: percent(share, 2, chance=False),
            x_label=money,
            x_from=antes[0],
            mark=mark,
        )
        ends = tr("The house edge is {first} at {least} and {last} at {most}.").format(
            first=readings[0], least=money(antes[0]), last=readings[-1], most=money(antes[-1])
        )
        gist = f"{ends} {cap_sentence(rules)}"
        chart = LineChart(tr("The house edge against the ante"), lines)
        self._inside.addWidget(named(chart, "edgeChart"), 1)
        self._inside.addWidget(named(note(gist), "edgeChartNote"))
        self.setAccessibleDescription(gist)
        return gist
