import json

from built_in_tables import CASINO

from caribstud_gui.learn.expectation import Parts, expectation
from caribstud_gui.odds import census
from caribstud_gui.storage.save.save import Save


def test_a_kept_count_that_misses_deals_is_counted_again():
    save = Save.in_memory()
    right = expectation(save, CASINO)
    ((name, kept),) = save.documents("table-results").items()
    save.store_document("table-results", name, json.dumps(json.loads(kept)[1:]))
    assert expectation(save, CASINO).results == right.results
    assert right.deals == 19_933_230_517_200
    assert save.documents("table-results") == {name: kept}
    save.close()


def test_rounded_parts_add_up():
    assert Parts.of(-100, -0.4, -0.4, -0.4).rounded() == (0, 0, 0, -100)


def test_a_table_s_edge_is_counted_once(save, monkeypatch):
    first = expectation(save, CASINO)
    monkeypatch.delattr(census, "census")
    assert expectation(save, CASINO).results == first.results
    assert first.per_ante == -1_041_372_912_372 / 19_933_230_517_200
