"""A line about each character, and what the bots are called."""

from __future__ import annotations

from deepseam.boards.figures import CHARACTER_NAMES
from deepseam.language import N_, _
from deepseam.match.seats import Character, Level, Seat

CHARACTER_LINES: dict[Character, str] = {
    "ida": N_("Knows every tunnel by heart."),
    "bram": N_("Never hurries, and never gives up."),
    "mei": N_("Has a plan, and a spare one."),
    "kofi": N_("Sings while the rock gives way."),
    "asha": N_("Is first through every door."),
    "pip": N_("Fits where nobody else does."),
    "rosa": N_("Spots a sparkle in the dark."),
}
_BOT_NAMES: dict[Level, str] = {
    "random": N_("{name} (random)"),
    "easy": N_("{name} (easy)"),
    "normal": N_("{name} (normal)"),
    "hard": N_("{name} (hard)"),
}


def bot_name(seat: Seat) -> str:
    """A bot goes by its character and its level."""
    name = CHARACTER_NAMES[seat.figure]
    return _(_BOT_NAMES[seat.bot]).format(name=name) if seat.bot else name
