"""The help on what differs from table to table, worded for the table in play."""

from ...model.money import UNIT
from ...model.rules import Rules
from ...model.side_bets import KINDS
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence, exchange_rule
from ...words.numbers import money_text
from ...words.side_bets import side_bet_terms, side_bet_words
from ..widgets.pages import paragraph, steps, subhead
from ..widgets.rules_page import rules_pieces


def this_table(rules: Rules) -> list[str]:
    remark = tr("These are the rules where you are sitting.")
    return [paragraph(remark, muted=True), *rules_pieces(rules)]


def buying_a_card(rules: Rules) -> list[str]:
    elsewhere = tr("This table sells no cards. At Oasis you may replace one card, for one ante.")
    terms = tr(
        "You may buy once a hand, and the fee is never returned. The card that you give up is out"
        " of play, and the dealer's cards do not change. Side bets go by the five cards that you"
        " were first dealt. The other players never buy."
    )
    worth = tr(
        "That depends on what a new card could make, on what you would break up for it, and on the"
        " dealer's card. The table's strategy card, in the Learn menu, has rules for it. Press H"
        " for the exact value of replacing each card."
    )
    return [
        paragraph(exchange_rule(rules) if rules.sells_card else elsewhere),
        steps(
            tr("Click a card, or press 1 to 5, to raise it. That is free, and you can change it."),
            tr("Choose Buy a card, or press D. The next card of the deck takes its place."),
            tr("Bet or give up the hand, as usual. You can also do either without buying."),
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
