"""Money is a whole number of cents everywhere; this is how it reads."""

import re

DOLLAR = 100


def dollars(cents: float, *, signed: bool = False, always_cents: bool = False) -> str:
    """Return "$1,050", "$1,050.20" or "−$10". An average may be given, and is rounded."""
    amount = round(cents)
    whole, part = divmod(abs(amount), DOLLAR)
    sign = "−" if amount < 0 else "+" if signed and amount > 0 else ""
    return f"{sign}${whole:,}.{part:02}" if part or always_cents else f"{sign}${whole:,}"


def parse_dollars(text: str) -> int | None:
    """The cents in "300", "$1,000" or "12.50"; None if it is not an amount."""
    match = re.fullmatch(r"\$?(\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.(\d\d?))?", text.strip())
    if not match:
        return None
    return int(match[1].replace(",", "")) * DOLLAR + int((match[2] or "").ljust(2, "0"))
