"""Drawing and laying tiles, in the opening and after it (GM-8 to GM-11, GM-21, GM-23)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deepseam.rules.core import Event, clockwise
from deepseam.rules.gold_mine.mine import Laid
from deepseam.rules.gold_mine.state import Decision, Nugget, State

if TYPE_CHECKING:
    from deepseam.rules.gold_mine.game import GoldMine

BARE = (Laid(0, 0, 0, 0),)
MOST_RESTARTS = 10
"""After this many, play starts in the mine as it lies, so that no mix of tiles can hold the game up."""


def opening_left(game: GoldMine, state: State) -> int:
    return game.layout.opening + 1 - len(state.laid)


def remoteness(x: int, y: int) -> int:
    """How far out a space lies, on a table that is twice as wide as it is deep."""
    return x * x + 4 * y * y


def set_up(game: GoldMine, state: State) -> None:
    _clear_table(game, state)
    _go_on_opening(game, state)
    if game.options["short"]:
        lay_rest(game, state, state.pending.pop())


def _clear_table(game: GoldMine, state: State) -> None:
    state.laid, state.nuggets, state.active = BARE, (), state.first
    state.stack = state.tile_rng.shuffled(range(1, len(game.tiles)))


def _go_on_opening(game: GoldMine, state: State) -> list[Event]:
    """GM-10: the next player draws, or the opening starts again, or it is over."""
    mine, left, events = game.mine(state.laid), opening_left(game, state), []
    stuck = left > 0 and not mine.can_grow
    poor = left == 0 and game.options["short"] and len(mine.chambers) < game.players
    if (stuck or poor) and state.restarts < MOST_RESTARTS:
        state.restarts += 1
        _clear_table(game, state)
        events.append(Event("restarted", barrier=True))
    elif stuck or left == 0:
        return _open_mine(game, state)
    state.pending.append(Decision("opening", state.active, state.active))
    return events


def _open_mine(game: GoldMine, state: State) -> list[Event]:
    state.opening, state.active = False, state.first
    state.pending.append(Decision("move", state.first, state.first))
    events = [Event("opened")]
    if game.has_hands:
        for seat in clockwise(state.first, game.players):
            events += _refill(game, state, seat)
    return [*events, Event("turn", state.first)]


def _refill(game: GoldMine, state: State, seat: int) -> list[Event]:
    """GM-21: draw back to a full hand."""
    count = min(game.layout.hand - len(state.hands[seat]), len(state.stack))
    tiles = tuple(sorted(state.stack.pop() for _ in range(count)))
    state.hands[seat] = tuple(sorted(state.hands[seat] + tiles))
    return [Event("dealt", seat, {"count": count}, {seat: {"tiles": tiles}}, barrier=True)] if tiles else []


def draw(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    """GM-8: a tile that fits nowhere goes under the stack, and the next is drawn."""
    mine, seat, events = game.mine(state.laid), decision.seat, []
    while not mine.has_room_for(tile := state.stack.pop()):
        state.stack.insert(0, tile)
        events.append(Event("buried", seat, {"tile": tile}, barrier=True))
    state.drawn = tile
    state.pending.append(Decision("lay", seat, seat))
    return [*events, Event("drew", seat, {"tile": tile}, barrier=True)]


def lay(game: GoldMine, state: State, decision: Decision, *where: int, auto: bool = False) -> list[Event]:
    """GM-9, GM-11: a chamber gets its nugget, and after the opening the miner may move one space."""
    seat, (tile, x, y, rotation) = decision.seat, where
    state.laid = game.keep(game.mine(state.laid).grown(Laid(tile, x, y, rotation))).laid
    nugget = tile if game.tiles[tile].kind == "gold" else None
    if nugget is not None:
        state.nuggets += (Nugget(nugget, (x, y, 0)),)
    data = {"tile": tile, "x": x, "y": y, "rotation": rotation, "nugget": nugget, "auto": auto}
    events = [Event("laid", seat, data, barrier=auto or tile in state.hands[seat])]
    state.drawn = None
    if state.opening:
        state.active = (seat + 1) % game.players
        return events + _go_on_opening(game, state)
    return events + _after_tile(game, state, seat, tile)


def swap(game: GoldMine, state: State, decision: Decision, tile: int) -> list[Event]:
    """GM-21: with no tile that fits, put one under the stack and draw in place of laying."""
    seat = decision.seat
    state.stack.insert(0, tile)
    return [Event("swapped", seat, {}, {seat: {"tile": tile}}, barrier=True), *_after_tile(game, state, seat, tile)]


def _after_tile(game: GoldMine, state: State, seat: int, tile: int) -> list[Event]:
    state.pending += (Decision("act", seat, seat), Decision("walk", seat, seat, 1, "tile"))
    if not game.has_hands:
        return []
    state.hands[seat] = tuple(other for other in state.hands[seat] if other != tile)
    return _refill(game, state, seat)


def lay_rest(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    """Lay what is left of the opening, each tile on one of the two nearest spaces, open ones first."""
    events: list[Event] = []
    state.pending.append(decision)
    while state.opening:
        if state.drawn is None:
            if game.options["short"]:
                _bring_up_gold(game, state)
            draw(game, state, state.pending.pop())
        assert state.drawn is not None
        mine = game.mine(state.laid)
        fits = list(mine.fits(state.drawn))
        fits = sorted([fit for fit in fits if fit[0] in mine.open] or fits, key=lambda fit: remoteness(*fit[0]))
        cell, rotations = state.tile_rng.choice(fits[:2])
        events += lay(game, state, state.pending.pop(), state.drawn, *cell, state.tile_rng.choice(rotations), auto=True)
    return events


def _bring_up_gold(game: GoldMine, state: State) -> None:
    """GM-23: when only gold can still give each player a chamber, the next that fits comes to the top."""
    mine = game.mine(state.laid)
    if game.players - len(mine.chambers) >= opening_left(game, state):
        for tile in reversed(state.stack):
            if game.tiles[tile].kind == "gold" and mine.has_room_for(tile):
                state.stack.remove(tile)
                state.stack.append(tile)
                return
