"""The strategy panel, worked out from the table's rules at a stated ante."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from ...coach.counted import counted_edge
from ...model.cards import HAND_SIZE
from ...model.plays import Decision
from ...model.ranking import Strength
from ...model.rules import Rules
from ...odds.edge import cost_per_100_hands
from ...storage.save.save import Save
from ...strategy.chart_cells import example_cards, hand_text
from ...strategy.returns import hundred_hands
from ...strategy.sections import Section, amount_text, betting_section, buying_section
from ...strategy.strategies import (
    StrategyCard,
    strategies_at,
    strategy_about,
    strategy_card,
    strategy_edge,
    strategy_name,
)
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.names import decision_word, table_name
from ...words.numbers import money_text, percent
from ..background import Progress
from ..style import theme
from ..widgets.buttons import make_primary
from ..widgets.cards import CardRow
from ..widgets.dialog import WorkDialog
from ..widgets.fields import named
from ..widgets.figure_table import FigureTable
from ..widgets.labels import heading, note, styled_label
from ..widgets.panels import Panel, side_by_side
from ..widgets.tabs import page_column, page_tabs
from .card_page import CardPage
from .charts import BuyingChart, PlayChart
from .recount import Recount, add_button, ante_entry, ante_label, lone_field

_Strategy = tuple[StrategyCard, dict[str, float]]  # With the house edge of each named strategy.


def _work_out(save: Save, rules: Rules, ante: int, progress: Progress) -> _Strategy:
    optimal = counted_edge(save, rules, ante, progress)
    return strategy_card(rules, ante, edge=optimal), {
        key: strategy_edge(rules, key, ante=ante, optimal=optimal).house_edge
        for key in strategies_at(rules)
    }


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
        self.recount = Recount(self._tabs, [self._ante], job, self._show)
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
        self._buying_rules, self._buying = _BuyingRulesPage(), BuyingChart(rules)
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


class _DividingHand(Panel):
    def __init__(self, name: str, title: str, colour: str, four_colour: bool) -> None:
        super().__init__()
        self._title = title
        self._cards = CardRow(tr("The dividing hand"), HAND_SIZE, four_colour, 36)
        self._cards.setFixedSize(self._cards.sizeHint())
        self._words = named(styled_label("", theme.CREAM), name)
        self.column.addWidget(styled_label(title, colour, 1.25, bold=True))
        row = side_by_side(self._words)
        row.addWidget(self._cards)
        self.column.addLayout(row)

    def show_hand(self, hand: Strength, sentence: str) -> str:
        self._cards.show_cards(example_cards(hand))
        self._words.setText(sentence.format(hand=hand_text(hand)))
        return f"{self._title}: {self._words.text()}"


class _SummaryPage(QWidget):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        fold = tr("Always {fold}").format(fold=decision_word(rules, Decision.FOLD))
        self._bet = _DividingHand("betRule", tr("Always Bet"), theme.MINT, four_colour)
        self._fold = _DividingHand("foldRule", fold, theme.CORAL, four_colour)
        self._between = named(styled_label("", theme.CREAM), "threeRules")
        self._heading = heading("")
        headers = [tr("Strategy"), tr("How it plays"), tr("House edge")]
        headers += [tr("Cost"), tr("Extra cost")]
        title = tr("What each strategy costs")
        self._costs = FigureTable(title, "costTable", headers, 2, wide=1)
        column = page_column(self)
        if rules.sells_card:
            column.addWidget(note(tr("First see “When to buy”. If you do not buy:")))
        column.addLayout(side_by_side(self._bet, self._fold))
        column.addWidget(self._between)
        column.addWidget(self._heading)
        column.addWidget(self._costs, 1)

    def show_card(self, card: StrategyCard, edges: Mapping[str, float]) -> None:
        """`edges` are the house edges of the named strategies."""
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
        self._between.setText("\n".join([section.lines[-1], *(steps or [section.note])]))
        self._heading.setText(tr("What 100 hands cost at an ante of {ante}").format(ante=ante))
        self.setAccessibleDescription(f"{bet} {fold} {self._between.text()}")
        currency, rows = card.rules.currency, []
        for key, edge in sorted(edges.items(), key=lambda way: way[1]):
            extra = cost_per_100_hands(edge - card.house_edge, card.ante)
            cost = hundred_hands(card.rules, edge, card.ante)
            more = amount_text(currency, extra) if extra else "–"
            words = strategy_name(key), strategy_about(card.rules, key)
            rows.append([*words, percent(edge, 3, chance=False), cost, more])
        self._costs.fill(rows)


class _BuyingRulesPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lead = named(styled_label("", theme.CREAM), "buyingLead")
        headers = [tr("Your best draw"), tr("With no pair"), tr("With a pair")]
        self._table = FigureTable(tr("A rule of thumb for buying"), "buyingTable", headers, 3)
        self._cost = named(styled_label("", theme.CREAM), "buyingCost")
        column = page_column(self)
        column.addWidget(self._lead)
        column.addWidget(self._table, 1)
        column.addWidget(self._cost)

    def show_section(self, section: Section) -> None:
        self._lead.setText(" ".join(section.lines))
        self._table.fill(section.grid[1:])
        self._cost.setText(section.note)
        self.setAccessibleDescription(f"{self._lead.text()} {section.note}")
