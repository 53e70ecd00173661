"""What the player is asked when the save cannot be opened. There is no window yet."""

import sys
from pathlib import Path

from ...storage.save import backups
from ...storage.save.save import SaveDamaged, SaveError
from ..text.wording import tr
from ..widgets.dialog import ask, tell


def offer_practice(error: SaveError) -> bool:
    print(f"caribstud: {error}", file=sys.stderr)
    return _confirm(str(error), go=tr("Practise without saving"), stay=tr("Quit"))


def recover(data_dir: Path, error: SaveDamaged) -> bool:
    """Set the save aside and offer the latest backup. False if the game cannot go on."""
    try:
        aside = backups.set_aside(data_dir)
        news = tr("{0}\n\nIt has been set aside, unchanged, as {1}.").format(error, aside)
        if not (backup := backups.latest_backup(data_dir)):
            none = tr("There is no backup, so you start with a new bankroll.")
            tell(None, tr("Caribbean Stud"), f"{news}\n\n{none}").exec()
            return True
        offer = tr("The latest backup is from {0:%d %B %Y, %H:%M}.").format(backup.made)
        if not _confirm(f"{news}\n\n{offer}", go=tr("Start afresh"), stay=tr("Restore the backup")):
            backups.restore(data_dir, backup)
    except SaveError as failure:
        tell(None, tr("Caribbean Stud"), f"{error}\n\n{failure}").exec()
        return False
    return True


def _confirm(text: str, *, go: str, stay: str) -> bool:
    answers: list[bool] = []
    ask(
        None, tr("Caribbean Stud"), text, go=go, stay=stay, then=lambda: answers.append(True)
    ).exec()
    return bool(answers)
