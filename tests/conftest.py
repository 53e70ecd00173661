import os
from contextlib import closing

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.update(LANGUAGE="en", LC_NUMERIC="C", LC_TIME="C", LC_ALL="")

import pytest
from hypothesis import settings

from caribstud_gui.odds import estimate
from caribstud_gui.odds.counts import Sample
from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import Library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The lobby and Compare list every table. Here their estimates are quick, with wide limits.
estimate.SAMPLE = Sample(fitted=1, guessed=100, valued=2, rounds=(100, 20, 4, 2, 2, 2))


@pytest.fixture
def save():
    with closing(Save.in_memory()) as save:
        yield save


@pytest.fixture
def disk_save(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        yield save


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data")


@pytest.fixture(scope="session")
def qapp(qapp):
    from caribstud_gui.ui.style.application import application

    return application()
