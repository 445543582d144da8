"""A turn: mining, leaving, and who goes next (GS-5 to GS-7)."""

from __future__ import annotations

from deepseam.rules.gemstones import accidents, cards, days
from deepseam.rules.gemstones.actions import Decline, Leave, Mine
from deepseam.rules.gemstones.events import Claimed, Declined, Left, Mined
from deepseam.rules.gemstones.play import Play
from deepseam.rules.gemstones.state import Exit, Mining, Reacting, Rescuing


def carry_on(play: Play) -> None:
    """With nothing left to decide: the next dwarf's turn, else the evening, else the next day, else the end."""
    state = play.state
    if not state.pending and not state.evening:
        _end_turn(play)
    if not state.pending:
        days.end_day(play)


def _end_turn(play: Play) -> None:
    state = play.state
    state.turns += 1
    for seat in play.game.after[state.active]:
        if state.dwarfs[seat].in_mine:
            state.active = seat
            play.ask(Mining(seat))
            return
    days.nightfall(play)


def mine(play: Play, decision: Mining, action: Mine) -> None:
    seat = decision.seat
    play.decided()
    gem = play.draw_gem()
    play.state.dwarfs[seat].cart.append(gem)
    play.tell(Mined(seat=seat, gem=gem, barrier=True))
    accidents.check_cart(play, seat)


def leave(play: Play, decision: Mining, action: Leave) -> None:
    """GS-6: take the next exit space with its bravery bonus."""
    state, seat = play.state, decision.seat
    space = play.game.layout.exits[len(state.exits)]
    play.decided()
    play.tell(Left(seat=seat, space=len(state.exits), points=space.points))
    state.dwarfs[seat].in_mine = False
    state.exits += (Exit(seat, accident=False),)
    play.record(seat, bravery=space.points)
    play.deal(seat, space.cards)
    _claim_request(play, seat)


def _claim_request(play: Play, seat: int) -> None:
    """GS-7: it goes to the first who leaves with its gems."""
    state = play.state
    dwarf, request = state.dwarfs[seat], play.game.layout.requests[state.requests[-1]]
    if state.claimed_by is None and request.met_by(dwarf.cart + [each.gem for each in dwarf.protected]):
        state.claimed_by = seat
        play.record(seat, request=request.points)
        play.tell(Claimed(seat=seat, request=state.requests[-1], points=request.points))


def decline(play: Play, decision: Reacting | Rescuing, action: Decline) -> None:
    """GS-9, GS-14: the card lands, or the accident happens."""
    play.decided()
    play.tell(Declined(seat=decision.seat, decision=decision.kind))
    if isinstance(decision, Reacting):
        cards.land(play, decision.other, play.game.cards[decision.card], decision.seat)
    else:
        accidents.accident(play, decision.seat)
