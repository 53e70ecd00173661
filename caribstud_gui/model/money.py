"""Money is a whole number of cents everywhere; this is how it reads."""

DOLLAR = 100


def dollars(cents: float, *, signed: bool = False, always_cents: bool = False) -> str:
    """Return "$1,050", "$1,050.20" or "−$10". An average may be given, and is rounded."""
    amount = round(cents)
    whole, part = divmod(abs(amount), DOLLAR)
    sign = "−" if amount < 0 else "+" if signed and amount > 0 else ""
    return f"{sign}${whole:,}.{part:02}" if part or always_cents else f"{sign}${whole:,}"
