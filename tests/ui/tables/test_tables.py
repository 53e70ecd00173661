from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, LIVE, MARINA, OASIS, SALON
from learning_windows import opened
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox, QPushButton

from caribstud_gui.model.rules import Decor
from caribstud_gui.model.side_bets.jackpot import Prize
from caribstud_gui.storage.tables.library import BUILT_IN, TableEntry
from caribstud_gui.storage.tables.table_fields import rules_from
from caribstud_gui.storage.tables.table_file import read_table_file
from caribstud_gui.ui.tables import editor as editor_module
from caribstud_gui.ui.tables import form as form_module
from caribstud_gui.ui.tables.editor import TableEditor
from caribstud_gui.ui.tables.form import TableForm
from caribstud_gui.ui.tables.window import TablesDialog
from caribstud_gui.words.numbers import currency_sign

OWN = replace(CASINO, name="<b>Tom & Jerry</b> 赌场", side_bets=CASINO.side_bets + LIVE.side_bets)


@pytest.fixture
def own(library):
    return library.save(OWN)


@pytest.fixture
def dialog(qtbot, library, own, save):
    (library.folder / "bad.toml").write_text("nmae = 1")
    return opened(qtbot, TablesDialog(None, library, own, save))


@pytest.fixture
def editor(dialog):
    dialog.edit_button.click()
    return showing(dialog, TableEditor)


def showing(parent, kind):
    (child,) = [child for child in parent.findChildren(kind) if child.isVisible()]
    return child


def answer(parent, button):
    showing(parent, QMessageBox).findChild(QPushButton, button).click()


def pick(dialog, path):
    chooser = showing(dialog, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def fill(editor, typed):
    for key, text in typed.items():
        if choice := editor.form.choices.get(key):
            choice.setCurrentIndex(choice.findData(text))
        else:
            editor.form.fields[key].setText(text)


def test_the_current_table_is_selected_and_its_name_stays_text(dialog, own):
    assert dialog.selected == own
    assert dialog.page.toPlainText().startswith(OWN.name)
    assert dialog.list.currentItem().text().startswith(OWN.name)
    assert "&lt;b>Tom &amp; Jerry" in dialog.list.currentItem().toolTip()


def test_the_current_table_is_scrolled_into_a_small_window(qtbot, library, save):
    last = [library.save(replace(CASINO, name=f"Table {n}")) for n in range(4)][-1]
    dialog = opened(qtbot, TablesDialog(None, library, last, save))
    tables, view = dialog.list, dialog.list.viewport()
    tall = view.height()
    dialog.resize(850, 430)
    qtbot.waitUntil(lambda: view.height() < tall)
    qtbot.waitUntil(lambda: tables.visualItemRect(tables.currentItem()).bottom() < view.height())


def test_a_bad_file_is_listed_with_its_message_and_cannot_be_played(dialog):
    dialog.list.setCurrentRow(len(BUILT_IN) + 1)
    assert "bad.toml" in dialog.list.currentItem().text()
    assert "nmae: This is not a known key. Did you mean name?" in dialog.page.toPlainText()
    assert not dialog.play_button.isEnabled()


def test_enter_plays_the_selected_table_once(dialog, qtbot):
    chosen = []
    dialog.chosen.connect(chosen.append)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Up)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Return)
    assert chosen == [TableEntry("marina", MARINA)]
    assert not dialog.isVisible()


def test_a_built_in_table_is_copied_not_changed(dialog, library):
    changed = QSignalSpy(dialog.changed)
    dialog.list.setCurrentRow(0)
    assert not dialog.edit_button.isEnabled()
    assert not dialog.delete_button.isEnabled()
    dialog.copy_button.click()
    showing(dialog, TableEditor).save_button.click()
    assert dialog.selected == library.find("Classic 2")
    assert dialog.selected.rules == replace(CLASSIC, name="Classic 2")
    assert changed.count() == 1


