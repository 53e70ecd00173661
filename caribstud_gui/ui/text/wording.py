"""What the table and the coach say, on screen and aloud. Results are in result_wording."""

from typing import TYPE_CHECKING, NamedTuple

from ...model.cards import Card, Cards
from ...model.plays import Decision, Play
from ...model.ranking import strength
from ...model.rules import BET_IN_ANTES, Rules
from ...model.table import Action, Phase, Reason
from ...model.view import BoxView, TableView
from ...words.catalogue import ngettext, pgettext, tr
from ...words.house_rules import commitment, exchange_rule, hands_rule
from ...words.names import card_name, card_names, decision_word, hand_phrase, table_name
from ...words.numbers import money_in, money_text, number_text, percent
from ...words.side_bets import SideBetWords, side_bet_words, wager_name

if TYPE_CHECKING:
    from ...coach.advice import Chance


def read_out(*labels: str) -> str:
    """Each label as a sentence of its own, so that a screen reader pauses after it."""
    sentence = pgettext("a label, read out", "{label}.")
    return " ".join(sentence.format(label=each) for each in labels if each)


def labelled(title: str, figure: str) -> str:
    return tr("{title}: {figure}").format(title=title, figure=figure)


def of_hand(number: int, words: str) -> str:
    return tr("Hand {number}: {words}").format(number=number_text(number), words=words)


def hand_title(number: int) -> str:
    return tr("Hand {number}").format(number=number_text(number))


def hand_number(view: TableView, hand: BoxView | None) -> int:
    """0 for a hand held alone."""
    return view.hands.index(hand) + 1 if hand and len(view.hands) > 1 else 0


def whose_turn(view: TableView) -> str:
    if not (view.deciding and (number := hand_number(view, view.hand))):
        return ""
    turn = tr("Hand {number} of {count}.")
    return turn.format(number=number_text(number), count=number_text(len(view.hands)))


def hands_held(view: TableView) -> str:
    return ngettext("{count} hand", "{count} hands", view.boxes).format(
        count=number_text(view.boxes)
    )


def choice_announcement(view: TableView) -> str:
    if not view.chosen:
        return tr("No card is chosen.")
    if len(view.rules.exchange_fees) == 1:
        return next_step(view)
    chosen = tr("Chosen: {cards}.").format(cards=card_names(sorted(view.chosen, reverse=True)))
    return f"{chosen} {next_step(view)}"


def binding(view: TableView) -> str:
    """What to know before paying for the cards chosen, if they commit the player to the bet."""
    count = len(view.chosen)
    return commitment(count) if count and view.rules.commits(count) else ""


def fold_key(rules: Rules) -> str:
    return "S" if rules.fold_word[:1].upper() == "S" else "F"


def card_title(place: str, card: Card | None, chosen: bool = False) -> str:
    title = tr("{place}, chosen: {card}") if chosen else tr("{place}: {card}")
    return title.format(place=place, card=card_name(card) if card else tr("face down"))


def fee_on_offer(view: TableView) -> int:
    """In antes, for the cards chosen or, until then, for one."""
    return view.rules.fee(len(view.chosen) or 1) if view.rules.sells_card else 0


def side_bets_left_off(view: TableView) -> list[SideBetWords]:
    """Those that were on for the last hand, and that the ante now placed would be dealt without."""
    if view.deciding or not view.placed.ante:
        return []
    last = view.last_wagers.side_bets
    return [side_bet_words(bet.key) for bet in last if bet.key not in view.placed.stakes]


def above_full_odds(view: TableView) -> bool:
    most = view.rules.full_odds_ante
    return most is not None and view.placed.ante > most


def cautions(view: TableView) -> str:
    """What a player about to deal might have overlooked."""
    rules, money = view.rules, money_in(view.rules.currency)
    sentences = [
        tr("{side_bet} is off: {key} places it.").format(side_bet=bet.name, key=bet.hotkey)
        for bet in side_bets_left_off(view)
    ]
    if rules.max_payout is not None and above_full_odds(view):
        full = rules.full_odds_ante or 0
        cut = tr("Above an ante of {ante}, the biggest wins are cut to {most}.")
        if full < rules.min_ante:
            cut = tr("At any ante here, the biggest wins are cut to {most}.")
        sentences.append(cut.format(ante=money(full), most=money(rules.max_payout)))
    return " ".join(sentences)


def next_step(view: TableView) -> str:
    """For the status bar."""
    if view.deciding:
        return " ".join(filter(None, (whose_turn(view), binding(view), _choices(view))))
    if view.out_of_money:
        return notice(Reason.OUT_OF_MONEY, view)
    if Action.DEAL not in view.legal:
        return notice(Reason.UNDER_MINIMUM if view.placed.ante else Reason.NO_ANTE, view)
    if view.placed.ante:
        return cautions(view) or tr("Press Deal or Enter, or add more chips.")
    amount = money_text(view.rules.currency, view.boxes * view.to_deal.total)
    return tr("Press Enter to repeat your {amount} wager, or click a chip.").format(amount=amount)


def _choices(view: TableView) -> str:
    rules, ante, money = view.rules, view.placed.ante, money_in(view.rules.currency)
    sentence = tr("Bet {bet} to play on, or {fold} and lose the {ante} ante.")
    several = len(rules.exchange_fees) > 1
    if view.chosen and several:
        sentence = tr("Press D to pay {fee} and draw.")
    elif view.phase is Phase.DRAWING and several:
        sentence = tr("Bet {bet}, {fold}, or choose cards to replace (1 to 5).")
    elif view.chosen:
        sentence = tr("The {card} is chosen. Press D to buy a card for {fee}, or choose another.")
    elif view.phase is Phase.DRAWING:
        sentence = tr("Bet {bet}, {fold}, or choose a card (1 to 5) to replace for {fee}.")
    return sentence.format(
        bet=money(BET_IN_ANTES * ante),
        fold=decision_word(rules, Decision.FOLD),
        ante=money(ante),
        fee=money(fee_on_offer(view) * ante),
        card=card_names(sorted(view.chosen, reverse=True)),
    )


