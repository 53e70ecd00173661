"""What a strategy card says, in parts that the screen, the page and the terminal each lay out."""

from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from ..coach.rules import ACE_KING_RULES, Rule, rule_sentence, three_rules_play
from ..model.cards import HAND_SIZE, RANKS, from_codes
from ..model.money import Currency
from ..model.plays import Decision, Exchange
from ..model.ranking import HandType
from ..model.rules import Rules
from ..model.side_bets.jackpot import Jackpot
from ..model.side_bets.side_bet import SideBet
from ..odds.edge import cost_per_100_hands
from ..odds.estimate import is_estimated
from ..words.catalogue import N_, ngettext, pgettext, tr
from ..words.house_rules import cap_sentence, commitment
from ..words.names import decision_word, odds_text, pay_row_name, rank_index, ranks_text, table_name
from ..words.numbers import money_in, money_text, number_text, percent
from ..words.side_bets import side_bet_words
from .bet_guide import Threshold
from .buying_guide import BuyingGuide
from .changing_guide import ChangingGuide
from .chart_cells import hand_text
from .returns import edge_text, estimate_note, hundred_hands
from .strategies import StrategyCard

# Five cards and the dealer's. None has a draw, so each is a plain bet or fold at most tables.
_EXAMPLES = (
    ("2c 2d 9h 7s 4c Ah", N_("A pair")),
    ("As Qd Jh 8c 6s 9d", N_("Below Ace-King")),
    ("As Kd Jh 8c 3s 8d", N_("Rule 1")),
    ("As Kd Jh 8c 3s 9d", N_("No match, no Queen")),
    ("As Kd Jh 6c 4s Kh", N_("Rule 2")),
    ("As Kd 9h 6c 4s Kh", N_("No Queen or Jack")),
    ("As Kd Qh 9c 7s 3d", N_("Rule 3: the 9 is higher")),
    ("As Kd Qh 4c 3s 9d", N_("The 4 is lower")),
)
_WALLET_PANELS = 3


@dataclass(frozen=True)
class Section:
    title: str
    lines: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()  # Numbered from 1.
    grid: tuple[tuple[str, ...], ...] = ()  # The first row holds the headings.
    note: str = ""


def card_title(card: StrategyCard) -> str:
    return tr("{table}: strategy card").format(table=table_name(card.rules))


def card_terms(card: StrategyCard) -> str:
    """The table's terms in one line, so that a card is not taken to the wrong table."""
    rules, money = card.rules, money_in(card.rules.currency)
    terms = [
        tr("For an ante of {ante}").format(ante=money(card.ante)),
        tr("limits {low} to {high}").format(low=money(rules.min_ante), high=money(rules.max_ante)),
        tr("an unqualified dealer compares hands")
        if rules.compares_unqualified
        else tr("an unqualified dealer pays the ante"),
    ]
    if rules.max_payout:
        terms.append(tr("maximum payout {amount}").format(amount=money(rules.max_payout)))
    return " · ".join(terms)


def page_columns(card: StrategyCard) -> tuple[list[Section], list[Section]]:
    """The whole card, in two columns of about the same length."""
    betting, costs = betting_section(card), _costs(card)
    buying = [buying_section(card, card.buying)] if card.buying else []
    changing = [changing_section(card, card.changing)] if card.changing else []
    if not card.betting.three_rules_hold:
        return [*buying, betting, costs], [*_charts(card), *changing]
    if buying:
        return [*buying, costs], [betting, *changing, _examples(card)]
    return [betting, costs], [_examples(card)]


def card_sections(card: StrategyCard) -> list[Section]:
    return [section for column in page_columns(card) for section in column]


def wallet_panels(card: StrategyCard) -> list[Section]:
    """Two or three panels, each the size of a bank card, with only what is needed at the table."""
    panels = [Section(_buying_title(card), tuple(card.buying.sentences()))] if card.buying else []
    betting = replace(betting_section(card), note="")
    if card.betting.three_rules_hold:
        panels.append(betting)
    else:
        ace_king, *pairs = (replace(chart, note="") for chart in _charts(card))
        limits = (*betting.lines[:-1], tr("With Ace-King, the weakest to bet is:"))
        panels += [replace(betting, lines=limits, grid=ace_king.grid), *pairs]
    more = [replace(changing_section(card, card.changing), note="")] if card.changing else []
    if card.rules.side_bets:
        more.append(Section(tr("Side bets"), side_bet_lines(card.rules)))
    for section in more:
        if len(panels) < _WALLET_PANELS:
            panels.append(section)
        else:
            panels[-1] = replace(
                panels[-1], note=" ".join([panels[-1].note, *section.lines]).strip()
            )
    return [*panels, _pays(card.rules)][:_WALLET_PANELS]


