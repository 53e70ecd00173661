"""Drills: the hands worth practising at a table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from ..coach.rules import Rule
from ..coach.topics import Topic
from ..model.cards import ACE, DECK, HAND_SIZE, KING, QUEEN, SUITS, Card, Cards
from ..model.plays import Decision
from ..model.ranking import strength
from ..model.rules import Rules
from ..odds.draws import Draw, best_draw
from ..odds.progress import Progress, unwatched
from .hand_kinds import HandKind, deal_ace_king, deal_kind
from .quizzes import Quiz, Skill, any_naming_quiz, any_settling_quiz
from .rounds import (
    Drill,
    DrillRound,
    Position,
    Question,
    Subject,
    fair_question,
    prepared,
    question_for,
    seen_play,
    sells_five,
)

ROUND_LENGTH = 10
# Of this many Ace-King hands with the wanted answer, the closest decision is asked.
_SHORTLIST = 2
# A table's odds may leave Ace-King with only one answer, so the search for the other must end.
_TRIES = 24
_FOR_THE_WEAKEST = 4  # Questions in a mixed round. Any other subject gets at most half as many.
_PLAIN_LEAD = 0.02  # Antes. With less in it, suits decide, and counting ranks teaches nothing.
_USUAL_FEES = (1, 2, 3, 2, 1)

# A rule's bets come with the folds that look most like them.
_KINDS = {
    Rule.MADE_HAND: (HandKind.SMALL_PAIR,),
    Rule.BELOW_ACE_KING: (HandKind.NEAR_MISS,),
    Rule.MATCH: (HandKind.MATCH, HandKind.NO_QUEEN),
    Rule.QUEEN_OR_JACK: (HandKind.QUEEN_OR_JACK, HandKind.NO_QUEEN_OR_JACK),
    Rule.QUEEN_KICKER: (HandKind.QUEEN_OVER, HandKind.QUEEN_UNDER) * 2
    + (HandKind.QUEEN_OVER, HandKind.NO_QUEEN),
    Rule.DRAW: (HandKind.FLUSH_DRAW, HandKind.OPEN_DRAW, HandKind.INSIDE_DRAW) * 2
    + (HandKind.PAIR_AND_FLUSH_DRAW,) * 2
    + (HandKind.PAIR_AND_STRAIGHT_DRAW,),
}
MIXED_SUBJECTS: tuple[Subject, ...] = (*Skill, *_KINDS)
DRILL_SUBJECTS: dict[Drill, Subject] = {
    Drill.NAMING: Skill.NAMING,
    Drill.SETTLING: Skill.SETTLING,
    Drill.RULE_1: Rule.MATCH,
    Drill.RULE_2: Rule.QUEEN_OR_JACK,
    Drill.RULE_3: Rule.QUEEN_KICKER,
    Drill.DRAWS: Rule.DRAW,
}
TOPIC_DRILLS = {
    Topic.BELOW_ACE_KING: Drill.BEGINNER,
    Topic.SMALL_PAIR: Drill.BEGINNER,
    Topic.STRONG: Drill.BEGINNER,
    Topic.MATCH: Drill.RULE_1,
    Topic.QUEEN_OR_JACK: Drill.RULE_2,
    Topic.QUEEN_KICKER: Drill.RULE_3,
    Topic.DRAW: Drill.DRAWS,
    Topic.CHANGE_FIVE: Drill.FIVE,
    Topic.SEEN: Drill.SEEN,
    Topic.EXCEPTION: Drill.ACE_KING,
}

# Small pairs under a higher face-up card, which frightens a beginner, and hands that look strong.
_Fits = Callable[[Cards, Card], bool]
_TRAPS: tuple[tuple[HandKind, _Fits], ...] = (
    *[(HandKind.SMALL_PAIR, lambda cards, up: strength(cards).ranks[0] < up.rank)] * 2,
    (HandKind.NEAR_MISS, lambda cards, _: best_draw(cards) >= Draw.FLUSH),
    (HandKind.NEAR_MISS, lambda cards, _: best_draw(cards) is Draw.OPEN_STRAIGHT),
    (HandKind.NEAR_MISS, lambda cards, _: strength(cards).ranks[:2] == (ACE, QUEEN)),
)
_DWELLING: dict[Topic | None, tuple[tuple[HandKind, _Fits], ...]] = {
    Topic.SMALL_PAIR: _TRAPS[:1] * 7 + _TRAPS[2:],
    Topic.STRONG: ((HandKind.STRONG, lambda cards, _: True),) * 5 + _TRAPS,
    Topic.BELOW_ACE_KING: _TRAPS[2:] * 2 + _TRAPS[:4],
}


class Driller:
    """Makes rounds for one table. Only draws may buy a card, and no exception is asked."""

    def __init__(self, rules: Rules, random: Random, topic: Topic | None = None) -> None:
        """The beginners' traps dwell on the `topic`, if it is one of theirs."""
        self._rules, self._random = rules, random
        self._traps = _DWELLING.get(topic, _TRAPS * 2)
        self._stud = replace(rules, exchange_fees=(), must_bet_after_most=False)
        # Draws can be practised anywhere: at this table's odds, with a card sold for one ante.
        self._buying = replace(rules, exchange_fees=rules.exchange_fees or (1,))
        usual = replace(rules, exchange_fees=_USUAL_FEES, must_bet_after_most=True)
        self._five = rules if sells_five(rules) else usual

    def rules_of(self, drill: Drill) -> Rules:
        """Those that its questions are asked under."""
        if drill in (Drill.TEST, Drill.SPRINT, Drill.UNTIMED_SPRINT):
            return self._rules
        return {Drill.DRAWS: self._buying, Drill.FIVE: self._five}.get(drill, self._stud)

    def round(self, drill: Drill, progress: Progress = unwatched) -> DrillRound:
        if drill in (Drill.SEEN, Drill.FIVE):
            make = self._with_cards_seen if drill is Drill.SEEN else self._fresh_start
            # The rest are the hands that look most like those on which the usual play changes.
            changing = self._random.randint(4, 6)
            return self._round(
                drill,
                [partial(fair_question, partial(make, n < changing)) for n in range(ROUND_LENGTH)],
                progress,
            )
        if drill is Drill.ACE_KING:
            return self._round(drill, [self._close_ace_king] * ROUND_LENGTH, progress)
        if drill is Drill.BEGINNER:
            return self._round(
                drill, [partial(self._trap, *trap) for trap in self._traps], progress
            )
        return self._round(
            drill, [partial(self._about, DRILL_SUBJECTS[drill])] * ROUND_LENGTH, progress
        )

    def mixed_round(
        self, weakness: Mapping[Subject, float], progress: Progress = unwatched
    ) -> DrillRound:
        """The weakest of these subjects comes up most, and the rest as often as they are missed."""
        weakest = max(self._random.sample(list(weakness), len(weakness)), key=weakness.__getitem__)
        asked = Counter({weakest: _FOR_THE_WEAKEST})
        while asked.total() < ROUND_LENGTH:
            left = [subject for subject in weakness if asked[subject] < _FOR_THE_WEAKEST // 2]
            asked.update(self._random.choices(left, [weakness[subject] for subject in left]))
        return self._round(
            Drill.MIXED, [partial(self._only, each) for each in asked.elements()], progress
        )

    def mistakes_round(
        self, positions: Sequence[Position], progress: Progress = unwatched
    ) -> DrillRound:
        positions = self._random.sample(positions[:ROUND_LENGTH], min(len(positions), ROUND_LENGTH))
        dressed = (with_other_suits(position, self._random) for position in positions)
        return prepared(DrillRound(Drill.MISTAKES, list(map(self._question, dressed))), progress)

    def is_fair(self, position: Position) -> bool:
        """Purchases are left out of it, since they are slow to value and make no exceptions."""
        return not question_for(self._stud, position).advice.rare_exception

    def _round(
        self, drill: Drill, makers: Sequence[Callable[[], Question | Quiz]], progress: Progress
    ) -> DrillRound:
        questions: dict[tuple[int, ...], Question | Quiz] = {}
        while len(questions) < len(makers):
            progress(len(questions) / len(makers))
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
        selling = self._five if position.five else self._buying
        return question_for(selling if position.buying else self._stud, dealt)

    def _with_cards_seen(self, changed: bool) -> Question:
        """A hand that would be given up alone, after one or two that hold the dealer's rank."""
        random = self._random
        while True:
            kind = random.choice((HandKind.WEAK, HandKind.NEAR_MISS, HandKind.NO_QUEEN))
            player, up = deal_kind(kind, random, buying=False)
            rest = [card for card in DECK if card != up and card not in player]
            seen = tuple(random.sample(rest, HAND_SIZE * random.randint(1, 2)))
            alike = [sum(card.rank == up.rank for card in cards) for cards in (player, seen)]
            tempting = alike[1] and (up.rank < KING or sum(alike) > 1)
            if tempting and changed == (seen_play(player, up, seen) is Decision.BET):
                break
        question = self._question(Position(player, up, seen=seen))
        return question if question.margin >= _PLAIN_LEAD else self._with_cards_seen(changed)

    def _fresh_start(self, changed: bool) -> Question:
        """Nothing at all: against a low card that it matches, or with only one of those."""
        low = changed or self._random.choice((True, False))
        kind = HandKind.FRESH_START if low else HandKind.WEAK
        while True:
            player, up = deal_kind(kind, self._random, buying=True, five=True)
            if any(card.rank == up.rank for card in player) == (changed or not low):
                return self._question(Position(player, up, True, True))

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

    def _trap(self, kind: HandKind, fits: _Fits) -> Question:
        while not fits(*(seen := deal_kind(kind, self._random, buying=False))):
            pass
        return self._question(Position(*seen))

    def _close_ace_king(self) -> Question:
        """Either answer is as likely as the other, so that no one key scores well."""
        wanted = self._random.choice(list(Decision))
        found = []
        for _ in range(_TRIES):
            question = self._question(Position(*deal_ace_king(self._random)))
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
    swap = dict(zip(SUITS, suits, strict=True))

    def dressed(*cards: Card) -> Cards:
        return tuple(Card(card.rank, swap[card.suit]) for card in cards)

    player, (up,), seen = dressed(*position.player), dressed(position.up), dressed(*position.seen)
    return replace(position, player=player, up=up, seen=seen)
