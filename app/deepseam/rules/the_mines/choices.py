"""The legal actions for each type of decision."""

from __future__ import annotations

from deepseam.rules.core import Action
from deepseam.rules.core.stacked import Choices
from deepseam.rules.the_mines.actions import (
    Attack,
    Buy,
    Combo,
    Dig,
    Discard,
    End,
    Enter,
    Leave,
    Mine,
    Pay,
    Pick,
    Rob,
    Seal,
    Travel,
    Walk,
)
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.field import reach
from deepseam.rules.the_mines.setup import Setup
from deepseam.rules.the_mines.state import Acting, Buying, Discarding, Entering, Fighting, State


def targets(game: Setup, state: State) -> list[int]:
    """TM-11: who can be attacked or robbed: once a turn, before its card or on moving in."""
    turn, places = state.turn, state.places
    here = places[turn.seat]
    if places.count(here) == 1 or turn.rival is not None or (turn.played and not turn.moved):
        return []
    rivals = [seat for seat, place in enumerate(places) if place == here and seat != turn.seat]
    return [seat for seat in rivals if game.may_attack(state, seat) and not (game.immunity and state.recovery[seat])]


def walls(game: Setup, state: State, seat: int) -> dict[int, int]:
    here = state.places[seat]
    return game.walls_of(here, game.chamber(state, here), state.paths)


def playable(state: State, seat: int) -> list[str]:
    """The cards not yet picked. TM-4: the Crystal is played once a turn."""
    cards = without(state.hands[seat], state.picks[seat])
    if state.crystal in state.turn.played and state.crystal in cards:
        cards.remove(state.crystal)
    return cards


def strongest_dig(game: Setup, state: State, seat: int, card: str, tools: list[str]) -> int:
    """The most that the picks can add up to, if this card of the tools is picked next."""
    picks = state.picks[seat]
    total = game.total(picks) + game.strength[card]
    if more := state.turn.plays - len(picks) - 1:
        total += sum(sorted(map(game.strength.__getitem__, without(tools, (card,))))[-more:])
    return total


def purse(game: Setup, state: State, seat: int) -> int:
    """TM-14: the icons that a hand can pay with."""
    return game.total([card for card in state.hands[seat] if card != state.crystal])


def entering(game: Setup, state: State, decision: Entering) -> list[Action]:
    """TM-6: into a face-down chamber if there is one."""
    seat = decision.seat
    beside = sorted(game.field.sides[state.places[seat]])
    face_down = [place for place in beside if not state.face_up[place]]
    return [Enter(place) for place in face_down or beside]


def acting(game: Setup, state: State, decision: Acting) -> list[Action]:
    seat = decision.seat
    turn = state.turn
    cards = playable(state, seat) if turn.plays else []
    actions = _digs(game, state, seat, cards)
    if state.picks[seat]:
        return actions
    here = state.places[seat]
    for card in dict.fromkeys(cards):
        kind = game.kind[card]
        if kind == "movement":
            actions += [
                Travel(card, to) for to in reach(state.paths, here, turn.steps + game.strength[card]) if to != here
            ]
        elif kind == "combo" and not turn.played:
            actions.append(Combo(card))
    if turn.steps:
        actions += [Walk(to) for to in reach(state.paths, here, turn.steps) if to != here]
    for rival in targets(game, state):
        actions.append(Rob(rival) if state.mining[rival] else Attack(rival))
    if turn.may_mine:
        actions.append(Mine())
    actions.append(End())
    return actions


def _digs(game: Setup, state: State, seat: int, cards: list[str]) -> list[Action]:
    """TM-8: the walls that the picks break, and each card that can be part of a dig."""
    picks, kind = state.picks[seat], game.kind
    tools = [card for card in cards if kind[card] == "action"]
    if not (tools or picks) or not (strengths := walls(game, state, seat)):
        return []
    total = game.total(picks)
    actions: list[Action] = [Dig(to) for to, strength in strengths.items() if strength <= total]
    if len(picks) < state.turn.plays:
        weakest = min(strengths.values())
        actions += [
            Pick(card)
            for card in dict.fromkeys(tools)
            if game.strength[card] >= weakest or strongest_dig(game, state, seat, card, tools) >= weakest
        ]
    return actions


def fighting(game: Setup, state: State, decision: Fighting) -> list[Action]:
    seat = decision.seat
    cards = dict.fromkeys(without(state.hands[seat], state.picks[seat]))
    return [*(Pick(card) for card in cards if game.kind[card] == "action"), Seal()]


def buying(game: Setup, state: State, decision: Buying) -> list[Action]:
    seat = decision.seat
    price = game.total(state.basket)
    spare = purse(game, state, seat) - price
    wares = dict.fromkeys(without(state.offer, state.basket))
    actions: list[Action] = [Buy(card) for card in wares if game.strength[card] <= spare]
    if actions or state.basket:
        cards = dict.fromkeys(without(state.hands[seat], state.picks[seat]))
        actions += [Pick(card) for card in cards if card != state.crystal]
    if state.basket and game.total(state.picks[seat]) >= price:
        actions.append(Pay())
    return [*actions, Leave()]


def discarding(game: Setup, state: State, decision: Discarding) -> list[Action]:
    seat = decision.seat
    return [Discard(card) for card in dict.fromkeys(state.hands[seat]) if card != state.crystal]


BY_DECISION: Choices = {
    Entering: entering,
    Acting: acting,
    Fighting: fighting,
    Buying: buying,
    Discarding: discarding,
}
