"""Questions with a choice of answers, and hands for them: rare types and near misses come often."""

from dataclasses import dataclass
from enum import Enum
from random import Random

from ..model.cards import ACE, DECK, HAND_SIZE, KING, RANKS, SUITS, TEN, Card, Cards
from ..model.payout import Showdown, payout, showdown
from ..model.ranking import SET_SIZES, HandType, deciding_cards, strength
from ..model.rules import BET_IN_ANTES, Rules
from ..words.catalogue import N_, tr
from ..words.names import hand_name, hand_phrase, odds_text, odds_words, rank_name, type_name
from ..words.numbers import money_in

OPTIONS = 4


class Skill(Enum):
    """The subjects that are not decisions."""

    NAMING = "naming"
    SETTLING = "settling"


@dataclass(frozen=True)
class Quiz:
    prompt: str
    options: tuple[str, ...]
    right: int  # Its place in `options`.
    explanation: str
    player: Cards = ()
    dealer: Cards = ()
    note: str = ""  # Explains a word among the options.

    @property
    def subject(self) -> Skill:
        return Skill.SETTLING if self.dealer else Skill.NAMING

    @property
    def key_cards(self) -> frozenset[Card]:
        mine, theirs = self.player, self.dealer
        if not theirs:
            return deciding_cards(mine) if mine else frozenset()
        return deciding_cards(mine, strength(theirs)) | deciding_cards(theirs, strength(mine))


_MEANINGS = {
    HandType.HIGH_CARD: N_("No two ranks match, and a straight or a flush needs all five cards."),
    HandType.PAIR: N_("Two cards of one rank make a pair."),
    HandType.TWO_PAIR: N_("There are two cards of one rank, and two of another."),
    HandType.THREE_OF_A_KIND: N_("Three cards share a rank, and the other two do not match."),
    HandType.STRAIGHT: N_("Five ranks run in a row. An Ace may be high or low."),
    HandType.FLUSH: N_("All five cards are of one suit."),
    HandType.FULL_HOUSE: N_("There are three cards of one rank, and two of another."),
    HandType.FOUR_OF_A_KIND: N_("All four cards of one rank are there."),
    HandType.STRAIGHT_FLUSH: N_("Five ranks run in a row, all in one suit."),
    HandType.ROYAL_FLUSH: N_("Ten to Ace in one suit is the best hand of all."),
}


def naming_quiz(player: Cards, random: Random) -> Quiz:
    held = strength(player).type
    # Neighbours in the order, with the right answer anywhere among them that the ends allow.
    lowest = random.randint(max(0, held - OPTIONS + 1), min(held, len(HandType) - OPTIONS))
    options = tuple(type_name(HandType(lowest + step)) for step in range(OPTIONS))
    return Quiz(tr("What is this hand?"), options, held - lowest, tr(_MEANINGS[held]), player)


def winner_quiz(player: Cards, dealer: Cards) -> Quiz:
    prompt, options = (
        tr("Whose hand is higher?"),
        (tr("Mine"), tr("The dealer's"), tr("It is a tie")),
    )
    right = (1, 2, 0)[showdown(strength(player), strength(dealer)).sign + 1]
    return Quiz(prompt, options, right, _comparison(player, dealer), player, dealer)


