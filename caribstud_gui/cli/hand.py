"""caribstud-odds hand: what each play is worth with five cards against one face-up card."""

from argparse import Namespace

from ..coach.advice import Advice, advise
from ..model.cards import HAND_SIZE, Cards, codes
from ..model.payout import FOLD_IN_ANTES, Showdown, payout
from ..model.plays import Decision, Exchange, Play
from ..model.ranking import strength
from ..odds.decision import MAX_SEEN
from ..words.catalogue import N_, pgettext, tr
from ..words.command_line import Parser
from ..words.names import decision_word, hand_name, table_name
from ..words.numbers import number_text, percent
from ..words.typed_cards import parse_cards
from .options import InputError, add_ante, add_table, find_table, read_ante, reading
from .report import Figures, Report, columns, table_heading, units

SUMMARY = N_("Show whether to bet, fold or buy with one hand, and why.")
EXAMPLES = (
    'hand "As Kd Jh 8c 3s" 8d',
    "hand 2c 2d 5h 7s 9c Ah --table casino --json",
    'hand "As Kd Jh 8c 3s" 9d --seen "9c 9h 9s"',
    'hand "9h 7h 4h 2h Kc" 8d --table oasis',
    'hand "2s 7d 9h Jc 4s" 2h --table marina',
)

_ANTE_RESULTS = {1: "win", 0: "push", -1: "lose"}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("cards", nargs="+", metavar=tr("CARDS"), help=tr("your five cards"))
    parser.add_argument("up", metavar=tr("DEALER_CARD"), help=tr("the dealer's face-up card"))
    add_table(parser)
    add_ante(parser)
    about = tr("other cards that the dealer cannot have, up to {most}")
    about = about.format(most=number_text(MAX_SEEN))
    parser.add_argument("--seen", action="append", default=[], metavar=tr("CARDS"), help=about)
    about = tr("the cards that you replaced, if you have bought any")
    parser.add_argument("--given-up", metavar=tr("CARDS"), help=about)


def answer(options: Namespace) -> Report:
    advice = _advice(options)
    heading = [
        tr("{cards} ({hand}) against {up} at {table}").format(
            cards=codes(advice.player),
            hand=hand_name(strength(advice.player)),
            up=advice.up,
            table=table_heading(options, advice.rules, advice.ante),
        )
    ]
    if advice.given_up:
        spent = tr("Given up: {cards}. The fee is spent, and is not in these values.")
        heading.append(spent.format(cards=codes(advice.given_up)))
    if advice.seen:
        heading.append(tr("Seen: {cards}").format(cards=codes(advice.seen)))
    plays: list[Play] = [Decision.BET, Decision.FOLD, *advice.buy_values]
    if advice.committed:
        plays = [Decision.BET]
    values = [
        (_name(advice, play), number_text(advice.values[play] / advice.ante, 6, signed=True))
        for play in plays
    ]
    chances = [
        (chance.label, number_text(chance.share * advice.holdings), percent(chance.share, 3))
        for chance in advice.chances
    ]
    best = tr("Best play: {play}").format(play=_name(advice, advice.best))
    all_holdings = (tr("All"), number_text(advice.holdings), "")
    paragraphs = (
        "\n".join(heading),
        "\n".join(dict.fromkeys((best, advice.reason, advice.rule_text))),
        columns((pgettext("noun", "Play"), tr("Average, in antes")), *values),
        columns((tr("If you bet"), tr("Holdings"), tr("Chance")), *chances, all_holdings),
    )
    return Report(lambda: _figures(advice), paragraphs)


def _advice(options: Namespace) -> Advice:
    rules = find_table(options, options.table)
    with reading(tr("your hand")):
        player = parse_cards(" ".join(options.cards), HAND_SIZE)
    with reading(tr("the dealer's card")):
        (up,) = parse_cards(options.up, 1, besides=player)
    given_up: Cards = ()
    if options.given_up is not None:
        if not rules.sells_card:
            message = tr("{table} does not sell a card.").format(table=table_name(rules))
            raise InputError(f"--given-up: {message}")
        with reading("--given-up"):
            counts = range(1, len(rules.exchange_fees) + 1)
            given_up = parse_cards(options.given_up, counts, besides=(*player, up))
    with reading("--seen"):
        seen = parse_cards(" ".join(options.seen), range(MAX_SEEN + 1))
    twice = {
        **dict.fromkeys(player, tr("{card} is also in your hand, and the deck has only one.")),
        **dict.fromkeys(given_up, tr("{card} is also given up, and the deck has only one.")),
        up: tr("{card} is also face up, and the deck has only one."),
    }
    for card in seen:
        if card in twice:
            raise InputError("--seen: " + twice[card].format(card=card))
    return advise(rules, player, up, read_ante(options, rules), given_up=given_up, seen=seen)


def _name(advice: Advice, play: Play) -> str:
    if isinstance(play, Exchange):
        size = len(play.cards)
        name = tr("Buy a card, replacing {cards}") if size == 1 else tr("Replace {cards}")
        return name.format(cards=_as_typed(advice, play))
    return decision_word(advice.rules, play)


def _as_typed(advice: Advice, exchange: Exchange) -> str:
    return codes(card for card in advice.player if card in exchange.cards)


def _figures(advice: Advice) -> Figures:
    rules, ante, counts, holdings = advice.rules, advice.ante, advice.counts, advice.holdings
    hand, best = strength(advice.player).type, advice.best
    unqualified = dict.fromkeys(_ANTE_RESULTS.values(), 0)
    for outcome, ways in counts.items():
        if not outcome.qualified:
            unqualified[_ANTE_RESULTS[payout(rules, hand, outcome, ante).ante // ante]] += ways
    values = {play: float(value / ante) for play, value in advice.values.items()}
    figures: Figures = {
        "table": rules.name,
        "hand": hand.key,
        "best": "buy" if isinstance(best, Exchange) else best.value,
        "bet_value": values[Decision.BET],
        "fold_value": None if advice.committed else FOLD_IN_ANTES,
        "counts": {
            "unqualified": sum(unqualified.values()),
            "win": counts[Showdown.WIN],
            "tie": counts[Showdown.TIE],
            "lose": counts[Showdown.LOSE],
        },
        "unqualified_ante": unqualified,
        "currency": rules.currency.code,
        "ante": units(ante),
        "given_up": codes(advice.given_up) or None,
        "seen": list(map(str, advice.seen)),
        "holdings": holdings,
        "chances": [
            {"label": row.label, "holdings": round(row.share * holdings), "chance": row.share}
            for row in advice.chances
        ],
        "reason": advice.reason,
        "rule": advice.rule_text,
    }
    if advice.best_exchange:
        figures["buy"] = {_as_typed(advice, play): values[play] for play in advice.buy_values}
        figures["discard"] = _as_typed(advice, advice.best_exchange)
    return figures
