"""What is said of a scene: the dealer's call, the hands' names, the rules and the result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from ...model.events import Event, Step
from ...model.payout import Showdown, payout
from ...model.plays import Decision
from ...model.ranking import HandType, arranged, strength
from ...model.rules import BET_IN_ANTES
from ...model.standings import Stage, Standings
from ...model.table import Action, Phase
from ...model.view import BoxView, TableView
from ...words.catalogue import ngettext, tr
from ...words.names import hand_name, odds_words, rank_name, ranks_text, type_name
from ...words.numbers import money_in, money_text, number_text
from ...words.side_bets import wager_name
from ..sound.lines import Line, Turns, showing, winning
from ..text.plain import plain_tooltip
from ..text.result_wording import among_friends, round_result
from ..text.wording import (
    above_full_odds,
    binding,
    hand_number,
    hand_title,
    side_bets_left_off,
    stake_label,
)
from .plan import Layout
from .room.people import Gaze, Gesture, Mood, Pose
from .scene import Scene
from .sprites.labels import Caption, Ribbon
from .sprites.printing import Print, Printing, ResultBanner, ResultLook
from .tiers import Tier, Win, win_of


class Call(NamedTuple):
    line: Line | None = None
    pose: Pose = Pose()
    unvoiced: str = ""  # Words that have no recording.

    def words(self, turns: Turns) -> str:
        return self.line.words(turns.of(self.line)) if self.line else self.unvoiced


_DEALER_WINS = Call(Line.DEALER_WINS, Pose(mood=Mood.SORRY))


def call_for(scene: Scene) -> Call:
    view, hand = scene.view, scene.view.hand
    if scene.moving:
        return Call(pose=Pose(Gaze.DOWN))
    if view.tournament and (call := _tournament_call(view.tournament, bool(hand))):
        return call
    if scene.closed:
        return Call(None, Pose(mood=Mood.SMILING), tr("Take a look."))
    if binding(view) or len(view.chosen) > 1:
        count = len(view.chosen)
        offer = ngettext("{count} new card?", "{count} new cards?", count)
        offer = binding(view) or offer.format(count=number_text(count))
        return Call(None, Pose(Gaze.AHEAD, Mood.SMILING, Gesture.OFFER), offer)
    if view.chosen:
        offer = tr("A new card for the {rank}?").format(rank=rank_name(max(view.chosen).rank))
        return Call(None, Pose(Gaze.AHEAD, Mood.SMILING, Gesture.OFFER), offer)
    if hand and view.deciding:
        if (number := hand_number(view, hand)) > 1 and not hand.given_up:
            turn = Line.SECOND_HAND if number == 2 else Line.THIRD_HAND
            return Call(turn, Pose(mood=Mood.SMILING, gesture=Gesture.OFFER))
        if view.phase is Phase.DRAWING and len(view.rules.exchange_fees) > 1:
            return Call(Line.BUY_CARDS_OR_PLAY)
        if view.phase is Phase.DRAWING:
            return Call(Line.BUY_OR_PLAY)
        return Call(Line.YOUR_CALL if hand.given_up else showing(hand.up.rank))
    if hand and not view.placed.total:
        return Call() if scene.bare else _round_verdict(view, scene.win)
    if view.out_of_money:
        return Call()
    return Call(Line.PLACE_BETS if view.placed.total else Line.WELCOME, Pose(mood=Mood.SMILING))


def lines_of_move(scene: Scene, events: Sequence[Event]) -> Iterator[Line]:
    """Those on the way to `scene`, and the one that it rests on. The speed makes no difference."""
    own = {hand.seat: hand for hand in scene.view.hands}
    for event in events:
        if event.step is Step.SHUFFLE:
            yield Line.NO_MORE_BETS
        elif event.step is Step.BUY and event.seat in own:
            yield new_cards(own[event.seat])
        elif event.step is Step.REVEAL and scene.view.hand:
            yield qualifying(scene.view.hand)
    if line := call_for(scene).line:
        yield line


def new_cards(hand: BoxView) -> Line:
    return Line.NEW_CARD if len(hand.given_up) == 1 else Line.NEW_CARDS


def qualifying(hand: BoxView) -> Line:
    return Line.QUALIFIES if strength(hand.dealer).qualifies else Line.NO_QUALIFY


def _tournament_call(seen: Standings, holding: bool) -> Call | None:
    """None where the hand itself gives her something to say."""
    if seen.stage is Stage.FINISHED:
        if seen.own.place == 1 and len(seen.people) == 1:
            return Call(Line.TOURNAMENT_WON, Pose(Gaze.AHEAD, Mood.DELIGHTED, Gesture.OFFER))
        return Call(Line.TOURNAMENT_OVER, Pose(mood=Mood.SMILING))
    if seen.stage is Stage.ANTES and not seen.passing:
        line = Line.LAST_HAND if seen.hands_left == 1 else Line.PLACE_BETS
        return Call(line, Pose(mood=Mood.SMILING))
    return None if holding else Call()


def _round_verdict(view: TableView, win: Win) -> Call:
    """Of the hand that won most. Otherwise she says only what is true of every hand."""
    if among_friends(view):
        return Call(qualifying(view.hands[0]))
    if win.tier:
        return _verdict(next(hand for hand in view.hands if win_of(hand) == win), win)
    calls = {_verdict(hand, win) for hand in view.hands}
    net = sum(hand.settlement.net for hand in view.hands if hand.settlement)
    if len(view.hands) > 1 and not net and calls != {Call(Line.PUSH)}:
        return Call(unvoiced=tr("You break even"))
    if calls == {Call(Line.FOLDED), _DEALER_WINS}:
        return _DEALER_WINS
    return calls.pop() if len(calls) == 1 else Call(qualifying(view.hands[0]))


def _verdict(hand: BoxView, win: Win) -> Call:
    settlement = hand.settlement
    assert settlement
    if win.tier:
        mood = Mood.DELIGHTED if win.tier >= Tier.GOOD else Mood.SMILING
        return Call(_winning_line(hand, win), Pose(Gaze.AHEAD, mood, Gesture.OFFER))
    if settlement.decision is Decision.FOLD:
        return Call(Line.FOLDED)
    if settlement.ante < 0:
        return _DEALER_WINS
    if settlement.ante == 0:
        return Call(Line.PUSH)
    # The hand won, but side bets or a fee took the winnings.
    return Call(Line.ANTE_PAYS if strength(hand.dealer).qualifies else Line.NO_QUALIFY)


def _winning_line(hand: BoxView, win: Win) -> Line:
    assert hand.settlement
    if win.wager not in ("ante", "bet"):
        # A side bet needs no recording of its own.
        recorded = {"jackpot": Line.JACKPOT_PRIZE, "bonus": Line.BONUS}
        return Line.JACKPOT if win.from_meter else recorded.get(win.wager, Line.YOU_WIN)
    if win.wager == "ante":
        return Line.ANTE_PAYS
    return Line.MAX_PAYOUT if hand.settlement.cut else winning(win.hand)


def verdict_of(scene: Scene) -> ResultLook | None:
    hand, win = scene.view.hand, scene.win
    if not (hand and (result := round_result(scene.view, scene.bare))):
        return None
    title = wager_name(win.wager) if win.from_meter else type_name(win.hand)
    amount = money_text(hand.rules.currency, result.net, signed=True)
    return ResultLook(result, win.tier, title, amount)


def _printing(scene: Scene) -> Print:
    rules = scene.view.rules
    small_print = [tr("Otherwise the bet is returned and the ante wins 1 to 1")]
    if rules.compares_unqualified:
        small_print = [tr("Otherwise the bet is returned and the higher hand wins the ante")]
    if rules.max_payout is not None:
        most = money_text(rules.currency, rules.max_payout)
        small_print.append(tr("Maximum payout {amount}").format(amount=most))
    title = tr("Oasis Poker") if rules.sells_card else tr("Caribbean Stud Poker")
    title = tr("Tournament") if scene.view.tournament else title
    rule = tr("Dealer qualifies with Ace-King or better")
    return Print(scene.room, title, rule, tuple(small_print))


def _ribbon(scene: Scene) -> Caption | None:
    view, hand = scene.view, scene.large
    if hand and (view.deciding or not (view.placed.total or view.out_of_money)):
        number = hand_number(view, hand)
        if scene.closed and not scene.moving:
            return Caption(tr("Drag a card to peel it"), tr("Any key opens them"), number=number)
        if number and hand.settlement:
            return caption_aside(scene, number, hand)
        if scene.nameless:
            return Caption(tr("Your turn"), number=number) if number else None
        won = bool(scene.win.tier) and hand.decision is Decision.BET
        return Caption(*_hand_caption(hand), lit=won, number=number)
    return None if scene.moving or scene.guided else _invitation(view)


def caption_aside(scene: Scene, number: int, hand: BoxView | None) -> Caption:
    """What one of several hands is, and what has become of it."""
    rules, placed = scene.view.rules, scene.view.placed
    if not hand or (hand.settlement and placed.total):
        ante = placed.ante if number <= scene.view.boxes else 0
        return Caption(
            stake_label(rules, "ante", ante) if ante else hand_title(number), number=number
        )
    if not hand.cards:
        return Caption(tr("Face down"), number=number)
    held, note = strength(hand.cards), tr("Given up")
    if hand.settlement:
        note = money_text(hand.rules.currency, hand.settlement.net, signed=True)
    elif hand.decision is Decision.BET:
        note = stake_label(hand.rules, "bet", BET_IN_ANTES * hand.wagers.ante)
    if scene.bare:
        return Caption(note, number=number)
    won = bool(scene.win.tier and win_of(hand).tier)
    gist = hand_name(held) if held.type is HandType.HIGH_CARD else type_name(held.type)
    return Caption(hand_name(held), note, won, number, gist)


def _invitation(view: TableView) -> Caption:
    """For the time between hands."""
    rules, money = view.rules, money_in(view.rules.currency)
    if view.out_of_money:
        return Caption(tr("Too few chips for this table"))
    if Action.DEAL in view.legal and not view.placed.total:
        return Caption(tr("Place an ante, or deal again"))
    if not view.placed.ante:
        return Caption(tr("Click a chip to place your ante"))
    if Action.DEAL not in view.legal:
        return Caption(tr("The minimum ante is {amount}").format(amount=money(rules.min_ante)))
    if off := side_bets_left_off(view):
        words = tr("{side_bet} is off").format(side_bet=off[0].name)
        return Caption(words, tr("{key} places it").format(key=off[0].hotkey))
    if rules.max_payout is not None and above_full_odds(view):
        note = tr("Wins stop at {amount}").format(amount=money(rules.max_payout))
        return Caption(tr("Above the full-odds ante"), note)
    return Caption(tr("Deal when you are ready"))


def _hand_caption(hand: BoxView) -> tuple[str, str]:
    rules, held, settlement = hand.rules, strength(hand.cards), hand.settlement
    if settlement and settlement.decision is Decision.FOLD:
        # The dealer may have taken the cards, and the coach may yet speak of them.
        return f"{hand_name(held)} ({ranks_text(arranged(hand.cards))})", tr("Given up")
    if not held.qualifies or (settlement and settlement.bet <= 0):
        return hand_name(held), ""
    win = payout(rules, held.type, Showdown.WIN, hand.wagers.ante)
    if win.cut or held.type in rules.pays_max:
        most = money_text(rules.currency, win.bet)
        return hand_name(held), tr("Bet pays the {amount} maximum").format(amount=most)
    return hand_name(held), tr("Bet pays {odds}").format(odds=odds_words(rules.pays[held.type]))


class Words:
    def __init__(self, felt: QWidget) -> None:
        self.printing = Printing(felt, "rulesLabel", focusable=True)
        self.result = ResultBanner(felt, "resultLabel", focusable=True)
        self.dealer = Ribbon(felt, "dealerCaption")
        self.player = Ribbon(felt, "playerCaption")

    def lay(self, layout: Layout) -> None:
        self.printing.place(layout.printing, layout.unit)
        self.result.place(layout.printing, layout.unit)
        self.dealer.place(layout.dealer_caption, layout.unit)
        self.player.place(layout.ribbon, layout.unit)

    def show(self, scene: Scene) -> None:
        """The result lies over the printing."""
        verdict = verdict_of(scene)
        self.printing.say(None if verdict else _printing(scene))
        self.result.say(verdict, verdict.result.text if verdict else "")
        self.result.setToolTip(plain_tooltip(verdict.result.text) if verdict else "")
        self.show_dealer(None if scene.bare else scene.dealt_to)
        self.player.say(_ribbon(scene))

    def show_dealer(self, hand: BoxView | None) -> None:
        held = strength(hand.dealer) if hand and hand.settlement else None
        note = tr("Qualifies") if held and held.qualifies else tr("Does not qualify")
        self.dealer.say(Caption(hand_name(held), note) if held else None)
