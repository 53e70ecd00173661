"""Imports PySide6 without the start-up cost of what the game does not use.

At every launch PySide6 compiles, from source that it carries, the modules that describe its
signatures, which are wanted only to word a TypeError. It also replaces `__import__` with a hook,
for `from __feature__`, that reads and keeps the source of every module imported afterwards.

Here those modules wait until they are used, and the hook is taken out. This leans on PySide6's
insides, so with a release later than the ones tested, the modules do not wait.
"""

import builtins
import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_LATEST_TESTED = (6, 12)
_FEATURE = "shibokensupport/feature.py"
_MAPPING = "shibokensupport/signature/mapping.py"
_CAN_WAIT = {
    _FEATURE,
    _MAPPING,
    *(
        f"shibokensupport/signature/{name}.py"
        for name in (
            "errorhandler",
            "layout",
            "parser",
            "lib/enum_sig",
            "lib/pyi_generator",
            "lib/tool",
        )
    ),
}
# PySide6 imports these, or has zipfile import them, and all being well never uses them.
_UNUSED = ("bz2", "lzma", "shutil", "tempfile", "traceback")
_compile, _import = builtins.compile, builtins.__import__


def import_quickly() -> None:
    """Call this before anything else imports PySide6; afterwards it does nothing."""
    if "PySide6" in sys.modules:
        return
    builtins.compile = _compile_or_put_off
    stand_ins = {name: _StandIn(name) for name in _UNUSED if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        import PySide6  # noqa: F401
    finally:
        builtins.compile, builtins.__import__ = _compile, _import
        for stand_in in stand_ins.values():
            stand_in.step_aside()


class _StandIn(ModuleType):
    """Imports the module of its name when that is first used."""

    def step_aside(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        self.step_aside()
        return getattr(import_module(self.__name__), name)


def _compile_or_put_off(source: Any, filename: Any, *args: Any, **options: Any) -> Any:
    if filename in _CAN_WAIT and sys.modules["shiboken6"].__version_info__[:2] <= _LATEST_TESTED:
        _put_off(sys.modules[filename.removesuffix(".py").replace("/", ".")], source, filename)
        source = ""
    return _compile(source, filename, *args, **options)


def _put_off(module: ModuleType, source: bytes, filename: str) -> None:
    names = vars(module)

    def run_and_get(name: str) -> Any:
        # The import system asks every module for names like __path__.
        if not name.startswith("__") and names.pop("__getattr__", None):
            exec(_compile(source, filename, "exec"), names)
        if name not in names:
            raise AttributeError(name)
        return names[name]

    names["__getattr__"] = run_and_get
    if filename == _FEATURE:  # The hook calls these for as long as it is there.
        names["feature_import"] = names["feature_imported"] = lambda *args, **options: None
    elif filename == _MAPPING:  # Compiled code reads this straight from the dictionary.
        names["update_mapping"] = lambda: run_and_get("update_mapping")()
