"""The first half of a round: hiring, placing and the Utility Loco's copying."""

from __future__ import annotations

from deepseam.rules.core import Action
from deepseam.rules.daffodil_line.actions import Copy, Hire, MoveLabourer, PlaceLabourer
from deepseam.rules.daffodil_line.events import Copied, Hired, Moved, Placed, RoundBegan
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.powers import copies, crew_size
from deepseam.rules.daffodil_line.setup import PLACING, SURVEYOR, Setup
from deepseam.rules.daffodil_line.state import (
    COAL,
    NOBODY,
    BeginRound,
    Copying,
    Hiring,
    Moving,
    NextArea,
    Placing,
    Player,
    State,
)

NEXT_AREA = NextArea()


def begin_round(play: Play, step: BeginRound) -> None:
    """DL-8, DL-10, DL-11: everybody comes home, and the start marker's holder goes first."""
    game, state = play.game, play.state
    state.round += 1
    state.area, state.first = PLACING, state.start_marker
    state.marker_fixed = state.banned = False
    state.spaces, state.queue = [NOBODY] * game.surveyor_space, []
    play.ask(Placing(state.first))
    for seat in reversed(game.orders[state.first]):
        player = state.players[seat]
        player.posts, player.played, player.asleep = [], [], []
        player.copied, player.hired = 0, False
        if copies(game, player):
            play.ask(Hiring(seat))
    play.tell(RoundBegan(seat=state.first, round=state.round))


def can_hire(game: Setup, state: State, player: Player) -> bool:
    """DL-10: before the first placement, for the locomotive's coal."""
    if not player.locomotive or player.hired or player.posts:
        return False
    locomotive = game.locomotives[player.locomotive]
    return player.goods[COAL] >= locomotive.hire and (locomotive.hires_in_rain or state.weather[0] != "rain")


def hire(play: Play, decision: Hiring | Placing, action: Hire) -> None:
    """A seat that was about to place still does."""
    player = play.state.players[decision.seat]
    coal = play.game.locomotives[player.locomotive].hire
    play.spend(decision.seat, COAL, coal)
    player.hired = True
    play.tell(Hired(seat=decision.seat, coal=coal))
    if isinstance(decision, Hiring):
        play.decided()


def empty_spaces(game: Setup, state: State) -> list[int]:
    """DL-9, DL-23, DL-39: fog shuts B and D; G is always open."""
    spaces = state.spaces
    usable = game.foggy_spaces if state.weather[0] == "fog" else game.clear_spaces
    return [space for space in usable if spaces[space] == NOBODY] + [game.surveyor_space]


def place(play: Play, decision: Placing, action: PlaceLabourer) -> None:
    """DL-9: then the next player clockwise who has a labourer left, or else the areas."""
    game, state = play.game, play.state
    posts, space = state.players[decision.seat].posts, game.space_named[action.space_name]
    play.decided()
    _occupy(game, state, decision.seat, space)
    play.tell(Placed(seat=decision.seat, labourer=len(posts), space=space))
    posts.append(space)
    for seat in game.orders[(decision.seat + 1) % game.players]:
        player = state.players[seat]
        if len(player.posts) < crew_size(game, player):
            play.ask(Placing(seat))
            return
    play.ask(NEXT_AREA)
    for seat in reversed(game.orders[state.first]):
        if copies(game, state.players[seat]):
            play.ask(Copying(seat))


def _occupy(game: Setup, state: State, seat: int, space: int) -> None:
    if space == game.surveyor_space:
        state.queue.append(seat)
    else:
        state.spaces[space] = seat


def workers(game: Setup, state: State, area: int) -> list[int]:
    """The seat of each labourer in an area, in the order that they act."""
    if area == SURVEYOR:
        return state.queue
    return [seat for space in game.spaces_in[area] if (seat := state.spaces[space]) != NOBODY]


def possible_moves(game: Setup, state: State, seat: int) -> list[Action]:
    return [
        MoveLabourer(labourer, *game.spaces[space].name)
        for labourer, post in enumerate(state.players[seat].posts)
        for space in empty_spaces(game, state)
        if space != post
    ]


def move(play: Play, decision: Moving, action: MoveLabourer) -> None:
    """Contract 28."""
    game, state, labourer = play.game, play.state, action.labourer
    posts, space = state.players[decision.seat].posts, game.space_named[action.space_name]
    old = posts[labourer]
    play.decided()
    if old == game.surveyor_space:
        own = [index for index, seat in enumerate(state.queue) if seat == decision.seat]
        del state.queue[own[posts[:labourer].count(old)]]
    else:
        state.spaces[old] = NOBODY
    _occupy(game, state, decision.seat, space)
    posts[labourer] = space
    play.tell(Moved(seat=decision.seat, labourer=labourer, origin=old, space=space))


def copy(play: Play, decision: Copying, action: Copy) -> None:
    play.decided()
    play.state.players[decision.seat].copied = action.locomotive
    play.tell(Copied(seat=decision.seat, locomotive=action.locomotive))
