"""The recap of the sitting. It opens only when it is asked for."""

from dataclasses import astuple
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...coach.topics import Topic, leak_cure, leak_title, topic_title
from ...history.leaks import Example
from ...history.recap import Recap, recaps
from ...model.plays import Decision
from ...storage.save.save import Save, SaveError
from ...words.catalogue import tr
from ...words.names import decision_word
from ...words.numbers import number_text
from ..announce import announce
from ..style import theme
from ..style.fonts import scaled
from ..text.wording import labelled, read_out
from ..widgets.banner import Banner
from ..widgets.charts.bars import Waterfall
from ..widgets.dialog import Dialog
from ..widgets.labels import caption_label, note, serif_label
from ..widgets.notice import Notice
from ..widgets.panels import Panel, side_by_side
from ..widgets.progress import CountProgress
from .pages import split_cells
from .parts import example_patch, headline_figure, mistake_patch, money_figure
from .pictures import as_column


class RecapDialog(Dialog):
    def __init__(
        self, parent: QWidget | None, save: Save, opened_after: int, four_colour: bool = False
    ) -> None:
        super().__init__(parent, tr("Recap of this sitting"), 900, 580)
        self.setObjectName("recap")
        self._four_colour, self.busy = four_colour, True
        self.progress = CountProgress(tr("Adding it up…"))
        self.notice = Notice()
        self.body.addWidget(self.progress, 1)
        self.body.addWidget(self.notice, 1)
        self.notice.hide()
        self.progress.start(partial(recaps, save, opened_after), self._show, self._fail)

    def _show(self, found: list[Recap]) -> None:
        self.busy = False
        if not found:
            self._say(
                tr("No hands yet"), tr("No hand has been finished since the game was opened.")
            )
            return
        stops = [stop for recap in found for stop in self._add(recap)]
        for before, after in zip(stops, [*stops[1:], self.close_button], strict=True):
            self.setTabOrder(before, after)
        announce(self, " ".join(stop.accessibleName() for stop in stops))

    def _add(self, recap: Recap) -> list[QWidget]:
        """Returns what the keyboard reaches."""
        figures, band = recap.figures, Banner(sun=-60)
        parts = figures.parts.rounded(figures.currency.coin)
        headlines = (
            headline_figure(tr("Hands"), "handsLabel", number_text(figures.hands)),
            money_figure(tr("Net result"), "netLabel", figures.net, figures.currency),
            money_figure(tr("Expected result"), "expectedLabel", parts.expected, figures.currency),
        )
        for headline in headlines:
            band.row.addWidget(headline, 1)
        cells = [row[:2] for row in split_cells(figures)]
        split = Waterfall(tr("Where the result came from"), cells, astuple(parts))
        split.setAccessibleName(read_out(*(labelled(*cell) for cell in cells[1:])))
        best, worst = self._best(recap.best), self._worst(recap.worst)
        self.body.addWidget(band)
        self.body.addWidget(split, 1)
        self.body.addLayout(side_by_side(best, worst))
        return [split, best, worst]

    def _best(self, example: Example | None) -> QWidget:
        title = tr("Your best decision")
        if not example:
            return _card(title, theme.MINT, tr("None was right first time, unaided."))
        play, rules = example.play, example.record.hand.rules
        word = decision_word(rules, play) if isinstance(play, Decision) else tr("Buy")
        patch = example_patch(example, tr("Well played"), word, self._four_colour)
        why = tr("The hardest kind of hand that you got right, unaided.")
        return _card(title, theme.MINT, topic_title(_topic(example)), why, patch)

    def _worst(self, example: Example | None) -> QWidget:
        title = tr("Your worst decision")
        if not example:
            return _card(title, theme.CORAL, tr("You made no mistake."))
        topic, patch = _topic(example), mistake_patch(example, self._four_colour)
        return _card(title, theme.CORAL, leak_title(topic), leak_cure(topic), patch)

    def _say(self, title: str, text: str) -> None:
        self.notice.show()
        self.notice.say(title, text)

    def _fail(self, error: Exception) -> None:
        self.busy = False
        if not isinstance(error, SaveError):
            raise error
        self._say(tr("The history cannot be read"), str(error))


def _topic(example: Example) -> Topic:
    return Topic(example.record.topic or Topic.EXCEPTION)


def _card(
    title: str, colour: str, name: str, why: str = "", patch: QWidget | None = None
) -> QWidget:
    card = Panel()
    card.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    card.column.addWidget(caption_label(title, colour))
    card.column.addWidget(serif_label(name, 19))
    card.column.addWidget(note(why), 1, Qt.AlignmentFlag.AlignTop)
    said = [labelled(title, name), why]
    if patch:
        patch.setMinimumHeight(scaled(84))
        card.column.addWidget(patch)
        said.append(patch.accessibleName())
    card.setAccessibleName("\n".join(filter(None, said)))
    return as_column(card, 300)
