"""The charts of when to bet and when to buy."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...coach.outs import draw_name, draw_title
from ...model.cards import RANKS
from ...model.plays import Decision
from ...model.rules import Rules
from ...strategy.buying_guide import BuyingRow, BuyingSquare
from ...strategy.chart_cells import SuitRange, example_cards, hand_text, look_into
from ...words.catalogue import tr
from ...words.names import a_rank, decision_word, rank_name, ranks_text
from ...words.numbers import money_in, percent
from .square_chart import Square, SquareChart, SquareKind, SquareRow

if TYPE_CHECKING:
    from ...odds.chart import ChartRow


class PlayChart(SquareChart):
    def __init__(self, rules: Rules, name: str) -> None:
        about = tr(
            "Your hand is down the side and the dealer's card is along the top. Gold squares "
            "depend on suits. Choose any square for its exact value."
        )
        if rules.sells_card:
            about += " " + tr("This is for a hand with which you do not buy.")
        super().__init__(name, tr("The better play, by your hand and the dealer's card"), about)
        self._rules, self._ante = rules, rules.example_ante
        self._rows: Sequence[ChartRow] = ()
        self._plays = {
            "bet": Square(SquareKind.YES, decision_word(rules, Decision.BET)),
            "fold": Square(SquareKind.NO, decision_word(rules, Decision.FOLD)),
            "suits": Square(SquareKind.DEPENDS, tr("Suits")),
        }

    def show_chart(self, rows: Sequence["ChartRow"], ante: int) -> None:
        self._rows, self._ante = rows, ante
        self.show_rows([self._row(row) for row in rows])

    def _row(self, row: "ChartRow") -> SquareRow:
        group = ranks_text(example_cards(row.hand)[:3]) + "…"
        return SquareRow(hand_text(row.hand), group, [self._plays[p.value] for p in row.plays])

    def explain(self, row: int, up_rank: int) -> str:
        hand, play = self._rows[row].hand, self._rows[row].against(up_rank).value
        cell = look_into(self._rules, hand, up_rank, self._ante)
        money = money_in(self._rules.currency)
        least, most = (money(v, signed=True, always_cents=True) for v in (cell.least, cell.most))
        sentences = [tr("{hand} against {a_rank}: {play}.")]
        if play == "suits":
            sentences += self._about_suits(cell)
        if least == most:
            sentences.append(tr("At an ante of {ante}, Bet is worth {least}."))
        else:
            sentences.append(tr("At an ante of {ante}, Bet is worth {least} to {most}."))
        return " ".join([*sentences, tr("Giving up is worth {loss}.")]).format(
            hand=hand_text(hand),
            a_rank=a_rank(up_rank),
            rank=rank_name(up_rank),
            play=self._plays[play].word,
            ante=money(self._ante),
            least=least,
            most=most,
            fold=self._plays["fold"].word,
            loss=money(-self._ante, always_cents=True),
            bet_from=cell.bet_from,
            fold_up_to=cell.fold_up_to,
        )

    def _about_suits(self, cell: SuitRange) -> list[str]:
        sentences = [tr("Count your cards in the suit of the dealer's {rank}.")]
        if cell.bet_from is not None:
            sentences.append(tr("With {bet_from} or more: Bet."))
        if cell.fold_up_to:
            sentences.append(tr("With {fold_up_to} or fewer: {fold}."))
        elif cell.fold_up_to == 0:
            sentences.append(tr("With none: {fold}."))
        if cell.fold_up_to is None or cell.bet_from != cell.fold_up_to + 1:
            sentences.append(tr("Otherwise it depends on which they are."))
        return sentences


class BuyingChart(SquareChart):
    def __init__(self, rules: Rules) -> None:
        about = tr(
            "Your draw, four cards that a fifth would complete, is down the side, and the dealer's "
            "card is along the top. A gold square says on how many such hands perfect play buys. "
            "With any hand not listed, it never does."
        )
        super().__init__(
            "buyingChart", tr("When to buy, by your draw and the dealer's card"), about
        )
        self._rules, self._ante = rules, rules.example_ante
        self._rows: Sequence[BuyingRow] = ()

    def show_chart(self, rows: Sequence[BuyingRow], ante: int) -> None:
        self._rows, self._ante = rows, ante
        self.show_rows([self._row(row) for row in rows])

    def _row(self, row: BuyingRow) -> SquareRow:
        label = tr("{draw}, {holding}").format(draw=draw_name(row.draw), holding=row.holding)
        return SquareRow(label, draw_title(row.draw), list(map(self._square, row.squares)))

    def explain(self, row: int, up_rank: int) -> str:
        line, money = self._rows[row], money_in(self._rules.currency)
        square = line.squares[RANKS.index(up_rank)]
        share, gain = (square.share, float(square.gain)) if square else (None, 0.0)
        if share is None:
            verdict = tr("{draw}, {holding}, against {a_rank}: there is no such hand.")
        elif share == 0:
            verdict = tr("{draw}, {holding}, against {a_rank}: do not buy.")
        elif share == 1:
            verdict = tr("{draw}, {holding}, against {a_rank}: buy.")
        else:
            verdict = tr("{draw}, {holding}, against {a_rank}: buying is best on {share} of them.")
        gains = tr("At an ante of {ante}, buying on all gains {gain} on average.")
        loses = tr("At an ante of {ante}, buying on all loses {gain} on average.")
        return " ".join([verdict, gains if gain > 0 else loses] if gain else [verdict]).format(
            draw=draw_title(line.draw),
            holding=line.holding,
            a_rank=a_rank(up_rank),
            share=percent(share or 0, 0),
            ante=money(self._ante),
            gain=money(abs(gain) * self._ante, always_cents=True),
        )

    def _square(self, square: BuyingSquare | None) -> Square | None:
        if square is None:
            return None
        if square.share == 1:
            return Square(SquareKind.YES, tr("Buy"))
        if square.share == 0:
            return Square(SquareKind.NO, tr("No"))
        return Square(SquareKind.DEPENDS, percent(square.share, 0))
