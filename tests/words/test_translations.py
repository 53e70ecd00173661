"""Every translation is complete and sound, and the check that says so can fail."""

from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog
from pseudo_language import template

from assets.src import messages

CARDS, SUITS = ("{count} card", "{count} cards"), "clubs, diamonds, hearts, spades"
RUSSIAN = {
    "&Bet {amount}": "&Бет {amount}",
    "<b>5% of</b> --table": "<b>5%</b> --table",
    CARDS: ("{count} карта", "{count} карты", "{count} карт"),
    SUITS: "трефы, бубны, черви, пики",
}


@pytest.fixture
def source():
    catalog = Catalog()
    for text in RUSSIAN:
        catalog.add(text, context="typed suits" if text == SUITS else None)
    return catalog


def translated(folder, source, changes=()):
    path = folder / "ru.po"
    catalog = messages.updated(messages.read(path), source)
    for message in messages.by_key(catalog).values():
        message.string = (RUSSIAN | dict(changes))[message.id]
    messages.write(catalog, path)
    return path


def test_every_language_is_complete():
    paths = {path.with_suffix(".po") for path in messages.FOLDER.glob("*.[pm]o")}
    found = [fault for path in sorted(paths) for fault in messages.faults(path, template())]
    assert not found, "\n".join(["Run assets/src/messages.py update, and translate:", *found[:40]])


def test_a_sound_translation_passes_compiles_and_is_left_as_it_is(tmp_path, source):
    path = translated(tmp_path, source)
    assert not list(messages.faults(path, source))
    with path.with_suffix(".mo").open("rb") as file:
        assert GNUTranslations(file).ngettext(*CARDS, 22) == "{count} карты"
    before = path.read_bytes()
    messages.write(messages.updated(messages.read(path), source), path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("&Bet {amount}", "", "missing"),
        ("&Bet {amount}", "&Бет {сумма}", "blanks"),
        ("&Bet {amount}", "&Бет {amount", "blanks"),
        ("&Bet {amount}", "Бет {amount}", "mnemonics"),
        ("<b>5% of</b> --table", "<b>5% --table", "markup"),
        ("<b>5% of</b> --table", "<b>5%</b> --стол", "flags"),
        (CARDS, ("одна карта", "{count} карты", "{count} карт"), "blanks"),
        (CARDS, ("{count} карта", "{count} карты"), "missing"),
        (SUITS, "трефы, бубны, c черви, пики", "needs 4 groups"),
    ],
)
def test_a_faulty_translation_is_found(tmp_path, source, english, text, fault):
    (found,) = messages.faults(translated(tmp_path, source, {english: text}), source)
    assert found.startswith(f"ru.po: {fault}")


def test_so_is_one_that_has_fallen_behind(tmp_path, source):
    path = translated(tmp_path, source)
    text = path.read_text("utf-8").replace('msgid "&Bet', '#, fuzzy\nmsgid "&Bet')
    path.write_text(text, "utf-8")
    source.add("New")
    source.delete(CARDS[0])
    found = [fault.split(": ")[1].split()[0] for fault in messages.faults(path, source)]
    assert found == ["fuzzy", "missing", "stale", "not"]
