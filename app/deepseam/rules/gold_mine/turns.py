"""What each action of a turn does: moving, taking and challenging (GM-11 to GM-18, GM-22)."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from deepseam.rules.core import Event
from deepseam.rules.gold_mine import choices, laying
from deepseam.rules.gold_mine.mine import ENTRANCE
from deepseam.rules.gold_mine.state import Cause, Challenge, Decision, Duel, Nugget, State

if TYPE_CHECKING:
    from deepseam.rules.gold_mine.game import GoldMine

PAIRS_TO_WIN = 2
_CAUSES: dict[str, Cause] = {"move": "move", "escape": "escape", "bats": "bats"}


def settle(game: GoldMine, state: State, events: list[Event]) -> None:
    """After any action: someone may have won, or the turn may have nothing left in it."""
    if state.opening:
        return
    if ENTRANCE in state.miners and (result := game.winners(state)):
        state.result, state.pending = result, []
        data = {"winners": result.winners, "quota": game.quota(state), "ending": result.ending}
        events.append(Event("won", result.winners[0], data))
    elif (decision := state.pending[-1]).kind == "act" and len(choices.act(game, state, decision)) == 1:
        events += _end(game, state, state.pending.pop(), auto=True)


def _end(game: GoldMine, state: State, decision: Decision, auto: bool = False) -> list[Event]:
    state.turns += 1
    state.took = state.challenged = False
    state.active = seat = (decision.seat + 1) % game.players
    state.pending.append(Decision("move", seat, seat))
    return [Event("ended", decision.seat, {"auto": auto}), Event("turn", seat)]


def _roll(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    """GM-11, GM-16, GM-17: one die, and a walk of up to that far."""
    if decision.kind == "duel":
        return _roll_pair(game, state, decision)
    seat, steps, cause = decision.seat, state.dice_rng.roll(), _CAUSES[decision.kind]
    state.dice = (steps,)
    if cause == "move":
        state.pending.append(Decision("act", seat, seat))
    state.pending.append(Decision("walk", seat, decision.miner, steps, cause))
    return [Event("rolled", seat, {"dice": state.dice, "purpose": cause, "steps": steps, "found": False}, barrier=True)]


def _passage(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    """GM-13: doubles or a 7 find the way through; otherwise the miner may walk up to the lower die."""
    seat = decision.seat
    state.dice = one, other = state.dice_rng.roll(), state.dice_rng.roll()
    found = one == other or one + other == 7
    steps = 0 if found else min(one, other)
    state.pending.append(Decision("act", seat, seat))
    state.pending.append(Decision("emerge", seat, seat) if found else Decision("walk", seat, seat, steps, "passage"))
    data = {"dice": state.dice, "purpose": "passage", "steps": steps, "found": found}
    return [Event("rolled", seat, data, barrier=True)]


def _emerge(game: GoldMine, state: State, decision: Decision, x: int, y: int, tunnel: int) -> list[Event]:
    origin, state.miners[decision.seat] = state.miners[decision.seat], (x, y, tunnel)
    return [Event("emerged", decision.seat, {"origin": origin, "place": (x, y, tunnel)})]


def _walk(game: GoldMine, state: State, decision: Decision, x: int, y: int, tunnel: int) -> list[Event]:
    mine, miner, goal = game.mine(state.laid), decision.miner, (x, y, tunnel)
    path = mine.path(state.miners[miner], goal, decision.steps)
    state.miners[miner] = goal
    data = {"miner": miner, "path": path, "cause": decision.cause, "mud": goal in mine.muddy}
    return [Event("walked", decision.seat, data)]


def _stay(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    return [Event("stayed", decision.seat, {"miner": decision.miner, "cause": decision.cause or decision.kind})]


def _take(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    seat, here = decision.seat, state.miners[decision.seat]
    taken = next(nugget for nugget in state.nuggets if nugget.place == here)
    state.nuggets = tuple([nugget for nugget in state.nuggets if nugget is not taken])
    state.held[seat] += (taken.number,)
    state.took = True
    state.pending.append(decision)
    return [Event("took", seat, {"nugget": taken.number, "place": here, "holding": len(state.held[seat])})]


def _give(game: GoldMine, state: State, decision: Decision, count: int) -> list[Event]:
    seat, partner = game.teams[decision.seat]
    state.held[seat], gift = state.held[seat][:-count], state.held[seat][-count:]
    state.held[partner] += gift
    state.pending.append(decision)
    return [Event("gave", seat, {"to": partner, "nuggets": gift, "count": count})]


def _challenge(game: GoldMine, state: State, decision: Decision, challenge: Challenge, rival: int) -> list[Event]:
    """GM-15: the challenger names a rival and discards a token."""
    seat, tokens = decision.seat, state.gold_tokens if challenge == "gold" else state.bat_tokens
    tokens[seat] -= 1
    state.challenged, state.duel = True, Duel(challenge, seat, rival)
    state.pending += (decision, Decision("duel", seat, seat))
    return [Event("challenged", seat, {"challenge": challenge, "rival": rival, "tokens": tokens[seat]})]


def _roll_pair(game: GoldMine, state: State, decision: Decision) -> list[Event]:
    """GM-15: each pair goes to the higher roll, a tie to the challenger, and two pairs win."""
    duel = state.duel
    assert duel is not None
    state.dice = pair = state.dice_rng.roll(), state.dice_rng.roll()
    pairs = (*duel.pairs, pair)
    winner, loser = (duel.challenger, duel.defender) if pair[0] >= pair[1] else (duel.defender, duel.challenger)
    won = sum((attack >= defence) == (winner == duel.challenger) for attack, defence in pairs)
    decided = won >= PAIRS_TO_WIN
    state.duel = Duel(duel.challenge, duel.challenger, duel.defender, pairs, winner if decided else None)
    data = {"dice": pair, "rival": duel.defender, "pair": len(pairs), "winner": winner}
    events = [Event("duel-rolled", duel.challenger, data, barrier=True)]
    if not decided:
        state.pending.append(decision)
        return events
    state.pending += _spoils(state, duel, winner, loser)
    data = {"challenge": duel.challenge, "loser": loser, "score": (won, len(pairs) - won)}
    return [*events, Event("duel-won", winner, data)]


def _spoils(state: State, duel: Duel, winner: int, loser: int) -> list[Decision]:
    """GM-16, GM-17: what the winner decides, last first."""
    if duel.challenge == "bat":
        return [Decision("bats", winner, loser)]
    escape = [Decision("escape", winner, winner)] if winner == duel.challenger else []
    return [*escape, Decision("place", winner, loser)] if state.held[loser] else escape


def _place(game: GoldMine, state: State, decision: Decision, x: int, y: int) -> list[Event]:
    """GM-16: one of the loser's nuggets goes to an empty chamber."""
    loser = decision.miner
    state.held[loser], number = state.held[loser][:-1], state.held[loser][-1]
    state.nuggets += (Nugget(number, (x, y, 0)),)
    data = {"nugget": number, "loser": loser, "place": (x, y, 0), "holding": len(state.held[loser])}
    return [Event("placed", decision.seat, data)]


BY_VERB: dict[str, Callable[..., list[Event]]] = {
    "draw": laying.draw,
    "lay": laying.lay,
    "lay-rest": laying.lay_rest,
    "swap": laying.swap,
    "roll": _roll,
    "passage": _passage,
    "emerge": _emerge,
    "walk": _walk,
    "stay": _stay,
    "take": _take,
    "give": _give,
    "challenge": _challenge,
    "place": _place,
    "end": _end,
}
"""Each is given the decision that it answers, already off the stack, and the action's arguments."""
