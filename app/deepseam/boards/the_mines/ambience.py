"""The caves as a place: their hum and drips, daylight in the shafts, and the glint of the Crystal."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.the_mines.geometry import place_spot
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.model.ambience import Ambience, Stir
from deepseam.table.model.particles import GLINT, MOTES

MOST_GLINTS, MOST_SHAFTS = 5, 3
_GLINT, _MOTES = replace(GLINT, size=70), replace(MOTES, size=18, reach=40, rise=30)


def ambience(game: TheMines, view: View) -> Ambience:
    """Which of the hiding places sparkle depends only on where they lie."""
    if view.carrier is None:
        hiding = [place for place in game.field.far_half if view.chambers[place] is None]
        sparkling = hiding[:: 1 + len(hiding) // (MOST_GLINTS + 1)]
    else:
        sparkling = [view.places[view.carrier]]
    shafts = list(game.field.entrances)[:: 1 + (game.players - 1) // MOST_SHAFTS]
    stirs = (
        *(Stir(place_spot(game, place), _GLINT, (90, 90)) for place in sparkling),
        *(Stir(place_spot(game, place), _MOTES, (110, 130)) for place in shafts),
    )
    return Ambience(loop="caves", stirs=stirs)
