"""caribstud-odds strategy: a table's strategy card, as text."""

from argparse import Namespace
from dataclasses import asdict
from itertools import zip_longest
from textwrap import fill, indent, wrap

from ..model.money import UNIT
from ..model.side_bets import KINDS
from ..model.side_bets.jackpot import Jackpot
from ..model.side_bets.side_bet import SideBet
from ..odds.edge import cost_per_100_hands
from ..odds.estimate import table_estimate
from ..odds.progress import stage
from ..strategy.chart_cells import hand_text
from ..strategy.sections import Section, card_sections, card_terms, card_title
from ..strategy.strategies import StrategyCard, strategy_card
from ..words.catalogue import N_
from ..words.command_line import Parser
from ..words.numbers import number_text
from .options import add_ante, add_table, find_table, read_ante
from .report import Figures, Report, columns, status_line

SUMMARY = N_("Show a table's strategy card, worked out from its rules.")
EXAMPLES = ("strategy --table casino",)

_WIDTH, _CELL_WIDTH = 79, 24


def add_arguments(parser: Parser) -> None:
    add_table(parser)
    add_ante(parser)


def answer(options: Namespace) -> Report:
    rules = find_table(options, options.table)
    ante = read_ante(options, rules)
    with status_line() as progress:
        perfect = table_estimate(rules, ante=ante, progress=stage(progress, 0, 0.9))
        rest = stage(progress, 0.9, 1)
        return card_report(strategy_card(rules, ante, perfect=perfect, progress=rest))


def card_report(card: StrategyCard) -> Report:
    # The middle dot is missing from some terminals' encodings.
    terms = fill(card_terms(card).replace(" · ", "; "), _WIDTH)
    paragraphs = [f"{card_title(card)}\n{terms}", *map(_section_text, card_sections(card))]
    return Report(lambda: _figures(card), paragraphs)


def _section_text(section: Section) -> str:
    parts = [f"== {section.title} ==", *(fill(line, _WIDTH) for line in section.lines)]
    parts += [
        fill(step, _WIDTH, initial_indent=f"  {number_text(place)}. ", subsequent_indent="     ")
        for place, step in enumerate(section.steps, start=1)
    ]
    rows = [
        line
        for row in section.grid
        for line in zip_longest(*(wrap(cell, _CELL_WIDTH) for cell in row), fillvalue="")
    ]
    parts += [indent(columns(*rows, figures=False), "  "), fill(section.note, _WIDTH)]
    return "\n".join(filter(None, parts))


def _figures(card: StrategyCard) -> Figures:
    """Amounts are in the table's currency, and costs are for 100 hands at the card's ante."""
    rules, betting = card.rules, card.betting

    def money(hundredths: float | None) -> float | None:
        return None if hundredths is None else hundredths / UNIT

    def per_100(antes_a_hand: float) -> Figures:
        return {"cost_per_100_hands": money(cost_per_100_hands(antes_a_hand, card.ante))}

    def side_bet(bet: SideBet) -> Figures:
        even = {"break_even": money(bet.break_even())} if isinstance(bet, Jackpot) else {}
        cost = money(float(-100 * bet.expected_net(bet.least_meter)))
        start = {"meter": money(bet.start)} if isinstance(bet, Jackpot) else {}
        returned = float(bet.returned(bet.least_meter))
        return {"return": returned, "cost_per_100_hands": cost, **start, **even}

    return {
        "table": rules.name,
        "currency": rules.currency.code,
        "ante": money(card.ante),
        "min_ante": money(rules.min_ante),
        "max_ante": money(rules.max_ante),
        "max_payout": money(rules.max_payout),
        "full_odds_ante": money(rules.full_odds_ante),
        "house_edge": card.house_edge,
        "error": card.perfect.error,
        **per_100(card.house_edge),
        "always_bet_from": hand_text(betting.always_bet_from),
        "always_fold_up_to": hand_text(betting.always_fold_up_to),
        "three_rules": {"hold": betting.three_rules_hold, **per_100(card.three_rules_cost)},
        "chart_worst_miss": money(betting.worst_miss * card.ante) if betting.lines else None,
        "buying": card.buying
        and {
            "fee": rules.fee(1),
            "share": card.buying.share,
            **per_100(float(card.buying.cost)),
            "worst_miss": money(card.buying.worst_miss * card.ante),
        },
        "changing": card.changing
        and {
            "share": card.changing.share,
            "gain_per_100_hands": money(cost_per_100_hands(card.changing.gain, card.ante)),
            "error": money(cost_per_100_hands(card.changing.error, card.ante)),
        },
        **dict.fromkeys(KINDS),
        **{bet.key: side_bet(bet) for bet in rules.side_bets},
        "sections": [asdict(section) for section in card_sections(card)],
    }
