"""What a table costs to play, counted afresh as its rules change."""

from ...coach.counted import counted_edge
from ...model.money import UNIT
from ...model.rules import Rules
from ...odds.edge import table_edge
from ...odds.progress import part_of, unwatched
from ...odds.side_bets import bonus_return, jackpot_return
from ...storage.save.save import Save
from ...words.catalogue import tr
from ...words.house_rules import cap_sentence
from ...words.numbers import money_in
from ..announce import announce
from ..background import Background, Progress
from ..style import theme
from ..widgets.labels import note, styled_label
from ..widgets.panels import Panel
from ..widgets.progress import CountProgress


class PricePanel(Panel):
    def __init__(self, save: Save | None) -> None:
        """A long count is kept in `save`."""
        super().__init__()
        self._save = save
        self._priced: Rules | None = None
        self._quick_count = Background(self)
        self.edge_label = styled_label("", theme.GOLD, 1.2, bold=True)
        self.edge_label.setObjectName("edgeLabel")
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

    def price_side_bets(self, rules: Rules | None) -> None:
        sentences = []
        if rules and (jackpot := rules.jackpot):
            returned = float(jackpot_return(jackpot, jackpot.start).returned)
            sentences.append(tr("A fresh jackpot returns {0:,.2%}.").format(returned))
        if rules and rules.bonus:
            returned = float(bonus_return(rules.bonus).returned)
            sentences.append(tr("The 5+1 bonus returns {0:,.2%}.").format(returned))
        self._side_bets = " ".join(sentences)
        self._show(self.edge_label.text(), self._edge_detail)

    def _edges(self, rules: Rules, progress: Progress = unwatched) -> dict[int, float]:
        """At the lowest ante and the highest. This runs off the GUI thread."""
        antes = sorted({rules.min_ante, rules.max_ante if rules.max_payout else rules.min_ante})
        edges: dict[int, float] = {}
        for number, ante in enumerate(antes):
            part = part_of(progress, number, len(antes))
            if self._save and rules.sells_card:
                edges[ante] = counted_edge(self._save, rules, ante, part).house_edge
            else:
                edges[ante] = table_edge(rules, ante=ante, progress=part).house_edge
        return edges

    def _show_edges(self, edges: dict[int, float]) -> None:
        rules = self._priced
        assert rules is not None
        money, first = money_in(rules.currency), edges[rules.min_ante]
        if len(set(edges.values())) == 1:
            headline = tr("{0} at every ante").format(self._figure(first))
            gains = tr("Perfect play wins {0} per {1} of antes.")
            loses = tr("Perfect play loses {0} per {1} of antes.")
            staked = 100 * UNIT * rules.currency.coin
            cost = money(abs(first) * staked, always_cents=True)
            detail = (loses if first >= 0 else gains).format(cost, money(staked))
        else:
            at_ante = tr("{0} at an ante of {1}")
            figures = (at_ante.format(self._figure(e), money(ante)) for ante, e in edges.items())
            headline, detail = "  ·  ".join(figures), cap_sentence(rules)
        self._show(headline, detail)
        announce(self, headline)

    def _figure(self, edge: float) -> str:
        words = tr("House edge {0:.3%}") if edge >= 0 else tr("Player's edge {0:,.3%}")
        return words.format(abs(edge))

    def _show(self, headline: str, detail: str) -> None:
        self._edge_detail = detail
        self.edge_label.setText(headline)
        self.edge_label.setVisible(bool(headline))
        self.detail.setText(f"{detail} {self._side_bets}".strip())
        self.detail.setVisible(bool(self.detail.text()))
