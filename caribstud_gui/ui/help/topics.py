"""The help's topics. Each gives the pieces of its page, worded for the table in play."""

import sys

from ...coach.rules import RARE_EXCEPTION_ANTES
from ...model.money import UNIT
from ...model.plays import Decision
from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...words.catalogue import ngettext, tr
from ...words.house_rules import cap_sentence, exchange_rule, hands_rule
from ...words.names import decision_word
from ...words.numbers import listed, money_in, money_text, number_text
from ...words.side_bets import side_bet_terms, side_bet_words
from ..text.table_summary import unqualified_rule
from ..widgets.pages import paragraph, steps, subhead, terms
from ..widgets.rules_page import rules_pieces

_FULL_SCREEN = "⌃⌘F" if sys.platform == "darwin" else "F11"


def how_to_play(rules: Rules) -> list[str]:
    money, fold = money_in(rules.currency), decision_word(rules, Decision.FOLD)
    if rules.sells_card:
        choices = tr("Nobody bluffs, and here you may pay to change your hand before you decide.")
    else:
        choices = tr("Nobody draws or bluffs, and you make one decision a hand.")
    ante = tr("Click chips to place your opening stake, the ante: {least} to {most}. Press Deal.")
    decide = tr("Choose Bet to stay in for twice the ante more, or {fold} to give up the ante.")
    qualify = tr(
        "The dealer turns over, and needs Ace-King or better to qualify."
        " The lowest hand that does is A-K-4-3-2."
    )
    win = tr(
        "Against a qualified dealer, the ante wins 1 to 1 and the bet wins"
        " the table's odds for your hand."
    )
    thumb = tr(
        "Where a card is sold, first decide whether to buy one. Then, at the built-in tables, bet"
        " any pair or better and give up anything below Ace-King. Ace-King itself is close: press"
        " H for the exact odds, or take the course in the Learn menu to learn three rules for it."
    )
    edge = tr(
        "It is all play money. The house edge is the share of each ante that you lose on average."
    )
    afford = ngettext(
        "A hand here can take {count} ante, so the ante is kept low enough for you to afford it.",
        "A hand here can take {count} antes, so the ante is kept low enough for you to afford it.",
        rules.antes_to_play,
    ).format(count=number_text(rules.antes_to_play))
    out = tr("When your money covers a hand at none of its tables, press N for a new bankroll.")
    return [
        paragraph(tr("It is your five cards against the dealer's five."), choices),
        steps(
            ante.format(least=money(rules.min_ante), most=money(rules.max_ante)),
            tr("Look at your cards, and at the one card that the dealer shows."),
            decide.format(fold=fold),
            qualify,
        ),
        subhead(tr("If you bet")),
        terms(
            (tr("You are higher"), win),
            (tr("You are lower"), tr("A qualified dealer takes the ante and bet.")),
            (tr("A tie"), tr("With a qualified dealer, you get both back.")),
            (tr("No qualifier"), unqualified_rule(rules)),
        ),
        subhead(tr("A good rule of thumb")),
        paragraph(thumb),
        subhead(tr("Your money")),
        paragraph(edge, afford, out),
    ]


def full_table() -> list[str]:
    lead = tr(
        "At a table with several seats, such as Casino, you sit in the middle and"
        " everyone is dealt from one deck. A hand runs as it does on a casino floor."
    )
    settling = tr(
        "A qualified dealer opens and settles each hand in turn, starting at the left of the"
        " screen. An unqualified one pays the antes without opening the hands, unless the table's"
        " rule is to compare them."
    )
    manners = tr(
        "Keep your cards over the table, where the dealer can see them. Do not show,"
        " swap or talk about them."
    )
    others = tr(
        "Each has a way of playing, sound or not, and sees only their own cards and the dealer's"
        " face-up one. Nothing that they do changes your odds. Choose how many join you in the"
        " settings."
    )
    return [
        paragraph(lead),
        steps(
            tr("The dealer shuffles and cuts. Players do not cut."),
            tr("Everyone antes, until the dealer calls “No more bets”."),
            tr("The cards go round from the right of the screen, ending with the dealer."),
            tr("Each player bets or folds. The dealer takes a folded hand, unseen, and its ante."),
            tr("Once everyone has decided, the dealer turns over."),
            settling,
        ),
        subhead(tr("Table manners")),
        paragraph(manners),
        subhead(tr("The other players")),
        paragraph(others),
    ]


