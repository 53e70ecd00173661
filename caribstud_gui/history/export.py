"""Writing the history as CSV or JSON."""

import csv
import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TextIO

from ..coach.counted import counted_edge, kept_edge
from ..odds.edge import needs_long_count
from ..storage.files import is_saved_game, replacing
from ..storage.save import history
from ..storage.save.money_rows import Adjusted
from ..storage.save.peek import open_beside
from ..storage.save.save import Save, SaveDamaged, SaveError
from ..storage.save.save_file import BACKUPS_NAME, SAVE_NAME
from ..words.catalogue import tr
from ..words.names import table_name
from ..words.numbers import money_text
from .export_rows import COLUMNS, ExportRow, row_of

_BATCH = 100  # Larger batches live long enough to slow the garbage collector.


class ExportError(Exception):
    """Its text is one line for the player. The target file is as it was."""


class ExportCancelled(Exception):
    """For a progress callback to raise."""


def export_history(
    data_dir: Path,
    target: Path,
    progress: Callable[[int, int], object] = lambda done, total: None,
    *,
    decimal_comma: bool = False,
    counting: Callable[[str], object] = lambda line: None,
) -> int:
    """Write every finished hand, oldest first, and return how many there were.

    `progress` is called with the hands done and the total. Whatever it raises stops the export.
    `counting` is given a line that explains each wait for a long count.
    """
    try:
        if fault := _fault_of(target):
            raise _refusal(target, fault)
        as_csv = target.suffix.lower() == ".csv"
        # The byte order mark is how a spreadsheet knows to read accents as UTF-8.
        encoding = "utf-8-sig" if as_csv else "utf-8"
        with (
            closing(_open(data_dir, target)) as save,
            replacing(target) as draft,
            draft.open("w", encoding=encoding, newline="") as file,
        ):
            rows = _rows(save, progress, counting)
            return _write_csv(file, rows, decimal_comma) if as_csv else _write_json(file, rows)
    except SaveError as error:
        failed = tr("Cannot export the history.")
        raise ExportError(f"{failed} {error}") from error
    except OSError as error:
        raise _refusal(target, f"{error.strerror or error}.") from error


def _one_line(path: Path) -> str:
    return " ".join(str(path).splitlines())


def _refusal(target: Path, cause: str) -> ExportError:
    failed = tr("Cannot export to {path}.").format(path=_one_line(target))
    return ExportError(f"{failed} {cause}")


def _fault_of(target: Path) -> str:
    if target.suffix.lower() not in (".csv", ".json"):
        return tr("The name must end in .csv or .json.")
    if not target.parent.is_dir():
        return tr("Its folder does not exist.")
    if target.exists() and not target.is_file():
        return tr("It is a folder or a device, not a file.")
    if target.exists() and not os.access(target, os.W_OK):  # Swapping it out would still succeed.
        return tr("It is read-only.")
    return tr("It leads to a saved game.") if is_saved_game(target) else ""


def _open(data_dir: Path, target: Path) -> Save:
    if (data_dir / SAVE_NAME).exists():
        return open_beside(data_dir)
    # A folder not yet played in has an empty history, which is not worth an earlier export.
    if data_dir.is_dir() and not (data_dir / BACKUPS_NAME).exists() and not target.exists():
        return Save.in_memory()
    raise SaveError(tr("There is no saved game in {path}.").format(path=_one_line(data_dir)))


def _rows(
    save: Save, progress: Callable[[int, int], object], counting: Callable[[str], object]
) -> Iterator[ExportRow]:
    # Batches, and not one long read, which would stop a running game from checkpointing its log.
    database, done, after = save.database, 0, 0
    with database.reading():
        total, openings = history.count_hands(database), history.openings(database)
        settings = deque(a for a in history.adjustments(database) if a.kind is Adjusted.METER)
    meters_set: dict[tuple[str, str], int] = {}  # Since the table's last hand.
    edges: dict[tuple[int, int], float] = {}  # By the rules' id and, under a cap, the ante.

    def waiting(share: float) -> None:
        progress(done, total)

    def house_edge(record: history.Record) -> float:
        rules, ante = record.hand.rules, record.hand.wagers.ante
        key = record.rules_id, ante if rules.max_payout else 0
        if key not in edges:
            if needs_long_count(rules) and not kept_edge(save, rules, ante):
                line = tr("Counting the house edge at {table} for an ante of {ante}, once only…")
                counting(
                    line.format(table=table_name(rules), ante=money_text(rules.currency, ante))
                )
            edges[key] = counted_edge(save, rules, ante, waiting).house_edge
        return edges[key]

    progress(done, total)
    while done < total:
        records = history.hands_after(
            database, after, min(_BATCH, total - done), history.EVERY_HAND
        )
        if not records:
            raise SaveError(tr("It was erased during the export."))
        for record in records:
            while settings and settings[0].after_hand < record.id:
                setting = settings.popleft()
                meters_set[setting.table_key, setting.rules.currency.code] = setting.amount
            if record.bankroll_id not in openings:
                raise SaveDamaged(tr("a hand has no bankroll"))
            yield row_of(
                record,
                house_edge(record),
                openings[record.bankroll_id],
                meters_set.pop((record.table_key, record.hand.rules.currency.code), None),
            )
        done, after = done + len(records), records[-1].id
        progress(done, total)


class _WithComma(float):
    """Still a number to the CSV writer, which therefore leaves it unquoted."""

    def __str__(self) -> str:
        return repr(self).replace(".", ",")


def _write_csv(file: TextIO, rows: Iterable[ExportRow], decimal_comma: bool) -> int:
    delimiter = ";" if decimal_comma else ","
    csv.writer(file, delimiter=delimiter).writerow(COLUMNS)
    # Quoted, so that a name stays whole where spreadsheets split at both commas and semicolons.
    writer = csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    count = 0
    for row in rows:
        row["table"] = _as_text(str(row["table"]))
        cells = row.values()
        writer.writerow(map(_with_comma, cells) if decimal_comma else cells)
        count += 1
    return count


def _with_comma(cell: object) -> object:
    return _WithComma(cell) if isinstance(cell, float) else cell


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _write_json(file: TextIO, rows: Iterable[ExportRow]) -> int:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    count = 0
    file.write("[")
    for row in rows:
        file.write((",\n" if count else "\n") + encode(row))
        count += 1
    file.write("\n]\n")
    return count
