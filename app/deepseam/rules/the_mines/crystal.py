"""Gaining the Crystal, and getting out with it (TM-15, TM-16)."""

from __future__ import annotations

from deepseam.rules.core import clockwise
from deepseam.rules.the_mines import events
from deepseam.rules.the_mines.play import Play


def gain_crystal(play: Play, seat: int) -> None:
    """TM-15: the Crystal is found or changes hands, and everyone without it draws."""
    game, state = play.game, play.state
    rival = state.carrier
    if rival is None or state.crystal is None:
        state.crystal = state.luck.choice(game.crystals)
        state.finder = seat
    else:
        state.hands[rival].remove(state.crystal)
    play.give(seat, (state.crystal,))
    state.carrier = seat
    if game.immunity:
        state.recovery[seat] = 0
    place = state.places[seat]
    play.tell(events.CrystalGained(seat=seat, card=state.crystal, place=place, rival=rival, barrier=rival is None))
    if not win_if_out(play, seat):
        for other in clockwise(seat, game.players)[1:]:
            play.draw(other, game.layout.crystal_draw, "crystal")


def win_if_out(play: Play, seat: int) -> bool:
    """TM-16: a miner on an exit with the Crystal wins at once. Says whether this one has."""
    state = play.state
    if seat != state.carrier or state.places[seat] not in play.game.field.entrances:
        return False
    state.winner = seat
    state.turns += 1
    state.pending.clear()
    play.tell(events.Won(seat=seat, place=state.places[seat]))
    return True