def several_hands(rules: Rules) -> list[str]:
    elsewhere = tr("This table deals you one hand. At Casino you may hold up to three.")
    seen = tr(
        "The dealer cannot hold a card that you have seen, so a later hand is decided with more to"
        " go on. The coach counts those cards, and lights them when they change the answer."
        " The table's returns, in the Odds menu, give the edge of each hand."
    )
    return [
        paragraph(hands_rule(rules) if rules.max_hands > 1 else elsewhere),
        steps(
            tr("Before the deal, press T to choose how many. Each has the same wagers."),
            tr("Decide one hand at a time. You see the next only after that."),
            tr("The dealer settles each, and then gives the result of the round."),
        ),
        subhead(tr("Cards that you have seen")),
        paragraph(seen),
    ]


def odds_menu() -> list[str]:
    lead = tr("Figures are counted exactly. Any that is an estimate says so.")
    return [
        paragraph(lead),
        terms(
            (tr("Hand calculator"), tr("What each play is worth, for any cards that you choose.")),
            (tr("Strategy"), tr("How to play this table, with a card to print.")),
            (tr("What the table returns"), tr("The house edge, and the cost of each side bet.")),
            (tr("Compare tables"), tr("Every table's edge and cost, side by side.")),
            (tr("Trip planner"), tr("How an evening may end, and how much it is likely to cost.")),
        ),
    ]


def tournaments() -> list[str]:
    lead = tr(
        "Two to seven players, computer or friends at this computer, start with equal chips. Start"
        " one from the lobby or the Game menu. It never touches your bankroll or your history."
    )
    cruise = tr(
        "Six stops, each with three shells: win its tournament, beat the mark in its challenge, and"
        " pass its trial. One shell opens the next stop, and three win a card back."
    )
    return [
        paragraph(lead),
        steps(
            tr("Everyone antes in turn, in view. Whoever cannot afford the minimum is out."),
            tr("Everyone decides in the same order, with no coach and no side bets."),
            tr("The most chips after 12 or 24 hands wins."),
        ),
        paragraph(tr("Esc leaves a tournament, and it resumes later with the same cards.")),
        subhead(tr("The cruise")),
        paragraph(cruise),
    ]


def the_school() -> list[str]:
    lead = tr(
        "All of it is in the Learn menu. None of it touches your"
        " bankroll or your history, and Esc leaves any of it."
    )
    sprint = tr("Three minutes of ever closer decisions, or no clock. Three wrong answers end it.")
    night = tr(
        "Twenty hands with no help. The dealer sometimes pays wrongly: accept it or query it."
    )
    leaks = tr("What your mistakes and side bets cost, costliest first, with drills to mend them.")
    value = tr(
        "Each play has an exact average result. If the best play loses 9 on average and"
        " yours loses 10, you have given up 1, however the hand turns out. The test and"
        " the challenges add that up, so luck plays no part, and perfect play scores 0."
    )
    sharing = tr(
        "A code is a built-in table's name, a hyphen and any words, such as {code}. Copy your"
        " result and send it to a friend, who can paste it into the lobby to play the same hands."
        " Only a first attempt with no help counts for the records."
    )
    return [
        paragraph(lead),
        terms(
            (tr("The course"), tr("Short lessons at the table. Start here if you are new.")),
            (tr("Drills"), tr("Ten hands on one subject, with the rule behind each answer.")),
            (tr("The test"), tr("Forty hands with no help, and what your play would cost.")),
            (tr("The sprint"), sprint),
            (tr("Casino night"), night),
            (tr("Challenges"), tr("Twenty close decisions, the same for everyone with the code.")),
            (tr("Records"), tr("Your best play, and the best hand that you have held.")),
            (tr("Your leaks"), leaks),
        ),
        subhead(tr("Value given up")),
        paragraph(value),
        subhead(tr("Sharing a challenge")),
        paragraph(sharing.format(code="casino-" + tr("friday night"))),
    ]


