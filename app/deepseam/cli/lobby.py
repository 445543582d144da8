"""Open the lobby."""

from __future__ import annotations

import argparse


def run(args: argparse.Namespace) -> None:
    from deepseam.cli import launch

    launch.lobby()
