"""Drawing and laying tiles, in the opening and after it (GM-8 to GM-11, GM-21, GM-23)."""

from __future__ import annotations

from deepseam.rules.core import clockwise
from deepseam.rules.gold_mine.actions import Draw, Lay, LayRest, Swap
from deepseam.rules.gold_mine.events import Buried, Dealt, Drew, Opened, Restarted, Swapped, TileLaid
from deepseam.rules.gold_mine.mine import BARE, Laid
from deepseam.rules.gold_mine.play import Play
from deepseam.rules.gold_mine.state import Laying, Moving, Nugget, Opening, Walking

MOST_RESTARTS = 10
"""After this many, play starts in the mine as it lies, so that no mix of tiles can hold the game up."""


def remoteness(x: int, y: int) -> int:
    """How far out a space lies, on a table that is twice as wide as it is deep."""
    return x * x + 4 * y * y


def set_up(play: Play) -> None:
    _clear_table(play)
    _go_on_opening(play)
    if play.game.options["short"]:
        _lay_rest(play)


def _clear_table(play: Play) -> None:
    state = play.state
    state.laid = BARE
    state.nuggets = ()
    state.active = state.first
    state.stack = state.tile_rng.shuffled(range(1, len(play.game.tiles)))


def _go_on_opening(play: Play) -> None:
    """GM-10: the next player draws, or the opening starts again, or it is over."""
    game, state, mine = play.game, play.state, play.mine
    left = game.opening_left(state)
    stuck = left > 0 and not mine.can_grow
    poor = left == 0 and game.options["short"] and len(mine.chambers) < game.players
    if (stuck or poor) and state.restarts < MOST_RESTARTS:
        state.restarts += 1
        _clear_table(play)
        play.tell(Restarted(barrier=True))
    elif stuck or left == 0:
        _open_mine(play)
        return
    play.ask(Opening(state.active, state.active))


def _open_mine(play: Play) -> None:
    play.state.opening = False
    play.tell(Opened())
    if play.game.has_hands:
        for seat in clockwise(play.state.first, play.game.players):
            _refill(play, seat)
    play.begin_turn(play.state.first)


def _refill(play: Play, seat: int) -> None:
    """GM-21: draw back to a full hand."""
    state = play.state
    count = min(play.game.layout.hand - len(state.hands[seat]), len(state.stack))
    tiles = tuple(sorted(state.stack.pop() for _ in range(count)))
    state.hands[seat] = tuple(sorted(state.hands[seat] + tiles))
    if tiles:
        play.tell(Dealt(seat=seat, count=count, tiles=tiles, witnesses=(seat,), barrier=True))


def draw(play: Play, decision: Opening | Moving, action: Draw) -> None:
    play.decided()
    play.state.duel = None
    passed_over = _turn_up(play)
    for tile in passed_over:
        play.tell(Buried(seat=decision.seat, tile=tile, barrier=True))
    assert play.state.drawn is not None
    play.tell(Drew(seat=decision.seat, tile=play.state.drawn, barrier=True))
    play.ask(Laying(decision.seat, decision.seat))


def _turn_up(play: Play) -> list[int]:
    """GM-8: a tile that fits nowhere goes under the stack, and the next is drawn. Returns those that did."""
    state, mine, passed_over = play.state, play.mine, []
    while not mine.has_room_for(tile := state.stack.pop()):
        state.stack.insert(0, tile)
        passed_over.append(tile)
    state.drawn = tile
    return passed_over


def lay(play: Play, decision: Laying | Moving, action: Lay) -> None:
    play.decided()
    _lay(play, decision.seat, action.laid, auto=False)


def _lay(play: Play, seat: int, laid: Laid, *, auto: bool) -> None:
    """GM-9, GM-11: a chamber gets its nugget, and after the opening the miner may move one space."""
    game, state, tile = play.game, play.state, laid.tile
    state.laid = game.keep(play.mine.grown(laid)).laid
    state.drawn = None
    nugget = tile if game.tiles[tile].kind == "gold" else None
    if nugget is not None:
        state.nuggets += (Nugget(nugget, (laid.x, laid.y, 0)),)
    reveals = auto or tile in state.hands[seat]
    play.tell(
        TileLaid(
            seat=seat, tile=tile, x=laid.x, y=laid.y, rotation=laid.rotation, nugget=nugget, auto=auto, barrier=reveals
        )
    )
    if state.opening:
        state.active = (seat + 1) % game.players
        _go_on_opening(play)
    else:
        _after_tile(play, seat, tile)


def swap(play: Play, decision: Moving, action: Swap) -> None:
    """GM-21: with no tile that fits, put one under the stack and draw in place of laying."""
    seat = decision.seat
    play.decided()
    play.state.stack.insert(0, action.tile)
    play.tell(Swapped(seat=seat, tile=action.tile, witnesses=(seat,), barrier=True))
    _after_tile(play, seat, action.tile)


def _after_tile(play: Play, seat: int, tile: int) -> None:
    play.begin_move(seat)
    play.ask(Walking(seat, seat, steps=1, cause="tile"))
    if play.game.has_hands:
        play.state.hands[seat] = tuple(other for other in play.state.hands[seat] if other != tile)
        _refill(play, seat)


def lay_rest(play: Play, decision: Opening | Laying, action: LayRest) -> None:
    _lay_rest(play)


def _lay_rest(play: Play) -> None:
    """Lay what is left of the opening, each tile on one of the two nearest spaces, open ones first."""
    state = play.state
    while state.opening:
        play.decided()
        if state.drawn is None:
            if play.game.options["short"]:
                _bring_up_gold(play)
            _turn_up(play)
        assert state.drawn is not None
        mine = play.mine
        fits = list(mine.fits(state.drawn))
        fits = sorted([fit for fit in fits if fit[0] in mine.open] or fits, key=lambda fit: remoteness(*fit[0]))
        cell, rotations = state.tile_rng.choice(fits[:2])
        _lay(play, state.active, Laid(state.drawn, *cell, state.tile_rng.choice(rotations)), auto=True)


def _bring_up_gold(play: Play) -> None:
    """GM-23: when only gold can still give each player a chamber, the next that fits comes to the top."""
    game, state, mine = play.game, play.state, play.mine
    if game.players - len(mine.chambers) >= game.opening_left(state):
        for tile in reversed(state.stack):
            if game.tiles[tile].kind == "gold" and mine.has_room_for(tile):
                state.stack.remove(tile)
                state.stack.append(tile)
                return