def betting_section(card: StrategyCard) -> Section:
    guide, cost = card.betting, _per_100(card, card.three_rules_cost)
    title = tr("Bet or {fold}").format(fold=decision_word(card.rules, Decision.FOLD))
    # Read alone, these rules would throw away four to a royal flush.
    first = [tr("First see whether to buy.")] if card.buying and card.buying.chosen else []
    seen = [seen_sentence()] if card.rules.max_hands > 1 else []
    if guide.three_rules_hold:
        lines = (
            *first,
            rule_sentence(Rule.MADE_HAND),
            rule_sentence(Rule.BELOW_ACE_KING),
            tr("Give up Ace-King too, unless one of these rules fits."),
        )
        note = tr("These rules cost {cost} more than perfect play in 100 hands.")
        steps = tuple(map(rule_sentence, ACE_KING_RULES))
        return Section(title, lines, steps, note=" ".join([note.format(cost=cost), *seen]))
    limits = (
        *first,
        tr("Bet {hand} or better.").format(hand=hand_text(guide.always_bet_from)),
        tr("Give up {hand} or less.").format(hand=hand_text(guide.always_fold_up_to)),
        tr("In between, go by the dealer's card and the chart."),
    )
    note = tr(
        "The usual rules of thumb do not hold at this table: they cost {cost} more than perfect"
        " play in 100 hands."
    )
    return Section(title, limits, note=" ".join([note.format(cost=cost), *seen]))


def seen_sentence() -> str:
    return tr(
        "With several hands, each card of the dealer's rank that you have seen makes a weak hand"
        " better to bet."
    )


def changing_section(card: StrategyCard, guide: ChangingGuide) -> Section:
    fee = card.rules.fee(HAND_SIZE)
    price = ngettext("Five cards cost {fee} ante.", "Five cards cost {fee} antes.", fee)
    lines = [*guide.sentences(), price.format(fee=number_text(fee))]
    if card.rules.commits(HAND_SIZE):
        lines[-1] += " " + commitment(HAND_SIZE)
    note = tr("This comes up on {share} of hands, and saves an estimated {gain} ± {error} in 100.")
    note = note.format(
        share=percent(guide.share),
        gain=_per_100(card, guide.gain),
        error=_at_most(card, 100 * guide.error),
    )
    return Section(tr("Changing all five"), tuple(lines), note=note)


def _one_card_note() -> str:
    return tr("These figures leave out changing several cards.")


def _buying_title(card: StrategyCard) -> str:
    return tr("When to buy one card") if is_estimated(card.rules) else tr("When to buy")


def buying_section(card: StrategyCard, guide: BuyingGuide) -> Section:
    fee, title = card.rules.fee(1), _buying_title(card)
    price = ngettext("A card costs {fee} ante.", "A card costs {fee} antes.", fee)
    price = price.format(fee=number_text(fee))
    if card.rules.commits(1):
        price += " " + commitment(1)
    note = tr(
        "Perfect play buys on {share} of hands. If your bets and folds are right, this rule of"
        " thumb costs {cost} more in 100 hands, and at most {miss} on any one."
    ).format(
        share=percent(guide.share, 2),
        cost=_per_100(card, float(guide.cost)),
        miss=_at_most(card, guide.worst_miss),
    )
    if is_estimated(card.rules):
        note += " " + _one_card_note()
    if not guide.chosen:
        return Section(title, (" ".join([price, *guide.sentences()]),), note=note)
    grid = ((tr("Your best draw"), tr("With no pair"), tr("With a pair")), *guide.grid())
    opening = " ".join([price, *guide.opening()])
    return Section(title, (opening,), grid=grid, note=" ".join([*guide.closing(), note]))


def amount_text(currency: Currency, hundredths: float) -> str:
    """An average that is never rounded to nothing."""
    if 0 < hundredths <= currency.coin / 2:
        return tr("under {amount}").format(amount=money_text(currency, currency.coin))
    return money_text(currency, hundredths, always_cents=True)


def return_sentence(bet: SideBet, places: int) -> str:
    """For a side bet that has no meter."""
    share = percent(bet.returned(0), places, chance=False)
    sentence = tr("The {side_bet} returns {share} of its stake.")
    return sentence.format(side_bet=side_bet_words(bet.key).name, share=share)


def _per_100(card: StrategyCard, antes_a_hand: float) -> str:
    return amount_text(card.rules.currency, cost_per_100_hands(antes_a_hand, card.ante))


