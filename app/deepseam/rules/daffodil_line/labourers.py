"""The first half of a round: hiring, placing and the Utility Loco's copying."""

from __future__ import annotations

from deepseam.rules.core import Action, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line.goods import spend
from deepseam.rules.daffodil_line.powers import copies
from deepseam.rules.daffodil_line.railway import PLACING, REFILLING, SURVEYOR, Railway
from deepseam.rules.daffodil_line.state import COAL, NOBODY, Log, Player, State, Task

HIRE = act("hire")
NEXT_AREA = Task("next-area")


def begin_round(railway: Railway, state: State, task: Task, log: Log) -> None:
    """DL-8, DL-10, DL-11: everybody comes home, and the start marker's holder goes first."""
    state.round += 1
    state.area, state.first = PLACING, state.start_marker
    state.marker_fixed = state.banned = False
    state.spaces, state.queue = [NOBODY] * railway.surveyor_space, []
    state.stack.append(Task("place", state.first))
    for seat in reversed(railway.orders[state.first]):
        player = state.players[seat]
        player.posts, player.played, player.asleep, player.copied, player.hired = [], [], [], 0, False
        if copies(railway, player):
            state.stack.append(Task("hire", seat))
    log.append(loose("round", state.first, {"round": state.round}))


def can_hire(railway: Railway, state: State, player: Player) -> bool:
    """DL-10: before the first placement, for the locomotive's coal."""
    if not player.locomotive or player.hired or player.posts:
        return False
    locomotive = railway.locomotives[player.locomotive]
    return player.goods[COAL] >= locomotive.hire and (locomotive.hires_in_rain or state.weather[0] != "rain")


def hire_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [HIRE] if can_hire(railway, state, state.players[task.seat]) else []


def hire(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    player = state.players[task.seat]
    coal = railway.locomotives[player.locomotive].hire
    spend(state, player, COAL, coal)
    player.hired = True
    log.append(loose("hired", task.seat, {"coal": coal}))
    if task.kind == "place":
        state.stack.append(task)


def empty_spaces(railway: Railway, state: State) -> list[int]:
    """DL-9, DL-23, DL-39: fog shuts B and D; G is always open."""
    spaces = state.spaces
    usable = railway.foggy_spaces if state.weather[0] == "fog" else railway.clear_spaces
    return [space for space in usable if spaces[space] == NOBODY] + [railway.surveyor_space]


def place_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    player, placings = state.players[task.seat], railway.placings
    choices = [placings[space] for space in empty_spaces(railway, state)]
    if can_hire(railway, state, player) and not copies(railway, player):
        choices.append(HIRE)
    for card in player.unused:
        if card not in player.asleep and railway.area_of[card] != REFILLING:
            choices.append(Action("sleep", (card,)))
    return choices


def place(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-9: then the next player clockwise who has a labourer left, or else the areas."""
    posts, space = state.players[task.seat].posts, railway.space_named[action.args]
    _occupy(railway, state, task.seat, space)
    log.append(loose("placed", task.seat, {"labourer": len(posts), "space": space}))
    posts.append(space)
    for seat in railway.orders[(task.seat + 1) % railway.players]:
        player = state.players[seat]
        if len(player.posts) < railway.layout.labourers + player.hired:
            state.stack.append(Task("place", seat))
            return
    state.stack.append(NEXT_AREA)
    for seat in reversed(railway.orders[state.first]):
        if copies(railway, state.players[seat]):
            state.stack.append(Task("copy", seat))


def _occupy(railway: Railway, state: State, seat: int, space: int) -> None:
    if space == railway.surveyor_space:
        state.queue.append(seat)
    else:
        state.spaces[space] = seat


def workers(railway: Railway, state: State, area: int) -> list[int]:
    """The seat of each labourer in an area, in the order that they act."""
    if area == SURVEYOR:
        return state.queue
    return [seat for space in railway.spaces_in[area] if (seat := state.spaces[space]) != NOBODY]


def move_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [
        act("move", labourer, *railway.spaces[space].words)
        for labourer, post in enumerate(state.players[task.seat].posts)
        for space in empty_spaces(railway, state)
        if space != post
    ]


def move(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """Contract 28."""
    posts, labourer, space = state.players[task.seat].posts, action.args[0], railway.space_named[action.args[1:]]
    old = posts[labourer]
    if old == railway.surveyor_space:
        own = [index for index, seat in enumerate(state.queue) if seat == task.seat]
        del state.queue[own[posts[:labourer].count(old)]]
    else:
        state.spaces[old] = NOBODY
    _occupy(railway, state, task.seat, space)
    posts[labourer] = space
    log.append(loose("moved", task.seat, {"labourer": labourer, "from": old, "space": space}))


def copy_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    """DL-30: the rivals' locomotives that have an ability to lend."""
    owned = [player.locomotive for player in state.players if player.locomotive]
    return [act("copy", number) for number in owned if railway.locomotives[number].ability not in ("none", "copy")]


def copy(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    state.players[task.seat].copied = action.args[0]
    log.append(loose("copied", task.seat, {"locomotive": action.args[0]}))
