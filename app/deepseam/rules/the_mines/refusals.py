"""Why an action is not legal."""

from __future__ import annotations

from deepseam.rules.core import Refusal, TypedAction
from deepseam.rules.core.stacked import Refusals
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
from deepseam.rules.the_mines.choices import playable, purse, strongest_dig, walls
from deepseam.rules.the_mines.field import reach
from deepseam.rules.the_mines.layout import CardKind
from deepseam.rules.the_mines.setup import Setup
from deepseam.rules.the_mines.state import Acting, Buying, Discarding, Entering, Fighting, State

_DECISIONS: dict[type, tuple[str, tuple[type, ...]]] = {
    Entering: ("TM-6", (Enter,)),
    Acting: ("TM-7", (Combo, Travel, Walk, Pick, Dig, Attack, Rob, Mine, End)),
    Fighting: ("TM-11", (Pick, Seal)),
    Buying: ("TM-14", (Buy, Pick, Pay, Leave)),
    Discarding: ("TM-3", (Discard,)),
}
"""Each decision's rule, and the actions that belong to it."""


def rule_now(state: State) -> str:
    return _DECISIONS[type(state.pending[-1])][0] if state.pending else "TM-16"


def why_not(game: Setup, state: State, action: TypedAction) -> Refusal | None:
    if not state.pending:
        return Refusal("TM-16", "game-over")
    decision = state.pending[-1]
    rule, belonging = _DECISIONS[type(decision)]
    if type(action) not in belonging:
        return Refusal(rule, "not-now", {"decision": decision.kind})
    if code := _no_such_thing(game, decision.seat, action):
        return Refusal(rule, code)
    if refusal := _not_held(state, decision.seat, action):
        return refusal
    if isinstance(decision, Acting) and state.picks[decision.seat] and not isinstance(action, Pick | Dig):
        return Refusal("TM-8", "dig-begun")
    explain = BY_ACTION.get(type(action))
    return explain(game, state, decision, action) if explain else None


def _no_such_thing(game: Setup, seat: int, action: TypedAction) -> str | None:
    """The code for an action that names a card, place or rival which this game does not have."""
    if isinstance(action, Combo | Travel | Pick | Buy | Discard) and action.card not in game.cards:
        return "no-such-card"
    if isinstance(action, Enter | Travel | Walk | Dig) and action.place not in game.field.places:
        return "no-such-place"
    if isinstance(action, Attack | Rob) and (action.rival == seat or action.rival not in range(game.players)):
        return "no-such-rival"
    return None


def _not_held(state: State, seat: int, action: TypedAction) -> Refusal | None:
    picks = state.picks[seat]
    if isinstance(action, Pick | Combo | Travel | Discard) and action.card not in without(state.hands[seat], picks):
        return Refusal("TM-3", "all-picked" if action.card in picks else "not-in-hand", {"card": action.card})
    return None


def _enter(game: Setup, state: State, decision: Entering, action: Enter) -> Refusal:
    beside = action.place in game.field.sides[state.places[decision.seat]]
    return Refusal("TM-6", "face-down-first" if beside else "not-adjacent")


def _unplayable(game: Setup, state: State, seat: int, card: str, needed: CardKind) -> Refusal | None:
    """Why a card in the hand cannot be played now as one of this kind, whatever it is aimed at."""
    if game.kind[card] != needed:
        return Refusal("TM-3", "wrong-kind", {"card": card, "kind": needed})
    if len(state.picks[seat]) >= state.turn.plays:
        return Refusal("TM-7", "no-plays-left")
    if needed != "combo" and card not in playable(state, seat):
        return Refusal("TM-4", "crystal-used")
    return None


def _combo(game: Setup, state: State, decision: Acting, action: Combo) -> Refusal:
    return _unplayable(game, state, decision.seat, action.card, "combo") or Refusal("TM-7", "second-combo")


def _travel(game: Setup, state: State, decision: Acting, action: Travel) -> Refusal:
    seat, steps = decision.seat, state.turn.steps + game.strength[action.card]
    return _unplayable(game, state, seat, action.card, "movement") or _out_of_reach(state, seat, action.place, steps)


