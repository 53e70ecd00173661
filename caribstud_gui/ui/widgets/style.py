"""The look of every dialog's controls. Gold is what is chosen or comes next; blue is the focus."""

from ..style.theme import (
    CHROME,
    CORAL,
    CREAM,
    DISABLED,
    FELT_PRINT,
    FOCUS,
    GOLD,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
)


def _arrow(side: str, ground: str) -> str:
    """A triangle made of borders, its base on `side`, so that it needs no picture."""
    return (
        f"width: 0; height: 0; border-left: 4px solid {ground}; border-right: 4px solid {ground};"
        f" border-{side}: 5px solid {MUTED};"
    )


_BUTTONS = f"""
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QPushButton {{
    background: {RAISED}; color: {CREAM}; border: 2px solid {RAISED}; border-radius: 7px;
    padding: 5px 14px; min-width: 52px; outline: none;
}}
QPushButton:hover {{ border-color: {LINE}; }}
QPushButton:pressed {{ background: {NIGHT}; }}
QPushButton[big="true"] {{ padding: 9px 18px; border-radius: 9px; font-weight: bold; }}
QPushButton[gold="true"] {{
    background: {GOLD}; color: {INK}; border-color: {GOLD}; font-weight: bold;
}}
QPushButton[gold="true"]:hover {{ background: {FELT_PRINT}; }}
QPushButton:focus {{ border-color: {FOCUS}; }}
QPushButton[gold="true"]:focus {{ background: {CREAM}; border-color: {FOCUS}; }}
QPushButton:disabled, QPushButton[gold="true"]:disabled {{
    background: {CHROME}; color: {DISABLED}; border-color: {RAISED};
}}
QCheckBox, QRadioButton {{
    border: 2px solid transparent; border-radius: 6px; padding: 1px 3px; outline: none;
}}
QCheckBox:focus, QRadioButton:focus {{ border-color: {FOCUS}; }}
QRadioButton::indicator {{
    width: 12px; height: 12px; border: 1px solid {MUTED}; border-radius: 7px; background: {NIGHT};
}}
QRadioButton::indicator:checked {{
    width: 6px; height: 6px; border: 4px solid {GOLD}; background: {INK};
}}
"""
_FIELDS = f"""
QLineEdit, QAbstractSpinBox, QComboBox {{
    background: {NIGHT}; color: {CREAM}; border: 1px solid {LINE}; border-radius: 6px;
    padding: 4px 6px;
}}
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus {{
    border: 2px solid {FOCUS}; padding: 3px 5px;
}}
QSpinBox {{ padding: 3px 6px 2px; }}
QSpinBox:focus {{ padding: 2px 5px 1px; }}
QLineEdit:disabled {{ background: {CHROME}; color: {DISABLED}; border-color: {RAISED}; }}
QLineEdit[wrong="true"] {{ border: 2px solid {CORAL}; padding: 3px 5px; }}
QComboBox::drop-down, QDateEdit::drop-down {{ border: none; width: 22px; }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: 22px; }}
QComboBox::down-arrow, QAbstractSpinBox::down-arrow {{ {_arrow("top", NIGHT)} }}
QSpinBox::up-arrow {{ {_arrow("bottom", NIGHT)} }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QAbstractItemView {{
    background: {NIGHT}; border: 1px solid {LINE}; outline: none;
    selection-background-color: {GOLD}; selection-color: {INK};
}}
QComboBox QAbstractItemView::item {{ padding: 4px; }}
QComboBox QAbstractItemView::item:selected {{ background: {GOLD}; color: {INK}; }}
QSlider {{ min-height: 22px; }}
QSlider::groove {{ height: 4px; border-radius: 2px; background: {LINE}; }}
QSlider::sub-page {{ border-radius: 2px; background: {GOLD}; }}
QSlider::handle {{
    width: 12px; margin: -7px 0; border: 3px solid {CREAM}; border-radius: 9px; background: {CREAM};
}}
QSlider::handle:focus {{ border-color: {FOCUS}; background: {NIGHT}; }}
QProgressBar {{ background: {NIGHT}; border: none; border-radius: 4px; max-height: 8px; }}
QProgressBar::chunk {{ background: {GOLD}; border-radius: 4px; }}
"""
_PAGES = f"""
QTabWidget::pane {{ border: none; }}
QTabBar {{ outline: none; font-weight: bold; }}
QTabBar::tab {{
    color: {MUTED}; border: 2px solid transparent; border-radius: 7px;
    padding: 4px 12px; margin-right: 4px;
}}
QTabBar::tab:hover {{ color: {CREAM}; }}
QTabBar::tab:selected {{ background: {RAISED}; color: {GOLD}; }}
QTabBar::tab:selected:focus {{ border-color: {FOCUS}; }}
QTextBrowser, QListWidget, QTableView {{
    background: {NIGHT}; border: 2px solid {NIGHT}; border-radius: 8px; padding: 2px;
}}
QTextBrowser:focus, QListWidget:focus, QTableView:focus {{ border-color: {FOCUS}; }}
QCalendarWidget QTableView {{ border: none; border-radius: 0; padding: 0; }}
FigureTable {{ outline: none; }}
FigureTable::item {{ padding: 0 7px; }}
FigureTable::item:selected {{ background: {GOLD}; color: {INK}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {PANEL}; color: {GOLD}; border: none; padding: 4px 10px;
}}
#hands QHeaderView::section {{ padding: 4px 2px 4px 4px; }}
QScrollBar {{ background: {NIGHT}; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{
    background: {LINE}; border-radius: 4px; margin: 2px; min-width: 8px; min-height: 8px;
}}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:hover {{ background: {MUTED}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
# Where the desktop has no file chooser, Qt's own has black arrows and icons for a light ground.
_CHOOSER = f"""
QFileDialog QToolButton {{
    background: {MUTED}; border: 2px solid {MUTED}; border-radius: 5px; padding: 1px;
}}
QFileDialog QToolButton:checked {{ background: {GOLD}; }}
QFileDialog QToolButton:focus {{ border-color: {FOCUS}; }}
"""
_MESSAGES = """
QMessageBox #qt_msgbox_label { padding: 8px 8px 12px 0; }
QMessageBox #qt_msgboxex_icon_label { padding: 6px 0 0 6px; }
"""

STYLE_SHEET = _BUTTONS + _FIELDS + _PAGES + _CHOOSER + _MESSAGES
