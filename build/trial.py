"""Running a built copy of Deepseam as a stranger's machine would: no Python on the path, no checkout, no screen."""

from __future__ import annotations

import json
import os
import re
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from contents import Fault
from deepseam import new_match
from deepseam.match.seats import parse_seats
from phone_trial import visit

PATIENCE = 180
"""Seconds for any one command, on a machine that may be busy with the tests."""
BOT_MOVES = 4
OPEN_SECONDS = 2
GUEST, PHONE_GAME = "Ann", "the-mines"
WORKER_FAILED = "worker failed"
"""What the app logs when it gives up on the bots' process and decides for them itself."""
KEPT_VARIABLES = ("SYSTEMROOT", "WINDIR", "TEMP", "TMP", "TMPDIR", "LANG")


class Trial:
    def __init__(self, program: Path, scratch: Path) -> None:
        self.program = program
        self.folder = scratch / "elsewhere"
        self.folder.mkdir()

    def _fresh_environment(self) -> dict[str, str]:
        home = tempfile.mkdtemp(prefix="Zoë's home ", dir=self.folder)
        return {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ} | {
            "PATH": str(self.folder),
            "HOME": home,
            "USERPROFILE": home,
            "DEEPSEAM_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }

    def run(self, *args: str) -> str:
        """What a command prints. It must succeed."""
        print("$ deepseam", *args, flush=True)
        try:
            done = subprocess.run(
                [self.program, *args],
                cwd=self.folder,
                env=self._fresh_environment(),
                capture_output=True,
                text=True,
                errors="replace",
                timeout=PATIENCE,
            )
        except subprocess.TimeoutExpired:
            raise Fault(f"It had not finished after {PATIENCE} seconds.") from None
        if done.returncode:
            raise Fault(f"It ended with status {done.returncode}:\n{done.stdout}{done.stderr}")
        return done.stdout

    def simulate(self, game: str, jobs: int) -> int:
        """Play two whole games, and return how many actions they took."""
        report = json.loads(self.run("simulate", game, "--games", "2", "--jobs", str(jobs), "--json"))
        if report["finished"] != 2:
            raise Fault(f"Only {report['finished']} of 2 games finished.")
        return int(report["actions"])

    def snapshot(self, game: str) -> None:
        self.run("snapshot", game, "--after", "30", "--size", "1280x720", "--out", f"{game}.png")
        picture = (self.folder / f"{game}.png").read_bytes()
        if picture[16:24] != struct.pack(">II", 1280, 720) or len(picture) < 100_000:
            raise Fault(f"The picture of {game} is of the wrong size, or all but blank.")

    def play(self, game: str, *, audio: bool) -> None:
        """Let hard bots play in the real frame loop until their moves are in the autosave, or in silence."""
        args = ["play", game, "--seats", "bot:hard,bot:hard", "--seed", "1"]
        self._attend(args, _watch_bots, SDL_AUDIODRIVER="dummy" if audio else "absent")

    def lobby(self) -> None:
        self._attend([], _watch_screen, SDL_VIDEO_DUMMY_SAVE_FRAMES="1")

    def kiosk(self) -> None:
        self._attend(["kiosk"], _watch_screen, SDL_VIDEO_DUMMY_SAVE_FRAMES="1")

    def phones(self) -> None:
        seats = f"--seats={GUEST},bot:easy"
        self._attend(["play", PHONE_GAME, seats, "--phones", "--bind", "127.0.0.1", "--port", "0"], _watch_phone)

    def open_with(self, game: str) -> None:
        """Hand it a save and no command, as a file manager does. The bots in it must play on."""
        save = self.folder / "Zoë's game.json"
        new_match(game, seed=1, seats=parse_seats("bot:easy,bot:easy")).save(save)
        self._attend([str(save)], _watch_bots)

    def _attend(self, args: list[str], watch: Callable[[psutil.Popen, Path], str], **variables: str) -> None:
        """Run a command that opens a window, for as long as `watch` takes to say what went wrong, if anything."""
        print("$", *map("=".join, variables.items()), "deepseam", *args, flush=True)
        environment = self._fresh_environment() | variables
        home = Path(environment["DEEPSEAM_HOME"])
        with (home / "output.log").open("wb") as log:
            app = psutil.Popen([self.program, *args], cwd=home, env=environment, stdout=log, stderr=log)
        try:
            trouble = watch(app, home)
        finally:
            _end(app)
        logs = "".join(file.read_text(errors="replace") for file in home.rglob("*.log"))
        if trouble or WORKER_FAILED in logs or "Traceback" in logs:
            raise Fault(f"{trouble or 'It ran, but not cleanly.'}\n{logs}")


def _watch_screen(app: psutil.Popen, home: Path) -> str:
    """SDL's dummy driver writes each frame to a file in the working folder."""
    began = time.monotonic()
    while app.poll() is None and not any(home.glob("*.bmp")):
        if time.monotonic() > began + PATIENCE:
            return f"It had drawn nothing after {PATIENCE} seconds."
        time.sleep(0.01)
    print(f"The first frame came after {time.monotonic() - began:.2f} s.", flush=True)
    time.sleep(OPEN_SECONDS)
    return "" if app.poll() is None else f"It ended by itself, with status {app.returncode}."


def _watch_phone(app: psutil.Popen, home: Path) -> str:
    deadline = time.monotonic() + PATIENCE
    line = re.compile(rf"^{GUEST}: (http://127\.0\.0\.1:\d+/#\w+)\n", re.MULTILINE)
    while not (printed := line.search((home / "output.log").read_text(errors="replace"))):
        if app.poll() is not None:
            return f"It ended by itself, with status {app.returncode}."
        if time.monotonic() > deadline:
            return f"It had printed no address after {PATIENCE} seconds."
        time.sleep(0.2)
    try:
        visit(printed[1], PATIENCE)
    except Fault as fault:
        return str(fault)
    return ""


def _watch_bots(app: psutil.Popen, home: Path) -> str:
    deadline = time.monotonic() + PATIENCE
    while _saved_actions(home) < BOT_MOVES:
        if app.poll() is not None:
            return f"It ended by itself, with status {app.returncode}."
        if time.monotonic() > deadline:
            return f"The autosave held {_saved_actions(home)} actions after {PATIENCE} seconds."
        time.sleep(0.2)
    if not any("--multiprocessing-fork" in child.cmdline() for child in app.children(recursive=True)):
        return "The bots moved, but they have no worker process."
    return ""


def _saved_actions(home: Path) -> int:
    with suppress(OSError):  # Windows refuses to open a file while it is being replaced.
        return max((len(json.loads(save.read_bytes())["actions"]) for save in home.glob("saves/*.json")), default=0)
    return 0


def _end(app: psutil.Popen) -> None:
    """Close the app, and leave none of its processes behind."""
    with suppress(psutil.NoSuchProcess):
        children = app.children(recursive=True)
        app.terminate()
        psutil.wait_procs([app], timeout=20)
        for process in (app, *children):
            with suppress(psutil.NoSuchProcess):
                process.kill()
