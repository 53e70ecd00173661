"""A page of the history as a table: read and worded off the GUI thread."""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from ...model.cards import HAND_SIZE, Cards
from ...model.plays import Decision, Exchange, Play
from ...model.ranking import arranged, strength
from ...model.round import PLAYER
from ...model.rules import BET_IN_ANTES, MAX_HANDS, Rules
from ...model.view import BoxView
from ...storage.save import history
from ...storage.save.database import Database
from ...storage.save.history import NEWEST, Adjustment, Filter, Record
from ...storage.save.money_rows import Adjusted
from ...words.catalogue import tr
from ...words.names import card_name, card_names, decision_word, hand_name, hand_phrase, table_name
from ...words.numbers import listed, moment_text, money_in, money_text, number_text
from ...words.side_bets import side_bet_words
from ..style import theme
from ..text.plain import plain_tooltip
from ..text.wording import read_out
from ..widgets.indexes import ROOT, Index

PAGE = 100  # Hands, and the rest of the last round.

Listed = Record | Adjustment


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
    new: Cards = ()  # Those that were bought.

    @property
    def spoken(self) -> str:
        parts = self.text, self.small_print, *map(card_name, self.cards)
        return listed(filter(None, parts), "unit")


@dataclass(frozen=True)
class HistoryPage:
    records: list[Record] = field(default_factory=list)
    newer: int = 0  # How many matching hands come before it.
    total: int = 0
    entries: list[Listed] = field(default_factory=list)  # The hands, and adjustments among them.
    cells: list[list[Cell]] = field(default_factory=list)

    def same_round(self, row: int, other: int) -> bool:
        if not 0 <= other < len(self.entries):
            return False
        one, two = self.entries[row], self.entries[other]
        return isinstance(one, Record) and isinstance(two, Record) and one.round_id == two.round_id


def read_page(
    database: Database, wanted: Filter, newer: int, total: int | None, after: int, before: int
) -> HistoryPage:
    """The page that ends just `before` one hand or, if that is 0, starts just `after` another."""
    with database.separately() as own, own.reading():
        total = history.count_hands(own, wanted) if total is None else total
        size = min(PAGE, total - newer)
        read = history.hands_before if before else history.hands_after
        found = read(own, before or after, size + MAX_HANDS - 1, wanted)
        rest = [each for each in found[size:] if size and each.round_id == found[size - 1].round_id]
        records = found[:size] + rest
        if not before:
            records, newer = records[::-1], max(0, newer - len(rest))
        # An adjustment goes on the page of the last hand before it.
        since = records[-1].id if records and newer + len(records) < total else 0
        later = history.hands_after(own, records[0].id, 1, wanted) if records and newer else []
        changes = history.adjustments(own, wanted, since, later[0].id if later else NEWEST)
    entries: list[Listed] = [*records, *changes]
    entries.sort(key=lambda entry: entry.id if isinstance(entry, Record) else entry.after_hand)
    entries.reverse()
    # A round's hands stay in the order of play.
    entries = [entry for _, group in groupby(entries, _round_of) for entry in [*group][::-1]]
    page = HistoryPage(records, newer, total, entries)
    page.cells.extend(cells_of(e, page.same_round(n, n - 1)) for n, e in enumerate(entries))
    return page


def _round_of(entry: Listed) -> object:
    return entry.round_id if isinstance(entry, Record) else object()


class HistoryRows(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.page = HistoryPage()
        self._titles = (
            tr("Table"),
            tr("Your cards"),
            tr("Dealer's cards"),
            tr("Wagers"),
            tr("Decision"),
            tr("Result"),
            tr("Better play"),
        )

    def show(self, page: HistoryPage) -> None:
        self.beginResetModel()
        self.page = page
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.page.entries)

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
        return self.page.cells[index.row()][index.column()]


def summary_of(entry: Listed) -> str:
    if isinstance(entry, Adjustment):
        return _adjustment(entry).spoken
    hand = entry.hand
    text = tr("Hand {number}: {player} against {dealer}. The dealer qualified.")
    if not strength(hand.dealer).qualifies:
        text = tr("Hand {number}: {player} against {dealer}. The dealer did not qualify.")
    player, dealer = hand_phrase(strength(hand.cards)), hand_phrase(strength(hand.dealer))
    sentences = [text.format(number=number_text(entry.id), player=player, dealer=dealer)]
    if hand.given_up:
        old, new = card_names(hand.given_up), card_names(hand.drawn)
        text = tr("You gave up the {old} for the {new}.")
        if hand.given_up[1:]:
            text = tr("You gave up these: {old}. You drew these: {new}.")
        sentences.append(text.format(old=old, new=new))
    if isinstance(best := entry.better_play, Exchange) and best != entry.first_play:
        cards = card_names(card for card in hand.dealt if card in best.cards)
        text = tr("The card to replace was the {card}.")
        if len(best.cards) > 1:
            text = tr("The cards to replace were these: {card}.")
        sentences.append(text.format(card=cards))
    if entry.round.boxes_of(PLAYER)[1:]:
        sentences.append(read_out(_place(entry), _round_net(entry)))
    return " ".join(sentences)


