"""What is written on the cloth: the hands' names, the table's rules and the result."""

from PySide6.QtWidgets import QWidget

from ...model.plays import Decision
from ...model.view import BoxView
from ...words.catalogue import tr
from ...words.names import type_name
from ...words.numbers import money_text
from ..text import felt_wording
from ..text.plain import plain_tooltip
from ..text.result_wording import result_of
from .layout.plan import Layout
from .scene import Scene
from .sprites.labels import Caption, Ribbon
from .sprites.printing import Print, Printing
from .sprites.result import ResultBanner, Verdict
from .tiers import Tier


def verdict_of(scene: Scene) -> Verdict | None:
    hand, win = scene.view.hand, scene.win
    if not (hand and (result := result_of(hand))):
        return None
    jackpot = win.wager == "jackpot" and win.tier is Tier.GRAND
    title = tr("Jackpot") if jackpot else type_name(win.hand)
    return Verdict(
        result, win.tier, title, money_text(hand.rules.currency, result.net, signed=True)
    )


def printing_of(scene: Scene) -> Print:
    return Print(scene.room, *felt_wording.printed_rules(scene.view.rules))


def _ribbon(scene: Scene) -> Caption | None:
    view, hand = scene.view, scene.view.hand
    if hand and (view.deciding or not (view.placed.total or view.out_of_money)):
        won = _won_by_hand(hand, scene.win.tier)
        return None if scene.unnamed else Caption(*felt_wording.player_caption(hand), lit=won)
    return None if scene.moving or scene.guided else Caption(*felt_wording.invitation(view))


def _won_by_hand(hand: BoxView, tier: Tier) -> bool:
    return bool(tier and hand.settlement and hand.settlement.decision is Decision.BET)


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
        view, verdict = scene.view, verdict_of(scene)
        printed = printing_of(scene)
        self.printing.say(None if verdict else printed, printed.text)
        self.result.say(verdict, verdict.result.text if verdict else "")
        self.result.setToolTip(plain_tooltip(verdict.result.text) if verdict else "")
        self.show_dealer(view.hand)
        self.player.show_caption(_ribbon(scene))

    def show_dealer(self, hand: BoxView | None) -> None:
        settled = hand and hand.settlement
        self.dealer.show_caption(
            Caption(*felt_wording.dealer_caption(hand)) if hand and settled else None
        )
