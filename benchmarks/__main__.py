"""python -m benchmarks [GROUP...]: each figure beside its baseline. Linux, with Xvfb."""

import argparse
import importlib
from pathlib import Path

GROUPS = ("launch", "smoothness", "odds", "history", "tournament", "kills", "endurance")


def _ticks() -> tuple[int, int]:
    """Processor time used so far, and time that a virtual machine's host has kept it waiting."""
    user, nice, system, *_, stolen = map(int, Path("/proc/stat").read_text().split()[1:9])
    return user + nice + system, stolen


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    groups = parser.parse_args().groups or GROUPS
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    print("| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed, withheld = False, []
    for group in groups:
        before = _ticks()
        for figure in importlib.import_module(f"benchmarks.{group}").measure():
            cells = figure.what, figure.measured, figure.baseline, figure.target
            print("|", " | ".join((*cells, "yes" if figure.met else "NO")), "|", flush=True)
            missed |= not figure.met
        used, stolen = (now - then for now, then in zip(_ticks(), before, strict=True))
        withheld.append(f"{group} {stolen / (used + stolen):.0%}")
    print(f"\nProcessor time withheld by the host: {', '.join(withheld)}")
    return int(missed)


raise SystemExit(main())