def test_a_new_table_starts_from_the_usual_casino_rules(dialog):
    dialog.list.setCurrentRow(0)
    dialog.new_button.click()
    showing(dialog, TableEditor).save_button.click()
    assert dialog.selected.rules == replace(
        CASINO, name="My table", seats=1, side_bets=(), max_hands=1
    )


def test_the_fields_stay_clear_in_a_currency_of_three_decimals(editor, library, own):
    fill(editor, {"currency": "KWD"})
    editor.save_button.click()
    assert library.get(own.key).rules.jackpot == CASINO.jackpot


def test_deleting_asks_first(dialog, library, own):
    changed = QSignalSpy(dialog.changed)
    dialog.delete_button.click()
    answer(dialog, "stayButton")
    assert own in library.listing()[0]
    dialog.delete_button.click()
    answer(dialog, "goButton")
    assert own not in library.listing()[0]
    assert (dialog.list.count(), changed.count()) == (len(BUILT_IN) + 1, 1)


def test_export_then_import(dialog, own, tmp_path):
    dialog.export_button.click()
    pick(dialog, tmp_path / "shared")
    assert read_table_file(tmp_path / "shared.toml") == OWN
    dialog.import_button.click()
    pick(dialog, tmp_path / "shared.toml")
    assert dialog.selected.key != own.key
    assert dialog.selected.rules == replace(OWN, name=OWN.name + " 2")


def test_a_bad_import_is_explained_and_adds_nothing(dialog, library):
    dialog.import_button.click()
    pick(dialog, library.folder / "bad.toml")
    assert "Did you mean name?" in showing(dialog, QMessageBox).text()
    assert len(list(library.folder.iterdir())) == 2


def test_the_editor_changes_every_kind_of_field_and_keeps_the_key(editor, library, own):
    fill(editor, {"name": "Quay", "seats": "3", "fold_word": "Pass", "min_ante": "$10"})
    fill(editor, {"max_ante": "1,000", "pays.royal_flush": "200 to 1", "jackpot.stake": "2"})
    fill(editor, {"jackpot.start": "500", "jackpot.contribution_percent": "50%"})
    fill(editor, {"jackpot.pays.flush": "", "jackpot.pays.straight": "1%"})
    fill(editor, {"unqualified_dealer": "compares_hands", "felt": "navy", "max_hands": "1"})
    editor.form.offers["bonus"].click()
    editor.save_button.click()
    rules = library.get(own.key).rules
    assert replace(rules, side_bets=()) == replace(
        CLASSIC, name="Quay", seats=3, fold_word="Pass", min_ante=1000, max_ante=100_000
    )
    jackpot = rules.jackpot
    assert (jackpot.stake, jackpot.start, jackpot.contribution_percent) == (200, 50_000, 50)
    assert jackpot.pays[4:7] == (Prize(percent=1), Prize(), Prize(10_000))


def test_a_fault_in_any_field_is_marked_named_and_blocks_saving(editor):
    for key, field in editor.form.fields.items():
        if not field.isEnabled():
            continue
        good = field.text()
        field.setText("-" * 70)
        assert [k for k, f in editor.form.fields.items() if f.property("wrong")] == [key]
        assert editor.problem_label.text().startswith(field.accessibleName())
        assert not editor.save_button.isEnabled()
        field.setText(good)
        assert editor.save_button.isEnabled()
    fill(editor, {key: "" for key in editor.form.fields if key.startswith("bonus.pays")})
    assert editor.problem_label.text().startswith("5+1 bonus: No hand wins")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"pays.flush": "70"}, "The odds for a flush are higher than for a full house"),
        ({"max_payout": "50"}, "The maximum payout is less than the highest bet"),
        ({"currency": "EUR"}, "Each currency has its own bankroll"),
        ({"bonus.stake": "986"}, "A new bankroll of $1,000 cannot afford"),
    ],
)
def test_an_odd_table_gets_a_caution_but_can_be_saved(editor, typed, said):
    fill(editor, typed)
    assert editor.problem_label.text().startswith(said)
    assert editor.save_button.isEnabled()


