"""The settings window. Every change applies at once."""

from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QRadioButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from ...model.cards import from_codes
from ...storage.settings import MAX_OTHER_PLAYERS, MAX_VOLUME, CoachMode, Settings, Speed
from ..text.plain import plain_label
from ..widgets.cards import CardRow, FeltPatch
from ..widgets.dialog import Dialog
from ..widgets.fields import label_for, named, number_field
from ..widgets.labels import heading, note


class SettingsDialog(Dialog):
    changed = Signal(object)

    def __init__(self, parent: QWidget | None, settings: Settings) -> None:
        super().__init__(parent, self.tr("Settings"), 780, 440)
        self._settings = settings
        self._showing = False
        left, right = QVBoxLayout(), QVBoxLayout()
        left.setSpacing(10)
        right.setSpacing(10)
        columns = QHBoxLayout()
        columns.setSpacing(32)
        columns.addLayout(left, 1)
        columns.addLayout(right, 1)
        self.body.addLayout(columns)
        self._add_coach(left)
        self._add_sound(left)
        self._add_table(right)
        self._add_cards(right)
        defaults = self.buttons.addButton(QDialogButtonBox.StandardButton.RestoreDefaults)
        defaults.setText(self.tr("Restore &defaults"))
        defaults.setObjectName("defaultsButton")
        defaults.clicked.connect(self._restore_defaults)
        defaults.setAutoDefault(False)
        self._show()
        self._modes[settings.coach].setFocus()

    def _add_coach(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(self.tr("Coach")))
        words = {
            CoachMode.OFF: (self.tr("&Off"), self.tr("Says nothing and never asks.")),
            CoachMode.REVIEW: (
                self.tr("&Review"),
                self.tr(
                    "Notes a mistake and its cost after the hand. Asks first only if you are "
                    "about to fold a pair or better."
                ),
            ),
            CoachMode.WARN: (
                self.tr("&Warn"),
                self.tr("Asks before any mistake, and says what it would cost."),
            ),
            CoachMode.SHOW: (
                self.tr("S&how"),
                self.tr("Shows the odds and the better play for every hand."),
            ),
        }
        self._modes: dict[CoachMode, QRadioButton] = {}
        for mode, (name, meaning) in words.items():
            button = self._modes[mode] = QRadioButton(name)
            button.setObjectName(f"{mode.value}Coach")
            button.setAccessibleDescription(meaning)
            button.toggled.connect(self._choose_mode)
            explanation = note(meaning)
            explanation.setContentsMargins(26, 0, 0, 0)
            pair = QVBoxLayout()
            pair.setSpacing(0)
            pair.addWidget(button)
            pair.addWidget(explanation)
            column.addLayout(pair)
        column.addWidget(note(self.tr("At the table, H shows the odds in any mode.")))
        column.addStretch()

    def _add_sound(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(self.tr("Sound")))
        self._volume = named(QSlider(Qt.Orientation.Horizontal), "volume")
        self._volume.setRange(0, MAX_VOLUME)
        self._volume.setSingleStep(5)
        # One change, and so one write to the save, for a whole drag.
        self._volume.setTracking(False)
        self._volume.valueChanged.connect(lambda volume: self._change(volume=volume))
        self._volume.sliderMoved.connect(self._show_volume)
        name = label_for(self._volume, self.tr("&Volume"))
        self._level = plain_label()
        self._level.setMinimumWidth(self.fontMetrics().horizontalAdvance("100% "))
        self._muted = named(QCheckBox(self.tr("&Mute")), "muted")
        self._muted.toggled.connect(lambda on: self._change(muted=on))
        row = QHBoxLayout()
        for widget in (name, self._volume, self._level, self._muted):
            row.addWidget(widget)
        column.addLayout(row)

    def _add_table(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(self.tr("Table")))
        self._speed = named(QComboBox(), "speed")
        names = {
            Speed.INSTANT: self.tr("Instant (no motion)"),
            Speed.FAST: self.tr("Fast"),
            Speed.NORMAL: self.tr("Normal"),
            Speed.SLOW: self.tr("Slow"),
        }
        for speed, name in names.items():
            self._speed.addItem(name, speed.value)
        self._speed.currentIndexChanged.connect(
            lambda: self._change(speed=Speed(self._speed.currentData()))
        )
        self._others = number_field("otherPlayers", "", 0, MAX_OTHER_PLAYERS, 0)
        self._others.valueChanged.connect(lambda count: self._change(other_players=count))
        seats = self.tr("They sit at tables with several seats, and never change your odds.")
        self._others.setAccessibleDescription(seats)
        form = QFormLayout()
        form.addRow(self.tr("&Animation speed"), self._speed)
        form.addRow(self.tr("Other &players"), self._others)
        column.addLayout(form)
        column.addWidget(note(seats))
        column.addSpacing(8)

    def _add_cards(self, column: QVBoxLayout) -> None:
        column.addWidget(heading(self.tr("Cards")))
        self._sort = named(QCheckBox(self.tr("&Sort my hand")), "sortHand")
        self._sort.toggled.connect(lambda on: self._change(sort_hand=on))
        self._colours = named(QCheckBox(self.tr("&Four-colour deck")), "fourColour")
        self._colours.toggled.connect(lambda on: self._change(four_colour=on))
        self._preview = CardRow(self.tr("Preview of the deck"), 5, False, 60)
        self._preview.setObjectName("preview")
        felt = FeltPatch()
        QVBoxLayout(felt).addWidget(self._preview)
        column.addWidget(self._sort)
        column.addWidget(self._colours)
        column.addWidget(felt, 1)

    def _choose_mode(self) -> None:
        for mode, button in self._modes.items():
            if button.isChecked():
                self._change(coach=mode)

    def _restore_defaults(self) -> None:
        kept = self._settings
        self._change(**asdict(Settings(table=kept.table, geometry=kept.geometry)))

    def _change(self, **values: Any) -> None:
        settings = replace(self._settings, **values)
        if not self._showing and settings != self._settings:
            self._settings = settings
            self._show()
            self.changed.emit(settings)

    def _show(self) -> None:
        settings, self._showing = self._settings, True
        self._modes[settings.coach].setChecked(True)
        self._speed.setCurrentIndex(self._speed.findData(settings.speed.value))
        self._others.setValue(settings.other_players)
        self._volume.setValue(settings.volume)
        self._show_volume(settings.volume)
        self._muted.setChecked(settings.muted)
        self._sort.setChecked(settings.sort_hand)
        self._colours.setChecked(settings.four_colour)
        self._preview.set_four_colour(settings.four_colour)
        sample = "As Kd Qh 8c 3d" if settings.sort_hand else "8c Kd 3d As Qh"
        self._preview.show_cards(from_codes(sample))
        self._showing = False

    def _show_volume(self, volume: int) -> None:
        self._level.setText(self.tr("{volume}%").format(volume=volume))
