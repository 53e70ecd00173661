"""Reads the source for text that would miss the catalogue, on paths that no other test takes."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

from pseudo_language import extracted

import caribstud_gui

PACKAGE = Path(caribstud_gui.__file__).parent
TRANSLATING = {"tr", "ngettext", "pgettext"}
SMALL_WORDS = "a|an|and|are|at|for|has|in|is|no|not|of|on|or|the|to|with|you|your"
PROSE = re.compile(rf"\b[A-Z][a-z]+ [a-z]{{2}}|(^| )({SMALL_WORDS}) |^ *[A-Z][a-z ]+[.?…]$")
# SQL, style sheets, markup and patterns.
CODE = re.compile(r"\b[A-Z]{3,} [a-z_(*]|[a-z_)] [A-Z]{2,}\b|[a-z-]+: [^;]+;|/\*|\(\?|\[a-z|\\\(")
# Their text is for programmers, or for another program.
UNREAD = {"ValueError", "LookupError", "RuntimeError", "TypeVar", "compile", "error"}
BUILD_CHECK = "ui/shell/smoke.py"
# An exception's own text, and numbered steps.
NOT_SENTENCES = {BUILD_CHECK, "ui/shell/faults.py", "ui/odds/strategy.py"}


@cache
def sources():
    return {
        path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
        for path in PACKAGE.rglob("*.py")
    }


def called(node):
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) or getattr(node.func, "attr", None)
    return None


def loose_strings(node):
    """Literals that are neither docstrings, annotations nor arguments of the catalogue."""
    if called(node) in {*TRANSLATING, "N_", *UNREAD} or isinstance(node, ast.Assert):
        return
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from loose_strings(child)


def at_import(node):
    """The nodes that run when the module is imported."""
    yield node
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        children = [node.args, *getattr(node, "decorator_list", [])]
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        yield from at_import(child)


def test_no_prose_is_left_outside_the_catalogue():
    found = [
        f"{name}:{node.lineno}: {node.value[:60]!r}"
        for name, tree in sources().items()
        for node in loose_strings(tree)
        if PROSE.search(node.value) and not CODE.search(node.value) and name != BUILD_CHECK
    ]
    assert not found, "\n".join(found)


def test_every_literal_that_is_translated_is_extracted_and_none_at_import():
    known = {(context, text if isinstance(text, str) else text[0]) for context, text in extracted()}
    found = []
    for name, tree in sources().items():
        early = set(at_import(tree))
        for call in (node for node in ast.walk(tree) if called(node) in TRANSLATING):
            context, text = call.args[:2] if called(call) == "pgettext" else (None, call.args[0])
            literal = isinstance(text, ast.Constant)
            missed = literal and (context and context.value, text.value) not in known
            if missed or call in early or isinstance(text, ast.JoinedStr | ast.BinOp):
                found.append(f"{name}:{call.lineno}")
    assert not found, "\n".join(found)


def test_blanks_are_named_and_leave_numbers_to_the_locale():
    found = [
        text
        for _, message in extracted()
        for text in ([message] if isinstance(message, str) else message)
        for _, blank, form, _ in Formatter().parse(text)
        if blank is not None and (form or not blank.isidentifier())
    ]
    assert not found, "\n".join(found)


def test_the_window_leaves_colons_and_full_stops_to_the_catalogue():
    """French has a space before a colon, and Chinese its own marks."""
    found = [
        f"{name}:{node.lineno}"
        for name, tree in sources().items()
        if name.startswith("ui/") and name not in NOT_SENTENCES
        for node in loose_strings(tree)
        if node.value in (": ", ". ")
    ]
    assert not found, "\n".join(found)


def test_each_public_class_has_a_name_of_its_own():
    names = Counter(
        node.name
        for tree in sources().values()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
