"""One game to a data folder: a second copy summons the first, and says where to go."""

import json
import os
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QLockFile, QObject, QStorageInfo, Signal

from ...storage.save.errors import as_save_errors
from ...storage.save.save_file import SAVE_NAME, log_of
from ...words.catalogue import tr

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_TRIES, _WAIT_MS = 20, 150
_NETWORK_SYSTEM = re.compile("nfs|cifs|smb|afp|afs|9p|ceph|dav|sshfs|gvfs|rclone")


def share_warning(data_dir: Path) -> str:
    """What to tell a player whose save is on a network share; otherwise empty."""
    volume = QStorageInfo(_as_qt_reads_it(data_dir) or "")
    system = bytes(volume.fileSystemType().data()).decode(errors="replace").lower()
    # Windows names the server's file system, so there the device gives it away: \\server\share.
    device = bytes(volume.device().data())
    remote = device.startswith(b"\\\\") and not device.startswith(b"\\\\?\\Volume")
    if remote or _NETWORK_SYSTEM.search(system):
        return tr(
            "Your saved game is on a network share, where it can be damaged. Play from one computer"
            " only, or choose a local folder with --data-dir."
        )
    return ""


def _as_qt_reads_it(path: Path) -> str | None:
    """Qt's file names are UTF-8 whatever the locale, so it has none for some folders."""
    with suppress(UnicodeError):
        return os.fsencode(path).decode()
    return None


class Instance(QObject):
    summoned = Signal(object)  # The other copy's `wish`.

    def __init__(self, data_dir: Path, wish: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self._wish = dict(wish or {})
        with suppress(OSError):  # `claim` explains a folder that cannot be made.
            data_dir.mkdir(parents=True, exist_ok=True)
        self._folder = data_dir
        folder = os.fsencode(os.path.normcase(os.path.realpath(data_dir)))
        self._name = f"caribstud-{zlib.crc32(folder):08x}"
        inside = _as_qt_reads_it(data_dir / "caribstud.lock")
        self._lock = QLockFile(inside or QDir.temp().filePath(f"{self._name}.lock"))
        # An old lock may be broken only if the system confirms that no process holds it, so this
        # is safe, and it frees one whose process number has been reused.
        self._lock.setStaleLockTime(1000)
        self._server: QLocalServer | None = None

    def claim(self) -> bool:
        """False if another copy has the folder, in which case its window has been summoned.

        Raises SaveError if the folder cannot be written, where a dead copy's lock would stay too.
        """
        if self._lock.isLocked():
            return True
        for attempt in range(_TRIES):  # The other copy may be just starting, or just ending.
            if self._lock.tryLock(_WAIT_MS if attempt else 0):
                # A copy whose folder was deleted has written its save anew, but not its lock.
                if not (os.path.lexists(log_of(self._folder / SAVE_NAME)) and self._summon()):
                    return True
                self._lock.unlock()
                break
            if self._summon():
                break
            self._require_writable()
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                return True  # A file system with no locks.
        print(tr("Caribbean Stud is already open."))
        return False

    def listen(self) -> None:
        """Left until after the first paint, since it loads another Qt library."""
        from PySide6.QtNetwork import QLocalServer

        if self._server or not self._lock.isLocked():
            return
        QLocalServer.removeServer(self._name)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        self._server.listen(self._name)

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _require_writable(self) -> None:
        import tempfile

        with as_save_errors():
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=self._folder, buffering=0) as probe:
                probe.write(b"0")

    def _summon(self) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_WAIT_MS):
            return False
        socket.write(json.dumps(self._wish).encode() + b"\n")
        socket.waitForBytesWritten(_TRIES * _WAIT_MS)
        return True

    def _answer(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.readyRead.connect(partial(self._hear, socket))
            socket.disconnected.connect(socket.deleteLater)
            self._hear(socket)

    def _hear(self, socket: "QLocalSocket") -> None:
        if socket.canReadLine():
            self.summoned.emit(json.loads(bytes(socket.readLine().data())))
