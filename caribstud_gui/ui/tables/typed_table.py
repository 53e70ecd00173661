"""Between a table file's nested keys and the editor's flat fields of text."""

from collections.abc import Mapping
from typing import Any

_BOUNDS = ("at_least", "at_most")
_MAY_BE_EMPTY = ("max_payout", "jackpot.pays.", "bonus.pays.")


def typed_values(section: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Each value by its dotted key. A prize's share goes in the prize's own field."""
    typed: dict[str, str] = {}
    for key, value in section.items():
        if isinstance(value, dict):
            typed |= typed_values(value, f"{prefix}{key}.")
        elif key == "percent":
            typed[prefix.removesuffix(".")] = f"{value}%"
        else:
            typed[prefix + key] = value if isinstance(value, str) else f"{value:,}"
    return typed


def document_from(typed: Mapping[str, str]) -> dict[str, Any]:
    """The inverse of `typed_values`. A prize must come before its floor and ceiling."""
    document: dict[str, Any] = {}
    for key, text in typed.items():
        *sections, name = key.split(".")
        hand = sections.pop() if name in _BOUNDS else None
        section = document
        for each in sections:
            section = section.setdefault(each, {})
        if not text.strip() and key.startswith(_MAY_BE_EMPTY):
            continue
        if hand:
            if isinstance(section[hand], str):
                section[hand] = {"percent": section[hand]}
            section = section[hand]
        section[name] = text
    return document
