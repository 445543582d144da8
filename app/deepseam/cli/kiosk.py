"""Run unattended at an event."""

from __future__ import annotations

import argparse

from deepseam.cli.supervisor import Beat, supervise
from deepseam.storage.kiosk_settings import KioskSettings


def configure(parser: argparse.ArgumentParser) -> None:
    """The kiosk takes no arguments: its settings are in kiosk.toml."""


def run(args: argparse.Namespace) -> None:
    supervise(open_kiosk)


def open_kiosk(settings: KioskSettings, beat: Beat, first: bool) -> bool:
    from deepseam.cli import launch

    return launch.kiosk(settings, beat, first=first)
