"""What the lobby says of a table, and of the player's progress at school."""

from collections.abc import Sequence

from ...model.ranking import HandType
from ...model.rules import Rules
from ...school.challenges import Attempt, progress_line
from ...school.quizzes import spoken_odds
from ...school.summary import SchoolSummary
from ...words.catalogue import tr
from ...words.names import type_name
from ...words.numbers import money_in, money_text, percent
from .edges import Count

_USUAL_PAYS = {
    HandType.ROYAL_FLUSH: 100,
    HandType.STRAIGHT_FLUSH: 50,
    HandType.FOUR_OF_A_KIND: 20,
    HandType.FULL_HOUSE: 7,
    HandType.FLUSH: 5,
    HandType.STRAIGHT: 4,
}
DOT = "  ·  "


def limits(rules: Rules) -> str:
    least, most = map(money_in(rules.currency), (rules.min_ante, rules.max_ante))
    antes = least if least == most else tr("{0} to {1}").format(least, most)
    return antes + DOT + (tr("1 seat") if rules.seats == 1 else tr("{0} seats").format(rules.seats))


def rule_line(rules: Rules) -> str:
    """The two things that most set a table apart."""
    lines = []
    if rules.exchange_fee == 1:
        return tr("Replace one card\nfor the price of an ante.")
    if rules.sells_card:
        return tr("Replace one card for {0} antes.").format(rules.exchange_fee)
    if rules.compares_unqualified:
        lines.append(tr("Hands are always compared."))
    if rules.max_payout:
        lines.append(tr("Pays up to {0}.").format(money_text(rules.currency, rules.max_payout)))
    if rules.jackpot and rules.bonus:
        lines.append(tr("A jackpot and the 5+1 bonus."))
    elif rules.jackpot:
        lines.append(tr("A progressive jackpot."))
    elif rules.bonus:
        lines.append(tr("The 5+1 bonus."))
    return "\n".join([*lines, _telling_odds(rules)][:2])


def _telling_odds(rules: Rules) -> str:
    """Those of the best hand that does not pay what most casinos do."""
    unusual = (hand for hand, usual in _USUAL_PAYS.items() if rules.pays[hand] != usual)
    hand = next(unusual, HandType.ROYAL_FLUSH)
    name = tr("A royal") if hand is HandType.ROYAL_FLUSH else type_name(hand)
    odds = spoken_odds(rules, hand).replace(" ", "\N{NO-BREAK SPACE}")
    return tr("{0} pays {1}.").format(name, odds)


def edge_title(rules: Rules) -> str:
    """Where a maximum payout makes the edge depend on the ante, the ante is named."""
    if rules.full_odds_ante is not None and rules.full_odds_ante < rules.max_ante:
        return tr("Edge at {0}").format(money_text(rules.currency, rules.min_ante))
    return tr("House edge")


def edge_figure(count: Count) -> str:
    if count.edge is not None:
        return percent(count.edge, 3, chance=False)
    return tr("Not counted") if count.stopped else tr("Counting…")


def course_line(school: SchoolSummary) -> str:
    if school.next_lesson is None:
        return tr("All {0} lessons passed").format(school.lessons)
    return tr("Lesson {0} of {1}: {2}").format(
        school.next_lesson, school.lessons, school.next_title
    )


def drills_line(school: SchoolSummary) -> str:
    if school.weakest:
        return tr("Weakest: {0}").format(school.weakest)
    return tr("Practise, then take 40 hands with no help")


def challenge_line(rules: Rules, attempt: Attempt) -> str:
    if attempt.begun:
        return progress_line(rules, attempt)
    return tr("Twenty hands, and no luck")


def records_line(school: SchoolSummary) -> str:
    if school.perfect_challenges:
        return tr("Perfect challenges: {0:,}").format(school.perfect_challenges)
    if school.best_test and school.best_test.passed:
        return tr("The test is passed")
    return tr("Your best play and best hand")


def broken_line(errors: Sequence[Exception]) -> str:
    if len(errors) == 1:
        return tr("One table file cannot be read. See why.")
    return tr("{0} table files cannot be read. See why.").format(len(errors))
