"""Money is a whole number of hundredths of a currency's unit everywhere; this is how it reads."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

UNIT = 100


@dataclass(frozen=True)
class Currency:
    code: str  # ISO 4217.
    sign: str
    decimals: int

    @property
    def coin(self) -> int:
        """The least that can be staked or paid, in hundredths: a whole yen, or 10 Kuwaiti fils."""
        return UNIT // int(10 ** min(self.decimals, 2))

    def format(
        self, hundredths: float | Fraction, signed: bool = False, always_cents: bool = False
    ) -> str:
        """Return "$1,050", "£1,050.20" or "−¥500". An average may be given, and is rounded."""
        steps = 10**self.decimals
        amount = round(Fraction(hundredths) * steps / UNIT)
        whole, part = divmod(abs(amount), steps)
        lead = "−" if amount < 0 else "+" if signed and amount > 0 else ""
        gap = "\u00a0" if self.sign[-1].isalpha() or self.sign[-1] == "." else ""
        cents = f".{part:0{self.decimals}}" if self.decimals and (part or always_cents) else ""
        return f"{lead}{self.sign}{gap}{whole:,}{cents}"


USD = Currency("USD", "$", 2)


def percent_text(percent: Decimal) -> str:
    return f"{Decimal(percent).normalize():f}%"
