"""Run unattended at an event."""

from __future__ import annotations

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    """The kiosk takes no arguments."""


def run(args: argparse.Namespace) -> None:
    from deepseam.scenes import launch

    launch.kiosk()
