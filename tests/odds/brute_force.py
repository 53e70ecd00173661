"""Single hands priced by dealing out every holding. It shares no code with the counting."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from phevaluator import _pheval

evaluate = _pheval.evaluate_5cards  # Lower is stronger.
# The weakest hand of each type, from less than a pair up to a royal flush.
WEAKEST = (7462, 6185, 3325, 2467, 1609, 1599, 322, 166, 10, 1)


def number(card):
    return 4 * (card.rank - 2) + "cdhs".index(card.suit)


LOWEST_QUALIFIER = evaluate(48, 45, 10, 7, 0)  # A-K-4-3-2


def holdings(up, out):
    """Each set of hole cards, with the hand that it makes."""
    shown, gone = number(up), {number(card) for card in (up, *out)}
    for hole in combinations([card for card in range(52) if card not in gone], 4):
        yield hole, evaluate(shown, *hole)


def showdowns(player, up, seen=()):
    """Holdings by (whether the dealer qualifies, 1 for a higher hand or -1 for a lower)."""
    own, counts = evaluate(*map(number, player)), Counter()
    for dealer, ways in Counter(hand for _, hand in holdings(up, (*player, *seen))).items():
        counts[dealer <= LOWEST_QUALIFIER, (own < dealer) - (own > dealer)] += ways
    return counts


def betting(rules, ante, own, dealers):
    """The average net of betting with the hand `own`, against these hands of the dealer's."""
    kind = sum(own <= weakest for weakest in WEAKEST) - 1
    win = 2 * ante * rules.pays[kind]
    if rules.max_payout:
        win = rules.max_payout if kind in rules.pays_max else min(win, rules.max_payout)
    total, compares = 0, rules.unqualified_dealer.value == "compares_hands"
    for dealer, ways in dealers.items():
        if dealer > LOWEST_QUALIFIER:
            total += ways * ante * ((own < dealer) - (own > dealer) if compares else 1)
        elif own != dealer:
            total += ways * (ante + win if own < dealer else -3 * ante)
    return Fraction(total, dealers.total())


def buying(rules, player, up, ante, seen=(), prize=0):
    """The average net of replacing each card."""
    hands_with = {card: [] for card in range(52)}
    every_hand = Counter()
    for hole, hand in holdings(up, (*player, *seen)):
        every_hand[hand] += 1
        for card in hole:
            hands_with[card].append(hand)
    deck = {card: every_hand - Counter(hands) for card, hands in hands_with.items() if hands}
    values = []
    for discard in player:
        kept = [number(card) for card in player if card != discard]
        bets = [betting(rules, ante, evaluate(*kept, new), rest) for new, rest in deck.items()]
        best = Fraction(sum(max(bet + prize, -ante) for bet in bets), len(bets))
        values.append(best - rules.fee(1) * ante)
    return values


def changing(rules, player, up, ante, seen, prize=0):
    """The average net of replacing each set of cards, smallest first. It needs a small deck."""
    deck = sorted(set(range(52)) - {number(card) for card in (*player, up, *seen)})
    values, most = [], len(rules.exchange_fees)
    for size, fee in enumerate(rules.exchange_fees, 1):
        dealers = {
            new: Counter(
                evaluate(number(up), *hole) for hole in combinations(set(deck) - set(new), 4)
            )
            for new in combinations(deck, size)
        }
        for discards in combinations(player, size):
            kept = [number(card) for card in player if card not in discards]
            bets = [
                betting(rules, ante, evaluate(*kept, *new), rest) + prize
                for new, rest in dealers.items()
            ]
            if not (rules.must_bet_after_most and size == most):
                bets = [max(bet, -ante) for bet in bets]
            values.append(sum(bets) / Fraction(len(bets)) - fee * ante)
    return values
