"""The pieces of The Mines for a view: the cave, the tray and the mats."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.looks import CARD_SHAPE
from deepseam.boards.parts import Stack, lay_mat, row
from deepseam.boards.the_mines import hands, panels, words
from deepseam.boards.the_mines.cards import card_piece
from deepseam.boards.the_mines.geometry import bridge_spot, fan, place_spot, pointing
from deepseam.boards.the_mines.looks import (
    CRYSTAL_LIGHT,
    CardPlace,
    ChamberFace,
    DiscardPile,
    Rock,
    Tag,
    Trail,
    card_back,
    card_face,
    miner_look,
)
from deepseam.boards.the_mines.things import ChamberAt, Deck, MinerOf
from deepseam.language import _, language, ngettext
from deepseam.rules.the_mines import Chamber, TheMines, View
from deepseam.rules.the_mines.state import Acting, Entering, Fighting
from deepseam.table.art.looks import Label, Plate, Sprite
from deepseam.table.model.pieces import BOARD, TRAY, Piece, Spot, mat
from deepseam.table.theme import CREAM, FADED_INK, GOLD

TRAY_SIZE = 300, 816
DECK, DISCARDS = Spot(TRAY, 78, 96), Spot(TRAY, 222, 96)
IN_PLAY, SHRINE = Spot(TRAY, 150, 358), Spot(TRAY, 150, 650)
MINER = 176
"""The width of a miner who stands alone."""


def lay_out(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view = sight.view
    _lay_outskirts(spread)
    _lay_cave(spread, game, view)
    _lay_miners(spread, game, sight)
    _lay_tray(spread, game, sight)
    _lay_mats(spread, sight)
    if view.fighters:
        panels.lay_fight(spread, game, sight, view.fighters)
    elif view.offer:
        panels.lay_shop(spread, game, sight)
    hands.lay_hands(spread, game, sight)


@lru_cache(maxsize=1024)
def _chamber(place: int, at: Spot, chamber: Chamber | None, glints: bool, _language: str) -> Piece:
    thing, pattern = ChamberAt(place), place + place // 7
    if chamber is None:
        rock = Rock(pattern % 3, glints)
        return Piece(thing.id, rock, at, thing=thing, about=words.about_rock(glints), height=0, face_up=False)
    face = ChamberFace(chamber.kind, pattern % 4, chamber.walls, chamber.yields)
    return Piece(
        thing.id, face, at, thing=thing, layer=0.1, about=words.about_chamber(chamber), height=1, sound="stone"
    )


def _lay_cave(spread: Spread, game: TheMines, view: View) -> None:
    for place, chamber in enumerate(view.chambers):
        glints = view.carrier is None and place in game.field.far_half
        spread.add(_chamber(place, place_spot(game, place), chamber, glints, language()))
    bridge, about = Sprite("the_mines/path", 112), _("A path. Any miner may cross it with one step of a movement card.")
    for here, joined in enumerate(view.paths):
        for there in joined:
            if here < there:
                spread.add(
                    Piece(
                        path_id(here, there), bridge, bridge_spot(game, here, there), layer=1, about=about, sound="wood"
                    )
                )


def _lay_outskirts(spread: Spread) -> None:
    """Scenery on both sides of the chambers, from the hilltop down."""
    left, top, width, height = spread.extent
    size = min(height * 0.39, 900)
    for index, name in enumerate(("headframe", "moonrise", "siding", "pool", "amethysts", "camp")):
        depth, side = divmod(index, 2)
        at = Spot(BOARD, left + side * width + (side - 0.5) * size * 1.02, top + height * (depth + 0.5) / 3)
        look = Sprite(f"the_mines/glimpse-{name}", size, 0.62 if depth else 0.85)
        spread.add(Piece(f"glimpse:{name}", look, at, layer=-5, height=0))


def path_id(here: int, there: int) -> str:
    return f"path:{min(here, there)}:{max(here, there)}"


def pose_of(view: View, seat: int) -> str:
    if view.knocked_out(seat):
        return "out"
    return "lying" if view.mining[seat] else ""


def miner_piece(game: TheMines, sight: Sight[View], seat: int, place: int, pose: str) -> Piece:
    others = [other for other, there in enumerate(sight.view.places) if there == place or other == seat]
    dx, dy, size = fan(len(others), others.index(seat))
    look = miner_look(sight.seats[seat].colour, pose, MINER * size * (0.88 if pose else 1))
    at = place_spot(game, place).moved(dx + (0 if pose else 15 * size), dy - (14 if pose else 42 * size))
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
            Sprite("the_mines/crystal", 112),
            at.moved(-66, 44),
            layer=5,
            about=about,
            sound="glass",
            rides=miners[view.carrier].id,
        ),
    )
    for here, there in pairwise(way):
        spread.add(Piece(f"trail:{here}:{there}", Trail(), pointing(game, here, there), layer=2, about=about, height=0))
    if len(way) > 1:
        tag = Tag(150, 80, str(len(way) - 1), "the_mines/crystal", CRYSTAL_LIGHT)
        spread.add(Piece("way-out", tag, place_spot(game, way[-1]).moved(0, -108), layer=6, about=about, height=0))


def _lay_tray(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view, full = sight.view, len(game.deck)
    pile = list(view.discards)
    for card in reversed(view.turn.played):
        if pile[-1:] == [card]:
            pile.pop()  # It is shown in play until the turn ends.
    top = card_face(game, pile[-1], 112) if pile else card_back(112)
    deck, discards = Stack(card_back(112), view.deck_size, full), DiscardPile(top, len(pile), full)
    spread.add(
        Piece(Deck().id, deck, DECK, thing=Deck(), about=_("The deck. When it runs out, the discards are shuffled.")),
        Piece("discards", discards, DISCARDS, about=_("The discards: cards that have been played, paid or left.")),
        Piece("deck-label", Label(140, 34, _("Deck")), DECK.moved(0, 112), height=0),
        Piece("discards-label", Label(140, 34, _("Discards")), DISCARDS.moved(0, 112), height=0),
    )
    _lay_turn(spread, game, view, drafting=bool(sight.draft))
    _lay_shrine(spread, game, sight)


def played_spot(index: int, count: int) -> tuple[Spot, float]:
    """Where one of a turn's cards lies, and its width."""
    width = max(40, min(88, 268 // count - 2))
    return Spot(TRAY, row(count, 16, 284, width, 2)[index], IN_PLAY.y - 46), width


def _lay_turn(spread: Spread, game: TheMines, view: View, *, drafting: bool) -> None:
    """The cards played this turn, an empty place for each that may follow, and the steps left over."""
    turn = view.turn
    plays = turn.plays if isinstance(view.decision, Acting | Fighting) else 0
    about = _("The cards played this turn, and room for those that may still be played.")
    spread.add(Piece("in-play", Plate(280, 244, "well"), IN_PLAY, layer=-2, about=about, height=0))
    count = len(turn.played) + plays
    for index in range(count):
        at, width = played_spot(index, count)
        if index < len(turn.played):
            card = card_piece(game, f"played:{view.turns}:{index}", turn.played[index], at, width)
            spread.add(replace(card, sink="shrine" if turn.played[index] == view.crystal else "discards"))
        else:
            spread.add(
                Piece(f"play:{index}", CardPlace(width, width * CARD_SHAPE), at, layer=-1, about=about, height=0)
            )
    if not count:
        entering = isinstance(view.decision, Entering)
        token = Sprite("the_mines/entrance", 88, 1) if entering else Sprite("the_mines/card-back", 88, 0.2)
        spread.add(Piece("no-play", token, played_spot(0, 1)[0], height=0))
    note = Label(264, 92, words.turn_so_far(view, drafting=drafting), colour=GOLD if turn.played else CREAM)
    spread.add(Piece("plays-left", note, IN_PLAY.moved(0, 70), height=0))


def _lay_shrine(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    """Where the Crystal may be; later, who has it and how far they must go."""
    view = sight.view
    if view.carrier is None or view.crystal is None:
        hiding = sum(view.chambers[place] is None for place in game.field.far_half)
        note = ngettext(
            "The Crystal lies in the {count} glinting chamber.",
            "The Crystal lies in one of {count} glinting chambers.",
            hiding,
        ).format(count=hiding)
        spread.add(
            Piece("shrine", Plate(280, 308, "well"), SHRINE, layer=-2, about=note, height=0),
            Piece("shrine-rays", Sprite("the_mines/rays", 210, 0.5), SHRINE.moved(0, -52), layer=-1, height=0),
            Piece("shrine-crystal", Sprite("the_mines/crystal", 130), SHRINE.moved(0, -56), height=0),
            Piece("shrine-note", Label(264, 120, note), SHRINE.moved(0, 90), height=0),
        )
        return
    name, steps = sight.names[view.carrier], view.exit_distances()[view.places[view.carrier]]
    miner, about = miner_look(sight.seats[view.carrier].colour, "", 120), words.about_crystal(name, steps)
    distance = Label(264, 76, words.steps_out(steps), 25, CRYSTAL_LIGHT, "bold")
    spread.add(
        Piece("shrine", Plate(280, 308, "plaque"), SHRINE, layer=-2, about=about, height=0, glow=CRYSTAL_LIGHT),
        card_piece(game, "shrine-card", view.crystal, SHRINE.moved(-66, -60), 116),
        Piece("shrine-miner", miner, SHRINE.moved(74, -60), layer=1, about=about),
        Piece("shrine-name", Label(264, 44, name, 32, GOLD, "title", name=True), SHRINE.moved(0, 52), height=0),
        Piece("shrine-note", distance, SHRINE.moved(0, 110), height=0),
    )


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
