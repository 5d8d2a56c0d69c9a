#!/usr/bin/env python3
"""Measures what Mazewright costs beside KDE's Kapman, and prints a Markdown table.

Both run with their default settings and a fresh home, on a private 800 x 800 display with a private sound server.
The lens is measured beside plain play, on displays of two other sizes.
Needs the test packages, and: kapman dbus-daemon x11-utils imagemagick. Use a release build on a quiet machine.
"""

import argparse
import ctypes
import itertools
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

KAPMAN = "/usr/games/kapman"
SQUARE = (800, 800)
LENS_SCREENS = ((1280, 720), (2560, 1440))
LAUNCHES = 5
GAMES = 3
SETTLE_SECONDS = 2.5
PLAY_SECONDS = 15  # Much longer, and a player steered blindly spends the time losing lives.
REST_SECONDS = 5
PATIENCE_SECONDS = 30

Environment = dict[str, str]


@dataclass
class App:
    pid: int
    environment: Environment
    launch_ms: float

    def run(self, *command: str) -> bytes:
        return subprocess.check_output(command, env=self.environment, timeout=PATIENCE_SECONDS)

    def pids(self) -> list[int]:
        """The program and its children: Mazewright plays its sound in one."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text()
        return [self.pid, *map(int, children.split())]

    def cpu_seconds(self) -> float:
        """All threads, ended ones too, user and system. /proc/PID/stat would count only hundredths of a second."""
        seconds = 0.0
        for pid in self.pids():
            clock = ctypes.c_int()
            if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
                raise SystemExit("The program ended while it was being measured.")
            seconds += time.clock_gettime(clock.value)
        return seconds

    def resident_mib(self) -> float:
        """The libraries that the processes share are counted once for each."""
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in self.pids())
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def is_moving(self) -> bool:
        first = self.run("import", "-silent", "-window", "root", "rgb:-")
        time.sleep(0.1)
        return first != self.run("import", "-silent", "-window", "root", "rgb:-")


@dataclass
class Play:
    """The CPU is given twice, since both games stand nearly still for some seconds whenever a life is lost."""

    median_cpu: float
    mean_cpu: float
    memory_mib: float
    sounding: bool


@contextmanager
def running(command: list[str], environment: Environment) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def next_line(process: subprocess.Popen[str]) -> str:
    line = process.stdout.readline() if process.stdout else ""
    if not line:
        raise SystemExit(f"Gave up waiting for {process.args!r}.")
    return line.strip()


@contextmanager
def desktop(size: tuple[int, int] = SQUARE) -> Iterator[Environment]:
    """A display, a window manager, a session bus (Kapman needs one) and a sound server with a null sink."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": folder, "XDG_RUNTIME_DIR": folder}

        def start(*command: str) -> subprocess.Popen[str]:
            return stack.enter_context(running(list(command), environment))

        screen = f"{size[0]}x{size[1]}x24"
        display = start("Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset")
        environment["DISPLAY"] = ":" + next_line(display)
        bus = start("dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/bus")
        environment["DBUS_SESSION_BUS_ADDRESS"] = next_line(bus)
        environment["PULSE_SERVER"] = f"unix:{folder}/sound"
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/sound"
        start("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink norewinds=1", "-L", protocol)
        next_line(start("openbox", "--startup", "echo ready"))
        time.sleep(1)
        yield environment


