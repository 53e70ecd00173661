"""What a table costs to play, counted afresh as its rules change."""

from dataclasses import replace
from functools import partial

from ...coach.counted import counted_estimate
from ...model.money import UNIT
from ...model.rules import Rules
from ...model.side_bets.jackpot import Jackpot
from ...odds.estimate import Estimate, table_estimate
from ...odds.progress import part_of, unwatched
from ...storage.save.save import Save
from ...strategy.returns import about, edge_text, estimate_note
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.numbers import money_in, percent
from ...words.side_bets import side_bet_words
from ..announce import announce
from ..background import Background, Progress
from ..style import theme
from ..widgets.fields import named
from ..widgets.labels import note, show_text, styled_label
from ..widgets.panels import Panel
from ..widgets.progress import CountProgress


class PricePanel(Panel):
    def __init__(self, save: Save) -> None:
        """A long count is kept in `save`."""
        super().__init__()
        self._save = save
        self._priced: Rules | None = None
        self._quick_count = Background(self)
        self.edge_label = named(styled_label("", theme.GOLD, 1.2, bold=True), "edgeLabel")
        self.detail = note("")
        self._edge_detail = self._side_bets = ""
        self.progress = CountProgress(tr("Counting every deal and every card to buy…"), row=True)
        self.column.setContentsMargins(14, 6, 14, 6)
        self.column.setSpacing(0)
        for widget in (self.edge_label, self.progress, self.detail):
            self.column.addWidget(widget)
        self.progress.hide()

    def price_main_game(self, rules: Rules | None) -> None:
        """None while a rule that the edge depends on cannot be read, whose fault needs the room."""
        if rules is not None and rules == self._priced:
            return
        self._priced = rules
        self._quick_count.cancel()
        self.progress.stop()
        if rules is None:
            self._show("", "")
        elif rules.sells_card:
            self._show("", "")
            self.progress.start(lambda progress: self._edges(rules, progress), self._show_edges)
        else:
            self._show(tr("House edge …"), self._edge_detail)
            self._quick_count.run(lambda: self._edges(rules), self._show_edges)

    def price_side_bets(self, rules: Rules | None, meter: int) -> None:
        sentences = []
        for bet in rules.side_bets if rules else ():
            metered = tr("At this meter the jackpot returns {share}.")
            returns = metered if isinstance(bet, Jackpot) else tr("The {side_bet} returns {share}.")
            share = percent(bet.returned(meter), 2, chance=False)
            sentences.append(returns.format(side_bet=side_bet_words(bet.key).name, share=share))
        self._side_bets = " ".join(sentences)
        self._show(self.edge_label.text(), self._edge_detail)

    def _edges(self, rules: Rules, progress: Progress = unwatched) -> dict[int, Estimate]:
        """At the lowest ante and the highest. This runs off the GUI thread."""
        antes = sorted({rules.min_ante, rules.max_ante if rules.max_payout else rules.min_ante})
        count = partial(counted_estimate, self._save) if rules.sells_card else table_estimate
        parts = {ante: part_of(progress, number, len(antes)) for number, ante in enumerate(antes)}
        return {ante: count(rules, ante=ante, progress=parts[ante]) for ante in antes}

    def _show_edges(self, edges: dict[int, Estimate]) -> None:
        rules = self._priced
        assert rules is not None
        money, first = money_in(rules.currency), edges[rules.min_ante]
        if len({edge.house_edge for edge in edges.values()}) > 1:
            headline = "  ·  ".join(_at_ante(edge, money(ante)) for ante, edge in edges.items())
            detail = cap_sentence(rules)
        else:
            headline = tr("House edge {edge} at every ante")
            detail = tr("Perfect play loses {cost} per {staked} of antes.")
            if first.house_edge < 0:
                headline = tr("Player's edge {edge} at every ante")
                detail = tr("Perfect play wins {cost} per {staked} of antes.")
            headline = headline.format(edge=_size(first))
            staked = 100 * UNIT * rules.currency.coin
            cost = about(money(abs(first.house_edge) * staked, always_cents=True), first.exact)
            detail = detail.format(cost=cost, staked=money(staked))
        self._show(headline, detail if first.exact else f"{detail} {estimate_note()}")
        announce(self, headline)

    def _show(self, headline: str, detail: str) -> None:
        self._edge_detail = detail
        show_text(self.edge_label, headline)
        show_text(self.detail, f"{detail} {self._side_bets}".strip())


def _size(edge: Estimate) -> str:
    return edge_text(replace(edge, house_edge=abs(edge.house_edge)), 3)


def _at_ante(edge: Estimate, ante: str) -> str:
    house = tr("House edge {edge} at an ante of {ante}")
    words = house if edge.house_edge >= 0 else tr("Player's edge {edge} at an ante of {ante}")
    return words.format(edge=_size(edge), ante=ante)