def _at_most(card: StrategyCard, antes: float) -> str:
    coin = card.rules.currency.coin
    return money_text(card.rules.currency, ceil(antes * card.ante / coin) * coin)


def _charts(card: StrategyCard) -> list[Section]:
    """The weakest Ace-King to bet against each card, and the weakest pair if any is a fold."""
    sections, lines = [], card.betting.lines
    headings = tr("Dealer shows"), tr("You hold that rank"), tr("You do not")
    for kind in sorted({kind for kind, _, _ in lines}):
        cells = {
            up: [_limit(lines.get((kind, held, up))) for held in (True, False)] for up in RANKS
        }
        rows: list[tuple[str, ...]] = []
        for limits, run in groupby(RANKS, key=cells.__getitem__):
            first, *more = map(rank_index, run)
            span = tr("{low} to {high}") if more[1:] else tr("{low} or {high}")
            rows.append((span.format(low=first, high=more[-1]) if more else first, *limits))
        pairs = kind is HandType.PAIR
        title = tr("The weakest pair to bet") if pairs else tr("The weakest Ace-King to bet")
        sections.append(Section(title, grid=(headings, *rows)))
    note = tr("Going by these dividing hands never gives up more than {miss} on a hand.")
    note = note.format(miss=_at_most(card, card.betting.worst_miss))
    return [*sections[:-1], replace(sections[-1], note=note)]


def _limit(threshold: Threshold | None) -> str:
    if threshold is None:  # There is no such hand.
        return "–"
    if threshold.lowest is None:
        return tr("Bet none")
    return tr("Bet any") if threshold.every else hand_text(threshold.lowest)


def _examples(card: StrategyCard) -> Section:
    rows = [(tr("You hold"), tr("Dealer"), pgettext("noun", "Play"), tr("Why"))]
    for codes, why in _EXAMPLES:
        *player, up = from_codes(codes)
        if isinstance(card.play(tuple(player), up), Exchange):
            continue
        play = decision_word(card.rules, three_rules_play(tuple(player), up))
        rows.append((ranks_text(player), rank_index(up.rank), play, tr(why)))
    return Section(tr("For example"), grid=tuple(rows))


def _pays(rules: Rules) -> Section:
    rows = [(pay_row_name(rules, hand), odds_text(rules, hand)) for hand in reversed(HandType)]
    if rules.max_payout:
        rows.append((tr("At most"), money_text(rules.currency, rules.max_payout)))
    return Section(tr("Check the placard"), grid=((tr("Hand"), tr("The bet pays")), *rows))


def _costs(card: StrategyCard) -> Section:
    rules, edge = card.rules, replace(card.perfect, house_edge=abs(card.house_edge))
    sentence = (
        tr("With perfect play the house edge is {edge} of the ante: {cost} in 100 hands.")
        if card.house_edge >= 0
        else tr("With perfect play your edge is {edge} of the ante: a gain of {cost} in 100 hands.")
    )
    hundred = hundred_hands(rules, edge.house_edge, card.ante, edge.exact)
    lines = [sentence.format(edge=edge_text(edge, 3), cost=hundred)]
    if is_estimated(rules):
        lines.append(_one_card_note() if edge.exact else estimate_note())
    if rules.max_payout:
        lines.append(cap_sentence(rules))
    note = tr("No betting system changes these figures.")
    return Section(tr("What it costs"), (*lines, *side_bet_lines(rules)), note=note)


def side_bet_lines(rules: Rules) -> tuple[str, ...]:
    """What each returns and costs, and where the jackpot breaks even."""
    money, lines = money_in(rules.currency), []
    for bet in rules.side_bets:
        returned = bet.returned(bet.least_meter)
        if isinstance(bet, Jackpot):
            start = tr("With the meter at {meter}, the jackpot returns {share} of its stake.")
            said = [start.format(meter=money(bet.start), share=percent(returned, chance=False))]
        else:
            said = [return_sentence(bet, 1)]
        if returned < 1:
            cost = money(-100 * bet.expected_net(bet.least_meter), always_cents=True)
            costs = tr("At {stake} a hand, that costs {cost} in 100 hands.")
            said.append(costs.format(stake=money(bet.stake), cost=cost))
        if isinstance(bet, Jackpot) and returned < 1:
            even, never = bet.break_even(), tr("No meter is high enough for it to break even.")
            said.append(
                tr("It breaks even at {meter}.").format(meter=money(even)) if even else never
            )
        lines.append(" ".join(said))
    return tuple(lines)
