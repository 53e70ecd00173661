"""What the lobby says of a table, and of the player's progress at school."""

from collections.abc import Sequence

from ...cruise.logbook import SHELLS, Logbook
from ...model.ranking import HandType
from ...model.rules import Rules
from ...odds.estimate import is_estimated
from ...school.summary import SchoolSummary
from ...strategy.returns import edge_text
from ...words.catalogue import ngettext, tr
from ...words.names import odds_text, odds_words, table_name, type_name
from ...words.numbers import listed, money_in, money_text, number_text
from ...words.side_bets import side_bet_words
from ..text.ports import port_name, shell_count
from ..text.wording import labelled, read_out
from .edges import EdgeCount

_USUAL_PAYS = {
    HandType.ROYAL_FLUSH: 100,
    HandType.STRAIGHT_FLUSH: 50,
    HandType.FOUR_OF_A_KIND: 20,
    HandType.FULL_HOUSE: 7,
    HandType.FLUSH: 5,
    HandType.STRAIGHT: 4,
}


def antes(rules: Rules) -> str:
    least, most = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
    return least if least == most else tr("{least} to {most}").format(least=least, most=most)


def limits(rules: Rules, between: str = "  ·  ") -> str:
    seats = ngettext("{count} seat", "{count} seats", rules.seats)
    return antes(rules) + between + seats.format(count=number_text(rules.seats))


def rule_line(rules: Rules) -> str:
    """The two things that most set a table apart."""
    if len(rules.exchange_fees) > 1:
        sale = ngettext(
            "Replace up to {count} card.",
            "Replace up to {count} cards.",
            len(rules.exchange_fees),
        )
        return sale.format(count=number_text(len(rules.exchange_fees)))
    if rules.sells_card:
        fee = rules.fee(1)
        sale = ngettext(
            "Replace one card for {fee} ante.", "Replace one card for {fee} antes.", fee
        )
        return sale.format(fee=number_text(fee))
    lines = [tr("Hands are always compared.")] if rules.compares_unqualified else []
    if rules.max_payout:
        most = money_text(rules.currency, rules.max_payout)
        lines.append(tr("Pays up to {amount}.").format(amount=most))
    if names := [side_bet_words(bet.key).name for bet in rules.side_bets]:
        offer = ngettext("Side bet: {names}.", "Side bets: {names}.", len(names))
        lines.append(offer.format(names=listed(names)))
    return "\n".join([*lines, _telling_odds(rules)][:2])


def _telling_odds(rules: Rules) -> str:
    """Those of the best hand that does not pay what most casinos do."""
    unusual = (hand for hand, usual in _USUAL_PAYS.items() if rules.pays[hand] != usual)
    hand = next(unusual, HandType.ROYAL_FLUSH)
    odds = odds_text(rules, hand) if hand in rules.pays_max else odds_words(rules.pays[hand])
    unbroken = odds.replace(" ", "\N{NO-BREAK SPACE}")
    return tr("{hand} pays {odds}.").format(hand=type_name(hand), odds=unbroken)


def spoken_table(rules: Rules, count: EdgeCount, current: bool) -> str:
    facts = [labelled(edge_title(rules), edge_figure(count)), limits(rules, ", ")]
    facts += [tr("Your table")] if current else []
    return " ".join([read_out(*facts), rule_line(rules).replace("\n", " ")])


def edge_title(rules: Rules) -> str:
    """Where a maximum payout makes the edge depend on the ante, the ante is named."""
    if rules.full_odds_ante is not None and rules.full_odds_ante < rules.max_ante:
        title = tr("Estimate at {ante}") if is_estimated(rules) else tr("Edge at {ante}")
        return title.format(ante=money_text(rules.currency, rules.min_ante))
    return tr("Estimated edge") if is_estimated(rules) else tr("House edge")


def edge_figure(count: EdgeCount) -> str:
    if count.edge is not None:
        return edge_text(count.edge, 3)
    return tr("Not counted") if count.stopped else tr("Counting…")


def cruise_line(log: Logbook) -> str:
    if not log.shells:
        return tr("Six stops, with shells to win")
    if log.shells == SHELLS:
        return shell_count(log.shells)
    return f"{port_name(log.reached)}  ·  {shell_count(log.shells)}"


def tournament_line(unfinished: Sequence[Rules]) -> str:
    if unfinished:
        return tr("Unfinished: {tables}").format(tables=listed(map(table_name, unfinished)))
    return tr("Against characters or friends")


def course_line(school: SchoolSummary) -> str:
    if school.next_lesson is None:
        return tr("Every lesson is passed")
    number, count = number_text(school.next_lesson), number_text(school.lessons)
    line = tr("Lesson {number} of {count}: {title}")
    return line.format(number=number, count=count, title=school.next_title)


def drills_line(school: SchoolSummary) -> str:
    if school.weakest:
        return tr("Weakest: {subject}").format(subject=school.weakest)
    return tr("Practise, then take 40 hands with no help")


def records_line(school: SchoolSummary) -> str:
    if perfect := school.perfect_challenges:
        return tr("Perfect challenges: {count}").format(count=number_text(perfect))
    if school.best_test and school.best_test.passed:
        return tr("The test is passed")
    return tr("Your best play and best hand")


def broken_line(count: int) -> str:
    return ngettext(
        "{count} table file cannot be read. See why.",
        "{count} table files cannot be read. See why.",
        count,
    ).format(count=number_text(count))
