"""Resume a saved game, or replay it if it is finished."""

from __future__ import annotations

import argparse
import os
from collections.abc import Collection, Sequence

from deepseam.cli.arguments import user_path


def implied(arguments: Sequence[str], commands: Collection[str]) -> list[str]:
    """A file by itself, which is what Open with sends, means `open FILE`. A mistyped command stays one."""
    if len(arguments) == 1 and arguments[0] not in commands and not arguments[0].startswith("-"):
        path = user_path(arguments[0])
        if path.suffix or len(path.parts) > 1 or os.path.isfile(path):
            return ["open", *arguments]
    return list(arguments)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", type=user_path, metavar="SAVE")


def run(args: argparse.Namespace) -> None:
    from deepseam.storage.shelf import open_save

    open_save(args.save)  # A file that cannot be opened is refused before any window appears.

    from deepseam.cli import launch

    launch.open_save(args.save)
