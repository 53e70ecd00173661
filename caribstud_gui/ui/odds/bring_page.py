"""How much to bring for a chosen risk of going bust."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from ...model.rules import Rules
from ...words.amounts import parse_percent
from ...words.catalogue import tr
from ...words.numbers import money_in, percent_text
from ..background import Progress
from ..style import theme
from ..widgets.entry import Entry
from ..widgets.fields import named
from ..widgets.labels import note
from ..widgets.panels import Tile
from ..widgets.tabs import page_column
from .counting import lone_field
from .recount import Recount
from .trip_plan import Bring, Plan, bankroll_for


class _RiskField(Entry[Decimal]):
    def parse(self, text: str) -> Decimal:
        return parse_percent(text)

    def written(self, value: Decimal) -> str:
        return percent_text(value)


class BringPage(QWidget):
    chosen = Signal(object)  # A bankroll in hundredths, which can outgrow Qt's int.

    def __init__(self, rules: Rules, plan: Callable[[], Plan | None]) -> None:
        super().__init__()
        self._rules, self._plan = rules, plan
        self._bankroll = 0
        self.risk = _RiskField("risk", 0, 100, Decimal(5))
        self._tile = Tile(tr("Bring"), "bringLabel", theme.GOLD)
        use = named(QPushButton(tr("&Plan the trip with this bankroll")), "useBankrollButton")
        use.setAutoDefault(False)
        use.clicked.connect(lambda: self.chosen.emit(self._bankroll))
        caution = tr(
            "More money makes going bust less likely, but it does not lower the expected loss. "
            "Bring only what you can afford to lose."
        )
        inside = page_column(figures := QWidget(), top=0)
        inside.addWidget(self._tile)
        inside.addWidget(note(caution))
        inside.addWidget(use, 0, Qt.AlignmentFlag.AlignLeft)
        inside.addStretch(1)
        self.recount = Recount(figures, self._make_job, self._show)
        self.recount.emptied.connect(lambda: self._tile.show_figure("–"))
        self.risk.changed.connect(self.recount.count_soon)
        column = page_column(self)
        about = tr("The chance of running out of money before the last hand is over.")
        column.addLayout(lone_field(tr("&Risk of going bust"), self.risk, about))
        column.addWidget(self.recount, 1)

    def _make_job(self) -> Callable[[Progress], Bring | str] | None:
        plan, risk = self._plan(), self.risk.value()
        return partial(bankroll_for, plan, float(risk / 100)) if plan and risk is not None else None

    def _show(self, bring: Bring) -> str:
        money, plan = money_in(self._rules.currency), bring.plan
        self._bankroll = bring.bankroll
        detail = tr(
            "{antes:,} antes of {ante}: the least that goes bust at most {risk:g}% of the time on"
            " this trip."
        ).format(antes=bring.bankroll // plan.ante, ante=money(plan.ante), risk=100 * bring.risk)
        self._tile.show_figure(money(bring.bankroll), detail)
        return self._tile.spoken
