"""Imports PySide6 without the start-up costs of two things that the game does not use.

At every launch PySide6 compiles, from source that it carries, the modules that describe its
signatures, which are wanted only to word a TypeError. It also replaces `__import__` with a hook,
for `from __feature__`, that reads and keeps the source of every module imported afterwards.
A release that works in some other way is imported as usual.
"""

import builtins
import sys
from types import ModuleType
from typing import Any

_FEATURE_MODULE = "shibokensupport/feature.py"
_SIGNATURE_MODULES = {
    f"shibokensupport/signature/{name}.py"
    for name in (
        "errorhandler",
        "layout",
        "mapping",
        "parser",
        "lib/enum_sig",
        "lib/pyi_generator",
        "lib/tool",
    )
}
_compile, _import = builtins.compile, builtins.__import__


def import_quickly() -> None:
    """Call this before anything else imports PySide6; afterwards it does nothing."""
    if "PySide6" in sys.modules:
        return
    builtins.compile = _compile_or_put_off
    try:
        import PySide6  # noqa: F401
    finally:
        builtins.compile, builtins.__import__ = _compile, _import


def _compile_or_put_off(source: Any, filename: Any, *args: Any, **options: Any) -> Any:
    if filename in (_FEATURE_MODULE, *_SIGNATURE_MODULES):
        module = sys.modules.get(filename.removesuffix(".py").replace("/", "."))
        if module:
            if filename == _FEATURE_MODULE:  # What the hook calls, for as long as it is there.
                vars(module).update(feature_import=_no_feature, feature_imported=_no_feature)
            _run_when_used(module, source, filename)
            source = ""
    return _compile(source, filename, *args, **options)


def _no_feature(*args: object, **options: object) -> None:
    return None


def _run_when_used(module: ModuleType, source: bytes, filename: str) -> None:
    def run(name: str) -> object:
        if name.startswith("__"):  # The import system asks every module for such names.
            raise AttributeError(name)
        del vars(module)["__getattr__"]
        exec(_compile(source, filename, "exec"), vars(module))
        return getattr(module, name)

    vars(module)["__getattr__"] = run
