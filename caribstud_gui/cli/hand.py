"""caribstud-odds hand: what each play is worth with five cards against one face-up card."""

from argparse import ArgumentParser, Namespace

from ..coach.advice import Advice, advise
from ..model.cards import HAND_SIZE, Card, codes
from ..model.payout import FOLD_IN_ANTES, Showdown, payout
from ..model.plays import Decision, Play
from ..model.ranking import strength
from ..odds.decision import MAX_SEEN
from ..words.names import hand_name
from ..words.numbers import money_text
from ..words.typed_cards import parse_cards
from .options import InputError, add_ante, add_table, find_table, read_ante, reading
from .report import Figures, Report, columns, units

SUMMARY = "whether to bet, fold or buy with one hand, and why"
EXAMPLES = (
    'hand "As Kd Jh 8c 3s" 8d',
    "hand 2c 2d 5h 7s 9c Ah --table casino --json",
    'hand "As Kd Jh 8c 3s" 9d --seen "9c 9h 9s"',
    'hand "9h 7h 4h 2h Kc" 8d --table oasis',
)

_ANTE_RESULTS = {1: "win", 0: "push", -1: "lose"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cards", nargs="+", metavar="CARDS", help="your five cards")
    parser.add_argument("up", metavar="DEALER_CARD", help="the dealer's face-up card")
    add_table(parser)
    add_ante(parser)
    parser.add_argument(
        "--seen",
        action="append",
        default=[],
        metavar="CARDS",
        help=f"up to {MAX_SEEN} other cards that the dealer cannot have",
    )
    parser.add_argument(
        "--given-up", metavar="CARD", help="the card that you replaced, if you have bought one"
    )


def answer(options: Namespace) -> Report:
    advice = _advice(options)
    rules, ante = advice.rules, advice.ante
    heading = f"{codes(advice.player)} ({hand_name(strength(advice.player))}) against {advice.up}"
    heading += f" at {rules.name}"
    if options.ante or rules.max_payout:
        heading += f", at an ante of {money_text(rules.currency, ante)}"
    if advice.given_up:
        heading += f"\nGiven up: {advice.given_up}. The fee is spent, and is not in these values."
    if advice.seen:
        heading += f"\nSeen: {codes(advice.seen)}"
    plays: list[Play] = [Decision.BET, Decision.FOLD, *advice.buy_values]
    values = [(_name(advice, play), f"{float(advice.values[play] / ante):+.6f}") for play in plays]
    chances = [
        (chance.label, f"{round(chance.share * advice.holdings):,}", f"{chance.share:.3%}")
        for chance in advice.chances
    ]
    all_holdings = ("All", f"{advice.holdings:,}", "")
    paragraphs = (
        heading,
        f"Best play: {_name(advice, advice.best)}\n{advice.reason}\n{advice.rule_text}",
        columns(("Play", "Average, in antes"), *values),
        columns(("If you bet", "Holdings", "Chance"), *chances, all_holdings),
    )
    return Report(_figures(advice), paragraphs)


def _advice(options: Namespace) -> Advice:
    rules = find_table(options, options.table)
    with reading("your hand"):
        player = parse_cards(" ".join(options.cards), HAND_SIZE)
    with reading("the dealer's card"):
        (up,) = parse_cards(options.up, 1, besides=player)
    known, given_up = (*player, up), None
    if options.given_up is not None:
        if not rules.sells_card:
            raise InputError(f"--given-up: {rules.name} does not sell a card")
        with reading("--given-up"):
            (given_up,) = parse_cards(options.given_up, 1, besides=known)
        known += (given_up,)
    with reading("--seen"):
        seen = parse_cards(" ".join(options.seen), range(MAX_SEEN + 1))
    for card in seen:
        if card in known:
            whose = "in your hand" if card in player else "face up" if card == up else "given up"
            raise InputError(f"--seen: {card} is also {whose}, and the deck has only one")
    return advise(rules, player, up, read_ante(options, rules), given_up=given_up, seen=seen)


def _name(advice: Advice, play: Play) -> str:
    if isinstance(play, Card):
        return f"Buy a card, replacing {play}"
    return "Bet" if play is Decision.BET else advice.rules.fold_word


def _figures(advice: Advice) -> Figures:
    rules, ante, counts = advice.rules, advice.ante, advice.counts
    hand = strength(advice.player).type
    unqualified = dict.fromkeys(_ANTE_RESULTS.values(), 0)
    for outcome, ways in counts.items():
        if not outcome.qualified:
            unqualified[_ANTE_RESULTS[payout(rules, hand, outcome, ante).ante // ante]] += ways
    values = {play: float(value / ante) for play, value in advice.values.items()}
    figures: Figures = {
        "table": rules.name,
        "hand": hand.key,
        "best": "buy" if isinstance(advice.best, Card) else advice.best.value,
        "bet_value": values[Decision.BET],
        "fold_value": FOLD_IN_ANTES,
        "counts": {
            "unqualified": sum(unqualified.values()),
            "win": counts[Showdown.WIN],
            "tie": counts[Showdown.TIE],
            "lose": counts[Showdown.LOSE],
        },
        "unqualified_ante": unqualified,
        "currency": rules.currency.code,
        "ante": units(ante),
        "given_up": advice.given_up and str(advice.given_up),
        "seen": list(map(str, advice.seen)),
        "holdings": advice.holdings,
        "chances": [
            {
                "label": row.label,
                "holdings": round(row.share * advice.holdings),
                "chance": row.share,
            }
            for row in advice.chances
        ],
        "reason": advice.reason,
        "rule": advice.rule_text,
    }
    if advice.best_discard:
        figures["buy"] = {str(card): values[card] for card in advice.player}
        figures["discard"] = str(advice.best_discard)
    return figures
