"""What keeps a contract from being played. Nobody is asked about one that could change nothing."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.rules.core import Refusal, having
from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.actions import Build
from deepseam.rules.daffodil_line.building import builds, price_of
from deepseam.rules.daffodil_line.goods import makeable, takeable
from deepseam.rules.daffodil_line.labourers import possible_moves, workers
from deepseam.rules.daffodil_line.route import can_excavate, front, ready_cards
from deepseam.rules.daffodil_line.setup import BUILD, EXCAVATE, FOGGED, OFFICE, REFILLING, SURVEYOR, TRACK, YARD, Setup
from deepseam.rules.daffodil_line.state import (
    COAL,
    EVENT_CUBE,
    IRON,
    NOBODY,
    RUBBLE,
    STEEL,
    STONE,
    Player,
    State,
)

_BANNED = Refusal("DL-32", "contracts-banned")
_FOG = Refusal("DL-31", "fog")
_ASLEEP = Refusal("DL-31", "asleep")
_USED = Refusal("DL-31", "contract-used")
_DOUBLED = Refusal("DL-31", "already-doubled")
_NO_EFFECT = Refusal("DL-31", "no-effect")


def obstacle(game: Setup, state: State, seat: int, card: int) -> Refusal | None:
    """DL-31: what keeps a held card from being played before its area, if anything."""
    player = state.players[seat]
    if card not in player.unused or card in player.played:
        return _USED
    if state.banned:
        return _BANNED
    if card in player.asleep:
        return _ASLEEP
    if state.weather[0] == "fog" and game.area_of[card] in FOGGED:
        return _FOG
    if game.contracts[card].effect == "double-units" and powers.effect(game, player.played, "double-units"):
        return _DOUBLED
    return None if _could_matter(game, state, seat, card) else _NO_EFFECT


def _could_matter(game: Setup, state: State, seat: int, card: int) -> bool:
    """Whether playing the card could change anything."""
    player, kind = state.players[seat], game.contracts[card].effect
    match kind:
        case "take-cubes" | "yard-cubes" | "no-coal-limit":
            return _could_take_more(game, state, seat, kind)
        case "draw-cubes":
            return any(state.bag[:EVENT_CUBE])
        case "make-steel" | "make-stone":
            return bool(makeable(game, state, seat, card))
        case "set-weather":
            return state.round != state.last_round
        case "redraw":
            return bool(state.deck)
        case "start-marker":
            return _could_gain_start_marker(game, state, seat)
        case "ban":
            return _rivals_may_play(game, state, seat)
        case "survey":
            return player.surveyor + 1 < len(game.stations)
        case "move-labourer":
            return bool(possible_moves(game, state, seat))
        case "double-units" | "finish-front":
            return _could_dig_more(game, state, seat, kind)
        case "track-rate" | "extra-track":
            return _could_lay_more(game, state, seat, kind)
        case _:
            return _could_build_better(game, state, seat, kind)


def _could_take_more(game: Setup, state: State, seat: int, kind: str) -> bool:
    player = state.players[seat]
    if kind == "take-cubes":
        return bool(takeable(state, powers.coal_allowance(game, player)))
    at_yard = seat in workers(game, state, YARD)
    if kind == "yard-cubes":
        return at_yard and sum(state.yard) > powers.yard_allowance(game, player)
    takes = at_yard or powers.effect(game, player.unused, "take-cubes") > 0
    return takes and state.yard[COAL] > powers.coal_allowance(game, player)


def _could_dig_more(game: Setup, state: State, seat: int, kind: str) -> bool:
    diggers = workers(game, state, EXCAVATE)
    front_may_move = front(state) is not None and any(digger != seat for digger in diggers)
    return (kind == "finish-front" or seat in diggers) and (front_may_move or can_excavate(game, state, seat))


def _could_gain_start_marker(game: Setup, state: State, seat: int) -> bool:
    taker = state.spaces[game.spaces_in[YARD][-1]] if state.area == YARD else NOBODY
    holder = state.start_marker if taker == NOBODY else taker
    at_risk = holder != seat or (taker == NOBODY and _rival_may_move(game, state, seat))
    return at_risk and not state.marker_fixed and state.round != state.last_round


def _rival_may_move(game: Setup, state: State, seat: int) -> bool:
    """Whether a rival who is still to be asked could move a labourer onto the start marker's space."""
    order = game.orders[state.first]
    later = [state.players[rival] for rival in order[order.index(seat) + 1 :]]
    cards = [card for player in later for card in player.unused if card not in player.asleep]
    return state.area == YARD and powers.effect(game, cards, "move-labourer") > 0


def _rivals_may_play(game: Setup, state: State, seat: int) -> bool:
    order = game.orders[state.first]
    for position, rival in enumerate(order):
        if rival == seat:
            continue
        soonest = state.area + 1 if position < order.index(seat) else state.area
        player = state.players[rival]
        if any(soonest <= game.area_of[card] < REFILLING for card in player.unused if card not in player.asleep):
            return True
        signs = state.area <= OFFICE and rival in workers(game, state, OFFICE)
        if signs and any(card and game.area_of[card] == SURVEYOR for card in state.offer):
            return True
    return False


def _could_lay_more(game: Setup, state: State, seat: int, kind: str) -> bool:
    player = state.players[seat]
    if not player.goods[STEEL]:
        return False
    layers, ready = workers(game, state, TRACK), len(ready_cards(game, state))
    actions = layers.count(seat) + powers.effect(game, player.played, "extra-track")
    most, rate = min(player.goods[STEEL], ready), powers.track_allowance(game, state, player)
    if kind == "track-rate":
        return actions > 0 and most > rate
    return most > actions * rate or (ready > 1 and any(layer != seat for layer in layers))


def _could_build_better(game: Setup, state: State, seat: int, kind: str) -> bool:
    """Cards may only work together, so each is judged as if all the seat's Build cards were played.

    A rival who builds first may trade in a locomotive, so theirs count as being in the shed.
    """
    player, builders = state.players[seat], workers(game, state, BUILD)
    if kind != "extra-build" and not _will_build(game, player, seat, builders):
        return False
    cards = player.played + player.unused
    if traded_in := {state.players[rival].locomotive for rival in builders if rival != seat} - {0}:
        state = replace(state, shed=state.shed | dict.fromkeys(traded_in, 0))
    if kind == "extra-build":
        return bool(builds(game, state, seat, cards))
    if kind == "stone-discount":
        sites = [choice.spot for choice in having(builds(game, state, seat, cards), Build)]
        return any(STONE in price_of(game, player.played, Build(site)) for site in sites)
    if kind == "iron-for-steel" and powers.effect(game, player.played, kind):
        return False
    substitute = IRON if kind == "iron-for-steel" else RUBBLE
    return any(substitute in price_of(game, cards, choice) for choice in builds(game, state, seat, cards))


def _will_build(game: Setup, player: Player, seat: int, builders: list[int]) -> bool:
    """By a labourer, a played contract or a locomotive."""
    if seat in builders or powers.effect(game, player.played, "extra-build"):
        return True
    return bool(builders and powers.ability(game, player, "extra-build"))
