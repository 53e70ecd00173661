"""A tournament: every move returns the next one. Its hands are ordinary rounds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .cards import DECK, HAND_SIZE, Cards
from .money import UNIT
from .plays import Play
from .round import Box, Owner, Round, Wagers, deal_round
from .rules import MAX_SEATS, Rules
from .seats import PLAYER_SEAT
from .standings import Entrant, Stage, Standings

LENGTHS = (12, 24)
FEWEST_PLAYERS = 2
_CHIPS_IN_TOP_ANTES = 5

Amounts = tuple[int, ...]  # One for each player.


def most_players(rules: Rules) -> int:
    """As many as can each buy all that they may from one deck."""
    return min(MAX_SEATS, (len(DECK) - HAND_SIZE) // (HAND_SIZE + len(rules.exchange_fees)))


def starting_chips(rules: Rules) -> int:
    return _CHIPS_IN_TOP_ANTES * rules.max_ante


def most_ante(rules: Rules, chips: int) -> int:
    return min(rules.max_ante, chips // (rules.antes_to_play * UNIT) * UNIT)


@dataclass(frozen=True)
class Tournament:
    rules: Rules
    players: tuple[Owner, ...]  # Round the table, in the direction of play.
    length: int
    history: tuple[Amounts, ...]  # The chips at the start, and after each hand.
    button: int  # The player who acts first.
    antes: Amounts  # On this hand; 0 until placed.
    last_antes: Amounts
    round: Round | None = None  # From the deal until the next hand begins.

    @classmethod
    def open(
        cls, rules: Rules, players: Sequence[Owner], length: int = LENGTHS[0], button: int = 0
    ) -> "Tournament":
        count = len(players)
        if not FEWEST_PLAYERS <= count <= most_players(rules) or len(set(players)) < count:
            raise ValueError("those players cannot be seated")
        if length not in LENGTHS or button not in range(count):
            raise ValueError("no tournament has that length or that button")
        rules = replace(rules, seats=count, side_bets=(), max_hands=1)
        chips, nothing = (starting_chips(rules),) * count, (0,) * count
        return cls(rules, tuple(players), length, (chips,), button, nothing, nothing)

    @property
    def chips(self) -> Amounts:
        return self.history[-1]

    @cached_property
    def order(self) -> list[int]:
        """Those who can afford a hand, from the button."""
        return [n for n in self._from(self.button) if self._affords(self.chips[n])]

    @cached_property
    def stage(self) -> Stage:
        if not self.round:
            return Stage.ANTES
        if self.round.turn:
            return Stage.DECISIONS
        over = len(self.history) > self.length or len(self.order) < FEWEST_PLAYERS
        return Stage.FINISHED if over else Stage.RESULT

    @cached_property
    def turn(self) -> Owner | None:
        """Nobody's while the cards are still to be dealt, or once the hand is settled."""
        if self.round:
            return self.round.turn.owner if self.round.turn else None
        return next((self.players[n] for n in self.order if not self.antes[n]), None)

    def places(self, hands: int | None = None) -> list[int]:
        """Each player's, now or after so many hands. Lasting longer counts before chips."""
        history = self.history if hands is None else self.history[: hands + 1]
        merits = [
            (len(history) if self._affords(own[-1]) else sum(map(self._affords, own)), own[-1])
            for own in zip(*history, strict=True)
        ]
        ranked = sorted(merits, reverse=True)
        return [ranked.index(merit) + 1 for merit in merits]

    def seats(self, viewer: Owner) -> list[int]:
        """Each player's, with the table turned so that the viewer is in the middle."""
        count, own = len(self.players), self.players.index(viewer)
        on_the_left = (count - 1) // 2
        return [PLAYER_SEAT + on_the_left - (n - own + on_the_left) % count for n in range(count)]

    def round_for(self, viewer: Owner) -> Round | None:
        """The round, in the seats that the viewer sees it in."""
        if not self.round:
            return None
        seats = dict(zip(self.players, self.seats(viewer), strict=True))
        boxes = tuple(replace(box, seat=seats[box.owner]) for box in self.round.boxes)
        return replace(self.round, boxes=boxes)

    def seen_by(self, viewer: Owner) -> Standings:
        settled, seats, played = len(self.history) - 1, self.seats(viewer), self.round
        places, earlier = self.places(), self.places(max(0, settled - 1))
        boxes = {box.owner: box for box in played.boxes} if played else {}

        def standing(n: int) -> Entrant:
            box = boxes.get(self.players[n])
            return Entrant(
                owner=self.players[n],
                seat=seats[n],
                chips=self.chips[n],
                place=places[n],
                climbed=earlier[n] - places[n] if settled > 1 else 0,
                out=n not in self.order,
                last_ante=self.last_antes[n],
                ante=self.antes[n],
                fee=played.fee(box) if played and box else 0,
                decision=box.decision if box else None,
            )

        hand = settled + (self.stage in (Stage.ANTES, Stage.DECISIONS))
        players = tuple(map(standing, self._from(self.button)))
        return Standings(self.rules, hand, self.length, self.stage, players, viewer, self.turn)

    def ante(self, amount: int) -> "Tournament":
        """For the player whose turn it is."""
        if self.round or not self.turn:
            raise ValueError("no ante is due")
        own = self.players.index(self.turn)
        most = most_ante(self.rules, self.chips[own])
        if amount % UNIT or not self.rules.min_ante <= amount <= most:
            raise ValueError(f"{amount} hundredths is outside the limits")
        return replace(self, antes=(*self.antes[:own], amount, *self.antes[own + 1 :]))

    def deal(self, deck: Cards) -> "Tournament":
        if self.round or self.turn:
            raise ValueError("no deal is due")
        seats = self.seats(self.players[0])
        boxes = [Box(seats[n], self.players[n], Wagers(self.antes[n])) for n in self.order]
        return replace(self, round=deal_round(self.rules, boxes, deck, all_buy=True))

    def play(self, play: Play) -> "Tournament":
        if not self.round:
            raise ValueError("no cards are dealt")
        after, history = self.round.after(play), self.history
        if not after.turn:
            held = zip(self.players, self.chips, strict=True)
            history += (tuple(chips + after.gain(owner) for owner, chips in held),)
        return replace(self, round=after, history=history)

    def next_hand(self) -> "Tournament":
        if self.stage is not Stage.RESULT:
            raise ValueError("no hand follows yet")
        button = next(n for n in self.order if n != self.button)
        nothing = (0,) * len(self.players)
        return replace(self, button=button, antes=nothing, last_antes=self.antes, round=None)

    def _from(self, first: int) -> list[int]:
        return [*range(first, len(self.players)), *range(first)]

    def _affords(self, chips: int) -> bool:
        return chips >= self.rules.antes_to_play * self.rules.min_ante
