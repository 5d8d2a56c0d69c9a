#!/usr/bin/env python3
"""Counts the instructions in a tick of live play with callgrind, and prints a Markdown table.

Needs valgrind, and a release build of the benchmarks. The machine's load makes no difference.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path


def instructions_per_tick(command: list[str], case: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        callgrind = ["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        counted = "--toggle-collect=mw::bench::playCountedTicks*"
        # With no least time the benchmark runs once, so the ticks that it reports are all that were counted.
        options = [f"--benchmark_filter=^liveTick/{case}$", "--benchmark_min_time=0", "--benchmark_format=json"]
        run = subprocess.run(
            [*callgrind, counted, *command, *options],
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            capture_output=True,
            text=True,
            check=False,
        )
        if run.returncode != 0:
            raise SystemExit(run.stderr.strip() or f"{command[0]} ended with status {run.returncode}.")
        instructions = int(profile.read_text().rpartition("totals:")[2])
    if instructions == 0:
        raise SystemExit(f"Nothing was counted. Has {command[0]} been stripped of its symbols?")
    ticks: int = json.loads(run.stdout)["benchmarks"][0]["iterations"]
    return instructions / ticks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", type=Path, help="the benchmarks program")
    parser.add_argument("level", nargs="?", help="a level's file; by default the campaign's first maze")
    arguments = parser.parse_args()
    command = [str(arguments.benchmarks.resolve())] + ([arguments.level] if arguments.level else [])
    for program in ("valgrind", command[0]):
        if not shutil.which(program):
            parser.error(f"{program} is not a program")

    print("| Player | The level | 256 × 256 | Format 2's pieces | Written ghosts | All of format 3 |")
    print("|---" * 6 + "|")
    for player, suffix in (("Mortal", ""), ("Invulnerable", "_invulnerable")):
        mazes = ("classic", "largest", "pieces", "written", "everything")
        counts = (f"{instructions_per_tick(command, maze + suffix):.0f}" for maze in mazes)
        print(f"| {player} | {' | '.join(counts)} |", flush=True)


if __name__ == "__main__":
    main()
