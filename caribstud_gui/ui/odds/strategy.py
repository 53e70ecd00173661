"""The strategy panel, worked out from the table's rules at a stated ante."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from ...coach.counted import counted_edge
from ...model.rules import Rules
from ...storage.save.save import Save
from ...strategy.figures import StrategyCard, strategy_card
from ...strategy.sections import buying_section
from ...strategy.strategies import strategies_at, strategy_edge
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.names import table_name
from ..background import Progress
from ..widgets.buttons import make_primary
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.tabs import page_tabs
from .card_page import CardPage
from .counting import ante_entry, ante_label, lone_field
from .play_chart import BuyingChart, PlayChart
from .recount import Recount
from .strategy_summary import BuyingRulesPage, SummaryPage

if TYPE_CHECKING:
    from ...odds.chart import Chart


@dataclass(frozen=True)
class _Strategy:
    card: StrategyCard
    chart: "Chart"
    edges: dict[str, float]  # Of each named strategy.


def _work_out(save: Save, rules: Rules, ante: int, progress: Progress) -> _Strategy:
    from ...odds.chart import strategy_chart  # Loading NumPy takes several frames.

    optimal = counted_edge(save, rules, ante, progress)
    card = strategy_card(rules, ante, edge=optimal)
    edges = {
        key: strategy_edge(rules, key, ante=ante, optimal=optimal).house_edge
        for key in strategies_at(rules)
    }
    return _Strategy(card, strategy_chart(rules, ante), edges)


class StrategyDialog(WorkDialog):
    def __init__(
        self,
        parent: QWidget | None,
        rules: Rules,
        four_colour: bool,
        save: Save,
        *,
        at_card: bool = False,
    ) -> None:
        title = tr("Strategy – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 1020, 680)
        self._rules, self._save = rules, save
        self._ante = ante_entry(rules)
        self.body.addLayout(lone_field(ante_label(rules), self._ante, cap_sentence(rules)))
        self._tabs = page_tabs(title)
        self._add_pages(four_colour)
        if at_card:
            self._tabs.setCurrentWidget(self._card)
        self.recount = Recount(self._tabs, self._make_job, self._show)
        self.body.addWidget(self.recount, 1)
        self.buttons.addButton(self._card.paper_button, QDialogButtonBox.ButtonRole.ActionRole)
        self._card.paper_button.setAutoDefault(False)
        self._card_buttons = (
            self._add_button(tr("&Print…"), "printButton", self._card.print_card),
            make_primary(self._add_button(tr("Save as P&DF…"), "pdfButton", self._card.save_pdf)),
        )
        self._offer_card(False)
        self._ante.changed.connect(lambda: self._offer_card(False))
        self._ante.changed.connect(self.recount.count_soon)
        self._ante.setFocus()
        self._ante.selectAll()

    def on_enter(self) -> None:
        self._ante.check()

    def _add_pages(self, four_colour: bool) -> None:
        rules, add = self._rules, self._tabs.addTab
        self._summary = SummaryPage(rules, four_colour)
        self._ace_king = PlayChart(rules, "aceKingChart")
        self._other = PlayChart(rules, "otherChart")
        self._buying_rules, self._buying = BuyingRulesPage(), BuyingChart(rules)
        self._card = CardPage()
        add(self._summary, tr("&Summary"))
        add(self._ace_king, tr("Ace-&King chart"))
        add(self._other, tr("&Other hands"))
        add(self._buying_rules, tr("&When to buy"))
        add(self._buying, tr("&Buying chart"))
        add(self._card, tr("Strategy ca&rd"))

    def _add_button(self, text: str, name: str, then: Callable[[], None]) -> QPushButton:
        button = named(QPushButton(text), name)
        button.clicked.connect(then)
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        return button

    def _offer_card(self, ready: bool) -> None:
        for button in self._card_buttons:
            button.setEnabled(ready)

    def _make_job(self) -> Callable[[Progress], _Strategy] | None:
        ante = self._ante.value()
        return partial(_work_out, self._save, self._rules, ante) if ante else None

    def _show(self, found: _Strategy) -> str:
        card, chart, buying = found.card, found.chart, found.card.buying
        self._summary.show_card(card, found.edges)
        self._ace_king.show_chart(chart.ace_king, card.ante)
        self._other.show_chart(chart.exceptions, card.ante)
        if buying:
            self._buying_rules.show_section(buying_section(card, buying))
            self._buying.show_chart(buying.rows, card.ante)
        self._card.show_card(card)
        for page, wanted in (
            (self._other, chart.exceptions),
            (self._buying_rules, buying),
            (self._buying, buying and buying.rows),
        ):
            self._tabs.setTabVisible(self._tabs.indexOf(page), bool(wanted))
        self._offer_card(True)
        return self._tabs.currentWidget().accessibleDescription()
