"""Tasters: the last few minutes of a close game, for whoever sits down."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from deepseam.files.reading import FileError
from deepseam.match.match import Match
from deepseam.match.seats import Seat
from deepseam.storage.deals import read_deal, shipped_paths

MINUTES = 3
NOTE = "taster"
"""In the notes of a match that began as a taster, with the deal's name."""


def taster_name(game: str, players: int, mode: str = "") -> str:
    return "-".join(filter(None, (game, mode, str(players))))


def start_taster(game: str, seats: Sequence[Seat], options: Mapping[str, object] | None = None) -> Match:
    """The first of `seats` is to move. Of `options` only a `mode` counts, and only one with a taster of its own.

    The history starts here, so the opening is neither undone, nor logged, nor credited to those who did not play it.
    """
    paths = {path.stem: path for path in shipped_paths("taster")}
    plain = taster_name(game, len(seats))
    path = paths.get(taster_name(game, len(seats), str((options or {}).get("mode", "")))) or paths.get(plain)
    if path is None:
        raise FileError(f"The taster {plain} is missing from the folder seeds. Install Deepseam again.")
    opened = read_deal(path).start()
    match = Match(opened.game, opened.seed, seats, origin=opened.state)
    match.notes[NOTE] = path.stem
    return match
