"""What the table says in the status bar and to a screen reader. Results are in result_wording."""

from ...model.cards import Card, Cards
from ...model.plays import Decision
from ...model.ranking import strength
from ...model.rules import BET_IN_ANTES, Rules
from ...model.table import Action, Phase, Reason
from ...model.view import BoxView, TableView
from ...words.catalogue import tr
from ...words.names import card_name, hand_name, isolated
from ...words.numbers import money_in, money_text


def fold_key(rules: Rules) -> str:
    return "S" if rules.fold_word[:1].upper() == "S" else "F"


def decision_word(rules: Rules, decision: Decision) -> str:
    return tr("Bet") if decision is Decision.BET else isolated(rules.fold_word)


def wager_name(wager: str) -> str:
    return {
        "ante": tr("Ante"),
        "bet": tr("Bet"),
        "jackpot": tr("Jackpot"),
        "bonus": tr("5+1 bonus"),
        "fee": tr("New card"),
    }[wager]


def card_title(place: str, card: Card | None, chosen: bool = False) -> str:
    place = tr("{0}, chosen").format(place) if chosen else place
    return f"{place}: {card_name(card) if card else tr('face down')}"


def spoken_cards(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))


def side_bets_left_off(view: TableView) -> list[str]:
    """Those that were on for the last hand, and that the ante now placed would be dealt without."""
    if view.deciding or not view.placed.ante:
        return []
    last, placed = view.last_wagers, view.placed
    stakes = {"jackpot": (last.jackpot, placed.jackpot), "bonus": (last.bonus, placed.bonus)}
    return [wager for wager, (was, now) in stakes.items() if was and not now]


def above_full_odds(view: TableView) -> bool:
    most = view.rules.full_odds_ante
    return most is not None and view.placed.ante > most


def cautions(view: TableView) -> str:
    """What a player about to deal might have overlooked."""
    rules, money = view.rules, money_in(view.rules.currency)
    off = {
        "jackpot": tr("The jackpot bet is off: J places it."),
        "bonus": tr("The 5+1 bonus is off: K places it."),
    }
    sentences = [off[wager] for wager in side_bets_left_off(view)]
    if rules.max_payout is not None and above_full_odds(view):
        cut = tr("Above an ante of {ante}, the biggest wins are cut to {most}.")
        if (rules.full_odds_ante or 0) < rules.min_ante:
            cut = tr("At any ante here, the biggest wins are cut to {most}.")
        sentences.append(
            cut.format(ante=money(rules.full_odds_ante or 0), most=money(rules.max_payout))
        )
    return " ".join(sentences)


def next_step(view: TableView) -> str:
    """For the status bar."""
    if view.deciding:
        return _choices(view)
    if view.out_of_money:
        return notice(Reason.OUT_OF_MONEY, view)
    if Action.DEAL not in view.legal:
        return notice(Reason.UNDER_MINIMUM if view.placed.ante else Reason.NO_ANTE, view)
    if view.placed.ante:
        return cautions(view) or tr("Press Deal or Enter, or add more chips.")
    return tr("Press Enter to repeat your {0} wager, or click a chip.").format(
        money_text(view.rules.currency, view.to_deal.total)
    )


def _choices(view: TableView) -> str:
    rules, ante, money = view.rules, view.placed.ante, money_in(view.rules.currency)
    sentence = tr("Bet {bet} to play on, or {fold} and lose the {ante} ante.")
    if view.chosen:
        sentence = tr("The {card} is chosen. Press D to buy a card for {fee}, or choose another.")
    elif view.phase is Phase.DRAWING:
        sentence = tr("Bet {bet}, {fold}, or choose a card (1 to 5) to replace for {fee}.")
    return sentence.format(
        bet=money(BET_IN_ANTES * ante),
        fold=isolated(rules.fold_word),
        ante=money(ante),
        fee=money(rules.exchange_fee * ante),
        card=card_name(view.chosen) if view.chosen else "",
    )


def notice(reason: Reason, view: TableView) -> str:
    rules, money = view.rules, money_in(view.rules.currency)
    sentence = {
        Reason.TABLE_MAXIMUM: tr("The ante is {ante}: that is this table's maximum."),
        Reason.ONE_THIRD: tr("The ante is {ante}: at most one third of your balance."),
        Reason.ROOM_FOR_FEE: tr("The ante is {ante}, to leave enough to buy a card and bet."),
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
        Reason.ALREADY_BOUGHT: tr("Only one card may be bought. Bet (B) or {fold} ({key})."),
        Reason.NO_CARD_CHOSEN: tr("Choose the card to give up first: click it, or press 1 to 5."),
        Reason.NO_JACKPOT: tr("This table has no jackpot."),
        Reason.METER_UNDER_START: tr("The meter cannot be set below its start."),
    }[reason]
    return sentence.format(
        ante=money(view.placed.ante),
        least=money(rules.min_ante),
        most=money(rules.max_ante),
        needed=money(rules.antes_to_play * rules.min_ante),
        fold=isolated(rules.fold_word),
        key=fold_key(rules),
    )


def playable_elsewhere(view: TableView, table: str) -> str:
    sentence = tr("A hand here takes {needed}. You can still afford {table}: L opens the lobby.")
    needed = money_text(view.rules.currency, view.rules.antes_to_play * view.rules.min_ante)
    return sentence.format(needed=needed, table=isolated(table))


def deal_announcement(hand: BoxView, cards: Cards, unnamed: bool = False) -> str:
    sentence = tr("You have {hand}: {cards}. The dealer shows the {up}.")
    if unnamed:
        sentence = tr("You have {cards}. The dealer shows the {up}.")
    return sentence.format(
        hand=hand_name(strength(cards)), cards=spoken_cards(cards), up=card_name(hand.up)
    )


def purchase_announcement(hand: BoxView) -> str:
    assert hand.discard
    return tr("The {new} replaces the {old}. You have {hand}.").format(
        new=card_name(hand.player[hand.first_dealt.index(hand.discard)]),
        old=card_name(hand.discard),
        hand=hand_name(strength(hand.player)),
    )


def dealer_announcement(hand: BoxView) -> str:
    return tr("The dealer has {hand}: {cards}.").format(
        hand=hand_name(strength(hand.dealer)), cards=spoken_cards(hand.dealer)
    )


def has_bankroll(view: TableView) -> bool:
    """A replay from a table in another currency has none to show."""
    return bool(view.balance or view.legal or view.out_of_money)


def balance_announcement(view: TableView) -> str:
    balance = money_text(view.rules.currency, view.balance)
    return tr("Balance {0}.").format(balance) if has_bankroll(view) else ""


def table_announcement(view: TableView) -> str:
    return f"{tr('{0} table.').format(view.rules.name)} {balance_announcement(view)}"


def wagers_announcement(view: TableView) -> str:
    placed = view.placed
    stakes = {"ante": placed.ante, "jackpot": placed.jackpot, "bonus": placed.bonus}
    return " ".join(
        f"{wager_name(wager)} {money_text(view.rules.currency, stake)}."
        for wager, stake in stakes.items()
        if stake or wager == "ante"
    )


def recap(view: TableView, held: Cards, unnamed: bool = False) -> str:
    """The hand, the dealer's cards as far as they show, and the balance."""
    if not (hand := view.hand):
        cards = wagers_announcement(view)
    elif hand.settlement:
        mine = tr("You had {0}: {1}.").format(hand_name(strength(held)), spoken_cards(held))
        cards = f"{mine} {dealer_announcement(hand)}"
    else:
        cards = deal_announcement(hand, held, unnamed)
    return f"{cards} {balance_announcement(view)}".rstrip()
