"""The commands, one module each. Only those that open or draw a window import pygame, and only when run."""

from __future__ import annotations

import argparse
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence

from deepseam import __version__
from deepseam.cli import bench, check, kiosk, lobby, open_save, play, report, review, simulate, snapshot, trouble

COMMANDS = {
    "play": play,
    "open": open_save,
    "kiosk": kiosk,
    "report": report,
    "simulate": simulate,
    "review": review,
    "snapshot": snapshot,
    "check": check,
    "bench": bench,
}
"""Each module has a docstring for its help, `configure(parser)` and `run(args)`."""


def _parser() -> argparse.ArgumentParser:
    parser = trouble.Parser(
        prog="deepseam", description="Five mining board games on one table. With no command, opens the lobby."
    )
    parser.add_argument("--version", action="version", version=f"deepseam {__version__}")
    parser.set_defaults(run=lobby.run, failure=2)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        module.configure(command)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parser().parse_args(open_save.implied(sys.argv[1:] if argv is None else argv, COMMANDS))
    except SystemExit as stop:
        return int(stop.code or 0)
    return trouble.attended(args, opens_window=args.run in (lobby.run, play.run, open_save.run, kiosk.run))
