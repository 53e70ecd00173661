"""The history as CSV or JSON. docs/history.md describes the columns."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, fields
from datetime import timedelta
from functools import cache, partial
from pathlib import Path
from typing import TextIO

from ..model.cards import codes
from ..model.money import DOLLAR
from ..model.ranking import strength
from ..storage.files import replacing
from ..storage.save.database import SAVE_NAME
from ..storage.save.history import EVERY_HAND, Record, count_hands, hands_after
from ..storage.save.save import Save, SaveError
from .expectation import Expectation, Parts, expectation

Progress = Callable[[int, int], object]

_BATCH = 500
_PLACES = 4  # Of a cent.


class ExportError(Exception):
    """Its text is one line for the player. The target file is as it was."""


class ExportCancelled(Exception):
    """For a progress callback to raise."""


@dataclass(frozen=True)
class Row:
    hand: int
    played_at: str
    utc_offset_minutes: int
    table: str
    bankroll: int
    player_cards: str
    dealer_cards: str
    player_hand: str
    dealer_hand: str
    dealer_qualified: bool
    ante: float
    bet: float
    jackpot_stake: float
    bonus_stake: float
    jackpot_meter: float | None
    first_choice: str
    decision: str
    better_play: str
    odds_seen: bool
    ante_net: float
    bet_net: float
    jackpot_net: float
    bonus_net: float
    net: float
    house_edge: float
    mistake: float
    side_bet_cost: float
    luck: float
    balance: float


def export_history(data_dir: Path, target: Path, progress: Progress | None = None) -> int:
    """Write every finished hand, oldest first, and return how many there were.

    `progress` is called with the hands done and the total. Whatever it raises stops the export.
    """
    name = " ".join(str(target).splitlines())
    suffix = target.suffix.lower()
    if suffix not in (".csv", ".json"):
        raise ExportError(f"Cannot export to {name}: the name must end in .csv or .json.")
    # The byte order mark is how a spreadsheet knows to read accents as UTF-8.
    write, encoding = (_write_csv, "utf-8-sig") if suffix == ".csv" else (_write_json, "utf-8")
    try:
        if not target.parent.is_dir():
            raise ExportError(f"Cannot export to {name}: its folder does not exist.")
        if target.exists() and not target.is_file():
            raise ExportError(f"Cannot export to {name}: it is a folder or a device, not a file.")
        played = (data_dir / SAVE_NAME).exists()
        with (
            closing(Save.open(data_dir) if played else Save.in_memory()) as save,
            replacing(target) as draft,
            draft.open("w", encoding=encoding, newline="") as file,
        ):
            return write(file, _rows(save, progress or (lambda done, total: None)))
    except SaveError as error:
        raise ExportError(f"Cannot export the history. {error}") from error
    except OSError as error:
        raise ExportError(f"Cannot export to {name}: {error.strerror or error}.") from error


def _rows(save: Save, progress: Progress) -> Iterator[Row]:
    # Batches, and not one long read, which would stop a running game from checkpointing its log.
    total = count_hands(save.database)
    table = cache(partial(expectation, save))
    done = after = 0
    progress(done, total)
    while done < total:
        records = hands_after(save.database, after, min(_BATCH, total - done), EVERY_HAND)
        if not records:
            raise SaveError("It was erased during the export.")
        yield from (_row(record, table(record.hand.rules)) for record in records)
        done, after = done + len(records), records[-1].id
        progress(done, total)


def _row(record: Record, table: Expectation) -> Row:
    hand, wagers = record.hand, record.hand.wagers
    settlement, dealer = hand.settle(record.decision), strength(hand.dealer)
    dollars, cents = divmod(hand.meter, DOLLAR)
    costs = table.per_ante * wagers.ante, record.mistake, table.side_bets(wagers, cents, dollars)
    parts = Parts.of(record.net, *(round(cost, _PLACES) for cost in costs))
    return Row(
        hand=record.id,
        played_at=record.played_at.replace(tzinfo=None).isoformat(" "),
        utc_offset_minutes=(record.played_at.utcoffset() or timedelta()) // timedelta(minutes=1),
        table=hand.rules.name,
        bankroll=record.bankroll_id,
        player_cards=codes(hand.player),
        dealer_cards=codes(hand.dealer),
        player_hand=strength(hand.player).type.key,
        dealer_hand=dealer.type.key,
        dealer_qualified=dealer.qualifies,
        ante=wagers.ante / DOLLAR,
        bet=(hand.staked(record.decision) - wagers.total) / DOLLAR,
        jackpot_stake=wagers.jackpot / DOLLAR,
        bonus_stake=wagers.bonus / DOLLAR,
        jackpot_meter=hand.meter / DOLLAR if hand.rules.jackpot else None,
        first_choice=record.first_choice.value,
        decision=record.decision.value,
        better_play=record.better_play.value if record.better_play else "either",
        odds_seen=record.odds_seen,
        ante_net=settlement.ante / DOLLAR,
        bet_net=settlement.bet / DOLLAR,
        jackpot_net=settlement.jackpot / DOLLAR,
        bonus_net=settlement.bonus / DOLLAR,
        net=record.net / DOLLAR,
        house_edge=_fine(parts.house_edge),
        mistake=_fine(parts.mistakes),
        side_bet_cost=_fine(parts.side_bets),
        luck=_fine(parts.luck),
        balance=record.balance / DOLLAR,
    )


def _fine(cents: float) -> float:
    return round(cents / DOLLAR, _PLACES + 2) or 0.0  # Never "-0.0".


def _write_csv(file: TextIO, rows: Iterable[Row]) -> int:
    # Quoted, so that a name stays whole where spreadsheets also split at semicolons.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(file).writerow(column.name for column in fields(Row))
    count = 0
    for row in rows:
        writer.writerow((vars(row) | {"table": _as_text(row.table)}).values())
        count += 1
    return count


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number or a date."""
    return name if name[:1].isalpha() else f"'{name}"


def _write_json(file: TextIO, rows: Iterable[Row]) -> int:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    count = 0
    file.write("[")
    for row in rows:
        file.write((",\n" if count else "\n") + encode(vars(row)))
        count += 1
    file.write("\n]\n")
    return count
