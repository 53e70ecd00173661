"""Drills: the hands worth practising at a table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from ..coach.rules import Rule
from ..model.cards import ACE, DECK, HAND_SIZE, KING, QUEEN, RANKS, SUITS, Card, Cards
from ..model.plays import Decision
from ..model.ranking import strength
from ..model.rules import Rules
from .hand_kinds import Kind, deal_kind
from .quiz_hands import any_naming_quiz, any_settling_quiz
from .quizzes import Quiz, Skill
from .rounds import Drill, Question, Round, Spot, Subject, question_for

ROUND_LENGTH = 10
# Of this many Ace-King hands with the wanted answer, the closest decision is asked.
_SHORTLIST = 2
# A table's odds may leave Ace-King with only one answer, so the search for the other must end.
_TRIES = 24
_FOR_THE_WEAKEST = 4  # Questions in a mixed round. Any other subject gets at most half as many.

# A rule's bets come with the folds that look most like them.
_KINDS = {
    Rule.MADE_HAND: (Kind.SMALL_PAIR,),
    Rule.BELOW_ACE_KING: (Kind.NEAR_MISS,),
    Rule.MATCH: (Kind.MATCH, Kind.NO_QUEEN),
    Rule.QUEEN_OR_JACK: (Kind.QUEEN_OR_JACK, Kind.NO_QUEEN_OR_JACK),
    Rule.QUEEN_KICKER: (Kind.QUEEN_OVER, Kind.QUEEN_UNDER) * 2 + (Kind.QUEEN_OVER, Kind.NO_QUEEN),
    Rule.DRAW: (
        *(Kind.FLUSH_DRAW, Kind.OPEN_DRAW, Kind.INSIDE_DRAW, Kind.PAIR_AND_FLUSH_DRAW) * 2,
        Kind.PAIR_AND_STRAIGHT_DRAW,
    ),
}
_SUBJECTS: dict[Drill, Subject] = {
    Drill.NAMING: Skill.NAMING,
    Drill.SETTLING: Skill.SETTLING,
    Drill.RULE_1: Rule.MATCH,
    Drill.RULE_2: Rule.QUEEN_OR_JACK,
    Drill.RULE_3: Rule.QUEEN_KICKER,
    Drill.DRAWS: Rule.DRAW,
}


class Driller:
    """Makes rounds for one table. Only draws may buy a card; a rare exception is never asked."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._random = random
        self._stud = replace(rules, exchange_fee=0)
        # Draws can be practised anywhere: at this table's odds, with a card sold for one ante.
        self._buying = replace(rules, exchange_fee=rules.exchange_fee or 1)

    def round(self, drill: Drill) -> Round:
        if drill is Drill.ACE_KING:
            return self._round(drill, [self._close_ace_king] * ROUND_LENGTH)
        if drill is Drill.BEGINNER:
            traps = (_small_pair, _four_flush, _small_pair, _four_straight, _ace_queen) * 2
            return self._round(drill, [partial(self._trap, trap) for trap in traps])
        return self._round(drill, [partial(self._about, _SUBJECTS[drill])] * ROUND_LENGTH)

    def mixed_round(self, weakness: Mapping[Subject, float]) -> Round:
        """The weakest of these subjects comes up most, and the rest as often as they are missed."""
        weakest = max(self._random.sample(list(weakness), len(weakness)), key=weakness.__getitem__)
        asked = Counter({weakest: _FOR_THE_WEAKEST})
        while asked.total() < ROUND_LENGTH:
            left = [subject for subject in weakness if asked[subject] < _FOR_THE_WEAKEST // 2]
            asked.update(self._random.choices(left, [weakness[subject] for subject in left]))
        return self._round(Drill.MIXED, [partial(self._only, each) for each in asked.elements()])

    def mistakes_round(self, spots: Sequence[Spot]) -> Round:
        spots = self._random.sample(spots[:ROUND_LENGTH], min(len(spots), ROUND_LENGTH))
        questions = (self._question(with_other_suits(spot, self._random)) for spot in spots)
        return Round(Drill.MISTAKES, list(questions))

    def is_fair(self, spot: Spot) -> bool:
        return not self._question(spot).advice.rare_exception

    def _round(self, drill: Drill, makers: Sequence[Callable[[], Question | Quiz]]) -> Round:
        questions: dict[tuple[int, ...], Question | Quiz] = {}
        while len(questions) < len(makers):
            question = makers[len(questions)]()
            if isinstance(question, Quiz):
                cards = question.player
            elif question.advice.rare_exception:
                continue
            else:
                cards = (*question.spot.player, question.spot.up)
            questions.setdefault(tuple(card.rank for card in cards), question)
        return Round(drill, self._random.sample(list(questions.values()), len(makers)))

    def _question(self, spot: Spot) -> Question:
        return question_for(self._buying if spot.buying else self._stud, spot)

    def _only(self, subject: Subject) -> Question | Quiz:
        while (question := self._about(subject)).subject is not subject:
            pass
        return question

    def _about(self, subject: Subject) -> Question | Quiz:
        if subject is Skill.NAMING:
            return any_naming_quiz(self._random)
        if subject is Skill.SETTLING:
            return any_settling_quiz(self._stud, self._random)
        buying = subject is Rule.DRAW
        kind = self._random.choice(_KINDS[subject])
        return self._question(Spot(*deal_kind(kind, self._random, buying=buying), buying))

    def _trap(self, deal: Callable[[Random], Spot]) -> Question:
        return self._question(deal(self._random))

    def _close_ace_king(self) -> Question:
        """Either answer is as likely as the other, so that no one key scores well."""
        wanted = self._random.choice(list(Decision))
        found = []
        for _ in range(_TRIES):
            ranks = [ACE, KING, *self._random.sample(range(2, KING), 3)]
            question = self._question(_dress(ranks, self._random))
            if question.advice.best is wanted:
                found.append(question)
                if len(found) == _SHORTLIST:
                    break
        return min(found or [question], key=lambda q: abs(q.advice.bet_value - q.advice.fold_value))


def with_other_suits(spot: Spot, random: Random) -> Spot:
    """The same decision in a new dress: every suit becomes a different one."""
    suits = list(SUITS)
    while any(old == new for old, new in zip(SUITS, suits, strict=True)):
        random.shuffle(suits)
    *player, up = (Card(c.rank, suits[SUITS.index(c.suit)]) for c in (*spot.player, spot.up))
    return Spot(tuple(player), up, spot.buying)


def _small_pair(random: Random) -> Spot:
    """Under a higher face-up card, which is what frightens a beginner off it."""
    pair = random.randint(2, 7)
    kickers = random.sample([rank for rank in RANKS if rank != pair], 3)
    return _dress([pair, pair, *kickers], random, lowest_up=pair + 1)


def _four_flush(random: Random) -> Spot:
    suit, other = random.sample(SUITS, 2)
    while True:
        cards = tuple(map(Card, random.sample(RANKS, HAND_SIZE), suit * 4 + other))
        if not strength(cards).qualifies:
            return _face(cards, random)


def _four_straight(random: Random) -> Spot:
    low = random.randint(3, 9)
    odd = random.choice([rank for rank in range(2, ACE) if not low - 1 <= rank <= low + 4])
    return _dress([*range(low, low + 4), odd], random)


def _ace_queen(random: Random) -> Spot:
    return _dress([ACE, QUEEN, *random.sample(range(5, QUEEN), 3)], random)


def _dress(ranks: list[int], random: Random, lowest_up: int = 2) -> Spot:
    """Give the ranks suits that make no flush."""
    while True:
        cards = tuple(Card(rank, random.choice(SUITS)) for rank in ranks)
        if len(set(cards)) == HAND_SIZE and len({card.suit for card in cards}) > 1:
            return _face(cards, random, lowest_up)


def _face(player: Cards, random: Random, lowest_up: int = 2) -> Spot:
    return Spot(player, random.choice([c for c in DECK if c.rank >= lowest_up and c not in player]))
