"""caribstud-odds strategy: a table's strategy card, as text."""

from argparse import ArgumentParser, Namespace

from .options import add_ante, add_table, find_table, read_ante
from .report import Report
from .status import COUNTING, status_line

SUMMARY = "a table's strategy card, worked out from its rules"
EXAMPLES = ("strategy --table casino",)


def add_arguments(parser: ArgumentParser) -> None:
    add_table(parser)
    add_ante(parser)


def answer(options: Namespace) -> Report:
    rules = find_table(options, options.table)
    ante = read_ante(options, rules)
    with status_line(COUNTING) as progress:
        # NumPy would double the time that `hand` takes.
        from ..strategy.printed import card_json, card_text, strategy_card

        card = strategy_card(rules, ante, progress=progress)
    return Report(card_json(card), [card_text(card)])
