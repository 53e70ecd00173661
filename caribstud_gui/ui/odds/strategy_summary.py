"""The strategy in a page: what always to bet and fold, the rules between, and what each costs."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from ...model.cards import HAND_SIZE
from ...model.plays import Decision
from ...model.ranking import Strength
from ...model.rules import Rules
from ...odds.edge import cost_per_100_hands
from ...strategy.chart_cells import example_cards, hand_text
from ...strategy.figures import StrategyCard
from ...strategy.sections import Section, amount_text, betting_section
from ...strategy.strategies import strategy_about, strategy_name
from ...words.catalogue import tr
from ...words.names import decision_word
from ...words.numbers import money_text, percent
from ..style import theme
from ..widgets.cards import CardRow
from ..widgets.fields import named
from ..widgets.figure_table import FigureTable
from ..widgets.labels import heading, note, styled_label
from ..widgets.panels import Panel, side_by_side
from ..widgets.tabs import page_column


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


class SummaryPage(QWidget):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        fold = tr("Always {fold}").format(fold=decision_word(rules, Decision.FOLD))
        self._bet = _DividingHand("betRule", tr("Always Bet"), theme.MINT, four_colour)
        self._fold = _DividingHand("foldRule", fold, theme.CORAL, four_colour)
        self._between = named(styled_label("", theme.CREAM), "threeRules")
        self._heading = heading("")
        headers = [
            tr("Strategy"),
            tr("How it plays"),
            tr("House edge"),
            tr("Cost"),
            tr("Extra cost"),
        ]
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
        self._fill_costs(card, edges)
        self.setAccessibleDescription(f"{bet} {fold} {self._between.text()}")

    def _fill_costs(self, card: StrategyCard, edges: Mapping[str, float]) -> None:
        currency, rows = card.rules.currency, []
        for key, edge in sorted(edges.items(), key=lambda way: way[1]):
            extra = cost_per_100_hands(edge - card.house_edge, card.ante)
            cost = money_text(currency, cost_per_100_hands(edge, card.ante), always_cents=True)
            more = amount_text(currency, extra) if extra else "–"
            words = strategy_name(key), strategy_about(card.rules, key)
            rows.append([*words, percent(edge, 3, chance=False), cost, more])
        self._costs.fill(rows)


class BuyingRulesPage(QWidget):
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
