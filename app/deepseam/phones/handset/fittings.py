"""What the page needs even with no seat: its own words in every language, and its wood, felt, card and brass."""

from __future__ import annotations

import gettext
from typing import get_args

import msgspec
import pygame

from deepseam.language import LOCALES, N_
from deepseam.phones.handset.pictures import encoded
from deepseam.storage.settings import Language
from deepseam.table.art.canvas import tinted
from deepseam.table.art.sprites import picture
from deepseam.table.theme import INK

WORDS = {
    "undo": N_("Undo"),
    "hint": N_("Hint"),
    "menu": N_("Menu"),
    "fit": N_("Show the whole board"),
    "more": N_("There is more this way"),
    "close": N_("Close"),
    "turn": N_("Your turn"),
    "since": N_("Since your last move"),
    "summary": N_("On your turn"),
    "help": N_("Tap what glows, or drag it. Hold any piece to see it large."),
    "leave": N_("Back to the big screen"),
    "leave-more": N_("You will play on at the table. To use this phone again, you will need a new code."),
    "stay": N_("Keep playing here"),
    "connecting": N_("Finding the table…"),
    "connecting-more": N_("This phone must be on the same wifi as the big screen."),
    "waiting": N_("You have a seat"),
    "waiting-more": N_("Your pieces will appear here when the game begins."),
    "lost": N_("Cut off from the table"),
    "lost-more": N_("Your seat is kept, and this phone keeps trying. Check its wifi."),
    "ended": N_("This game has ended"),
    "ended-more": N_("Thank you for playing. Scan a new code to join another."),
    "put-away": N_("The game is put away"),
    "put-away-more": N_("It is saved. Keep this page, and you will have your seat again when the game goes on."),
    "taken-back": N_("You are back at the big screen"),
    "taken-back-more": N_("To use this phone again, scan a new code at the table."),
    "reissued": N_("Your seat has a new code"),
    "reissued-more": N_("Scan it at the table to play on."),
    "spent": N_("This code has been used"),
    "spent-more": N_("Another phone has this seat. If it should be yours, get a new code at the table."),
    "replaced": N_("Your seat is open in another tab"),
    "replaced-more": N_("Only one tab can hold your hand."),
    "resume": N_("Play here"),
    "no-code": N_("Scan your code"),
    "no-code-more": N_("The big screen shows a code for each seat. Scan yours with the camera."),
}
_WIDTHS = {"wood": 900, "felt": 384, "paper": 256, "brass": 128, "app-icon": 192, "trophy": 192, "hand": 128}
_ICONS = "undo", "hint", "menu", "fit", "close", "next"


def _words_in(code: str) -> dict[str, str]:
    catalogue = gettext.translation("deepseam", LOCALES, [code], fallback=True)
    return {key: catalogue.gettext(words) for key, words in WORDS.items()}


def _at_width(name: str, width: int) -> pygame.Surface:
    whole = picture(f"table/{name}")
    return pygame.transform.smoothscale_by(whole, min(1, width / whole.width))


def furnishings() -> dict[str, bytes]:
    """Files to be served beside the page's own, by name."""
    return {
        "words.json": msgspec.json.encode({code: _words_in(code) for code in get_args(Language)}),
        **{f"{name}.webp": encoded(_at_width(name, width)) for name, width in _WIDTHS.items()},
        **{f"icon-{name}.webp": encoded(tinted(_at_width(f"icon-{name}", 96), INK)) for name in _ICONS},
    }
