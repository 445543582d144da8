"""The second half of a round: areas A to G resolve in order."""

from __future__ import annotations

from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.actions import Survey
from deepseam.rules.daffodil_line.events import ExtraActionGiven, GameOver, Resolving
from deepseam.rules.daffodil_line.labourers import workers
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.route import excavate
from deepseam.rules.daffodil_line.setup import BUILD, EXCAVATE, OFFICE, REFILLING, SURVEYOR, TRACK, WORKS, YARD, Setup
from deepseam.rules.daffodil_line.state import (
    NOBODY,
    Building,
    CallLabourers,
    Converting,
    Drawing,
    Finishing,
    GiveExtraAction,
    GiveLocomotiveBuild,
    Laying,
    NextArea,
    ResolveSpace,
    Signing,
    Surveying,
    Taking,
    UsingContracts,
)

CALL_LABOURERS = CallLabourers()
EXTRAS: dict[str, type[Finishing | Laying | Building]] = {
    "finish-front": Finishing,
    "extra-track": Laying,
    "extra-build": Building,
}
"""The decision that each of these effects gives at the end of its area."""


def next_area(play: Play, step: NextArea) -> None:
    """DL-8, DL-31, DL-33: contracts come before each area; after G the game ends or the yard is refilled."""
    game, state = play.game, play.state
    state.area = area = state.area + 1
    if area == REFILLING:
        if state.round == state.last_round:
            play.tell(GameOver())
        else:
            play.ask(Drawing(state.start_marker))
        return
    state.pending.append(step)
    windows = []
    for seat in reversed(game.orders[state.first]):
        for card in state.players[seat].unused:
            if game.area_of[card] == area:
                windows.append(UsingContracts(seat))
                break
    if windows:
        play.ask(CALL_LABOURERS, *windows)
    else:
        call_labourers(play, CALL_LABOURERS)


def call_labourers(play: Play, step: CallLabourers) -> None:
    """DL-9, DL-31: the area's spaces in order, then the extra actions in turn order."""
    game, state = play.game, play.state
    pending, area = state.pending, state.area
    if area == SURVEYOR:
        pending += [ResolveSpace(seat, space=game.surveyor_space) for seat in reversed(state.queue)]
        return
    if area in (EXCAVATE, TRACK, BUILD):
        for seat in reversed(game.orders[state.first]):
            if area == BUILD and state.shed_open:
                pending.append(GiveLocomotiveBuild(seat))
            for card in reversed(state.players[seat].played):
                if game.area_of[card] == area and game.contracts[card].effect in EXTRAS:
                    pending.append(GiveExtraAction(seat, card=card))
    for space in reversed(game.spaces_in[area]):
        if state.spaces[space] != NOBODY:
            pending.append(ResolveSpace(state.spaces[space], space=space))


def resolve_space(play: Play, step: ResolveSpace) -> None:
    """DL-12 to DL-21: what the labourer on one space does, or is asked."""
    game, state = play.game, play.state
    seat, space, area, player = step.seat, step.space, state.area, state.players[step.seat]
    play.tell(Resolving(seat=seat, area=area, space=space))
    if area == YARD:
        if space == game.spaces_in[YARD][-1] and not state.marker_fixed:
            play.take_start_marker(seat)
        cubes, coal = powers.yard_allowance(game, player), powers.coal_allowance(game, player)
        play.ask(Taking(seat, left=cubes, coal=coal, space=space))
    elif area == EXCAVATE:
        excavate(play, seat, powers.dig_units(game, state, player))
    elif area == WORKS:
        play.ask(Converting(seat, left=game.layout.actions.conversions, space=space))
    elif area == TRACK:
        play.ask(Laying(seat, left=powers.track_allowance(game, state, player), space=space))
    elif area == BUILD:
        play.ask(Building(seat, space=space))
    elif area == OFFICE:
        play.ask(Signing(seat, space=space))
    elif _might_stay(game, player.surveyor):
        play.ask(Surveying(seat, space=space))
    else:
        play.walk_surveyor(seat)


def give_extra_action(play: Play, step: GiveExtraAction) -> None:
    """Contracts 3, 8 and 10."""
    game, state = play.game, play.state
    kind = EXTRAS[game.contracts[step.card].effect]
    left = powers.track_allowance(game, state, state.players[step.seat]) if kind is Laying else 0
    play.tell(ExtraActionGiven(seat=step.seat, area=state.area, contract=step.card, locomotive=0))
    play.ask(kind(step.seat, left=left, card=step.card))


def give_locomotive_build(play: Play, step: GiveLocomotiveBuild) -> None:
    """DL-30: Padarn, even one bought a moment ago."""
    player = play.state.players[step.seat]
    builds = powers.ability(play.game, player, "extra-build")
    if builds and workers(play.game, play.state, BUILD):
        play.tell(ExtraActionGiven(seat=step.seat, area=BUILD, contract=0, locomotive=player.locomotive))
        play.ask(*[Building(step.seat)] * builds)


def _might_stay(game: Setup, station: int) -> bool:
    """Whether a surveyor could lose anything by walking on, and so is asked."""
    here, *ahead = game.stations[station : station + 2]
    return bool(ahead) and (here.surveyor_daffodil or ahead[0].surveyor < here.surveyor)


def survey(play: Play, decision: Surveying, action: Survey) -> None:
    play.decided()
    play.walk_surveyor(decision.seat)
