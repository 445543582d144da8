"""Opening the real window."""

from __future__ import annotations

import os

import pygame

from deepseam.rules.core import DeepseamError
from deepseam.table.art.sprites import sized

SMALLEST = 960, 540


def open_window(*, fullscreen: bool, display: int = 0) -> pygame.Window:
    """A resizable window that fills most of a display, or all of it."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "deepseam")
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        desktops = pygame.display.get_desktop_sizes()
        display = display if display < len(desktops) else 0
        width, height = desktops[display]
        fit = min(width * 0.94 / 16, height * 0.88 / 9)
        size = (width, height) if fullscreen else (max(SMALLEST[0], round(16 * fit)), max(SMALLEST[1], round(9 * fit)))
        place = pygame.WINDOWPOS_CENTERED | display
        window = pygame.Window(
            "Deepseam", size, (place, place), resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
        )
        window.minimum_size = SMALLEST
        window.get_surface()
    except pygame.error as error:
        raise DeepseamError(f"No window can be opened: {error}.") from error
    window.set_icon(sized("table/app-icon", 128, 128))
    pygame.key.start_text_input()
    return window
