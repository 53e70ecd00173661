import os

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp(qapp):
    from caribstud_gui.ui import theme

    theme.application()
    # The offscreen platform's own size differs from one system to the next.
    font = qapp.font()
    font.setPointSize(9)
    qapp.setFont(font)
    return qapp
