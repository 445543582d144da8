"""Duels for gold and with bats (GM-15 to GM-17)."""

from __future__ import annotations

from deepseam.rules.gold_mine.actions import Challenge, PlaceNugget
from deepseam.rules.gold_mine.events import Challenged, DuelRolled, DuelWon, NuggetPlaced
from deepseam.rules.gold_mine.play import Play
from deepseam.rules.gold_mine.state import Acting, Chasing, Duel, Duelling, Escaping, Nugget, Placing

PAIRS_TO_WIN = 2


def challenge(play: Play, decision: Acting, action: Challenge) -> None:
    """GM-15: the challenger names a rival and discards a token."""
    state, seat = play.state, decision.seat
    tokens = state.gold_tokens if action.kind == "gold" else state.bat_tokens
    tokens[seat] -= 1
    state.challenged = True
    state.duel = Duel(action.kind, seat, action.rival)
    play.ask(Duelling(seat, seat))
    play.tell(Challenged(seat=seat, challenge=action.kind, rival=action.rival, tokens=tokens[seat]))


def roll_pair(play: Play) -> None:
    """GM-15: each pair goes to the higher roll, a tie to the challenger, and two pairs win."""
    state, duel = play.state, play.state.duel
    assert duel is not None
    state.dice = pair = state.dice_rng.roll(), state.dice_rng.roll()
    pairs = (*duel.pairs, pair)
    winner, loser = (duel.challenger, duel.defender) if pair[0] >= pair[1] else (duel.defender, duel.challenger)
    won = sum((attack >= defence) == (winner == duel.challenger) for attack, defence in pairs)
    decided = won >= PAIRS_TO_WIN
    state.duel = Duel(duel.challenge, duel.challenger, duel.defender, pairs, winner if decided else None)
    play.tell(
        DuelRolled(seat=duel.challenger, dice=pair, rival=duel.defender, pair=len(pairs), winner=winner, barrier=True)
    )
    if decided:
        play.decided()
        play.tell(DuelWon(seat=winner, challenge=duel.challenge, loser=loser, score=(won, len(pairs) - won)))
        _share_spoils(play, duel, winner, loser)


def _share_spoils(play: Play, duel: Duel, winner: int, loser: int) -> None:
    """GM-16, GM-17: what the winner decides, last first."""
    if duel.challenge == "bat":
        play.ask(Chasing(winner, loser))
        return
    if winner == duel.challenger:
        play.ask(Escaping(winner, winner))
    if play.game.can_lose_nugget(play.state, loser):
        play.ask(Placing(winner, loser))


def place_nugget(play: Play, decision: Placing, action: PlaceNugget) -> None:
    """GM-16: one of the loser's nuggets goes to an empty chamber."""
    state, loser = play.state, decision.miner
    *kept, nugget = state.held[loser]
    state.held[loser] = tuple(kept)
    state.nuggets += (Nugget(nugget, action.place),)
    play.decided()
    play.tell(NuggetPlaced(seat=decision.seat, nugget=nugget, loser=loser, place=action.place, holding=len(kept)))
