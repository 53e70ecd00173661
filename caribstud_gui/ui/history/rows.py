"""A page of the history as a table: what each cell says."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QObject,
    Qt,
)

from ...model.cards import Card, Cards
from ...model.plays import Play
from ...model.ranking import arranged, strength
from ...model.rules import Rules
from ...storage.save.history import Adjustment, Record
from ...storage.save.money_rows import Adjusted
from ...words.catalogue import tr
from ...words.names import card_name, decision_word, hand_name
from ...words.numbers import money_in, money_text
from ..style import theme
from ..text.plain import plain_tooltip
from ..widgets.indexes import ROOT, Index

Entry = Record | Adjustment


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
    new: Card | None = None  # The one that was bought.

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.text, self.small_print, *map(card_name, self.cards))))


class HistoryRows(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()
        self.cells: Sequence[Sequence[Cell]] = ()
        self._titles = (
            tr("Table"),
            tr("Your cards"),
            tr("Dealer's cards"),
            tr("Wagers"),
            tr("Decision"),
            tr("Result"),
            tr("Better play"),
        )

    def show(self, entries: Sequence[Entry], cells: Sequence[Sequence[Cell]]) -> None:
        self.beginResetModel()
        self.entries, self.cells = entries, cells
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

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


def summary_of(entry: Entry) -> str:
    if isinstance(entry, Adjustment):
        return _adjustment(entry).spoken
    hand = entry.hand
    text = tr("Hand {number:,}: {player} against {dealer}. The dealer qualified.")
    if not hand.outcome.qualified:
        text = tr("Hand {number:,}: {player} against {dealer}. The dealer did not qualify.")
    player, dealer = hand_name(strength(hand.player)), hand_name(strength(hand.dealer))
    sentences = [text.format(number=entry.id, player=player, dealer=dealer)]
    if hand.discard and hand.replacement:
        cards = card_name(hand.discard), card_name(hand.replacement)
        sentences.append(tr("You gave up the {0} for the {1}.").format(*cards))
    if isinstance(best := entry.better_play, Card) and best != hand.discard:
        sentences.append(tr("The card to replace was the {0}.").format(card_name(best)))
    return " ".join(sentences)


def cells_of(entry: Entry) -> list[Cell]:
    if isinstance(entry, Adjustment):
        cells = [_table_and_time(entry.rules, entry.made_at), _adjustment(entry)]
        return cells + [Cell("")] * (len(Column) - len(cells))
    hand = entry.hand
    money, cut = money_in(hand.rules.currency), hand.settle(entry.decision).cut
    hole_cards = (card for card in arranged(hand.dealer) if card != hand.up)
    return [
        _table_and_time(hand.rules, entry.played_at),
        Cell(hand_name(strength(hand.player)), cards=arranged(hand.player), new=_bought(entry)),
        Cell(hand_name(strength(hand.dealer)), cards=(hand.up, *hole_cards)),
        _wagers(entry),
        _decision(entry),
        Cell(
            money(entry.net, signed=True),
            tr("Cut by {}").format(money(cut)) if cut else "",
            theme.ink_for(entry.net),
        ),
        _better_play(entry),
    ]


def _table_and_time(rules: Rules, time: datetime) -> Cell:
    moment = QDateTime.fromSecsSinceEpoch(int(time.timestamp()))
    form = tr("d MMM, HH:mm") if time.year == datetime.now().year else tr("d MMM yyyy, HH:mm")
    return Cell(rules.name, QLocale().toString(moment, form))


def _adjustment(change: Adjustment) -> Cell:
    text = tr("New bankroll of {}")
    if change.kind is Adjusted.METER:
        text = tr("Jackpot meter set to {}")
    money = money_in(change.rules.currency)
    was = tr("In place of {}").format(money(change.was))
    return Cell(text.format(money(change.amount)), was, theme.SKY)


def _bought(record: Record) -> Card | None:
    return record.hand.replacement if record.hand.bought else None


def _wagers(record: Record) -> Cell:
    wagers, money, side = record.hand.wagers, money_in(record.hand.rules.currency), ""
    if wagers.jackpot and wagers.bonus:
        side = tr("Side bets {}")
    elif wagers.side_bets:
        side = tr("Jackpot {}") if wagers.jackpot else tr("Bonus {}")
    extras = [side.format(money(wagers.side_bets))] if side else []
    if record.hand.bought:
        extras.append(tr("Card {}").format(money(record.hand.fee)))
    return Cell(tr("Ante {}").format(money(wagers.ante)), ", ".join(extras))


def _decision(record: Record) -> Cell:
    hand, money = record.hand, money_in(record.hand.rules.currency)
    bet = hand.staked(record.decision) - hand.wagers.total - hand.fee
    aid = tr("Changed") if record.changed else tr("Odds seen") if record.odds_seen else ""
    return Cell(tr("Bet {}").format(money(bet)) if bet else hand.rules.fold_word, aid)


def _better_play(record: Record) -> Cell:
    rules, play = record.hand.rules, _better_name(record)
    if record.excused:
        return Cell(play, tr("A rare exception"))
    if round(record.mistake / rules.currency.coin):
        cost = money_text(rules.currency, -record.mistake, always_cents=True)
        return Cell(play, tr("Mistake cost {}").format(cost), theme.CORAL)
    if record.mistake:
        coin = money_text(rules.currency, rules.currency.coin)
        return Cell(play, tr("Mistake under {}").format(coin), theme.CORAL)
    if record.misjudged:
        return Cell(play, tr("Put right in time"), theme.GOLD)
    return Cell(play, tr("Well played"))


def _better_name(record: Record) -> str:
    hand, better = record.hand, record.better_play
    name = _play_name(hand.rules, better)
    if not hand.bought:
        return name
    if better == hand.discard:
        return tr("{0}, then {1}").format(name, _play_name(hand.rules, record.better_second))
    if isinstance(better, Card):
        return tr("Replace another")
    return tr("{} without buying").format(name)


def _play_name(rules: Rules, play: Play | None) -> str:
    if isinstance(play, Card):
        return tr("Buy")
    return decision_word(rules, play) if play else tr("Either")
