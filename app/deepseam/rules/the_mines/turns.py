"""A turn: digging, moving and passive mining, and handing on to the next miner."""

from __future__ import annotations

from deepseam.rules.core import Event
from deepseam.rules.core.events import loose
from deepseam.rules.core.grids import shortest_path
from deepseam.rules.the_mines.cards import draw, escapes, gain_crystal, shows, spend, spend_picks
from deepseam.rules.the_mines.choices import targets
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.shops import open_shop
from deepseam.rules.the_mines.state import KNOCKED_OUT, Decision, State, Turn


def dig(kit: Kit, state: State, seat: int, events: list[Event], to: int) -> None:
    """TM-8, and with no cards TM-6: break a wall, lay a path and move in. That ends the turn."""
    here, cards = state.places[seat], spend_picks(state, seat)
    side = kit.field.sides[here][to]
    strength = state.chamber(kit, here).walls[side] if cards else 0
    state.paths[here] = tuple(sorted((*state.paths[here], to)))
    state.paths[to] = tuple(sorted((*state.paths[to], here)))
    state.places[seat] = to
    data = {"from": here, "to": to, "side": side, "strength": strength, "cards": cards, "total": kit.total(cards)}
    events.append(loose("dug", seat, data, barrier=shows(state, cards)))
    finish(state)
    if state.face_up[to]:
        escapes(kit, state, seat, events)
    else:
        _discover(kit, state, seat, events)


def _discover(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    place = state.places[seat]
    chamber = state.chamber(kit, place)
    state.face_up[place] = True
    state.discoveries[seat] += 1
    data = {"place": place, "kind": chamber.kind, "yields": chamber.yields, "walls": chamber.walls}
    events.append(loose("discovered", seat, data, barrier=True))
    _collect(kit, state, seat, "discovery", events)
    if chamber.kind == "crystal":
        gain_crystal(kit, state, seat, events)


def _collect(kit: Kit, state: State, seat: int, cause: str, events: list[Event]) -> None:
    """The yield of the miner's chamber, and after it the shop, if it is one."""
    chamber = state.chamber(kit, state.places[seat])
    draw(state, seat, chamber.yields, cause, events)
    if chamber.kind == "shop":
        open_shop(kit, state, seat, events)


def combo(kit: Kit, state: State, seat: int, events: list[Event], card: str) -> None:
    """TM-7: as many more cards as the combo has squares."""
    _play(state, seat, card)
    state.turn.plays = kit.strength[card]
    events.append(loose("combo", seat, {"card": card, "plays": state.turn.plays}))
    if not state.hands[seat]:
        finish(state)


def move(kit: Kit, state: State, seat: int, events: list[Event], card: str, to: int) -> None:
    """TM-9: cross up to as many path pieces as the card has triangles."""
    _play(state, seat, card)
    state.turn.steps += kit.strength[card]
    walk(kit, state, seat, events, to, card)


def walk(kit: Kit, state: State, seat: int, events: list[Event], to: int, card: str | None = None) -> None:
    """Use up steps. The turn goes on while there is a card to play or a rival to attack."""
    turn = state.turn
    path = shortest_path(state.places[seat], to, state.paths.__getitem__)
    if seat == state.carrier:
        to = next((place for place in path if place in kit.field.entrances), to)
        del path[path.index(to) + 1 :]
    state.places[seat], turn.moved = to, True
    turn.steps -= len(path) - 1
    data = {"from": path[0], "to": to, "path": tuple(path), "card": card, "steps": turn.steps}
    events.append(loose("moved", seat, data))
    if not (escapes(kit, state, seat, events) or (turn.plays and state.hands[seat]) or targets(kit, state)):
        finish(state)


def _play(state: State, seat: int, card: str) -> None:
    spend(state, seat, (card,))
    state.turn.played += (card,)
    state.turn.plays -= 1


def mine(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """TM-10: lie down until the next turn."""
    state.mining[seat] = True
    events.append(loose("lay-down", seat, {"place": state.places[seat]}))
    finish(state)


def end(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    if not state.turn.played and state.turn.rival is None:
        events.append(loose("passed", seat))
    finish(state)


def finish(state: State) -> None:
    """Nothing is left of the turn but the hand limit."""
    state.turn.plays = state.turn.steps = 0
    state.pending[0] = Decision("discard", state.turn.seat)


def hand_on(kit: Kit, state: State, events: list[Event]) -> None:
    """TM-3: a finished turn passes on as soon as the hand is within the limit."""
    seat = state.turn.seat
    fits = kit.hand_limit is None or len(state.hands[seat]) <= kit.hand_limit
    if state.pending and state.pending[-1].kind == "discard" and fits:
        while True:
            state.turns += 1
            seat = (seat + 1) % kit.players
            if state.recovery[seat] != KNOCKED_OUT:
                break
            state.recovery[seat] = KNOCKED_OUT - 1 if kit.immunity else 0
            events.append(loose("missed", seat, {"place": state.places[seat]}))
        _begin(kit, state, seat, events)


def _begin(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """Combo and movement cards can be taken back until here, where a rival begins to play knowing them."""
    place, shown = state.places[seat], shows(state, state.turn.played)
    state.turn = Turn(seat)
    state.pending[0] = Decision("enter" if state.turns < kit.players else "turn", seat)
    if state.recovery[seat]:
        state.recovery[seat] -= 1
    events.append(loose("turn", seat, {"place": place}, barrier=shown))
    if state.mining[seat]:
        state.mining[seat] = False
        events.append(loose("stood", seat, {"place": place}))
        _collect(kit, state, seat, "mining", events)
