"""A tournament in the save. A slot holds one: a table's key, or a name of the caller's own."""

import json
from dataclasses import replace

from ..model.round import Owner
from ..model.standings import Stage
from ..model.strategy import Style
from ..model.tournament import Amounts, Tournament
from ..storage.save.save import Save
from ..storage.stored import (
    UNREADABLE,
    compact,
    round_from_text,
    round_text,
    rules_from_text,
    rules_text,
    whole,
)

_KIND = "tournament"


class Unreadable(Exception):
    """The slot holds something that is no tournament."""


def store(save: Save, slot: str, tournament: Tournament) -> None:
    record = {
        "rules": rules_text(tournament.rules),
        "players": [[p.name, p.style and p.style.value, p.portrait] for p in tournament.players],
        "length": tournament.length,
        "history": tournament.history,
        "button": tournament.button,
        "antes": tournament.antes,
        "last_antes": tournament.last_antes,
        "round": tournament.round and round_text(tournament.round),
    }
    save.store_document(_KIND, slot, compact(record))


def clear(save: Save, slot: str) -> None:
    save.store_document(_KIND, slot, "")


def unfinished(save: Save, slot: str) -> Tournament | None:
    """One counts as unfinished until its end has been shown, and `clear` called."""
    text = save.document(_KIND, slot)
    try:
        return _read(text) if text else None
    except (*UNREADABLE, RecursionError) as error:
        raise Unreadable(slot) from error


def _read(text: str) -> Tournament:
    record = json.loads(text)
    rules = rules_from_text(record["rules"])
    players = [
        Owner(str(name), Style(style) if style else None, str(portrait))
        for name, style, portrait in record["players"]
    ]

    def amounts(row: list[object]) -> Amounts:
        return tuple(whole(amount) for amount, _ in zip(row, players, strict=True))

    tournament = replace(
        Tournament.open(rules, players, whole(record["length"]), whole(record["button"])),
        history=tuple(map(amounts, record["history"])),
        antes=amounts(record["antes"]),
        last_antes=amounts(record["last_antes"]),
        round=round_from_text(record["round"], rules) if record["round"] else None,
    )
    dealt_in = {box.owner for box in tournament.round.boxes} if tournament.round else set()
    hand_follows = len(tournament.order) > 1 and len(tournament.history) <= tournament.length
    playable = rules.takes_antes and (tournament.stage is Stage.FINISHED or hand_follows)
    if not (playable and dealt_in.issubset(players)) or all(each.style for each in players):
        raise ValueError("that tournament could not be played on")
    return tournament
