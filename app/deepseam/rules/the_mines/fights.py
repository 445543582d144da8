"""Fights and robberies (TM-11 to TM-13)."""

from __future__ import annotations

from deepseam.rules.the_mines import events
from deepseam.rules.the_mines.actions import (
    Attack,
    Rob,
    Seal,
)
from deepseam.rules.the_mines.crystal import gain_crystal
from deepseam.rules.the_mines.play import Play
from deepseam.rules.the_mines.state import KNOCKED_OUT, Acting, Fighting


def attack(play: Play, decision: Acting, action: Attack) -> None:
    """Both sides are asked for their cards, whatever they hold: the attacker, then the defender."""
    state, seat, rival = play.state, decision.seat, action.rival
    state.turn.rival = rival
    if play.game.fights_bar_mining:
        state.turn.fought = True
    play.ask(Fighting(rival), Fighting(seat))
    play.tell(events.Attacked(seat=seat, rival=rival, place=state.places[seat]))


def seal(play: Play, decision: Fighting, action: Seal) -> None:
    attacker = play.state.turn.seat
    play.decided()
    play.tell(events.Sealed(seat=decision.seat, barrier=True))
    if decision.seat != attacker:
        _reveal(play, attacker, decision.seat)


def _reveal(play: Play, attacker: int, defender: int) -> None:
    """TM-11: all the cards are spent, and the higher total wins."""
    cards = play.spend_picks(attacker)
    rival_cards = play.spend_picks(defender)
    total, rival_total = play.game.total(cards), play.game.total(rival_cards)
    winner = None
    if total != rival_total:
        winner = attacker if total > rival_total else defender
    play.tell(
        events.Fought(
            seat=attacker,
            rival=defender,
            cards=cards,
            total=total,
            rival_cards=rival_cards,
            rival_total=rival_total,
            winner=winner,
            barrier=True,
        )
    )
    if winner is not None:
        _beat(play, winner, defender if winner == attacker else attacker)
    _resume_turn(play)


def rob(play: Play, decision: Acting, action: Rob) -> None:
    """TM-13: a miner lying down is beaten with no fight, and loses the yield."""
    state, seat, rival = play.state, decision.seat, action.rival
    state.turn.rival = rival
    state.mining[rival] = False
    play.tell(events.Robbed(seat=seat, rival=rival, place=state.places[seat]))
    _beat(play, seat, rival)
    _resume_turn(play)


def _beat(play: Play, winner: int, loser: int) -> None:
    """TM-12, TM-18: the loser is knocked out, and gives up the Crystal or else a card at random."""
    state = play.state
    state.recovery[loser] = KNOCKED_OUT
    play.tell(events.KnockedOut(seat=loser, place=state.places[loser], by=winner))
    if loser == state.carrier:
        gain_crystal(play, winner)
    elif state.hands[loser] and play.game.robbing:
        card = state.luck.take(state.hands[loser])
        play.give(winner, (card,))
        play.tell(events.Stole(seat=winner, rival=loser, card=card, witnesses=(winner, loser), barrier=True))


def _resume_turn(play: Play) -> None:
    """An unbeaten attacker may use what is left of the turn."""
    state, turn = play.state, play.state.turn
    more = turn.steps or not turn.played or (turn.plays and state.hands[turn.seat])
    if state.winner is None and (state.recovery[turn.seat] == KNOCKED_OUT or not more):
        play.finish_turn()
