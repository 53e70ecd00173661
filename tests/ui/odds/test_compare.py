import threading
from dataclasses import replace

from built_in_tables import CASINO, LIVE, OASIS
from learning_windows import find, opened, rows, text

from caribstud_gui.model.money import Currency
from caribstud_gui.odds.edge import ROWS_VERSION, edge_key, edge_to_rows, table_edge
from caribstud_gui.odds.estimate import card_gain
from caribstud_gui.ui.odds.compare import CompareDialog


def test_every_table_at_the_nearest_ante_in_its_own_currency(
    qtbot, library, disk_save, counted, monkeypatch
):
    go_on = threading.Event()  # An estimate that an earlier test has made would come at once.
    monkeypatch.setattr(
        "caribstud_gui.coach.counted.card_gain", lambda *of: go_on.wait(60) and card_gain(*of)
    )
    # Another table's count stands in as the kept one, which shows that Oasis is not counted again.
    kept = edge_to_rows(table_edge(CASINO, "always"))
    disk_save.store_sealed("edge", edge_key(OASIS), kept, ROWS_VERSION)
    both = (*CASINO.side_bets, *LIVE.side_bets)
    pounds = Currency("GBP", 2)
    library.save(replace(CASINO, name="<b>Harbour", currency=pounds, side_bets=both))
    dialog = counted(opened(qtbot, CompareDialog(None, library, CASINO, disk_save)))
    tables = {row[0]: row[1:] for row in rows(dialog, "compareTable")}
    assert tables["Marina"][1] == "–" and dialog.estimating.isVisible()  # The others do not wait.
    go_on.set()
    qtbot.waitUntil(dialog.estimating.isHidden, timeout=60_000)
    tables = {row[0]: row[1:] for row in rows(dialog, "compareTable")}
    assert "±" in tables["Marina"][1] and tables["Marina"][2].startswith("about $")
    assert list(tables)[:2] == ["Live", "Salon"]
    assert tables["Oasis"][:3] == ["$10", "16.607%", "$166.07"]
    assert tables["<b>Harbour"] == ["£10", "5.224%", "£52.24", "2.24", "–", "39.2%", "91.4%"]
    assert tables["Salon"] == ["$25", "5.199%", "$129.98", "2.28", "$25,000", "56.2%", "–"]
    assert (text(dialog, "lowestEdgeLabel"), text(dialog, "thisEdgeLabel")) == ("3.704%", "5.224%")
    find(dialog, "ante").setText("500")
    tables = {row[0]: row[1:3] for row in rows(counted(dialog), "compareTable")}
    assert (tables["Salon"], tables["Casino"]) == (["$500", "5.276%"], ["$100", "5.224%"])
