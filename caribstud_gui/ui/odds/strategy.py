"""The strategy panel, worked out from the table's rules at a stated ante."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QVBoxLayout, QWidget

from ...coach.counted import counted_edge, counted_estimate
from ...model.cards import HAND_SIZE
from ...model.plays import Decision
from ...model.ranking import Strength
from ...model.rules import Rules
from ...odds.edge import OPTIMAL
from ...odds.estimate import Estimate, is_estimated
from ...odds.progress import stage
from ...storage.save.save import Save
from ...strategy.chart_cells import example_cards, hand_text
from ...strategy.returns import edge_text, estimate_note, hundred_hands
from ...strategy.sections import (
    Section,
    betting_section,
    buying_section,
    changing_section,
    seen_sentence,
)
from ...strategy.strategies import (
    CARD,
    StrategyCard,
    card_estimate,
    strategies_at,
    strategy_about,
    strategy_card,
    strategy_edge,
    strategy_name,
)
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.names import decision_word, table_name
from ...words.numbers import money_text
from ..background import Progress
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.looks import Look, look_named
from ..text.wording import labelled
from ..widgets.banner import Banner, BannerTile
from ..widgets.buttons import make_primary
from ..widgets.cards import CardRow, FeltPatch
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.figure_table import WholeTable
from ..widgets.flow import Row
from ..widgets.labels import heading, note, styled_label
from ..widgets.panels import Panel, side_by_side
from ..widgets.scroller import Scroller
from ..widgets.tabs import page_column, page_tabs
from .card_page import CardPage
from .charts import BuyingChart, PlayChart
from .cost_bars import CostBars, CostRow
from .recount import Recount, add_button, ante_entry, ante_label, lone_field

_Strategy = tuple[StrategyCard, dict[str, Estimate]]  # With the edge of each named strategy.


def _work_out(save: Save, rules: Rules, ante: int, progress: Progress) -> _Strategy:
    perfect = counted_estimate(save, rules, ante, stage(progress, 0, 0.7))
    optimal, finding = counted_edge(save, rules, ante), stage(progress, 0.7, 0.8)
    card = strategy_card(rules, ante, edge=optimal, perfect=perfect, progress=finding)
    edges = {OPTIMAL: perfect}
    for key in strategies_at(rules)[1:]:
        part = stage(progress, 0.8, 1) if key == CARD else None
        edge = strategy_edge(rules, key, ante=ante, optimal=optimal, progress=part)
        edges[key] = card_estimate(card, edge) if key == CARD else Estimate.counted(rules, edge)
    return card, edges


class _Pages(Recount[_Strategy]):
    def hasHeightForWidth(self) -> bool:
        """Each page scrolls by itself, so none may ask the panel for all the height it likes."""
        return False

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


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
        self._ante = ante_entry(rules)
        self.body.addLayout(lone_field(ante_label(rules), self._ante, cap_sentence(rules)))
        self._tabs = page_tabs(title)
        self._add_pages(rules, four_colour)
        if at_card:
            self._tabs.setCurrentWidget(self._card)
        job = partial(_work_out, save, rules)
        self.recount = _Pages(self._tabs, [self._ante], job, self._show)
        self.body.addWidget(self.recount, 1)
        self.buttons.addButton(self._card.paper_button, QDialogButtonBox.ButtonRole.ActionRole)
        self._card.paper_button.setAutoDefault(False)
        self._card_buttons = (
            add_button(self, tr("&Print…"), "printButton", self._card.print_card),
            make_primary(add_button(self, tr("Save as P&DF…"), "pdfButton", self._card.save_pdf)),
        )
        self._offer_card(False)
        self._ante.changed.connect(lambda: self._offer_card(False))
        self._ante.setFocus()
        self._ante.selectAll()

    def on_enter(self) -> None:
        self._ante.check()

    def _add_pages(self, rules: Rules, four_colour: bool) -> None:
        add = self._tabs.addTab
        self._summary = _SummaryPage(rules, four_colour)
        self._ace_king = PlayChart(rules, "aceKingChart")
        self._other = PlayChart(rules, "otherChart")
        self._buying_rules, self._buying = _BuyingRulesPage(rules, four_colour), BuyingChart(rules)
        self._card = CardPage()
        add(self._summary, tr("&Summary"))
        add(self._ace_king, tr("Ace-&King chart"))
        add(self._other, tr("&Other hands"))
        add(self._buying_rules, tr("&When to buy"))
        add(self._buying, tr("&Buying chart"))
        add(self._card, tr("Strategy ca&rd"))

    def _offer_card(self, ready: bool) -> None:
        for button in self._card_buttons:
            button.setEnabled(ready)

    def _show(self, found: _Strategy) -> str:
        card, edges = found
        chart, buying = card.chart, card.buying
        self._summary.show_card(card, edges)
        self._ace_king.show_chart(chart.ace_king, card.ante)
        self._other.show_chart(chart.exceptions, card.ante)
        if buying:
            self._buying_rules.show_sections(
                buying_section(card, buying),
                changing_section(card, card.changing) if card.changing else None,
            )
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


class _HandRule(Panel):
    """A rule, beside five cards on the felt."""

    def __init__(self, name: str, title: str, colour: str, look: Look, four_colour: bool) -> None:
        super().__init__()
        self._title = title
        self.cards = CardRow(title, HAND_SIZE, four_colour, 38)
        self.cards.setFixedSize(self.cards.sizeHint())
        on_felt = QHBoxLayout(felt := FeltPatch(look))
        on_felt.setContentsMargins(8, 8, 8, 5)
        on_felt.addWidget(self.cards)
        felt.setFixedSize(felt.sizeHint())
        self.words = named(styled_label("", theme.CREAM), name)
        lead, beside = styled_label(title, colour), QVBoxLayout()
        lead.setFont(text_font(Face.SERIF, 20))
        beside.setSpacing(0)
        beside.addWidget(lead)
        beside.addWidget(self.words, 1, Qt.AlignmentFlag.AlignTop)
        self.column.addLayout(row := Row(narrowest=100))
        row.addLayout(beside, 1)
        row.addWidget(felt)

    def show_hand(self, hand: Strength, sentence: str) -> str:
        self.cards.show_cards(example_cards(hand))
        self.words.setText(sentence.format(hand=hand_text(hand)))
        return labelled(self._title, self.words.text())


class _SummaryPage(Scroller):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__(page := QWidget())
        fold = tr("Always {fold}").format(fold=decision_word(rules, Decision.FOLD))
        look = look_named(rules.felt)
        self._bet = _HandRule("betRule", tr("Always Bet"), theme.MINT, look, four_colour)
        self._fold = _HandRule("foldRule", fold, theme.CORAL, look, four_colour)
        self._between = named(styled_label("", theme.CREAM), "threeRules")
        self._edge = BannerTile(tr("House edge"), "edgeLabel")
        self._edge.setFixedWidth(scaled(230))
        banner = Banner(self._edge)
        banner.row.addWidget(self._between, 3)
        self._heading, self._costs = heading(""), CostBars("strategyCosts")
        column = page_column(page)
        column.setSpacing(8)
        if rules.sells_card:
            column.addWidget(note(tr("First see “When to buy”. If you do not buy:")))
        column.addLayout(side_by_side(self._bet, self._fold))
        column.addWidget(banner)
        if rules.max_hands > 1:
            column.addWidget(note(seen_sentence()))
        column.addWidget(self._heading)
        column.addWidget(self._costs, 1)
        if is_estimated(rules):
            column.addWidget(note(estimate_note()))

    def show_card(self, card: StrategyCard, edges: Mapping[str, Estimate]) -> None:
        """`edges` are those of the named strategies."""
        self._edge.show_figure(edge_text(card.perfect, 3), tr("With perfect play"))
        guide, ante = card.betting, money_text(card.rules.currency, card.ante)
        if guide.always_bet_from.is_ace_king:
            bet = tr("{hand} or better, which includes any pair.")
        else:
            bet = tr("{hand} and every better hand, whatever the dealer shows.")
        fold = tr("{hand} and every lower hand, whatever the dealer shows.")
        bet = self._bet.show_hand(guide.always_bet_from, bet)
        fold = self._fold.show_hand(guide.always_fold_up_to, fold)
        section = betting_section(card)
        steps = [f"{number}. {step}" for number, step in enumerate(section.steps, start=1)]
        usual = section.note.removesuffix(seen_sentence())
        self._between.setText("\n".join([section.lines[-1], *(steps or [usual])]))
        self._heading.setText(tr("What 100 hands cost at an ante of {ante}").format(ante=ante))
        self.setAccessibleDescription(f"{bet} {fold} {self._between.text()}")
        rules, rows = card.rules, []
        for key, edge in sorted(edges.items(), key=lambda way: way[1].house_edge):
            cost = hundred_hands(rules, edge.house_edge, card.ante, edge.exact)
            words = strategy_name(key), strategy_about(rules, key)
            rows.append(CostRow(*words, edge.house_edge, cost, edge_text(edge, 3)))
        self._costs.show_costs(rows)


class _BuyingRulesPage(Scroller):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__(page := QWidget())
        self._lead = named(styled_label("", theme.CREAM), "buyingLead")
        headers = [tr("Your best draw"), tr("With no pair"), tr("With a pair")]
        self._table = WholeTable(tr("A rule of thumb for buying"), "buyingTable", headers, 3)
        self._table.setWordWrap(True)
        self._cost = named(note(""), "buyingCost")
        title, look = tr("Changing all five"), look_named(rules.felt)
        self._five = _HandRule("changingRule", title, theme.GOLD, look, four_colour)
        self._five.cards.show_cards([None] * HAND_SIZE)
        column = page_column(page)
        column.addWidget(self._lead)
        column.addWidget(self._table, 1)
        column.addWidget(self._cost)
        column.addWidget(self._five)

    def show_sections(self, buying: Section, changing: Section | None) -> None:
        self._lead.setText(" ".join(buying.lines))
        self._table.fill(buying.grid[1:])
        self._cost.setText(buying.note)
        five = " ".join([*changing.lines, changing.note]) if changing else ""
        self._five.words.setText(five)
        self._five.setVisible(bool(five))
        self.setAccessibleDescription(f"{self._lead.text()} {buying.note} {five}".strip())
