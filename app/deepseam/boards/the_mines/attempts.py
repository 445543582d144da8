"""What a player meant by a tap or a drop that did nothing, so that the rules can say why not."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.boards.places import off_the_board
from deepseam.boards.the_mines.draft import Digging, Draft, Shopping
from deepseam.boards.the_mines.geometry import place_under
from deepseam.boards.the_mines.things import ChamberAt, Deck, HandCard, MinerOf, Ware
from deepseam.rules.core import Action, Refusal
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.actions import (
    Attack,
    Combo,
    Dig,
    Discard,
    Enter,
    Pick,
    Rob,
    Travel,
    Walk,
)
from deepseam.rules.the_mines.state import Acting, Discarding
from deepseam.table.model.moves import Drop


def tapped(game: TheMines, sight: Sight[View], thing: object) -> Action | Refusal | None:
    if sight.view.decision is None:
        return None
    match thing:
        case HandCard() if thing.seat == sight.mover:
            return _card(game, sight, thing.card, None)
        case MinerOf() if thing.seat != sight.mover:
            return Rob(thing.seat) if sight.view.mining[thing.seat] else Attack(thing.seat)
        case Ware() if sight.mover in sight.hands:
            return _too_dear(game, sight, thing)
        case Deck():
            return Refusal("TM-10", "no-drawing")
        case ChamberAt():
            return _go(game, sight, thing.place)
    return None


def dropped(game: TheMines, sight: Sight[View], thing: object, drop: Drop) -> Action | Refusal | None:
    """The player's own cards and miner are aimed at a place. Dragging a rival or the like means what a tap does."""
    if sight.view.decision is None or isinstance(thing, Ware):
        return None
    place = None if off_the_board(drop) else place_under(game, drop.at)
    match thing:
        case HandCard() if thing.seat == sight.mover:
            return None if place is None else _card(game, sight, thing.card, place)
        case MinerOf() if thing.seat == sight.mover:
            return None if place is None else _go(game, sight, place)
    return tapped(game, sight, thing)


def _too_dear(game: TheMines, sight: Sight[View], ware: Ware) -> Refusal:
    shopping = Shopping(game, sight.view, sight.draft or Draft())
    price = shopping.price + game.strength[sight.view.offer[ware.index]]
    return Refusal("TM-14", "cannot-afford", {"price": price, "total": shopping.purse})


def _card(game: TheMines, sight: Sight[View], card: str, place: int | None) -> Action | Refusal | None:
    view, kind = sight.view, game.cards[card].kind
    if isinstance(view.decision, Discarding):
        return Discard(card)
    if view.fighters or view.offer:
        return Pick(card)
    if kind == "combo":
        return Combo(card)
    if kind == "movement":
        return Travel(card, view.places[view.turn.seat] if place is None else place)
    if place is None:
        return Pick(card)
    walls = game.walls(view)
    if place not in walls:
        return Dig(place)
    if game.cards[card].strength >= walls[place]:
        return Pick(card)
    return Refusal("TM-8", "too-weak", {"total": game.cards[card].strength, "strength": walls[place]})


def _go(game: TheMines, sight: Sight[View], place: int) -> Action | Refusal | None:
    """The player points at a chamber."""
    view = sight.view
    if sight.having(Enter):
        return Enter(place)
    if place == view.places[view.turn.seat]:
        return None
    digging = Digging(game, view)
    if not isinstance(view.decision, Acting):
        return Dig(place)
    if place in digging.walls and view.turn.plays:
        if digging.propose(place):
            return Refusal("TM-8", "nothing-picked")
        values = {"total": digging.strongest(), "strength": digging.walls[place]}
        return Refusal("TM-8", "too-weak" if digging.tools else "no-tools", values)
    return Dig(place) if view.chambers[place] is None else Walk(place)
