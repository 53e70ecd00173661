from dataclasses import replace

from built_in_tables import CASINO
from learning_windows import find, opened, rows, text

from caribstud_gui.model.money import Currency
from caribstud_gui.ui.odds.compare import CompareDialog


def test_every_table_at_the_nearest_ante_in_its_own_currency(qtbot, library, save, counted):
    library.save(replace(CASINO, name="<b>Harbour", currency=Currency("GBP", "£", 2)))
    dialog = counted(opened(qtbot, CompareDialog(None, library, CASINO, save)))
    tables = {row[0]: row[1:] for row in rows(dialog, "compareTable")}
    assert list(tables)[:2] == ["Oasis", "Live"]
    assert tables["Oasis"][:3] == ["$10", "1.037%", "$10.37"]
    assert tables["<b>Harbour"][:3] == ["£10", "5.224%", "£52.24"]
    assert tables["Salon"][:3] == ["$25", "5.199%", "$129.98"]
    assert (text(dialog, "lowestEdgeLabel"), text(dialog, "thisEdgeLabel")) == ("1.037%", "5.224%")
    find(dialog, "ante").setText("500")
    tables = {row[0]: row[1:3] for row in rows(counted(dialog), "compareTable")}
    assert (tables["Salon"], tables["Casino"]) == (["$500", "5.276%"], ["$100", "5.224%"])
