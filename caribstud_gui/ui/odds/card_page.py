"""The strategy card on screen, and the ways to take it away."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton, QTextBrowser, QWidget

from ...storage.files import is_saved_game
from ...storage.tables.library import file_stem
from ...strategy.sections import card_terms, card_title, page_columns
from ...strategy.strategies import StrategyCard
from ...words.catalogue import pgettext, tr
from ...words.names import table_name
from ..background import Background
from ..style.fonts import BODY, Face, family, scaled
from ..widgets.dialog import tell
from ..widgets.fields import named
from ..widgets.file_chooser import FileKind, choose_file_to_save
from ..widgets.scroller import scroll_by_touch
from ..widgets.tabs import page_column
from .card_sheet import (
    Paper,
    draw_sheet,
    local_paper,
    note_html,
    page_of,
    sections_html,
    title_html,
    write_pdf,
)

_PAPER = "#fffcf2"


class _PaperButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("paperButton")
        self.setMenu(menu := QMenu(self))
        group, local = QActionGroup(self), local_paper()
        for paper, name in ((Paper.A4, "A4"), (Paper.Letter, pgettext("paper", "Letter"))):
            action = group.addAction(name)
            action.setCheckable(True)
            action.triggered.connect(partial(self._choose, paper, name))
            menu.addAction(action)
            if paper == local:
                action.trigger()

    def _choose(self, paper: Paper, name: str) -> None:
        self.paper = paper
        self.setText(name)
        self.setAccessibleName(tr("Paper: {size}").format(size=name))
        self.setToolTip(self.accessibleName())


class CardPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._card: StrategyCard | None = None
        self._saving = Background(self)
        self.paper_button = _PaperButton()  # For the panel to place.
        self._text = named(QTextBrowser(), "strategyCard")
        self._text.setAccessibleName(tr("Strategy card"))
        self._text.setTabChangesFocus(True)
        scroll_by_touch(self._text)
        flags = Qt.TextInteractionFlag
        reading = flags.TextSelectableByMouse | flags.TextSelectableByKeyboard
        self._text.setTextInteractionFlags(reading)
        self.setAccessibleDescription(tr("Tab to the card, and read it with the arrow keys."))
        page_column(self).addWidget(self._text)

    def show_card(self, card: StrategyCard) -> None:
        family(Face.SANS)  # The sheet is drawn on another thread, which may not load a typeface.
        self._card, size = card, scaled(BODY)
        self._text.document().setDocumentMargin(scaled(20))
        left, right = (sections_html(column, size) for column in page_columns(card))
        self._text.setHtml(
            f'<body bgcolor="{_PAPER}">{title_html(card_title(card), size, 1.9)}'
            f"{note_html(card_terms(card), size)}"
            f'<table width="100%" style="margin-top:{size}px"><tr>'
            f'<td width="50%" style="padding-right:{2 * size}px">{left}</td>'
            f'<td width="50%">{right}</td></tr></table></body>'
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self._card:
            self.show_card(self._card)

    def save_pdf(self) -> None:
        if not (card := self._card):
            return
        title = tr("Save the strategy card")

        def write(path: Path, _: FileKind) -> None:
            def failed(error: Exception) -> None:
                if not isinstance(error, OSError):
                    raise error
                text = tr("{file} could not be written: {cause}. Choose another place.")
                tell(self, title, text.format(file=path, cause=error.strerror))

            saved = tr("The card is saved as {file}.").format(file=path)
            writing = partial(write_pdf, card, self.paper_button.paper, path)
            self._saving.run(writing, lambda _: tell(self, title, saved), failed)

        name = _name_for(card)
        choose_file_to_save(self, title, name, [FileKind(tr("PDF document"), ".pdf")], write)

    def print_card(self) -> None:
        # Loading the printing system is slow, and few sittings need it.
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        if not (card := self._card):
            return
        title = tr("Print the strategy card")
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        page = page_of(self.paper_button.paper)
        printer.setPageSize(page.pageSize())
        printer.setPageMargins(page.margins(), page.units())
        printer.setDocName(_name_for(card))
        chooser = QPrintDialog(printer, self.window())
        chooser.setWindowTitle(title)
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if chooser.exec():
            if is_saved_game(Path(printer.outputFileName())):
                tell(self, title, tr("That file is a saved game, and cannot be replaced."))
            elif not draw_sheet(card, printer):
                tell(self, title, tr("The printer did not take the card. Try saving a PDF."))


def _name_for(card: StrategyCard) -> str:
    """Of its file, or of its job at the printer."""
    return "-".join(map(file_stem, (table_name(card.rules), tr("Strategy"))))
