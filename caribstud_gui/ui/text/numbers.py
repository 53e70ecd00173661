"""How chances and averages read."""


def percent(share: float, places: int = 1, *, chance: bool = True) -> str:
    """A chance is never rounded to 0% if it is possible, or to 100% if it is uncertain."""
    least = 10.0 ** -(places + 2)
    if chance and 0 < share < least / 2:
        return f"<{least:.{places}%}"
    if chance and 1 - least / 2 < share < 1:
        return f">{1 - least:.{places}%}"
    return f"{share:.{places}%}".replace("-", "−")


def signed(value: float, form: str) -> str:
    return format(value, f"+{form}" if value else form).replace("-", "−")


def one_in(share: float) -> str:
    """The N of "1 in N"."""
    if not share:
        return "–"
    return f"{1 / share:,.{1 if share > 0.01 else 0}f}"
