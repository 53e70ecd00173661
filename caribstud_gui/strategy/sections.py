"""What a strategy card says, in parts that the screen, the page and the terminal each lay out."""

from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil

from ..coach.outs import draw_name, draw_title, number_word
from ..coach.rules import three_rules_play
from ..model.cards import RANKS, from_codes
from ..model.money import Currency
from ..model.plays import Decision
from ..model.ranking import HandType
from ..words.house_rules import cap_sentence
from ..words.names import odds_text, pay_row_name, rank_index, ranks_text, type_name
from ..words.numbers import money_in, money_text
from .bet_guide import Column
from .buying_guide import ALWAYS, NEVER, BuyingGuide
from .chart_cells import hand_text
from .figures import StrategyCard

_THREE_RULES = (
    "the dealer shows a 2 to a Queen, and you hold that rank too;",
    "the dealer shows an Ace or a King, and you hold a Queen or a Jack; or",
    "you hold a Queen, and the dealer's card is lower than your fourth-highest.",
)
# Five cards and the dealer's. None has a draw, so each is a plain bet or fold at any table.
_EXAMPLES = (
    ("2c 2d 9h 7s 4c Ah", "A pair"),
    ("As Qd Jh 8c 6s 2d", "Below Ace-King"),
    ("As Kd Jh 8c 3s 8d", "Rule 1"),
    ("As Kd Jh 8c 3s 9d", "No match, no Queen"),
    ("As Kd Jh 6c 4s Kh", "Rule 2"),
    ("As Kd 9h 6c 4s Kh", "No Queen or Jack"),
    ("As Kd Qh 9c 7s 3d", "Rule 3: the 9 is higher"),
    ("As Kd Qh 4c 3s 9d", "The 4 is lower"),
)


@dataclass(frozen=True)
class Section:
    title: str
    lines: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()  # Numbered from 1.
    grid: tuple[tuple[str, ...], ...] = ()  # The first row holds the headings.
    note: str = ""


def card_terms(card: StrategyCard) -> str:
    """The table's terms in one line, so that a card is not taken to the wrong table."""
    rules, money = card.rules, money_in(card.rules.currency)
    terms = [
        f"For an ante of {money(card.ante)}",
        f"limits {money(rules.min_ante)} to {money(rules.max_ante)}",
        "an unqualified dealer "
        + ("compares hands" if rules.compares_unqualified else "pays the ante"),
    ]
    if rules.max_payout:
        terms.append(f"maximum payout {money(rules.max_payout)}")
    return " · ".join(terms)


def page_columns(card: StrategyCard) -> tuple[list[Section], list[Section]]:
    """The whole card, in two columns of about the same length."""
    betting, costs = betting_section(card), _costs(card)
    buying = [buying_section(card, card.buying)] if card.buying else []
    if not card.betting.three_rules_hold:
        return [*buying, betting, costs], _charts(card)
    if buying:
        return [*buying, costs], [betting, _examples(card)]
    return [betting, costs], [_examples(card)]


def card_sections(card: StrategyCard) -> list[Section]:
    return [section for column in page_columns(card) for section in column]


def wallet_panels(card: StrategyCard) -> list[Section]:
    """Two or three panels, each the size of a bank card, with only what is needed at the table."""
    panels = [_buying_in_brief(card.buying)] if card.buying else []
    betting = replace(betting_section(card), note="")
    if card.betting.three_rules_hold:
        panels.append(betting)
    else:
        ace_king, *pairs = (replace(chart, note="") for chart in _charts(card))
        limits = (*betting.lines[:2], "With Ace-King, the weakest to bet is:")
        panels += [replace(betting, lines=limits, grid=ace_king.grid), *pairs]
    return panels if len(panels) > 2 else [*panels, _pays(card)]


def betting_section(card: StrategyCard) -> Section:
    guide, fold = card.betting, card.rules.fold_word
    title, cost = f"Bet or {fold}", _per_100(card, card.three_rules_cost)
    if guide.three_rules_hold:
        return Section(
            title,
            (
                "Bet a pair or better.",
                f"{fold} with less than Ace-King.",
                "With Ace-King, bet only if:",
            ),
            _THREE_RULES,
            note=f"These rules cost {cost} more than perfect play in 100 hands.",
        )
    return Section(
        title,
        (
            f"Bet {hand_text(guide.always_bet_from)} or better.",
            f"{fold} with {hand_text(guide.always_fold_up_to)} or less.",
            "In between, go by the dealer's card and the chart.",
        ),
        note=(
            "The usual rules of thumb do not hold at this table: they cost"
            f" {cost} more than perfect play in 100 hands."
        ),
    )


def _charts(card: StrategyCard) -> list[Section]:
    """The weakest Ace-King to bet against each card, and the weakest pair if any is a fold."""
    sections = []
    for kind, lines in groupby(card.betting.lines, key=lambda line: line.kind):
        columns = [{column.up: _limit(column) for column in line.columns} for line in lines]
        rows: list[tuple[str, ...]] = [("Dealer shows", "You hold that rank", "You do not")]
        for limits, run in groupby(RANKS, key=lambda up: [c.get(up, "–") for c in columns]):
            first, *more = map(rank_index, run)
            span = f"{first} {'to' if more[1:] else 'or'} {more[-1]}" if more else first
            rows.append((span, *limits))
        name = "pair" if kind is HandType.PAIR else "Ace-King"
        sections.append(Section(f"The weakest {name} to bet", grid=tuple(rows)))
    currency = card.rules.currency
    miss = money_text(
        currency, ceil(card.betting.worst_miss * card.ante / currency.coin) * currency.coin
    )
    note = f"Going by these dividing hands never gives up more than {miss} on a hand."
    return [*sections[:-1], replace(sections[-1], note=note)]