def notice(reason: Reason, view: TableView) -> str:
    rules, money = view.rules, money_in(view.rules.currency)
    sentence = {
        Reason.TABLE_MAXIMUM: tr("The ante is {ante}: that is this table's maximum."),
        Reason.ONE_THIRD: tr("The ante is {ante}: at most one third of your balance."),
        Reason.ROOM_FOR_FEE: tr("The ante is {ante}, to leave enough to buy a card and bet."),
        Reason.SHARED_CAP: tr("The ante is {ante}, to leave enough to play every hand."),
        Reason.FEWER_HANDS: tr("You cannot afford so many hands, so you hold {held}."),
        Reason.TOO_MANY_HANDS: hands_rule(rules),
        Reason.NOT_SO_MANY_CARDS: exchange_rule(rules) if rules.sells_card else "",
        Reason.ANTE_LOWERED: tr("The ante is lowered to {ante}, to leave enough to bet."),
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
        Reason.NO_CARD_FOR_SALE: tr("This table does not sell a card."),
        Reason.ALREADY_BOUGHT: tr("You may buy only once. Bet (B) or {fold} ({key})."),
        Reason.NO_CARD_CHOSEN: tr("Choose the card to give up first: click it, or press 1 to 5."),
        Reason.NO_JACKPOT: tr("This table has no jackpot."),
        Reason.METER_UNDER_START: tr("The meter cannot be set below its start."),
    }[reason]
    return sentence.format(
        ante=money(view.placed.ante),
        least=money(rules.min_ante),
        most=money(rules.max_ante),
        needed=money(rules.antes_to_play * rules.min_ante),
        fold=decision_word(rules, Decision.FOLD),
        key=fold_key(rules),
        held=number_text(view.boxes),
    )


def playable_elsewhere(view: TableView, table: Rules) -> str:
    sentence = tr("A hand here takes {needed}. You can still afford {table}: L opens the lobby.")
    needed = money_text(view.rules.currency, view.rules.antes_to_play * view.rules.min_ante)
    return sentence.format(needed=needed, table=table_name(table))


def deal_announcement(hand: BoxView, cards: Cards, unnamed: bool = False) -> str:
    sentence = tr("You have {hand}: {cards}. The dealer shows the {up}.")
    if unnamed:
        sentence = tr("You have {cards}. The dealer shows the {up}.")
    held = hand_phrase(strength(cards))
    return sentence.format(hand=held, cards=card_names(cards), up=card_name(hand.up))


def purchase_announcement(hand: BoxView, unnamed: bool = False) -> str:
    if unnamed and hand.drawn == hand.cards:
        return deal_announcement(hand, hand.cards, unnamed)
    cards = {"new": card_names(hand.drawn), "old": card_names(hand.given_up)}
    sentence = tr("The {new} replaces the {old}. You have {hand}.")
    if len(hand.drawn) > 1:
        sentence = tr("You draw: {new}. You have {hand}.")
    held = card_names(hand.cards) if unnamed else hand_phrase(strength(hand.cards))
    return sentence.format(**cards, hand=held)


def has_bankroll(view: TableView) -> bool:
    """A replay from a table in another currency has none to show."""
    return bool(view.balance or view.legal or view.out_of_money)


def balance_announcement(view: TableView) -> str:
    balance = money_text(view.rules.currency, view.balance)
    return read_out(tr("Balance {amount}").format(amount=balance)) if has_bankroll(view) else ""


def table_announcement(view: TableView) -> str:
    table = tr("{table} table.").format(table=table_name(view.rules))
    return f"{table} {balance_announcement(view)}"


def stake_label(rules: Rules, wager: str, stake: int) -> str:
    amount = money_text(rules.currency, stake)
    return tr("{wager} {amount}").format(wager=wager_name(wager), amount=amount)


def wagers_announcement(view: TableView) -> str:
    stakes = [stake_label(view.rules, *stake) for stake in view.placed.stakes.items()]
    return read_out(*stakes, *[hands_held(view)] * (view.boxes > 1))


class CoachQuestion(NamedTuple):
    """Asked before a play that the coach thinks a mistake."""

    play: Play
    warning: str  # Its cost, a blank line, and why.


class CoachBar(NamedTuple):
    label: str
    value: str
    share: float  # Of the bar's full length, 0 to 1.
    best: bool = False


class CoachNote(NamedTuple):
    """The verdict, the bars and the sentence always show. The rest is a click away."""

    verdict: str
    bars: tuple[CoachBar, ...]
    sentence: str
    detail: str = ""
    chances: tuple["Chance", ...] = ()
    cards: Cards = ()  # Drawn small, beside the sentence.
    lit: frozenset[Card] = frozenset()  # On the felt, in any hand.
    card_values: tuple[tuple[Card, str], ...] = ()  # What replacing each card is worth.
    best: Play | None = None  # For the decision that is open. Only its button glows.

    @property
    def brief(self) -> str:
        return " ".join((tr("Coach: {verdict}.").format(verdict=self.verdict), self.sentence))

    @property
    def text(self) -> str:
        bars = read_out(*(labelled(bar.label, bar.value) for bar in self.bars))
        chances = read_out(*(labelled(each.label, percent(each.share)) for each in self.chances))
        return " ".join(filter(None, (self.brief, bars, self.detail, chances)))
