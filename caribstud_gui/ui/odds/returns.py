"""What the table and its side bets return, outcome by outcome."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...odds.edge import Edge, cost_per_100_hands
from ...odds.progress import part_of
from ...storage.save.save import Save
from ...strategy.strategies import chart_antes, edge_by_ante
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.names import table_name
from ...words.numbers import money_in, number_text, one_in, percent
from ...words.side_bets import side_bet_words
from ..background import Progress
from ..style import theme
from ..widgets.charts.axes import Scale
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.dialog import WorkDialog
from ..widgets.entry import Entry
from ..widgets.fields import named
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column, page_tabs
from .counting import ante_entry, ante_label, lone_field
from .recount import Recount
from .side_bet_page import SideBetPage


class ReturnsDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, meter: int, save: Save) -> None:
        title = tr("Returns – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 960, 700)
        self.main_game = _MainGame(rules, save)
        tabs = page_tabs(title)
        tabs.addTab(self.main_game, tr("&Main game"))
        if rules.max_payout and rules.min_ante < rules.max_ante:
            tabs.addTab(_EdgeByAnte(rules, save), tr("&Edge by ante"))
        for bet in rules.side_bets:
            tabs.addTab(SideBetPage(rules, bet, meter), f"&{side_bet_words(bet.key).name}")
        self.body.addWidget(tabs)
        self.main_game.ante.setFocus()
        self.main_game.ante.selectAll()

    def on_enter(self) -> None:
        if isinstance(field := self.focusWidget(), Entry):
            field.check()


class _MainGame(QWidget):
    def __init__(self, rules: Rules, save: Save) -> None:
        super().__init__()
        self._rules, self._save = rules, save
        self.ante = ante_entry(rules)
        self._edge = Tile(tr("House edge"), "edgeLabel")
        self._hundred = Tile("", "hundredLabel")
        self._swing = Tile(tr("Swing of one hand"), "swingLabel")
        self._tiles = (self._edge, self._hundred, self._swing)
        headers = [tr("Outcome"), tr("Antes"), tr("Deals"), tr("Chance"), tr("1 in"), tr("Return")]
        self._table = FigureTable(tr("The main game's outcomes"), "outcomeTable", headers)
        self._footnote = note("")
        inside = page_column(figures := QWidget(), top=0)
        inside.addLayout(side_by_side(*self._tiles))
        inside.addWidget(self._table, 1)
        inside.addWidget(self._footnote)
        self.recount = Recount(figures, self._make_job, self._show)
        self.ante.changed.connect(self.recount.count_soon)
        column = page_column(self)
        column.addLayout(lone_field(ante_label(rules), self.ante, cap_sentence(rules)))
        column.addWidget(self.recount, 1)

    def _make_job(self) -> Callable[[Progress], tuple[int, Edge]] | None:
        save, rules, ante = self._save, self._rules, self.ante.value()
        if ante is None:
            return None
        return lambda progress: (ante, counted_edge(save, rules, ante, progress))

    def _show(self, found: tuple[int, Edge]) -> str:
        (ante, edge), money = found, money_in(self._rules.currency)
        returned = percent(1 - edge.house_edge, 2, chance=False)
        detail = tr("A return of {share} at {ante}.").format(ante=money(ante), share=returned)
        self._edge.show_figure(percent(edge.house_edge, 3, chance=False), detail)
        self._hundred.show_figure(
            money(-cost_per_100_hands(edge.house_edge, ante), signed=True, always_cents=True),
            tr("On average, with perfect play."),
            tr("100 hands at {ante}").format(ante=money(ante)),
        )
        self._swing.show_figure(
            tr("{decimal} antes").format(decimal=number_text(edge.standard_deviation, 2)),
            tr("How far it strays: the standard deviation."),
        )
        rows = [
            [
                outcome.label(self._rules),
                number_text(outcome.net, 2 if outcome.net % 1 else 0, signed=True),
                number_text(outcome.deals),
                percent(outcome.deals / edge.deals, 4),
                one_in(outcome.deals / edge.deals),
                percent(outcome.net * outcome.deals / edge.deals, 4, chance=False, signed=True),
            ]
            for outcome in edge.outcomes
        ]
        in_all = percent(-edge.house_edge, 4, chance=False, signed=True)
        total = [tr("Every deal"), "", number_text(edge.deals), percent(1, 0), "", in_all]
        self._table.fill(rows, total)
        footnote = tr("Counted over every possible deal, with perfect play and no side bets.")
        if self._rules.sells_card:
            buying = tr(
                "Perfect play buys a card on {share} of hands, and the results include the fee."
            )
            footnote += " " + buying.format(share=percent(edge.buy_share, 2))
        self._footnote.setText(footnote)
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
        return self.accessibleDescription()


def _edges_by_ante(save: Save, rules: Rules, progress: Progress) -> list[tuple[int, float]]:
    if not rules.sells_card:  # One count serves every ante, so there is nothing worth keeping.
        return edge_by_ante(rules, progress=progress)
    antes = chart_antes(rules)
    return [
        (ante, counted_edge(save, rules, ante, part_of(progress, number, len(antes))).house_edge)
        for number, ante in enumerate(antes)
    ]


class _EdgeByAnte(QWidget):
    def __init__(self, rules: Rules, save: Save) -> None:
        super().__init__()
        self._rules = rules
        self._inside = page_column(figures := QWidget(), top=0)
        self.recount = Recount(figures, lambda: partial(_edges_by_ante, save, rules), self._show)
        page_column(self).addWidget(self.recount)

    def _show(self, points: list[tuple[int, float]]) -> str:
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
