"""How averages read."""


def signed(value: float, form: str) -> str:
    return format(value, f"+{form}" if value else form).replace("-", "−")
