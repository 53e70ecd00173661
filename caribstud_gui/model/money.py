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
    def most(self) -> int:
        """The largest bankroll or meter that can be set. Currencies with no cents go higher."""
        return 1_000_000_000 * UNIT * self.coin


USD = Currency("USD", 2)
