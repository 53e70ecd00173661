"""Writing the history as CSV or JSON."""

import csv
import json
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import TextIO

from ..coach.counted import counted_edge, kept_edge
from ..model.cards import codes
from ..model.money import UNIT
from ..model.plays import Decision, Exchange, Play, play_code
from ..model.ranking import strength
from ..model.rules import BET_IN_ANTES
from ..model.side_bets import KINDS
from ..odds.edge import needs_long_count
from ..storage.files import is_saved_game, replacing
from ..storage.save import history
from ..storage.save.history import EVERY_HAND, Record
from ..storage.save.money_rows import Adjusted
from ..storage.save.peek import open_beside
from ..storage.save.save import Save, SaveDamaged, SaveError
from ..storage.save.save_file import BACKUPS_NAME, SAVE_NAME
from ..words.catalogue import tr
from ..words.names import table_name
from ..words.numbers import money_text
from .expectation import Parts, side_bets_cost

_BATCH = 100  # Larger batches live long enough to slow the garbage collector.
_PLACES = 4  # Of a hundredth.

_RELEASED = """
    hand played_at utc_offset_minutes table bankroll player_cards dealer_cards player_hand
    dealer_hand dealer_qualified ante bet jackpot_stake bonus_stake jackpot_meter first_choice
    decision better_play odds_seen ante_net bet_net jackpot_net bonus_net net house_edge mistake
    side_bet_cost luck balance currency discard replacement fee better_discard better_after_buying
    cut_by_maximum rare_exception bankroll_opening meter_set_to
"""
_SIDE_BETS = [f"{key}_{part}" for key in KINDS for part in ("stake", "net")]
# Other programs read the columns by position, so a new one goes last.
COLUMNS = tuple(dict.fromkeys([*_RELEASED.split(), "round", *_SIDE_BETS]))

ExportRow = dict[str, object]
_BLANK_ROW: ExportRow = dict.fromkeys(COLUMNS)


class ExportError(Exception):
    """Its text is one line for the player. The target file is as it was."""


class ExportCancelled(Exception):
    """For a progress callback to raise."""


def export_history(
    data_dir: Path,
    target: Path,
    progress: Callable[[int, int], None] = lambda done, total: None,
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
    save: Save, progress: Callable[[int, int], None], counting: Callable[[str], object]
) -> Iterator[ExportRow]:
    # Batches, and not one long read, which would stop a running game from checkpointing its log.
    database, done, after = save.database, 0, 0
    with database.reading():
        total, openings = history.count_hands(database), history.openings(database)
        settings = deque(a for a in history.adjustments(database) if a.kind is Adjusted.METER)
    meters_set: dict[tuple[str, str], int] = {}  # Since the table's last hand.
    edges: dict[tuple[int, int], float] = {}  # By the rules' id and, under a cap, the ante.

    def house_edge(record: Record) -> float:
        rules, ante = record.hand.rules, record.hand.wagers.ante
        key = record.rules_id, ante if rules.max_payout else 0
        if key not in edges:
            if needs_long_count(rules) and not kept_edge(save, rules, ante):
                line = tr("Counting the house edge at {table} for an ante of {ante}, once only…")
                stake = money_text(rules.currency, ante)
                counting(line.format(table=table_name(rules), ante=stake))
            edges[key] = counted_edge(save, rules, ante, lambda _: progress(done, total)).house_edge
        return edges[key]

    progress(done, total)
    while done < total:
        records = history.hands_after(database, after, min(_BATCH, total - done), EVERY_HAND)
        if not records:
            raise SaveError(tr("It was erased during the export."))
        for record in records:
            while settings and settings[0].after_hand < record.id:
                setting = settings.popleft()
                meters_set[setting.table_key, setting.rules.currency.code] = setting.amount
            if record.bankroll_id not in openings:
                raise SaveDamaged(tr("a hand has no bankroll"))
            meter = meters_set.pop((record.table_key, record.hand.rules.currency.code), None)
            yield _row(record, house_edge(record), openings[record.bankroll_id], meter)
        done, after = done + len(records), records[-1].id
        progress(done, total)


