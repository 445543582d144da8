"""A turn: digging, moving and passive mining, and handing on to the next miner (TM-6 to TM-10)."""

from __future__ import annotations

from collections.abc import Iterable

from deepseam.rules.core.grids import shortest_path
from deepseam.rules.the_mines import events
from deepseam.rules.the_mines.actions import (
    Combo,
    Dig,
    End,
    Enter,
    Mine,
    Travel,
    Walk,
)
from deepseam.rules.the_mines.choices import targets
from deepseam.rules.the_mines.crystal import gain_crystal, win_if_out
from deepseam.rules.the_mines.play import Play
from deepseam.rules.the_mines.shops import open_shop
from deepseam.rules.the_mines.state import KNOCKED_OUT, Acting, Discarding, Entering, State, Turn


def carry_on(play: Play) -> None:
    """After any action: a finished turn passes on as soon as the hand is within the limit (TM-3)."""
    game, state = play.game, play.state
    if not state.pending or type(state.pending[-1]) is not Discarding:
        return
    seat = state.turn.seat
    if game.hand_limit is not None and len(state.hands[seat]) > game.hand_limit:
        return
    while True:
        state.turns += 1
        seat = (seat + 1) % game.players
        if state.recovery[seat] != KNOCKED_OUT:
            break
        state.recovery[seat] = KNOCKED_OUT - 1 if game.immunity else 0
        play.tell(events.Missed(seat=seat, place=state.places[seat]))
    _begin_turn(play, seat)


def _begin_turn(play: Play, seat: int) -> None:
    """Combo and movement cards can be taken back until here, where a rival begins to play knowing them."""
    state = play.state
    place, shown = state.places[seat], _shows_a_secret(state, state.turn.played)
    state.turn = Turn(seat)
    state.pending[0] = Entering(seat) if state.turns < play.game.players else Acting(seat)
    if state.recovery[seat]:
        state.recovery[seat] -= 1
    play.tell(events.TurnBegan(seat=seat, place=place, barrier=shown))
    if state.mining[seat]:
        state.mining[seat] = False
        play.tell(events.Stood(seat=seat, place=place))
        _collect(play, seat, "mining")


def _shows_a_secret(state: State, cards: Iterable[str]) -> bool:
    """TM-3, TM-4: whether playing these shows the rivals a hidden card. All know the Crystal."""
    return any(card != state.crystal for card in cards)


def dig(play: Play, decision: Entering | Acting, action: Enter | Dig) -> None:
    """TM-8, and with no cards TM-6: break a wall, lay a path and move in. That ends the turn."""
    game, state, seat = play.game, play.state, decision.seat
    here, to = state.places[seat], action.place
    cards = play.spend_picks(seat)
    side = game.field.sides[here][to]
    strength = game.chamber(state, here).walls[side] if cards else 0
    state.paths[here] = tuple(sorted((*state.paths[here], to)))
    state.paths[to] = tuple(sorted((*state.paths[to], here)))
    state.places[seat] = to
    play.tell(
        events.Dug(
            seat=seat,
            origin=here,
            to=to,
            side=side,
            strength=strength,
            cards=cards,
            total=game.total(cards),
            barrier=_shows_a_secret(state, cards),
        )
    )
    play.finish_turn()
    if state.face_up[to]:
        win_if_out(play, seat)
    else:
        _discover(play, seat)


def _discover(play: Play, seat: int) -> None:
    state = play.state
    place = state.places[seat]
    chamber = play.game.chamber(state, place)
    state.face_up[place] = True
    state.discoveries[seat] += 1
    play.tell(
        events.Discovered(
            seat=seat, place=place, chamber_kind=chamber.kind, yields=chamber.yields, walls=chamber.walls, barrier=True
        )
    )
    _collect(play, seat, "discovery")
    if chamber.kind == "crystal":
        gain_crystal(play, seat)


def _collect(play: Play, seat: int, cause: events.DrawCause) -> None:
    """The yield of the miner's chamber, and after it the shop, if it is one."""
    chamber = play.game.chamber(play.state, play.state.places[seat])
    play.draw(seat, chamber.yields, cause)
    if chamber.kind == "shop":
        open_shop(play, seat)


def combo(play: Play, decision: Acting, action: Combo) -> None:
    """TM-7: as many more cards as the combo has squares."""
    state, seat = play.state, decision.seat
    _play_card(play, seat, action.card)
    state.turn.plays = play.game.strength[action.card]
    play.tell(events.ComboPlayed(seat=seat, card=action.card, plays=state.turn.plays))
    if not state.hands[seat]:
        play.finish_turn()


def travel(play: Play, decision: Acting, action: Travel) -> None:
    """TM-9: cross up to as many path pieces as the card has triangles."""
    _play_card(play, decision.seat, action.card)
    play.state.turn.steps += play.game.strength[action.card]
    _use_steps(play, decision.seat, action.place, action.card)


def walk(play: Play, decision: Acting, action: Walk) -> None:
    _use_steps(play, decision.seat, action.place, None)


def _use_steps(play: Play, seat: int, to: int, card: str | None) -> None:
    """A carrier stops at the first exit. The turn goes on while there is a card to play or a rival to attack."""
    game, state, turn = play.game, play.state, play.state.turn
    path = shortest_path(state.places[seat], to, state.paths.__getitem__)
    if seat == state.carrier:
        to = next((place for place in path if place in game.field.entrances), to)
        del path[path.index(to) + 1 :]
    state.places[seat] = to
    turn.moved = True
    turn.steps -= len(path) - 1
    play.tell(events.Moved(seat=seat, origin=path[0], to=to, path=tuple(path), card=card, steps=turn.steps))
    if win_if_out(play, seat):
        return
    if not ((turn.plays and state.hands[seat]) or targets(game, state)):
        play.finish_turn()


def _play_card(play: Play, seat: int, card: str) -> None:
    play.spend(seat, (card,))
    play.state.turn.played += (card,)
    play.state.turn.plays -= 1


def mine(play: Play, decision: Acting, action: Mine) -> None:
    """TM-10: lie down until the next turn."""
    state, seat = play.state, decision.seat
    state.mining[seat] = True
    play.tell(events.LayDown(seat=seat, place=state.places[seat]))
    play.finish_turn()


def end(play: Play, decision: Acting, action: End) -> None:
    turn = play.state.turn
    if not turn.played and turn.rival is None:
        play.tell(events.Passed(seat=decision.seat))
    play.finish_turn()