def settling_quiz(rules: Rules, player: Cards, dealer: Cards, ante: int, random: Random) -> Quiz:
    """The wrong answers are what other showdowns would pay, and what a slip in the sum gives."""
    hand, money = strength(player), money_in(rules.currency)
    outcome = showdown(hand, strength(dealer))
    right = payout(rules, hand.type, outcome, ante).net
    win = payout(rules, hand.type, Showdown.WIN, ante)
    likely = [win.net, win.net + win.cut, ante, -ante - BET_IN_ANTES * ante]
    spare = [win.bet, ante + win.bet // BET_IN_ANTES, 0, -ante]
    nets = sorted([*dict.fromkeys([right, *likely, *random.sample(spare, len(spare))])][:OPTIONS])
    prompt = tr("You ante {ante} and bet {bet}. What is the result?")
    prompt = prompt.format(ante=money(ante), bet=money(BET_IN_ANTES * ante))
    results = {1: tr("Win {amount}"), 0: tr("Push"), -1: tr("Lose {amount}")}
    options = tuple(results[(net > 0) - (net < 0)].format(amount=money(abs(net))) for net in nets)
    note = tr("In a push, you neither win nor lose.") if 0 in nets else ""
    why = _settlement(rules, player, dealer, ante)
    return Quiz(prompt, options, nets.index(right), why, player, dealer, note)


def spoken_odds(rules: Rules, hand: HandType) -> str:
    return odds_text(rules, hand) if hand in rules.pays_max else odds_words(rules.pays[hand])


def _comparison(player: Cards, dealer: Cards) -> str:
    mine, theirs = strength(player), strength(dealer)
    if mine == theirs:
        return tr("All five ranks are the same, and suits never count.")
    high, low = max(mine, theirs), min(mine, theirs)
    if hand_name(high) != hand_name(low):
        words = tr("The dealer's hand is higher: {high} against {low}.")
        if mine > theirs:
            words = tr("Your hand is higher: {high} against {low}.")
        return words.format(high=hand_phrase(high), low=hand_phrase(low))
    over, under = next((a, b) for a, b in zip(high.ranks, low.ranks, strict=True) if a != b)
    words = tr("The dealer's hand is higher on the kickers: {high} against {low}.")
    if mine > theirs:
        words = tr("Your hand is higher on the kickers: {high} against {low}.")
    return words.format(high=rank_name(over), low=rank_name(under))


def _settlement(rules: Rules, player: Cards, dealer: Cards, ante: int) -> str:
    hand, money = strength(player), money_in(rules.currency)
    outcome = showdown(hand, strength(dealer))
    paid, why = payout(rules, hand.type, outcome, ante), _comparison(player, dealer)
    if not outcome.qualified:
        why = tr("The dealer has less than Ace-King and does not qualify, so the bet is returned.")
        compared = (
            tr("This table still compares the hands, and your ante loses."),
            tr("This table still compares the hands, and your ante is returned."),
            tr("This table still compares the hands, and your ante wins."),
        )
        result = tr("The ante wins {ante}, whatever you hold.")
        result = compared[outcome.sign + 1] if rules.compares_unqualified else result
    elif outcome is Showdown.TIE:
        result = tr("The ante and the bet are both returned.")
    elif outcome is Showdown.LOSE:
        result = tr("The dealer qualifies, and takes the ante and the bet.")
    elif paid.cut or hand.type in rules.pays_max:
        result = tr("The ante wins {ante}, and the bet wins the maximum payout, {bet}.")
    else:
        result = tr("The ante wins {ante}, and the bet wins {bet} at {odds}.")
    odds = spoken_odds(rules, hand.type)
    return f"{why} {result.format(ante=money(paid.ante), bet=money(paid.bet), odds=odds)}"


_RUNS = (HandType.STRAIGHT, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)
_SUITED = (HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)
# From high card up to a royal flush.
_NAMING_WEIGHTS = (4, 2, 2, 2, 3, 2, 2, 1, 1, 1)
_SETTLING_WEIGHTS = (4, 5, 3, 3, 2, 2, 2, 1, 1, 1)


def any_naming_quiz(random: Random) -> Quiz:
    (wanted,) = random.choices(list(HandType), _NAMING_WEIGHTS)
    cards = _near_miss(random) if wanted is HandType.HIGH_CARD else hand_of_type(wanted, random)
    return naming_quiz(tuple(random.sample(cards, HAND_SIZE)), random)


def any_showdown(random: Random) -> tuple[Cards, Cards]:
    """The player's cards and the dealer's."""
    (wanted,) = random.choices(list(HandType), _SETTLING_WEIGHTS)
    player = hand_of_type(wanted, random)
    while set(dealer := _opponent(player, random)) & set(player):
        pass
    return player, dealer


def any_settling_quiz(rules: Rules, random: Random) -> Quiz:
    player, dealer = any_showdown(random)
    # Where there is a maximum payout, the highest ante is the one that it cuts.
    antes = [rules.example_ante, rules.max_ante if rules.max_payout else rules.min_ante]
    return settling_quiz(rules, player, dealer, random.choice(antes), random)


def _opponent(player: Cards, random: Random) -> Cards:
    """Equally: a hand on the edge of qualifying, one that goes to the kickers, or any other."""
    match random.randrange(3):
        case 0:
            ranks = [ACE, *random.sample(range(2, KING), 3), random.choice((KING, KING - 1))]
        case 1:
            places = [ACE if rank == 1 else rank for rank in strength(player).ranks]
            ranks = sorted((card.rank for card in player), key=places.index)
            ranks[-1] = random.choice((ranks[-1], *random.sample(RANKS, 3)))
        case _:
            return hand_of_type(HandType(random.randrange(HandType.FULL_HOUSE)), random)
    cards = tuple(Card(rank, random.choice(SUITS)) for rank in ranks)
    return cards if len(set(cards)) == HAND_SIZE else _opponent(player, random)


def hand_of_type(wanted: HandType, random: Random) -> Cards:
    while True:
        if wanted in _RUNS:
            ranks = _run(TEN if wanted is HandType.ROYAL_FLUSH else random.randint(1, TEN))
        else:
            sizes = SET_SIZES.get(wanted, (1,) * HAND_SIZE)
            chosen = zip(random.sample(RANKS, len(sizes)), sizes, strict=True)
            ranks = [rank for rank, size in chosen for _ in range(size)]
        suits = random.choice(SUITS) if wanted in _SUITED else SUITS
        cards = tuple(Card(rank, random.choice(suits)) for rank in ranks)
        if len(set(cards)) == HAND_SIZE and strength(cards).type is wanted:
            return cards


def _near_miss(random: Random) -> Cards:
    """A straight that wraps round the Ace, or a straight or a flush with one card changed."""
    while True:
        if random.randrange(3):
            made = hand_of_type(random.choice((HandType.STRAIGHT, HandType.FLUSH)), random)
            cards = (*random.sample(made, HAND_SIZE - 1), random.choice(DECK))
        else:
            ranks = _run(random.randint(TEN + 1, KING))
            cards = tuple(Card(rank, random.choice(SUITS)) for rank in ranks)
        if len(set(cards)) == HAND_SIZE and strength(cards).type is HandType.HIGH_CARD:
            return cards


def _run(lowest: int) -> list[int]:
    return [RANKS[(rank - RANKS.start) % len(RANKS)] for rank in range(lowest, lowest + HAND_SIZE)]