def the_coach() -> list[str]:
    lead = tr(
        "The coach sees only what you see. It counts every hand that the dealer could"
        " hold, and tells you what each play is worth on average at this table."
        " Press H to see the odds in any mode, while you decide or after the hand, and W for why."
    )
    review = tr(
        "Points out a mistake, and its cost, after the hand. It asks first only"
        " if you are about to give up a pair or better."
    )
    rare = tr(
        "A play that follows the three Ace-King rules and gives up under {share} of an ante is"
        " noted as a rare exception, and is never questioned."
    )
    looks = tr(
        "Your grade leaves out any hand where you saw the odds,"
        " or opened the calculator or the strategy, before deciding."
    )
    results = tr(
        "The better play often loses, and a mistake sometimes wins. Many hands lose"
        " money either way, and the better play is the one that loses less. No"
        " pattern of staking changes the house edge."
    )
    return [
        paragraph(lead),
        subhead(tr("Modes")),
        paragraph(tr("Choose one in the Learn menu, or in the settings.")),
        terms(
            (tr("Review"), review),
            (tr("Warn"), tr("Asks you to think again before any mistake.")),
            (tr("Show"), tr("Shows the odds for every hand.")),
            (tr("Off"), tr("Says nothing, and never asks.")),
        ),
        paragraph(rare.format(share=number_text(RARE_EXCEPTION_ANTES, 2))),
        subhead(tr("What counts as a look at the odds")),
        paragraph(looks),
        subhead(tr("Decisions, not results")),
        paragraph(results),
    ]


def keys_and_mouse(rules: Rules) -> list[str]:
    chips = listed(map(money_in(rules.currency), rules.chips), "or")
    add = tr("Add {chips}").format(chips=chips)
    menu, spot, toggle = tr("Menu"), tr("Click its spot"), tr("{side_bet}, on or off")
    side_bets = map(side_bet_words, KINDS)
    leave = tr("Close a panel, or leave a lesson, a challenge, a tournament, practice or a replay")
    moving = tr(
        "While cards or chips are moving, a click or a playing key only skips to the"
        " end. Enter never bets or gives up a hand."
    )
    keys = terms(
        ("1 2 3 4", add, tr("Click a chip, or drag it to the ante")),
        ("", tr("Add the chip used last"), tr("Click the ante")),
        (tr("Backspace"), tr("Undo the last change"), tr("Undo, or right-click the ante")),
        ("C", tr("Take all wagers back"), tr("Clear")),
        ("X", tr("Double the ante, or the last one"), "×2"),
        ("T", tr("Change the number of hands, where several are dealt"), tr("Click its button")),
        *((bet.hotkey, toggle.format(side_bet=bet.name), spot) for bet in side_bets),
        (tr("Enter"), tr("Deal, or repeat the wagers and deal"), tr("Deal")),
        ("B", tr("Bet twice the ante"), decision_word(rules, Decision.BET)),
        (listed("SF", "or"), tr("Give up the hand"), decision_word(rules, Decision.FOLD)),
        ("1 2 3 4 5", tr("Choose cards to replace, where they are sold"), tr("Click the card")),
        ("A", tr("Choose all five, where five are sold"), menu),
        ("D", tr("Replace the chosen cards"), tr("Buy a card")),
        ("R", tr("Say the cards, any result and the balance again"), ""),
        ("L", tr("Choose a table"), tr("Lobby")),
        ("H", tr("Show the odds for this hand"), menu),
        ("W", tr("Open or close the coach's detail"), tr("Click the coach")),
        (tr("Space"), tr("Skip an animation"), tr("Click the table")),
        ("E", tr("Skip to the end of a tournament, once you are out"), ""),
        ("N", tr("Take a new bankroll, when out of money"), tr("New bankroll")),
        (tr("Esc"), leave, tr("Back to my table")),
        ("M", tr("Mute"), menu),
        ("F1", tr("Help"), menu),
        (_FULL_SCREEN, tr("Full screen"), menu),
        (tr("Tab"), tr("Move between controls"), ""),
        head=(tr("Key"), tr("Action"), tr("Mouse")),
    )
    return [keys, paragraph(moving, muted=True)]


