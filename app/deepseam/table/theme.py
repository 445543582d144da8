"""The colours and sizes that every screen shares. Sizes are in units: one pixel each at 1920x1080."""

from __future__ import annotations

from dataclasses import dataclass

INK = "#2b1b0e"
FADED_INK = "#5c4630"
CREAM = "#f6ecd4"
GOLD = "#f7d27c"
BRASS = "#b8904a"
NIGHT = "#1d150f"
WARNING = "#ff6a55"
USABLE = "#ffd76a"

SEAT_COLOURS = {
    "red": "#d8402f",
    "green": "#3aa655",
    "blue": "#2f74d8",
    "yellow": "#f0c428",
    "black": "#3b3a42",
    "white": "#ece8de",
    "purple": "#9257c9",
}

LEAST_TEXT = 14
"""Pixels, below which no text that matters is ever drawn."""
TEXT = 24
"""The least size of text that matters."""
TARGET = 44
"""The least size of anything that is pressed."""


@dataclass
class Comfort:
    """How the player wants to be shown things."""

    text_size: float = 1.0
    reduced_motion: bool = False
    speed: float = 1.0
    volume: float = 0.8
    ambience: float = 0.6
    """How loud a place's loop is, as a share of the volume."""


comfort = Comfort()
