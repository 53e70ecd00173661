"""Wiring: from the options to a running window."""

import signal
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QApplication

from ... import __version__
from ...arguments import Options
from ...controller import Controller
from ...storage.save.peek import stored_settings
from ...storage.save.save import Save, SaveDamaged, SaveError
from ...storage.settings import Settings
from ...storage.spoken import stored_language
from ...storage.tables.library import BUILT_IN, Library
from ...storage.tables.table_file import TableFileError
from ...words.catalogue import language, tr
from ...words.languages import ENGLISH
from ..preferences import Preferences
from ..style.application import application
from . import faults
from .instance import Instance
from .keyboard import Keyboard
from .language import missing_font, use_language
from .rebuilding import Rebuilder
from .window import MainWindow


def run(options: Options) -> int:
    app = application()
    app.setApplicationName("caribstud")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("caribstud")
    use_language(options.language or stored_language(options.data_dir))
    if language() != ENGLISH:
        application()  # Its typefaces may differ.
    Keyboard(app)
    with suppress(ValueError):  # Only the main thread may.
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Being killed loses nothing.
    faults.report_to(options.data_dir)
    if options.practice:
        return _practise(app, options)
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
    wanted = options.language or settings.language
    settings = replace(settings, speed=speed, coach=coach, language=wanted)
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
    if trouble := trouble or missing_font(wanted):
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
                windows = Rebuilder(open_window(options, save), options.data_dir)
                windows.window.ready.connect(instance.listen)
                instance.summoned.connect(windows.answer_summons)
                status = _show(app, windows, options)
                window = windows.window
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
                return _practise(app, options) if practise else 1
            if not recovery.recover(options.data_dir, error):
                return 1


def _practise(app: QApplication, options: Options) -> int:
    return _show(app, Rebuilder(open_window(options, None), options.data_dir), options)


def _show(app: QApplication, windows: Rebuilder, options: Options) -> int:
    windows.window.show()
    if options.smoke_test:
        from .smoke import play_a_hand

        play_a_hand(windows.window)
    status = app.exec()
    windows.window.close()
    windows.window.deleteLater()  # After damage to the save, another takes its place.
    return status
