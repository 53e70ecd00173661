"""What the statistics, the leaks and the recap are put together from."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...coach.rules import stud_key_cards
from ...history.leaks import Example
from ...model.money import Currency
from ...model.plays import Decision, Exchange
from ...model.ranking import arranged
from ...words.catalogue import tr
from ...words.costs import cost_in
from ...words.names import card_name, card_names
from ...words.numbers import money_text
from ..style import theme
from ..style.fonts import scaled
from ..style.looks import Look, look_named
from ..text.wording import labelled, read_out
from ..widgets.cards import FeltPatch
from ..widgets.fields import named
from ..widgets.labels import caption_label, figure_label, serif_label, styled_label
from ..widgets.panels import stacked
from .pictures import HandStrip


def abreast(*parts: tuple[QWidget, int], spacing: int = 10) -> QWidget:
    """Each with its stretch."""
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(scaled(spacing))
    for widget, stretch in parts:
        row.addWidget(widget, stretch)
    return holder


def headline_figure(title: str, name: str, figure: str, colour: str = theme.PALE) -> QWidget:
    """Its accessible name says both."""
    label = named(serif_label(figure, 32, colour), name)
    label.setWordWrap(False)
    holder = stacked(caption_label(title), label, spacing=0)
    for each in (label, holder):
        each.setAccessibleName(labelled(title, figure))
    return holder


def money_figure(title: str, name: str, amount: float, currency: Currency) -> QWidget:
    figure = money_text(currency, amount, signed=True, always_cents=True)
    return headline_figure(title, name, figure, theme.ink_for(round(amount)))


def priced_patch(look: Look, picture: QWidget, words: str, price: str) -> QWidget:
    patch = FeltPatch(look)
    labels = (
        styled_label(words, theme.CREAM, 12 / 14, bold=True),
        figure_label(price, 19, theme.PALE),
    )
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    row = QHBoxLayout(patch)
    row.setContentsMargins(scaled(6), scaled(3), scaled(6), scaled(3))
    row.setSpacing(scaled(4))
    row.addWidget(picture, 7)
    row.addWidget(stacked(*labels, spacing=0), 3)
    patch.setAccessibleName(f"{picture.accessibleName()} {words} {read_out(price)}".strip())
    return patch


def example_patch(example: Example, words: str, price: str, four_colour: bool) -> QWidget:
    hand, better = example.record.hand, example.record.better_play
    raised = stud_key_cards(example.cards, hand.up)
    if isinstance(better, Exchange) and example.cards == hand.dealt:
        raised = better.cards
    cards = arranged(example.cards)
    # Where it is the whole of what was seen that matters, no few cards stand for it.
    seen = example.telling if len(example.telling) < len(cards) else ()
    strip = HandStrip(cards, (*seen, hand.up), raised, four_colour)
    spoken = tr("{cards}, against the {up}.")
    if seen:
        spoken = tr("{cards}, against the {up}, having seen: {seen}.")
    names = {"cards": card_names(cards), "up": card_name(hand.up), "seen": card_names(seen)}
    strip.setAccessibleName(spoken.format(**names))
    return priced_patch(look_named(hand.rules.felt), strip, words, price)


def mistake_patch(example: Example, four_colour: bool) -> QWidget:
    words = tr("Betting cost") if example.play is Decision.BET else tr("Folding cost")
    if isinstance(example.play, Exchange):
        words = tr("Buying cost")
    cost = cost_in(example.record.hand.rules.currency, -example.record.mistake)
    return example_patch(example, words, cost, four_colour)
