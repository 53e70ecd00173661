"""The help on keys and the mouse."""

import sys

from ...model.rules import Rules
from ...words.catalogue import tr
from ...words.numbers import money_in
from ..widgets.pages import paragraph, terms

_FULL_SCREEN = "⌃⌘F" if sys.platform == "darwin" else "F11"


def keys_and_mouse(rules: Rules) -> list[str]:
    chips = tr("Add {0}, {1}, {2} or {3}").format(*map(money_in(rules.currency), rules.chips))
    spot, menu = tr("Click its spot"), tr("Menu")
    return [
        terms(
            ("1 2 3 4", chips, tr("Click a chip, or drag it to the ante")),
            ("", tr("Add the chip used last"), tr("Click the ante")),
            (
                tr("Backspace"),
                tr("Undo the last change"),
                tr("Undo, or right-click the ante"),
            ),
            ("C", tr("Take all wagers back"), tr("Clear")),
            ("X", tr("Double the ante, or the last one"), "×2"),
            ("J", tr("Jackpot bet, on or off"), spot),
            ("K", tr("5+1 bonus, on or off"), spot),
            (tr("Enter"), tr("Deal, or repeat the wagers and deal"), tr("Deal")),
            ("B", tr("Bet twice the ante"), tr("Bet")),
            (tr("S or F"), tr("Give up the hand"), rules.fold_word),
            (tr("1 to 5"), tr("Choose a card to replace, where one is sold"), tr("Click the card")),
            ("D", tr("Replace the chosen card"), tr("Buy a card")),
            ("R", tr("Say the hand, the dealer's card and the balance again"), ""),
            ("L", tr("Choose a table"), tr("Lobby")),
            ("H", tr("Show the odds for this hand"), menu),
            (tr("Space"), tr("Skip an animation"), tr("Click the table")),
            ("N", tr("Take a new bankroll, when out of money"), tr("New bankroll")),
            (
                tr("Esc"),
                tr("Close a panel, or leave a lesson, a challenge, practice or a replay"),
                tr("Back to my table"),
            ),
            ("M", tr("Mute"), menu),
            ("F1", tr("Help"), menu),
            (_FULL_SCREEN, tr("Full screen"), menu),
            (tr("Tab"), tr("Move between controls"), ""),
            head=(tr("Key"), tr("Action"), tr("Mouse")),
        ),
        paragraph(
            tr(
                "While cards or chips are moving, a click or a playing key only skips to the"
                " end. Enter never bets or gives up a hand."
            ),
            muted=True,
        ),
    ]
