#!/usr/bin/env python3
"""Times every command, and the actions of the window and the web page, and prints them by how long a person waits.

The mazes are generated from a fresh seed. Wanted are: no window held for over 50 ms on the classic maze, progress for
whatever takes over half a second, a turn on the display within two frames, and at most twelve times the time and
memory for ten times the tiles. Use a release build with its `benchmarks` target, on a quiet machine.
"""

import argparse
import json
import os
import random
import re
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
TOUR_SECONDS = 300
CAMPAIGN_LEVELS = 99

# "tenth" has a tenth of the tiles of "largest", and is there for the commands' growth.
MAZES = {"small": "19x21", "classic": "28x31", "tenth": "81x81", "largest": "256x256"}
VARIED_MAZES = {"small": "28x27", "classic": "36x33", "largest": "64x64"}
CAMPAIGNS = {"99-classic": "classic", "99-largest": "largest"}

# IN is the input, and OUT a name without a suffix. The shortened forms end in time for their growth to be known.
COMMANDS = {
    "generate": "generate --seed SEED --size SIZE -o OUT.yaml",
    "generate --varied": "generate --varied --seed SEED --size VARIED -o OUT-varied.yaml",
    "validate": "validate IN",
    "simulate": "simulate IN --record OUT.mwreplay",
    "replay": "replay OUT.mwreplay",
    "render": "render IN -o OUT.png",
    "share": "share IN",
    "export .html": "export IN -o OUT.html",
    "export .gif": "export OUT.mwreplay -o OUT.gif",
    "export .gif --to 10": "export OUT.mwreplay --to 10 -o OUT-short.gif",
    "export .tmx": "export IN -o OUT.tmx",
    "export .csv": "export IN -o OUT.csv",
    "export .txt": "export IN -o OUT.txt",
    "import .png": "import OUT.png -o OUT-png.yaml",
    "import .html": "import OUT.html -o OUT-html.yaml",
    "import .tmx": "import OUT.tmx --guess -o OUT-tmx.yaml",
    "import .csv": "import OUT.csv --guess -o OUT-csv.yaml",
    "prove": "prove IN",
    "analyze": "analyze IN",
    "analyze --games 10": "analyze IN --games 10",
    "analyze --whole": "analyze IN --whole",
    "tune": "tune IN --clear-rate 0.5 -o OUT-tuned.yaml",
    "schema": "schema",
}
# The tours open what these two would.
WINDOW_COMMANDS = {"play", "edit"}


@dataclass
class Row:
    """Times are in milliseconds. For a window, `cpu` is that of the longest hold."""

    front: str
    input: str
    action: str
    done: float
    held: float | None = None
    cpu: float | None = None
    progress: bool = False
    canceled: bool = False
    memory_mib: float | None = None
    growth: tuple[float, float] | None = None
    note: str = ""

    def misses(self) -> list[str]:
        checks = {
            "holds the window": self.front == "window" and self.input in ("classic", "none") and (self.held or 0) > 50,
            "no progress": self.done > 500 and not self.progress,
            "over two frames": self.action.startswith("key to pixels") and self.done > 2000 / 60,
            "grows too fast": max(self.growth or (0,)) > 12,
        }
        return [name for name, is_missed in checks.items() if is_missed]

    def markdown(self) -> str:
        figures = [f"{figure:.0f}" if figure else "" for figure in (self.held, self.cpu, self.memory_mib)]
        growth = "{:.1f}, {:.1f}".format(*self.growth) if self.growth else ""
        remarks = ["progress"] * self.progress + [f"**{miss}**" for miss in self.misses()] + [self.note]
        cells = [f"{'over ' * self.canceled}{self.done:.0f}", self.front, self.action, self.input, *figures, growth]
        return "| " + " | ".join([*cells, ", ".join(filter(None, remarks))]) + " |"


