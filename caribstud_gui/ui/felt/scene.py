"""All that the felt shows, as one value. Equal scenes look the same, however they were reached."""

from dataclasses import dataclass, field
from functools import cache, cached_property

from ...model.cards import HAND_SIZE, Card, Cards
from ...model.payout import showdown
from ...model.plays import Decision
from ...model.ranking import arranged, deciding_cards, strength
from ...model.standings import Stage
from ...model.table import Phase
from ...model.view import BoxView, TableView
from ...resources import ASSETS
from ..sound.lines import Turns
from ..style.looks import Look, look_named
from ..text.wording import CoachNote, CoachQuestion
from .sprites.cards import BACK, USUAL_BACK, CardLook, Mark
from .tiers import Tier, Win, win_of, win_of_round


@dataclass(frozen=True)
class Scene:
    view: TableView
    note: CoachNote | None = None
    sort_hand: bool = True
    four_colour: bool = False
    lit: frozenset[Card] = frozenset()  # By a lesson.
    elsewhere: bool = False  # Whether a player who cannot afford this table can afford another.
    unnamed: bool = False  # A lesson is asking the player to name their hand.
    guided: bool = False  # A lesson says what to do next.
    moving: bool = False  # An animation is starting from here, so nothing is asked of the player.
    bare: bool = False  # As in a casino: nothing is sorted, named, lit or explained.
    closed: frozenset[Card] = frozenset()  # The player has yet to turn these up.
    card_back: str = ""
    detail: bool = False  # Whether the coach's is open.
    turns: Turns = field(default_factory=Turns)
    question: CoachQuestion | None = None

    @property
    def room(self) -> Look:
        return look_named(self.view.rules.felt)

    @cached_property
    def win(self) -> Win:
        return Win() if self.bare else win_of_round(self.view.hands)

    @property
    def large(self) -> BoxView | None:
        """The hand in the middle: the one that made a big win, or else the view's own."""
        if self.win.tier >= Tier.BIG:
            return next(hand for hand in self.view.hands if win_of(hand) == self.win)
        return self.view.hand

    @property
    def nameless(self) -> bool:
        """Whether nothing may say what the large hand is."""
        return self.unnamed or self.bare or bool(self.closed)

    @property
    def back(self) -> str:
        return _backs().get(self.card_back, USUAL_BACK)

    @property
    def aside(self) -> list[tuple[int, BoxView | None]]:
        """The player's other hands, each with its number. One not yet dealt has no view."""
        view = self.view
        hands = [*view.hands, *[None] * (view.boxes - len(view.hands))]
        large = view.hands.index(self.large) if self.large else 0
        return [(n + 1, hand) for n, hand in enumerate(hands) if n != large]

    @property
    def in_lights(self) -> bool:
        """The room stays stopped for a big win until the next wager."""
        return self.win.tier >= Tier.BIG and not self.view.placed.total

    @property
    def held(self) -> Cards:
        """The player's cards, left to right. A card bought lies where the old one did."""
        return self._in_order(self.view.hand) if self.view.hand else ()

    def _in_order(self, hand: BoxView) -> Cards:
        unseen = self.closed.intersection(hand.dealt)  # Sorting would tell of them.
        order = arranged(hand.dealt) if self.sort_hand and not (self.bare or unseen) else hand.dealt
        return tuple(hand.cards[hand.dealt.index(card)] for card in order)

    def cards_of(self, hand: BoxView) -> list[CardLook]:
        return [*map(self._face_up, self._in_order(hand))] if hand.cards else [BACK] * HAND_SIZE

    def player_cards(self) -> list[CardLook]:
        """None, once the dealer has taken a folded hand. One of several stays in view."""
        hand, alone = self.large, len(self.view.hands) == 1
        if seen := self.view.tournament:
            if seen.passing and seen.stage is Stage.DECISIONS:
                return [BACK] * HAND_SIZE
            if hand and hand.decision is Decision.FOLD:
                return []
        if not hand or (alone and _folded(hand) and hand.rules.seats > 1 and not self.win.tier):
            return []
        if self.closed:
            return [
                CardLook(None, self.four_colour, beneath=None if self.moving else card)
                if card in self.closed
                else self._face_up(card)
                for card in self.held
            ]
        if self.moving or self.view.phase is not Phase.DRAWING:
            return self.cards_of(hand)
        worths = dict(self.note.card_values) if self.note else {}
        return [self._face_up(c, str(n), worths.get(c, "")) for n, c in enumerate(self.held, 1)]

    def _face_up(self, card: Card, key: str = "", worth: str = "") -> CardLook:
        return CardLook(card, self.four_colour, self._marks.get(card, Mark.PLAIN), key, worth)

    @property
    def dealt_to(self) -> BoxView | None:
        """A box to read the dealer's cards from. A tournament goes on without the player's."""
        others = self.view.others if self.view.tournament else ()
        return self.view.hand or next((box for box in others if box.dealer), None)

    def dealer_cards(self) -> list[CardLook]:
        if not (hand := self.dealt_to):
            return []
        return [*map(self._face_up, hand.dealer)] + [BACK] * (HAND_SIZE - len(hand.dealer))

    @cached_property
    def _marks(self) -> dict[Card, Mark]:
        if not (hand := self.view.hand):
            return {}
        marks: dict[Card, Mark] = {}
        for each in () if self.bare else self.view.hands:
            if each.settlement:
                marks |= _showdown_marks(each, win_of(each) if self.win.tier else Win())
            elif each.decision is Decision.FOLD and each is not hand:
                marks |= dict.fromkeys(each.cards, Mark.DIMMED)
        noted = self.note.lit if self.note and not hand.settlement else frozenset()
        marks |= dict.fromkeys(noted | self.lit, Mark.NOTED)
        return marks | dict.fromkeys(self.view.chosen, Mark.CHOSEN)


@cache
def _backs() -> dict[str, str]:
    return {path.stem: f"cards/backs/{path.stem}" for path in ASSETS.glob("cards/backs/*.svg")}


def _folded(hand: BoxView) -> bool:
    return hand.settlement is not None and hand.settlement.decision is Decision.FOLD


def _showdown_marks(hand: BoxView, win: Win) -> dict[Card, Mark]:
    """The cards that decided the hand stand out, and only the player's win is lit in gold."""
    player, dealer = strength(hand.cards), strength(hand.dealer)
    if _folded(hand):
        marks = dict.fromkeys(hand.cards, Mark.DIMMED)
    elif dealer.qualifies or hand.rules.compares_unqualified:
        mine = Mark.WINNING if win.tier and showdown(player, dealer).sign > 0 else Mark.TELLING
        marks = dict.fromkeys((*hand.cards, *hand.dealer), Mark.DIMMED)
        marks |= dict.fromkeys(deciding_cards(hand.cards, dealer), mine)
        marks |= dict.fromkeys(deciding_cards(hand.dealer, player), Mark.TELLING)
    else:
        marks = dict.fromkeys(hand.dealer, Mark.DIMMED)
        marks |= dict.fromkeys(deciding_cards(hand.dealer), Mark.TELLING)
    if win.tier >= Tier.GOOD:
        marks |= dict.fromkeys(deciding_cards(win.five), Mark.WINNING)
    return marks
