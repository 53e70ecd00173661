"""The table as a whole. `show_scene` sets every piece from what the player may see."""

from dataclasses import asdict, dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ...model.cards import HAND_SIZE, Cards
from ...model.money import dollars
from ...model.payout import Decision
from ...model.ranking import arranged, deciding_cards, strength
from ...model.view import HandView, TableView
from ..play.coaching import CoachNote
from ..text import wording
from ..text.result_wording import result_of
from ..text.wording import tr
from . import layout
from .buttons import ChipButton
from .cards import BACK, CardSprite, Face
from .chips import Stack
from .cloth import Print
from .commands import Command, Commands
from .controls import Controls
from .labels import Call, Caption, ResultBanner
from .panels import Panels
from .places import ComputerPlace, Place, seat_faces
from .spots import BetSpot, Marking, Spot, spot_box
from .stage import Stage

_CHIP_WIDTH = 48


@dataclass(frozen=True)
class Scene:
    view: TableView
    note: CoachNote | None
    sort_hand: bool
    four_colour: bool

    def held(self, hand: HandView) -> Cards:
        """The player's cards, left to right."""
        return arranged(hand.player) if self.sort_hand else hand.player

    def faces(self) -> tuple[list[Face], list[Face]]:
        """The player's and the dealer's. Cards are lit where they decided something."""
        if not (hand := self.view.hand):
            return [], []
        held, settlement = self.held(hand), hand.settlement
        folded = settlement is not None and settlement.decision is Decision.FOLD
        lit = set()
        if settlement:
            player, dealer = strength(hand.player), strength(hand.dealer)
            if not folded and (dealer.qualifies or hand.rules.compares_unqualified):
                lit = {*deciding_cards(held, dealer), *deciding_cards(hand.dealer, player)}
            else:
                lit = {*deciding_cards(hand.dealer)}
        mine = [Face(card, self.four_colour, card in lit, folded) for card in held]
        theirs = [Face(card, self.four_colour, card in lit) for card in hand.dealer]
        collected = folded and hand.rules.seats > 1
        return [] if collected else mine, theirs + [BACK] * (HAND_SIZE - len(theirs))


