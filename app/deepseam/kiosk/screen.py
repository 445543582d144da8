"""What the kiosk's own screens share."""

from __future__ import annotations

from deepseam.kiosk.app import KioskApp
from deepseam.scenes.menus.menu import Menu


class Screen(Menu):
    app: KioskApp
