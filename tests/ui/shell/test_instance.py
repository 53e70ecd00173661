import errno
import os
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QByteArray

from caribstud_gui.storage.save.save import SaveError
from caribstud_gui.ui.shell.instance import Instance, share_warning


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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not allow this accident")
@pytest.mark.qt_log_ignore("^Could not remove our own lock file")
def test_a_running_game_whose_lock_was_deleted_is_still_found(qapp, disk_save, tmp_path):
    with closing(Instance(tmp_path)) as first, closing(Instance(tmp_path)) as second:
        assert first.claim()
        first.listen()
        (tmp_path / "caribstud.lock").unlink()
        assert not second.claim()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_unicode_is_locked_too(qapp, tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    with closing(Instance(folder)) as first, closing(Instance(folder)) as second:
        assert first.claim()
        first.listen()
        assert not second.claim()


@pytest.mark.parametrize(
    ("system", "device", "warned"),
    [
        (b"ext4", b"/dev/sda1", False),
        (b"nfs4", b"server:/home", True),
        (b"fuse.sshfs", b"server:", True),
        (b"NTFS", rb"\\server\share", True),
        (b"NTFS", rb"\\?\Volume{1}", False),
    ],
)
def test_a_network_share_gets_a_warning(qapp, tmp_path, monkeypatch, system, device, warned):
    volume = SimpleNamespace(
        fileSystemType=lambda: QByteArray(system), device=lambda: QByteArray(device)
    )
    monkeypatch.setattr("caribstud_gui.ui.shell.instance.QStorageInfo", lambda _: volume)
    assert ("network share" in share_warning(tmp_path)) == warned
