"""A page of the history as a table: what each cell says."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QObject,
    Qt,
)

from ....model.cards import Cards
from ....model.money import dollars
from ....model.names import card_name, hand_name
from ....model.ranking import arranged, strength
from ....storage.history import Record
from ... import theme
from ...plain import plain_tooltip
from ...wording import decision_word
from ..widgets.indexes import ROOT, Index


class Column(IntEnum):
    HAND = 0
    PLAYER = 1
    DEALER = 2
    WAGERS = 3
    DECISION = 4
    RESULT = 5
    BETTER = 6


class Cell(NamedTuple):
    text: str
    small_print: str = ""
    colour: str = theme.CREAM
    cards: Cards = ()

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.text, self.small_print, *map(card_name, self.cards))))


class HistoryRows(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.records: Sequence[Record] = ()
        self._cells: dict[int, list[Cell]] = {}
        self._titles = (
            self.tr("Table and time"),
            self.tr("Your cards"),
            self.tr("Dealer's cards"),
            self.tr("Wagers"),
            self.tr("Decision"),
            self.tr("Result"),
            self.tr("Better play"),
        )

    def show(self, records: Sequence[Record]) -> None:
        self.beginResetModel()
        self.records, self._cells = records, {}
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        titled = orientation is Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._titles[section] if titled else None

    def data(self, index: Index, role: int = 0) -> object:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return self.cell(index).spoken
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tooltip(f"{self.cell(index).text}\n{self.cell(index).small_print}".strip())
        return None

    def cell(self, index: Index) -> Cell:
        if index.row() not in self._cells:
            self._cells[index.row()] = self._describe(self.records[index.row()])
        return self._cells[index.row()][index.column()]

    def summary(self, record: Record) -> str:
        hand = record.hand
        text = self.tr("Hand {number:,}: {player} against {dealer}. The dealer qualified.")
        if not hand.outcome.qualified:
            text = self.tr(
                "Hand {number:,}: {player} against {dealer}. The dealer did not qualify."
            )
        player, dealer = hand_name(strength(hand.player)), hand_name(strength(hand.dealer))
        return text.format(number=record.id, player=player, dealer=dealer)

    def _describe(self, record: Record) -> list[Cell]:
        hand, wagers = record.hand, record.hand.wagers
        moment = QDateTime.fromSecsSinceEpoch(int(record.played_at.timestamp()))
        side = ""
        if wagers.jackpot and wagers.bonus:
            side = self.tr("Side bets {}")
        elif wagers.side_bets:
            side = self.tr("Jackpot {}") if wagers.jackpot else self.tr("Bonus {}")
        bet = hand.staked(record.decision) - wagers.total
        aid = self.tr("Odds seen") if record.odds_seen else ""
        aid = self.tr("Changed") if record.first_choice is not record.decision else aid
        return [
            Cell(hand.rules.name, QLocale().toString(moment, self.tr("d MMM yyyy, HH:mm"))),
            Cell(hand_name(strength(hand.player)), cards=arranged(hand.player)),
            Cell(hand_name(strength(hand.dealer)), cards=(hand.up, *self._hole_cards(record))),
            Cell(
                self.tr("Ante {}").format(dollars(wagers.ante)),
                side.format(dollars(wagers.side_bets)),
            ),
            Cell(self.tr("Bet {}").format(dollars(bet)) if bet else hand.rules.fold_word, aid),
            Cell(dollars(record.net, signed=True), colour=theme.ink_for(record.net)),
            self._better_play(record),
        ]

    def _hole_cards(self, record: Record) -> Cards:
        return tuple(card for card in arranged(record.hand.dealer) if card != record.hand.up)

    def _better_play(self, record: Record) -> Cell:
        if record.better_play is None:
            return Cell(self.tr("Either"), self.tr("Well played"))
        play = decision_word(record.hand.rules, record.better_play)
        if record.mistake <= -0.5:
            cost = dollars(-record.mistake, always_cents=True)
            return Cell(play, self.tr("Mistake cost {}").format(cost), theme.CORAL)
        if record.mistake:
            return Cell(play, self.tr("Mistake cost under 1¢"), theme.CORAL)
        if record.misjudged:
            return Cell(play, self.tr("Put right in time"), theme.GOLD)
        return Cell(play, self.tr("Well played"))
