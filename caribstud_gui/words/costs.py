"""What a choice costs on average, as it is shown."""

from ..model.money import Currency
from .catalogue import tr
from .numbers import money_text


def cost_in(currency: Currency, hundredths: float) -> str:
    """A cost too small to show is never shown as nothing."""
    if 0 < hundredths <= currency.coin / 2:
        return tr("under {amount}").format(amount=money_text(currency, currency.coin))
    return money_text(currency, hundredths, always_cents=True)
