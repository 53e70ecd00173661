import json

from built_in_tables import CASINO

from caribstud_gui.learn.expectation import expectation
from caribstud_gui.storage.save import Save


def test_a_kept_count_that_misses_deals_is_counted_again():
    save = Save.in_memory()
    right = expectation(save, CASINO)
    ((name, kept),) = save.documents("table-results").items()
    save.store_document("table-results", name, json.dumps(json.loads(kept)[1:]))
    assert expectation(save, CASINO).results == right.results
    assert right.deals == 19_933_230_517_200
    assert save.documents("table-results") == {name: kept}
    save.close()