def buying_section(card: StrategyCard, guide: BuyingGuide) -> Section:
    fee = card.rules.exchange_fee
    price = f"A card costs {number_word(fee)} {'ante' if fee == 1 else 'antes'}."
    rows = [(draw_name(r.draw), r.no_pair, r.pair) for r in guide.rules if _ever(r.no_pair, r.pair)]
    note = (
        f"Perfect play buys on {guide.share:.2%} of hands. This rule of thumb costs"
        f" {_per_100(card, float(guide.cost))} more in 100 hands, if your bets and folds are right."
    )
    if not rows:
        return Section("When to buy", (f"{price} No draw is worth that.",), note=note)
    lines = (f"{price} With four cards of a draw, give up the fifth.", *_breaking(guide))
    if any("straight" in name for name, *_ in rows):
        note = f"Two ranks complete an open straight, and one an inside straight. {note}"
    grid = (("Your best draw", "With no pair", "With a pair"), *rows)
    return Section("When to buy", lines, grid=grid, note=f"Otherwise, do not buy. {note}")


def amount_text(currency: Currency, hundredths: float) -> str:
    """An average that is never rounded to nothing."""
    if 0 < hundredths <= currency.coin / 2:
        return f"under {money_text(currency, currency.coin)}"
    return money_text(currency, hundredths, always_cents=True)


def _per_100(card: StrategyCard, antes_a_hand: float) -> str:
    return amount_text(card.rules.currency, card.per_100_hands(antes_a_hand))


def _ever(*words: str) -> bool:
    return any(each != NEVER for each in words)


def _breaking(guide: BuyingGuide) -> list[str]:
    return [
        f"Break a {' or a '.join(type_name(hand).lower() for hand in rule.breaks)}"
        f" for {draw_title(rule.draw).lower()}."
        for rule in guide.rules
        if rule.breaks
    ]


def _buying_in_brief(guide: BuyingGuide) -> Section:
    lines = []
    for (no_pair, pair), alike in groupby(guide.rules, key=lambda rule: (rule.no_pair, rule.pair)):
        draws = ", ".join(draw_name(rule.draw) for rule in alike).capitalize()
        if no_pair == pair == ALWAYS:
            lines.append(f"{draws}: buy, even with a pair.")
        elif _ever(no_pair, pair):
            paired = {NEVER: "Never break a pair", ALWAYS: "Break any pair"}.get(pair, pair)
            lines.append(f"{draws}: {no_pair[0].lower()}{no_pair[1:]}. {paired}.")
    if not lines:
        return Section("When to buy", ("Never buy a card.",))
    return Section("When to buy", ("Holding four cards of a draw:", *lines, *_breaking(guide)))


def _examples(card: StrategyCard) -> Section:
    rows = [("You hold", "Dealer", "Play", "Why")]
    for codes, why in _EXAMPLES:
        *player, up = from_codes(codes)
        bets = three_rules_play(tuple(player), up) is Decision.BET
        rows.append(
            (ranks_text(player), rank_index(up.rank), "Bet" if bets else card.rules.fold_word, why)
        )
    return Section("For example", grid=tuple(rows))


def _limit(column: Column) -> str:
    if column.lowest is None:
        return "None"
    return "Any" if column.every else hand_text(column.lowest)


def _pays(card: StrategyCard) -> Section:
    rows = [(pay_row_name(card.rules, h), odds_text(card.rules, h)) for h in reversed(HandType)]
    if card.rules.max_payout:
        rows.append(("At most", money_text(card.rules.currency, card.rules.max_payout)))
    return Section("Check the placard", grid=(("Hand", "The bet pays"), *rows))


def _costs(card: StrategyCard) -> Section:
    rules, money = card.rules, money_in(card.rules.currency)
    hundred = money(abs(card.per_100_hands(card.house_edge)), always_cents=True)
    if card.house_edge >= 0:
        edge = f"With perfect play the house edge is {card.house_edge:.3%} of the ante"
        lines = [f"{edge}: {hundred} in 100 hands."]
    else:
        edge = f"With perfect play your edge is {-card.house_edge:.3%} of the ante"
        lines = [f"{edge}: a gain of {hundred} in 100 hands."]
    if rules.max_payout:
        lines.append(cap_sentence(rules))
    if rules.jackpot and card.jackpot_return is not None:
        jackpot = f"The jackpot returns {card.jackpot_return:.1%} of its stake at its start"
        if card.break_even is not None and card.break_even > rules.jackpot.start:
            jackpot += f", and breaks even at {money(card.break_even)}"
        lines.append(f"{jackpot}.")
    if card.bonus_return is not None:
        lines.append(f"The 5+1 bonus returns {card.bonus_return:.1%} of its stake.")
    return Section("What it costs", tuple(lines), note="No betting system changes these figures.")
