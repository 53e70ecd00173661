import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from built_in_tables import CASINO

from caribstud_gui.coach import counted
from caribstud_gui.coach.counted import counted_edge, kept_edge
from caribstud_gui.odds.edge import table_edge

CAPPED = replace(CASINO, max_payout=500_000, max_ante=50_000)


class Stop(Exception):
    pass


def stop(share):
    raise Stop


def test_a_count_is_kept_for_next_time(disk_save, monkeypatch):
    assert kept_edge(disk_save, CASINO) is None
    first = counted_edge(disk_save, CASINO)
    monkeypatch.delattr(counted, "table_edge")
    assert first.net == -1_041_372_912_372
    assert kept_edge(disk_save, CASINO) == counted_edge(disk_save, CASINO, 7700) == first


def test_each_capped_ante_has_its_own_count(save):
    edges = [counted_edge(save, CAPPED, ante).house_edge for ante in (2500, 50_000, 2500)]
    assert edges == pytest.approx([0.05224306, 0.06071028, 0.05224306], abs=1e-8)


def test_a_damaged_count_is_made_again(save):
    right = counted_edge(save, CASINO)
    ((name, text),) = save.documents("edge").items()
    save.store_document("edge", name, text[:-9])
    assert (kept_edge(save, CASINO), counted_edge(save, CASINO)) == (None, right)
    assert save.documents("edge") == {name: text}


@pytest.mark.parametrize("cancelled", [False, True])
def test_threads_share_one_count_unless_it_is_cancelled(disk_save, monkeypatch, cancelled):
    started, waited, calls = threading.Event(), threading.Event(), []

    def slow_count(rules, ante, progress):
        calls.append(ante)
        progress(0.5)
        started.set()
        assert waited.wait(10)
        if cancelled and len(calls) == 1:
            raise Stop
        return table_edge(rules)

    monkeypatch.setattr(counted, "table_edge", slow_count)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(counted_edge, disk_save, CASINO)
        assert started.wait(10)
        with pytest.raises(Stop):
            counted_edge(disk_save, CASINO, None, stop)
        edge = counted_edge(disk_save, CASINO, None, lambda share: share == 0.5 and waited.set())
    assert (edge.net, len(calls)) == (-1_041_372_912_372, 1 + cancelled)
    assert isinstance(first.exception(), Stop) == cancelled
