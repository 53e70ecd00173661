"""What the player is asked when the save cannot be opened. There is no window yet."""

import sys
from pathlib import Path

from ...storage.save import backups
from ...storage.save.errors import SaveDamaged, SaveError, SaveMissing
from ...words.catalogue import ngettext, tr
from ...words.numbers import moment_text, money_text, number_text
from ..widgets.dialog import ask, tell


def offer_practice(error: SaveError) -> bool:
    print(f"caribstud: {error}", file=sys.stderr)
    return _confirm(str(error), go=tr("Practise without saving"), stay=tr("Quit"))


def recover(data_dir: Path, error: SaveDamaged) -> bool:
    """Set a damaged save aside and offer the latest backup. False if the game cannot go on."""
    try:
        if isinstance(error, SaveMissing):
            _offer_backup(data_dir, str(error))
        elif backups.is_damaged(data_dir):
            news = tr("It has been set aside, unchanged, as {file}.")
            _offer_backup(data_dir, f"{error}\n\n{news.format(file=backups.set_aside(data_dir))}")
        else:
            news = tr(
                "Something could not be read from the saved game, but a check of the file finds no"
                " damage, so it has been left as it is."
            )
            print(f"caribstud: {error.__cause__ or news}", file=sys.stderr)
            return not _confirm(news, go=tr("Quit"), stay=tr("Open it again"))
    except SaveError as failure:
        tell(None, tr("Caribbean Stud"), f"{error}\n\n{failure}").exec()
        return False
    return True


def _offer_backup(data_dir: Path, news: str) -> None:
    if not (latest := backups.latest_backup(data_dir)):
        backups.start_afresh(data_dir)
        news += "\n\n" + tr("There is no backup, so you start with a new bankroll.")
        tell(None, tr("Caribbean Stud"), news).exec()
        return
    backup, standing = latest
    text = ngettext(
        "The latest backup, from {when}, has {count} hand.",
        "The latest backup, from {when}, has {count} hands.",
        standing.hands,
    ).format(when=moment_text(backup.made, "long"), count=number_text(standing.hands))
    if standing.balance is not None:
        balance = money_text(standing.currency, standing.balance)
        text += " " + tr("Its balance is {amount}.").format(amount=balance)
    if _confirm(f"{news}\n\n{text}", go=tr("Start afresh"), stay=tr("Restore the backup")):
        backups.start_afresh(data_dir)
    else:
        backups.restore(data_dir, backup)


def _confirm(text: str, *, go: str, stay: str) -> bool:
    answers: list[bool] = []
    box = ask(None, tr("Caribbean Stud"), text, go=go, stay=stay, then=lambda: answers.append(True))
    box.exec()
    return bool(answers)
