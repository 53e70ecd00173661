"""The settings panel. Every change applies at once."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QRadioButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from ...cruise.logbook import PORTS, Port
from ...model.cards import from_codes
from ...storage.settings import MAX_OTHER_PLAYERS, MAX_VOLUME, CoachMode, Settings, Speed
from ...words.catalogue import pgettext, tr
from ...words.languages import ENGLISH, code_for, codes, own_name
from ...words.numbers import language_name, number_text, percent
from ..style.art import art_pixmap, card_art
from ..style.fonts import can_write, scaled
from ..text.plain import plain_label
from ..text.ports import port_name
from ..widgets.cards import CardRow, FeltPatch
from ..widgets.dialog import Dialog
from ..widgets.fields import label_for, named
from ..widgets.flow import Columns
from ..widgets.labels import heading, note


class SettingsDialog(Dialog):
    changed = Signal(object)

    def __init__(
        self, parent: QWidget | None, settings: Settings, backs: Collection[str] = ()
    ) -> None:
        """`backs` are the ports whose card backs may be chosen."""
        super().__init__(parent, tr("Settings"), 820, 440)
        self._settings = settings
        self._controls: dict[str, Callable[[Any], object]] = {}  # What shows each setting.
        left, right = QVBoxLayout(), QVBoxLayout()
        self.body.addWidget(Columns(left, right, spacing=32))
        self._add_language(left)
        self._add_coach(left)
        self._add_sound(left)
        self._add_table(right)
        self._add_cards(right, backs)
        left.setSpacing(6)
        right.setSpacing(6)
        defaults = self.buttons.addButton(QDialogButtonBox.StandardButton.RestoreDefaults)
        named(defaults, "defaultsButton").setText(tr("Restore &defaults"))
        defaults.clicked.connect(self._restore_defaults)
        defaults.setAutoDefault(False)
        self._show()

    def _add_language(self, column: QVBoxLayout) -> None:
        """Restoring the defaults leaves it, or the player might not be able to read the result."""
        choice, keys = named(QComboBox(), "language"), ["", *codes()]
        choice.addItem(tr("The system's language"))
        for code in keys[1:]:
            choice.addItem(own_name(code) if can_write(code) else language_name(code))
        if wanted := self._settings.language:
            choice.setCurrentIndex(keys.index(code_for(wanted) or ENGLISH))
        choice.activated.connect(lambda index: self._change(language=keys[index]))
        row = QHBoxLayout()
        row.addWidget(label_for(choice, tr("&Language")))
        row.addWidget(choice, 1)
        column.addLayout(row)
        column.addSpacing(8)

    def _add_coach(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(tr("Coach")))
        review = tr(
            "Notes a mistake and its cost after the hand. Asks first only if you are "
            "about to fold a pair or better."
        )
        warn, modes = tr("Asks before any mistake, and says what it would cost."), {}
        for mode, name, meaning in (
            (CoachMode.OFF, tr("&Off"), tr("Says nothing and never asks.")),
            (CoachMode.REVIEW, tr("&Review"), review),
            (CoachMode.WARN, tr("&Warn"), warn),
            (CoachMode.SHOW, tr("S&how"), tr("Shows the odds and the better play for every hand.")),
        ):
            button = modes[mode] = named(QRadioButton(name), f"{mode.value}Coach")
            button.toggled.connect(partial(self._choose_mode, mode))
            column.addLayout(_with_note(button, meaning))
        self._controls["coach"] = lambda mode: modes[mode].setChecked(True)
        modes[self._settings.coach].setFocus()
        column.addWidget(note(tr("At the table, H shows the odds in any mode.")))
        column.addSpacing(8)

    def _add_sound(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(tr("Sound")))
        grid = QGridLayout()
        column.addLayout(grid)
        for setting, name, text in (
            ("volume", "volume", tr("&Cards and chips")),
            ("sting_volume", "stingVolume", tr("W&ins")),
            ("voice_volume", "voiceVolume", tr("Dealer's &voice")),
            ("music_volume", "musicVolume", tr("M&usic")),
        ):
            slider = self._add_slider(grid, setting, name, text, lambda n: percent(n / 100, 0))
            slider.setRange(0, MAX_VOLUME)
            slider.setSingleStep(5)
        with_reader = tr("The dealer speaks &even while a screen reader runs")
        column.addWidget(self._switch("voice_with_reader", "voiceWithReader", with_reader))
        column.addWidget(self._switch("muted", "muted", tr("&Mute")))
        column.addStretch()

    def _add_table(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(tr("Table")))
        speed = named(QComboBox(), "speed")
        speeds = list(Speed)
        speed.addItems([tr("Instant"), tr("Fast"), tr("Normal"), tr("Slow")])
        speed.currentIndexChanged.connect(lambda index: self._change(speed=speeds[index]))
        self._controls["speed"] = lambda chosen: speed.setCurrentIndex(speeds.index(chosen))
        grid = QGridLayout()
        column.addLayout(grid)
        grid.addWidget(label_for(speed, tr("&Animation speed")), 0, 0)
        grid.addWidget(speed, 0, 1, 1, 2)
        text = tr("Other &players")
        others = self._add_slider(grid, "other_players", "otherPlayers", text, number_text)
        others.setRange(0, MAX_OTHER_PLAYERS)
        others.setPageStep(1)
        seats = tr("They sit at tables with several seats, and never change your odds.")
        column.addWidget(_note_on(others, seats))
        calm = self._switch("reduce_motion", "reduceMotion", tr("Reduce mo&tion"))
        column.addLayout(_with_note(calm, tr("Fades take the place of movement and flashes.")))
        column.addSpacing(8)

    def _add_cards(self, column: QVBoxLayout, backs: Collection[str]) -> None:
        column.addWidget(heading(tr("Cards")))
        column.addWidget(self._switch("sort_hand", "sortHand", tr("&Sort my hand")))
        column.addWidget(self._switch("four_colour", "fourColour", tr("&Four-colour deck")))
        column.addWidget(self._switch("squeeze", "squeeze", tr("S&queeze my cards open by hand")))
        self._add_backs(column, [port for port in PORTS if port in backs])
        self._preview = named(CardRow(tr("Preview of the deck"), 5, False, 60), "preview")
        felt = FeltPatch()
        QVBoxLayout(felt).addWidget(self._preview)
        column.addWidget(felt, 1)

    def _add_backs(self, column: QVBoxLayout, won: list[Port]) -> None:
        choice, keys = named(QComboBox(), "cardBack"), ["", *map(str, won)]
        size = QSize(scaled(25), scaled(35))
        choice.setIconSize(size)
        arts = {card_art(None, False): pgettext("a card back", "The usual")}
        arts |= {f"cards/backs/{port}": port_name(port) for port in won}
        for art, name in arts.items():
            choice.addItem(QIcon(art_pixmap(art, size, self.devicePixelRatioF())), name)
        choice.activated.connect(lambda index: self._change(card_back=keys[index]))
        self._controls["card_back"] = lambda key: choice.setCurrentIndex(
            keys.index(key) if key in keys else 0
        )
        row = QHBoxLayout()
        row.addWidget(label_for(choice, tr("Card &back")))
        row.addWidget(choice, 1)
        column.addLayout(row)
        column.addWidget(_note_on(choice, tr("Three shells at a stop of the cruise win its back.")))

    def _switch(self, setting: str, name: str, text: str) -> QCheckBox:
        switch = named(QCheckBox(text), name)
        switch.toggled.connect(lambda on: self._change(**{setting: on}))
        self._controls[setting] = switch.setChecked
        return switch

    def _add_slider(
        self, grid: QGridLayout, setting: str, name: str, text: str, reading: Callable[[int], str]
    ) -> QSlider:
        slider, level = named(QSlider(Qt.Orientation.Horizontal), name), plain_label()
        level.setMinimumWidth(self.fontMetrics().horizontalAdvance(reading(100)))
        level.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        def show(value: int) -> None:
            level.setText(reading(value))
            if not slider.isSliderDown():
                slider.setValue(value)

        slider.setTracking(False)  # One change, and so one write to the save, for a whole drag.
        slider.valueChanged.connect(lambda value: self._change(**{setting: value}))
        slider.sliderMoved.connect(show)
        self._controls[setting] = show
        row = grid.rowCount()
        for place, widget in enumerate((label_for(slider, text), slider, level)):
            grid.addWidget(widget, row, place)
        return slider

    def _choose_mode(self, mode: CoachMode, checked: bool) -> None:
        if checked:
            self._change(coach=mode)

    def _restore_defaults(self) -> None:
        self._change(**{setting: getattr(Settings(), setting) for setting in self._controls})

    def _change(self, **values: Any) -> None:
        settings = replace(self._settings, **values)
        if settings != self._settings:  # A control that is only being shown changes nothing.
            self._settings = settings
            self._show()
            self.changed.emit(settings)

    def _show(self) -> None:
        settings = self._settings
        for setting, show in self._controls.items():
            show(getattr(settings, setting))
        self._preview.set_four_colour(settings.four_colour)
        sample = "As Kd Qh 8c 3d" if settings.sort_hand else "8c Kd 3d As Qh"
        self._preview.show_cards(from_codes(sample))


def _note_on(control: QWidget, meaning: str) -> QLabel:
    """A screen reader says it with the control, and not with all the others as the panel opens."""
    control.setAccessibleDescription(meaning)
    label = note(meaning)
    label.setAccessibleName(" ")
    return label


def _with_note(button: QWidget, meaning: str) -> QVBoxLayout:
    explanation = _note_on(button, meaning)
    explanation.setContentsMargins(scaled(16) + 15, 0, 0, 0)
    pair = QVBoxLayout()
    pair.setSpacing(0)
    pair.addWidget(button)
    pair.addWidget(explanation)
    return pair
