"""How the Crystal is found, changes hands and comes out."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.change import MinesChange
from deepseam.boards.the_mines.geometry import place_spot
from deepseam.boards.the_mines.looks import CRYSTAL
from deepseam.boards.the_mines.things import MinerOf
from deepseam.language import _
from deepseam.rules.the_mines import events
from deepseam.table.art.looks import Sprite
from deepseam.table.model.ambience import Sky
from deepseam.table.model.cues import Announce, Burst, Cue, Emit, Light, Play, Put, Quake, Take
from deepseam.table.model.particles import FLASH, GLINT
from deepseam.table.model.pieces import NOTICE, Piece, Spot

DARKNESS = Sky("#03051a", 0.68)
SPARKLES = replace(GLINT, count=22, size=64, reach=60, life=0.7)


def gained(change: MinesChange, event: events.CrystalGained) -> list[Cue]:
    if event.rival is None:
        return _found(change, event)
    words = _("{name} takes the Crystal!").format(name=change.after.names[event.seat])
    sparks = Burst(MinerOf(event.seat).id, count=16, reach=140)
    return [Put("crystal"), Put("halo"), Play("glass"), sparks, Announce(words, CRYSTAL, wait=1.2), Play()]


def _found(change: MinesChange, event: events.CrystalGained) -> list[Cue]:
    """The cave goes dark, and the Crystal rises out of its chamber, shines, and sinks into its finder's arms."""
    chamber, above = place_spot(change.game, event.place), Spot(NOTICE, 0, -220)
    rays = Piece("find-rays", Sprite("the_mines/rays", 900), above, layer=-3, height=0)
    gem = Piece("find", Sprite(CRYSTAL, 340), above, layer=-1, height=12, sound="glass")
    card = card_piece(change.game, "find-card", event.card, Spot(NOTICE, 0, 200), 180, layer=-1)
    return [
        Take("shrine-crystal", chamber),
        Light(DARKNESS, 0.4),
        Play("glass"),
        Quake(reach=6, wait=0.25),
        Emit(chamber, FLASH, scale=2.4),
        Play("fanfare"),
        Put(rays, chamber, seconds=0.55),
        Put(gem, chamber, seconds=0.55, wait=0.2),
        Emit(above, SPARKLES, seconds=0.9, spread=(420, 360)),
        Put(card, card.at.moved(0, 90), seconds=0.3),
        Announce(_("{name} has found the Crystal!").format(name=change.after.names[event.seat]), wait=1.3),
        Light(None, 0.4),
        Take(rays.id, chamber, 0.4),
        Take(gem.id, "crystal", 0.4),
        Take(card.id, "shrine-card", 0.4, wait=0.3),
        Put("halo"),
        Put("crystal"),
    ]


def won(change: MinesChange, event: events.Won) -> list[Cue]:
    return [Play("fanfare"), Emit(MinerOf(event.seat).id, SPARKLES, seconds=0.3, spread=(320, 320), wait=0.6)]
