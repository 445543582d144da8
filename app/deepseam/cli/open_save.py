"""Resume a saved game, or replay it if it is finished."""

from __future__ import annotations

import argparse

from deepseam.cli.arguments import user_path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=user_path, metavar="SAVE")


def run(args: argparse.Namespace) -> None:
    from deepseam.storage.shelf import open_save

    open_save(args.save)  # A file that cannot be opened is refused before any window appears.

    from deepseam.cli import launch

    launch.open_save(args.save)
