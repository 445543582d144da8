"""The legal actions for each kind of decision."""

from __future__ import annotations

from collections.abc import Callable

from deepseam.rules.core import Action, act
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.field import reach
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.state import State

MINE, END, SEAL, PAY, LEAVE = map(act, ("mine", "end", "seal", "pay", "leave"))


def targets(kit: Kit, state: State) -> list[int]:
    """TM-11: who can be attacked or robbed: once a turn, before its card or on moving in."""
    turn, places = state.turn, state.places
    here = places[turn.seat]
    if places.count(here) == 1 or turn.rival is not None or (turn.played and not turn.moved):
        return []
    rivals = [seat for seat, place in enumerate(places) if place == here and seat != turn.seat]
    return [seat for seat in rivals if not (kit.immunity and state.recovery[seat])]


def walls(kit: Kit, state: State, seat: int) -> dict[int, int]:
    here = state.places[seat]
    return kit.walls(here, state.chamber(kit, here), state.paths)


def playable(state: State, seat: int) -> list[str]:
    """The cards not yet picked. TM-4: the Crystal is played once a turn."""
    cards = without(state.hands[seat], state.picks[seat])
    if state.crystal in state.turn.played and state.crystal in cards:
        cards.remove(state.crystal)
    return cards


def strongest_dig(kit: Kit, state: State, seat: int, card: str, tools: list[str]) -> int:
    """The most that the picks can add up to, if this card of the tools is picked next."""
    picks = state.picks[seat]
    total = kit.total(picks) + kit.strength[card]
    if more := state.turn.plays - len(picks) - 1:
        total += sum(sorted(map(kit.strength.__getitem__, without(tools, (card,))))[-more:])
    return total


def purse(kit: Kit, state: State, seat: int) -> int:
    """TM-14: the icons that a hand can pay with."""
    return kit.total([card for card in state.hands[seat] if card != state.crystal])


def _enter(kit: Kit, state: State, seat: int) -> list[Action]:
    """TM-6: into a face-down chamber if there is one."""
    beside = sorted(kit.field.sides[state.places[seat]])
    face_down = [place for place in beside if not state.face_up[place]]
    return [kit.with_place["enter"][place] for place in face_down or beside]


def _turn(kit: Kit, state: State, seat: int) -> list[Action]:
    turn = state.turn
    cards = playable(state, seat) if turn.plays else []
    actions = _digs(kit, state, seat, cards)
    if state.picks[seat]:
        return actions
    here = state.places[seat]
    for card in dict.fromkeys(cards):
        kind = kit.kind[card]
        if kind == "movement":
            moves = kit.moves[card]
            actions += [moves[to] for to in reach(state.paths, here, turn.steps + kit.strength[card]) if to != here]
        elif kind == "combo" and not turn.played:
            actions.append(kit.with_card["combo"][card])
    if turn.steps:
        actions += [kit.with_place["walk"][to] for to in reach(state.paths, here, turn.steps) if to != here]
    for rival in targets(kit, state):
        actions.append(act("rob" if state.mining[rival] else "attack", rival))
    if turn.may_mine:
        actions.append(MINE)
    actions.append(END)
    return actions


def _digs(kit: Kit, state: State, seat: int, cards: list[str]) -> list[Action]:
    """TM-8: the walls that the picks break, and each card that can be part of a dig."""
    picks, kind = state.picks[seat], kit.kind
    tools = [card for card in cards if kind[card] == "action"]
    if not (tools or picks) or not (strengths := walls(kit, state, seat)):
        return []
    total = kit.total(picks)
    actions = [kit.with_place["dig"][to] for to, strength in strengths.items() if strength <= total]
    if len(picks) < state.turn.plays:
        weakest = min(strengths.values())
        actions += [
            kit.with_card["pick"][card]
            for card in dict.fromkeys(tools)
            if kit.strength[card] >= weakest or strongest_dig(kit, state, seat, card, tools) >= weakest
        ]
    return actions


def _fight(kit: Kit, state: State, seat: int) -> list[Action]:
    cards = dict.fromkeys(without(state.hands[seat], state.picks[seat]))
    return [*(kit.with_card["pick"][card] for card in cards if kit.kind[card] == "action"), SEAL]


def _shop(kit: Kit, state: State, seat: int) -> list[Action]:
    price = kit.total(state.basket)
    spare = purse(kit, state, seat) - price
    wares = dict.fromkeys(without(state.offer, state.basket))
    actions = [kit.with_card["buy"][card] for card in wares if kit.strength[card] <= spare]
    if actions or state.basket:
        cards = dict.fromkeys(without(state.hands[seat], state.picks[seat]))
        actions += [kit.with_card["pick"][card] for card in cards if card != state.crystal]
    if state.basket and kit.total(state.picks[seat]) >= price:
        actions.append(PAY)
    return [*actions, LEAVE]


def _discard(kit: Kit, state: State, seat: int) -> list[Action]:
    return [kit.with_card["discard"][card] for card in dict.fromkeys(state.hands[seat]) if card != state.crystal]


CHOICES: dict[str, Callable[[Kit, State, int], list[Action]]] = {
    "enter": _enter,
    "turn": _turn,
    "fight": _fight,
    "shop": _shop,
    "discard": _discard,
}