def _row(record: Record, house_edge: float, opening: int, meter_set_to: int | None) -> ExportRow:
    """`house_edge` is a fraction of the ante, for this hand's table and ante."""
    hand, wagers, better = record.hand, record.hand.wagers, record.better_play
    settlement, dealer, bought = hand.settlement, strength(hand.dealer), hand.given_up
    assert settlement
    side_bets = side_bets_cost(hand.rules, wagers, 1, [hand.meter])
    costs = record.edge_gain - house_edge * wagers.ante, record.mistake, side_bets
    parts = Parts.of(record.net, *(round(cost, _PLACES) for cost in costs))
    offset = record.played_at.utcoffset() or timedelta()
    cells: ExportRow = {
        "hand": record.id,
        "played_at": record.played_at.replace(tzinfo=None).isoformat(" "),
        "utc_offset_minutes": offset // timedelta(minutes=1),
        "table": hand.rules.name,
        "bankroll": record.bankroll_id,
        "player_cards": codes(hand.cards),
        "dealer_cards": codes(hand.dealer),
        "player_hand": strength(hand.cards).type.key,
        "dealer_hand": dealer.type.key,
        "dealer_qualified": dealer.qualifies,
        "ante": wagers.ante / UNIT,
        "bet": BET_IN_ANTES * wagers.ante * (record.decision is Decision.BET) / UNIT,
        "jackpot_meter": hand.meter / UNIT if hand.rules.jackpot else None,
        "first_choice": _word(record.first_choice),
        "decision": record.decision.value,
        "better_play": _word(better),
        "odds_seen": record.odds_seen,
        "ante_net": settlement.ante / UNIT,
        "bet_net": settlement.bet / UNIT,
        "net": record.net / UNIT,
        "house_edge": _fine(parts.house_edge),
        "mistake": _fine(parts.mistakes),
        "side_bet_cost": _fine(parts.side_bets),
        "luck": _fine(parts.luck),
        "balance": record.balance / UNIT,
        "currency": hand.rules.currency.code,
        "discard": codes(bought) or None,
        "replacement": codes(hand.drawn) or None,
        "fee": hand.fee / UNIT,
        "better_discard": play_code(better) if isinstance(better, Exchange) else None,
        "better_after_buying": _word(record.better_second) if record.second_choice else None,
        "cut_by_maximum": settlement.cut / UNIT,
        "rare_exception": record.excused,
        "bankroll_opening": opening / UNIT,
        "round": record.round_id,
        "meter_set_to": None if meter_set_to is None else meter_set_to / UNIT,
    }
    stakes, nets = wagers.stakes, settlement.nets
    for key in KINDS:
        cells[f"{key}_stake"] = stakes.get(key, 0) / UNIT
        cells[f"{key}_net"] = nets.get(key, 0) / UNIT
    return _BLANK_ROW | cells  # In the order of the columns.


def _word(play: Play | None) -> str:
    return play.value if isinstance(play, Decision) else "buy" if play else "either"


def _fine(hundredths: float) -> float:
    return round(hundredths / UNIT, _PLACES + 2) or 0.0  # Never "-0.0".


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
        # An apostrophe stops a spreadsheet from reading a formula, a number or a date.
        if not str(row["table"])[:1].isalpha():
            row["table"] = f"'{row['table']}"
        cells: Iterable[object] = row.values()
        if decimal_comma:
            cells = (_WithComma(cell) if isinstance(cell, float) else cell for cell in cells)
        writer.writerow(cells)
        count += 1
    return count


def _write_json(file: TextIO, rows: Iterable[ExportRow]) -> int:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    count = 0
    file.write("[")
    for row in rows:
        file.write((",\n" if count else "\n") + encode(row))
        count += 1
    file.write("\n]\n")
    return count
