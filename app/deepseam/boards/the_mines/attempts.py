"""What a player meant by a tap or a drop that did nothing."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.boards.places import off_the_board
from deepseam.boards.the_mines.drafts import Digging, Draft, Shopping
from deepseam.boards.the_mines.geometry import place_under
from deepseam.rules.core import Action, Refusal, act
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.model.moves import Drop

_OFF_THE_CAVE = ("panel", "deck", "discards", "in-play", "shrine")


def attempt(game: TheMines, sight: Sight[View], piece: str, drop: Drop | None) -> Action | Refusal | None:
    view, (kind, *rest) = sight.view, piece.split(":")
    if view.decision is None:
        return None
    place = place_under(game, drop.at) if drop and not off_the_board(drop) else None
    if kind == "card" and int(rest[0]) == sight.mover:
        return None if drop and place is None else _card(game, sight, rest[1], place)
    if kind == "miner" and int(rest[0]) != sight.mover:
        return act("rob" if view.mining[int(rest[0])] else "attack", int(rest[0]))
    if kind == "ware" and not drop and sight.mover in sight.hands:
        shopping = Shopping(game, view, sight.draft or Draft())
        price = shopping.price + game.cards[view.offer[int(rest[0])]].strength
        return Refusal("TM-14", "cannot-afford", {"price": price, "total": shopping.purse})
    if kind == "deck":
        return Refusal("TM-10", "no-drawing")
    place = int(rest[0]) if kind == "chamber" else place if kind == "miner" else None
    return None if place is None else _go(game, sight, place)


def _card(game: TheMines, sight: Sight[View], card: str, place: int | None) -> Action | Refusal | None:
    view, kind = sight.view, game.cards[card].kind
    if view.decision and view.decision.kind == "discard":
        return act("discard", card)
    if view.fighters or view.offer:
        return act("pick", card)
    if kind == "combo":
        return act("combo", card)
    if kind == "movement":
        return act("move", card, view.places[view.turn.seat] if place is None else place)
    if place is None:
        return act("pick", card)
    walls = game.walls(view)
    if place not in walls:
        return act("dig", place)
    if game.cards[card].strength >= walls[place]:
        return act("pick", card)
    return Refusal("TM-8", "too-weak", {"total": game.cards[card].strength, "strength": walls[place]})


def _go(game: TheMines, sight: Sight[View], place: int) -> Action | Refusal | None:
    """The player points at a chamber."""
    view = sight.view
    if sight.having_verb("enter"):
        return act("enter", place)
    if place == view.places[view.turn.seat]:
        return None
    digging = Digging(game, view)
    if view.decision and view.decision.kind != "turn":
        return act("dig", place)
    if place in digging.walls and view.turn.plays:
        if digging.propose(place):
            return Refusal("TM-8", "nothing-picked")
        values = {"total": digging.strongest(), "strength": digging.walls[place]}
        return Refusal("TM-8", "too-weak" if digging.tools else "no-tools", values)
    return act("dig" if view.chambers[place] is None else "walk", place)
