"""What the help says on each topic."""

from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument

from ...model.cards import from_codes
from ...model.money import dollars
from ...model.names import type_name
from ...model.ranking import strength
from ...model.rules import Rules
from ..style.art import CARD_ASPECT, card_pixmap
from ..text.table_summary import unqualified_rule
from ..widgets.pages import paragraph, steps, striped, subhead, terms
from ..widgets.rules_page import RulesPage

_CARD_WIDTH = 46
_PICTURE_WIDTH = 5 * (_CARD_WIDTH + 7)


class HelpPage(RulesPage):
    def __init__(self, rules: Rules, four_colour: bool) -> None:
        super().__init__()
        self._rules, self._four_colour = rules, four_colour
        # A page is written when it is picked, so opening the help draws no cards.
        self.writers = {
            self.tr("How to play"): self._how_to_play,
            self.tr("Hand ranks"): self._hand_ranks,
            self.tr("This table"): self._this_table,
            self.tr("At a full table"): self._full_table,
            self.tr("Side bets"): self._about_side_bets,
            self.tr("The coach"): self._coach,
            self.tr("Keys and mouse"): self._keys,
        }

    def _this_table(self, topic: str) -> None:
        self.show_rules(self._rules, self.tr("These are the rules where you are sitting."))

    def _how_to_play(self, topic: str) -> None:
        rules = self._rules
        self.write(
            topic,
            paragraph(
                self.tr(
                    "It is your five cards against the dealer's five. Nobody draws or bluffs,"
                    " and you make one decision a hand."
                )
            ),
            steps(
                self.tr("Click chips to place an ante of {0} to {1}, then press Deal.").format(
                    dollars(rules.min_ante), dollars(rules.max_ante)
                ),
                self.tr("Look at your cards, and at the one card that the dealer shows."),
                self.tr(
                    "Choose Bet to stay in for twice the ante more, or {0} to give up the ante."
                ).format(rules.fold_word),
                self.tr(
                    "The dealer turns over, and needs Ace-King or better to qualify."
                    " The lowest hand that does is A-K-4-3-2."
                ),
            ),
            subhead(self.tr("If you bet")),
            terms(
                (
                    self.tr("You are higher"),
                    self.tr(
                        "Against a qualified dealer, the ante wins 1 to 1 and the bet wins"
                        " the table's odds for your hand."
                    ),
                ),
                (self.tr("You are lower"), self.tr("A qualified dealer takes the ante and bet.")),
                (self.tr("A tie"), self.tr("With a qualified dealer, you get both back.")),
                (self.tr("No qualifier"), unqualified_rule(rules)),
            ),
            subhead(self.tr("A good rule of thumb")),
            paragraph(
                self.tr(
                    "At the built-in tables, bet any pair or better and give up anything below"
                    " Ace-King. Ace-King itself is close: press H for the exact odds."
                )
            ),
            subhead(self.tr("Your money")),
            paragraph(
                self.tr(
                    "It is all play money. The ante can be at most a third of what you have after"
                    " side bets, so that you can always afford the bet. When you can no longer"
                    " cover three minimum antes, press N for a new bankroll."
                )
            ),
        )

    def _hand_ranks(self, topic: str) -> None:
        examples = {
            "As Ks Qs Js Ts": self.tr("Ace down to Ten, all in one suit."),
            "9h 8h 7h 6h 5h": self.tr("Five ranks in a row, all in one suit."),
            "Qs Qh Qc Qd 4s": self.tr("Four cards of one rank."),
            "Ks Kh Kd 7c 7d": self.tr("Three of one rank and two of another."),
            "Ad Jd 8d 6d 2d": self.tr("Any five cards of one suit."),
            "Tc 9d 8s 7h 6c": self.tr("Five ranks in a row, in mixed suits."),
            "8s 8h 8c Kd 3s": self.tr("Three cards of one rank."),
            "Jh Jc 5s 5d Ac": self.tr("Two of one rank and two of another."),
            "Ts Td Kc 6h 4s": self.tr("Two cards of one rank."),
            "Ah Kc 9d 5s 3h": self.tr("None of the above. The dealer needs Ace-King."),
        }
        self.write(
            topic,
            paragraph(self.tr("Each hand beats all those below it. The odds are this table's.")),
            striped([self._rank_row(codes, text) for codes, text in examples.items()]),
            subhead(self.tr("Between hands of one kind")),
            paragraph(
                self.tr(
                    "The higher set or top card wins, then the other cards from the top down:"
                    " K-K-10-8-4 beats K-K-10-6-5. Suits never break a tie."
                )
            ),
            paragraph(
                self.tr(
                    "An Ace is high, except in A-2-3-4-5, the lowest straight."
                    " Q-K-A-2-3 is not a straight."
                )
            ),
        )

    def _rank_row(self, codes: str, description: str) -> str:
        cards = from_codes(codes)
        hand = strength(cards)
        size = f'width="{_CARD_WIDTH}" height="{round(_CARD_WIDTH * CARD_ASPECT)}"'
        for card in cards:
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource,
                QUrl(f"card:{card}"),
                card_pixmap(card, _CARD_WIDTH, self.devicePixelRatioF(), self._four_colour),
            )
        pictures = "&nbsp;".join(f'<img src="card:{card}" {size}>' for card in cards)
        odds = self.bet_odds(self._rules.pays[hand.type])
        return (
            f'<td width="{_PICTURE_WIDTH}">{pictures}</td>'
            f'<td valign="middle"><b>{escape(type_name(hand.type))}</b><br>'
            f"{escape(description)}</td>"
            '<td valign="middle" align="right" class="figure" style="white-space: nowrap">'
            f"{escape(odds)}</td>"
        )

    def _full_table(self, topic: str) -> None:
        self.write(
            topic,
            paragraph(
                self.tr(
                    "At a table with several seats, such as Casino, you sit in the middle and"
                    " everyone is dealt from one deck. A hand runs as it does on a casino floor."
                )
            ),
            steps(
                self.tr("The dealer shuffles and cuts. Players do not cut."),
                self.tr("Everyone antes, until the dealer calls “No more bets”."),
                self.tr(
                    "The cards go round, starting at the right of the screen and ending with"
                    " the dealer."
                ),
                self.tr(
                    "Each player bets or folds. The dealer collects a folded hand, face down,"
                    " along with its ante."
                ),
                self.tr("Once everyone has decided, the dealer turns over."),
                self.tr(
                    "A qualified dealer opens and settles each hand in turn, starting at the left"
                    " of the screen. An unqualified one pays the antes without opening the hands,"
                    " unless the table's rule is to compare them."
                ),
            ),
            subhead(self.tr("Table manners")),
            paragraph(
                self.tr(
                    "Keep your cards over the table, where the dealer can see them. Do not show,"
                    " swap or talk about them."
                )
            ),
            subhead(self.tr("The other players")),
            paragraph(
                self.tr(
                    "Each has a way of playing, sound or not, and sees only their own cards and the"
                    " dealer's face-up one. Nothing that they do changes your odds. Choose how"
                    " many join you in the settings."
                )
            ),
        )

    def _about_side_bets(self, topic: str) -> None:
        def offered(side_bet: object) -> str:
            if side_bet:
                return paragraph(self.tr("Its prizes are under “This table”."), muted=True)
            return paragraph(self.tr("This table does not offer it."), muted=True)

        self.write(
            topic,
            paragraph(
                self.tr(
                    "A side bet is an optional, fixed stake that goes down with the ante. It pays"
                    " on the cards alone, whoever wins the hand and whether or not the dealer"
                    " qualifies. Most cost far more per dollar than the main game."
                )
            ),
            subhead(self.tr("Jackpot")),
            paragraph(
                self.tr(
                    "Click its spot or press J. It pays on your own five cards, but only if you"
                    " bet: giving up the hand gives up the prize. The stake is never returned."
                    " Part of each stake feeds the table's meter, and the best hands win a share"
                    " of it."
                )
            ),
            offered(self._rules.jackpot),
            subhead(self.tr("5+1 bonus")),
            paragraph(
                self.tr(
                    "Click its spot or press K. It pays on the best five out of six cards: yours"
                    " and the dealer's face-up one. It still counts if you give up the hand, and"
                    " a winning stake comes back to you."
                )
            ),
            offered(self._rules.bonus),
        )

    def _coach(self, topic: str) -> None:
        self.write(
            topic,
            paragraph(
                self.tr(
                    "The coach sees only what you see. It counts every hand that the dealer could"
                    " hold, and tells you what each play is worth on average at this table."
                    " Press H to see the odds in any mode, while you decide or after the hand."
                )
            ),
            subhead(self.tr("Modes")),
            paragraph(self.tr("Choose one in the Learn menu, or in the settings.")),
            terms(
                (
                    self.tr("Review"),
                    self.tr(
                        "Points out a mistake, and its cost, after the hand. It asks first only"
                        " if you are about to give up a pair or better."
                    ),
                ),
                (self.tr("Warn"), self.tr("Asks you to think again before any mistake.")),
                (self.tr("Show"), self.tr("Shows the odds for every hand.")),
                (self.tr("Off"), self.tr("Says nothing, and never asks.")),
            ),
            subhead(self.tr("What counts as a look at the odds")),
            paragraph(
                self.tr(
                    "Your accuracy in the statistics leaves out any hand where you saw the odds,"
                    " or opened the calculator or the strategy, before deciding."
                )
            ),
            subhead(self.tr("Decisions, not results")),
            paragraph(
                self.tr(
                    "The better play often loses, and a mistake sometimes wins. Many hands lose"
                    " money either way, and the better play is the one that loses less. No"
                    " pattern of staking changes the house edge."
                )
            ),
        )

    def _keys(self, topic: str) -> None:
        rules = self._rules
        chips = self.tr("Add {0}, {1}, {2} or {3}").format(*map(dollars, rules.chips))
        spot, menu = self.tr("Click its spot"), self.tr("Menu")
        self.write(
            topic,
            terms(
                ("1 2 3 4", chips, self.tr("Click a chip, or drag it to the ante")),
                ("", self.tr("Add the chip used last"), self.tr("Click the ante")),
                (
                    self.tr("Backspace"),
                    self.tr("Undo the last change"),
                    self.tr("Undo, or right-click the ante"),
                ),
                ("C", self.tr("Take all wagers back"), self.tr("Clear")),
                ("X", self.tr("Double the ante, or the last one"), "×2"),
                ("J", self.tr("Jackpot bet, on or off"), spot),
                ("K", self.tr("5+1 bonus, on or off"), spot),
                (self.tr("Enter"), self.tr("Deal, or repeat the wagers and deal"), self.tr("Deal")),
                ("B", self.tr("Bet twice the ante"), self.tr("Bet")),
                (self.tr("S or F"), self.tr("Give up the hand"), rules.fold_word),
                ("H", self.tr("Show the odds for this hand"), menu),
                (self.tr("Space"), self.tr("Skip an animation"), self.tr("Click the table")),
                ("N", self.tr("Take a new bankroll, when out of money"), self.tr("New bankroll")),
                (
                    self.tr("Esc"),
                    self.tr("Leave practice or a replay"),
                    self.tr("Back to my table"),
                ),
                ("M", self.tr("Mute"), menu),
                ("F1", self.tr("Help"), menu),
                ("F11", self.tr("Full screen"), menu),
                (self.tr("Tab"), self.tr("Move between controls"), ""),
                head=(self.tr("Key"), self.tr("Action"), self.tr("Mouse")),
            ),
            paragraph(
                self.tr(
                    "While cards or chips are moving, a click or a playing key only skips to the"
                    " end. Enter never bets or gives up a hand."
                ),
                muted=True,
            ),
        )
