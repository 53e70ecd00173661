"""Hands for the quizzes: rare types and near misses come far more often than in a real deal."""

from random import Random

from ..model.cards import ACE, DECK, HAND_SIZE, KING, RANKS, SUITS, TEN, Card, Cards
from ..model.ranking import SET_SIZES, HandType, strength
from ..model.rules import Rules
from .quizzes import Quiz, naming_quiz, settling_quiz

_RUNS = (HandType.STRAIGHT, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)
_SUITED = (HandType.FLUSH, HandType.STRAIGHT_FLUSH, HandType.ROYAL_FLUSH)
# From high card up to a royal flush.
_NAMING_WEIGHTS = (4, 2, 2, 2, 3, 2, 2, 1, 1, 1)
_SETTLING_WEIGHTS = (4, 5, 3, 3, 2, 2, 2, 1, 1, 1)


def any_naming_quiz(random: Random) -> Quiz:
    (wanted,) = random.choices(list(HandType), _NAMING_WEIGHTS)
    cards = _near_miss(random) if wanted is HandType.HIGH_CARD else _of_type(wanted, random)
    return naming_quiz(tuple(random.sample(cards, HAND_SIZE)), random)


def any_showdown(random: Random) -> tuple[Cards, Cards]:
    """The player's cards and the dealer's."""
    (wanted,) = random.choices(list(HandType), _SETTLING_WEIGHTS)
    player = _of_type(wanted, random)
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
            ranks = sorted((card.rank for card in player), key=_places(player).index)
            ranks[-1] = random.choice((ranks[-1], *random.sample(RANKS, 3)))
        case _:
            return _of_type(HandType(random.randrange(HandType.FULL_HOUSE)), random)
    cards = tuple(Card(rank, random.choice(SUITS)) for rank in ranks)
    return cards if len(set(cards)) == HAND_SIZE else _opponent(player, random)


def _places(cards: Cards) -> list[int]:
    return [ACE if rank == 1 else rank for rank in strength(cards).ranks]


def _of_type(wanted: HandType, random: Random) -> Cards:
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
            made = _of_type(random.choice((HandType.STRAIGHT, HandType.FLUSH)), random)
            cards = (*random.sample(made, HAND_SIZE - 1), random.choice(DECK))
        else:
            cards = tuple(
                Card(r, random.choice(SUITS)) for r in _run(random.randint(TEN + 1, KING))
            )
        if len(set(cards)) == HAND_SIZE and strength(cards).type is HandType.HIGH_CARD:
            return cards


def _run(lowest: int) -> list[int]:
    return [RANKS[(rank - RANKS.start) % len(RANKS)] for rank in range(lowest, lowest + HAND_SIZE)]
