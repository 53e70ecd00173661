import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

PROJECT = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))


def pins(lock):
    lines = (run.LOCKS / f"{lock}.txt").read_text().splitlines()
    return {Requirement(line.rstrip(" \\")) for line in lines if line[:1].isalpha()}


@pytest.mark.parametrize(
    ("lock", "groups"),
    [("play", []), ("test", ["test"]), ("lint", ["test", "lint"]), ("bundle", ["bundle"])],
)
def test_the_locks_are_up_to_date(lock, groups):
    extra = [line for group in groups for line in PROJECT["dependency-groups"][group]]
    for wanted in map(Requirement, PROJECT["project"]["dependencies"] + extra):
        locked = [pin for pin in pins(lock) if pin.name == canonicalize_name(wanted.name)]
        assert locked, f"run locks/update: {wanted} is not in {lock}.txt"
        assert all(exact.version in wanted.specifier for pin in locked for exact in pin.specifier)
    assert pins("play") <= pins(lock)


def test_one_lock_holds_the_lower_bound_of_every_dependency():
    locked = {pin.name: pin.specifier for pin in pins("lowest")}
    for wanted in map(Requirement, PROJECT["project"]["dependencies"]):
        (bound,) = (each.version for each in wanted.specifier if each.operator == ">=")
        assert bound in locked[canonicalize_name(wanted.name)], f"run locks/update for {wanted}"
