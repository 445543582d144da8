"""Playing contracts: when a card is worth asking about, and what it does."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.rules.core import Action, Refusal, act
from deepseam.rules.core.events import loose
from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.areas import SURVEY, survey, take_start_marker
from deepseam.rules.daffodil_line.building import builds, price_of
from deepseam.rules.daffodil_line.goods import draw_cubes, works_choices, yard_choices
from deepseam.rules.daffodil_line.labourers import move_choices, workers
from deepseam.rules.daffodil_line.office import draw_contracts
from deepseam.rules.daffodil_line.railway import (
    BUILD,
    EXCAVATE,
    FOGGED,
    OFFICE,
    REFILLING,
    SURVEYOR,
    TRACK,
    YARD,
    Railway,
)
from deepseam.rules.daffodil_line.route import can_excavate, front, ready_cards
from deepseam.rules.daffodil_line.state import (
    COAL,
    CUBES,
    EVENT_CUBE,
    IRON,
    NOBODY,
    RUBBLE,
    STEEL,
    STONE,
    Log,
    State,
    Task,
)

WEATHERS = [act("weather", kind) for kind in ("sun", "rain", "fog")]
_BANNED = Refusal("DL-32", "contracts-banned")
_FOG = Refusal("DL-31", "fog")
_ASLEEP = Refusal("DL-31", "asleep")
_USED = Refusal("DL-31", "contract-used")
_DOUBLED = Refusal("DL-31", "already-doubled")
_NO_EFFECT = Refusal("DL-31", "no-effect")


def obstacle(railway: Railway, state: State, seat: int, card: int) -> Refusal | None:
    """DL-31: what keeps a held card from being played before its area, if anything."""
    player = state.players[seat]
    if card not in player.unused or card in player.played:
        return _USED
    if state.banned:
        return _BANNED
    if card in player.asleep:
        return _ASLEEP
    if state.weather[0] == "fog" and railway.area_of[card] in FOGGED:
        return _FOG
    if railway.contracts[card].effect == "double-units" and powers.effect(railway, player.played, "double-units"):
        return _DOUBLED
    return None if _could_matter(railway, state, seat, card) else _NO_EFFECT


def contract_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return [
        Action(verb, (card,))
        for card in state.players[task.seat].unused
        if railway.area_of[card] == state.area and obstacle(railway, state, task.seat, card) is None
        for verb in ("play", "sleep")
    ]


def _could_matter(railway: Railway, state: State, seat: int, card: int) -> bool:
    """Whether playing the card could change anything. Nobody is asked about one that could not."""
    player, kind = state.players[seat], railway.contracts[card].effect
    match kind:
        case "take-cubes":
            return bool(yard_choices(railway, state, Task("yard", seat, 1, powers.coal_allowance(railway, player))))
        case "draw-cubes":
            return any(state.bag[:EVENT_CUBE])
        case "make-steel" | "make-stone":
            return bool(works_choices(railway, state, Task("works", seat, card=card)))
        case "set-weather":
            return state.round != state.last_round
        case "redraw":
            return bool(state.deck)
        case "start-marker":
            taker = state.spaces[railway.spaces_in[YARD][-1]] if state.area == YARD else NOBODY
            holder = state.start_marker if taker == NOBODY else taker
            at_risk = holder != seat or (taker == NOBODY and _rival_may_move(railway, state, seat))
            return at_risk and not state.marker_fixed and state.round != state.last_round
        case "ban":
            return _rivals_may_play(railway, state, seat)
        case "survey":
            return player.surveyor + 1 < len(railway.stations)
        case "move-labourer":
            return bool(move_choices(railway, state, Task("move", seat)))
        case "yard-cubes":
            return seat in workers(railway, state, YARD) and sum(state.yard) > powers.yard_allowance(railway, player)
        case "no-coal-limit":
            takes = seat in workers(railway, state, YARD) or powers.effect(railway, player.unused, "take-cubes") > 0
            return takes and state.yard[COAL] > powers.coal_allowance(railway, player)
        case "double-units" | "finish-front":
            diggers = workers(railway, state, EXCAVATE)
            may_move = front(state) is not None and any(digger != seat for digger in diggers)
            return (kind == "finish-front" or seat in diggers) and (may_move or can_excavate(railway, state, seat))
        case "track-rate" | "extra-track":
            return _could_lay_more(railway, state, seat, kind)
        case _:
            return _could_build_better(railway, state, seat, kind)


def _rival_may_move(railway: Railway, state: State, seat: int) -> bool:
    """Whether a rival who is still to be asked could move a labourer onto the start marker's space."""
    order = railway.orders[state.first]
    later = [state.players[rival] for rival in order[order.index(seat) + 1 :]]
    cards = [card for player in later for card in player.unused if card not in player.asleep]
    return state.area == YARD and powers.effect(railway, cards, "move-labourer") > 0


