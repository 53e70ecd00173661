"""Takes the player's commands to the controller of the table that they are sitting at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...controller import Controller
from ...controller import Update as Update
from ...model.cards import Card, Cards, Deal
from ...model.plays import Decision, Exchange, Play
from ...model.round import Round, Wagers
from ...model.table import Action, Reason, Refused
from ...storage.save.errors import SaveError
from ...storage.save.save import Save
from ...storage.settings import CoachMode
from ...storage.tables.library import TableEntry
from ...words.catalogue import N_, tr
from ..felt.commands import CARDS, CHIPS, Command, Commands, commands_for
from ..felt.felt import Felt
from ..preferences import Preferences
from ..sound.cues import Cue
from ..text import wording
from . import coaching
from .presenter import Presenter

_PRACTICE = N_("PRACTICE · nothing is saved")
_ALWAYS = frozenset({Command.BACK, Command.REPEAT, Command.LOBBY})


@dataclass(frozen=True)
class Visit:
    """A spell away from the player's own table: practice, a replay, a lesson or a challenge."""

    badge: str
    coach: CoachMode | None = None  # In place of the player's setting.
    allowed: frozenset[Command | str] | None = None  # None for everything. A side bet is its key.
    back: str = ""  # In place of "Back to my table".
    bare: bool = False  # As in a casino: nothing is sorted, named, lit or explained.
    retold: Callable[[Update], Update] | None = None  # Each update passes through it to be shown.


