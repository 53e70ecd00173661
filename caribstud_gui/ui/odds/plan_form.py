"""The evening that a player has in mind: the wagers, how long, and how they will play."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox

from ...model.money import UNIT
from ...model.rules import Rules
from ...odds.trip_limits import MAX_HANDS, MAX_PACE, USUAL_PACE, SideStakes, hands_in
from ...strategy.strategies import strategies_at, strategy_about, strategy_name
from ...words.amounts import parse_number
from ...words.catalogue import tr
from ...words.numbers import money_text, number_text
from ...words.side_bets import side_bet_words
from ..text.plain import no_mnemonic
from ..widgets.entry import AmountField, CountField, Entry
from ..widgets.fields import field_row, named
from ..widgets.labels import note
from ..widgets.panels import Panel
from .recount import ante_entry, ante_label, lone_field


@dataclass(frozen=True)
class Plan:
    ante: int
    hands: int
    strategy: str
    side: SideStakes


class _HoursField(Entry[Fraction]):
    def parse(self, text: str) -> Fraction:
        return parse_number(text)

    def set_value(self, value: Fraction) -> None:
        places = next((places for places in (0, 1) if value * 10**places % 1 == 0), 2)
        self.setText(number_text(value, places))


class PlanForm(Panel):
    """The bankroll is no part of the plan, since one page works it out."""

    changed = Signal()

    def __init__(self, rules: Rules, balance: int, meter: int) -> None:
        super().__init__()
        self._rules, self._linking = rules, False
        if balance < rules.antes_to_play * rules.min_ante:
            balance = rules.new_bankroll
        ante = min(rules.example_ante, balance // rules.antes_to_play // UNIT * UNIT)
        currency, most = rules.currency, rules.currency.most
        self.bankroll = AmountField("bankroll", currency, 0, most, min(balance, most))
        self._ante = ante_entry(rules, ante)
        self._hours = _HoursField("hours", 0, None, Fraction(5))
        self._pace = CountField("pace", 1, MAX_PACE, USUAL_PACE)
        self._hands = CountField("hands", 1, MAX_HANDS, 5 * USUAL_PACE)
        meter = max([meter, *(bet.least_meter for bet in rules.side_bets)])
        self._meter = AmountField("meter", currency, 0, most, min(meter, most))
        self._ticks = {bet: named(QCheckBox(), bet.key) for bet in rules.side_bets}
        self._strategy = named(QComboBox(), "strategy")
        self._about = named(note(""), "strategyAbout")
        self._pace.setAccessibleName(tr("Hands an hour"))
        self._lay_out()
        for field in (self._hours, self._pace):
            field.changed.connect(self._count_hands)
        self._hands.changed.connect(self._count_hours)
        for entry in (self._ante, self._hours, self._pace, self._hands, self._meter):
            entry.changed.connect(self.changed)
        for tick in self._ticks.values():
            tick.toggled.connect(self._follow)
        self._strategy.currentIndexChanged.connect(self._follow)
        self._follow()

    def entries(self) -> list[Entry[Any]]:
        """Those that the plan needs."""
        every: list[Entry[Any]] = [self._ante, self._hours, self._pace, self._hands, self._meter]
        return [entry for entry in every if entry.isEnabled()]

    def value(self) -> Plan | None:
        ante, hands = self._ante.value(), self._hands.value()
        if not ante or not hands or any(entry.problem for entry in self.entries()):
            return None
        bets = tuple(bet for bet, tick in self._ticks.items() if tick.isChecked())
        side = SideStakes(bets, self._meter.value() or 0)
        return Plan(ante, hands, self._strategy.currentData(), side)

    def _lay_out(self) -> None:
        rules, add = self._rules, self.column.addLayout
        self.column.setSpacing(6)
        add(field_row((tr("&Bankroll"), self.bankroll, 1), (ante_label(rules), self._ante, 1)))
        hours, pace = (tr("H&ours"), self._hours, 1), (tr("&Per hour"), self._pace, 1)
        add(field_row(hours, pace, (tr("&Hands"), self._hands, 1)))
        for bet, tick in self._ticks.items():
            name, stake = side_bet_words(bet.key).name, money_text(rules.currency, bet.stake)
            label = tr("{side_bet}, {stake} a hand").format(side_bet=name, stake=stake)
            tick.setText(no_mnemonic(label))
            self.column.addWidget(tick)
            if bet is rules.jackpot:
                add(lone_field(tr("Today's m&eter"), self._meter, ""))
        for key in strategies_at(rules):
            self._strategy.addItem(strategy_name(key), key)
        add(field_row((tr("&Strategy"), self._strategy, 1)))
        self.column.addWidget(self._about)

    def _follow(self) -> None:
        jackpot = self._rules.jackpot
        self._meter.setEnabled(bool(jackpot and self._ticks[jackpot].isChecked()))
        self._about.setText(strategy_about(self._rules, self._strategy.currentData()))
        self._strategy.setAccessibleDescription(self._about.text())
        self.changed.emit()

    def _count_hands(self) -> None:
        hours, pace = self._hours.value(), self._pace.value()
        if hours is not None and pace:
            self._link(self._hands, hands_in(hours, pace))

    def _count_hours(self) -> None:
        if (hands := self._hands.value()) and (pace := self._pace.value()):
            self._link(self._hours, Fraction(hands, pace))

    def _link(self, field: Entry[Any], value: int | Fraction) -> None:
        """The field that follows must not rewrite the one being typed in."""
        if not self._linking:
            self._linking = True
            field.set_value(value)
            self._linking = False
