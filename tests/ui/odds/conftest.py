import pytest
from learning_windows import fits_a_small_screen

from caribstud_gui.ui.odds.recount import Recount


@pytest.fixture
def counted(qtbot):
    """Waits until the figures on show answer what has been typed."""

    def wait(dialog):
        counts = dialog.findChildren(Recount)
        qtbot.waitUntil(lambda: not any(c.busy and c.isVisible() for c in counts), timeout=60_000)
        assert fits_a_small_screen(dialog)
        return dialog

    return wait
