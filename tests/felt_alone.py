"""The felt with no window round it, showing scenes of chosen hands."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from caribstud_gui.controller import Controller
from caribstud_gui.model.plays import Decision, Exchange
from caribstud_gui.storage.settings import CoachMode
from caribstud_gui.storage.tables.library import TableEntry
from caribstud_gui.ui.felt.commands import Commands, commands_for
from caribstud_gui.ui.felt.felt import Felt
from caribstud_gui.ui.felt.scene import Scene
from caribstud_gui.ui.play.coaching import note_for
from caribstud_gui.words.typed_cards import parse_deal


def play(rules, deal=None, *, ante=None, side=(), buy=None, decision=Decision.BET, **practice):
    """Every update of one hand, from the empty table on."""
    deals = [parse_deal(deal)] if deal else []
    controller = Controller.for_practice(
        TableEntry("table", rules), deals, **{"seed": 1, **practice}
    )
    updates = [controller.state]
    controller.changed.connect(updates.append)
    controller.add_chip(ante or rules.example_ante)
    for side_bet in side:
        controller.toggle(side_bet)
    controller.deal()
    if buy is not None:
        controller.choose_card(updates[-1].view.hand.cards[buy])
        controller.play(Exchange(updates[-1].view.chosen))
    controller.play(decision)
    return updates


def play_round(rules, deal, plays, *, side=()):
    """Every update of a round of several hands. A number among `plays` buys so many cards."""
    controller = Controller.for_practice(TableEntry("table", rules), [parse_deal(deal)], seed=1)
    updates = [controller.state]
    controller.changed.connect(updates.append)
    controller.add_chip(rules.example_ante)
    for side_bet in side:
        controller.toggle(side_bet)
    controller.deal()
    for each in plays:
        if isinstance(each, int):
            for card in updates[-1].view.hand.cards[:each]:
                controller.choose_card(card)
            each = Exchange(updates[-1].view.chosen)
        controller.play(each)
    return updates


def scene_of(update, coach=False):
    scene, hand = Scene(update.view), update.view.hand
    if coach and hand:
        return replace(scene, note=note_for(hand, update.advice, CoachMode.SHOW, asked=True))
    return scene


class FeltAlone(QWidget):
    def __init__(self, backdrops=None):
        super().__init__()
        self.commands = Commands(self)
        self.felt = Felt(self.commands, backdrops)
        self.felt.setParent(self)

    def show_scene(self, scene, size=(1280, 745)):
        self.felt.resize(*size)
        self.commands.enable_only(commands_for(scene.view.legal))
        self.felt.show_scene(scene)
        return self.felt
