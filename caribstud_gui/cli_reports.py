"""What caribstud-odds prints: each answer as figures for JSON, and as a page to read."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING

from .learn.coach import advise
from .model.cards import Card, Cards, codes
from .model.money import DOLLAR, dollars
from .model.names import hand_name
from .model.payout import FOLD_IN_ANTES, HOLDINGS, Decision, Showdown, bet_payout
from .model.ranking import strength
from .model.rules import Rules
from .odds.side_bets import bonus_return, break_even_meter, jackpot_return

if TYPE_CHECKING:
    from .odds.edge import Edge
    from .odds.trip import Trip

_ANTE_RESULTS = {1: "win", 0: "push", -1: "lose"}
_PERCENTILES = (5, 25, 50, 75, 95)


@dataclass(frozen=True)
class Report:
    figures: dict[str, object]
    text: str


def hand_report(rules: Rules, player: Cards, up: Card) -> Report:
    hand = strength(player)
    advice = advise(rules, player, up, rules.min_ante)
    value = advice.bet_total / HOLDINGS
    unqualified = dict.fromkeys(_ANTE_RESULTS.values(), 0)
    for outcome, ways in advice.counts.items():
        if not outcome.qualified:
            on_ante, _ = bet_payout(rules, hand.type, outcome)
            unqualified[_ANTE_RESULTS[on_ante]] += ways
    figures: dict[str, object] = {
        "table": rules.name,
        "hand": hand.type.key,
        "best": advice.best.value,
        "bet_value": value,
        "fold_value": FOLD_IN_ANTES,
        "counts": {
            "unqualified": sum(unqualified.values()),
            "win": advice.counts[Showdown.WIN],
            "tie": advice.counts[Showdown.TIE],
            "lose": advice.counts[Showdown.LOSE],
        },
        "unqualified_ante": unqualified,
    }
    best = "Bet" if advice.best is Decision.BET else rules.fold_word
    chances = [
        (label, f"{round(share * HOLDINGS):,}", f"{share:.3%}")
        for label, share, _ in map(astuple, advice.chances)
    ]
    return _report(
        figures,
        f"{codes(player)} ({hand_name(hand)}) against {up} at {rules.name}",
        f"Best play: {best}\n{advice.reason}",
        _columns(
            ("Play", "Average, in antes"),
            ("Bet", f"{value:+.6f}"),
            (rules.fold_word, f"{FOLD_IN_ANTES:+.6f}"),
        ),
        _columns(("If you bet", "Holdings", "Chance"), *chances, ("All", f"{HOLDINGS:,}", "")),
    )


def edge_report(rules: Rules, strategy: str, edge: "Edge") -> Report:
    deals = edge.deals
    figures: dict[str, object] = {
        "table": rules.name,
        "strategy": strategy,
        "deals": deals,
        "net": edge.net,
        "house_edge": edge.house_edge,
        "standard_deviation": edge.standard_deviation,
        "results": {str(net): count for net, count in edge.results.items()},
    }
    rows = [
        (label, f"{net:,}", f"{count:,}", f"{count / deals:.6%}", f"{net * count / deals:+.6f}")
        for label, net, count in map(astuple, edge.outcomes)
    ]
    favours = ", in the player's favour" if edge.net > 0 else ""
    return _report(
        figures,
        f"{rules.name}, with the {strategy} strategy",
        f"House edge: {edge.house_edge:.4%} of the ante{favours}\n"
        f"Standard deviation: {edge.standard_deviation:,.2f} antes a hand",
        _columns(
            ("Outcome", "Antes", "Deals", "Chance", "Return"),
            *rows,
            ("All", "", f"{deals:,}", "", f"{edge.net / deals:+.6f}"),
        ),
        *_side_bets(rules),
    )


def trip_report(
    rules: Rules, bankroll: int, ante: int, hands: int, strategy: str, *, trip: "Trip"
) -> Report:
    figures: dict[str, object] = {
        "table": rules.name,
        "strategy": strategy,
        "bust_probability": trip.bust_probability,
        "ahead_probability": trip.ahead_probability,
        "mean_bankroll": trip.mean_bankroll / DOLLAR,
        "mean_hands": trip.mean_hands,
    }
    at_most = trip.chances.cumsum()
    spread = [
        (f"{percent}%", dollars(int(trip.bankrolls[at_most.searchsorted(percent / 100)])))
        for percent in _PERCENTILES
    ]
    length = "1 hand" if hands == 1 else f"{hands:,} hands"
    return _report(
        figures,
        f"{length} at {rules.name} from {dollars(bankroll)}, at an ante of {dollars(ante)},"
        f" with the {strategy} strategy",
        _columns(
            ("Chance of going bust", f"{trip.bust_probability:.4%}"),
            ("Chance of ending ahead", f"{trip.ahead_probability:.4%}"),
            ("Average final bankroll", dollars(trip.mean_bankroll, always_cents=True)),
            ("Average result", dollars(trip.mean_bankroll - bankroll, signed=True)),
            ("Average hands played", f"{trip.mean_hands:,.1f}"),
        ),
        _columns(("Percentile", "Final bankroll"), *spread),
        "Bust means having less than three antes. No betting system changes the house edge.",
    )


def _side_bets(rules: Rules) -> list[str]:
    lines = []
    if jackpot := rules.jackpot:
        returned = float(jackpot_return(jackpot, jackpot.start).returned)
        line = f"The jackpot returns {returned:.2%} with the meter at {dollars(jackpot.start)}."
        if (meter := break_even_meter(jackpot)) and meter > jackpot.start:
            line += f" It breaks even at {dollars(meter)}."
        lines.append(line)
    if rules.bonus:
        lines.append(f"The 5+1 bonus returns {float(bonus_return(rules.bonus).returned):.2%}.")
    return lines


def _report(figures: dict[str, object], *paragraphs: str) -> Report:
    # Most consoles' code pages have no true minus sign.
    return Report(figures, "\n\n".join(paragraphs).replace("−", "-"))


def _columns(*rows: Sequence[str]) -> str:
    """The first column to the left, and the figures to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    )
