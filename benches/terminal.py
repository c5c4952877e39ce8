#!/usr/bin/env python3
"""Measures the executable in a pseudo-terminal, on Linux: output, a slow link, idling and start-up.

Usage: benches/terminal.py target/release/anglerfish
Prints tab-separated rows.
"""

import os
import pty
import select
import signal
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

FRAME_END = b"\x1b[?2026l"
LAST_QUESTION = b"\x1b[c"
# A terminal with cells of 9 by 18 pixels, and no graphics of its own accord.
ANSWERS = b"\x1b[6;18;9t\x1b[?1;2c"
SIZES = [(80, 24), (200, 50)]
SECONDS = 12


class Game:
    """A silent `anglerfish play` with a data folder of its own."""

    def __init__(self, program: str, size: tuple[int, int], *flags: str) -> None:
        self.program = program
        self.folder = tempfile.TemporaryDirectory()
        self.replay = Path(self.folder.name, "dive.replay")
        self.link, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (size[1], size[0]))
        command = [program, "play", "--term", "--mute", "--seed", "1", *flags]
        command += ["--data-dir", self.folder.name, "--record", str(self.replay)]
        started = time.monotonic()
        self.process = subprocess.Popen(
            command, stdin=terminal, stdout=terminal, stderr=subprocess.DEVNULL, start_new_session=True
        )
        os.close(terminal)
        first = b""
        while LAST_QUESTION not in first:
            first += os.read(self.link, 1 << 16)
        os.write(self.link, ANSWERS)
        while FRAME_END not in first:
            first += os.read(self.link, 1 << 16)
        self.first_frame = time.monotonic()
        self.start_up = self.first_frame - started

    def watch(self, seconds: float, *, swim: bool = False, rate: float = 1e9) -> bytes:
        """Reads at most `rate` bytes a second. A swimmer repeats one key, and turns every 3 seconds."""
        start, typed, output = time.monotonic(), 0.0, bytearray()
        while (now := time.monotonic() - start) < seconds:
            if swim and now - typed > 1 / 30:
                typed = now
                os.write(self.link, b"a" if now // 3 % 2 else b"d")
            room = int(now * rate) - len(output)
            if select.select([self.link] if room > 256 else [], [], [], 0.005)[0]:
                output += os.read(self.link, min(room, 1 << 16))
        return bytes(output)

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def end(self) -> None:
        self.process.send_signal(signal.SIGTERM)
        try:
            while os.read(self.link, 1 << 16):
                pass
        except OSError:  # The terminal has closed.
            pass
        self.process.wait()
        os.close(self.link)

    def recorded_ticks(self) -> int:
        verdict = subprocess.check_output([self.program, "replay", "verify", self.replay], text=True)
        return int(verdict.split(" ticks")[0].split()[-1])


def play(program: str, size: tuple[int, int], color: str, graphics: str = "cells", rate: float = 1e9) -> None:
    game = Game(program, size, "--level", "reef", "--color", color, "--graphics", graphics)
    before = game.cpu_seconds()
    output = game.watch(SECONDS, swim=True, rate=rate)
    cpu, played = game.cpu_seconds() - before, time.monotonic() - game.first_frame
    game.end()
    link = "" if rate >= 1e9 else f", link of {rate / 1000:.0f} KB/s"
    print(
        f"play {size[0]}x{size[1]} {graphics} {color}{link}",
        f"{len(output) / SECONDS / 1000:.0f} KB/s",
        f"{output.count(FRAME_END) / SECONDS:.1f} frames/s",
        f"{game.recorded_ticks() / played:.1f} ticks/s",
        f"{cpu / SECONDS:.1%} of a core",
        sep="\t",
    )


def idle(program: str, name: str, keys: bytes, *flags: str) -> None:
    game = Game(program, SIZES[0], "--color", "truecolor", *flags)
    game.watch(1)
    os.write(game.link, keys)
    game.watch(4)
    before = game.cpu_seconds()
    sent = len(game.watch(5))
    print(name, f"{sent} bytes in 5 s", f"{(game.cpu_seconds() - before) / 5:.2%} of a core", sep="\t")
    game.end()


def start_up(program: str) -> None:
    walls, cpus = [], []
    for _ in range(11):
        game = Game(program, SIZES[0], "--color", "truecolor")
        walls.append(game.start_up * 1000)
        cpus.append(game.cpu_seconds() * 1000)
        game.end()
    wall, cpu = statistics.median(walls), statistics.median(cpus)
    print("first frame, median of 11", f"{wall:.0f} ms", f"{cpu:.0f} ms of processor time", sep="\t")


def main(program: str) -> None:
    start_up(program)
    for size in SIZES:
        for color in ["truecolor", "256", "none"]:
            play(program, size, color)
        for graphics in ["sextants", "kitty", "sixel"]:
            play(program, size, "truecolor", graphics)
    play(program, SIZES[0], "truecolor", rate=30_000)
    idle(program, "paused", b"\x1b", "--level", "reef")
    idle(program, "paused, in pixels", b"\x1b", "--level", "reef", "--graphics", "kitty")
    idle(program, "options", b"\x1b[B\r")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
