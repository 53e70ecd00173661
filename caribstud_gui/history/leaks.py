"""What the player's choices have been costing lately, and where."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from ..coach.advice import advise_hand
from ..coach.topics import Topic, topic_of, went_wrong_after_buying
from ..model.cards import Cards
from ..model.money import Currency
from ..model.plays import Play
from ..model.side_bets.side_bet import SideBet
from ..storage.save.database import Database
from ..storage.save.errors import A_HAND, decoding
from ..storage.save.history import Record, hands_numbered
from ..storage.save.save import Save
from ..storage.save.tallies import Brief, Scope, latest

RECENT = 500  # The hands that count, so that a leak that is mended drops out.
ENOUGH = 50  # Unaided hands, for a grade.
_LOOK_BACK = 3000  # For the trend, and for the rules that seldom come up.
_POINTS = 10
_RUN, _SHORTEST_RUN = 20, 10
# The antes given up in 100 hands under which each is earned. The usual house edge is about 5.
_GRADES = {"A+": 0.1, "A": 0.5, "B+": 1, "B": 2, "C+": 3.5, "C": 5, "D": 10}
_LOWEST_GRADE = "E"


@dataclass(frozen=True)
class Example:
    """The decision that a hand turned on."""

    record: Record
    cards: Cards
    play: Play
    telling: Cards  # The cards seen that changed the answer.

    @classmethod
    def of(cls, record: Record) -> "Example":
        advice, play = advise_hand(record.hand), record.first_play
        if went_wrong_after_buying(record.hand, record.better_play, record.better_second):
            play = record.decision
        elif advice.earlier:
            advice = advice.earlier
        telling = advice.telling_cards if record.topic == Topic.SEEN else ()
        return cls(record, advice.player, play, telling)


@dataclass(frozen=True)
class Leak:
    topic: Topic
    cost: float  # Hundredths per 100 hands.
    wrong: int
    came_up: int
    costliest: Example


@dataclass(frozen=True)
class SideBetLeak:
    bet: SideBet  # As last placed,
    meter: int  # and at this meter.
    cost: float
    placed: int


@dataclass(frozen=True)
class Mastered:
    topic: Topic
    right: int
    hands: int


@dataclass(frozen=True)
class Leaks:
    currency: Currency
    hands: int
    unaided: int
    cost: float  # Of all the leaks together.
    grade: str | None  # None if there are too few hands to tell.
    trend: list[tuple[int, float]]  # So many hands ago, and the cost then at today's average ante.
    leaks: list[Leak | SideBetLeak]  # Costliest first.
    mastered: list[Mastered]


def find_leaks(save: Save, scope: Scope) -> Leaks | None:
    """None if there are no hands. The work does not grow with the history."""
    with save.database.separately() as database, database.reading():
        if not (hands := latest(database, scope, _LOOK_BACK)):
            return None
        recent, by_topic = hands[-RECENT:], _by_topic(database, hands)
        leaks: list[Leak | SideBetLeak] = []
        mastered = []
        for topic, met in by_topic.items():
            if leak := _leak(
                database, topic, [h for h in met if h.id >= recent[0].id], len(recent)
            ):
                leaks.append(leak)
            elif skill := _mastery(topic, met):
                mastered.append(skill)
    prices = _side_bet_costs(hands)
    leaks += _side_bet_leaks(recent, prices[-RECENT:])
    on_side_bets = [sum(price.values()) for price in prices]
    unaided = [hand for hand in recent if not hand.odds_seen]
    grade = _grade(recent, unaided, sum(on_side_bets[-RECENT:])) if unaided[ENOUGH - 1 :] else None
    return Leaks(
        currency=scope.currency,
        hands=len(recent),
        unaided=len(unaided),
        cost=sum(leak.cost for leak in leaks),
        grade=grade,
        trend=_trend(hands, on_side_bets) if grade else [],
        leaks=sorted(leaks, key=lambda leak: -leak.cost),
        mastered=mastered,
    )


def _by_topic(database: Database, hands: Sequence[Brief]) -> dict[Topic, list[Brief]]:
    """Hands from before topics were kept are read in full, so of the older ones only Ace-King."""
    wanted = [*(hand for hand in hands[:-RECENT] if hand.topic or hand.ace_king), *hands[-RECENT:]]
    records = hands_numbered(database, [hand.id for hand in wanted if not hand.topic])
    found = {r.id: topic_of(r.hand, r.better_play, r.better_second) for r in records}
    by_topic: dict[Topic, list[Brief]] = {topic: [] for topic in Topic}
    with decoding(A_HAND):
        for hand in wanted:
            by_topic[Topic(hand.topic or found[hand.id])].append(hand)
    return by_topic


def _leak(database: Database, topic: Topic, met: Sequence[Brief], hands: int) -> Leak | None:
    if not (wrong := [hand for hand in met if hand.cost]):
        return None
    (record,) = hands_numbered(database, [max(wrong, key=lambda hand: hand.cost).id])
    cost = 100 * sum(hand.cost for hand in wrong) / hands
    return Leak(topic, cost, len(wrong), len(met), Example.of(record))


def _mastery(topic: Topic, met: Sequence[Brief]) -> Mastered | None:
    """By unaided first choices: one slip is allowed in a full run."""
    run = [hand for hand in met if not hand.odds_seen][-_RUN:]
    slips = sum(hand.misjudged for hand in run)
    if topic is Topic.EXCEPTION or len(run) < _SHORTEST_RUN or slips > len(run) // _RUN:
        return None
    return Mastered(topic, len(run) - slips, len(run))


def _side_bet_costs(hands: Sequence[Brief]) -> list[dict[str, float]]:
    """For each hand, by key. A bet that returns more than its stake is no leak."""

    @cache
    def cost(bet: SideBet, meter: int) -> float:
        return max(0.0, -float(bet.expected_net(meter)))

    return [{bet.key: cost(bet, hand.meter) for bet in hand.side_bets} for hand in hands]


def _side_bet_leaks(
    hands: Sequence[Brief], prices: Sequence[dict[str, float]]
) -> list[SideBetLeak]:
    placed: defaultdict[str, list[tuple[SideBet, int, float]]] = defaultdict(list)
    for hand, price in zip(hands, prices, strict=True):
        for bet in hand.side_bets:
            if price[bet.key]:
                placed[bet.key].append((bet, hand.meter, price[bet.key]))
    return [
        SideBetLeak(*each[-1][:2], 100 * sum(cost for *_, cost in each) / len(hands), len(each))
        for each in placed.values()
    ]


def _grade(hands: Sequence[Brief], unaided: Sequence[Brief], side_bets: float) -> str:
    """In antes, so that the stakes make no difference. Seeing the odds earns nothing."""
    mistakes = sum(hand.cost for hand in unaided) / sum(hand.ante for hand in unaided)
    antes = 100 * (mistakes + side_bets / sum(hand.ante for hand in hands))
    return next((grade for grade, most in _GRADES.items() if antes < most), _LOWEST_GRADE)


def _trend(hands: Sequence[Brief], side_bets: Sequence[float]) -> list[tuple[int, float]]:
    """The figure as it has stood, scaled so that staking less does not pass for playing better."""
    each = (hand.cost + side for hand, side in zip(hands, side_bets, strict=True))
    costs = list(accumulate(each, initial=0.0))
    antes = list(accumulate((hand.ante for hand in hands), initial=0))
    count, recent = len(hands), min(RECENT, len(hands))
    usual_ante = (antes[-1] - antes[count - recent]) / recent

    def figure(end: int) -> float:
        start = max(0, end - RECENT)
        return 100 * usual_ante * (costs[end] - costs[start]) / (antes[end] - antes[start])

    first = RECENT if count == _LOOK_BACK else ENOUGH
    if count < first + ENOUGH:
        return []
    ends = (first + (count - first) * step // (_POINTS - 1) for step in range(_POINTS))
    return [(count - end, figure(end)) for end in ends]
