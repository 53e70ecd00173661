"""What the table says between hands and during one. Results are in result_wording."""

from dataclasses import asdict

from PySide6.QtCore import QCoreApplication

from ...model.cards import Card, Cards
from ...model.events import Reason
from ...model.money import dollars
from ...model.names import a_rank, card_name, hand_name, ranks_text
from ...model.payout import Decision
from ...model.ranking import arranged, strength
from ...model.rules import ANTES_TO_PLAY, BET_IN_ANTES, Rules
from ...model.seats import Style
from ...model.table import Action
from ...model.view import HandView, SeatView, TableView
from .plain import isolated


def tr(text: str) -> str:
    """Qt's tools file a bare tr() under the empty context."""
    return QCoreApplication.translate("", text)


def fold_key(rules: Rules) -> str:
    return "S" if rules.fold_word[:1].upper() == "S" else "F"


def decision_word(rules: Rules, decision: Decision) -> str:
    return tr("Bet") if decision is Decision.BET else isolated(rules.fold_word)


def wager_name(wager: str) -> str:
    names = {"ante": tr("Ante"), "bet": tr("Bet"), "jackpot": tr("Jackpot")}
    return names.get(wager, tr("5+1 bonus"))


def card_title(place: str, card: Card | None) -> str:
    return f"{place}: {card_name(card) if card else tr('face down')}"


def spoken_cards(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))


def printed_rules(rules: Rules) -> tuple[str, str]:
    if rules.compares_unqualified:
        otherwise = tr("Otherwise the bet is returned and the higher hand wins the ante")
    else:
        otherwise = tr("Otherwise the bet is returned and the ante wins 1 to 1")
    return tr("Dealer qualifies with Ace-King or better"), otherwise


def next_step(view: TableView) -> str:
    """For the status bar."""
    rules = view.rules
    if view.deciding:
        return tr("Bet {bet} to play on, or {fold} and lose the {ante} ante.").format(
            bet=dollars(BET_IN_ANTES * view.placed.ante),
            fold=isolated(rules.fold_word),
            ante=dollars(view.placed.ante),
        )
    if view.out_of_money:
        return notice(Reason.OUT_OF_MONEY, view)
    if Action.DEAL not in view.legal:
        return notice(Reason.UNDER_MINIMUM if view.placed.ante else Reason.NO_ANTE, view)
    if view.placed.ante:
        return tr("Press Deal or Enter, or add more chips.")
    return tr("Press Enter to repeat your {0} wager, or click a chip.").format(
        dollars(view.to_deal.total)
    )


def invitation(view: TableView) -> str:
    """For the middle of the felt, when it has no result to show."""
    if view.deciding:
        return tr("Bet or {0}?").format(isolated(view.rules.fold_word))
    if view.out_of_money:
        return tr("You are out of chips")
    if Action.DEAL in view.legal and not view.placed.total:
        return tr("Place an ante, or Deal to repeat the last")
    if Action.DEAL in view.legal:
        return tr("Press Deal when you are ready")
    if view.placed.ante:
        return tr("The minimum ante is {0}").format(dollars(view.rules.min_ante))
    return tr("Click a chip to place your ante")


def notice(reason: Reason, view: TableView) -> str:
    rules = view.rules
    sentence = {
        Reason.TABLE_MAXIMUM: tr("The ante is {ante}: that is this table's maximum."),
        Reason.ONE_THIRD: tr("The ante is {ante}: at most one third of your balance."),
        Reason.ANTE_LOWERED: tr("The ante is lowered to {ante}, one third of what is left."),
        Reason.SIDE_BET_UNAFFORDABLE: tr("That side bet would leave too little to ante and bet."),
        Reason.SIDE_BET_DROPPED: tr("A side bet is dropped, to leave enough to bet."),
        Reason.NOT_OFFERED: tr("This table does not offer that side bet."),
        Reason.NO_ANTE: tr("Place an ante of {least} to {most}: click a chip, or press 1 to 4."),
        Reason.UNDER_MINIMUM: tr("The minimum ante is {least}. Add more chips."),
        Reason.OUT_OF_MONEY: tr("You are out: a hand takes {needed}. N starts a new bankroll."),
        Reason.NOTHING_PLACED: tr("There are no wagers to take back."),
        Reason.NOTHING_TO_UNDO: tr("There is nothing to undo."),
        Reason.HAND_IN_PROGRESS: tr("Finish this hand first: Bet (B) or {fold} ({key})."),
        Reason.NO_HAND: tr("There is no hand to play yet. Place an ante and deal."),
    }[reason]
    return sentence.format(
        ante=dollars(view.placed.ante),
        least=dollars(rules.min_ante),
        most=dollars(rules.max_ante),
        needed=dollars(ANTES_TO_PLAY * rules.min_ante),
        fold=isolated(rules.fold_word),
        key=fold_key(rules),
    )


def dealer_caption(hand: HandView) -> str:
    if not hand.settlement:
        return tr("Dealer shows {0}").format(a_rank(hand.up.rank))
    held = strength(hand.dealer)
    caption = tr("{0} · qualifies") if held.qualifies else tr("{0} · does not qualify")
    return caption.format(hand_name(held))


def player_caption(hand: HandView) -> str:
    name = hand_name(strength(hand.player))
    folded = hand.settlement and hand.settlement.decision is Decision.FOLD
    if not folded:
        return name
    # The dealer may have taken the cards, and the coach may yet speak of them.
    return tr("{0} ({1}) · given up").format(name, ranks_text(arranged(hand.player)))


def deal_announcement(hand: HandView, cards: Cards) -> str:
    return tr("You have {hand}: {cards}. The dealer shows the {up}.").format(
        hand=hand_name(strength(cards)), cards=spoken_cards(cards), up=card_name(hand.up)
    )


def standing_announcement(view: TableView) -> str:
    standing = tr("{0} table. Balance {1}.").format(view.rules.name, dollars(view.balance))
    return f"{standing} {next_step(view)}"


def wagers_announcement(view: TableView) -> str:
    placed = asdict(view.placed).items()
    return " ".join(
        f"{wager_name(wager)} {dollars(cents)}."
        for wager, cents in placed
        if cents or wager == "ante"
    )


def showdown_announcement(hand: HandView, result: str, view: TableView) -> str:
    return tr("The dealer has {hand}: {cards}. {result} Balance {balance}.").format(
        hand=hand_name(strength(hand.dealer)),
        cards=spoken_cards(hand.dealer),
        result=result,
        balance=dollars(view.balance),
    )


def reveal_call(hand: HandView) -> str:
    return (
        tr("Dealer qualifies") if strength(hand.dealer).qualifies else tr("Dealer does not qualify")
    )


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


def seat_news(seat: SeatView, dealt_in: bool) -> str:
    if not seat.settlement:
        ante = tr("Ante {0}").format(dollars(seat.ante))
        return ante if dealt_in else tr("Ready")
    if seat.settlement.decision is Decision.FOLD:
        return tr("Folded")
    return dollars(seat.settlement.net, signed=True) if seat.settlement.net else tr("Push")


def seat_description(seat: SeatView, news: str) -> str:
    name, habit = style_words(seat.style)
    text = tr("Seat {0}, {1}: {2}.").format(seat.number, name, news)
    if seat.cards:
        text += f" {hand_name(strength(seat.cards))}: {spoken_cards(seat.cards)}."
    return f"{text} {habit}"
