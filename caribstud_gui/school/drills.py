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
from .hand_kinds import HandKind, deal_kind
from .quiz_hands import any_naming_quiz, any_settling_quiz
from .quizzes import Quiz, Skill
from .rounds import Drill, DrillRound, Position, Question, Subject, fair_question, question_for

ROUND_LENGTH = 10
# Of this many Ace-King hands with the wanted answer, the closest decision is asked.
_SHORTLIST = 2
# A table's odds may leave Ace-King with only one answer, so the search for the other must end.
_TRIES = 24
_FOR_THE_WEAKEST = 4  # Questions in a mixed round. Any other subject gets at most half as many.

# A rule's bets come with the folds that look most like them.
_KINDS = {
    Rule.MADE_HAND: (HandKind.SMALL_PAIR,),
    Rule.BELOW_ACE_KING: (HandKind.NEAR_MISS,),
    Rule.MATCH: (HandKind.MATCH, HandKind.NO_QUEEN),
    Rule.QUEEN_OR_JACK: (HandKind.QUEEN_OR_JACK, HandKind.NO_QUEEN_OR_JACK),
    Rule.QUEEN_KICKER: (HandKind.QUEEN_OVER, HandKind.QUEEN_UNDER) * 2
    + (HandKind.QUEEN_OVER, HandKind.NO_QUEEN),
    Rule.DRAW: (
        *(
            HandKind.FLUSH_DRAW,
            HandKind.OPEN_DRAW,
            HandKind.INSIDE_DRAW,
            HandKind.PAIR_AND_FLUSH_DRAW,
        )
        * 2,
        HandKind.PAIR_AND_STRAIGHT_DRAW,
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
    """Makes rounds for one table. Only draws may buy a card, and no exception is asked."""

    def __init__(self, rules: Rules, random: Random) -> None:
        self._random = random
        self._stud = replace(rules, exchange_fees=())
        # Draws can be practised anywhere: at this table's odds, with a card sold for one ante.
        self._buying = replace(rules, exchange_fees=rules.exchange_fees or (1,))

    def round(self, drill: Drill) -> DrillRound:
        if drill is Drill.ACE_KING:
            return self._round(drill, [self._close_ace_king] * ROUND_LENGTH)
        if drill is Drill.BEGINNER:
            traps = (_small_pair, _four_flush, _small_pair, _four_straight, _ace_queen) * 2
            return self._round(drill, [partial(self._trap, trap) for trap in traps])
        return self._round(drill, [partial(self._about, _SUBJECTS[drill])] * ROUND_LENGTH)

    def mixed_round(self, weakness: Mapping[Subject, float]) -> DrillRound:
        """The weakest of these subjects comes up most, and the rest as often as they are missed."""
        weakest = max(self._random.sample(list(weakness), len(weakness)), key=weakness.__getitem__)
        asked = Counter({weakest: _FOR_THE_WEAKEST})
        while asked.total() < ROUND_LENGTH:
            left = [subject for subject in weakness if asked[subject] < _FOR_THE_WEAKEST // 2]
            asked.update(self._random.choices(left, [weakness[subject] for subject in left]))
        return self._round(Drill.MIXED, [partial(self._only, each) for each in asked.elements()])

    def mistakes_round(self, positions: Sequence[Position]) -> DrillRound:
        positions = self._random.sample(positions[:ROUND_LENGTH], min(len(positions), ROUND_LENGTH))
        questions = (
            self._question(with_other_suits(position, self._random)) for position in positions
        )
        return DrillRound(Drill.MISTAKES, list(questions))

    def is_fair(self, position: Position) -> bool:
        return not self._question(position).advice.rare_exception

    def _round(self, drill: Drill, makers: Sequence[Callable[[], Question | Quiz]]) -> DrillRound:
        questions: dict[tuple[int, ...], Question | Quiz] = {}
        while len(questions) < len(makers):
            question = makers[len(questions)]()
            if isinstance(question, Quiz):
                cards = question.player
            elif question.advice.rare_exception:
                continue
            else:
                cards = (*sorted(question.position.player), question.position.up)
            questions.setdefault(tuple(card.rank for card in cards), question)
        return DrillRound(drill, self._random.sample(list(questions.values()), len(makers)))

    def _question(self, position: Position) -> Question:
        """The cards come in any order, as they do at the table."""
        dealt = replace(position, player=tuple(self._random.sample(position.player, HAND_SIZE)))
        return question_for(self._buying if position.buying else self._stud, dealt)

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
        deal = partial(deal_kind, kind, self._random, buying=buying)
        return fair_question(lambda: self._question(Position(*deal(), buying)))

    def _trap(self, deal: Callable[[Random], Position]) -> Question:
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


def with_other_suits(position: Position, random: Random) -> Position:
    """The same decision in a new dress: every suit becomes a different one."""
    suits = list(SUITS)
    while any(old == new for old, new in zip(SUITS, suits, strict=True)):
        random.shuffle(suits)
    *player, up = (
        Card(c.rank, suits[SUITS.index(c.suit)]) for c in (*position.player, position.up)
    )
    return Position(tuple(player), up, position.buying)


def _small_pair(random: Random) -> Position:
    """Under a higher face-up card, which is what frightens a beginner off it."""
    pair = random.randint(2, 7)
    kickers = random.sample([rank for rank in RANKS if rank != pair], 3)
    return _dress([pair, pair, *kickers], random, lowest_up=pair + 1)


def _four_flush(random: Random) -> Position:
    suit, other = random.sample(SUITS, 2)
    while True:
        cards = tuple(map(Card, random.sample(RANKS, HAND_SIZE), suit * 4 + other))
        if not strength(cards).qualifies:
            return _face(cards, random)


def _four_straight(random: Random) -> Position:
    low = random.randint(3, 9)
    odd = random.choice([rank for rank in range(2, ACE) if not low - 1 <= rank <= low + 4])
    return _dress([*range(low, low + 4), odd], random)


def _ace_queen(random: Random) -> Position:
    return _dress([ACE, QUEEN, *random.sample(range(5, QUEEN), 3)], random)


def _dress(ranks: list[int], random: Random, lowest_up: int = 2) -> Position:
    """Give the ranks suits that make no flush."""
    while True:
        cards = tuple(Card(rank, random.choice(SUITS)) for rank in ranks)
        if len(set(cards)) == HAND_SIZE and len({card.suit for card in cards}) > 1:
            return _face(cards, random, lowest_up)


def _face(player: Cards, random: Random, lowest_up: int = 2) -> Position:
    return Position(
        player, random.choice([c for c in DECK if c.rank >= lowest_up and c not in player])
    )
