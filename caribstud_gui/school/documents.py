"""Reading the school's JSON documents, where a bad record must cost only itself."""

import math

UNREADABLE = (ValueError, TypeError, LookupError, RecursionError, AttributeError)


def count(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**63:
        raise ValueError(value)
    return value


def amount(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise ValueError(value)
    return value
