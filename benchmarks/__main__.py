"""python -m benchmarks [GROUP...]: each figure beside its baseline. Linux, with Xvfb."""

import argparse
import importlib

GROUPS = ("launch", "smoothness", "resizing", "odds", "history", "kills", "endurance")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    groups = parser.parse_args().groups or GROUPS
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    print("| What | Measured | Baseline | Target | Met |\n|---|---|---|---|---|")
    missed = False
    for group in groups:
        for figure in importlib.import_module(f"benchmarks.{group}").measure():
            print("|", " | ".join((*figure[:4], "yes" if figure.met else "NO")), "|", flush=True)
            missed |= not figure.met
    return int(missed)


raise SystemExit(main())
