"""A command-line parser whose help and errors come from the catalogue, not from argparse."""

from argparse import Action, ArgumentError, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Iterable
from functools import cache, partial
from typing import Any, NoReturn

from .. import __version__
from .amounts import excerpt
from .catalogue import tr
from .languages import codes, parse_language
from .numbers import listed


def examples(lines: Iterable[str]) -> str:
    return "\n  ".join([tr("Examples:"), *lines])


def not_among(text: str, choices: Iterable[str]) -> str:
    fault = tr('"{text}" is not one of the choices.').format(text=excerpt(text))
    return f"{fault} {_choose(choices)}"


class Parser(ArgumentParser):
    """A bad argument gets one line and status 2. A `type` refuses by raising ValueError."""

    def __init__(self, **settings: Any) -> None:
        settings["formatter_class"] = RawDescriptionHelpFormatter
        # No abbreviations, since a later flag could take one away.
        super().__init__(**settings, add_help=False, allow_abbrev=False, exit_on_error=False)
        self._arguments: dict[str, Action] = {}  # By the names that argparse's errors give.
        self._under = cache(self.add_argument_group)  # One group for each heading.
        self._under(tr("Arguments"))
        self.add_argument("-h", "--help", action="help", help=tr("show this help, and exit"))

    def add_argument(self, *names: str, heading: str = "", **settings: Any) -> Action:
        flag = names[0].startswith("-")
        name = "/".join(names) if flag else settings.get("metavar", names[0])
        if "type" in settings or "choices" in settings:
            read, choices = settings.get("type", str), settings.get("choices")
            settings["type"] = partial(self._read, name, read, choices)
        group = self._under(heading or (tr("Options") if flag else tr("Arguments")))
        self._arguments[name] = group.add_argument(*names, **settings)
        return self._arguments[name]

    def add_version(self) -> None:
        about, version = tr("show the version, and exit"), f"{self.prog} {__version__}"
        self.add_argument("--version", action="version", version=version, help=about)

    def add_language(self) -> None:
        """It has been obeyed before the parser was worded, and is only checked here."""
        about = tr("the language for this run ({codes})").format(codes=", ".join(codes()))
        self.add_argument("--language", metavar=tr("CODE"), type=parse_language, help=about)

    def add_commands(self) -> Any:
        """Its `add_parser` makes each command's Parser."""
        name = tr("COMMAND")
        self._arguments[name] = commands = self.add_subparsers(
            title=tr("Commands"), prog=self.prog, metavar=name, dest="command", required=True
        )
        return commands

    def refuse(self, reason: object, argument: str = "") -> NoReturn:
        line = ": ".join(filter(None, (self.prog, argument, str(reason))))
        self.exit(2, "".join(mark if mark.isprintable() else " " for mark in line) + "\n")

    def format_help(self) -> str:
        return super().format_help().replace("usage:", tr("Usage:"), 1)

    def error(self, message: str) -> NoReturn:
        raise ArgumentError(None, message)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        given = namespace or Namespace()
        try:
            given, unknown = super().parse_known_args(args, given)
        except ArgumentError as error:
            self.refuse(self._fault(error.argument_name, given), error.argument_name or "")
        if unknown:
            message = tr('"{text}" is not expected here. See "{program} --help".')
            self.refuse(message.format(text=excerpt(unknown[0]), program=self.prog))
        return given, []

    def _read(self, name: str, read: Any, choices: Iterable[str] | None, text: str) -> object:
        try:
            value = read(text)
        except ValueError as error:
            self.refuse(error, name)
        if choices is not None and value not in choices:
            self.refuse(not_among(text, choices), name)
        return value

    def _fault(self, name: str | None, given: Namespace) -> str:
        """What argparse found, told from where it stopped: its own words are English only."""
        if action := self._arguments.get(name or ""):
            if action.nargs == 0:
                return tr("This flag takes no value.")
            return _choose(action.choices) if action.choices else tr("This flag needs a value.")
        needed = {name: action.dest for name, action in self._arguments.items() if action.required}
        missing = [name for name, dest in needed.items() if getattr(given, dest, None) is None]
        message = tr('The command is not complete without {arguments}. See "{program} --help".')
        return message.format(arguments=listed(missing), program=self.prog)


def _choose(choices: Iterable[str]) -> str:
    return tr("Choose {choices}.").format(choices=listed(choices, "or"))