@contextmanager
def launched(command: list[str], session: Environment) -> Iterator[App]:
    """Times a program from its start until the window manager lists its window, then fills the screen with it."""
    spy = ["timeout", str(PATIENCE_SECONDS), "xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with tempfile.TemporaryDirectory() as home, running(spy, session) as windows:
        while "0x" in next_line(windows):
            pass  # The previous program's window is still closing.
        environment = session | {"HOME": home}
        started = time.perf_counter()
        with running(command, environment) as process:
            while not (window := re.search(r"0x\w+", next_line(windows))):
                pass
            app = App(process.pid, environment, (time.perf_counter() - started) * 1000)
            app.run("xdotool", "windowsize", window[0], "100%", "100%", "windowmove", window[0], "0", "0")
            yield app


def launch_ms(command: list[str], session: Environment) -> float:
    with launched(command, session) as app:
        return app.launch_ms


def cpu_percents(app: App, seconds: float, keys: tuple[str, ...] = ()) -> list[float]:
    """The share of one core used from each press to the next, while the keys are pressed in turn."""
    readings = [(time.perf_counter(), app.cpu_seconds())]
    turns = itertools.cycle(keys)
    while time.perf_counter() - readings[0][0] < seconds:
        if keys:
            app.run("xdotool", "key", "--delay", "100", next(turns))
        time.sleep(0.3)
        readings.append((time.perf_counter(), app.cpu_seconds()))
    return [100 * (new[1] - old[1]) / (new[0] - old[0]) for old, new in itertools.pairwise(readings)]


def play(app: App) -> Play:
    time.sleep(SETTLE_SECONDS)
    app.run("xdotool", "key", "Left")
    if not app.is_moving():
        raise SystemExit("The game did not start: nothing on the screen moves.")
    cpu = cpu_percents(app, PLAY_SECONDS, ("Left", "Up", "Right", "Up", "Left", "Down", "Right", "Down"))
    sounding = bool(app.run("pactl", "list", "short", "sink-inputs"))
    return Play(statistics.median(cpu), statistics.mean(cpu), app.resident_mib(), sounding)


def their_game(session: Environment) -> Play:
    with launched([KAPMAN], session) as app:
        return play(app)


@contextmanager
def our_game_started(command: list[str], session: Environment) -> Iterator[App]:
    with launched(command, session) as app:
        time.sleep(1)
        app.run("xdotool", "key", "Return")  # Past the maze's card.
        yield app


def our_game(command: list[str], session: Environment) -> Play:
    with our_game_started(command, session) as app:
        return play(app)


def lens_game(command: list[str], session: Environment) -> Play:
    with our_game_started(command, session) as app:
        app.run("xdotool", "sleep", "0.3", "key", "l", "sleep", "0.3", "key", "Down", "Return")  # Yes, show it.
        return play(app)


def lens_row(command: list[str], size: tuple[int, int]) -> str:
    with desktop(size) as session:
        games = [(lens_game(command, session), our_game(command, session)) for _ in range(GAMES)]
    lens, plain = (median_of(plays) for plays in zip(*games))
    return compared(f"Mean CPU at {size[0]} × {size[1]}, median of {GAMES}", lens.mean_cpu, plain.mean_cpu, "%")


def median_of(games: tuple[Play, ...]) -> Play:
    return Play(
        statistics.median(game.median_cpu for game in games),
        statistics.median(game.mean_cpu for game in games),
        statistics.median(game.memory_mib for game in games),
        all(game.sounding for game in games),
    )


def resting_cpu_percent(app: App) -> float:
    time.sleep(SETTLE_SECONDS)
    return statistics.mean(cpu_percents(app, REST_SECONDS))


def compared(name: str, ours: float, theirs: float, unit: str) -> str:
    return f"| {name} | {ours:.1f}{unit} | {theirs:.1f}{unit} | {ours / theirs:.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the mazewright program")
    parser.add_argument("level", type=Path, nargs="?", help="a level's file; by default the campaign's first maze")
    parser.add_argument("--lens", action="store_true", help="also measure the lens, which takes four minutes")
    arguments = parser.parse_args()
    binary = str(arguments.binary.resolve())
    command = [binary, "play", "--seed", "1"] + ([str(arguments.level.resolve())] if arguments.level else [])
    for program in (binary, KAPMAN):
        if not os.access(program, os.X_OK):
            parser.error(f"{program} is not a program")

    with desktop() as session:
        # In turns, so that a change in the machine's load falls on both.
        launches = [(launch_ms([binary], session), launch_ms([KAPMAN], session)) for _ in range(LAUNCHES)]
        games = [(our_game(command, session), their_game(session)) for _ in range(GAMES)]
        with our_game_started(command, session) as app:
            time.sleep(SETTLE_SECONDS)
            app.run("xdotool", "key", "p")
            paused = resting_cpu_percent(app)
        with launched([binary, "edit"], session) as app:
            editing = resting_cpu_percent(app)

    our_launch, their_launch = (statistics.median(times) for times in zip(*launches))
    ours, theirs = (median_of(plays) for plays in zip(*games))
    print("| | Mazewright | Kapman | Ratio |\n|---|---|---|---|")
    print(compared(f"Launch to window, median of {LAUNCHES}", our_launch, their_launch, " ms"))
    print(compared(f"CPU in play, of one core, median of {GAMES}", ours.median_cpu, theirs.median_cpu, "%"))
    print(compared("Mean CPU, with the pauses for lost lives", ours.mean_cpu, theirs.mean_cpu, "%"))
    print(compared("Resident memory in play", ours.memory_mib, theirs.memory_mib, " MiB"))
    print("| Sound stream open in play |", *("yes |" if run.sounding else "no |" for run in (ours, theirs)), "|")
    print(f"| CPU when paused | {paused:.1f}% | | |")
    print(f"| CPU idle in the editor | {editing:.1f}% | | |")
    if arguments.lens:
        print("\n| | With the lens | Plain play | Ratio |\n|---|---|---|---|")
        for size in LENS_SCREENS:
            print(lens_row(command, size))


if __name__ == "__main__":
    main()
