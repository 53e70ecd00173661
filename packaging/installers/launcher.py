"""The desktop entry and the metainfo, in every language that the game has."""

from collections.abc import Iterator
from datetime import date
from gettext import GNUTranslations
from html import escape

from caribstud_gui.words.catalogue import N_
from installers.project import APP_ID, CATALOGUES, PACKAGING, VERSION

_NAME = N_("Caribbean Stud")
_ENTRY = {
    "Name": _NAME,
    "GenericName": N_("Card Game"),
    "Comment": N_("Play and learn Caribbean Stud poker, for play money"),
    # Translators: what people may search their desktop for. Each word ends in a plain semicolon.
    "Keywords": N_("poker;casino;cards;odds;"),
}
_METAINFO = {
    "name": _NAME,
    "summary": N_("Play and learn Caribbean Stud poker"),
    "p": N_(
        "Play Caribbean Stud at a casino table, for play money. A coach shows what each decision"
        " is worth, from exact odds. The game works offline, with no account and no real money."
    ),
}


def desktop_entry() -> str:
    lines = [
        f"{key}[{code}]={text}\n" if code else f"{key}={text}\n"
        for key, message in _ENTRY.items()
        for code, text in _in_each_language(message)
    ]
    return _template("caribstud.desktop") + "".join(lines)


def metainfo(released: date) -> str:
    def elements(tag: str) -> Iterator[str]:
        for code, text in _in_each_language(_METAINFO[tag]):
            marked = f' xml:lang="{code}"' if code else ""
            yield f"<{tag}{marked}>{escape(text, quote=False)}</{tag}>"

    worded = {tag: "\n  ".join(elements(tag)) for tag in _METAINFO}
    return _template("metainfo.xml").format(id=APP_ID, version=VERSION, date=released, **worded)


def _in_each_language(message: str) -> Iterator[tuple[str, str]]:
    yield "", message
    for code, path in CATALOGUES.items():
        with path.open("rb") as file:
            yield code, GNUTranslations(file).gettext(message)


def _template(name: str) -> str:
    return (PACKAGING / "linux" / name).read_text("utf-8")
