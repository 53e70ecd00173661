"""Reading cards while they are still being typed."""

from ...model.cards import CardError, Cards, parse_cards


def read_typed(text: str, count: int, besides: Cards = ()) -> tuple[Cards, str]:
    """The cards typed so far, and what is wrong with the text. Too few is not yet wrong."""
    for fewer in range(count):
        try:
            return parse_cards(text, fewer, besides=besides), ""
        except CardError:
            continue
    try:
        return parse_cards(text, count, besides=besides), ""
    except CardError as error:
        return (), str(error)


def read_unfinished(text: str, count: int, besides: Cards = ()) -> tuple[Cards, str]:
    """As `read_typed`, but a last card that has only its rank so far is no fault."""
    cards, fault = read_typed(text, count, besides)
    text = text.rstrip()
    if fault and text[-1:].upper() in "0123456789TJQKA":
        before, wrong = read_typed(text[: -2 if text.endswith("10") else -1], count, besides)
        if not wrong and len(before) < count:
            return before, ""
    return cards, fault
