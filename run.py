#!/usr/bin/env python3
"""Set up what Caribbean Stud needs in .venv, then run it.

python3 run.py [flags]        play; --help lists the flags
python3 run.py odds [args]    the odds calculator
python3 run.py test [args]    the tests; args go to pytest
python3 run.py lint           ruff, mypy and import-linter
"""

# This file keeps to syntax that an old Python can parse, so that it gets as far as this message.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Caribbean Stud needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

import os
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
LOCKS = ROOT / "locks"
# An environment works only with the Python that made it, and only where it was made.
BUILT_FOR = f"{sys.version_info[0]}.{sys.version_info[1]} {sys.base_prefix} {ROOT}".encode()


def main(arguments: list[str]) -> NoReturn:
    command, rest = arguments[:1], arguments[1:]
    if command == ["test"]:
        test(rest)
    elif command == ["lint"]:
        lint()
    # -P keeps the current folder off the import path; files in the arguments are relative to it.
    elif command == ["odds"]:
        become([prepare(VENV, "play"), "-P", "-c", _call("caribstud_gui.cli", "main"), *rest])
    else:
        become([prepare(VENV, "play"), "-P", "-m", "caribstud_gui", *arguments])


def test(arguments: list[str]) -> NoReturn:
    import subprocess

    python = prepare(VENV, "test")
    os.chdir(ROOT)
    if sys.platform == "win32":  # There, Qt's offscreen platform finds no fonts by itself.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
    # The tests need no display, but Qt needs its system libraries even so.
    preflight = [python, "-c", _call("caribstud_gui.preflight", "check")]
    if subprocess.call(preflight, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}) != 0:
        sys.exit(1)
    become([python, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments])


def lint() -> NoReturn:
    import subprocess

    tools = Path(prepare(VENV, "lint")).parent
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["mypy", "packaging"],
        ["lint-imports"],
    ]
    results = [subprocess.call([tools / tool, *flags], cwd=ROOT) for tool, *flags in checks]
    sys.exit(1 if any(results) else 0)


def become(command: list[str]) -> NoReturn:
    """Hand this process over, so that signals and the exit status are the command's own."""
    if sys.platform == "win32":  # There, exec returns to the prompt while the command runs on.
        import subprocess

        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def prepare(venv: Path, lock_name: str) -> str:
    """Bring an environment up to date with one of the locks, and return its Python."""
    lock = LOCKS / f"{lock_name}.txt"
    if not _is_ready(venv, lock):
        import sqlite3
        from contextlib import closing

        try:
            venv.parent.mkdir(parents=True, exist_ok=True)
            # A file lock that works on every system: a second launch waits for the first.
            with closing(sqlite3.connect(f"{venv}.lock", timeout=3600)) as turn:
                turn.execute("BEGIN EXCLUSIVE")
                if not _is_ready(venv, lock):
                    _set_up(venv, lock)
        except (OSError, sqlite3.Error) as error:
            sys.exit(f"Cannot set up in {venv}: {error}")
        except KeyboardInterrupt:
            sys.exit("\nSet-up was interrupted. Run the same command to start it again.")
    return str(_python(venv))


def _is_ready(venv: Path, lock: Path) -> bool:
    return _is_sound(venv) and _read(venv / lock.name) == lock.read_bytes()


def _is_sound(venv: Path) -> bool:
    return (
        _read(venv / "built-for") == BUILT_FOR
        and _python(venv).exists()
        and not (venv / "unfinished").exists()
    )


def _set_up(venv: Path, lock: Path) -> None:
    import compileall
    import shutil
    import subprocess

    unfinished = venv / "unfinished"
    if _is_sound(venv):
        changed = (venv / lock.name).exists()
        _say("The dependencies have changed: updating." if changed else "Installing more tools.")
        unfinished.touch()
    else:
        _require_ensurepip()
        if unfinished.exists():
            _say("The last set-up did not finish: starting it again.")
            shutil.rmtree(venv)
        elif (venv / "built-for").exists():
            _say("Python or this folder has changed: setting up again.")
            shutil.rmtree(venv)
        else:
            _say(f"Setting up in {venv}. This happens once, and downloads about 100 MB.")
        venv.mkdir(exist_ok=True)
        unfinished.touch()
        _create(venv)

    # pip byte-compiles what it installs.
    pip = [str(_python(venv)), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    status = subprocess.call([*pip, "--require-hashes", "--requirement", str(lock)])
    if status in (0, 1):  # After an error pip leaves whole packages; after a kill it may not.
        unfinished.unlink()
    if status != 0:
        sys.exit(
            "Could not install the dependencies (see above). "
            "Set-up needs the internet, and a system that docs/installing.md lists."
        )
    compileall.compile_dir(ROOT / "caribstud_gui", quiet=2)
    shutil.copyfile(lock, venv / lock.name)


def _create(venv: Path) -> None:
    import subprocess
    import sysconfig

    if subprocess.call([sys.executable, "-m", "venv", str(venv)]) != 0:
        sys.exit(f"Could not create a virtual environment in {venv} (see above).")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(venv)}))
    # A relative path, because Python reads this file in the locale's encoding.
    (packages / "caribstud.pth").write_bytes(os.path.relpath(ROOT, packages).encode())
    (venv / "built-for").write_bytes(BUILT_FOR)


def _require_ensurepip() -> None:
    """Debian and Ubuntu leave part of venv out of Python, in a package of its own."""
    import importlib.util
    import shutil

    from caribstud_gui.preflight import offer_to_run, sudo_prefix

    if importlib.util.find_spec("ensurepip") and importlib.util.find_spec("venv"):
        return
    _say("This Python cannot create virtual environments: it lacks venv or ensurepip.")
    sudo, package = sudo_prefix(), f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
    command = f"{sudo}apt-get update && {sudo}apt-get install -y {package}"
    if not (shutil.which("apt-get") and offer_to_run(command)):
        sys.exit("Try again once Python's venv package is installed.")


def _python(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _call(module: str, function: str) -> str:
    return f"import sys, {module}; sys.exit({module}.{function}())"


def _read(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
