"""The help on what differs from table to table, worded for the table in play."""

from ...model.money import UNIT
from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.numbers import money_text
from ..text.table_summary import fee_in_antes, payout_rule
from ..widgets.pages import paragraph, steps, subhead
from ..widgets.rules_page import rules_pieces


def this_table(rules: Rules) -> list[str]:
    remark = tr("These are the rules where you are sitting.")
    return [paragraph(remark, muted=True), *rules_pieces(rules)]


def buying_a_card(rules: Rules) -> list[str]:
    if rules.sells_card:
        offer = tr("At this table you may replace one card, once a hand, for {0}.")
    else:
        offer = tr("This table sells no cards. At Oasis you may replace one card, for one ante.")
    return [
        paragraph(offer.format(fee_in_antes(rules))),
        steps(
            tr("Click a card, or press 1 to 5, to raise it. That is free, and you can change it."),
            tr("Choose Buy a card, or press D. The next card of the deck takes its place."),
            tr("Bet or give up the hand, as usual. You can also do either without buying."),
        ),
        paragraph(
            tr(
                "The fee is never returned. The card that you give up is out of play, and the"
                " dealer's cards do not change. Side bets go by the five cards that you were first"
                " dealt. The other players never buy."
            )
        ),
        subhead(tr("When it is worth it")),
        paragraph(
            tr(
                "Seldom: most hands are played as dealt. Look for four cards to a flush or to an"
                " open-ended straight, and press H for the exact value of replacing each card."
            )
        ),
    ]


def limits_and_money(rules: Rules) -> list[str]:
    return [
        subhead(tr("Maximum payout")),
        paragraph(payout_rule(rules)),
        paragraph(
            tr(
                "A maximum limits what the bet wins. The ante's win, your returned stakes and side"
                " bets are outside it. Above the full-odds ante the best hands are paid less than"
                " their odds, so the house edge grows with the ante. A table may also pay a hand"
                " the maximum, whatever the ante."
            )
        ),
        subhead(tr("Currency")),
        paragraph(
            tr("This table plays in {0}, and its antes are whole multiples of {1}.").format(
                rules.currency.code, money_text(rules.currency, UNIT)
            ),
            tr(
                "A table of your own can be in any currency, and has its own bankroll. Nothing is"
                " converted, and no total adds two currencies. Changing a table's currency starts"
                " a new bankroll and meter."
            ),
        ),
        subhead(tr("Copying a casino's table")),
        paragraph(
            tr(
                "Under Your own tables, copy any table and type in what the casino's placard says."
                " The editor shows the house edge at the lowest and highest ante."
            )
        ),
    ]


def side_bets(rules: Rules) -> list[str]:
    def offered(side_bet: object) -> str:
        if side_bet:
            return paragraph(tr("Its prizes are under “This table”."), muted=True)
        return paragraph(tr("This table does not offer it."), muted=True)

    if rules.jackpot and rules.jackpot.pays_after_fold:
        after_fold = tr("This table pays the prize even if you give up the hand.")
    else:
        after_fold = tr("It pays only if you bet: giving up the hand gives up the prize.")
    return [
        paragraph(
            tr(
                "A side bet is an optional, fixed stake that goes down with the ante. It pays"
                " on the cards alone, whoever wins the hand and whether or not the dealer"
                " qualifies. Most cost far more than the main game, for what is staked."
            )
        ),
        subhead(tr("Jackpot")),
        paragraph(
            tr(
                "Click its spot or press J. It pays on your own five cards, and the stake is never"
                " returned. Part of each stake feeds the table's meter. The best hands win a share"
                " of it, which may have a floor and a ceiling."
            ),
            after_fold,
            tr("Between hands, you can set the meter to the figure on a casino's display."),
        ),
        offered(rules.jackpot),
        subhead(tr("5+1 bonus")),
        paragraph(
            tr(
                "Click its spot or press K. It pays on the best five out of six cards: yours"
                " and the dealer's face-up one. It still counts if you give up the hand, and"
                " a winning stake comes back to you."
            )
        ),
        offered(rules.bonus),
    ]
