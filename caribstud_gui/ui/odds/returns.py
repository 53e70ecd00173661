"""What the table and its side bets return, outcome by outcome."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...odds.edge import Edge
from ...storage.save.save import Save
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.numbers import money_in, one_in, percent
from ..background import Progress
from ..text.numbers import signed
from ..widgets.dialog import WorkDialog
from ..widgets.entry import Entry
from ..widgets.figure_table import FigureTable
from ..widgets.labels import note
from ..widgets.panels import Tile, side_by_side
from ..widgets.tabs import page_column, page_tabs
from .counting import ante_entry, ante_label, lone_field
from .edge_chart import EdgeByAntePage
from .recount import Recount
from .side_bet_pages import BonusPage, JackpotPage


class ReturnsDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, meter: int, save: Save) -> None:
        title = tr("Returns – {table}").format(table=rules.name)
        super().__init__(parent, title, 960, 700)
        self.main_game = _MainGame(rules, save)
        tabs = page_tabs(title)
        tabs.addTab(self.main_game, tr("&Main game"))
        if rules.max_payout and rules.min_ante < rules.max_ante:
            tabs.addTab(EdgeByAntePage(rules, save), tr("&Edge by ante"))
        if rules.jackpot:
            tabs.addTab(JackpotPage(rules, rules.jackpot, meter), tr("&Jackpot"))
        if rules.bonus:
            tabs.addTab(BonusPage(rules, rules.bonus), tr("5+1 &bonus"))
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
        headers = [
            tr("Outcome"),
            tr("Antes"),
            tr("Deals"),
            tr("Chance"),
            tr("1 in"),
            tr("Return"),
        ]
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
        self._edge.show_figure(
            percent(edge.house_edge, 3, chance=False),
            tr("A return of {share} at {ante}.").format(ante=money(ante), share=returned),
        )
        self._hundred.show_figure(
            money(-100 * ante * edge.house_edge, signed=True, always_cents=True),
            tr("On average, with perfect play."),
            tr("100 hands at {ante}").format(ante=money(ante)),
        )
        self._swing.show_figure(
            tr("{antes:,.2f} antes").format(antes=edge.standard_deviation),
            tr("The standard deviation."),
        )
        rows = [
            [
                outcome.label,
                signed(float(outcome.net), ",.0f" if outcome.net % 1 == 0 else ",.2f"),
                f"{outcome.deals:,}",
                percent(outcome.deals / edge.deals, 4),
                one_in(outcome.deals / edge.deals),
                signed(float(outcome.net * outcome.deals / edge.deals), ".4%"),
            ]
            for outcome in edge.outcomes
        ]
        in_all = signed(-edge.house_edge, ".4%")
        self._table.fill(rows, [tr("Every deal"), "", f"{edge.deals:,}", "100%", "", in_all])
        footnote = tr("Counted over every possible deal, with perfect play and no side bets.")
        if self._rules.sells_card:
            buying = tr("It buys a card on {0} of hands, and the fee is in each net.")
            footnote += " " + buying.format(percent(edge.buy_share, 2))
        self._footnote.setText(footnote)
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
        return self.accessibleDescription()
