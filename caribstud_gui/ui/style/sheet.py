"""The look of Qt's standard widgets. Gold is what is chosen or comes next; blue is the focus."""

from collections.abc import Iterable

from .fonts import scaled
from .theme import (
    BRASS,
    CHROME,
    CORAL,
    CREAM,
    DARK_PILL,
    DISABLED,
    FOCUS,
    GOLD,
    GOLD_PILL,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PALE,
    PANEL,
    RAISED,
)

PICTURES = "controls"  # Both their folder in the assets, and Qt's search path for it.
_HAIRLINE = "rgba(195, 154, 74, 35%)"


def style_sheet() -> str:
    return _bars() + _buttons() + _ticks() + _fields() + _sliders() + _pages() + _scroll_bars()


def _downwards(stops: Iterable[tuple[float, str]]) -> str:
    listed = ", ".join(f"stop:{at} {colour}" for at, colour in stops)
    return f"qlineargradient(x1:0, y1:0, x2:0, y2:1, {listed})"


def _picture(name: str, side: float) -> str:
    return f"image: url({PICTURES}:{name}.svg); width: {scaled(side)}px; height: {scaled(side)}px;"


def _bars() -> str:
    return f"""
QMenuBar {{
    background: {_downwards([(0, "#0e1a26"), (1, NIGHT)])}; color: {CREAM};
    border-bottom: 1px solid {BRASS}; padding: 1px 6px;
}}
QMenuBar::item {{ background: transparent; padding: 4px 11px; border-radius: 5px; }}
QMenuBar::item:selected, QMenuBar::item:pressed {{ background: {GOLD}; color: {INK}; }}
QMenuBar QToolButton {{ background: {MUTED}; border-radius: 4px; }}
QMenuBar::item:disabled {{ color: {DISABLED}; }}
QMenu {{
    background: {CHROME}; color: {CREAM}; border: 1px solid {BRASS}; padding: 5px;
    menu-scrollable: 1;
}}
QMenu::item {{ padding: 5px 22px 5px 10px; border-radius: 5px; }}
QMenu::item:selected {{ background: {GOLD}; color: {INK}; }}
QMenu::item:disabled {{ background: transparent; color: #8295a0; }}
QMenu::separator {{ height: 1px; background: {_HAIRLINE}; margin: 5px 8px; }}
QMenu::indicator {{ width: {scaled(14)}px; height: {scaled(14)}px; left: 6px; }}
QMenu::indicator:checked {{ {_picture("tick-gold", 14)} }}
QMenu::indicator:checked:selected {{ {_picture("tick", 14)} }}
QStatusBar {{ background: #04090f; color: {MUTED}; border-top: 1px solid {_HAIRLINE}; }}
QStatusBar::item {{ border: none; }}
QStatusBar QLabel {{ color: {MUTED}; }}
QToolTip {{ background: {PANEL}; color: {CREAM}; border: 1px solid {BRASS}; padding: 5px; }}
"""


def _buttons() -> str:
    line = scaled(20)
    return f"""
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QPushButton {{
    background: {_downwards(DARK_PILL)}; color: {CREAM}; font-weight: bold; outline: none;
    border: 1px solid {BRASS}; border-radius: {line // 2 + 5}px; padding: 6px {scaled(12) + 6}px;
}}
QPushButton:hover {{ background: {RAISED}; border-color: {PALE}; }}
QPushButton:pressed {{ background: {NIGHT}; }}
QPushButton[primary="true"], QPushButton:checked {{
    background: {_downwards(GOLD_PILL)}; color: {INK}; border-color: {PALE};
}}
QPushButton[primary="true"]:hover {{ background: {PALE}; }}
QPushButton[primary="true"]:pressed {{ background: {BRASS}; }}
QPushButton:focus, QPushButton[primary="true"]:focus {{
    border: 3px solid {FOCUS}; padding: 4px {scaled(12) + 2}px;
}}
QPushButton[small="true"] {{ border-radius: 10px; padding: 2px 9px; }}
QPushButton[small="true"]:focus {{ padding: 0 7px; }}
QPushButton:disabled, QPushButton[primary="true"]:disabled {{
    background: {CHROME}; color: {DISABLED}; border-color: {RAISED};
}}
/* Where the desktop has no file chooser, Qt's own has black icons for a light ground. */
QFileDialog QToolButton {{
    background: {MUTED}; border: 2px solid {MUTED}; border-radius: 5px; padding: 1px;
}}
QFileDialog QToolButton:checked {{ background: {GOLD}; }}
QFileDialog QToolButton:focus {{ border-color: {FOCUS}; }}
"""


