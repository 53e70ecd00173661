"""Choosing a language, and typing in it."""

import re
from dataclasses import replace
from decimal import Decimal
from gettext import NullTranslations
from random import Random

import pytest
from babel.localedata import locale_identifiers
from played import CLOSE_BET, FOLD, play
from pseudo_language import pseudo_language

from caribstud_gui import cli
from caribstud_gui.history.export import export_history
from caribstud_gui.model.cards import DECK, from_codes
from caribstud_gui.model.money import USD
from caribstud_gui.storage.spoken import speak_as_asked
from caribstud_gui.storage.tables.currencies import CURRENCY_CODES, currency_of
from caribstud_gui.storage.tables.table_file import TableFileError, write_table_file
from caribstud_gui.words import languages
from caribstud_gui.words.amounts import AmountError, parse_amount, parse_count, parse_percent
from caribstud_gui.words.catalogue import Language, language, locale, speak
from caribstud_gui.words.languages import language_for, system_locales, translations
from caribstud_gui.words.names import card_name, card_names
from caribstud_gui.words.numbers import listed, money_text, number_text, percent_text
from caribstud_gui.words.typed_cards import CardError, parse_cards

PLACES = ["en_US", "en_IN", "en_ZA", "de", "de_CH", "de_AT", "es", "es_MX", "fr", "fr_CA", "ru"]
PLACES += ["zh", "it", "tr", "sv", "ar", "he", "my", "ja"]


