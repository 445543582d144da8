"""What contracts do when they are played (DL-31, DL-32)."""

from __future__ import annotations

from deepseam.rules.daffodil_line import powers
from deepseam.rules.daffodil_line.actions import PlayContract, SetWeather, Sleep
from deepseam.rules.daffodil_line.events import DrewContracts, DrewCubes, ForecastSet, Played, Slept
from deepseam.rules.daffodil_line.office import draw_contracts
from deepseam.rules.daffodil_line.play import Play
from deepseam.rules.daffodil_line.state import (
    CUBES,
    EVENT_CUBE,
    Converting,
    Forecasting,
    Keeping,
    Moving,
    Placing,
    Taking,
    UsingContracts,
)


def play_contract(play: Play, decision: UsingContracts, action: PlayContract) -> None:
    """An effect happens now, or lasts the round by lying in `played`. The seat may then play another."""
    state, seat, card = play.state, decision.seat, action.contract
    player, contract = state.players[seat], play.game.contracts[card]
    player.unused.remove(card)
    player.played.append(card)
    play.tell(Played(seat=seat, contract=card))
    match contract.effect:
        case "take-cubes":
            play.ask(Taking(seat, left=contract.amount, coal=powers.coal_allowance(play.game, player), card=card))
        case "draw-cubes":
            _prospect(play, seat, contract.amount)
        case "make-steel" | "make-stone":
            play.ask(Converting(seat, left=contract.times, card=card))
        case "set-weather":
            play.ask(Forecasting(seat, card=card))
        case "redraw":
            state.drawn = draw_contracts(play, contract.amount)
            play.tell(DrewContracts(seat=seat, contracts=state.drawn.copy(), barrier=True))
            play.ask(Keeping(seat, card=card))
        case "start-marker":
            play.take_start_marker(seat)
            state.marker_fixed = True
        case "ban":
            state.banned = True
        case "survey":
            play.walk_surveyor(seat)
        case "move-labourer":
            play.ask(Moving(seat, card=card))


def _prospect(play: Play, seat: int, count: int) -> None:
    """Contracts 18 and 19: goods are kept, and event cubes go back unresolved."""
    cubes = play.draw_cubes(count)
    for cube in cubes:
        if cube == EVENT_CUBE:
            play.state.bag[cube] += 1
        else:
            play.state.players[seat].goods[cube] += 1
    play.tell(DrewCubes(seat=seat, cubes=[CUBES[cube] for cube in cubes], barrier=True))


def sleep(play: Play, decision: Placing | UsingContracts, action: Sleep) -> None:
    """The player will not be asked about this card again until the next round."""
    play.state.players[decision.seat].asleep.append(action.contract)
    play.tell(Slept(seat=decision.seat, contract=action.contract))


def set_weather(play: Play, decision: Forecasting, action: SetWeather) -> None:
    """Contract 4."""
    now, _, later = play.state.weather
    play.decided()
    play.state.weather = (now, action.weather, later)
    play.tell(ForecastSet(seat=decision.seat, weather=action.weather))
