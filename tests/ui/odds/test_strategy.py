import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from built_in_tables import CASINO, CLASSIC, OASIS
from learning_windows import find, fits_a_small_screen, opened, rows, text
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from caribstud_gui.ui.odds.card_sheet import Paper, local_paper
from caribstud_gui.ui.odds.strategy import StrategyDialog


@pytest.fixture
def strategy(qtbot, save, counted):
    def open_strategy(rules, **options):
        return counted(opened(qtbot, StrategyDialog(None, rules, False, save, **options)))

    return open_strategy


def pages(dialog):
    tabs = find(dialog, "tabs")
    return [tabs.tabText(n).replace("&", "") for n in range(tabs.count()) if tabs.isTabVisible(n)]


def test_the_summary_and_the_costs(strategy):
    dialog = strategy(CASINO)
    assert text(dialog, "betRule") == "A-K-Q-J-2 or better, which includes any pair."
    assert text(dialog, "foldRule").startswith("A-Q-J-10-9 and every lower hand")
    costs = [row.figure for row in find(dialog, "strategyCosts").rows]
    assert costs == ["$52.24", "$52.25", "$53.16", "$54.70", "$56.82", "$166.07"]
    assert pages(dialog) == ["Summary", "Ace-King chart", "Strategy card"]


def test_a_square_says_itself_first_and_how_suits_decide(qtbot, strategy):
    dialog = strategy(CLASSIC)
    find(dialog, "tabs").setCurrentIndex(1)
    chart = find(dialog, "aceKingChart")
    chart.setCurrentIndex(chart.model().index(8, 9))
    (spoken,) = filter(
        None, (chart.model().index(8, n).data(Qt.AccessibleTextRole) for n in range(13))
    )
    assert spoken == text(dialog, "aceKingChartDetail")
    assert spoken.startswith("A-K-Q-10-9 against a Jack: Suits.")
    assert "2 or more: Bet. With 1 or fewer: Surrender." in spoken
    qtbot.keyClick(find(dialog, "aceKingChartJump"), Qt.Key_End)
    assert text(dialog, "aceKingChartDetail").startswith("A-K-4-3-2 against a Jack")
    assert fits_a_small_screen(dialog)


def test_a_cap_changes_the_summary_and_the_charts_with_the_ante(strategy, counted):
    dialog = strategy(replace(CASINO, max_payout=20_00))
    assert "any pair" in text(dialog, "betRule")
    assert "Other hands" not in pages(dialog)
    find(dialog, "ante").setText("100")
    assert not find(dialog, "pdfButton").isEnabled()
    assert "any pair" not in text(counted(dialog), "betRule")
    assert "do not hold at this table" in text(dialog, "threeRules")
    assert "Other hands" in pages(dialog)
    assert find(dialog, "otherChart").model().rowCount() > 0
    assert "At an ante of $100" in text(dialog, "aceKingChartDetail")


def test_oasis_says_when_to_buy(strategy):
    dialog = strategy(OASIS)
    assert ["Open straight", "Buy", "Never"] in rows(dialog, "buyingTable")
    assert "8.40% of hands" in text(dialog, "buyingCost")
    assert [row.detail for row in find(dialog, "strategyCosts").rows][:3] == [
        "1.037%",
        "1.088%",
        "5.225%",
    ]
    assert text(dialog, "buyingChartDetail").startswith(
        "Four to a royal flush, no pair, against a Two: buy."
    )


def save_as(qtbot, dialog, path):
    find(dialog, "pdfButton").click()
    chooser = dialog.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    qtbot.waitUntil(lambda: dialog.findChild(QMessageBox) is not None)
    return dialog.findChild(QMessageBox).text()


def page_count(pdf):
    assert pdf.startswith(b"%PDF")
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_the_card_is_shown_as_text_and_saved_as_one_page(qtbot, strategy, tmp_path):
    dialog = strategy(replace(CASINO, name="<b>Tom & Jo"), at_card=True)
    assert find(dialog, "strategyCard").isVisible()
    assert find(dialog, "strategyCard").toPlainText().startswith("<b>Tom & Jo: strategy card")
    assert "is saved as" in save_as(qtbot, dialog, tmp_path / "card")
    assert page_count((tmp_path / "card.pdf").read_bytes()) == 1


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "es_MX.UTF-8"}, Paper.Letter),
        ({"LANG": "es_CL"}, Paper.Letter),
        ({"LANG": "fil_PH"}, Paper.Letter),
        ({"LANG": "ca_ES@valencia"}, Paper.A4),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, Paper.A4),
        ({"LANG": "en_GB.UTF-8", "LC_PAPER": "en_CA.UTF-8"}, Paper.Letter),
        ({"LC_ALL": "en_GB.UTF-8", "LC_PAPER": "en_CA.UTF-8"}, Paper.A4),
    ],
)
def test_the_local_paper(monkeypatch, settings, paper):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert local_paper() == paper


def test_the_pdf_is_on_the_chosen_paper_and_copies_in_order(qtbot, strategy, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    dialog = strategy(replace(CASINO, name="אילת"))
    assert text(dialog, "paperButton") == "A4"
    find(dialog, "paperButton").findChildren(QAction)[-1].trigger()
    save_as(qtbot, dialog, tmp_path / "card.pdf")
    assert re.search(rb"/MediaBox \[0 0 612\S* 792", (tmp_path / "card.pdf").read_bytes())
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    command = ["pdftotext", "-bbox", "-enc", "UTF-8", tmp_path / "card.pdf", "-"]
    page = subprocess.check_output(command).decode()
    assert ">better.<" in page and not re.search("[\ue000-\uf8ff\ufb00-\ufb06]", page)
    words = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)".*>(.*)</word>', page)
    title = sorted((float(x), word) for x, y, word in words if float(y) < 50)
    assert [word for _, word in title][-2:] == ["strategy", "card"]


def test_a_card_that_cannot_be_written_names_the_cause(qtbot, strategy, tmp_path, monkeypatch):
    def full_disk(path, pdf):
        raise OSError(28, "No space left on device")

    dialog = strategy(CASINO)
    monkeypatch.setattr("pathlib.Path.write_bytes", full_disk)
    message = save_as(qtbot, dialog, tmp_path / "card.pdf")
    assert "card.pdf could not be written: No space left on device" in message
    assert not list(tmp_path.iterdir())


@pytest.mark.qt_log_ignore("QPainter::begin", extend=True)
@pytest.mark.parametrize("name", ["printed.pdf", "missing/printed.pdf"])
def test_the_card_is_printed_or_the_failure_is_told(strategy, tmp_path, monkeypatch, name):
    def print_to_file(chooser):
        chooser.printer().setOutputFileName(str(tmp_path / name))
        return True

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    dialog = strategy(CASINO)
    find(dialog, "printButton").click()
    if "/" in name:
        assert "did not take the card" in dialog.findChild(QMessageBox).text()
    else:
        assert page_count((tmp_path / name).read_bytes()) == 1
