"""What each way of playing is called, and what it bets."""

from ...words.catalogue import tr


def strategy_names() -> dict[str, tuple[str, str]]:
    return {
        "optimal": (tr("Perfect play"), tr("Whatever is worth more than giving up")),
        "three-rules": (tr("Three rules"), tr("A pair or better; Ace-King by the three rules")),
        "akj83": (tr("A-K-J-8-3"), tr("That hand or better")),
        "pair": (tr("Pairs only"), tr("A pair or better")),
        "ace-king": (tr("Copy the dealer"), tr("Any Ace-King or better")),
        "always": (tr("Always bet"), tr("Every hand")),
    }
