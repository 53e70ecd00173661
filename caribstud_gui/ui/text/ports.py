"""The cruise's ports by name, for its chart, the lobby and the choice of card back."""

from ...cruise.logbook import SHELLS, Port
from ...words.catalogue import ngettext, pgettext, tr
from ...words.numbers import number_text


def port_name(port: Port) -> str:
    return {
        Port.ABOARD: pgettext("the cruise's first stop, on the ship", "Aboard"),
        Port.ARUBA: tr("Aruba"),
        Port.CURACAO: tr("Curaçao"),
        Port.BARBADOS: tr("Barbados"),
        Port.ANTIGUA: tr("Antigua"),
        Port.SAN_JUAN: tr("San Juan"),
    }[port]


def shell_count(won: int, of: int = SHELLS) -> str:
    words = ngettext("{won} of {count} shell", "{won} of {count} shells", of)
    return words.format(won=number_text(won), count=number_text(of))
