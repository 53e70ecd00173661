"""One table's rules in full, worked out from the rules themselves."""

from ...model.money import dollars
from ...model.names import pay_row_name, type_name
from ...model.ranking import HandType
from ...model.rules import BET_IN_ANTES, Prize, Rules
from ..text.table_summary import unqualified_rule
from .pages import TextPage, figures, paragraph, subhead


class RulesPage(TextPage):
    def show_rules(self, rules: Rules, remark: str = "") -> None:
        self.write(
            rules.name,
            paragraph(remark, muted=True) if remark else "",
            paragraph(*self._limits(rules)),
            paragraph(unqualified_rule(rules)),
            self._pay_table(rules),
            *self._side_bets(rules),
        )

    def bet_odds(self, odds: int) -> str:
        return self.tr("{0:,} to 1").format(odds) if odds else self.tr("Bet returned")

    def _limits(self, rules: Rules) -> list[str]:
        if rules.min_ante == rules.max_ante:
            antes = self.tr("The ante is always {0}, so the bet is {2}.")
        else:
            antes = self.tr("The ante is {0} to {1}, so the bet can be up to {2}.")
        amounts = (rules.min_ante, rules.max_ante, BET_IN_ANTES * rules.max_ante)
        return [
            antes.format(*map(dollars, amounts)),
            self.tr("The table has {0} seats.").format(rules.seats)
            if rules.seats > 1
            else self.tr("You play alone against the dealer."),
            self.tr("Giving up a hand is called “{0}”.").format(rules.fold_word),
        ]

    def _pay_table(self, rules: Rules) -> str:
        hands = list(reversed(HandType))
        columns = {
            self.tr("Hand"): [pay_row_name(rules, hand) for hand in hands],
            self.tr("Bet pays"): [self.bet_odds(rules.pays[hand]) for hand in hands],
        }
        if jackpot := rules.jackpot:
            columns[self.tr("Jackpot")] = [self._prize(jackpot.pays[hand]) for hand in hands]
        if bonus := rules.bonus:
            columns[self.tr("5+1 bonus")] = [
                self.bet_odds(bonus.pays[hand]) if bonus.pays[hand] else "" for hand in hands
            ]
        if any(column[-1] for column in list(columns.values())[2:]):
            # A side bet pays on any high card, not only on Ace-King.
            columns[self.tr("Hand")][-1] = type_name(HandType.HIGH_CARD)
        return figures(list(columns), zip(*columns.values(), strict=True))

    def _prize(self, prize: Prize) -> str:
        if prize.percent:
            return self.tr("{0}% of meter").format(prize.percent)
        return dollars(prize.cents) if prize.cents else ""

    def _side_bets(self, rules: Rules) -> list[str]:
        pieces = []
        if jackpot := rules.jackpot:
            text = self.tr(
                "It costs {0} and pays on your own five cards, as long as you bet. The stake is"
                " never returned. The meter starts at {1} and gains {2}% of each stake."
            ).format(dollars(jackpot.stake), dollars(jackpot.start), jackpot.contribution_percent)
            pieces += [subhead(self.tr("Jackpot")), paragraph(text)]
        if bonus := rules.bonus:
            text = self.tr(
                "It costs {0} and pays on the best five of your cards and the dealer's face-up"
                " card, even if you give up the hand. A winning stake is returned."
            ).format(dollars(bonus.stake))
            pieces += [subhead(self.tr("5+1 bonus")), paragraph(text)]
        return pieces or [paragraph(self.tr("This table has no side bets."), muted=True)]
