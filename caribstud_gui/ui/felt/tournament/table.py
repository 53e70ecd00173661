"""Sets a tournament's sprites from the scene and the layout, once the felt has set its own."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from ....model.plays import Decision
from ....model.round import Owner
from ....model.rules import MAX_SEATS
from ....model.seats import PLAYER_SEAT
from ....model.standings import Entrant, Stage, Standings
from ....model.table import Action
from ....model.view import BoxView, TableView
from ....words.catalogue import pgettext, tr
from ....words.names import card_names
from ....words.numbers import money_text
from ....words.players import player_name
from ...text import tournament_wording as wording
from ...text.characters import manner, remark
from ...text.plain import plain_tooltip
from ...text.wording import read_out, stake_label
from ..commands import Command, Commands
from ..controls import Controls
from ..layout import seat_rank
from ..places import decision_news, stakes_of
from ..plan import GAP, Layout, SeatPlan, around, between
from ..room.people import Feeling
from ..scene import Scene
from ..sprites.buttons import ActionButton, Legend
from ..sprites.labels import Caption
from ..sprites.sprite import AnySprite
from ..staging import DIMMED
from ..words import Words
from .board import Board, BoardLook, BoardRow
from .pieces import (
    HandOver,
    HandOverLook,
    Marker,
    Pile,
    Plate,
    PlateLook,
    Remark,
    RemarkLook,
    Tag,
    Tally,
    TallyLook,
)

_MARKER, _TALLY, _HAND_OVER = 46, 60, 100


class _Seat:
    def __init__(self, felt: QWidget, number: int) -> None:
        self.pile = Pile(felt)
        self.plate = Plate(felt, f"player{number}", focusable=True)
        self.tag = Tag(felt)


class TournamentTable:
    def __init__(
        self, felt: QWidget, commands: Commands, words: Words, controls: Controls, under: QWidget
    ) -> None:
        self._words, self._controls = words, controls
        self._seats = {number: _Seat(felt, number) for number in range(1, MAX_SEATS + 1)}
        self._marker = Marker(felt)
        self.board = Board(felt, "standings", focusable=True)
        self.board.setAccessibleName(tr("Standings"))
        self._remark = Remark(felt, "remarkLabel")
        self._tally = Tally(felt, "gapLabel", focusable=True)
        self._result = Tally(felt, "tournamentResult", focusable=True)
        self._skip = ActionButton(felt, "skipButton", commands[Command.TO_THE_END])
        self._hand_over = HandOver(felt, "handOver", commands[Command.DEAL])
        self._sprites: list[AnySprite] = [
            *(each for seat in self._seats.values() for each in (seat.pile, seat.plate, seat.tag)),
            *(self._marker, self.board, self._remark, self._tally, self._result),
            *(self._skip, self._hand_over),
        ]
        for sprite in self._sprites:
            sprite.stackUnder(under)

    def clear(self) -> None:
        for sprite in self._sprites:
            sprite.show_look(None)

    def show(self, scene: Scene, layout: Layout) -> None:
        view, unit, self._layout = scene.view, layout.unit, layout
        assert view.tournament
        self._seen = seen = view.tournament
        boxes = {box.owner: box for box in (*view.others, *view.hands)}
        self._boxes = boxes
        seated = {player.seat: player for player in seen.players}
        for number, seat in self._seats.items():
            self._lay_seat(seat, number, seated.get(number))
            seat.plate.fade(DIMMED if scene.in_lights else 1)
        self.board.place(layout.head.side_sign if layout.head.wall else layout.coach, unit)
        self.board.setAccessibleDescription(wording.standings_read_out(seen))
        self.slide_from([player.owner for player in seen.ranked], 1)
        self._marker.show_look(True)
        self._marker.place(self._marker_box(seen.players[0].seat), unit)
        self._show_words(scene)
        self._show_hand_over(scene)
        watching = seen.watching and not scene.moving
        self._skip.label(Legend(tr("Skip to the end"), "E") if watching else None)
        self._skip.place(around(layout.bar.middle.center(), 260, layout.bar.deal.height()), unit)
        self._controls.deal.label(_going_on(view, seen))

    def put_chips_away(self) -> None:
        """The cards are about to land where they stand."""
        self._seats[PLAYER_SEAT].plate.show_look(None)
        for seat in self._seats.values():
            seat.pile.show_look(None)

    def tell(self, box: BoxView) -> None:
        """For a showdown, which settles the seats one at a time."""
        self._boxes[box.owner] = box
        self._show_seat(self._seen.of(box.owner))
        self.slide_from([player.owner for player in self._seen.ranked], 1)

    def slide_from(self, order: Sequence[Owner], progress: float) -> None:
        """Show the standings part of the way from an earlier order to the present one."""
        seen, seatless = self._seen, self._layout.head.wall is None
        rows = []
        for n, each in enumerate(seen.ranked):
            news, net = self._news(each) if seatless else ("", 0)
            chips, own = self._money(each.chips), each.owner == seen.viewer
            first, offset = each is seen.players[0], (order.index(each.owner) - n) * (1 - progress)
            row = BoardRow(
                each.owner,
                each.owner.portrait,
                each.place,
                chips,
                each.climbed,
                each.out,
                own,
                first,
            )
            rows.append(row._replace(news=news, net=net, offset=offset))
        title = wording.hand_count(seen)
        self.board.say(BoardLook(title, seen.hand, seen.length, tuple(rows), seatless), title)

    def _money(self, amount: int, *, signed: bool = False) -> str:
        return money_text(self._seen.rules.currency, amount, signed=signed)

    def _plan(self, number: int) -> SeatPlan | None:
        """The smallest window has the standings where the seats would be."""
        return self._layout.seats.get(number) if self._layout.head.wall else None

    def _lay_seat(self, seat: _Seat, number: int, player: Entrant | None) -> None:
        layout, plan = self._layout, self._plan(number)
        plate = pile = tag = None
        if player and number == PLAYER_SEAT:
            if self._seen.stage is Stage.ANTES or not player.ante:
                cards, height = layout.player_cards, min(132, layout.player_cards[2].height())
                plate = around(cards[2].center(), 0.92 * height + 8, height)
                pile = around(cards[0].center(), 1.1 * height, height)
        elif player and plan:
            plate = plan.plate
            if plan.cards:
                fan = plan.cards[2][0]
                pile = around(fan.center(), 2.3 * fan.width(), 2.1 * fan.width())
                tag = around(QPointF(fan.center().x(), fan.bottom() + 10), 112, 22)
        seat.plate.place(plate, layout.unit)
        seat.pile.place(pile if self._seen.stage is Stage.ANTES else None, layout.unit)
        seat.tag.place(tag, layout.unit)
        if player:
            self._show_seat(player)

    def _show_seat(self, player: Entrant) -> None:
        seen, seat, owner = self._seen, self._seats[player.seat], player.owner
        (news, net), box = self._news(player), self._boxes.get(owner)
        feeling = Feeling.PLEASED if net > 0 else Feeling.DISAPPOINTED if net else Feeling.NEUTRAL
        chips = self._money(player.chips - (player.fee if seen.stage is Stage.DECISIONS else 0))
        # With no room for a tag, the standings are left to give the chips.
        figure = chips if seat.tag.home or player.seat == PLAYER_SEAT else news or chips
        look = PlateLook(owner, owner.portrait, figure, feeling, owner == seen.turn, player.out)
        said = [
            player_name(owner),
            chips,
            news,
            card_names(box.cards) if box and box.settlement else "",
        ]
        habit = manner(owner.style) if owner.style else ""
        seat.plate.say(look, f"{read_out(*filter(None, said))} {habit}".strip())
        seat.plate.setToolTip(plain_tooltip(habit or player_name(owner)))
        seat.tag.show_look((news, net) if news else None)
        seat.pile.show_look((player.chips - player.ante, seen.rules.chips))

    def _news(self, player: Entrant) -> tuple[str, int]:
        """What they last did, and what the hand came to."""
        box = self._boxes.get(player.owner)
        if box and box.settlement and box.decision is Decision.BET:
            net = box.settlement.net
            return self._money(net, signed=True) if net else tr("Push"), net
        if box and box.decision is Decision.FOLD:
            return decision_news(box.decision), 0
        if box and box.decision:
            return stake_label(box.rules, "bet", stakes_of(box)["bet"]), 0
        if player.ante:
            return stake_label(self._seen.rules, "ante", player.ante), 0
        return pgettext("seat", "Out") if player.out else "", 0

    def _marker_box(self, number: int) -> QRectF | None:
        if number == PLAYER_SEAT:
            spot = next(iter(self._layout.spots.values()))
            centre = QPointF(spot.left() - 0.6 * _MARKER, spot.center().y())
            if centre.x() < _MARKER:  # The spots are at the window's edge.
                card = self._layout.player_cards[0]
                centre = QPointF(card.left() - 0.7 * _MARKER, card.top() + _MARKER / 2)
        elif plan := self._plan(number):
            side = seat_rank(number)[0]
            centre = QPointF(plan.plate.center().x() + side * 30, plan.plate.top() + 8)
        else:
            return None
        return around(centre, _MARKER, _MARKER)

    def _show_words(self, scene: Scene) -> None:
        seen, layout, view, words = self._seen, self._layout, scene.view, self._words
        spare, gap = _spare_box(layout), wording.gap_of(seen)
        settled = seen.stage in (Stage.RESULT, Stage.FINISHED)
        # With nowhere else to go it lies on the printing, which a result needs for itself.
        if seen.passing or (not spare and (settled or scene.moving)):
            gap = None
        self._tally.say(TallyLook(*gap) if gap else None, str(gap))
        self._tally.place(spare or layout.printing, layout.unit)
        winner = wording.winner_words(seen) if seen.stage is Stage.FINISHED else ""
        self._result.say(TallyLook(winner, trophy=True) if winner else None, winner)
        self._result.place(spare or _grown(layout.ribbon, 44), layout.unit)

        speaker, line = (None if scene.moving else remark(view)) or (None, "")
        plan = self._plan(speaker.seat) if speaker else None
        spoken = tr("{name}: “{words}”")
        spoken = spoken.format(name=player_name(speaker.owner), words=line) if speaker else ""
        self._remark.say(None)
        if speaker and plan and plan.cards:
            side, plate = seat_rank(speaker.seat)[0], plan.plate
            near = plate.center().x() - side * 22
            box = QRectF(near - 220 * (side > 0), plate.top() - 20, 220, 34)
            self._remark.say(RemarkLook(line, side), spoken)
            self._remark.place(box, layout.unit)
            spoken = ""
        if not view.hand or (winner and not spare):
            caption = "" if scene.moving or winner else spoken or _invitation(seen)
            words.player.say(Caption(caption) if caption else None)

    def _show_hand_over(self, scene: Scene) -> None:
        seen, words = self._seen, wording.hand_over_words(self._seen)
        look = HandOverLook(seen.viewer, seen.viewer.portrait, words)
        self._hand_over.show_look(look if seen.passing and not scene.moving else None)
        self._hand_over.setAccessibleName(words)
        self._hand_over.place(_grown(self._layout.printing, _HAND_OVER), self._layout.unit)


def _grown(box: QRectF, height: float) -> QRectF:
    """Upwards, as far as the window's top."""
    top = max(2, min(box.top(), box.bottom() - height))
    return between(box.left(), top, box.right(), box.bottom())


def _spare_box(layout: Layout) -> QRectF | None:
    """In the silent coach's place, if that is clear of the seats."""
    coach, printing = layout.coach, layout.printing
    floor = printing.top() if coach.contains(printing.center()) else layout.bar.deal.top()
    box = between(coach.left(), floor - GAP - _TALLY, coach.right(), floor - GAP)
    taken = (plan.plate.adjusted(0, 0, 0, 4) for plan in layout.seats.values())
    return box if box.width() >= 240 and not any(map(box.intersects, taken)) else None


def _invitation(seen: Standings) -> str:
    if seen.watching:
        return tr("Too few chips for this table")
    return tr("Your turn to ante") if seen.stage is Stage.ANTES and not seen.passing else ""


def _going_on(view: TableView, seen: Standings) -> Legend | None:
    """What the Deal button says."""
    if seen.passing:
        return None
    if seen.stage is Stage.ANTES:
        ante = money_text(view.rules.currency, view.to_deal.ante) * (Action.DEAL in view.legal)
        return Legend(pgettext("an ante", "Place"), tr("Enter"), ante, primary=True)
    words = tr("Podium") if seen.stage is Stage.FINISHED else tr("Next hand")
    return Legend(words, tr("Enter"), primary=True)