def test_another_tables_name_is_refused(editor, library, own):
    fill(editor, {"name": "CASINO"})
    editor.save_button.click()
    assert "Another table has this name" in editor.problem_label.text()
    assert library.get(own.key) == own


def test_the_house_edge_follows_the_odds(editor, qtbot):
    def reads(text):
        qtbot.waitUntil(lambda: editor.price.edge_label.text().startswith(text), timeout=60_000)

    reads("House edge 5.224%")
    fill(editor, {"name": "", "pays.four_of_a_kind": "25", "pays.full_house": "10"})
    fill(editor, {"pays.flush": "7", "pays.straight": "5"})
    reads("House edge 3.704%")
    fill(editor, {"pays.pair": "2"})
    reads("Player's edge")
    fill(editor, {"pays.pair": ""})
    assert "%" not in editor.price.edge_label.text()


def test_the_side_bets_returns_follow_their_prizes(editor):
    assert "jackpot returns 39.16%. The 5+1 bonus returns 91.44%" in editor.price.detail.text()
    fill(editor, {"jackpot.start": "20,000"})
    assert "jackpot returns 42.09%" in editor.price.detail.text()


def test_tab_reaches_every_field_in_reading_order_and_enter_saves(editor, qtbot, library, own):
    form = editor.form
    form.more.click()
    fill(editor, {"exchange_fee": "1"})
    fields = [field for field in form.fields.values() if field.isEnabled()]
    visited = []
    for page in range(form.tabs.count()):
        form.tabs.setCurrentIndex(page)
        form.tabs.tabBar().setFocus()
        while editor.focusWidget() is not editor.save_button:
            visited.append(editor.focusWidget())
            qtbot.keyClick(editor.focusWidget(), Qt.Key.Key_Tab)
    assert [widget for widget in visited if widget in fields] == fields
    assert {*form.choices.values(), *form.offers.values(), *form.ticks.values()} < {*visited}
    form.tabs.setCurrentIndex(0)
    fields[0].setFocus()
    qtbot.keyClicks(fields[0], "!")
    qtbot.keyClick(fields[0], Qt.Key.Key_Return)
    assert "!" in library.get(own.key).rules.name


def test_escape_asks_before_losing_changes(editor, qtbot, library, own):
    fill(editor, {"seats": "2"})
    qtbot.keyClick(editor, Qt.Key.Key_Escape)
    answer(editor, "stayButton")
    assert editor.isVisible()
    qtbot.keyClick(editor, Qt.Key.Key_Escape)
    answer(editor, "goButton")
    assert not editor.isVisible()
    assert library.get(own.key) == own


def test_a_failed_save_keeps_what_was_typed(editor, library):
    library.folder.rename(library.folder.with_name("moved"))
    library.folder.write_text("in the way")
    fill(editor, {"seats": "2"})
    editor.save_button.click()
    assert "cannot be written" in showing(editor, QMessageBox).text()
    assert editor.isVisible()


def test_a_placard_in_pounds_is_copied_and_priced_at_both_ends(editor, qtbot, library, own):
    fill(editor, {"currency": "GBP", "min_ante": "£25", "max_ante": "500", "max_payout": "£5,000"})
    figures = "House edge 5.224% at an ante of £25  ·  House edge 6.071% at an ante of £500"
    qtbot.waitUntil(lambda: editor.price.edge_label.text() == figures, timeout=60_000)
    assert "cuts some wins above an ante of £25." in editor.price.detail.text()
    fill(editor, {"pays.royal_flush": "MAX", "felt": "wine", "jackpot.stake": "2,50"})
    fill(editor, {"jackpot.pays.straight_flush.at_most": "50k"})
    editor.form.ticks["jackpot.pays_after_fold"].click()
    editor.save_button.click()
    rules = library.get(own.key).rules
    assert (currency_sign(rules.currency), rules.max_payout, rules.felt) == (
        "£",
        500_000,
        Decor.WINE,
    )
    assert (rules.pays_max, rules.jackpot.stake, rules.jackpot.pays_after_fold) == ({9}, 250, True)
    assert rules.jackpot.pays[8] == Prize(percent=10, at_most=5_000_000)


