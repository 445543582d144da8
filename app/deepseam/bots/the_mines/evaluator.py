"""Rating the legal actions of any decision."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from deepseam.bots.brain import Rating, Reason
from deepseam.bots.the_mines.judgement import Judge
from deepseam.bots.the_mines.planner import Planner
from deepseam.rules.core import Action, act
from deepseam.rules.the_mines import View
from deepseam.rules.the_mines.cards import without

USELESS = -100.0
WARES_WEIGHED = 5


def rate(judge: Judge, view: View, actions: Sequence[Action]) -> list[Rating]:
    """Each action is as good as the best plan that starts with it."""
    plans: dict[Action, Rating] = {}
    for plan in _plans(judge, view, actions):
        if plan.action not in plans or plan.score > plans[plan.action].score:
            plans[plan.action] = plan
    return [plans.get(action) or Rating(action, USELESS, Reason("no-gain")) for action in actions]


def _plans(judge: Judge, view: View, actions: Sequence[Action]) -> Iterator[Rating]:
    match view.pending[-1].kind:
        case "enter":
            return _entries(judge, view, actions)
        case "turn":
            return Planner(judge, view).ratings()
        case "fight":
            return _fight(judge, view)
        case "shop":
            return _shop(judge, view)
        case "discard":
            return _discards(judge, view, actions)


def _entries(judge: Judge, view: View, actions: Sequence[Action]) -> Iterator[Rating]:
    """Chambers with more neighbours leave more ways on."""
    for action in actions:
        place = action.args[0]
        code = "go-deeper" if view.chambers[place] else "explore"
        yield Rating(action, len(judge.kit.field.sides[place]), Reason(code, {"place": place}))


def _fight(judge: Judge, view: View) -> Iterator[Rating]:
    """Add cards until the win is likely, or for the Crystal nearly sure. Spend none on a lesser, hopeless fight."""
    fighters = [decision for decision in (view.turn.seat, view.turn.rival) if decision is not None]
    rival = next(seat for seat in fighters if seat != view.seat)
    tools = judge.of_kind(without(view.hand, view.picks), "action")
    total, for_crystal = judge.kit.total(view.picks), view.carrier in fighters
    reason = Reason("fight-for-crystal" if for_crystal else "fight-back")
    hopeless = not for_crystal and judge.beats(view, total + judge.kit.total(tools), rival) < 0.4
    yield Rating(act("seal"), 0.0, Reason("save-cards") if hopeless else reason)
    if not hopeless and judge.beats(view, total, rival) < (0.97 if for_crystal else 0.6):
        for card in tools:
            yield Rating(act("pick", card), judge.kit.strength[card] + 100 * (card == view.crystal), reason)


def _shop(judge: Judge, view: View) -> Iterator[Rating]:
    kit = judge.kit
    yield Rating(act("leave"), 0.05, Reason("no-bargain"))
    purse = tuple(card for card in without(view.hand, view.picks) if card != view.crystal)
    wares = sorted(without(view.offer, view.basket), key=lambda card: -judge.worth[card] / kit.strength[card])
    wares = wares[:WARES_WEIGHED]
    for more in (more for count in range(len(wares) + 1) for more in combinations(wares, count)):
        basket = view.basket + more
        payment = judge.cover(purse, kit.total(basket) - kit.total(view.picks), len(purse))
        if basket and payment is not None:
            gain = _use(judge, [*without(purse, payment), *basket]) - _use(judge, [*purse, *view.picks])
            action = act("buy", more[0]) if more else act("pick", payment[0]) if payment else act("pay")
            yield Rating(action, gain, Reason("bargain"))


def _discards(judge: Judge, view: View, actions: Sequence[Action]) -> Iterator[Rating]:
    for action in actions:
        yield Rating(
            action, _use(judge, without(view.hand, action.args)), Reason("spare-card", {"card": action.args[0]})
        )


def _use(judge: Judge, cards: list[str]) -> float:
    """What a hand is worth: each further card of a kind adds less, and one strong tool is a must."""
    use = 0.3 * max(map(judge.kit.strength.__getitem__, judge.of_kind(cards, "action")), default=-2)
    for kind, fading in (("action", 0.9), ("movement", 0.8), ("combo", 0.5)):
        worths = sorted(map(judge.worth.__getitem__, judge.of_kind(cards, kind)), reverse=True)
        use += sum(worth * fading**rank for rank, worth in enumerate(worths))
    return use
