"""What each way of playing is called, and what it bets."""

from PySide6.QtCore import QObject


class StrategyWords(QObject):
    def all(self) -> dict[str, tuple[str, str]]:
        return {
            "optimal": (self.tr("Perfect play"), self.tr("Whatever is worth more than giving up")),
            "three-rules": (
                self.tr("Three rules"),
                self.tr("A pair or better; Ace-King as below"),
            ),
            "akj83": (self.tr("A-K-J-8-3"), self.tr("That hand or better")),
            "pair": (self.tr("Pairs only"), self.tr("A pair or better")),
            "ace-king": (self.tr("Copy the dealer"), self.tr("Any Ace-King or better")),
            "always": (self.tr("Always bet"), self.tr("Every hand")),
        }
