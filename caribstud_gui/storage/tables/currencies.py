"""The ISO 4217 currencies that a table may be in.

This is the game's own list, so that a table file means the same whichever libraries are installed.
Never take a code or a decimal away: a player's file may depend on it.
"""

from ...model.money import Currency

# Legal tender at any time since 2020, by the decimals in everyday use.
_CODES = {
    0: """AFN ALL BIF CLP DJF GNF IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PYG RWF SLL SOS SYP
        UGX VND VUV XAF XOF XPF YER""",
    2: """AED AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD
        CDF CHF CNY COP CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD
        GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR JMD KES KGS KHR KYD KZT LKR LRD LSL MAD MDL MKD MNT
        MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD
        RUB SAR SBD SCR SDG SEK SGD SHP SLE SRD SSP STN SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD
        UYU UZS VES WST XCD XCG ZAR ZMW ZWG ZWL""",
    3: "BHD JOD KWD LYD OMR TND",
}
_DECIMALS = {code: decimals for decimals, codes in _CODES.items() for code in codes.split()}
CURRENCY_CODES = tuple(sorted(_DECIMALS))


def currency_of(code: str) -> Currency:
    """Raises LookupError unless `code`, in any letter case, is among CURRENCY_CODES."""
    return Currency(code.upper(), _DECIMALS[code.upper()])
