"""The help on how a hand is played. Each topic gives the pieces of its page."""

from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.numbers import money_text
from ..text.table_summary import unqualified_rule
from ..widgets.pages import paragraph, steps, subhead, terms


def how_to_play(rules: Rules) -> list[str]:
    if rules.sells_card:
        choices = tr("Nobody bluffs, and here you may buy one new card before you decide.")
    else:
        choices = tr("Nobody draws or bluffs, and you make one decision a hand.")
    return [
        paragraph(tr("It is your five cards against the dealer's five."), choices),
        steps(
            tr("Click chips to place an ante of {0} to {1}, then press Deal.").format(
                money_text(rules.currency, rules.min_ante),
                money_text(rules.currency, rules.max_ante),
            ),
            tr("Look at your cards, and at the one card that the dealer shows."),
            tr("Choose Bet to stay in for twice the ante more, or {0} to give up the ante.").format(
                rules.fold_word
            ),
            tr(
                "The dealer turns over, and needs Ace-King or better to qualify."
                " The lowest hand that does is A-K-4-3-2."
            ),
        ),
        subhead(tr("If you bet")),
        terms(
            (
                tr("You are higher"),
                tr(
                    "Against a qualified dealer, the ante wins 1 to 1 and the bet wins"
                    " the table's odds for your hand."
                ),
            ),
            (tr("You are lower"), tr("A qualified dealer takes the ante and bet.")),
            (tr("A tie"), tr("With a qualified dealer, you get both back.")),
            (tr("No qualifier"), unqualified_rule(rules)),
        ),
        subhead(tr("A good rule of thumb")),
        paragraph(
            tr(
                "At the built-in tables, bet any pair or better and give up anything below"
                " Ace-King. Ace-King itself is close: press H for the exact odds."
            ),
            tr("The course, in the Learn menu, teaches the three rules that settle it."),
        ),
        subhead(tr("Your money")),
        paragraph(
            tr(
                "It is all play money. A hand here can take {0} antes, so the ante is kept low"
                " enough for you to afford them all, after side bets. When you can no longer"
                " cover {0} minimum antes, press N for a new bankroll."
            ).format(rules.antes_to_play)
        ),
    ]


def full_table() -> list[str]:
    return [
        paragraph(
            tr(
                "At a table with several seats, such as Casino, you sit in the middle and"
                " everyone is dealt from one deck. A hand runs as it does on a casino floor."
            )
        ),
        steps(
            tr("The dealer shuffles and cuts. Players do not cut."),
            tr("Everyone antes, until the dealer calls “No more bets”."),
            tr(
                "The cards go round, starting at the right of the screen and ending with"
                " the dealer."
            ),
            tr(
                "Each player bets or folds. The dealer collects a folded hand, face down,"
                " along with its ante."
            ),
            tr("Once everyone has decided, the dealer turns over."),
            tr(
                "A qualified dealer opens and settles each hand in turn, starting at the left"
                " of the screen. An unqualified one pays the antes without opening the hands,"
                " unless the table's rule is to compare them."
            ),
        ),
        subhead(tr("Table manners")),
        paragraph(
            tr(
                "Keep your cards over the table, where the dealer can see them. Do not show,"
                " swap or talk about them."
            )
        ),
        subhead(tr("The other players")),
        paragraph(
            tr(
                "Each has a way of playing, sound or not, and sees only their own cards and the"
                " dealer's face-up one. Nothing that they do changes your odds. Choose how"
                " many join you in the settings."
            )
        ),
    ]


def the_school() -> list[str]:
    return [
        paragraph(
            tr(
                "All of it is in the lobby and in the Learn menu. None of it touches your"
                " bankroll or your history, and Esc leaves any of it."
            )
        ),
        terms(
            (tr("The course"), tr("Short lessons at the table. Start here if you are new.")),
            (tr("Drills"), tr("Ten hands on one subject, with the rule behind each answer.")),
            (tr("The test"), tr("Forty hands with no help, and what your play would cost.")),
            (tr("Challenges"), tr("Twenty close decisions, the same for everyone with the code.")),
            (tr("Records"), tr("Your best play, and the best hand that you have held.")),
        ),
        subhead(tr("Value given up")),
        paragraph(
            tr(
                "Each play has an exact average result. If the best play loses 9 on average and"
                " yours loses 10, you have given up 1, however the hand turns out. The test and"
                " the challenges add that up, so luck plays no part, and perfect play scores 0."
            )
        ),
        subhead(tr("Sharing a challenge")),
        paragraph(
            tr(
                "A code is a built-in table's name, a hyphen and any words, such as"
                " casino-friday night. Copy your result and send it to a friend, who can paste"
                " it into the lobby to play the same hands. Only a first attempt counts for"
                " the records."
            )
        ),
    ]


def the_coach() -> list[str]:
    return [
        paragraph(
            tr(
                "The coach sees only what you see. It counts every hand that the dealer could"
                " hold, and tells you what each play is worth on average at this table."
                " Press H to see the odds in any mode, while you decide or after the hand."
            )
        ),
        subhead(tr("Modes")),
        paragraph(tr("Choose one in the Learn menu, or in the settings.")),
        terms(
            (
                tr("Review"),
                tr(
                    "Points out a mistake, and its cost, after the hand. It asks first only"
                    " if you are about to give up a pair or better."
                ),
            ),
            (tr("Warn"), tr("Asks you to think again before any mistake.")),
            (tr("Show"), tr("Shows the odds for every hand.")),
            (tr("Off"), tr("Says nothing, and never asks.")),
        ),
        paragraph(
            tr(
                "A play that follows the three Ace-King rules and gives up under 0.02 antes is"
                " noted as a rare exception, and is never questioned."
            )
        ),
        subhead(tr("What counts as a look at the odds")),
        paragraph(
            tr(
                "Your accuracy in the statistics leaves out any hand where you saw the odds,"
                " or opened the calculator or the strategy, before deciding."
            )
        ),
        subhead(tr("Decisions, not results")),
        paragraph(
            tr(
                "The better play often loses, and a mistake sometimes wins. Many hands lose"
                " money either way, and the better play is the one that loses less. No"
                " pattern of staking changes the house edge."
            )
        ),
    ]
