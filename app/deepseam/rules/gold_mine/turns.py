"""A turn: moving, taking, giving and winning (GM-11 to GM-14, GM-18, GM-22)."""

from __future__ import annotations

from deepseam.rules.gold_mine import challenges, choices
from deepseam.rules.gold_mine.actions import Emerge, End, Give, Roll, Stay, Take, TryPassage, Walk
from deepseam.rules.gold_mine.events import Emerged, Gave, Rolled, Stayed, Took, TurnEnded, Walked, Won
from deepseam.rules.gold_mine.mine import ENTRANCE
from deepseam.rules.gold_mine.play import Play
from deepseam.rules.gold_mine.state import Acting, Cause, Chasing, Duelling, Emerging, Escaping, Moving, Walking

_CAUSES: dict[type, Cause] = {Moving: "move", Escaping: "escape", Chasing: "bats"}


def carry_on(play: Play) -> None:
    """After any action: someone may have won, or the turn may have nothing left in it."""
    game, state = play.game, play.state
    if state.opening:
        return
    decision = state.pending[-1]
    if ENTRANCE in state.miners and (result := game.winners(state)):
        state.result = result
        state.pending = []
        play.tell(Won(seat=result.winners[0], winners=result.winners, quota=game.quota(state), ending=result.ending))
    elif isinstance(decision, Acting) and len(choices.acting(game, state, decision)) == 1:
        _end_turn(play, decision.seat, auto=True)


def end(play: Play, decision: Acting, action: End) -> None:
    _end_turn(play, decision.seat, auto=False)


def _end_turn(play: Play, seat: int, *, auto: bool) -> None:
    play.decided()
    play.state.turns += 1
    play.state.took = play.state.challenged = False
    play.tell(TurnEnded(seat=seat, auto=auto))
    play.begin_turn((seat + 1) % play.game.players)


def roll(play: Play, decision: Moving | Escaping | Chasing | Duelling, action: Roll) -> None:
    """GM-11, GM-16, GM-17: one die, and a walk of up to that far."""
    if isinstance(decision, Duelling):
        challenges.roll_pair(play)
        return
    seat, cause = decision.seat, _CAUSES[type(decision)]
    steps = play.state.dice_rng.roll()
    play.state.dice = (steps,)
    play.decided()
    if isinstance(decision, Moving):
        play.begin_move(seat)
    play.ask(Walking(seat, decision.miner, steps=steps, cause=cause))
    play.tell(Rolled(seat=seat, dice=(steps,), purpose=cause, steps=steps, found=False, barrier=True))


def try_passage(play: Play, decision: Moving, action: TryPassage) -> None:
    """GM-13: doubles or a 7 find the way through; otherwise the miner may walk up to the lower die."""
    state, seat = play.state, decision.seat
    state.dice = one, other = state.dice_rng.roll(), state.dice_rng.roll()
    found = one == other or one + other == 7
    steps = 0 if found else min(one, other)
    play.decided()
    play.begin_move(seat)
    play.ask(Emerging(seat, seat) if found else Walking(seat, seat, steps=steps, cause="passage"))
    play.tell(Rolled(seat=seat, dice=state.dice, purpose="passage", steps=steps, found=found, barrier=True))


def emerge(play: Play, decision: Emerging, action: Emerge) -> None:
    seat = decision.seat
    play.decided()
    play.tell(Emerged(seat=seat, origin=play.state.miners[seat], place=action.place))
    play.state.miners[seat] = action.place


def walk(play: Play, decision: Walking, action: Walk) -> None:
    mine, miner, goal = play.mine, decision.miner, action.place
    path = mine.path(play.state.miners[miner], goal, decision.steps)
    play.state.miners[miner] = goal
    play.decided()
    play.tell(Walked(seat=decision.seat, miner=miner, path=path, cause=decision.cause, mud=goal in mine.muddy))


def stay(play: Play, decision: Walking | Escaping | Chasing, action: Stay) -> None:
    play.decided()
    play.tell(Stayed(seat=decision.seat, miner=decision.miner, cause=decision.cause or _CAUSES[type(decision)]))


def take(play: Play, decision: Acting, action: Take) -> None:
    state, seat = play.state, decision.seat
    here = state.miners[seat]
    taken = next(nugget for nugget in state.nuggets if nugget.place == here)
    state.nuggets = tuple([nugget for nugget in state.nuggets if nugget is not taken])
    state.held[seat] += (taken.number,)
    state.took = True
    play.tell(Took(seat=seat, nugget=taken.number, place=here, holding=len(state.held[seat])))


def give(play: Play, decision: Acting, action: Give) -> None:
    held, (seat, partner) = play.state.held, play.game.teams[decision.seat]
    gift = held[seat][-action.count :]
    held[seat] = held[seat][: -action.count]
    held[partner] += gift
    play.tell(Gave(seat=seat, to=partner, nuggets=gift, count=action.count))
