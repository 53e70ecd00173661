"""The look of Qt's standard widgets. Gold is what is chosen or comes next; blue is the focus."""

import re
from collections.abc import Iterable
from string import Template

from . import theme
from .fonts import grown, scaled

PICTURES = "controls"  # Both their folder in the assets, and Qt's search path for it.


def style_sheet() -> str:
    """Names in capitals are the theme's colours, and $px12 is 12 pixels at the usual text size.

    $g12 is 12 pixels in the usual window, whatever the size of text.
    """
    sheet = re.sub(r"\$g(\d+)", lambda size: f"{grown(int(size[1]))}px", _SHEET)
    return Template(sheet).substitute(
        vars(theme) | {f"px{size}": f"{scaled(size)}px" for size in (12, 14, 24, 48)},
        pictures=PICTURES,
        hairline="rgba(195, 154, 74, 35%)",
        bar=_downwards([(0, "#0e1a26"), (1, theme.NIGHT)]),
        well=_downwards([(0, "#03080e"), (0.3, theme.NIGHT), (1, theme.CHROME)]),
        glass=_downwards(enumerate(theme.GLASS)),
        dark_pill=_downwards(theme.DARK_PILL),
        gold_pill=_downwards(theme.GOLD_PILL),
        pill_radius=f"{scaled(20) // 2 + grown(6) - 1}px",
        focused_height=f"{grown(6) - 2}px",
        focused_field=f"{grown(5) - 1}px {grown(8) - 1}px",
        pill_padding=f"{scaled(12) + 6}px",
        focused_padding=f"{scaled(12) + 2}px",
        tick=f"{scaled(8) * 2}px",
        tick_radius=f"{scaled(8) + 1}px",
    )


def _downwards(stops: Iterable[tuple[float, str]]) -> str:
    listed = ", ".join(f"stop:{at} {colour}" for at, colour in stops)
    return f"qlineargradient(x1:0, y1:0, x2:0, y2:1, {listed})"