def _rivals_may_play(railway: Railway, state: State, seat: int) -> bool:
    order = railway.orders[state.first]
    for position, rival in enumerate(order):
        if rival == seat:
            continue
        soonest = state.area + (position < order.index(seat))
        player = state.players[rival]
        if any(soonest <= railway.area_of[card] < REFILLING for card in player.unused if card not in player.asleep):
            return True
        signs = state.area <= OFFICE and rival in workers(railway, state, OFFICE)
        if signs and any(card and railway.area_of[card] == SURVEYOR for card in state.offer):
            return True
    return False


def _could_lay_more(railway: Railway, state: State, seat: int, kind: str) -> bool:
    player = state.players[seat]
    if not player.goods[STEEL]:
        return False
    layers, ready = workers(railway, state, TRACK), len(ready_cards(railway, state))
    actions = layers.count(seat) + powers.effect(railway, player.played, "extra-track")
    most, rate = min(player.goods[STEEL], ready), powers.track_allowance(railway, state, player)
    if kind == "track-rate":
        return actions > 0 and most > rate
    return most > actions * rate or (ready > 1 and any(layer != seat for layer in layers))


def _could_build_better(railway: Railway, state: State, seat: int, kind: str) -> bool:
    """Cards may only work together, so each is judged as if all the seat's Build cards were played.

    A rival who builds first may trade in a locomotive, so theirs count as being in the shed.
    """
    player, builders = state.players[seat], workers(railway, state, BUILD)
    has_build = seat in builders or powers.effect(railway, player.played, "extra-build")
    if not (kind == "extra-build" or has_build or (builders and powers.ability(railway, player, "extra-build"))):
        return False
    cards = player.played + player.unused
    if traded_in := {state.players[rival].locomotive for rival in builders if rival != seat} - {0}:
        state = replace(state, shed=state.shed | dict.fromkeys(traded_in, 0))
    if kind == "extra-build":
        return bool(builds(railway, state, seat, cards))
    if kind == "stone-discount":
        sites = [choice.args[:1] for choice in builds(railway, state, seat, cards) if choice.verb == "build"]
        return any(STONE in price_of(railway, player.played, Action("build", site)) for site in sites)
    if kind == "iron-for-steel" and powers.effect(railway, player.played, kind):
        return False
    substitute = IRON if kind == "iron-for-steel" else RUBBLE
    return any(substitute in price_of(railway, cards, choice) for choice in builds(railway, state, seat, cards))


def play(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """DL-31, DL-32: an effect happens now, or lasts the round by lying in `played`."""
    seat, card = task.seat, action.args[0]
    player, contract, stack = state.players[seat], railway.contracts[card], state.stack
    player.unused.remove(card)
    player.played.append(card)
    log.append(loose("played", seat, {"contract": card}))
    stack.append(task)
    match contract.effect:
        case "take-cubes":
            stack.append(Task("yard", seat, contract.amount, powers.coal_allowance(railway, player), card))
        case "draw-cubes":
            _prospect(state, seat, contract.amount, log)
        case "make-steel" | "make-stone":
            stack.append(Task("works", seat, contract.times, card=card))
        case "set-weather":
            stack.append(Task("weather", seat, card=card))
        case "redraw":
            state.drawn = draw_contracts(state, contract.amount, log)
            log.append(loose("drew-contracts", seat, {"contracts": state.drawn.copy()}, barrier=True))
            stack.append(Task("keep", seat, card=card))
        case "start-marker":
            take_start_marker(state, seat, log)
            state.marker_fixed = True
        case "ban":
            state.banned = True
        case "survey":
            survey(railway, state, task, SURVEY, log)
        case "move-labourer":
            stack.append(Task("move", seat, card=card))


def _prospect(state: State, seat: int, count: int, log: Log) -> None:
    """Contracts 18 and 19: goods are kept, and event cubes go back unresolved."""
    cubes = draw_cubes(state, count)
    for cube in cubes:
        (state.bag if cube == EVENT_CUBE else state.players[seat].goods)[cube] += 1
    log.append(loose("drew-cubes", seat, {"cubes": [CUBES[cube] for cube in cubes]}, barrier=True))


def sleep(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """The player will not be asked about this card again until the next round."""
    state.players[task.seat].asleep.append(action.args[0])
    log.append(loose("slept", task.seat, {"contract": action.args[0]}))
    state.stack.append(task)


def weather_choices(railway: Railway, state: State, task: Task) -> list[Action]:
    return WEATHERS.copy()


def set_weather(railway: Railway, state: State, task: Task, action: Action, log: Log) -> None:
    """Contract 4."""
    state.weather = (state.weather[0], action.args[0], state.weather[2])
    log.append(loose("forecast-set", task.seat, {"weather": action.args[0]}))