class Felt(Stage):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setAccessibleName(tr("Caribbean Stud table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.panels = Panels(self)
        self.dealer_caption = Caption(self, "dealerCaption", layout.DEALER_CAPTION)
        self.player_caption = Caption(self, "playerCaption", layout.PLAYER_CAPTION)
        self.call = Call(self, "callLabel", layout.BANNER)
        self.result = ResultBanner(self, "resultLabel", layout.BANNER, focusable=True)
        self.ante_spot = Spot(self, "anteSpot", commands[Command.LAST_CHIP])
        self.ante_spot.right_clicked.connect(commands[Command.UNDO].trigger)
        self._spots: dict[str, Spot | BetSpot] = {
            "ante": self.ante_spot,
            "bet": BetSpot(self),
            "jackpot": Spot(self, "jackpotSpot", commands[Command.JACKPOT]),
            "bonus": Spot(self, "bonusSpot", commands[Command.BONUS]),
        }
        self.controls = Controls(self, commands)
        self.deck = [CardSprite(self) for _ in layout.DECK_CARDS]
        for sprite in self.deck:
            sprite.setAccessibleName(tr("The deck, face down"))
        self.dealer = Place(self, "dealerCard", tr("Dealer's card {0}"))
        self.dealer.arrange(layout.DEALER_CARDS, {}, 0)
        self.player = Place(self, "playerCard", tr("Your card {0}"))
        self.player.pocket = layout.PLAYER_CHIPS
        self.seats: dict[int, ComputerPlace] = {}
        self.standing: object = None  # What the cards and words show; None once they have moved.
        self.dropped_at: QPointF | None = None  # Set while a dragged chip is being added.
        self._in_hand = Stack(self, _CHIP_WIDTH)
        for chip in self.controls.chips:
            chip.dragged.connect(lambda at, chip=chip: self._drag(chip, at))
            chip.dropped.connect(lambda at, chip=chip: self._drop(chip, at))
        self._link_tab_order()

    def show_scene(self, scene: Scene) -> None:
        view = scene.view
        # Placing a chip changes none of this, and has to answer within a frame.
        standing = (
            view.rules,
            view.hand,
            view.others,
            view.meter,
            scene.note,
            scene.sort_hand,
            scene.four_colour,
        )
        if standing != self.standing:
            self.standing = standing
            self._set_table(view)
            self.show_words(view, scene.note)
            self._show_cards(scene)
        self.call.say("" if view.hand and view.hand.settlement else wording.invitation(view))
        self.controls.show(view)
        self.show_wagers(view)

    def _show_cards(self, scene: Scene) -> None:
        view = scene.view
        mine, theirs = scene.faces()
        self.player.show_cards(mine)
        self.dealer.show_cards(theirs)
        for sprite, home in zip(self.deck, layout.DECK_CARDS, strict=True):
            sprite.settle_at(home)
            sprite.present(True)
        for seat in view.others:
            place, dealt_in = self.seats[seat.number], view.deciding
            place.show_stakes({"ante": seat.ante} if dealt_in else {})
            stayed = seat.settlement and seat.settlement.decision is Decision.BET
            unopened = [BACK] * HAND_SIZE if dealt_in or stayed else []
            place.show_cards(seat_faces(seat, scene.four_colour) or unopened)

    def show_words(self, view: TableView, note: CoachNote | None) -> None:
        hand = view.hand
        self.panels.show(view, note)
        self.dealer_caption.say(wording.dealer_caption(hand) if hand else "")
        self.player_caption.say(wording.player_caption(hand) if hand else "")
        result = result_of(hand) if hand else None
        self.result.say(result.text if result else "", result)
        for seat in view.others:
            self.seats[seat.number].show_news(seat, view.deciding)

    def show_wagers(self, view: TableView, bet: int = 0) -> None:
        amounts = {**asdict(view.placed), "bet": bet}
        self.player.show_stakes(amounts)
        for wager, spot in self._spots.items():
            name, cents = wording.wager_name(wager), amounts[wager]
            spoken = f"{name} {dollars(cents)}"
            if side_bet := getattr(view.rules, wager, None):
                key = "J" if wager == "jackpot" else "K"
                spot.wear(Marking(dollars(side_bet.stake), spoken if cents else f"{name} ({key})"))
            else:
                wanted = wager == "ante" and not (cents or view.hand or view.out_of_money)
                spot.wear(Marking("" if cents else name.upper(), spoken if cents else "", wanted))
            spot.setAccessibleName(spoken)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def _set_table(self, view: TableView) -> None:
        seated, rules = {seat.number for seat in view.others}, wording.printed_rules(view.rules)
        self.setAccessibleDescription(". ".join(rules))
        self.print_cloth(Print(tr("CARIBBEAN STUD POKER"), rules, tuple(sorted(seated))))
        centres = layout.spots(view.rules)
        self.player.arrange(layout.player_cards(bool(seated)), centres, _CHIP_WIDTH)
        for wager, spot in self._spots.items():
            spot.present(wager in centres)
            if wager in centres:
                spot.place(spot_box(centres[wager]))
        for number in self.seats.keys() - seated:
            self.seats[number].leave()
        if new := seated - self.seats.keys():
            self.seats.update({number: ComputerPlace(self, number) for number in sorted(new)})
            self._link_tab_order()

    def _link_tab_order(self) -> None:
        panels = self.panels
        order: list[QWidget] = [
            self,
            *self.controls.tab_order,
            *self._spots.values(),
            self.result,
            *self.player.cards,
            *self.dealer.cards,
            panels.coach,
            panels.pays,
            panels.side_bets,
            *(self.seats[number].plate for number in sorted(self.seats)),
        ]
        for first, second in pairwise(order):
            QWidget.setTabOrder(first, second)

    def _on_stage(self, pixel: QPointF) -> QPointF:
        return self.to_window.inverted()[0].map(pixel)

    def _drag(self, chip: ChipButton, at: QPointF) -> None:
        self._in_hand.put(chip.value, self._on_stage(at))
        self._in_hand.raise_()

    def _drop(self, chip: ChipButton, at: QPointF) -> None:
        self._in_hand.put(0)
        if self.ante_spot.box.contains(self._on_stage(at)):
            self.dropped_at = self._on_stage(at)
            chip.action.trigger()
            self.dropped_at = None
