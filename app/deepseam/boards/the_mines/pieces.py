"""The pieces of The Mines for a view: the field and the mats."""

from __future__ import annotations

from functools import lru_cache

from deepseam.boards import Sight, Spread
from deepseam.boards.parts import lay_mat
from deepseam.boards.the_mines import fight, hands, miners, shop, tray, words
from deepseam.boards.the_mines.geometry import bridge_spot, place_spot
from deepseam.boards.the_mines.looks import CRYSTAL, ChamberFace, Rock, floor_of, path_look
from deepseam.boards.the_mines.scenery import scenery
from deepseam.boards.the_mines.things import ChamberAt
from deepseam.language import _, language
from deepseam.rules.the_mines import Chamber, TheMines, View
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.model.pieces import Piece, Spot, mat
from deepseam.table.theme import FADED_INK


def lay_out(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view = sight.view
    spread.add(*scenery(game))
    _lay_cave(spread, game, view)
    miners.lay_miners(spread, game, sight)
    _lay_mats(spread, sight)
    tray.lay_stock(spread, game, sight)
    if view.fighters:
        fight.lay_fight(spread, game, sight, view.fighters)
    elif view.offer:
        shop.lay_shop(spread, game, sight)
    else:
        tray.lay_turn(spread, game, sight)
        tray.lay_crystal(spread, game, sight)
    hands.lay_hands(spread, game, sight)


@lru_cache(maxsize=1024)
def _rock(place: int, at: Spot, glints: bool, _language: str) -> Piece:
    thing, rock = ChamberAt(place), Rock((place + place // 7) % 3, glints)
    return Piece(
        thing.id, rock, at, thing=thing, about=words.about_rock(glints), height=1, face_up=False, interlocks=True
    )


def _chamber(game: TheMines, view: View, place: int, chamber: Chamber) -> Piece:
    """Only the walls that can still be dug show their strength."""
    standing = {side for other, side in game.field.sides[place].items() if other not in view.paths[place]}
    walls = tuple(strength if side in standing else 0 for side, strength in enumerate(chamber.walls))
    thing, face = ChamberAt(place), ChamberFace(floor_of(view, place), walls, chamber.yields)
    at, about = place_spot(game, place), words.about_chamber(chamber)
    return Piece(thing.id, face, at, thing=thing, about=about, height=1, sound="seat", interlocks=True)


def _lay_cave(spread: Spread, game: TheMines, view: View) -> None:
    for place, chamber in enumerate(view.chambers):
        if chamber is None:
            glints = view.carrier is None and place in game.field.far_half
            spread.add(_rock(place, place_spot(game, place), glints, language()))
        else:
            spread.add(_chamber(game, view, place, chamber))
    about = _("A path. Any miner may cross it with one step of a movement card.")
    for here, joined in enumerate(view.paths):
        for there in joined:
            if here < there:
                at = bridge_spot(game, here, there)
                spread.add(Piece(path_id(here, there), path_look(), at, layer=1, about=about, sound="wood"))


def path_id(here: int, there: int) -> str:
    return f"path:{min(here, there)}:{max(here, there)}"


def _lay_mats(spread: Spread, sight: Sight[View]) -> None:
    view, distances = sight.view, sight.view.exit_distances()
    for seat in range(len(sight.seats)):
        frame, (width, height) = mat(seat), sight.size(mat(seat))
        portrait = miners.caver(sight, seat, 60, lying=miners.is_down(view, seat)) if width >= 380 else ""
        left = lay_mat(spread, sight, seat, clear=60, portrait=portrait, about=words.about_miner(sight, seat))
        steps = distances[view.places[seat]]
        if seat == view.carrier:
            gem, at = Sprite(CRYSTAL, 34), Spot(frame, left + 16, height - 27)
            spread.add(
                Piece("mat-crystal", gem, at, layer=2, about=words.about_crystal(sight.names[seat], steps), height=2)
            )
            left += 40
        status = Label(width - left - 66, 38, words.status(view, seat, steps), colour=FADED_INK, align="left")
        spread.add(Piece(f"status:{seat}", status, Spot(frame, left + status.width / 2, height - 26), height=0))