class Router(QObject):
    """`home` is the table that the game opened on. Every visit leads back to it."""

    failed = Signal(object)  # A SaveError.
    left = Signal()  # A visit has ended.
    lobby_wanted = Signal()
    table_wanted = Signal()  # Whatever covers the felt should give way.
    end_wanted = Signal()  # A player who is out of a tournament has seen enough.
    allowed_changed = Signal()
    hand_changed = Signal(object)  # A BoxView, just dealt or played, before it is shown.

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
        self._visit: Visit | None = None
        self._window, self._felt, self._commands = window, felt, commands
        self._presenter, self._preferences = presenter, preferences
        self._last_chip: int | None = None
        commands.invoked.connect(self.invoke)
        felt.pressed.connect(self.skip)
        presenter.busy_changed.connect(self._enable_commands)
        presenter.rested.connect(self._on_rest)
        presenter.counted.connect(self._note_odds_on_show)
        felt.question.go.action.triggered.connect(self._go_ahead)
        felt.question.stay.action.triggered.connect(lambda: presenter.ask(None))
        preferences.changed.connect(self._apply_preferences)
        home.changed.connect(self._on_change)
        self._sit(home, None)

    @property
    def replaying(self) -> bool:
        return self._visit is not None and self.at_home

    @property
    def save(self) -> Save:
        return self.home.save

    @property
    def own_table(self) -> TableEntry:
        """Where the player's next hand for money will be dealt."""
        return self.home.next_entry

    @property
    def never_played(self) -> bool:
        return self.at_home and not (self.home.practice or self.home.state.view.hand)

    @property
    def at_home(self) -> bool:
        return self.controller is self.home

    @property
    def guided(self) -> bool:
        """Whether something other than the player chooses the table and the wagers."""
        return self._visit is not None and self._visit.allowed is not None

    @property
    def between_hands(self) -> bool:
        return not (self._presenter.busy or self._presenter.shown.view.deciding)

    def allows(self, command: Command | str) -> bool:
        allowed = self._visit.allowed if self._visit else None
        command = Command.ODDS if command is Command.DETAIL else command
        return allowed is None or command in allowed or command in _ALWAYS

    def invoke(self, command: Command | str) -> None:
        self.table_wanted.emit()
        if self._presenter.question and command in (Command.DEAL, Command.BACK):
            self._presenter.ask(None)
        elif command is Command.BACK and self._visit:
            self.go_home()
        elif self._presenter.busy or (self._presenter.closed and command is not Command.LOBBY):
            self.skip()
        elif self.allows(command):
            self._presenter.skip()
            self.attempt(partial(self._perform, command))
        elif self._presenter.hint:
            self._presenter.say(self._presenter.hint)
        elif self._presenter.shown.view.tournament and command in (Command.ODDS, Command.DETAIL):
            self._presenter.refuse(tr("The coach is silent in a tournament."))

    def skip(self) -> None:
        """For any click or key: it ends an animation, or else opens a hand that is face down."""
        if self._presenter.busy:
            self._presenter.skip()
        elif self._presenter.closed:
            self._presenter.open_cards()

    def visit(
        self,
        visit: Visit,
        entry: TableEntry,
        deals: Sequence[Deal] = (),
        wagers: Wagers | None = None,
        balance: int | None = None,
        plays: Sequence[Play] = (),
    ) -> None:
        """Sit at a new practice table. With `plays`, its first hand is taken up after them."""
        controller = Controller.for_practice(entry, balance=balance)
        controller.stage(deals, wagers)
        if plays:
            controller.deal()
        for play in plays:
            controller.play(play)
        self._sit(controller, visit)

    def join(self, controller: Controller, visit: Visit) -> None:
        """Sit at a table that something else has set up."""
        self._sit(controller, visit)

    def deal(self) -> None:
        """For whatever leads a visit, which may do what it does not allow the player."""
        self.attempt(self.controller.deal)

    def play(self, play: Play) -> None:
        self.attempt(partial(self.controller.play, play))

    def show_again(self) -> None:
        self._present(self.controller.state)

    def allow(self, commands: frozenset[Command | str] | None) -> None:
        if self._visit:
            self._visit = replace(self._visit, allowed=commands)
            self._enable_commands()
            self.allowed_changed.emit()

    def go_home(self) -> None:
        if self._visit:
            self._sit(self.home, None)
            self.left.emit()

    def choose_table(self, entry: TableEntry, controller: Controller | None = None) -> None:
        self._presenter.skip()
        if self.replaying or (self.guided and controller is None):
            self.go_home()
        controller = controller or self.controller
        if self.attempt(partial(controller.choose_table, entry)):
            if controller.entry != entry:
                self._presenter.say(tr("This hand is finished first, under its own rules."))
            if not controller.practice:
                self._preferences.change(table=entry.key)

    def practise(self, player: Cards, up: Card) -> None:
        practice = self.controller.practise(player, up)
        self.go_home()
        self._sit(practice, Visit(tr(_PRACTICE)))
        self.invoke(Command.DEAL)

    def replay(self, played: Round) -> None:
        self.go_home()
        watching = Visit(tr("REPLAY · no money at stake"), allowed=frozenset({Command.ODDS}))
        self._sit(self.home, watching)
        self._presenter.present(*self.home.replay(played))

    def note_odds_seen(self) -> None:
        """For a panel that can look up any hand, even one left waiting in a challenge or test."""
        from ...school.documents import note_aid

        self.attempt(partial(note_aid, self.save))
        for controller in {self.home, self.controller}:
            self.attempt(controller.note_odds_seen)

    @property
    def _coach(self) -> CoachMode:
        return (self._visit and self._visit.coach) or self._preferences.now.coach

    def _sit(self, controller: Controller, visit: Visit | None) -> None:
        self.table_wanted.emit()
        self._presenter.skip()
        self.controller.changed.disconnect(self._on_change)
        controller.changed.connect(self._on_change)
        self.controller, self._visit = controller, visit
        self._presenter.coach_muted = visit is not None and visit.coach is CoachMode.OFF
        self._presenter.bare = visit is not None and visit.bare
        controller.seat_players(self._preferences.now.other_players)
        practice = tr(_PRACTICE) if controller.practice else ""
        way_back = visit.back or tr("Back to my table") if visit else ""
        self._felt.show_mode(visit.badge if visit else practice, way_back)
        self._commands.name_back(visit.back if visit else "")
        own_practice = controller.practice and not self.guided
        title = tr("Caribbean Stud (practice)") if own_practice else tr("Caribbean Stud")
        self._window.setWindowTitle(title)
        self._present(controller.state)
        self.allowed_changed.emit()

    def _on_change(self, update: Update) -> None:
        if update.events:
            self.hand_changed.emit(update.view.hand)
        self._present(update)

    def _present(self, update: Update) -> None:
        retold = self._visit.retold if self._visit else None
        self._presenter.present(retold(update) if retold else update)

    def _perform(self, command: Command | str) -> None:
        controller, view = self.controller, self._presenter.shown.view
        chips = view.rules.chips
        needs, seen = None if isinstance(command, str) else command.needs, view.tournament
        match command:
            case _ if seen and (seen.passing or not seen.turn) and needs not in {None, *view.legal}:
                self._presenter.refuse(self._presenter.next_step)
            case Command.TO_THE_END if seen and seen.watching:
                self.end_wanted.emit()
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
            case str(side_bet):
                controller.toggle(side_bet)
            case Command.HANDS:
                controller.hold()
            case Command.ALL_CARDS:
                controller.choose_all()
            case Command.DEAL:
                controller.deal()
            case _ if command in CARDS:
                if not view.deciding:
                    raise Refused(Reason.NO_HAND)
                controller.choose_card(self._presenter.scene.held[CARDS.index(command)])
            case Command.BUY:
                self._play_unless_warned(Exchange(view.chosen))
            case Command.BET | Command.FOLD:
                self._play_unless_warned(Decision.BET if command is Command.BET else Decision.FOLD)
            case Command.REFILL if self._out_of_money:
                controller.new_bankroll()
            case Command.ODDS:
                self._toggle_odds()
            case Command.DETAIL:
                self._toggle_detail()
            case Command.REPEAT:
                self._presenter.repeat()
            case Command.LOBBY:
                self.lobby_wanted.emit()

    @property
    def _out_of_money(self) -> bool:
        shown = self._presenter.shown
        return shown.view.out_of_money and not shown.elsewhere

    def _add_chip(self, cents: int) -> None:
        self.controller.add_chip(cents)
        self._last_chip = cents

    def _play_unless_warned(self, play: Play) -> None:
        view, question = self._presenter.shown.view, self._presenter.question
        offered = Action.BUY in view.legal if isinstance(play, Exchange) else view.deciding
        if question and question.play == play:
            self._go_ahead()
        elif offered and view.hand and coaching.may_ask(view.hand, self._coach, play):
            self._presenter.once_counted(partial(self.attempt, partial(self._warn_or_play, play)))
        else:
            self.controller.play(play)

    def _warn_or_play(self, play: Play) -> None:
        hand, advice = self._presenter.shown.view.hand, self._presenter.shown.advice
        assert hand and advice
        if warning := coaching.warning_for(hand, advice, self._coach, play):
            self.controller.note_first_choice(play)
            self._presenter.ask(wording.CoachQuestion(play, warning))
        else:
            self.controller.play(play)

    def _go_ahead(self) -> None:
        if question := self._presenter.question:
            self.play(question.play)

    def _toggle_detail(self) -> None:
        presenter = self._presenter
        presenter.detail_open = not (presenter.detail_open and presenter.scene.note)
        if not (note := presenter.scene.note):
            self._toggle_odds()
            return
        presenter.play(Cue.CLICK)
        presenter.refresh()
        presenter.announce(note.text if presenter.detail_open else note.brief)

    def _toggle_odds(self) -> None:
        presenter = self._presenter
        if not presenter.shown.view.hand:
            presenter.say(tr("Deal a hand first, and H shows its odds."))
            return
        presenter.odds_asked = not presenter.odds_asked
        presenter.play(Cue.CLICK)
        presenter.refresh()
        self._note_odds_on_show()
        if note := presenter.scene.note:
            presenter.announce(note.text)

    def _note_odds_on_show(self) -> None:
        scene = self._presenter.scene
        if scene.note and scene.view.deciding and not self.replaying:
            self.attempt(self.controller.note_odds_seen)

    def attempt(self, move: Callable[[], object]) -> bool:
        """Whether it was made. If not, the player has been told why."""
        try:
            move()
        except Refused as refusal:
            self._presenter.refuse(wording.notice(refusal.reason, self._presenter.shown.view))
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
        self.attempt(self.controller.move_on)

    def _enable_commands(self) -> None:
        view = self._presenter.shown.view
        enabled: set[Command | str] = {Command.BACK} if self._visit else set()
        if not (self._presenter.busy or self._presenter.closed):
            enabled |= {Command.REPEAT, Command.LOBBY}
            enabled |= commands_for(view.legal)
            enabled |= {Command.ODDS, Command.DETAIL} if view.hand else set()
            enabled |= {Command.REFILL} if self._out_of_money else set()
            enabled |= (
                {Command.TO_THE_END} if view.tournament and view.tournament.watching else set()
            )
        if len(view.rules.exchange_fees) < len(CARDS):
            enabled.discard(Command.ALL_CARDS)
        self._commands.enable_only(filter(self.allows, enabled))
        self._commands.name_fold(view.rules)

    def _apply_preferences(self) -> None:
        reseated = self.controller.seat_players(self._preferences.now.other_players)
        if reseated and not self.replaying:
            self.show_again()
        else:
            self._presenter.refresh()
            if not self._presenter.busy:
                self._note_odds_on_show()
