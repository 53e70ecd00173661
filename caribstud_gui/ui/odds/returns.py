"""What the table and its side bets return, outcome by outcome."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...coach.counted import counted_edge, counted_estimate, counted_hands
from ...model.ranking import HandType
from ...model.rules import Rules
from ...model.side_bets.jackpot import Jackpot
from ...model.side_bets.side_bet import OddsBet, SideBet
from ...odds.edge import Edge, cost_per_100_hands
from ...odds.estimate import Estimate, is_estimated
from ...odds.progress import part_of
from ...storage.save.save import Save
from ...storage.tables.table_values import JACKPOT_AMOUNT
from ...strategy.returns import (
    about,
    cost_sentence,
    edge_text,
    estimate_note,
    hand_names,
    hundred_hands,
    one_card_note,
    outcome_headings,
    outcome_rows,
    purchase_rows,
    several_hands_note,
    stakes_return,
    swing_text,
)
from ...strategy.strategies import chart_antes, edge_by_ante
from ...words.catalogue import pgettext, tr
from ...words.house_rules import cap_sentence
from ...words.names import odds_words, table_name, type_name
from ...words.numbers import Number, money_in, number_text, one_in, percent
from ...words.side_bets import side_bet_terms, side_bet_words
from ..announce import announce
from ..background import Progress
from ..style import theme
from ..widgets.charts.axes import Scale
from ..widgets.charts.lines import LineChart, Lines, Series
from ..widgets.dialog import WorkDialog
from ..widgets.entry import AmountField, Entry
from ..widgets.fields import named
from ..widgets.figure_table import WholeTable
from ..widgets.labels import note
from ..widgets.panels import Tile, filled_tile
from ..widgets.tabs import page_column, page_tabs
from .recount import Recount, ante_entry, ante_label, figures_page, lone_field


class ReturnsDialog(WorkDialog):
    def __init__(self, parent: QWidget | None, rules: Rules, meter: int, save: Save) -> None:
        title = tr("Returns – {table}").format(table=table_name(rules))
        super().__init__(parent, title, 960, 700)
        self.main_game = _MainGame(rules, save)
        tabs = page_tabs(title)
        tabs.addTab(self.main_game, tr("&Main game"))
        if rules.max_payout and rules.min_ante < rules.max_ante:
            tabs.addTab(_EdgeByAnte(rules, save), tr("&Edge by ante"))
        if rules.max_hands > 1:
            tabs.addTab(_SeveralHands(rules, save, self.main_game.ante), tr("Several &hands"))
        if is_estimated(rules):
            tabs.addTab(_Purchases(rules, save, self.main_game.ante), tr("&Purchases"))
        for bet in rules.side_bets:
            tabs.addTab(_SideBetPage(rules, bet, meter), f"&{side_bet_words(bet.key).name}")
        self.body.addWidget(tabs)
        self.main_game.ante.setFocus()
        self.main_game.ante.selectAll()

    def on_enter(self) -> None:
        if isinstance(field := self.focusWidget(), Entry):
            field.check()


class _MainGame(QWidget):
    def __init__(self, rules: Rules, save: Save) -> None:
        super().__init__()
        self._rules = rules
        self.ante = ante_entry(rules)
        self._edge = Tile(tr("House edge"), "edgeLabel")
        self._hundred = Tile("", "hundredLabel")
        self._swing = Tile(tr("Swing of one hand"), "swingLabel")
        self._stakes = Tile(tr("Return on all stakes"), "stakesReturnLabel")
        self._tiles = (self._edge, self._hundred, self._swing, self._stakes)
        self._table = WholeTable(tr("The main game's outcomes"), "outcomeTable", outcome_headings())
        self._footnote = note("")
        caveat = f"{estimate_note()} {one_card_note()}" if is_estimated(rules) else ""
        figures = figures_page(self._tiles, self._table, self._footnote, caveat)
        self.recount = Recount(figures, [self.ante], partial(_edge_at, save, rules), self._show)
        column = page_column(self)
        column.addLayout(lone_field(ante_label(rules), self.ante, cap_sentence(rules)))
        column.addWidget(self.recount, 1)

    def _show(self, found: tuple[int, Estimate, Edge]) -> str:
        (ante, lone, edge), money = found, money_in(self._rules.currency)
        returned = about(percent(1 - lone.house_edge, 2, chance=False), lone.exact)
        detail = tr("A return of {share} at {ante}.").format(ante=money(ante), share=returned)
        title = tr("House edge") if lone.exact else tr("Estimated edge")
        self._edge.show_figure(edge_text(lone, 3), detail, title)
        self._stakes.show_figure(stakes_return(lone), tr("The figure that casinos quote."))
        cost = money(-cost_per_100_hands(lone.house_edge, ante), signed=True, always_cents=True)
        self._hundred.show_figure(
            about(cost, lone.exact),
            tr("On average, with perfect play."),
            tr("100 hands at {ante}").format(ante=money(ante)),
        )
        self._swing.show_figure(
            about(tr("{decimal} antes").format(decimal=swing_text(lone)), lone.exact),
            tr("How far it strays: the standard deviation."),
        )
        *rows, total = outcome_rows(self._rules, edge, 4)
        self._table.fill(rows, total)
        footnote = tr("Counted over every possible deal, with perfect play and no side bets.")
        if self._rules.sells_card and lone.exact:
            buying = tr(
                "Perfect play buys a card on {share} of hands, and the results include the fee."
            )
            footnote += " " + buying.format(share=percent(edge.buy_share, 2))
        self._footnote.setText(footnote)
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
        return self.accessibleDescription()


def _edge_at(save: Save, rules: Rules, ante: int, progress: Progress) -> tuple[int, Estimate, Edge]:
    return ante, counted_estimate(save, rules, ante, progress), counted_edge(save, rules, ante)


class _SeveralHands(QWidget):
    def __init__(self, rules: Rules, save: Save, ante: AmountField) -> None:
        super().__init__()
        self._rules = rules
        names = enumerate(hand_names()[: rules.max_hands], 1)
        self._tiles = [Tile(name, f"handEdge{number}") for number, name in names]
        headers = [tr("Hands held"), tr("House edge"), tr("Cost per 100 rounds")]
        self._table = WholeTable(tr("Several hands"), "handsTable", headers)
        footnote = note(f"{several_hands_note()} {estimate_note()}")
        figures = figures_page(self._tiles, self._table, footnote)

        def count(ante: int, progress: Progress) -> tuple[int, list[Estimate], list[Estimate]]:
            return ante, *counted_hands(save, rules, ante, progress)

        self.recount = Recount(figures, [ante], count, self._show)
        page_column(self).addWidget(self.recount)

    def _show(self, found: tuple[int, list[Estimate], list[Estimate]]) -> str:
        (ante, each, together), rules = found, self._rules
        for tile, edge in zip(self._tiles, each, strict=True):
            tile.show_figure(edge_text(edge, 3), cost_sentence(rules, edge, ante))
        rows = []
        for hands, mean in enumerate(together, 1):
            cost = hundred_hands(rules, hands * mean.house_edge, ante, mean.exact)
            rows.append((number_text(hands), edge_text(mean, 3), cost))
        self._table.fill(rows)
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
        return self.accessibleDescription()


class _Purchases(QWidget):
    def __init__(self, rules: Rules, save: Save, ante: AmountField) -> None:
        super().__init__()
        self._rules = rules
        self._tiles = (
            Tile(tr("Buying one card at most"), "oneCardEdgeLabel"),
            Tile(tr("Buying any number"), "anyCardsEdgeLabel", theme.MINT),
        )
        headers = [tr("Perfect play"), tr("Fee, in antes"), tr("Share of hands")]
        self._table = WholeTable(tr("Purchases"), "purchaseTable", headers)
        figures = figures_page(self._tiles, self._table, note(estimate_note()))
        self.recount = Recount(figures, [ante], partial(_edge_at, save, rules), self._show)
        page_column(self).addWidget(self.recount)

    def _show(self, found: tuple[int, Estimate, Edge]) -> str:
        _, lone, edge = found
        figures = percent(edge.house_edge, 3, chance=False), edge_text(lone, 3)
        for tile, figure, what in zip(
            self._tiles, figures, (tr("House edge"), tr("Estimated edge")), strict=True
        ):
            tile.show_figure(figure, what)
        rows = zip(purchase_rows(lone), self._rules.exchange_fees, strict=True)
        self._table.fill([(label, number_text(fee), share) for (label, share), fee in rows])
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
        return self.accessibleDescription()


def _edges_by_ante(save: Save, rules: Rules, progress: Progress) -> list[tuple[int, float]]:
    if not rules.sells_card:  # One count serves every ante, so there is nothing worth keeping.
        return edge_by_ante(rules, progress=progress)
    antes = chart_antes(rules)
    return [
        (ante, counted_edge(save, rules, ante, part_of(progress, number, len(antes))).house_edge)
        for number, ante in enumerate(antes)
    ]


class _EdgeByAnte(QWidget):
    def __init__(self, rules: Rules, save: Save) -> None:
        super().__init__()
        self._rules = rules
        self._inside = page_column(figures := QWidget(), top=0)
        self.recount = Recount(figures, [], partial(_edges_by_ante, save, rules), self._show)
        page_column(self).addWidget(self.recount)

    def _show(self, points: list[tuple[int, float]]) -> str:
        rules, money = self._rules, money_in(self._rules.currency)
        antes, edges = zip(*points, strict=True)
        readings = [percent(edge, 3, chance=False) for edge in edges]
        full_odds, mark = rules.full_odds_ante, None
        if full_odds is not None and rules.min_ante <= full_odds <= rules.max_ante:
            mark = (full_odds, tr("Full odds up to {ante}").format(ante=money(full_odds)))
        lines = Lines(
            tr("Ante"),
            antes,
            [tr("At an ante of {ante}").format(ante=money(ante)) for ante in antes],
            [Series(tr("House edge"), theme.GOLD, edges, readings)],
            Scale.around(min(edges), max(edges), 5, 0.0001),
            lambda share: percent(share, 2, chance=False),
            x_label=money,
            x_from=antes[0],
            mark=mark,
        )
        ends = tr("The house edge is {first} at {least} and {last} at {most}.").format(
            first=readings[0], least=money(antes[0]), last=readings[-1], most=money(antes[-1])
        )
        gist = f"{ends} {cap_sentence(rules)}"
        chart = LineChart(tr("The house edge against the ante"), lines)
        if is_estimated(rules):
            self._inside.addWidget(note(one_card_note()))
        self._inside.addWidget(named(chart, "edgeChart"), 1)
        self._inside.addWidget(named(note(gist), "edgeChartNote"))
        self.setAccessibleDescription(gist)
        return gist


class _SideBetPage(QWidget):
    def __init__(self, rules: Rules, bet: SideBet, meter: int) -> None:
        super().__init__()
        self._bet, self._money = bet, money_in(rules.currency)
        meter, column = max(meter, bet.least_meter), page_column(self)
        if isinstance(bet, Jackpot):
            most = max(meter, JACKPOT_AMOUNT.limit(rules.currency))
            self._meter = AmountField("meter", rules.currency, 0, most, meter)
            self._meter.changed.connect(self._follow_meter)
            self._meter.returnPressed.connect(self._say_return)
            how = tr("Type the figure on a casino's display. Your own meter does not change.")
            column.addLayout(lone_field(tr("Me&ter"), self._meter, how, width=180))
        self._return = Tile(tr("Return"), f"{bet.key}Return")
        hundred = tr("100 bets of {stake}").format(stake=self._money(bet.stake))
        self._hundred = Tile(hundred, f"{bet.key}Hundred")
        third = self._break_even(bet) if isinstance(bet, Jackpot) else self._hits()
        self._tiles = (self._return, self._hundred, third)
        headers = [tr("Hand"), tr("Pays"), tr("Ways"), tr("Chance"), tr("1 in"), tr("Return")]
        self._table = WholeTable(side_bet_words(bet.key).name, f"{bet.key}Table", headers)
        column.addWidget(figures_page(self._tiles, self._table, note(side_bet_terms(bet))), 1)
        self._show(meter)

    def _break_even(self, jackpot: Jackpot) -> Tile:
        meter = jackpot.break_even()
        if meter is None:
            figure, detail = (
                pgettext("no meter", "None"),
                tr("At no meter does the bet repay its stake."),
            )
        elif meter <= jackpot.start:
            figure, detail = (
                pgettext("any meter", "Any"),
                tr("The bet repays its stake from the start."),
            )
        else:
            figure, detail = self._money(meter), tr("From there it repays its stake on average.")
        return filled_tile(tr("Break-even meter"), "breakEvenLabel", figure, detail)

    def _hits(self) -> Tile:
        ways = self._bet.ways()
        chance = sum(ways[hand] for hand in self._bet.shares(0)) / sum(ways)
        often = tr("1 hand in {count}.").format(count=one_in(chance)) if chance else ""
        return filled_tile(tr("Chance of a prize"), "hitLabel", percent(chance, 2), often)

    def _follow_meter(self) -> None:
        if (meter := self._meter.value()) is not None:
            self._show(meter)
            return
        for tile in (self._return, self._hundred):
            tile.show_figure("–", " ")
        self._table.fill([])
        self.setAccessibleDescription(self._meter.problem)

    def _say_return(self) -> None:
        if not self._meter.problem:
            announce(self, self._return.spoken)

    def _show(self, meter: int) -> None:
        bet, ways, shares = self._bet, self._bet.ways(), self._bet.shares(meter)

        def row(label: str, pays: str, count: int, share: Number) -> list[str]:
            chance, back = count / sum(ways), percent(share, 4, chance=False)
            return [label, pays, number_text(count), percent(chance, 4), one_in(chance), back]

        def prize(hand: HandType) -> str:
            if isinstance(bet, OddsBet):
                return odds_words(bet.pays[hand], brief=True)
            return self._money(bet.prize(hand, meter))

        returned = bet.returned(meter)
        edge = tr("A house edge of {edge}.") if returned <= 1 else tr("An edge to you of {edge}.")
        edge = edge.format(edge=percent(abs(1 - returned), 2, chance=False))
        self._return.show_figure(percent(returned, 2, chance=False), edge)
        net = self._money(100 * bet.expected_net(meter), signed=True, always_cents=True)
        self._hundred.show_figure(net, tr("On average."))
        rows = [row(type_name(hand), prize(hand), ways[hand], shares[hand]) for hand in shares]
        if losing := sum(ways) - sum(ways[hand] for hand in shares):
            rows.append(row(tr("Anything else"), "–", losing, 0))
        every, in_all = number_text(sum(ways)), percent(returned, 4, chance=False)
        self._table.fill(rows, [tr("Every hand"), "", every, percent(1, 0), "", in_all])
        self.setAccessibleDescription(" ".join(tile.spoken for tile in self._tiles))
