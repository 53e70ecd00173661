"""Builds Qt's enums in a fraction of the time.

PySide6 makes a Python enum of some 3,000 members at every launch, and Python vets each one for
things that Qt's plain names and integers never are. Here Python makes the class and its first
member, and the others are copies of that one.

This leans on the insides of `enum`, so a Python later than the ones tested builds them as usual.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, EnumType, IntEnum
from typing import Any

_LATEST_TESTED = (3, 14)
_create = vars(EnumType).get("_create_")


@contextmanager
def quick_enums() -> Iterator[None]:
    if sys.version_info[:2] > _LATEST_TESTED:
        yield
        return
    type.__setattr__(EnumType, "_create_", _create_by_copying)
    try:
        yield
    finally:
        type.__setattr__(EnumType, "_create_", _create)


def _create_by_copying(base: Any, class_name: str, names: Any, **options: Any) -> Any:
    assert _create
    if not (base in (Enum, IntEnum) and options.get("type") is None and _are_plain(names)):
        return _create(base, class_name, names, **options)
    made = _create(base, class_name, names[:1], **options)
    first, listed = vars(made[names[0][0]]), made._member_names_
    by_name, by_value = made._member_map_, made._value2member_map_
    for name, value in names[1:]:
        if (member := by_value.get(value)) is None:  # Otherwise it is another name for that one.
            member = int.__new__(made, value) if base is IntEnum else object.__new__(made)
            vars(member).update(first, _name_=name, _value_=value, _sort_order_=len(listed))
            by_value[value] = member
            listed.append(name)
        by_name[name] = member
        type.__setattr__(made, name, member)
    if hasattr(made, "_hashable_values_"):  # From Python 3.13.
        made._hashable_values_[:] = by_value
    return made


def _are_plain(names: Any) -> bool:
    """A capital keeps a name clear of everything that an enum has of its own."""
    return (
        isinstance(names, list)
        and len(names) > 1
        and all(
            isinstance(each, tuple) and each[0][:1].isupper() and type(each[1]) is int
            for each in names
        )
    )
