"""Opening the real window, and finding it a place on the desktop."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect

from deepseam.rules.core import DeepseamError
from deepseam.storage.settings import Placement
from deepseam.table.art.sprites import sized

SMALLEST = 960, 540
TITLE_BAR = 32
_UNSEEN = ("offscreen", "dummy", "evdev")
"""The drivers to which SDL falls back when it finds no display."""


def open_window(*, fullscreen: bool, display: int = 0) -> pygame.Window:
    """A resizable window that fills most of a display, or all of it."""
    with _video():
        displays = display_rects()
        chosen = displays[display if display < len(displays) else 0]
        return _open(chosen if fullscreen else _standard(chosen), fullscreen=fullscreen)


def reopen_window(left: Placement | None, *, fullscreen: bool) -> tuple[pygame.Window, Placement]:
    """The window as it was left, as far as today's displays allow, and its place when it does not fill the screen."""
    with _video():
        placement = fitted(left, display_rects())
        window = _open(_rect_of(placement), fullscreen=fullscreen)
        if not fullscreen:
            _put(window, placement)
        pygame.display.set_allow_screensaver(True)
    return window, placement


def place_window(window: pygame.Window, wanted: Placement) -> Placement:
    """Put a window that has left full screen back where it was, or as near as the displays allow."""
    placement = fitted(wanted, display_rects())
    _put(window, placement)
    return placement


def fitted(wanted: Placement | None, displays: Sequence[Rect]) -> Placement:
    """Wholly on the display that holds most of it, with its title bar in reach; on the first if none holds any."""
    rect = _rect_of(wanted) if wanted else Rect()
    display = max(displays, key=lambda each: each.clip(rect).width * each.clip(rect).height)
    standard = _standard(display)
    if not display.colliderect(rect):
        rect = standard
    elif not display.contains(rect) or rect.top == display.top:
        rect.size = min(rect.width, standard.width), min(rect.height, standard.height)
        rect.clamp_ip(display)
        rect.top = max(rect.top, display.top + TITLE_BAR)
    return Placement(rect.x, rect.y, rect.width, rect.height, maximised=bool(wanted and wanted.maximised))


def _rect_of(placement: Placement) -> Rect:
    return Rect(placement.x, placement.y, max(SMALLEST[0], placement.width), max(SMALLEST[1], placement.height))


def _standard(display: Rect) -> Rect:
    fit = min(display.width * 0.94 / 16, display.height * 0.88 / 9)
    rect = Rect(0, 0, max(SMALLEST[0], round(16 * fit)), max(SMALLEST[1], round(9 * fit)))
    rect.center = display.center
    return rect


def display_rects() -> list[Rect]:
    """pygame gives only their sizes, so a hidden window is centred on each to learn where it lies."""
    displays = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window("", (2, 2), (centred, centred), hidden=True)
        x, y = probe.position
        probe.destroy()
        displays.append(Rect((x - (size[0] - 2) // 2, y - (size[1] - 2) // 2), size))
    return displays


@contextmanager
def _video() -> Iterator[None]:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "deepseam")
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _UNSEEN and not os.environ.get("SDL_VIDEODRIVER"):
            raise DeepseamError(f"No window can be opened: {_why_no_display()}.")
        yield
    except pygame.error as error:
        raise DeepseamError(f"No window can be opened: {error}.") from error


def _why_no_display() -> str:
    named = [f"{name}={os.environ[name]}" for name in ("DISPLAY", "WAYLAND_DISPLAY") if os.environ.get(name)]
    if named:
        return f"no display answers at {' or '.join(named)}"
    return "there is no display, as neither DISPLAY nor WAYLAND_DISPLAY is set"


def _open(rect: Rect, *, fullscreen: bool) -> pygame.Window:
    window = pygame.Window(
        "Deepseam", rect.size, rect.topleft, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
    )
    window.minimum_size = SMALLEST
    window.get_surface()
    window.set_icon(sized("table/app-icon", 128, 128))
    pygame.key.start_text_input()
    return window


def _put(window: pygame.Window, placement: Placement) -> None:
    """The place is set even on a new window, which some window managers shift by the width of its frame."""
    window.size = placement.width, placement.height
    window.position = placement.x, placement.y
    if placement.maximised:
        window.maximize()
