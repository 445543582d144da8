"""What is picked up, and where it goes, for each of Gold Mine's actions."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import Sight, Spread
from deepseam.boards.board import imagine
from deepseam.boards.gold_mine.draft import Draft
from deepseam.boards.gold_mine.duel import CHALLENGER, DEFENDER, die_id, duel_of
from deepseam.boards.gold_mine.geometry import cell_spot, figure_scale, least_target, place_spot
from deepseam.boards.gold_mine.looks import TILE
from deepseam.boards.gold_mine.things import GoldNugget, MinerOf, MineTile, TileStack, TokensOf, WalkingDie
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.gold_mine import GoldMine, Place, View
from deepseam.rules.gold_mine.actions import (
    Challenge,
    Draw,
    End,
    Give,
    Going,
    Lay,
    LayRest,
    PlaceNugget,
    Roll,
    Stay,
    Swap,
    Take,
    TryPassage,
)
from deepseam.table.art.looks import Button, Ring, Slot
from deepseam.table.art.models import Model
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import BOARD, Piece, board_box, hand, mat


def allow(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    view = sight.view
    if sight.halfway:
        spread.allow(Move(die_id(DEFENDER), throw=True))
        return
    drafted: Lay | None = sight.draft.lay if sight.draft else None
    if drafted:
        _allow_committing(spread, game, sight, drafted)
    _allow_laying(spread, game, sight)
    _allow_walking(spread, game, sight, view, sight.actions)
    if sight.mover is not None and (view.opening or not drafted):
        for action in sight.actions:
            _allow_on_the_table(spread, game, sight, sight.mover, action)
            _offer_button(spread, game, sight, action, drafted)


def _allow_committing(spread: Spread, game: GoldMine, sight: Sight[View], lay: Lay) -> None:
    """The tile lies on its space, and whatever is done next commits it."""
    then, actions = imagine(game, sight.view, [lay])
    turns = len(_ways_there(sight.having(Lay), sight.draft)) > 1
    if actions and not sight.view.opening:
        spread.prompt = (
            _("Turn the tile if you like, then move one step or stay.") if turns else _("Move one step, or stay.")
        )
        spread.offer("stay", _("Stay"), lay, *_taking(game, then, Stay()), role="confirm")
        _allow_walking(spread, game, sight, then, actions, first=[lay])
        return
    spread.prompt = (
        _("Turn or move the tile if you like, then tap Done.")
        if turns
        else _("Move the tile if you like, or tap Done.")
    )
    spread.offer("done", _("Done"), lay, role="confirm")
    if then.opening and then.to_move is not None and sight.seats[then.to_move].bot is None:
        spread.prompt = _("Change the tile if you like. Then {name} draws the next.").format(
            name=sight.names[then.to_move]
        )
        spread.allow(Move(TileStack().id, play=(lay, Draw()), pull=0))


def _ways_there(lays: Sequence[Lay], draft: Draft) -> tuple[Lay, ...]:
    """The ways to lay the drafted tile on the space where it lies."""
    return tuple(lay for lay in lays if lay.tile == draft.tile and lay.cell == draft.cell)


def _allow_laying(spread: Spread, game: GoldMine, sight: Sight[View]) -> None:
    """Each tile can go on its lit spaces, and once out of the hand has a handle to turn it."""
    lays, draft = sight.having(Lay), sight.draft
    for x, y in dict.fromkeys(lay.cell for lay in lays):
        slot, about = Slot(TILE - 2, TILE - 2), _("A tile can go here.")
        spread.add(Piece(f"space:{x},{y}", slot, cell_spot(x, y), layer=-1, about=about, height=0, slot=True))
    tiles = dict.fromkeys(lay.tile for lay in lays)
    lying = {piece.thing: piece for piece in spread.pieces}
    for tile in tiles:
        if lying[MineTile(tile)].at.frame == hand(sight.focus):
            continue  # A handle would hide it, and it turns itself to fit wherever it is put.
        turned = draft if draft and draft.tile == tile else Draft(tile, 0)
        _allow_turning(spread, game, sight, lying[MineTile(tile)], turned)
    direct = len(tiles) == 1 and not (draft and draft.cell)
    for lay in lays:
        spread.allow(
            Move(
                MineTile(lay.tile).id,
                f"space:{lay.x},{lay.y}",
                draft=Draft(lay.tile, lay.rotation, lay.cell),
                toward=(lay,),
                direct=direct,
                angle=90 * lay.rotation,
            )
        )


def _allow_turning(spread: Spread, game: GoldMine, sight: Sight[View], piece: Piece, draft: Draft) -> None:
    here = _ways_there(sight.having(Lay), draft)
    rotations = [lay.rotation for lay in here] if draft.cell else range(4)
    if len(rotations) < 2:
        return
    following = min(rotations, key=lambda rotation: (rotation - draft.rotation - 1) % 4)
    corner = piece.look.size[0] / 2
    if piece.at.frame == BOARD:
        size = max(56, least_target(game, sight))  # The camera closes in if even that is too small.
        at = replace(piece.at.moved(corner, -corner), angle=0)
    else:
        size = sight.shape.target + 6
        at = replace(piece.at.moved(corner - size / 3, size / 2 - corner), angle=0)
    handle = Button(size, size, icon="turn")
    spread.add(Piece(piece.handle, handle, at, layer=9, about=_("Turn the tile."), glow="", rides=piece.id))
    spread.allow(Move(piece.handle, draft=replace(draft, rotation=following), toward=here, repeats=True))


def _allow_walking(
    spread: Spread,
    game: GoldMine,
    sight: Sight[View],
    view: View,
    actions: Sequence[Action],
    first: Sequence[Action] = (),
) -> None:
    """The miner can go to each lit place. `first` is the drafted tile, which that commits."""
    for action in actions:
        if view.decision and isinstance(action, Going):
            place = _light(spread, game, view, action.place, least_target(game, sight))
            play = *first, *_taking(game, view, action)
            spread.allow(Move(MinerOf(view.decision.miner).id, place, play=play, direct=True))


def _taking(game: GoldMine, view: View, action: Going | Stay) -> tuple[Action, ...]:
    """A miner who ends a move on gold takes it, if the rules allow that."""
    if view.decision is None:
        return (action,)
    place = action.place if isinstance(action, Going) else view.miners[view.decision.miner]
    on_gold = view.decision.miner == view.active and any(nugget.place == place for nugget in view.nuggets)
    return (action, Take()) if on_gold and Take() in imagine(game, view, [action])[1] else (action,)


def _light(spread: Spread, game: GoldMine, view: View, place: Place, least: float) -> str:
    name = "place:{},{},{}".format(*place)
    crowded = len(game.tiles[game.mine(view.laid).at[place[:2]].tile].tunnels()) > 1
    ring = Ring(max(least, 46 if crowded else 66 * min(1.25, figure_scale(view.laid))))
    at, about = place_spot(game, view.laid, place), _("Tap a lit place to go there.")
    miners = [piece for piece in spread.pieces if isinstance(piece.thing, MinerOf)]
    over_it = [piece.thing for piece in miners if FRect(board_box(piece)).inflate(16, 16).collidepoint(at.x, at.y)]
    alone_there = view.miners.count(place) == 1 and over_it == [MinerOf(view.miners.index(place))]
    layer = 5 if crowded or (over_it and not alone_there) else 2  # Under miners and nuggets, unless they would hide it.
    spread.add(Piece(name, ring, at, layer=layer, about=about, height=0, slot=True))
    return name


def _allow_on_the_table(spread: Spread, game: GoldMine, sight: Sight[View], seat: int, action: Action) -> None:
    view, play = sight.view, (action,)
    match action:
        case Draw():
            spread.allow(Move(TileStack().id, play=play, pull=0))
        case Roll():
            spread.allow(Move(die_id(CHALLENGER) if duel_of(view) else WalkingDie(0).id, play=play, throw=True))
        case Swap():
            spread.allow(Move(MineTile(action.tile).id, TileStack().id, play=play))
        case Take():
            nugget = next(GoldNugget(each.number).id for each in view.nuggets if each.place == view.miners[seat])
            spread.allow(Move(nugget, mat(seat), play=play), Move(nugget, play=play))
        case Challenge():
            tokens = TokensOf(action.kind, seat).id
            spread.allow(Move(tokens, mat(action.rival), play=play), Move(tokens, MinerOf(action.rival).id, play=play))
        case Give(count=1):
            partner = mat(game.teams[seat][1])
            spread.allow(Move(_next_nugget(spread, sight, seat), partner, play=play, toward=tuple(sight.having(Give))))
        case PlaceNugget() if view.decision:
            nugget = _next_nugget(spread, sight, view.decision.miner)
            spread.allow(
                Move(
                    nugget, _light(spread, game, view, action.place, least_target(game, sight)), play=play, direct=True
                )
            )


def _offer_button(spread: Spread, game: GoldMine, sight: Sight[View], action: Action, drafted: Lay | None) -> None:
    view = sight.view
    match action:
        case LayRest():
            spread.offer("lay-rest", _("Lay the rest"), *filter(None, [drafted]), action, role="other")
        case TryPassage():
            spread.offer("passage", _("Try the passage"), action, role="other")
        case Stay() if view.decision:
            own = view.decision.miner == view.decision.seat
            spread.offer("stay", _("Stay") if own else _("Leave them"), *_taking(game, view, action), role="confirm")
        case End() if sight.having(Take):
            spread.offer("end", _("Leave the gold"), action, role="other")
        case End():
            spread.offer("end", _("End turn"), action, role="end")


def _next_nugget(spread: Spread, sight: Sight[View], seat: int) -> str:
    """The nugget that a seat parts with next, lifted out large enough to be picked up."""
    nugget = GoldNugget(sight.view.held[seat][-1])
    for index, piece in enumerate(spread.pieces):
        if piece.thing == nugget and isinstance(piece.look, Model):
            spread.pieces[index] = replace(
                piece, look=replace(piece.look, width=50 if seat == sight.focus else sight.shape.target + 6), layer=6
            )
    return nugget.id
