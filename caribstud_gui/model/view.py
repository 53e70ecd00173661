"""The table as one person sees it. Widgets get this and never the table itself."""

from dataclasses import dataclass, replace

from .cards import Card, Cards
from .plays import Decision, Exchange, Play
from .ranking import strength
from .round import PLAYER, Box, Owner, Round, Settlement, Wagers
from .rules import Rules
from .standings import Standings
from .table import Action, Phase, Table


@dataclass(frozen=True)
class BoxView:
    """A box, with what it plays against. Cards that the viewer cannot see are left out."""

    rules: Rules
    seat: int
    owner: Owner
    wagers: Wagers
    dealer: Cards = ()  # Only the face-up card until the showdown; none if not yet dealt in.
    cards: Cards = ()  # As now held.
    dealt: Cards = ()  # Before any exchange. Only its owner knows these.
    seen: Cards = ()  # The owner's cards from the boxes that played before this one.
    decision: Decision | None = None
    fee: int = 0  # What has been paid for cards.
    meter: int = 0  # What its jackpot prize is paid from.
    forfeit: int = 0  # The side bets' prizes that a fold gives up.
    settlement: Settlement | None = None

    @property
    def up(self) -> Card:
        return self.dealer[0]

    @property
    def given_up(self) -> Cards:
        return tuple(card for card in self.dealt if card not in self.cards)

    @property
    def drawn(self) -> Cards:
        return tuple(card for card in self.cards if self.dealt and card not in self.dealt)

    @property
    def plays(self) -> tuple[Play, ...]:
        exchange = [Exchange.of(*self.given_up)] if self.given_up else []
        return (*exchange, *filter(None, [self.decision]))


@dataclass(frozen=True)
class TableView:
    rules: Rules
    balance: int  # The money that is not on the table.
    meter: int
    placed: Wagers  # On each of the viewer's boxes.
    boxes: int  # How many the viewer has in the round in progress, or else will have in the next.
    to_deal: Wagers
    last_wagers: Wagers
    legal: frozenset[Action | str]  # A side bet goes by its key.
    out_of_money: bool
    phase: Phase
    chosen: frozenset[Card]
    hands: tuple[BoxView, ...]  # The viewer's, in the order of play.
    others: tuple[BoxView, ...]  # Everyone else's, dealt in or waiting.
    tournament: Standings | None = None

    @property
    def deciding(self) -> bool:
        return self.phase is not Phase.WAGERING

    @property
    def hand(self) -> BoxView | None:
        """The viewer's hand that is being decided, or else the last one decided."""
        undecided = (hand for hand in self.hands if hand.decision is None)
        return next(undecided, self.hands[-1] if self.hands else None)


def view_of(table: Table, viewer: Owner = PLAYER, *, as_dealt: bool = False) -> TableView:
    """Between rounds, computer players come and go at once, unless `as_dealt`."""
    on_felt, deciding = table.round, table.deciding
    boxes = {box.seat: box_view(on_felt, box, viewer) for box in on_felt.boxes} if on_felt else {}
    hands = tuple(box for box in boxes.values() if box.owner == viewer)
    if not (deciding or as_dealt):
        boxes = {
            box.seat: boxes.get(box.seat) or BoxView(table.rules, box.seat, box.owner, box.wagers)
            for box in table.next_boxes
            if box.owner != viewer
        }
    actions: list[Action | str] = [*Action, *(bet.key for bet in table.rules.side_bets)]
    return TableView(
        rules=table.rules,
        balance=table.balance - table.held * table.wagers.total,
        meter=table.meter,
        placed=hands[0].wagers if hands and deciding else table.wagers,
        boxes=len(hands) if deciding else table.held,
        to_deal=table.wagers_to_deal()[0],
        last_wagers=table.last_wagers,
        legal=frozenset(action for action in actions if not table.refusal(action)),
        out_of_money=table.out_of_money,
        phase=table.phase,
        chosen=table.chosen,
        hands=hands,
        others=tuple(box for box in boxes.values() if box.owner != viewer),
    )


def tournament_view(table: Table, seen: Standings) -> TableView:
    """`table` is the viewer's own part of it. Until they take the computer, it shows no hand."""
    view = view_of(table, seen.viewer, as_dealt=True)
    dealt_in = {box.owner: box for box in view.others}
    others = tuple(
        dealt_in.get(each.owner) or BoxView(table.rules, each.seat, each.owner, Wagers(each.ante))
        for each in seen.players
        if each.owner != seen.viewer
    )
    view = replace(view, others=others, boxes=1, out_of_money=False, tournament=seen)
    if seen.passing:
        view = replace(view, hands=(), phase=Phase.WAGERING, chosen=frozenset())
    if seen.passing or not seen.turn:
        return replace(view, legal=frozenset({Action.DEAL}))
    return view


def box_view(played: Round, box: Box, viewer: Owner | None = None) -> BoxView:
    """With no viewer, as its owner sees it. Their cards turn up when the box's turn comes."""
    earlier = played.boxes[: played.boxes.index(box)]
    own_earlier = [each for each in earlier if each.owner == box.owner]
    own = viewer in (None, box.owner) and all(each.decision for each in own_earlier)
    settlement = None if played.turn else played.settle(box)
    # Where an unqualified dealer compares hands, they have to be opened all the same.
    stayed = not own and settlement is not None and box.decision is Decision.BET
    opened = stayed and (played.rules.compares_unqualified or strength(played.dealer).qualifies)
    seen = dict.fromkeys(card for each in own_earlier for card in (*each.dealt, *each.cards))
    return BoxView(
        rules=played.rules,
        seat=box.seat,
        owner=box.owner,
        wagers=box.wagers,
        dealer=played.dealer if settlement else played.dealer[:1],
        cards=box.cards if own or opened else (),
        dealt=box.dealt if own else (),
        seen=tuple(seen) if own else (),
        decision=box.decision,
        fee=played.fee(box),
        meter=played.meter_at(box) if own else played.meter,
        forfeit=played.forfeit(box) if own and box.wagers.side_bets else 0,
        settlement=settlement,
    )
