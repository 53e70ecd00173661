"""Money is a whole number of hundredths of a currency's unit everywhere."""

from dataclasses import dataclass

UNIT = 100


@dataclass(frozen=True)
class Currency:
    code: str  # ISO 4217.
    decimals: int

    @property
    def coin(self) -> int:
        """The least that can be staked or paid, in hundredths: a whole yen, or 10 Kuwaiti fils."""
        return UNIT // int(10 ** min(self.decimals, 2))

    @property
    def scale(self) -> int:
        """Limits go 100 times higher where a unit is worth little."""
        return 100 if not self.decimals or self.code in ("COP", "HUF", "IDR", "RSD") else 1

    @property
    def most(self) -> int:
        """The largest bankroll or meter that can be set."""
        return 1_000_000_000 * UNIT * self.scale


USD = Currency("USD", 2)
