import errno

import pytest

from caribstud_gui.storage.save.save import SaveError
from caribstud_gui.ui.shell.instance import Instance


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_lock_that_cannot_be_cleared_is_not_taken_for_a_running_game(
    qapp, tmp_path, monkeypatch, code, cause
):
    def refuse(**_):
        raise OSError(code, "refused")

    silent = Instance(tmp_path)
    assert silent.claim()
    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    with pytest.raises(SaveError, match=cause):
        Instance(tmp_path).claim()
    silent.close()
