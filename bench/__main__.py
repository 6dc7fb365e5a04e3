"""Runs the benchmarks in this folder, and prints each figure beside its baseline."""

import argparse
import os
import pkgutil
import platform
import time
import traceback
from importlib import import_module
from pathlib import Path

from bench.figure import Figure


def benchmarks() -> list[str]:
    found = pkgutil.iter_modules([str(Path(__file__).parent)])
    names = [module.name for module in found if not module.name.startswith("_")]
    return [name for name in names if name not in ("figure", "harness")]


def number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def table(figures: list[Figure]) -> str:
    rows = [("Figure", "Value", "Baseline", "Ratio", "Target", "")]
    for figure in figures:
        baseline = figure.baseline
        rows.append(
            (
                figure.name,
                f"{number(figure.value)} {figure.unit}".strip(),
                "" if baseline is None else f"{number(baseline)} {figure.unit}".strip(),
                f"{figure.value / baseline:.2f}×" if baseline else "",
                figure.target,
                {True: "met", False: "MISSED", None: ""}[figure.met],
            )
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(row, "<>>><<", widths, strict=True)
        ).rstrip()
        for row in rows
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(benchmarks()))
    parser.add_argument("--quick", action="store_true", help="few samples, to see that all runs")
    args = parser.parse_args()
    for name in set(args.names) - set(benchmarks()):
        parser.error(f"there is no benchmark {name}; choose from {', '.join(benchmarks())}")

    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
        f" Python {platform.python_version()}, load {os.getloadavg()[0]:.1f}"
    )
    verdicts: list[bool | None] = []
    broken = []
    for name in args.names or benchmarks():
        started = time.perf_counter()
        try:
            module = import_module(f"bench.{name}")
            figures = module.run(args.quick)
        except Exception:
            traceback.print_exc()
            broken.append(name)
            continue
        about = (module.__doc__ or "").partition("\n")[0]
        print(f"\n{name} ({time.perf_counter() - started:.0f} s): {about}")
        print(table(figures), flush=True)
        verdicts += [figure.met for figure in figures]
    print(f"\nTargets: {verdicts.count(True)} met, {verdicts.count(False)} missed.")
    if broken:
        print(f"Did not run: {', '.join(broken)}.")
    return 1 if broken else 0


raise SystemExit(main())
