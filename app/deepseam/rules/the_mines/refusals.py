"""Why an action that is not legal is refused."""

from __future__ import annotations

from typing import Any

from deepseam.rules.core import Action, Refusal
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.choices import playable, purse, strongest_dig, walls
from deepseam.rules.the_mines.field import reach
from deepseam.rules.the_mines.kit import Kit
from deepseam.rules.the_mines.state import State

_CARD, _PLACE, _RIVAL = "card", "place", "rival"
_FORMS: dict[str, dict[str, tuple[str, ...]]] = {
    "enter": {"enter": (_PLACE,)},
    "turn": {
        "combo": (_CARD,),
        "move": (_CARD, _PLACE),
        "walk": (_PLACE,),
        "pick": (_CARD,),
        "dig": (_PLACE,),
        "attack": (_RIVAL,),
        "rob": (_RIVAL,),
        "mine": (),
        "end": (),
    },
    "fight": {"pick": (_CARD,), "seal": ()},
    "shop": {"buy": (_CARD,), "pick": (_CARD,), "pay": (), "leave": ()},
    "discard": {"discard": (_CARD,)},
}
_RULES = {"enter": "TM-6", "turn": "TM-7", "fight": "TM-11", "shop": "TM-14", "discard": "TM-3"}


def _no(rule: str, code: str, **values: Any) -> Refusal:
    return Refusal(rule, code, values)


def why_not(kit: Kit, state: State, action: Action) -> Refusal:
    if not state.pending:
        return _no("TM-16", "game-over")
    kind, seat = state.pending[-1].kind, state.pending[-1].seat
    if refusal := _malformed(kit, kind, seat, action) or _not_held(state, seat, action):
        return refusal
    match kind:
        case "enter":
            beside = action.args[0] in kit.field.sides[state.places[seat]]
            return _no("TM-6", "face-down-first" if beside else "not-adjacent")
        case "fight":
            return _no("TM-11", "wrong-kind", card=action.args[0], kind="action")
        case "shop":
            return _shop(kit, state, seat, action)
        case "discard":
            return _no("TM-4", "crystal-kept")
        case "turn":
            return _turn(kit, state, seat, action)


def _malformed(kit: Kit, kind: str, seat: int, action: Action) -> Refusal | None:
    rule, form = _RULES[kind], _FORMS[kind].get(action.verb)
    if form is None and any(action.verb in forms for forms in _FORMS.values()):
        return _no(rule, "not-now", decision=kind)
    if form is None or len(form) != len(action.args):
        return _no(rule, "unknown-action")
    for meaning, given in zip(form, action.args, strict=True):
        if meaning == _CARD:
            known = isinstance(given, str) and given in kit.cards
        else:
            known = given in kit.field.places if meaning == _PLACE else given in range(kit.players) and given != seat
        if not known:
            return _no(rule, f"no-such-{meaning}")
    return None


def _not_held(state: State, seat: int, action: Action) -> Refusal | None:
    if action.verb in ("pick", "combo", "move", "discard"):
        card = action.args[0]
        if card not in without(state.hands[seat], state.picks[seat]):
            return _no("TM-3", "all-picked" if card in state.picks[seat] else "not-in-hand", card=card)
    return None


def _turn(kit: Kit, state: State, seat: int, action: Action) -> Refusal:
    verb = action.verb
    if verb == "dig":
        return _dig(kit, state, seat, action.args[0])
    if state.picks[seat] and verb != "pick":
        return _no("TM-8", "dig-begun")
    if verb == "mine":
        return _no("TM-10", "card-played" if state.turn.played else "fought")
    if verb in ("attack", "rob"):
        return _attack(kit, state, seat, action.args[0])
    if verb == "walk":
        return _move(state, seat, action.args[0], state.turn.steps) if state.turn.steps else _no("TM-9", "no-steps")
    return _card(kit, state, seat, action)


def _card(kit: Kit, state: State, seat: int, action: Action) -> Refusal:
    card, turn = action.args[0], state.turn
    needed = {"pick": "action", "move": "movement", "combo": "combo"}[action.verb]
    if kit.kind[card] != needed:
        return _no("TM-3", "wrong-kind", card=card, kind=needed)
    if len(state.picks[seat]) >= turn.plays:
        return _no("TM-7", "no-plays-left")
    if needed == "combo":
        return _no("TM-7", "second-combo")
    cards = playable(state, seat)
    if card not in cards:
        return _no("TM-4", "crystal-used")
    if needed == "movement":
        return _move(state, seat, action.args[1], turn.steps + kit.strength[card])
    if not (strengths := walls(kit, state, seat)):
        return _no("TM-8", "nothing-to-dig")
    total = strongest_dig(kit, state, seat, card, [tool for tool in cards if kit.kind[tool] == "action"])
    return _no("TM-8", "too-weak", total=total, strength=min(strengths.values()))


def _dig(kit: Kit, state: State, seat: int, to: int) -> Refusal:
    strengths = walls(kit, state, seat)
    if to not in strengths:
        return _no("TM-8", "has-path" if to in state.paths[state.places[seat]] else "not-adjacent")
    if not state.picks[seat]:
        return _no("TM-8", "nothing-picked") if state.turn.plays else _no("TM-7", "no-plays-left")
    return _no("TM-8", "too-weak", total=kit.total(state.picks[seat]), strength=strengths[to])


def _move(state: State, seat: int, to: int, steps: int) -> Refusal:
    distance = reach(state.paths, state.places[seat]).get(to)
    if distance is None:
        return _no("TM-9", "no-path")
    return _no("TM-9", "too-far", distance=distance, steps=steps) if distance else _no("TM-9", "already-there")


def _attack(kit: Kit, state: State, seat: int, rival: int) -> Refusal:
    turn = state.turn
    if turn.rival is not None:
        return _no("TM-11", "one-attack")
    if state.places[rival] != state.places[seat]:
        return _no("TM-11", "not-together")
    if kit.immunity and state.recovery[rival]:
        return _no("TM-12", "rival-safe")
    if turn.played and not turn.moved:
        return _no("TM-11", "move-first")
    return _no("TM-13", "rival-lying" if state.mining[rival] else "rival-standing")


def _shop(kit: Kit, state: State, seat: int, action: Action) -> Refusal:
    price = kit.total(state.basket)
    if action.verb == "pay":
        if not state.basket:
            return _no("TM-14", "basket-empty")
        return _no("TM-14", "underpaid", price=price, total=kit.total(state.picks[seat]))
    card = action.args[0]
    if action.verb == "pick":
        if card == state.crystal:
            return _no("TM-4", "crystal-kept")
        card = min(state.offer, key=kit.strength.__getitem__)
    elif card not in without(state.offer, state.basket):
        return _no("TM-14", "not-on-offer", card=card)
    return _no("TM-14", "cannot-afford", price=price + kit.strength[card], total=purse(kit, state, seat))
