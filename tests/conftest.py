import os
from contextlib import closing

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import settings

from caribstud_gui.storage.save.save import Save
from caribstud_gui.storage.tables.library import Library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
