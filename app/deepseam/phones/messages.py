"""What the table and the phones' server say to each other. A guest is known to both by its code."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from deepseam.bots import Advice
from deepseam.match import Seat
from deepseam.rules.core import Action, Event, Result
from deepseam.rules.registry import Rules
from deepseam.session import Update

Parting = Literal["ended", "put-away", "taken-back", "reissued"]
"""Why a phone has no seat: its game is over for good, is saved, goes on without it, or waits for another phone."""


class Guest(Struct, frozen=True, kw_only=True):
    """A place for one phone."""

    code: str
    key: str = ""
    """The secret of the phone that spent the code; empty while the code is unspent."""
    seat: Seat
    name: str


class GuestList(Struct, frozen=True, kw_only=True):
    """Everyone who may be let in from now on. A guest waits for a game until it is `Told` of one."""

    guests: list[Guest]
    language: str
    parted: dict[str, Parting] = {}
    """What to tell the phones of earlier guests, by code. Any other unknown code is told that its game has ended."""


class Began(Struct, frozen=True):
    """Another game is on the table, or with None none is. Every guest waits to be told of it."""

    rules: Rules | None


class Told(Struct, frozen=True, kw_only=True):
    """All that a guest's seat may know now."""

    code: str
    update: Update
    """Its `step` counts other seats' secret choices too, so it never goes on to the phone."""
    seats: list[Seat]
    mover: int | None
    since: list[Event] = []
    """What the onlookers have seen since this seat last acted, for its recap."""
    can_undo: bool = False
    aids: bool = True
    """Whether Undo and Hint are offered."""
    result: Result | None = None
    switches: dict[str, bool] = {}


class Advised(Struct, frozen=True):
    code: str
    step: int
    advice: Advice | None
    """None if no hint could be worked out."""


ToServer = GuestList | Began | Told | Advised


class Listening(Struct, frozen=True):
    port: int


class Stopped(Struct, frozen=True):
    """The server could not start, or has died."""

    cause: str
    """A sentence for the players."""


class Joined(Struct, frozen=True):
    """A phone has spent a code. From now on only this key opens that seat."""

    code: str
    key: str


class Presence(Struct, frozen=True):
    """A guest's phone has connected, or has not been heard for a few seconds."""

    code: str
    is_there: bool


class Submitted(Struct, frozen=True):
    """The table answers this, and the two below, with a `Told` or an `Advised`, even if nothing changes."""

    code: str
    step: int
    actions: tuple[Action, ...]


class UndoAsked(Struct, frozen=True):
    code: str
    step: int


class HintAsked(Struct, frozen=True):
    code: str
    step: int


class Left(Struct, frozen=True):
    """A guest gives its seat back to the big screen."""

    code: str


Request = Submitted | UndoAsked | HintAsked | Left
ToTable = Listening | Stopped | Joined | Presence | Request
