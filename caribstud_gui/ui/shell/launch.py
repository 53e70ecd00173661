"""Wiring: from the options to a running window."""

import signal
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from ... import __version__
from ...arguments import Options
from ...controller import Controller
from ...storage.save.peek import stored_settings
from ...storage.save.save import Save, SaveDamaged, SaveError
from ...storage.settings import Settings
from ...storage.tables.library import BUILT_IN, Library
from ...storage.tables.table_file import TableFileError
from ...words.catalogue import tr
from ...words.numbers import dates_follow
from ..preferences import Preferences
from ..style.application import application
from . import faults
from .instance import Instance
from .keyboard import Keyboard
from .window import MainWindow


def run(options: Options) -> int:
    app = application()
    app.setApplicationName("caribstud")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("caribstud")
    dates_follow(QLocale.system().name())
    Keyboard(app)
    with suppress(ValueError):  # Only the main thread may.
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Being killed loses nothing.
    faults.report_to(options.data_dir)
    if options.practice:
        return _show(app, open_window(options, None), options)
    # Where a game that is already open should go.
    flags = {"table": options.table and options.table.key, "challenge": options.challenge}
    people = "\n".join(player.name for player in options.players if player.name)
    flags |= {"tournament": options.tournament, "players": people}
    wish = {flag: str(value) for flag, value in flags.items() if value}
    with closing(Instance(options.data_dir, wish)) as instance:
        return _play(app, options, instance)


def open_window(options: Options, save: Save | None) -> MainWindow:
    """With no save, it is a practice table."""
    stored = save.settings() if save else stored_settings(options.data_dir)
    settings = Settings.from_stored(stored)
    speed, coach = options.speed or settings.speed, options.coach or settings.coach
    settings = replace(settings, speed=speed, coach=coach)
    library = Library(options.data_dir)
    try:  # Looked up again: opening the save can show that a renamed file is an old table.
        entry, trouble = library.get(options.table.key if options.table else settings.table), ""
    except TableFileError as error:
        entry = library.get(BUILT_IN[0])
        trouble = tr("Your last table cannot be opened. {reason}").format(reason=error)
    if save:
        controller = Controller(save, entry)
    else:
        controller = Controller.for_practice(entry, options.deals, options.balance, options.seed)
    if options.hands:
        controller.want_hands(options.hands)
    preferences = Preferences(settings, controller.save)
    window = MainWindow(controller, preferences, library, options.data_dir)
    if options.table:
        preferences.change(table=entry.key)
    if trouble:
        window.presenter.say(trouble)
    if options.challenge:
        window.features.school.challenge(options.challenge)
    elif options.tournament:
        if options.seed is not None:
            window.features.tournaments.random = Random(options.seed)
        window.features.tournaments.start(options.tournament, options.players)
    elif save and not save.last_hand_id():
        window.ready.connect(lambda: window.features.school.offer_course())
    return window


def _play(app: QApplication, options: Options, instance: Instance) -> int:
    """Damage can come to light at any time, and the table reopens once it has been dealt with."""
    while True:
        try:
            if not instance.claim():
                return 0
            faults.record_crashes(options.data_dir)
            with closing(Save.open(options.data_dir)) as save:
                window = open_window(options, save)
                window.ready.connect(instance.listen)
                instance.summoned.connect(window.answer_summons)
                status = _show(app, window, options)
                if window.damage:
                    raise window.damage
                window.upkeep.finish()
                return status
        except SaveError as error:
            if options.smoke_test:
                raise SystemExit(f"caribstud: {error}") from None
            from . import recovery

            instance.listen()
            if not isinstance(error, SaveDamaged):
                practise = recovery.offer_practice(error)
                return _show(app, open_window(options, None), options) if practise else 1
            if not recovery.recover(options.data_dir, error):
                return 1


def _show(app: QApplication, window: MainWindow, options: Options) -> int:
    window.show()
    if options.smoke_test:
        from .smoke import play_a_hand

        play_a_hand(window)
    status = app.exec()
    window.close()
    window.deleteLater()  # After damage to the save, another takes its place.
    return status
