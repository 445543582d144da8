"""Why an action is not legal."""

from __future__ import annotations

from deepseam.rules.core import Refusal, TypedAction
from deepseam.rules.core.stacked import Refusals
from deepseam.rules.daffodil_line.actions import (
    Build,
    Buy,
    Convert,
    Copy,
    Discard,
    Hire,
    Keep,
    MoveLabourer,
    Pass,
    Pay,
    PlaceLabourer,
    PlayContract,
    Purchase,
    SetWeather,
    Sign,
    Sleep,
    Take,
)
from deepseam.rules.daffodil_line.building import price_of
from deepseam.rules.daffodil_line.goods import TAKE, recipes
from deepseam.rules.daffodil_line.obstacles import obstacle
from deepseam.rules.daffodil_line.route import open_until
from deepseam.rules.daffodil_line.setup import FOGGED, REFILLING, Setup
from deepseam.rules.daffodil_line.state import (
    COAL,
    GOODS,
    NOBODY,
    STEEL,
    Building,
    Converting,
    Copying,
    Drawing,
    Finishing,
    Forecasting,
    Hiring,
    Keeping,
    Laying,
    Moving,
    PayingUpkeep,
    Placing,
    Player,
    Signing,
    State,
    Surveying,
    Taking,
    Task,
    UsingContracts,
)

_DECISIONS: dict[type, tuple[str, tuple[type, ...]]] = {
    Hiring: ("DL-10", ()),
    Placing: ("DL-9", (PlaceLabourer,)),
    Copying: ("DL-30", (Copy,)),
    UsingContracts: ("DL-31", ()),
    Taking: ("DL-12", (Take,)),
    Finishing: ("DL-32", ()),
    Converting: ("DL-17", (Convert,)),
    Laying: ("DL-18", ()),
    Building: ("DL-19", (Build, Buy)),
    Signing: ("DL-20", (Sign,)),
    Surveying: ("DL-21", ()),
    Forecasting: ("DL-32", (SetWeather,)),
    Keeping: ("DL-32", (Keep,)),
    Moving: ("DL-32", (MoveLabourer,)),
    Drawing: ("DL-25", ()),
    PayingUpkeep: ("DL-27", (Pay, Discard)),
}
"""Each decision's rule, and the actions that belong to it but can still be refused."""
_AT_ANY_TIME = (Pass, Hire, PlayContract, Sleep)
"""These have reasons of their own, whatever is being decided."""


def rule_now(state: State) -> str:
    return _DECISIONS[type(state.pending[-1])][0]


def why_not(game: Setup, state: State, action: TypedAction) -> Refusal:
    decision = state.pending[-1]
    rule, belonging = _DECISIONS[type(decision)]
    if type(action) not in (*belonging, *_AT_ANY_TIME):
        return Refusal("DL-8", "not-now", {"decision": decision.kind})
    if type(action) in BY_ACTION and (refusal := BY_ACTION[type(action)](game, state, decision, action)):
        return refusal
    return Refusal(rule, "no-such-choice")


def _shortage(rule: str, held: list[int], price: dict[int, int]) -> Refusal | None:
    for good, amount in price.items():
        if held[good] < amount:
            return Refusal(rule, "cannot-pay", {"good": GOODS[good], "need": amount, "have": held[good]})
    return None


def _pass(game: Setup, state: State, decision: Task, action: Pass) -> Refusal:
    return Refusal(rule_now(state), "must-choose", {"decision": decision.kind})


def _hire(game: Setup, state: State, decision: Task, action: Hire) -> Refusal:
    player = state.players[decision.seat]
    if not player.locomotive:
        return Refusal("DL-10", "no-locomotive")
    if player.hired:
        return Refusal("DL-10", "already-hired")
    locomotive = game.locomotives[player.locomotive]
    if player.posts:
        return Refusal("DL-10", "too-late-to-hire")
    if state.weather[0] == "rain" and not locomotive.hires_in_rain:
        return Refusal("DL-30", "no-hiring-in-rain")
    shortage = _shortage("DL-10", player.goods, {COAL: locomotive.hire})
    return shortage or Refusal("DL-10", "too-late-to-hire")