@pytest.mark.parametrize("rules", [CLASSIC, SALON, OASIS, MARINA], ids=lambda rules: rules.name)
def test_a_table_comes_out_of_the_form_as_it_went_in(qtbot, rules):
    form = TableForm(rules, [CASINO, LIVE])
    qtbot.addWidget(form)
    assert rules_from(form.document()) == rules


def test_selling_a_card_shows_progress_until_the_rules_change_again(editor, qtbot):
    fill(editor, {"exchange_fee": "2"})
    assert editor.price.progress.isVisible()
    assert "%" not in editor.price.edge_label.text()
    fill(editor, {"exchange_fee": "none"})
    assert not editor.price.progress.isVisible()
    qtbot.waitUntil(lambda: "5.224%" in editor.price.edge_label.text(), timeout=60_000)


def test_enter_goes_to_a_fault_and_says_it(editor, qtbot, monkeypatch):
    said = []
    monkeypatch.setattr(editor_module, "announce", lambda _, text: said.append(text))
    key = "jackpot.pays.straight_flush"
    fill(editor, {f"{key}.at_least": "900", f"{key}.at_most": "800"})
    floor = editor.form.fields[f"{key}.at_least"]
    qtbot.keyClick(editor.focusWidget(), Qt.Key.Key_Return)
    assert editor.focusWidget() is floor
    assert floor.isVisible()
    qtbot.keyClick(floor, Qt.Key.Key_Return)
    fault = "The floor for a straight flush: $900 is above the ceiling of $800."
    assert said == [floor.accessibleDescription()] == [f"{fault} Lower it, or raise the ceiling."]


def test_a_key_with_no_field_is_kept(qtbot, monkeypatch):
    document_of = form_module.document_of
    monkeypatch.setattr(form_module, "document_of", lambda rules: document_of(rules) | {"new": 7})
    qtbot.addWidget(form := TableForm(CASINO, [LIVE]))
    assert form.document()["new"] == "7"


def test_several_hands_and_fees_are_typed_and_their_faults_named(editor, library, own):
    fill(editor, {"exchange_fee": "1, 2, 3, 2, 1, 1"})
    assert editor.problem_label.text().startswith("Fees for new cards: The list has 6 fees.")
    fill(editor, {"exchange_fee": "1, 2, 3, 2, 1"})
    assert editor.problem_label.text().startswith("Hands at once: A round could need 55 cards")
    fill(editor, {"max_hands": "2"})
    editor.form.ticks["must_bet_after_most"].click()
    rules = replace(OWN, max_hands=2, exchange_fees=(1, 2, 3, 2, 1), must_bet_after_most=True)
    assert editor.placard.rules == rules
    editor.save_button.click()
    assert library.get(own.key).rules == rules


@pytest.mark.parametrize(("today", "start"), [(85_000_25, 10_000_00), (6_500_00, 1_000_00)])
def test_todays_meter_is_the_tables_meter_and_no_floor(editor, library, own, save, today, start):
    assert not editor.form.fields["jackpot.start"].isVisibleTo(editor.form.tabs.widget(1))
    fill(editor, {"meter": "8"})
    fill(editor, {"meter": str(today / 100)})
    assert editor.placard.meter == today
    editor.save_button.click()
    rules = library.get(own.key).rules
    assert (rules.jackpot.start, save.table(own.key, rules).meter) == (start, today)
