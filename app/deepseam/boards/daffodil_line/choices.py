"""Tokens that lie on the felt below an area while it asks a question: what to make, how to pay, and the like.

The board's draft is the purchase that waits for its way of paying.
"""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards.daffodil_line import cards, labels
from deepseam.boards.daffodil_line.cards import Bargain, EngineSlip
from deepseam.boards.daffodil_line.geometry import on
from deepseam.boards.daffodil_line.looks import art, good_art
from deepseam.boards.daffodil_line.route_looks import building_art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import Area, OptionCard
from deepseam.language import _
from deepseam.rules.core import TypedAction
from deepseam.rules.daffodil_line import GOODS
from deepseam.rules.daffodil_line.actions import (
    Build,
    Buy,
    Convert,
    Copy,
    Pay,
    Purchase,
    Return,
    SetWeather,
)
from deepseam.rules.daffodil_line.goods import recipes
from deepseam.rules.daffodil_line.setup import BUILD, SURVEYOR, WORKS, YARD
from deepseam.rules.daffodil_line.state import (
    Converting,
    Copying,
    Forecasting,
    PayingUpkeep,
    public_state,
)
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Faint
from deepseam.table.layout.screen import TOP
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece

Option = tuple[TypedAction | None, Look, str]
"""What a token does, how it looks, and what a long press says."""
_GAP = 12


def ways_to_pay(setting: Setting, purchase: Purchase) -> list[Purchase]:
    """The legal actions that build or buy the same thing."""
    if isinstance(purchase, Buy):
        return [way for way in setting.sight.having(Buy) if way.locomotive == purchase.locomotive]
    return [way for way in setting.sight.having(Build) if way.spot == purchase.spot]


def purchase_move(setting: Setting, purchase: Purchase, pick: str, to: str | None = None) -> Move:
    """Build at once if there is only the printed price. Otherwise ask how, and show a locomotive's ability first."""
    ways = ways_to_pay(setting, purchase)
    if isinstance(purchase, Build) and ways == [purchase]:
        return Move(pick, to, play=(purchase,), direct=bool(to))
    return Move(pick, to, draft=purchase, toward=tuple(ways), direct=bool(to))


def question(setting: Setting) -> tuple[int, list[Option]]:
    """The area that asks a person something now, and the answers. There may be none."""
    sight, decision = setting.sight, setting.view.decision
    if decision is None or sight.seats[decision.seat].bot is not None:
        return YARD, []
    if sight.draft:
        return BUILD, _prices(setting, decision.seat, sight.draft)
    match decision:
        case Converting():
            return WORKS, _conversions(setting, decision)
        case Forecasting():
            return YARD, [_weather(each) for each in sight.having(SetWeather)]
        case Copying():
            copies = sight.having(Copy)
            width = min(380, setting.plan.map[2] // max(1, len(copies)) - _GAP)
            return YARD, [_ability(setting, each.locomotive, width, each) for each in copies]
        case PayingUpkeep():
            return SURVEYOR, _upkeep(setting, decision.seat)
    return YARD, []


def _conversions(setting: Setting, decision: Converting) -> list[Option]:
    player = public_state(setting.view).players[decision.seat]
    options: list[Option] = []
    for made, (paid, price, count) in recipes(setting.game, player, decision.card).items():
        given, got = labels.amount(GOODS[paid], price), labels.amount(GOODS[made], count)
        token = Bargain(((good_art(GOODS[paid]), price),), (good_art(GOODS[made]), count), setting.sight.shape.facing)
        options.append((Convert(GOODS[made]), token, _("Turn {paid} into {made}").format(paid=given, made=got)))
    return options


def _weather(action: SetWeather) -> Option:
    return action, Bargain((), (art(f"weather-{action.weather}"), None)), _(labels.WEATHER[action.weather])


def _ability(setting: Setting, number: int, width: float, action: Copy | None = None) -> Option:
    card = cards.engine_card(setting.game.locomotives[number])
    return action, EngineSlip(width, 54, card), f"{card.ability}\n{card.hire}"


def _upkeep(setting: Setting, seat: int) -> list[Option]:
    engine = cards.engine_art(setting.game.locomotives[setting.view.players[seat].locomotive])
    facing = setting.sight.shape.facing
    return [
        (Pay(), Bargain(((good_art("steel"), 1),), (engine, None), facing), _("Pay 1 steel and keep it")),
        (Return(), Bargain(((engine, None),), (art("event-shed"), None), facing), _("Return it to the shed")),
    ]


def _prices(setting: Setting, seat: int, purchase: Purchase) -> list[Option]:
    game, options = setting.game, list[Option]()
    if isinstance(purchase, Buy):
        picture = cards.engine_art(game.locomotives[purchase.locomotive])
    else:
        picture = building_art(game.spots[purchase.spot].kind, purchase.spot)
    for way in ways_to_pay(setting, purchase):
        price = setting.outlook.price(seat, way)
        given = tuple((good_art(good), count) for good, count in price.items() if count) or ((good_art("steel"), 0),)
        says = _("Pay {goods}").format(goods=labels.amounts(price))
        options.append((way, Bargain(given, (picture, None), setting.sight.shape.facing), says))
    room = setting.plan.map[2] - sum(look.size[0] + _GAP for _way, look, _says in options) - _GAP
    if isinstance(purchase, Buy) and room > 200:
        options.insert(0, _ability(setting, purchase.locomotive, min(380, room)))
    return options


def lay_options(setting: Setting, area: int, options: Sequence[Option]) -> None:
    """In a row, as near to the area as fits. One that cannot be chosen is faint, and a tap on it says why."""
    spread, felt, room = setting.spread, setting.plan.below(area), setting.plan.map
    length = sum(look.size[0] + _GAP for _action, look, _about in options)
    x = max(room[0] - felt[0], min((felt[2] - length) / 2, room[0] + room[2] - felt[0] - length)) + _GAP / 2
    for action, look, about in options:
        at = on(felt, x + look.size[0] / 2, felt[3] / 2 + 3)
        x += look.size[0] + _GAP
        if isinstance(look, EngineSlip) and setting.sight.shape.facing == TOP:
            at = replace(at, angle=TOP)
        if action is None:
            spread.add(Piece("ability", look, at, layer=1, about=about, sound="card"))
            continue
        token, legal = OptionCard(action), action in setting.sight.actions
        shown = look if legal else Faint(look, 0.78)
        spread.add(Piece(token.id, shown, at, thing=token, layer=1, about=about, sound="card", source=Area(area).id))
        if legal:
            spread.allow(Move(token.id, play=(action,)))
