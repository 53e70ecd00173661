"""A table's strategy card, as text and as JSON."""

from dataclasses import asdict
from itertools import zip_longest
from textwrap import fill, wrap
from typing import Any

from ..model.money import UNIT
from .chart_cells import hand_text
from .figures import StrategyCard, strategy_card
from .sections import Section, card_sections, card_terms

__all__ = ["StrategyCard", "card_json", "card_text", "strategy_card"]

_WIDTH, _CELL_WIDTH = 79, 24


def card_text(card: StrategyCard) -> str:
    # The middle dot is missing from some terminals' encodings.
    head = (
        f"{card.rules.name}: strategy card\n{fill(card_terms(card).replace(' · ', '; '), _WIDTH)}"
    )
    return "\n\n".join([head, *map(_section_text, card_sections(card))])


def card_json(card: StrategyCard) -> dict[str, Any]:
    """Amounts are in the table's currency, and costs are for 100 hands at the card's ante."""
    rules, betting = card.rules, card.betting

    def money(hundredths: float | None) -> float | None:
        return None if hundredths is None else hundredths / UNIT

    jackpot = {"return": card.jackpot_return, "break_even": money(card.break_even)}
    return {
        "table": rules.name,
        "currency": rules.currency.code,
        "ante": money(card.ante),
        "min_ante": money(rules.min_ante),
        "max_ante": money(rules.max_ante),
        "max_payout": money(rules.max_payout),
        "full_odds_ante": money(rules.full_odds_ante),
        "house_edge": card.house_edge,
        "cost_per_100_hands": money(card.per_100_hands(card.house_edge)),
        "always_bet_from": hand_text(betting.always_bet_from),
        "always_fold_up_to": hand_text(betting.always_fold_up_to),
        "three_rules": {
            "hold": betting.three_rules_hold,
            "cost_per_100_hands": money(card.per_100_hands(card.three_rules_cost)),
        },
        "chart_worst_miss": money(betting.worst_miss * card.ante) if betting.lines else None,
        "buying": card.buying
        and {
            "fee": rules.exchange_fee,
            "share": card.buying.share,
            "cost_per_100_hands": money(card.per_100_hands(float(card.buying.cost))),
        },
        "jackpot": jackpot if rules.jackpot else None,
        "bonus": {"return": card.bonus_return} if rules.bonus else None,
        "sections": [asdict(section) for section in card_sections(card)],
    }


def _section_text(section: Section) -> str:
    parts = [section.title.upper(), *(fill(line, _WIDTH) for line in section.lines)]
    parts += [
        fill(step, _WIDTH, initial_indent=f"  {number}. ", subsequent_indent="     ")
        for number, step in enumerate(section.steps, start=1)
    ]
    rows = [
        line
        for row in section.grid
        for line in zip_longest(*(wrap(cell, _CELL_WIDTH) for cell in row), fillvalue="")
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    parts += [("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]
    return "\n".join([*parts, fill(section.note, _WIDTH)]).rstrip()
