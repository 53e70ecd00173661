"""What the dealer says and how she looks, for each scene."""

from dataclasses import dataclass

from ...model.plays import Decision
from ...model.ranking import strength
from ...model.table import Phase
from ...model.view import BoxView
from ...words.catalogue import tr
from ...words.names import rank_name
from ..sound.lines import Line, showing, side_bet_winning, winning
from .room.people import Gaze, Gesture, Mood, Pose
from .scene import Scene
from .tiers import Tier, Win


@dataclass(frozen=True)
class Call:
    line: Line | None = None
    pose: Pose = Pose()  # noqa: RUF009  # It is frozen.
    unvoiced: str = ""  # Words that have no recording.

    @property
    def words(self) -> str:
        return self.line.text if self.line else self.unvoiced


def call_for(scene: Scene) -> Call:
    view, hand = scene.view, scene.view.hand
    if scene.moving:
        return Call(pose=Pose(Gaze.DOWN))
    if view.chosen:
        offer = tr("A new card for the {rank}?").format(rank=rank_name(max(view.chosen).rank))
        return Call(None, Pose(Gaze.AHEAD, Mood.SMILING, Gesture.OFFER), offer)
    if hand and view.deciding:
        if view.phase is Phase.DRAWING:
            return Call(Line.BUY_OR_PLAY)
        return Call(Line.YOUR_CALL if hand.given_up else showing(hand.up.rank))
    if hand and not view.placed.total:
        return _verdict(hand, scene.win)
    if view.out_of_money:
        return Call()
    return Call(Line.PLACE_BETS if view.placed.total else Line.WELCOME, Pose(mood=Mood.SMILING))


def _verdict(hand: BoxView, win: Win) -> Call:
    settlement = hand.settlement
    assert settlement
    if win.tier:
        mood = Mood.DELIGHTED if win.tier >= Tier.GOOD else Mood.SMILING
        return Call(_winning_line(hand, win), Pose(Gaze.AHEAD, mood, Gesture.OFFER))
    if settlement.decision is Decision.FOLD:
        return Call(Line.FOLDED)
    if settlement.ante < 0:
        return Call(Line.DEALER_WINS, Pose(mood=Mood.SORRY))
    if settlement.ante == 0:
        return Call(Line.PUSH)
    # The hand won, but side bets or a fee took the winnings.
    return Call(Line.ANTE_PAYS if strength(hand.dealer).qualifies else Line.NO_QUALIFY)


def _winning_line(hand: BoxView, win: Win) -> Line:
    assert hand.settlement
    if win.wager not in ("ante", "bet"):
        return Line.JACKPOT if win.from_meter else side_bet_winning(win.wager)
    if win.wager == "ante":
        return Line.ANTE_PAYS
    return Line.MAX_PAYOUT if hand.settlement.cut else winning(win.hand)