def _use_contract(game: Setup, state: State, decision: Task, action: PlayContract | Sleep) -> Refusal:
    player, card = state.players[decision.seat], action.contract
    if card not in player.contracts:
        return Refusal("DL-31", "not-your-contract")
    if card not in player.unused:
        return Refusal("DL-31", "contract-used")
    if card in player.asleep:
        return Refusal("DL-31", "asleep")
    wrong_time = Refusal("DL-31", "wrong-time", {"when": game.contracts[card].when})
    if game.area_of[card] != state.area or state.area == REFILLING:
        return wrong_time
    return obstacle(game, state, decision.seat, card) or wrong_time


def _occupy(
    game: Setup, state: State, decision: Placing | Moving, action: PlaceLabourer | MoveLabourer
) -> Refusal | None:
    space = game.space_named.get(action.space_name)
    if space is None:
        return None
    if state.weather[0] == "fog" and game.spaces[space].area in FOGGED:
        return Refusal("DL-23", "fog")
    if space != game.surveyor_space and state.spaces[space] != NOBODY:
        return Refusal("DL-9", "space-taken", {"seat": state.spaces[space]})
    return None


def _take(game: Setup, state: State, decision: Taking, action: Take) -> Refusal | None:
    if action not in TAKE:
        return None
    if not state.yard[GOODS.index(action.good)]:
        return Refusal("DL-12", "yard-empty", {"good": action.good})
    return Refusal("DL-12", "coal-limit")


def _convert(game: Setup, state: State, decision: Converting, action: Convert) -> Refusal | None:
    if action.good not in GOODS:
        return None
    player = state.players[decision.seat]
    recipe = recipes(game, player, decision.card).get(GOODS.index(action.good))
    if recipe is None:
        return Refusal("DL-17", "cannot-make", {"good": action.good})
    paid, price, _ = recipe
    return _shortage("DL-17", player.goods, {paid: price}) or Refusal("DL-17", "no-stone-in-bag")


def _build(game: Setup, state: State, decision: Building, action: Build) -> Refusal | None:
    if action.spot not in game.building_sites:
        return Refusal("DL-19", "not-a-building-site")
    if state.owners[action.spot] != NOBODY:
        return Refusal("DL-19", "site-taken")
    if action.spot > open_until(game, state):
        return Refusal("DL-19", "station-not-reached", {"station": game.spots[action.spot].station})
    return _unpaid(game, state.players[decision.seat], action)


def _buy(game: Setup, state: State, decision: Building, action: Buy) -> Refusal | None:
    if not state.shed_open:
        return Refusal("DL-29", "shed-shut")
    if action.locomotive not in state.shed:
        return Refusal("DL-29", "not-in-shed")
    return _unpaid(game, state.players[decision.seat], action)


def _unpaid(game: Setup, player: Player, action: Purchase) -> Refusal | None:
    if action.swaps is not None:
        return Refusal("DL-32", "cannot-swap")
    return _shortage("DL-19", player.goods, price_of(game, player.played, action))


def _pay(game: Setup, state: State, decision: PayingUpkeep, action: Pay) -> Refusal | None:
    return _shortage("DL-27", state.players[decision.seat].goods, {STEEL: 1})


BY_ACTION: Refusals = {
    Pass: _pass,
    Hire: _hire,
    PlayContract: _use_contract,
    Sleep: _use_contract,
    PlaceLabourer: _occupy,
    MoveLabourer: _occupy,
    Take: _take,
    Convert: _convert,
    Build: _build,
    Buy: _buy,
    Copy: lambda *_: Refusal("DL-30", "nothing-to-copy"),
    Sign: lambda *_: Refusal("DL-20", "not-on-offer"),
    Pay: _pay,
}
