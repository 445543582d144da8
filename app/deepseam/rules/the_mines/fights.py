"""TM-11 to TM-13: fights and robberies."""

from __future__ import annotations

from deepseam.rules.core import Event
from deepseam.rules.core.events import loose
from deepseam.rules.the_mines.cards import gain_crystal, give, spend_picks
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.state import KNOCKED_OUT, Decision, State
from deepseam.rules.the_mines.turns import finish


def attack(kit: Kit, state: State, seat: int, events: list[Event], rival: int) -> None:
    """Both sides are asked for their cards, whatever they hold: the attacker, then the defender."""
    state.turn.rival = rival
    if kit.fights_bar_mining:
        state.turn.fought = True
    state.pending += (Decision("fight", rival), Decision("fight", seat))
    events.append(loose("attacked", seat, {"rival": rival, "place": state.places[seat]}))


def seal(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    state.pending.pop()
    events.append(loose("sealed", seat, barrier=True))
    if seat != state.turn.seat:
        _reveal(kit, state, state.turn.seat, seat, events)


def _reveal(kit: Kit, state: State, attacker: int, defender: int, events: list[Event]) -> None:
    """TM-11: all the cards are spent, and the higher total wins."""
    cards, rival_cards = spend_picks(state, attacker), spend_picks(state, defender)
    total, rival_total = kit.total(cards), kit.total(rival_cards)
    winner = None if total == rival_total else attacker if total > rival_total else defender
    data = {"rival": defender, "cards": cards, "total": total, "rival_cards": rival_cards, "rival_total": rival_total}
    events.append(loose("fought", attacker, data | {"winner": winner}, barrier=True))
    if winner is not None:
        _beat(kit, state, winner, defender if winner == attacker else attacker, events)
    _carry_on(state)


def rob(kit: Kit, state: State, seat: int, events: list[Event], rival: int) -> None:
    """TM-13: a miner lying down is beaten with no fight, and loses the yield."""
    state.turn.rival = rival
    state.mining[rival] = False
    events.append(loose("robbed", seat, {"rival": rival, "place": state.places[seat]}))
    _beat(kit, state, seat, rival, events)
    _carry_on(state)


def _beat(kit: Kit, state: State, winner: int, loser: int, events: list[Event]) -> None:
    """TM-12: the loser is knocked out, and gives up the Crystal or else a card at random."""
    state.recovery[loser] = KNOCKED_OUT
    events.append(loose("knocked-out", loser, {"place": state.places[loser], "by": winner}))
    if loser == state.carrier:
        gain_crystal(kit, state, winner, events)
    elif state.hands[loser]:
        card = state.luck.take(state.hands[loser])
        give(state, winner, (card,))
        seen = {winner: {"card": card}, loser: {"card": card}}
        events.append(loose("stole", winner, {"rival": loser}, seen, barrier=True))


def _carry_on(state: State) -> None:
    """An unbeaten attacker may use what is left of the turn."""
    turn = state.turn
    more = turn.steps or not turn.played or (turn.plays and state.hands[turn.seat])
    if state.winner is None and (state.recovery[turn.seat] == KNOCKED_OUT or not more):
        finish(state)