def _walk(game: Setup, state: State, decision: Acting, action: Walk) -> Refusal:
    if not state.turn.steps:
        return Refusal("TM-9", "no-steps")
    return _out_of_reach(state, decision.seat, action.place, state.turn.steps)


def _out_of_reach(state: State, seat: int, to: int, steps: int) -> Refusal:
    distance = reach(state.paths, state.places[seat]).get(to)
    if distance is None:
        return Refusal("TM-9", "no-path")
    if distance == 0:
        return Refusal("TM-9", "already-there")
    return Refusal("TM-9", "too-far", {"distance": distance, "steps": steps})


def _pick(game: Setup, state: State, decision: Acting | Fighting | Buying, action: Pick) -> Refusal:
    seat, card = decision.seat, action.card
    if isinstance(decision, Acting):
        return _unplayable(game, state, seat, card, "action") or _breaks_no_wall(game, state, seat, card)
    if isinstance(decision, Fighting):
        return Refusal("TM-11", "wrong-kind", {"card": card, "kind": "action"})
    if card == state.crystal:
        return Refusal("TM-4", "crystal-kept")
    return _too_dear(game, state, seat, min(state.offer, key=game.strength.__getitem__))


def _breaks_no_wall(game: Setup, state: State, seat: int, card: str) -> Refusal:
    strengths = walls(game, state, seat)
    if not strengths:
        return Refusal("TM-8", "nothing-to-dig")
    tools = [tool for tool in playable(state, seat) if game.kind[tool] == "action"]
    total = strongest_dig(game, state, seat, card, tools)
    return Refusal("TM-8", "too-weak", {"total": total, "strength": min(strengths.values())})


def _dig(game: Setup, state: State, decision: Acting, action: Dig) -> Refusal:
    seat, to = decision.seat, action.place
    strengths = walls(game, state, seat)
    if to not in strengths:
        return Refusal("TM-8", "has-path" if to in state.paths[state.places[seat]] else "not-adjacent")
    if not state.picks[seat]:
        return Refusal("TM-8", "nothing-picked") if state.turn.plays else Refusal("TM-7", "no-plays-left")
    return Refusal("TM-8", "too-weak", {"total": game.total(state.picks[seat]), "strength": strengths[to]})


def _attack(game: Setup, state: State, decision: Acting, action: Attack | Rob) -> Refusal:
    turn, rival = state.turn, action.rival
    if not game.may_attack(state, rival):
        return Refusal("TM-18", "no-robbing")
    if turn.rival is not None:
        return Refusal("TM-11", "one-attack")
    if state.places[rival] != state.places[decision.seat]:
        return Refusal("TM-11", "not-together")
    if game.immunity and state.recovery[rival]:
        return Refusal("TM-12", "rival-safe")
    if turn.played and not turn.moved:
        return Refusal("TM-11", "move-first")
    return Refusal("TM-13", "rival-lying" if state.mining[rival] else "rival-standing")


def _mine(game: Setup, state: State, decision: Acting, action: Mine) -> Refusal:
    return Refusal("TM-10", "card-played" if state.turn.played else "fought")


def _buy(game: Setup, state: State, decision: Buying, action: Buy) -> Refusal:
    if action.card not in without(state.offer, state.basket):
        return Refusal("TM-14", "not-on-offer", {"card": action.card})
    return _too_dear(game, state, decision.seat, action.card)


def _too_dear(game: Setup, state: State, seat: int, ware: str) -> Refusal:
    price = game.total(state.basket) + game.strength[ware]
    return Refusal("TM-14", "cannot-afford", {"price": price, "total": purse(game, state, seat)})


def _pay(game: Setup, state: State, decision: Buying, action: Pay) -> Refusal:
    if not state.basket:
        return Refusal("TM-14", "basket-empty")
    price, total = game.total(state.basket), game.total(state.picks[decision.seat])
    return Refusal("TM-14", "underpaid", {"price": price, "total": total})


BY_ACTION: Refusals = {
    Enter: _enter,
    Combo: _combo,
    Travel: _travel,
    Walk: _walk,
    Pick: _pick,
    Dig: _dig,
    Attack: _attack,
    Rob: _attack,
    Mine: _mine,
    Buy: _buy,
    Pay: _pay,
    Discard: lambda *_: Refusal("TM-4", "crystal-kept"),
}
