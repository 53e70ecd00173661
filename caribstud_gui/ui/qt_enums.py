"""Builds Qt's enums in a fraction of the time.

PySide6 makes some 180 Python enums with 3,000 members at every launch, and Python vets each for
things that Qt's plain names and integers never are. Here Python makes one sample of each kind of
enum, and Qt's are copied from it.

This leans on the insides of `enum`. Unless a copy of the sample matches it throughout, Python makes
them all as usual.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, EnumType, Flag, FlagBoundary, IntEnum, IntFlag
from functools import cache, reduce
from operator import or_
from typing import Any

_Names = list[tuple[str, int]]
_SAMPLE: _Names = [("Four", 4), ("Nought", 0), ("One", 1), ("Seven", 7), ("Quartet", 4)]
_create: Any = vars(EnumType).get("_create_")


@contextmanager
def quick_enums() -> Iterator[None]:
    setattr(EnumType, "_create_", _create_quickly)  # noqa: B010
    try:
        yield
    finally:
        setattr(EnumType, "_create_", _create)  # noqa: B010


def _create_quickly(base: EnumType, class_name: str, names: Any, **options: Any) -> Any:
    special = any(options.get(option) for option in ("type", "module", "qualname"))
    plain = base in (Enum, IntEnum, Flag, IntFlag) and not special and _plain(names)
    if plain and (sample := _sample(base, options.get("boundary"))):
        return _copy(sample, class_name, names)
    return _create(base, class_name, names, **options)


def _plain(names: Any) -> bool:
    """A capital keeps a name clear of everything that an enum has of its own."""
    return isinstance(names, list) and all(
        isinstance(each, tuple) and each[0][:1].isupper() and type(each[1]) is int for each in names
    )


@cache
def _sample(base: EnumType, boundary: FlagBoundary | None) -> Any:
    with suppress(AttributeError, TypeError):
        sample = _create(base, "Sample", _SAMPLE, module=__name__, boundary=boundary)
        if _insides(_copy(sample, "Sample", _SAMPLE)) == _insides(sample):
            return sample
    return None


def _insides(kind: Any) -> str:
    members = [vars(member) for member in kind.__members__.values()]
    return repr((sorted(vars(kind).items()), members))


def _copy(sample: Any, class_name: str, names: _Names) -> Any:
    shared = {
        name: type(value)() if isinstance(value, list | dict) else value
        for name, value in vars(sample).items()
        if name not in sample._member_map_ and name not in ("__new__", "_iter_member_")
    }
    made: Any = type.__new__(EnumType, class_name, sample.__bases__, shared)
    type.__setattr__(made, "__new__", sample.__new__)
    listed, by_name, by_value = made._member_names_, made._member_map_, made._value2member_map_
    first, flags, numeric = vars(sample.Four), issubclass(made, Flag), issubclass(made, int)
    for name, value in names:
        if (member := by_value.get(value)) is None:  # Otherwise it is another name for that one.
            member = by_value[value] = int.__new__(made, value) if numeric else object.__new__(made)
            vars(member).update(
                first, _value_=value, _name_=name, __objclass__=made, _sort_order_=len(listed)
            )
            if not flags or (value > 0 and value.bit_count() == 1):
                listed.append(name)
        by_name[name] = member
        type.__setattr__(made, name, member)
    if "_hashable_values_" in shared:  # From Python 3.13.
        made._hashable_values_.extend(by_value)
    if flags:
        singles = [by_name[name]._value_ for name in listed]
        made._singles_mask_, made._flag_mask_ = sum(singles), reduce(or_, by_value, 0)
        made._all_bits_ = 2 ** made._flag_mask_.bit_length() - 1
        if singles != sorted(singles):
            made._iter_member_ = made._iter_member_by_def_
    return made
