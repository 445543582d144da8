"""Telling why the program stops, even to someone who started it with a double click and has no terminal."""

from __future__ import annotations

import argparse
import ctypes
import logging
import os
import stat
import sys
import textwrap
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import NoReturn

from deepseam.folders import home
from deepseam.language import _
from deepseam.rules.core import DeepseamError

BOX_COLUMNS = 90
"""SDL makes a box as wide as its longest line."""
_ERROR_ICON, _IN_FRONT = 0x10, 0x10000


class Crash(Exception):
    """The open app has failed, through its `__cause__`."""

    def __init__(self, save: Path | None) -> None:
        self.save = save


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if is_windowed_program():
            write_log(message)
            show_box(message)
        super().error(message)


def attended(args: argparse.Namespace, *, opens_window: bool) -> int:
    """Run a command, tell why if it fails, and return its exit code."""
    windowed = opens_window or is_windowed_program()
    try:
        return int(args.run(args) or 0)
    except KeyboardInterrupt:
        return 130
    except (DeepseamError, OSError) as error:
        message, status = _words_of(error), int(args.failure)
        if windowed:
            write_log(message)
    except Exception as error:
        if not windowed:
            raise
        story = "".join(traceback.format_exception(error.__cause__ if isinstance(error, Crash) else error))
        _print(story)
        message = _after_crash(error.save if isinstance(error, Crash) else None, logged=write_log(story))
        status = 1
    _print(" ".join(["deepseam:", *filter(None, message.splitlines())]))
    if is_windowed_program() or (opens_window and started_from_desktop()):
        show_box(message)
    return status


def _words_of(error: Exception) -> str:
    return f"{error.filename}: {error.strerror}." if isinstance(error, OSError) and error.filename else str(error)


def _print(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def log_path() -> Path:
    return home() / "deepseam.log"


def _log_file() -> RotatingFileHandler:
    home().mkdir(parents=True, exist_ok=True)
    log = RotatingFileHandler(
        log_path(), maxBytes=200_000, backupCount=1, encoding="utf-8", errors="backslashreplace", delay=True
    )
    log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    return log


def keep_a_log() -> None:
    """Warnings go to a small file as well, since a packaged app has no terminal."""
    with suppress(OSError):
        logging.basicConfig(handlers=[_log_file(), logging.StreamHandler()], format="%(asctime)s %(message)s")


def write_log(text: str) -> bool:
    """Add to the log, and say whether that could be done."""
    try:
        log = _log_file()
        log_path().open("a").close()
    except OSError:
        return False
    log.emit(logging.makeLogRecord({"msg": text}))
    log.close()
    return True


def _after_crash(save: Path | None, *, logged: bool) -> str:
    lines = [_("Deepseam has stopped because of a fault of its own.")]
    if save:
        lines.append(_("Continue resumes your game, which is saved in {path}.").format(path=save))
    if logged:
        lines.append(_("The cause is in the log, {path}.").format(path=log_path()))
    return "\n\n".join(lines)


def is_windowed_program() -> bool:
    """Whether this is a Windows program that has no console, whichever command it runs."""
    if sys.stderr is None:
        return True
    frozen = getattr(sys, "frozen", False)
    return sys.platform == "win32" and frozen and not Path(sys.executable).stem.endswith("-console")


def started_from_desktop() -> bool:
    """Whether this is a download whose standard error leads to no terminal and to no script's pipe."""
    if sys.platform == "win32" or not getattr(sys, "frozen", False):
        return False
    try:
        return not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))
    except (OSError, ValueError):
        return True


def show_box(message: str) -> None:
    """Wait until it has been read. Where there is no screen, nothing happens."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return
    text = message.encode(errors="replace").decode()
    if pygame := sys.modules.get("pygame"):
        pygame.quit()  # A window that fills the screen would hide the box.
    if sys.platform == "win32":  # Its own box works even if SDL does not.
        ctypes.windll.user32.MessageBoxW(None, text, "Deepseam", _ERROR_ICON | _IN_FRONT)
    else:
        _show_sdl_box(text)


def _show_sdl_box(text: str) -> None:
    os.environ.pop("SDL_VIDEODRIVER", None)  # SDL would ask only the driver that may just have failed.
    lines = (textwrap.fill(line, BOX_COLUMNS, break_on_hyphens=False) for line in text.splitlines())
    with suppress(ImportError, RuntimeError):  # pygame's errors are RuntimeErrors.
        import pygame

        pygame.display.message_box("Deepseam", "\n".join(lines), message_type="error")
