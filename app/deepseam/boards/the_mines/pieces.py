"""The pieces of The Mines for a view: the field and the mats."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from deepseam.boards import Sight, Spread
from deepseam.boards.looks import Padded
from deepseam.boards.parts import lay_mat
from deepseam.boards.the_mines import fight, hands, shop, tray, words
from deepseam.boards.the_mines.geometry import SMALLEST_TARGET, bridge_spot, facing, fan, place_spot, pointing
from deepseam.boards.the_mines.looks import CRYSTAL_LIGHT, ChamberFace, Rock, Tag, Trail, floor_of, miner_look
from deepseam.boards.the_mines.scenery import scenery
from deepseam.boards.the_mines.things import ChamberAt, MinerOf
from deepseam.language import _, language
from deepseam.rules.the_mines import Chamber, TheMines, View
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.model.pieces import Piece, Spot, mat
from deepseam.table.theme import FADED_INK

MINER = 150
"""The width of a miner who stands alone."""


def lay_out(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view = sight.view
    spread.add(*scenery(game))
    _lay_cave(spread, game, view)
    _lay_miners(spread, game, sight)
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
    return Piece(thing.id, rock, at, thing=thing, about=words.about_rock(glints), height=0, face_up=False)


def _chamber(game: TheMines, view: View, place: int, chamber: Chamber) -> Piece:
    """Only the walls that can still be dug show their strength."""
    standing = {side for other, side in game.field.sides[place].items() if other not in view.paths[place]}
    walls = tuple(strength if side in standing else 0 for side, strength in enumerate(chamber.walls))
    thing, face = ChamberAt(place), ChamberFace(floor_of(view, place), walls, chamber.yields)
    at, about = place_spot(game, place), words.about_chamber(chamber)
    return Piece(thing.id, face, at, thing=thing, layer=0.1, about=about, height=1, sound="stone")


def _lay_cave(spread: Spread, game: TheMines, view: View) -> None:
    for place, chamber in enumerate(view.chambers):
        if chamber is None:
            glints = view.carrier is None and place in game.field.far_half
            spread.add(_rock(place, place_spot(game, place), glints, language()))
        else:
            spread.add(_chamber(game, view, place, chamber))
    bridge, about = Sprite("the_mines/path", 112), _("A path. Any miner may cross it with one step of a movement card.")
    for here, joined in enumerate(view.paths):
        for there in joined:
            if here < there:
                spread.add(
                    Piece(
                        path_id(here, there), bridge, bridge_spot(game, here, there), layer=1, about=about, sound="wood"
                    )
                )


def path_id(here: int, there: int) -> str:
    return f"path:{min(here, there)}:{max(here, there)}"


def pose_of(view: View, seat: int) -> str:
    if view.knocked_out(seat):
        return "out"
    return "lying" if view.mining[seat] else ""


def miner_piece(game: TheMines, sight: Sight[View], seat: int, place: int, pose: str) -> Piece:
    others = [other for other, there in enumerate(sight.view.places) if there == place or other == seat]
    dx, dy, size = fan(len(others), others.index(seat))
    look = Padded(miner_look(sight.seats[seat].colour, pose, MINER * size * (0.88 if pose else 1)), SMALLEST_TARGET)
    off_centre = 14 if len(others) == 1 and not pose else 0
    at = place_spot(game, place).moved(dx + off_centre, dy - (40 if pose else 60 * size))
    about = words.about_miner(sight, seat)
    return Piece(
        MinerOf(seat).id,
        look,
        at,
        thing=MinerOf(seat),
        layer=4 + at.y / 1e6,
        about=about,
        height=2 if pose else 5,
        sound="wood",
    )


def _lay_miners(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    """The miners, the Crystal in its carrier's arms, and the shortest way out from there."""
    view = sight.view
    miners = [miner_piece(game, sight, seat, place, pose_of(view, seat)) for seat, place in enumerate(view.places)]
    spread.add(*miners)
    if view.carrier is None:
        return
    at, way = miners[view.carrier].at, view.way_out(view.places[view.carrier])
    about = words.about_crystal(sight.names[view.carrier], len(way) - 1)
    spread.add(
        Piece("halo", Sprite("the_mines/rays", 440), at, layer=3, height=0),
        Piece(
            "crystal",
            Sprite("the_mines/crystal", 100),
            at.moved(-66, 30),
            layer=5,
            about=about,
            sound="glass",
            rides=miners[view.carrier].id,
        ),
    )
    for here, there in pairwise(way):
        spread.add(Piece(f"trail:{here}:{there}", Trail(), pointing(game, here, there), layer=2, about=about, height=0))
    if len(way) > 1:
        tag = Tag(170, 88, str(len(way) - 1), "the_mines/crystal", CRYSTAL_LIGHT)
        at = facing(sight, place_spot(game, way[-1]).moved(0, -72))
        spread.add(Piece("way-out", tag, at, layer=6, about=about, height=0))


def _lay_mats(spread: Spread, sight: Sight[View]) -> None:
    view, distances = sight.view, sight.view.exit_distances()
    for seat, who in enumerate(sight.seats):
        frame, (width, height) = mat(seat), sight.size(mat(seat))
        portrait = miner_look(who.colour, pose_of(view, seat), 60).name if width >= 380 else ""
        left = lay_mat(spread, sight, seat, clear=60, portrait=portrait, about=words.about_miner(sight, seat))
        steps = distances[view.places[seat]]
        if seat == view.carrier:
            gem, at = Sprite("the_mines/crystal", 40), Spot(frame, left + 16, height - 27)
            spread.add(
                Piece("mat-crystal", gem, at, layer=2, about=words.about_crystal(sight.names[seat], steps), height=2)
            )
            left += 40
        status = Label(width - left - 66, 38, words.status(view, seat, steps), colour=FADED_INK, align="left")
        spread.add(Piece(f"status:{seat}", status, Spot(frame, left + status.width / 2, height - 26), height=0))