def _place(record: Record) -> str:
    place, hands = record.id - record.round_id + 1, len(record.round.boxes_of(PLAYER))
    return tr("Hand {number} of {count}").format(
        number=number_text(place), count=number_text(hands)
    )


def _round_net(record: Record) -> str:
    net = money_text(record.round.rules.currency, record.round.gain(PLAYER), signed=True)
    return tr("Round {amount}").format(amount=net)


def cells_of(entry: Listed, follows: bool = False) -> list[Cell]:
    """It `follows` if the row above is of the same round."""
    if isinstance(entry, Adjustment):
        where = Cell(table_name(entry.rules), moment_text(entry.made_at, "short"))
        return [where, _adjustment(entry), *[Cell("")] * (len(Column) - Column.DEALER)]
    hand = entry.hand
    money, cut = money_in(hand.rules.currency), hand.settlement and hand.settlement.cut
    cut_by = tr("Cut by {amount}").format(amount=money(cut)) if cut else ""
    hole_cards = (card for card in arranged(hand.dealer) if card != hand.up)
    where = Cell(table_name(hand.rules), moment_text(entry.played_at, "short"))
    if follows:
        where = Cell(_place(entry), colour=theme.MUTED)
    elif entry.round.boxes_of(PLAYER)[1:]:
        cut_by = listed(filter(None, (cut_by, _round_net(entry))), "unit")
    return [
        where,
        Cell(hand_name(strength(hand.cards)), cards=arranged(hand.cards), new=hand.drawn),
        Cell(hand_name(strength(hand.dealer)), cards=(hand.up, *hole_cards)),
        _wagers(hand),
        _decision(entry),
        Cell(money(entry.net, signed=True), cut_by, theme.ink_for(entry.net)),
        _better_play(entry),
    ]


def _adjustment(change: Adjustment) -> Cell:
    text = tr("New bankroll of {amount}")
    if change.kind is Adjusted.METER:
        text = tr("Jackpot meter set to {amount}")
    money = money_in(change.rules.currency)
    was = tr("In place of {amount}").format(amount=money(change.was))
    return Cell(text.format(amount=money(change.amount)), was, theme.SKY)


def _wagers(hand: BoxView) -> Cell:
    wagers, money, extras = hand.wagers, money_in(hand.rules.currency), []
    if bets := wagers.side_bets:
        name = tr("Side bets") if bets[1:] else side_bet_words(bets[0].key).name
        stakes = money(wagers.total - wagers.ante)
        extras.append(tr("{wager} {amount}").format(wager=name, amount=stakes))
    if hand.fee:
        fee = tr("Cards {amount}") if hand.given_up[1:] else tr("Card {amount}")
        extras.append(fee.format(amount=money(hand.fee)))
    return Cell(tr("Ante {amount}").format(amount=money(wagers.ante)), listed(extras, "unit"))


def _decision(record: Record) -> Cell:
    rules = record.hand.rules
    aid = tr("Changed") if record.changed else tr("Odds seen") if record.odds_seen else ""
    if record.decision is Decision.FOLD:
        return Cell(decision_word(rules, Decision.FOLD), aid)
    bet = money_text(rules.currency, BET_IN_ANTES * record.hand.wagers.ante)
    return Cell(tr("Bet {amount}").format(amount=bet), aid)


def _better_play(record: Record) -> Cell:
    rules, play = record.hand.rules, _better_name(record)
    if record.excused:
        return Cell(play, tr("A rare exception"))
    if round(record.mistake / rules.currency.coin):
        cost = money_text(rules.currency, -record.mistake, always_cents=True)
        return Cell(play, tr("Mistake cost {amount}").format(amount=cost), theme.CORAL)
    if record.mistake:
        coin = money_text(rules.currency, rules.currency.coin)
        return Cell(play, tr("Mistake under {amount}").format(amount=coin), theme.CORAL)
    if record.misjudged:
        return Cell(play, tr("Put right in time"), theme.GOLD)
    return Cell(play, tr("Well played"))


def _better_name(record: Record) -> str:
    hand, better = record.hand, record.better_play
    if not hand.given_up:
        return _play_name(hand.rules, better)
    if better == record.first_play and hand.rules.commits(len(hand.given_up)):
        return _play_name(hand.rules, better)
    if better == record.first_play:
        return tr("Buy, then {play}").format(play=_play_name(hand.rules, record.better_second))
    if isinstance(better, Exchange):
        if len(better.cards) == HAND_SIZE:
            return _play_name(hand.rules, better)
        several = hand.given_up[1:] or len(better.cards) > 1
        return tr("Replace others") if several else tr("Replace another")
    return tr("{play} without buying").format(play=_play_name(hand.rules, better))


def _play_name(rules: Rules, play: Play | None) -> str:
    if isinstance(play, Exchange):
        return tr("Change five") if len(play.cards) == HAND_SIZE else tr("Buy")
    return decision_word(rules, play) if play else tr("Either")