@pytest.fixture(autouse=True)
def english_afterwards(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")
    yield
    speak(Language())


@pytest.fixture
def spoken(monkeypatch):
    monkeypatch.setattr(languages, "codes", lambda: ["en", "de", "es", "zh"])


@pytest.mark.parametrize(
    ("wanted", "system", "code", "shown"),
    [
        ("", "LANG=C", "en", "$100,000.50"),
        ("", "LANG=C.UTF-8 LANGUAGE=de", "en", "$100,000.50"),
        ("", "LANG=de_DE.UTF-8", "de", "100.000,50 $"),
        ("", "LANG=en_IN", "en", "$1,00,000.50"),
        ("", "LANG=en_GB", "en", "$100,000.50"),
        ("", "LANG=en_CA", "en", "US$100,000.50"),
        ("", "LANG=es_MX", "es", "USD 100,000.50"),
        ("", "LANG=it_IT@euro", "en", "100.000,50 $"),
        ("", "LANG=it_IT LANGUAGE=it:es", "es", "100.000,50 $"),
        ("", "LANG=en_US LC_NUMERIC=de_DE", "en", "100.000,50 $"),
        ("", "LANG=zh_TW", "zh", "US$100,000.50"),
        ("", "LANG=ar_EG LC_ALL=POSIX", "en", "$100,000.50"),
        ("de", "LANG=en_US", "de", "100.000,50 $"),
        ("es", "LANG=es_MX", "es", "USD 100,000.50"),
        ("en", "LANG=de_DE", "en", "$100,000.50"),
        ("en-in", "LANG=de_DE", "en", "$1,00,000.50"),
        ("../de", "LANG=es_ES", "es", "100.000,50 $"),
    ],
)
def test_the_words_and_formats_that_a_player_gets(monkeypatch, spoken, wanted, system, code, shown):
    for setting in system.split():
        monkeypatch.setenv(*setting.split("="))
    speak(language_for(wanted, system_locales()))
    assert (language(), money_text(USD, 10_000_050).replace("\xa0", " ")) == (code, shown)


def test_english_words_keep_english_lists():
    speak(Language(locale="it_IT"))
    assert listed("abc") == "a, b, and c"


def test_the_flag_comes_before_the_setting(spoken, disk_save, tmp_path):
    disk_save.store_settings({"language": "es"})
    speak_as_asked([f"--data-dir={tmp_path}"])
    assert language() == "es"
    speak_as_asked(["--data-dir", str(tmp_path), "--language", "de-ch"])
    assert (language(), locale()) == ("de", "de_CH")


def test_an_unknown_language_is_refused(capsys, tmp_path):
    assert cli.main(["edge", "--data-dir", str(tmp_path), "--language", "klingon"]) == 2
    assert '--language: "klingon" is not the code of a language' in capsys.readouterr().err


def test_whatever_is_shown_can_be_typed_back():
    random = Random(25)
    for place in (*PLACES, "tok", *random.sample(sorted(locale_identifiers()), 25)):
        speak(Language(locale=place))
        for code in ("USD", "EUR", "JPY", "KWD", "MMK", *random.sample(sorted(CURRENCY_CODES), 8)):
            currency = currency_of(code)
            for digits in range(1, 10):
                step = random.choice((currency.coin, 100))
                amount = random.randrange(10**digits) * step
                shown = money_text(currency, amount)
                for typed in (shown, " ".join(shown.split())):
                    assert parse_amount(typed, currency) == amount, (place, typed)
        for digits in range(1, 8):
            count = random.randrange(10**digits)
            assert parse_count(number_text(count)) == count, place
            points = Decimal(random.randrange(10 ** (digits % 5 + 1))) / 1000
            assert parse_percent(percent_text(points)) == points, place


def outcome(text, currency):
    try:
        return parse_amount(text, currency)
    except AmountError:
        return None


@pytest.mark.parametrize("code", ["USD", "KWD"])
def test_no_locale_gives_a_text_another_value(code):
    currency = currency_of(code)
    texts = "1,000 2.50 2,50 1.000 2.500 2,500 0,500 1.000,50 1,000.50 1.000.000 1,5k 1234,567"
    usual = {text: outcome(text, currency) for text in texts.split()}
    for place in PLACES:
        speak(Language(locale=place))
        assert (outcome("2.50", currency), outcome("1,000", USD)) == (250, 100_000)
        for text, value in usual.items():
            assert value is None or outcome(text, currency) in (value, None), (place, text)


def test_what_the_locale_leaves_in_doubt_is_refused():
    for place, text, code in (("de", "2.500", "KWD"), ("fr", "1.000", "EUR")):
        speak(Language(locale=place))
        with pytest.raises(AmountError, match="unclear"):
            parse_amount(text, currency_of(code))


def test_a_table_file_is_the_same_in_every_locale(library, tmp_path):
    rules = replace(library.find("live").rules, name="Mine")
    path = tmp_path / "mine.toml"
    write_table_file(rules, path)
    written = path.read_text("utf-8")
    speak(Language(locale="de", code="de"))
    assert library.find(str(path)).rules == rules
    write_table_file(rules, tmp_path / "again.toml")
    assert (tmp_path / "again.toml").read_text("utf-8") == written
    path.write_text(re.sub(r"max_ante = .*", 'max_ante = "1.000"', written), "utf-8")
    with pytest.raises(TableFileError, match="unclear"):
        library.find(str(path))


@pytest.mark.parametrize("name", ["history.csv", "history.json"])
def test_so_is_the_export(disk_save, tmp_path, name):
    play(disk_save, "casino", CLOSE_BET, FOLD)
    export_history(tmp_path, tmp_path / name)
    english = (tmp_path / name).read_bytes()
    with pseudo_language():
        assert export_history(tmp_path, tmp_path / name) == 1
    assert (tmp_path / name).read_bytes() == english


class Sample(NullTranslations):
    def __init__(self, words):
        super().__init__()
        self.words = words

    def gettext(self, message):
        return self.words.get(message, message)

    def pgettext(self, context, message):
        return self.words.get(context, message)


FRENCH = {"Ace": "As", "Queen": "Dame", "typed between rank and suit": "de"}
FRENCH |= {"typed ranks": ",,,,,,,,,V,D,R roi,", "typed suits": "trèfle, carreau, cœur, p pique"}
CHINESE = {"typed suits": "梅花, 方块, 红桃 红心, 黑桃"}


@pytest.mark.parametrize(
    ("words", "typed", "meant"),
    [
        (FRENCH, "As Kd", "As Kd"),
        (FRENCH, "as de cœur, Roi de TREFLE, Vp", "Ah Kc Js"),
        (FRENCH, "As Dame de carreau As ♥", "As Qd Ah"),
        (FRENCH, "As Dh", "As Qh"),
        (FRENCH, "pique As cœur 10", "As Th"),
        (CHINESE, "黑桃A红心10、方块k", "As Th Kd"),
    ],
)
def test_cards_can_be_typed_by_their_local_names(words, typed, meant):
    speak(Language(Sample(words)))
    assert parse_cards(typed, range(6)) == from_codes(meant)


def test_a_local_word_that_is_no_card_is_quoted():
    speak(Language(Sample(FRENCH)))
    with pytest.raises(CardError, match='"Valise" is not a card'):
        parse_cards("Rp Valise", 2)


@pytest.mark.parametrize("code", languages.codes())
def test_each_language_reads_its_own_card_names_and_the_english_codes(code):
    speak(Language(translations(code), code=code))
    for typed in (card_names(DECK), " ".join(map(card_name, DECK)), " ".join(map(str, DECK))):
        assert parse_cards(typed, len(DECK)) == tuple(DECK)