@dataclass
class Bench:
    build: Path
    folder: Path
    seed: int
    patience: float
    wanted: re.Pattern[str]

    def run(self, *words: str) -> str:
        return subprocess.check_output([self.build / "mazewright", *words], cwd=self.folder, text=True)

    def wants(self, *names: str) -> bool:
        return bool(self.wanted.search(" ".join(names)))

    def input_file(self, name: str) -> str:
        """Made on first use."""
        path = self.folder / f"{name}.yaml"
        if path.exists():
            return str(path)
        if name in MAZES:
            self.run("generate", "--seed", str(self.seed), "--size", MAZES[name], "-o", str(path))
            return str(path)
        levels = [f"{name}-{number}.yaml" for number in range(CAMPAIGN_LEVELS)]
        for number, level in enumerate(levels):
            self.run("generate", "--seed", str(self.seed + number), "--size", MAZES[CAMPAIGNS[name]], "-o", level)
        path.write_text(json.dumps({"format": 2, "name": name, "levels": levels}))
        return str(path)

    def words_of(self, command: str, name: str) -> list[str] | None:
        """None where the command does not apply to that input."""
        values = {"SEED": str(self.seed), "SIZE": MAZES.get(name), "VARIED": VARIED_MAZES.get(name)}
        line = COMMANDS[command].replace("OUT", f"out-{name}")
        words = [self.input_file(name) if word == "IN" else values.get(word, word) for word in line.split()]
        is_needless = name not in CAMPAIGNS if "--whole" in words else command == "schema" and name != "small"
        return None if None in words or is_needless else [str(word) for word in words]

    def make_output(self, file: str, name: str) -> bool:
        """Runs the command that writes the file, untimed, if it was filtered out or cut short. False if it refuses."""
        for command in COMMANDS:
            words = self.words_of(command, name)
            if words and words[-1] == file and words[-2] in ("-o", "--record") and not (self.folder / file).exists():
                subprocess.run([self.build / "mazewright", *words], cwd=self.folder, capture_output=True)
        return (self.folder / file).exists()

    def time_command(self, command: str, name: str, words: list[str]) -> Row:
        """Its errors go to a terminal, since only there does it show progress."""
        terminal, errors = os.openpty()
        started = time.perf_counter()
        process = subprocess.Popen(
            [self.build / "mazewright", *words], cwd=self.folder, stdout=subprocess.DEVNULL, stderr=errors
        )
        ended = os.pidfd_open(process.pid)
        told = b""
        deadline = started + self.patience
        while ready := select.select([terminal, ended], [], [], max(deadline - time.perf_counter(), 0))[0]:
            if terminal not in ready:
                break
            told += os.read(terminal, 4096)
        done = (time.perf_counter() - started) * 1000
        if not ready:
            process.kill()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        for descriptor in (terminal, errors, ended):
            os.close(descriptor)
        return Row(
            "command", name, command, done, cpu=(usage.ru_utime + usage.ru_stime) * 1000,
            progress=bool(re.search(rb"\r(?!\n)", told)), canceled=not ready, memory_mib=usage.ru_maxrss / 1024,
            note=f"exit code {process.returncode}" if ready and process.returncode else "",
        )

    def command_rows(self) -> Iterator[Row]:
        listed = set(re.findall(r"^  ([a-z]+)  ", self.run("--help"), re.MULTILINE))
        if untimed := listed - WINDOW_COMMANDS - {command.split()[0] for command in COMMANDS}:
            raise SystemExit(f"Add these to COMMANDS: {', '.join(untimed)}")
        for command in COMMANDS:
            rows: dict[str, Row] = {}
            for name in [*MAZES, *CAMPAIGNS]:
                if self.wants("command", command, name) and (words := self.words_of(command, name)):
                    if not words[1:] or not words[1].startswith("out-") or self.make_output(words[1], name):
                        rows[name] = self.time_command(command, name, words)
            tenth, largest = rows.get("tenth"), rows.get("largest")
            if tenth and largest and largest.canceled:
                largest.note = "growth unknown"
            elif tenth and largest and tenth.memory_mib and largest.memory_mib:
                largest.growth = (largest.done / tenth.done, largest.memory_mib / tenth.memory_mib)
            yield from rows.values()

    def rows_printed_by(self, command: list[str | Path], front: str, name: str) -> Iterator[Row]:
        # With no sound server, and no desktop to give its own file dialogs.
        environment = {
            "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(self.folder),
            "PULSE_SERVER": f"unix:{self.folder}/no-server",
        }
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=TOUR_SECONDS)
        yield from (Row(front, name, **json.loads(line)) for line in result.stdout.splitlines() if line[:1] == "{")
        if (error := re.search("ERROR OCCURRED.*", result.stdout)) or result.returncode:
            cause = error[0] if error else " ".join(result.stderr[-300:].split())
            yield Row(front, name, "a tour that broke off", float("inf"), note=cause)

    def window_rows(self) -> Iterator[Row]:
        names = ["small", "classic", "largest", *CAMPAIGNS]
        # The editor opens the largest campaign one level at a time.
        tours = {"menus": ["none"], "game": names, "editor": names[:4], "turns": names[:3]}
        for tour, inputs in tours.items():
            for name in (name for name in inputs if self.wants("window", tour, name)):
                program = [TESTS / "support/own_display.sh", self.build / "benchmarks"]
                file = [] if name == "none" else [self.input_file(name)]
                choice = f"--benchmark_filter=takeTour/{tour}"
                yield from self.rows_printed_by([*program, choice, *file], "window", name)

    def page_rows(self) -> Iterator[Row]:
        for name in ("small", "classic", "largest", *CAMPAIGNS):
            page = f"out-{name}.html"
            if self.wants("page", name) and self.make_output(page, name):
                script = TESTS / "web/waits_benchmark.js"
                yield from self.rows_printed_by(["node", script, self.folder / page], "page", name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with mazewright and benchmarks")
    parser.add_argument("--only", default="", metavar="REGEX",
                        help="matches names like 'command prove small', 'window editor classic' or 'page small'")
    parser.add_argument("--seed", type=int, default=random.randrange(1, 10**9), help="to repeat an earlier table")
    parser.add_argument("--patience", type=float, default=2, metavar="SECONDS", help="when to stop a command")
    options = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.build.resolve(), Path(folder), options.seed, options.patience, re.compile(options.only))
        for source in (bench.command_rows, bench.window_rows, bench.page_rows):
            for row in source():
                rows.append(row)
                if sys.stderr.isatty():
                    print(f"{len(rows)} rows", end="\r", file=sys.stderr)
    print(f"Seed {options.seed}. {sum(bool(row.misses()) for row in rows)} of {len(rows)} rows miss what is wanted.\n")
    print("| Wait, ms | Front | Action | Input | Held, ms | CPU, ms | Peak, MiB | Time, memory at 10 × | Remarks |")
    print("|---" * 9 + "|")
    for row in sorted(rows, key=lambda row: -row.done):
        print(row.markdown())


if __name__ == "__main__":
    main()