def this_table(rules: Rules) -> list[str]:
    remark = tr("These are the rules where you are sitting.")
    return [paragraph(remark, muted=True), *rules_pieces(rules)]


def buying_a_card(rules: Rules) -> list[str]:
    elsewhere = tr("This table sells no cards. Oasis sells one a hand, and Marina up to five.")
    terms = tr(
        "You may buy once a hand, and the fee is never returned. A card that you give up is out"
        " of play, and the dealer's cards do not change. Side bets go by the five cards that you"
        " were first dealt. The other players buy only in a tournament."
    )
    worth = tr(
        "That depends on what a new card could make, on what you would break up for it, and on the"
        " dealer's card. The table's strategy card, in the Odds menu, has rules for it. Press H"
        " for the exact values."
    )
    return [
        paragraph(exchange_rule(rules) if rules.sells_card else elsewhere),
        steps(
            tr("Click a card, or press 1 to 5, to raise it. That is free, and you can change it."),
            tr("Where several are sold, raise as many as you like, or press A for all five."),
            tr("Press D to buy, at the price on the button. New cards come from the deck."),
            tr("Bet or give up the hand, unless buying has committed you. You need never buy."),
        ),
        paragraph(terms),
        subhead(tr("When it is worth it")),
        paragraph(worth),
    ]


def limits_and_money(rules: Rules) -> list[str]:
    maximum = tr(
        "A maximum limits what the bet wins. The ante's win, your returned stakes and side bets"
        " are outside it. Once the ante is so high that the best hands are paid less than their"
        " odds, the house edge grows with it. A table may also pay a hand the maximum, whatever"
        " the ante."
    )
    currency = tr("This table plays in {currency}, and its antes are whole multiples of {unit}.")
    unit = money_text(rules.currency, UNIT)
    own = tr(
        "A table of your own can be in any currency. Nothing is converted, and no total adds two"
        " currencies. It keeps a bankroll and a meter for each currency that it has had."
    )
    copying = tr(
        "Under Your own tables, copy any table and type in what the casino's placard says."
        " The editor shows the house edge at the lowest and highest ante."
    )
    return [
        subhead(tr("Maximum payout")),
        paragraph(cap_sentence(rules)),
        paragraph(maximum),
        subhead(tr("Currency")),
        paragraph(currency.format(currency=rules.currency.code, unit=unit), own),
        subhead(tr("Copying a casino's table")),
        paragraph(copying),
    ]


def side_bets(rules: Rules) -> list[str]:
    lead = tr(
        "A side bet is an optional, fixed stake that goes down with the ante. It pays"
        " on the cards alone, whoever wins the hand and whether or not the dealer"
        " qualifies. Most cost far more than the main game, for what is staked."
    )
    meter = tr(
        "Part of each stake feeds the meter, a running total of which the best hands win a share."
        " Between hands, you can set it to the figure on a casino's display."
    )
    placing = tr("Click its spot or press {key}. Its prizes are under “This table”.")
    pieces = [paragraph(lead)]
    for bet in rules.side_bets:
        words = side_bet_words(bet.key)
        pieces += [subhead(words.name), paragraph(side_bet_terms(bet))]
        pieces += [paragraph(meter)] if bet is rules.jackpot else []
        pieces.append(paragraph(placing.format(key=words.hotkey)))
    for words in (side_bet_words(key) for key in KINDS if not rules.side_bet(key)):
        missing = paragraph(tr("This table does not offer it."), words.about, muted=True)
        pieces += [subhead(words.name), missing]
    return pieces