_SHEET = """
QMenuBar {
    background: $bar; color: $CREAM;
    border-bottom: 1px solid $BRASS; padding: 1px 6px;
}
QMenuBar::item { background: transparent; padding: $g4 $g11; border-radius: $g5; }
QMenuBar::item:selected, QMenuBar::item:pressed { background: $GOLD; color: $INK; }
QMenuBar QToolButton { background: $MUTED; border-radius: 4px; }
QMenuBar::item:disabled { color: $DISABLED; }
QMenu {
    background: $CHROME; color: $CREAM; border: 1px solid $BRASS; padding: 5px;
    menu-scrollable: 1;
}
QMenu::item { padding: $g5 $g22 $g5 $g10; border-radius: $g5; }
QMenu::item:selected { background: $GOLD; color: $INK; }
QMenu::item:disabled { background: transparent; color: #8295a0; }
QMenu::separator { height: 1px; background: $hairline; margin: 5px 8px; }
QMenu::indicator { width: $px14; height: $px14; left: 6px; }
QMenu::indicator:checked { image: url($pictures:tick-gold.svg); width: $px14; height: $px14; }
QMenu::indicator:checked:selected { image: url($pictures:tick.svg); width: $px14; height: $px14; }
QStatusBar { background: #04090f; color: $MUTED; border-top: 1px solid $hairline; }
QStatusBar::item { border: none; }
QStatusBar QLabel { color: $MUTED; }
QToolTip { background: $PANEL; color: $CREAM; border: 1px solid $BRASS; padding: 5px; }

QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QPushButton {
    background: $dark_pill; color: $CREAM; font-weight: bold; outline: none;
    border: 1px solid $BRASS; border-radius: $pill_radius; padding: $g6 $pill_padding;
}
QPushButton:hover { background: $RAISED; border-color: $PALE; }
QPushButton:pressed { background: $NIGHT; }
QPushButton[primary="true"], QPushButton:checked {
    background: $gold_pill; color: $INK; border-color: $PALE;
}
QPushButton[primary="true"]:hover { background: $PALE; }
QPushButton[primary="true"]:pressed { background: $BRASS; }
QPushButton:focus, QPushButton[primary="true"]:focus {
    border: 3px solid $FOCUS; padding: $focused_height $focused_padding;
}
QPushButton[small="true"] { border-radius: 10px; padding: 2px 9px; }
QPushButton[small="true"]:focus { padding: 0 7px; }
QPushButton:disabled, QPushButton[primary="true"]:disabled {
    background: $CHROME; color: $DISABLED; border-color: $RAISED;
}
/* Where the desktop has no file chooser, Qt's own has black icons for a light ground. */
QFileDialog QToolButton {
    background: $MUTED; border: 2px solid $MUTED; border-radius: 5px; padding: 1px;
}
QFileDialog QToolButton:checked { background: $GOLD; }
QFileDialog QToolButton:focus { border-color: $FOCUS; }

QCheckBox, QRadioButton {
    border: 2px solid transparent; border-radius: 6px; padding: 1px 3px; spacing: 8px;
    outline: none;
}
QCheckBox:focus, QRadioButton:focus { border-color: $FOCUS; }
QCheckBox::indicator, QRadioButton::indicator {
    width: $tick; height: $tick; background: $NIGHT;
    border: 1px solid $MUTED; border-radius: 4px;
}
QRadioButton::indicator { border-radius: $tick_radius; }
QCheckBox::indicator:checked, QRadioButton::indicator:checked {
    background: $GOLD; border-color: $GOLD; image: url($pictures:tick.svg);
}
QRadioButton::indicator:checked { image: url($pictures:dot.svg); }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {
    background: $RAISED; border-color: $LINE;
}

QLineEdit, QAbstractSpinBox, QComboBox {
    background: $well; color: $CREAM; border: 1px solid $LINE; border-radius: $g7;
    padding: $g5 $g8; placeholder-text-color: $DISABLED;
}
QLineEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: $BRASS; }
QComboBox { background: $dark_pill; }
QLineEdit[wrong="true"] { border: 2px solid $CORAL; padding: $focused_field; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus {
    border: 2px solid $FOCUS; padding: $focused_field;
}
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled {
    background: $CHROME; color: $DISABLED; border-color: $RAISED;
}
QComboBox::drop-down, QDateEdit::drop-down, QSpinBox::up-button, QSpinBox::down-button {
    border: none; width: $px24;
}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {
    image: url($pictures:down.svg); width: $px12; height: $px12;
}
QSpinBox::up-arrow { image: url($pictures:up.svg); width: $px12; height: $px12; }
QComboBox { combobox-popup: 0; }
QComboBox QAbstractItemView {
    background: $CHROME; border: 1px solid $BRASS; outline: none;
    selection-background-color: $GOLD; selection-color: $INK;
}
QComboBox QAbstractItemView::item { padding: $g4; }
QComboBox QAbstractItemView::item:selected { background: $GOLD; color: $INK; }

QSlider { min-height: 24px; }
QSlider::groove { height: 4px; border-radius: 2px; background: $LINE; }
QSlider::sub-page { border-radius: 2px; background: $GOLD; }
QSlider::handle {
    width: 14px; margin: -8px 0; border: 3px solid $PALE; border-radius: 10px; background: $GOLD;
}
QSlider::handle:focus { border-color: $FOCUS; background: $NIGHT; }
QProgressBar { background: $RAISED; border: none; border-radius: 4px; max-height: 8px; }
QProgressBar::chunk { background: $gold_pill; border-radius: 4px; }

QTabWidget::pane { border: none; }
QTabBar { outline: none; font-weight: bold; }
QTabBar::tab {
    color: $MUTED; border: 3px solid transparent; border-radius: $g9; padding: $g3 $g11;
}
QTabBar::tab:hover { color: $CREAM; background: $RAISED; }
QTabBar::tab:selected { color: $INK; background: $gold_pill; }
QTabBar::tab:selected:focus { border-color: $FOCUS; }
QTabBar::scroller { width: $px48; }
QTabBar QToolButton { background: $RAISED; color: $GOLD; border: 1px solid $NIGHT; }
QTextBrowser, QListWidget, QTableView {
    background: $NIGHT; border: 1px solid $hairline; border-radius: 8px; padding: 3px;
}
QTextBrowser, QListWidget { background: $glass; }
QTextBrowser:focus, QListWidget:focus, QTableView:focus { border: 2px solid $FOCUS; padding: 2px; }
QCalendarWidget QTableView { border: none; border-radius: 0; padding: 0; }
QCalendarWidget #qt_calendar_navigationbar { background: $PANEL; }
QCalendarWidget QToolButton { color: $GOLD; background: $PANEL; }
FigureTable { outline: none; alternate-background-color: $PANEL; }
FigureTable::item { padding: 0 7px; }
FigureTable::item:selected { background: $gold_pill; color: $INK; }
QHeaderView { background: $NIGHT; }
QHeaderView::section, QTableCornerButton::section {
    background: $NIGHT; color: $GOLD; font-weight: bold; padding: $g5 10px;
    border: none; border-bottom: 1px solid $hairline;
}
FigureTable QHeaderView, #hands QHeaderView { font-size: $px12; text-transform: uppercase; }
#hands QHeaderView::section { padding: 5px 2px 5px 4px; }
QGroupBox { border: none; margin-top: $px24; font-weight: bold; }
QGroupBox::title { subcontrol-origin: margin; color: $GOLD; }
QSplitter::handle { background: transparent; }
QMessageBox #qt_msgbox_label { padding: 8px 8px 12px 0; }
QMessageBox #qt_msgboxex_icon_label { padding: 6px 0 0 6px; }

QScrollBar { background: transparent; }
QScrollBar:vertical { width: $g12; }
QScrollBar:horizontal { height: $g12; }
QScrollBar::handle {
    background: $LINE; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 8px;
}
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover { background: $GOLD; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QAbstractScrollArea::corner { background: transparent; }
"""
