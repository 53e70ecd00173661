"""The hand calculator: any five cards against any face-up card."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QVBoxLayout, QWidget

from ...coach.advice import Advice, Chance, advise
from ...model.cards import HAND_SIZE, Card, Cards
from ...model.plays import Decision, Exchange, Play
from ...model.ranking import strength
from ...model.rules import Rules
from ...odds.decision import MAX_SEEN
from ...words.catalogue import pgettext, tr
from ...words.names import card_names, hand_name, table_name
from ...words.numbers import money_text, percent
from ..announce import announce
from ..background import Background
from ..play.coaching import cost_text, play_label, value_text
from ..style import theme
from ..style.fonts import Face, scaled, text_font
from ..style.looks import look_named
from ..text.wording import labelled, read_out
from ..widgets.buttons import make_primary
from ..widgets.cards import CardRow, FeltPatch, felt_caption
from ..widgets.dialog import WorkDialog
from ..widgets.entry import CardsField, Entry
from ..widgets.fields import field_row, named
from ..widgets.flow import Columns, Row
from ..widgets.labels import note, recolour, styled_label
from ..widgets.odds_picture import TONES, draw_chance_bar
from ..widgets.panels import Panel
from .deck_picker import DeckPicker
from .recount import add_button, ante_entry

_ROOMY = 520  # The height under which the picture of the cards gives way to the deck.


def _cards_field(name: str, most: int, example: str) -> CardsField:
    field = CardsField(name, 0, most)
    field.setPlaceholderText(example)
    return field


class CalculatorDialog(WorkDialog):
    practise = Signal(object, object)  # The player's cards, and the face-up card.

    def __init__(self, parent: QWidget | None, rules: Rules, four_colour: bool) -> None:
        title = tr("Hand calculator – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 940, 580)
        self._rules = rules
        self._hand = _cards_field("handField", HAND_SIZE, tr("Such as As Kd Jh 8c 3s"))
        self._up = _cards_field("upField", 1, tr("Such as 8d"))
        self._given_up = _cards_field(
            "givenUpField", len(rules.exchange_fees), pgettext("no cards", "None")
        )
        self._seen = _cards_field("seenField", MAX_SEEN, tr("None, or such as 9c 9h 9s"))
        bought = [self._given_up] if rules.sells_card else []
        # Each field refuses the cards of those before it.
        self._fields = (self._hand, self._up, *bought, self._seen)
        self._cards: dict[CardsField, Cards] = dict.fromkeys((self._given_up, *self._fields), ())
        self._ante = ante_entry(rules)
        self._pick_seen = named(QCheckBox(tr("Pick s&een cards")), "pickSeen")
        self._deck = DeckPicker(four_colour)
        self._deck.picked.connect(self._toggle)
        self._panel = _AdvicePanel()
        self._counter = Background(self)
        self._felt = self._make_felt(four_colour)
        columns = Columns(self._make_inputs(), self._panel, spacing=14)
        columns.row.setStretch(0, 2)
        self.body.addWidget(columns)
        add_button(self, tr("C&lear"), "clearButton", self._clear, resets=True)
        self._play = add_button(self, tr("&Play this hand"), "practiseButton", self._practise)
        self._play.setToolTip(tr("Deals it at a practice table, where nothing is saved."))
        make_primary(self._play)
        entries: list[Entry[Any]] = [*self._fields[:2], self._ante, *self._fields[2:]]
        stops: list[QWidget] = [*entries, self._pick_seen, *self._deck.buttons.values()]
        # Qt orders only widgets that take the focus, which every card does on a click.
        for first, second in pairwise([*stops, self._panel]):
            self.setTabOrder(first, second)
        for field in entries:
            field.changed.connect(self._refresh)
        self._refresh()
        self._hand.setFocus()

    def on_enter(self) -> None:
        focus = self.focusWidget()
        if isinstance(focus, Entry) and not focus.check():
            return
        if focus is self._hand and len(self._cards[self._hand]) == HAND_SIZE:
            self._up.setFocus()
            self._up.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        roomy = self.height() >= scaled(_ROOMY)
        self._felt.setVisible(roomy)
        self._hint.setVisible(roomy)
        self._deck.make_roomy(roomy)

    def _make_inputs(self) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(8)
        column.addWidget(self._felt, 1)
        hand, up = (tr("&Your five cards"), self._hand, 3), (tr("&Dealer's card"), self._up, 1)
        column.addLayout(field_row(hand, up, (tr("&Ante"), self._ante, 1)))
        most = len(self._rules.exchange_fees)
        given_up = tr("Cards &given up") if most > 1 else tr("Card &given up")
        bought = [(given_up, self._given_up, min(most, 3))] if most else []
        seen = tr("Other cards &seen (for study only)")
        column.addLayout(field_row(*bought, (seen, self._seen, 4)))
        hint = tr("Type the cards or pick them below. Pick one again to put it back.")
        row = Row()
        self._hint = named(note(hint), "hintLabel")
        row.addWidget(self._hint, 1)
        row.addWidget(self._pick_seen)
        column.addLayout(row)
        column.addWidget(self._deck, 1)
        column.addStretch()
        return column

    def _make_felt(self, four_colour: bool) -> FeltPatch:
        felt = FeltPatch(look_named(self._rules.felt))
        self._hand_row = CardRow(tr("Your hand"), HAND_SIZE, four_colour, 70)
        self._up_row = CardRow(tr("Dealer's card"), 1, four_colour, 70)
        self._hand_name = felt_caption()
        grid = QGridLayout(felt)
        grid.setContentsMargins(12, 12, 12, 8)
        grid.setHorizontalSpacing(22)
        hand = (self._hand_row, self._hand_name, 51)
        dealer = (self._up_row, felt_caption(tr("Dealer")), 10)
        for column, (row, caption, stretch) in enumerate((hand, dealer)):
            row.clicked.connect(self._toggle)
            grid.addWidget(row, 0, column)
            grid.addWidget(caption, 1, column)
            grid.setColumnStretch(column, stretch)
        return felt

    def _toggle(self, card: Card) -> None:
        held = self._cards
        if field := next((field for field in self._fields if card in held[field]), None):
            field.set_value(tuple(each for each in held[field] if each != card))
        elif self._pick_seen.isChecked():
            self._seen.set_value((*held[self._seen][: MAX_SEEN - 1], card))
        elif len(held[self._hand]) < HAND_SIZE:
            self._hand.set_value((*held[self._hand], card))
        else:
            self._up.set_value((card,))

    def _clear(self) -> None:
        for field in self._fields:
            field.clear()
        self._hand.setFocus()

    def _read_cards(self) -> Cards:
        """Through a slip in the typing, the cards that were good stay on the felt."""
        taken: Cards = ()
        for field in self._fields:
            with QSignalBlocker(field):
                field.set_besides(taken)
            typed = self._cards[field] if (value := field.value()) is None else value
            self._cards[field] = tuple(card for card in typed if card not in taken)
            taken += self._cards[field]
        return taken

    def _refresh(self) -> None:
        self._counter.cancel()
        self._deck.show_in_use(self._read_cards())
        player, up = self._cards[self._hand], self._cards[self._up]
        whole = len(player) == HAND_SIZE
        self._hand_row.show_cards(player)
        self._up_row.show_cards(up)
        self._hand_name.setText(hand_name(strength(player)) if whole else tr("Your hand"))
        wrong = [field for field in self._fields if field.problem]
        self._play.setEnabled(whole and bool(up) and not wrong)
        if not all(field.unfinished() for field in wrong):
            self._panel.show_message(tr("Check the cards"), tr("Correct them to see the odds."))
        elif not whole:
            how = tr("Choose your five cards and the dealer's card to see the exact odds.")
            self._panel.show_message(tr("Pick a hand"), how)
        elif not up:
            self._panel.show_message(tr("One more card"), tr("Which card does the dealer show?"))
        elif wrong:
            self._panel.show_message(tr("Finish the card"), tr("It needs a suit."))
        elif (ante := self._ante.value()) is None:
            self._panel.show_message(tr("Check the ante"), self._ante.problem)
        else:
            given_up, seen = self._cards[self._given_up], self._cards[self._seen]
            advice = advise(self._rules, player, up[0], ante, given_up=given_up, seen=seen)
            if advice.slow:
                self._panel.show_message(tr("Counting…"), "")
                self._counter.run(advice.prepare, lambda _: self._show(advice))
            else:
                self._show(advice)

    def _show(self, advice: Advice) -> None:
        self._panel.show_advice(advice)
        announce(self, self._panel.gist)

    def _practise(self) -> None:
        player, (up,) = self._cards[self._hand], self._cards[self._up]
        self.accept()
        self.practise.emit(player, up)


class _Bar(QWidget):
    """The rows beneath it say the same in words."""

    def __init__(self, chances: Sequence[Chance]) -> None:
        super().__init__()
        self._chances = chances
        self.setFixedHeight(10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_chance_bar(painter, QRectF(self.rect()), self._chances)


def _swatch(colour: str) -> QWidget:
    swatch = QWidget()
    swatch.setFixedSize(10, 10)
    swatch.setStyleSheet(f"background: {colour}; border-radius: 2px")
    return swatch


def _cell(text: str, colour: str = theme.CREAM, *, bold: bool = False) -> QLabel:
    label = styled_label(text, colour, bold=bold)
    label.setWordWrap(False)
    return label


def _plays_shown(advice: Advice) -> list[Play]:
    """Best first. Of many purchases, only the few that matter, and any that comes second."""
    if advice.committed:
        return [Decision.BET]
    plays = sorted(advice.values, key=advice.values.__getitem__, reverse=True)
    if len(advice.buy_values) <= HAND_SIZE:
        return plays
    return [play for play in plays if play in (*plays[:2], *advice.plays_that_matter)]


class _AdvicePanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("advicePanel")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumWidth(scaled(300))
        self.gist = ""
        self._verdict = named(styled_label("", theme.CREAM), "verdictLabel")
        self._verdict.setFont(text_font(Face.DISPLAY, 28))
        self._summary = named(note(""), "summaryLabel")
        for label in (self._verdict, self._summary):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._details = QWidget()
        self.column.addStretch()
        for widget in (self._verdict, self._summary, self._details):
            self.column.addWidget(widget)
        self.column.addStretch()

    def show_message(self, title: str, text: str) -> None:
        self._show(title, theme.CREAM, text, QWidget(), [])

    def show_advice(self, advice: Advice) -> None:
        plays, rules = _plays_shown(advice), advice.rules
        best, reasons = plays[0], f"{advice.rule_text} {advice.reason}"
        if advice.committed:
            summary, reasons = tr("That purchase commits you to the bet."), advice.reason
        else:
            if gap := advice.cost(plays[1]):
                summary = tr("Better by {gap} on average (ante {ante}).")
            else:
                summary = tr("The two best plays are worth the same (ante {ante}).")
            ante = money_text(rules.currency, advice.ante)
            summary = summary.format(gap=cost_text(advice, gap), ante=ante)
        one_card = isinstance(best, Exchange) and len(best.cards) == 1
        verdict = tr("Buy a card") if one_card else play_label(advice, best)
        column = QVBoxLayout(details := QWidget())
        column.setContentsMargins(0, 6, 0, 0)
        column.setSpacing(8)
        why = named(styled_label(reasons, theme.CREAM), "reasonLabel")
        column.addWidget(why)
        column.addLayout(grid := QGridLayout())
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        spoken = [why.text(), *(self._add_play(grid, advice, play, play == best) for play in plays)]
        betting = tr("If you bet these five cards")
        grid.setRowMinimumHeight(grid.rowCount(), 4)
        grid.addWidget(note(betting), grid.rowCount(), 0, 1, 3)
        grid.addWidget(_Bar(advice.chances), grid.rowCount(), 0, 1, 3)
        spoken += [f"{betting}:", *(self._add_chance(grid, chance) for chance in advice.chances)]
        self._show(verdict, theme.GOLD, summary, details, spoken)

    def _add_play(self, grid: QGridLayout, advice: Advice, play: Play, best: bool) -> str:
        if isinstance(play, Exchange) and len(play.cards) < HAND_SIZE:
            cards = card_names(card for card in advice.player if card in play.cards)
            name = tr("Replace the {card}").format(card=cards)
        else:
            name = play_label(advice, play)
        row, amount = grid.rowCount(), value_text(advice, play)
        ink = theme.GOLD if best else theme.CREAM
        grid.addWidget(styled_label(name, ink, bold=best), row, 0, 1, 2)
        grid.addWidget(_cell(amount, ink, bold=True), row, 2, Qt.AlignmentFlag.AlignRight)
        return read_out(labelled(name, amount))

    def _add_chance(self, grid: QGridLayout, chance: Chance) -> str:
        row, share = grid.rowCount(), percent(chance.share)
        grid.addWidget(_swatch(TONES[chance.tone]), row, 0)
        grid.addWidget(_cell(chance.label), row, 1)
        grid.addWidget(_cell(share, bold=True), row, 2, Qt.AlignmentFlag.AlignRight)
        return read_out(labelled(chance.label, share))

    def _show(self, title: str, colour: str, text: str, details: QWidget, more: list[str]) -> None:
        self._verdict.setText(title)
        recolour(self._verdict, colour)
        self._summary.setText(text)
        self.column.replaceWidget(self._details, details)
        self._details.hide()
        self._details.deleteLater()
        self._details = details
        details.show()
        self.gist = " ".join([read_out(title), text, *more[:1]])
        self.setAccessibleName(" ".join([self.gist, *more[1:]]))
