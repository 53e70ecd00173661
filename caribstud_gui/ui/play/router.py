"""Takes the player's commands to the controller of the table that they are sitting at."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...controller import Controller
from ...model.cards import Card, Cards
from ...model.hand import Hand
from ...model.money import dollars
from ...model.payout import Decision
from ...model.table import Action, Refused
from ...storage.save.save import SaveError
from ...storage.tables.library import TableEntry
from ..preferences import Preferences
from ..table.commands import CHIPS, Command, Commands
from ..table.felt import Felt
from ..text import wording
from ..text.wording import tr
from . import coaching
from .presenter import Presenter


class Router(QObject):
    """`home` is the table that the game opened on. Practice and replays lead back to it."""

    failed = Signal(object)  # A SaveError.

    def __init__(
        self,
        window: QWidget,
        home: Controller,
        felt: Felt,
        commands: Commands,
        presenter: Presenter,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self.home = self.controller = home
        self.replaying = False
        self._window, self._felt, self._commands = window, felt, commands
        self._presenter, self._preferences = presenter, preferences
        self._last_chip: int | None = None
        commands.invoked.connect(self.invoke)
        felt.pressed.connect(self._skip)
        presenter.busy_changed.connect(self._enable_commands)
        presenter.rested.connect(self._on_rest)
        preferences.changed.connect(self._apply_preferences)
        home.changed.connect(presenter.present)
        self._sit(home)

    @property
    def between_hands(self) -> bool:
        return not (self._presenter.busy or self.replaying or self._presenter.shown.view.deciding)

    def invoke(self, command: Command) -> None:
        if command is Command.BACK and self._visiting:
            self._sit(self.home)
        elif self._presenter.busy:
            self._presenter.skip()
        elif command is Command.ODDS:
            self._toggle_odds()
        elif not self.replaying:
            self._presenter.skip()
            self._attempt(partial(self._perform, command))

    def choose_table(self, entry: TableEntry, controller: Controller | None = None) -> None:
        self._presenter.skip()
        if self.replaying:
            self._sit(self.home)
        controller = controller or self.controller
        if self._attempt(partial(controller.choose_table, entry)):
            if controller.entry != entry:
                self._presenter.say(tr("This hand is finished first, under its own rules."))
            if not controller.practice:
                self._preferences.change(table=entry.key)

    def offer_new_bankroll(self) -> None:
        from ..widgets.dialog import ask

        view = self._presenter.shown.view
        question = tr("Replace your {0} with a new bankroll of {1}? Your history is kept.")
        ask(
            self._window,
            tr("New bankroll"),
            question.format(
                dollars(view.balance + view.placed.total), dollars(view.rules.new_bankroll)
            ),
            go=tr("Start a new bankroll"),
            stay=tr("Keep playing"),
            then=partial(self._attempt, self.controller.new_bankroll),
        )

    def practise(self, player: Cards, up: Card) -> None:
        practice = self.controller.practise(player, up)
        self._sit(practice)
        self.invoke(Command.DEAL)

    def replay(self, hand: Hand, decision: Decision) -> None:
        self._sit(self.home)
        self.replaying = True
        self._felt.show_mode(tr("REPLAY · no money at stake"), can_go_back=True)
        self._presenter.present(*self.home.replay(hand, decision))

    def note_odds_seen(self) -> None:
        self._attempt(self.controller.note_odds_seen)

    @property
    def _visiting(self) -> bool:
        return self.replaying or self.controller is not self.home

    def _sit(self, controller: Controller) -> None:
        self._presenter.skip()
        self.controller.changed.disconnect(self._presenter.present)
        controller.changed.connect(self._presenter.present)
        self.controller, self.replaying = controller, False
        controller.seat_players(self._preferences.now.other_players)
        badge = tr("PRACTICE · nothing is saved") if controller.practice else ""
        self._felt.show_mode(badge, self._visiting)
        title = tr("Caribbean Stud (practice)") if controller.practice else tr("Caribbean Stud")
        self._window.setWindowTitle(title)
        self._presenter.present(controller.state)

    def _skip(self) -> None:
        if self._presenter.busy:
            self._presenter.skip()

    def _perform(self, command: Command) -> None:
        controller, view = self.controller, self._presenter.shown.view
        chips = view.rules.chips
        match command:
            case _ if command in CHIPS:
                self._add_chip(chips[CHIPS.index(command)])
            case Command.LAST_CHIP:
                # At first, the smallest chip that is an ante by itself.
                first = next((chip for chip in chips if chip >= view.rules.min_ante), chips[-1])
                self._add_chip(self._last_chip if self._last_chip in chips else first)
            case Command.UNDO:
                controller.undo()
            case Command.CLEAR:
                controller.clear()
            case Command.DOUBLE:
                controller.double()
            case Command.JACKPOT:
                controller.toggle(Action.JACKPOT)
            case Command.BONUS:
                controller.toggle(Action.BONUS)
            case Command.DEAL:
                controller.deal()
            case Command.BET:
                self._decide(Decision.BET)
            case Command.FOLD:
                self._decide(Decision.FOLD)
            case Command.REFILL if view.out_of_money:
                controller.new_bankroll()

    def _add_chip(self, cents: int) -> None:
        self.controller.add_chip(cents)
        self._last_chip = cents

    def _decide(self, decision: Decision) -> None:
        shown, controller, warning = self._presenter.shown, self.controller, ""
        if shown.view.deciding and shown.view.hand and shown.advice:
            mode = self._preferences.now.coach
            warning = coaching.warning_for(shown.view.hand, shown.advice, mode, decision)
        if not warning:
            controller.decide(decision)
            return
        from ..widgets.dialog import ask

        controller.note_first_choice(decision)
        go = tr("{0} anyway").format(wording.decision_word(shown.view.rules, decision))
        then = partial(self._attempt, partial(controller.decide, decision))
        ask(self._window, tr("Coach"), warning, go=go, stay=tr("Think again"), then=then)

    def _toggle_odds(self) -> None:
        presenter = self._presenter
        if not presenter.shown.view.hand:
            presenter.say(tr("Deal a hand first, and H shows its odds."))
            return
        presenter.skip()
        presenter.odds_asked = not presenter.odds_asked
        presenter.refresh()
        self._note_odds_on_show()
        if note := presenter.scene.note:
            presenter.announce(note.text)

    def _note_odds_on_show(self) -> None:
        scene = self._presenter.scene
        if scene.note and scene.view.deciding and not self.replaying:
            self.note_odds_seen()

    def _attempt(self, move: Callable[[], object]) -> bool:
        try:
            move()
        except Refused as refusal:
            self._presenter.say(wording.notice(refusal.reason, self._presenter.shown.view))
        except SaveError as error:
            self.failed.emit(error)
        else:
            return True
        return False

    def _on_rest(self) -> None:
        self._enable_commands()
        if self.replaying:
            self._presenter.say(tr("That was a replay. Press Esc to go back to your table."))
            return
        self._note_odds_on_show()
        self._attempt(self.controller.move_on)

    def _enable_commands(self) -> None:
        view, enabled = self._presenter.shown.view, {Command.BACK} if self._visiting else set()
        if not self._presenter.busy:
            enabled |= {command for command in Command if command.needs in view.legal}
            enabled |= {Command.ODDS} if view.hand else set()
            enabled |= {Command.REFILL} if view.out_of_money else set()
        self._commands.enable_only(enabled)
        self._commands.name_fold(view.rules)

    def _apply_preferences(self) -> None:
        reseated = self.controller.seat_players(self._preferences.now.other_players)
        if reseated and not self.replaying:
            self._presenter.skip()
            self._presenter.present(self.controller.state)
        else:
            self._presenter.refresh()
            if not self._presenter.busy:
                self._note_odds_on_show()