def _ticks() -> str:
    side = scaled(8) * 2
    return f"""
QCheckBox, QRadioButton {{
    border: 2px solid transparent; border-radius: 6px; padding: 1px 3px; spacing: 8px;
    outline: none;
}}
QCheckBox:focus, QRadioButton:focus {{ border-color: {FOCUS}; }}
QCheckBox::indicator, QRadioButton::indicator {{
    width: {side}px; height: {side}px; background: {NIGHT};
    border: 1px solid {MUTED}; border-radius: 4px;
}}
QRadioButton::indicator {{ border-radius: {side // 2 + 1}px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked {{
    background: {GOLD}; border-color: {GOLD}; image: url({PICTURES}:tick.svg);
}}
QRadioButton::indicator:checked {{ image: url({PICTURES}:dot.svg); }}
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {{
    background: {RAISED}; border-color: {LINE};
}}
"""


def _fields() -> str:
    return f"""
QLineEdit, QAbstractSpinBox, QComboBox {{
    background: {NIGHT}; color: {CREAM}; border: 1px solid {LINE}; border-radius: 7px;
    padding: 5px 8px; placeholder-text-color: {DISABLED};
}}
QLineEdit[wrong="true"] {{ border: 2px solid {CORAL}; padding: 4px 7px; }}
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus {{
    border: 2px solid {FOCUS}; padding: 4px 7px;
}}
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled {{
    background: {CHROME}; color: {DISABLED}; border-color: {RAISED};
}}
QComboBox::drop-down, QDateEdit::drop-down, QSpinBox::up-button, QSpinBox::down-button {{
    border: none; width: {scaled(24)}px;
}}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ {_picture("down", 12)} }}
QSpinBox::up-arrow {{ {_picture("up", 12)} }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{
    background: {CHROME}; border: 1px solid {BRASS}; outline: none;
    selection-background-color: {GOLD}; selection-color: {INK};
}}
QComboBox QAbstractItemView::item {{ padding: 4px; }}
QComboBox QAbstractItemView::item:selected {{ background: {GOLD}; color: {INK}; }}
"""


def _sliders() -> str:
    return f"""
QSlider {{ min-height: 24px; }}
QSlider::groove {{ height: 4px; border-radius: 2px; background: {LINE}; }}
QSlider::sub-page {{ border-radius: 2px; background: {GOLD}; }}
QSlider::handle {{
    width: 14px; margin: -8px 0; border: 3px solid {PALE}; border-radius: 10px; background: {GOLD};
}}
QSlider::handle:focus {{ border-color: {FOCUS}; background: {NIGHT}; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {GOLD}; border-radius: 4px; }}
"""


def _pages() -> str:
    return f"""
QTabWidget::pane {{ border: none; }}
QTabBar {{ outline: none; font-weight: bold; }}
QTabBar::tab {{
    color: {MUTED}; border: 2px solid transparent; border-bottom-color: {RAISED};
    padding: 5px 12px;
}}
QTabBar::tab:hover {{ color: {CREAM}; }}
QTabBar::tab:selected {{ color: {GOLD}; border-bottom-color: {GOLD}; }}
QTabBar::tab:selected:focus {{ border-color: {FOCUS}; border-radius: 7px; }}
QTabBar::scroller {{ width: {scaled(48)}px; }}
QTabBar QToolButton {{ background: {RAISED}; color: {GOLD}; border: 1px solid {NIGHT}; }}
QTextBrowser, QListWidget, QTableView {{
    background: {NIGHT}; border: 1px solid {_HAIRLINE}; border-radius: 8px; padding: 3px;
}}
QTextBrowser:focus, QListWidget:focus, QTableView:focus {{
    border: 2px solid {FOCUS}; padding: 2px;
}}
QCalendarWidget QTableView {{ border: none; border-radius: 0; padding: 0; }}
QCalendarWidget #qt_calendar_navigationbar {{ background: {PANEL}; }}
QCalendarWidget QToolButton {{ color: {GOLD}; background: {PANEL}; }}
FigureTable {{ outline: none; }}
FigureTable::item {{ padding: 0 7px; }}
FigureTable::item:selected {{ background: {GOLD}; color: {INK}; }}
QHeaderView {{ background: {NIGHT}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {NIGHT}; color: {GOLD}; font-weight: bold; padding: 5px 10px;
    border: none; border-bottom: 1px solid {_HAIRLINE};
}}
#hands QHeaderView::section {{ padding: 5px 2px 5px 4px; }}
QGroupBox {{ border: none; margin-top: {scaled(24)}px; font-weight: bold; }}
QGroupBox::title {{ subcontrol-origin: margin; color: {GOLD}; }}
QSplitter::handle {{ background: transparent; }}
QMessageBox #qt_msgbox_label {{ padding: 8px 8px 12px 0; }}
QMessageBox #qt_msgboxex_icon_label {{ padding: 6px 0 0 6px; }}
"""


def _scroll_bars() -> str:
    return f"""
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{
    background: {LINE}; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 8px;
}}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover {{ background: {GOLD}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QAbstractScrollArea::corner {{ background: transparent; }}
"""
