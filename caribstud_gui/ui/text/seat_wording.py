"""The computer players in words."""

from ...model.money import Currency
from ...model.plays import Decision
from ...model.ranking import strength
from ...model.strategy import Style
from ...model.view import BoxView
from ...words.catalogue import tr
from ...words.names import hand_name
from ...words.numbers import money_text
from .wording import spoken_cards


def style_words(style: Style) -> tuple[str, str]:
    """A computer player's nickname, and how they play."""
    return {
        Style.BY_THE_BOOK: (tr("By the book"), tr("Plays Ace-King by the three rules.")),
        Style.DAREDEVIL: (tr("Daredevil"), tr("Bets on every hand.")),
        Style.CAREFUL: (tr("Careful"), tr("Bets on a pair or better.")),
        Style.HOPEFUL: (tr("Hopeful"), tr("Bets on any Ace-King or better.")),
        Style.TIMID: (tr("Timid"), tr("Folds even a pair, if it is below the dealer's card.")),
        Style.STEADY: (tr("Steady"), tr("Bets on A-K-J-8-3 or better.")),
    }[style]


def seat_news(seat: BoxView, dealt_in: bool, currency: Currency) -> tuple[str, str]:
    """In full, and without the amount."""
    settlement = seat.settlement
    if not settlement and dealt_in:
        return tr("Ante {0}").format(money_text(currency, seat.ante)), tr("Playing")
    if not settlement:
        return tr("Ready"), tr("Ready")
    if settlement.decision is Decision.FOLD:
        return tr("Folded"), tr("Folded")
    if not settlement.net:
        return tr("Push"), tr("Push")
    gist = tr("Won") if settlement.net > 0 else tr("Lost")
    return money_text(currency, settlement.net, signed=True), gist


def seat_description(seat: BoxView, news: str) -> str:
    name, habit = style_words(seat.style)
    text = tr("Seat {0}, {1}: {2}.").format(seat.number, name, news)
    if seat.cards:
        text += f" {hand_name(strength(seat.cards))}: {spoken_cards(seat.cards)}."
    return f"{text} {habit}"
