"""Why an action is not legal."""

from __future__ import annotations

from deepseam.rules.core import Action, Refusal
from deepseam.rules.daffodil_line import building, goods
from deepseam.rules.daffodil_line.contracts import obstacle
from deepseam.rules.daffodil_line.flow import VERBS
from deepseam.rules.daffodil_line.railway import FOGGED, REFILLING, Railway
from deepseam.rules.daffodil_line.route import open_until
from deepseam.rules.daffodil_line.state import COAL, GOODS, NOBODY, STEEL, State, Task

DECISIONS = {
    "hire": ("DL-10", ()),
    "place": ("DL-9", ("place",)),
    "copy": ("DL-30", ("copy",)),
    "contract": ("DL-31", ()),
    "yard": ("DL-12", ("take",)),
    "finish": ("DL-32", ("dig",)),
    "works": ("DL-17", ("convert",)),
    "track": ("DL-18", ("lay",)),
    "build": ("DL-19", ("build", "buy")),
    "office": ("DL-20", ("sign",)),
    "surveyor": ("DL-21", ("survey",)),
    "weather": ("DL-32", ("weather",)),
    "keep": ("DL-32", ("keep",)),
    "move": ("DL-32", ("move",)),
    "draw": ("DL-25", ("draw",)),
    "upkeep": ("DL-27", ("pay", "discard", "return")),
}
"""Each decision's rule and its own verbs."""


def why_not(railway: Railway, state: State, action: Action) -> Refusal:
    task, verb = state.stack[-1], action.verb
    rule, verbs = DECISIONS[task.kind]
    if verb not in VERBS:
        return Refusal("DL-8", "unknown-action")
    if verb == "pass" and not action.args:
        return Refusal(rule, "must-choose", {"decision": task.kind})
    if verb == "hire" and not action.args:
        return _why_not_hire(railway, state, task)
    if verb in ("play", "sleep") and len(action.args) == 1:
        return _why_not_play(railway, state, task, action)
    if verb not in verbs:
        return Refusal("DL-8", "not-now", {"decision": task.kind})
    return _why_not_choose(railway, state, task, action) or Refusal(rule, "no-such-choice")


def _why_not_choose(railway: Railway, state: State, task: Task, action: Action) -> Refusal | None:
    player = state.players[task.seat]
    match action.verb, action.args:
        case ("place", (*words,)) | ("move", (int(), *words)) if tuple(words) in railway.space_named:
            space = railway.space_named[tuple(words)]
            if state.weather[0] == "fog" and railway.spaces[space].area in FOGGED:
                return Refusal("DL-23", "fog")
            if space != railway.surveyor_space and state.spaces[space] != NOBODY:
                return Refusal("DL-9", "space-taken", {"seat": state.spaces[space]})
        case "take", ("iron" | "stone" | "coal" as good,):
            empty = not state.yard[GOODS.index(good)]
            return Refusal("DL-12", "yard-empty", {"good": good}) if empty else Refusal("DL-12", "coal-limit")
        case "convert", (good,) if good in GOODS:
            recipe = goods.recipes(railway, player, task.card).get(GOODS.index(good))
            if recipe is None:
                return Refusal("DL-17", "cannot-make", {"good": good})
            return _shortage("DL-17", player.goods, {recipe[0]: recipe[1]}) or Refusal("DL-17", "no-stone-in-bag")
        case (("build" | "buy"), (int() as target, *swaps)) if len(swaps) <= 1:
            return _why_not_build(railway, state, task.seat, action, target)
        case "copy", (int(),):
            return Refusal("DL-30", "nothing-to-copy")
        case "sign", (int(),):
            return Refusal("DL-20", "not-on-offer")
        case "pay", ():
            return _shortage("DL-27", player.goods, {STEEL: 1})
    return None


def _shortage(rule: str, held: list[int], price: dict[int, int]) -> Refusal | None:
    for good, amount in price.items():
        if held[good] < amount:
            return Refusal(rule, "cannot-pay", {"good": GOODS[good], "need": amount, "have": held[good]})
    return None


def _why_not_build(railway: Railway, state: State, seat: int, action: Action, target: int) -> Refusal | None:
    if action.verb == "buy":
        if not state.shed_open:
            return Refusal("DL-29", "shed-shut")
        if target not in state.shed:
            return Refusal("DL-29", "not-in-shed")
    elif target not in railway.building_sites:
        return Refusal("DL-19", "not-a-building-site")
    elif state.owners[target] != NOBODY:
        return Refusal("DL-19", "site-taken")
    elif target > open_until(railway, state):
        return Refusal("DL-19", "station-not-reached", {"station": railway.spots[target].station})
    if len(action.args) > 1:
        return Refusal("DL-32", "cannot-swap")
    player = state.players[seat]
    return _shortage("DL-19", player.goods, building.price_of(railway, player.played, action))


def _why_not_hire(railway: Railway, state: State, task: Task) -> Refusal:
    player = state.players[task.seat]
    if not player.locomotive:
        return Refusal("DL-10", "no-locomotive")
    if player.hired:
        return Refusal("DL-10", "already-hired")
    locomotive = railway.locomotives[player.locomotive]
    if player.posts:
        return Refusal("DL-10", "too-late-to-hire")
    if state.weather[0] == "rain" and not locomotive.hires_in_rain:
        return Refusal("DL-30", "no-hiring-in-rain")
    shortage = _shortage("DL-10", player.goods, {COAL: locomotive.hire})
    return shortage or Refusal("DL-10", "too-late-to-hire")


def _why_not_play(railway: Railway, state: State, task: Task, action: Action) -> Refusal:
    player, card = state.players[task.seat], action.args[0]
    if card not in player.contracts:
        return Refusal("DL-31", "not-your-contract")
    if card not in player.unused:
        return Refusal("DL-31", "contract-used")
    if card in player.asleep:
        return Refusal("DL-31", "asleep")
    wrong_time = Refusal("DL-31", "wrong-time", {"when": railway.contracts[card].when})
    if railway.area_of[card] != state.area or state.area == REFILLING:
        return wrong_time
    return obstacle(railway, state, task.seat, card) or wrong_time
