"""Start a game at once."""

from __future__ import annotations

import argparse

from deepseam.cli.arguments import add_game_arguments, match_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)


def run(args: argparse.Namespace) -> None:
    match = match_from(args)

    from deepseam.cli import launch

    launch.play(match)
