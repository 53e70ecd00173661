import ast
import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import run


class Pip:
    """Stands in for venv and pip, which would need a network."""

    def __init__(self, venv):
        self.venv = venv
        self.installs = 0
        self.outcome = 0

    def __call__(self, command):
        if "venv" in command:
            return subprocess.run([*command, "--without-pip"]).returncode
        self.installs += 1
        (self.venv / f"package{self.installs}").touch()
        if self.outcome is KeyboardInterrupt:
            raise KeyboardInterrupt
        return self.outcome


@pytest.fixture
def venv(tmp_path):
    return tmp_path / "Zoë's venv"


@pytest.fixture
def pip(monkeypatch, tmp_path, venv):
    for name in ("play", "test"):
        (tmp_path / f"{name}.txt").write_text("numpy==2.0")
    (tmp_path / "caribstud_gui").mkdir()
    (tmp_path / "caribstud_gui" / "__init__.py").write_text("where = 'the checkout'")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "LOCKS", tmp_path)
    monkeypatch.setattr(subprocess, "call", Pip(venv))
    return subprocess.call


def test_set_up_happens_once_and_compiles_the_game(pip, venv, tmp_path, capsys):
    run.prepare(venv, "play")
    assert "happens once" in capsys.readouterr().err
    assert list(tmp_path.glob("caribstud_gui/__pycache__/*.pyc"))
    python = run.prepare(venv, "play")
    assert (pip.installs, capsys.readouterr().err) == (1, "")
    found = [python, "-I", "-c", "import caribstud_gui; print(caribstud_gui.where)"]
    assert subprocess.check_output(found, text=True) == "the checkout\n"


def test_a_changed_lock_is_installed(pip, venv, tmp_path, capsys):
    run.prepare(venv, "play")
    (tmp_path / "play.txt").write_text("numpy==2.1")
    run.prepare(venv, "play")
    assert "dependencies have changed" in capsys.readouterr().err
    assert pip.installs == 2


def test_an_interrupted_set_up_starts_afresh(pip, venv, capsys):
    pip.outcome = KeyboardInterrupt
    with pytest.raises(SystemExit, match="interrupted"):
        run.prepare(venv, "play")
    pip.outcome = 0
    run.prepare(venv, "play")
    assert "did not finish" in capsys.readouterr().err
    assert [file.name for file in venv.glob("package*")] == ["package2"]


def test_failing_to_fetch_the_test_tools_leaves_the_game_playable(pip, venv):
    run.prepare(venv, "play")
    pip.outcome = 1
    with pytest.raises(SystemExit, match="Could not install"):
        run.prepare(venv, "test")
    run.prepare(venv, "play")
    assert pip.installs == 2


def test_another_python_gets_a_new_environment(pip, venv, monkeypatch, capsys):
    run.prepare(venv, "play")
    monkeypatch.setattr(run, "BUILT_FOR", b"3.99")
    run.prepare(venv, "play")
    assert "has changed" in capsys.readouterr().err
    assert not (venv / "package1").exists()


def test_a_folder_that_cannot_be_made_is_named(pip, tmp_path):
    with pytest.raises(SystemExit, match=r"Cannot set up in .*play\.txt"):
        run.prepare(tmp_path / "play.txt" / "venv", "play")


def test_a_python_without_ensurepip_gets_the_command(pip, venv, monkeypatch, capsys):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    with pytest.raises(SystemExit, match="venv package"):
        run.prepare(venv, "play")
    assert f"apt-get install -y python3.{sys.version_info[1]}-venv" in capsys.readouterr().err
    assert not venv.exists()


def test_an_old_python_gets_one_line(monkeypatch):
    code = ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 6))
    with monkeypatch.context() as old, pytest.raises(SystemExit, match=r"Python 3\.11 or newer"):
        old.setattr(sys, "version_info", (3, 10, 0))
        exec(compile(code, "run.py", "exec"), {})
