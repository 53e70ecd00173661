"""A page of the history as a table: what each cell says."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QObject,
    Qt,
)

from ...model.cards import Cards
from ...model.money import dollars
from ...model.names import card_name, hand_name
from ...model.ranking import arranged, strength
from ...storage.save.history import Record
from ..style import theme
from ..text.plain import plain_tooltip
from ..text.wording import decision_word, tr
from ..widgets.indexes import ROOT, Index


class Column(IntEnum):
    HAND = 0
    PLAYER = 1
    DEALER = 2
    WAGERS = 3
    DECISION = 4
    RESULT = 5
    BETTER = 6


@dataclass(frozen=True)
class Cell:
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
        self.cells: Sequence[Sequence[Cell]] = ()
        self._titles = (
            self.tr("Table and time"),
            self.tr("Your cards"),
            self.tr("Dealer's cards"),
            self.tr("Wagers"),
            self.tr("Decision"),
            self.tr("Result"),
            self.tr("Better play"),
        )

    def show(self, records: Sequence[Record], cells: Sequence[Sequence[Cell]]) -> None:
        self.beginResetModel()
        self.records, self.cells = records, cells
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
        return self.cells[index.row()][index.column()]


def hand_summary(record: Record) -> str:
    hand = record.hand
    text = tr("Hand {number:,}: {player} against {dealer}. The dealer qualified.")
    if not hand.outcome.qualified:
        text = tr("Hand {number:,}: {player} against {dealer}. The dealer did not qualify.")
    player, dealer = hand_name(strength(hand.player)), hand_name(strength(hand.dealer))
    return text.format(number=record.id, player=player, dealer=dealer)


def cells_of(record: Record) -> list[Cell]:
    hand, wagers = record.hand, record.hand.wagers
    moment = QDateTime.fromSecsSinceEpoch(int(record.played_at.timestamp()))
    side = ""
    if wagers.jackpot and wagers.bonus:
        side = tr("Side bets {}")
    elif wagers.side_bets:
        side = tr("Jackpot {}") if wagers.jackpot else tr("Bonus {}")
    bet = hand.staked(record.decision) - wagers.total
    aid = tr("Odds seen") if record.odds_seen else ""
    aid = tr("Changed") if record.first_choice is not record.decision else aid
    return [
        Cell(hand.rules.name, QLocale().toString(moment, tr("d MMM yyyy, HH:mm"))),
        Cell(hand_name(strength(hand.player)), cards=arranged(hand.player)),
        Cell(hand_name(strength(hand.dealer)), cards=(hand.up, *_hole_cards(record))),
        Cell(
            tr("Ante {}").format(dollars(wagers.ante)),
            side.format(dollars(wagers.side_bets)),
        ),
        Cell(tr("Bet {}").format(dollars(bet)) if bet else hand.rules.fold_word, aid),
        Cell(dollars(record.net, signed=True), colour=theme.ink_for(record.net)),
        _better_play(record),
    ]


def _hole_cards(record: Record) -> Cards:
    return tuple(card for card in arranged(record.hand.dealer) if card != record.hand.up)


def _better_play(record: Record) -> Cell:
    if record.better_play is None:
        return Cell(tr("Either"), tr("Well played"))
    play = decision_word(record.hand.rules, record.better_play)
    if record.mistake <= -0.5:
        cost = dollars(-record.mistake, always_cents=True)
        return Cell(play, tr("Mistake cost {}").format(cost), theme.CORAL)
    if record.mistake:
        return Cell(play, tr("Mistake cost under 1¢"), theme.CORAL)
    if record.misjudged:
        return Cell(play, tr("Put right in time"), theme.GOLD)
    return Cell(play, tr("Well played"))
