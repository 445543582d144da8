"""Choices between cards, laid over the board: the Works, the shed, ways to pay, upkeep and contracts' effects."""

from __future__ import annotations

from collections.abc import Sequence

from deepseam.boards.daffodil_line import cards, labels
from deepseam.boards.daffodil_line.cards import ChoiceCard
from deepseam.boards.daffodil_line.draft import Draft
from deepseam.boards.daffodil_line.looks import art, good_art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import OptionCard
from deepseam.boards.parts import open_panel
from deepseam.language import _
from deepseam.rules.core import TypedAction
from deepseam.rules.daffodil_line import GOODS, DaffodilLine
from deepseam.rules.daffodil_line.actions import (
    Build,
    Buy,
    Convert,
    Copy,
    Discard,
    Keep,
    Pay,
    Purchase,
    Return,
    SetWeather,
)
from deepseam.rules.daffodil_line.goods import recipes
from deepseam.rules.daffodil_line.state import (
    Converting,
    Copying,
    Forecasting,
    Keeping,
    PayingUpkeep,
    Task,
    public_state,
)
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Faint
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import PANEL, Piece, Spot

Option = tuple[TypedAction, Look, str]
"""What a card does, how it looks, and what a long press says."""


def ways_to_pay(setting: Setting, purchase: Purchase) -> list[Purchase]:
    """The legal actions that build or buy the same thing."""
    if isinstance(purchase, Buy):
        return [way for way in setting.sight.having(Buy) if way.locomotive == purchase.locomotive]
    return [way for way in setting.sight.having(Build) if way.spot == purchase.spot]


def purchase_move(setting: Setting, purchase: Purchase, pick: str, to: str | None = None) -> Move:
    """Pay at once if there is only the printed price; otherwise ask how."""
    ways = ways_to_pay(setting, purchase)
    if ways == [purchase]:
        return Move(pick, to, play=(purchase,), direct=bool(to))
    return Move(pick, to, draft=Draft(purchase), toward=tuple(ways), direct=bool(to))


def lay_panel(setting: Setting, decision: Task) -> None:
    game, sight, seat = setting.game, setting.sight, decision.seat
    if sight.draft:
        _lay_draft(setting, seat, sight.draft)
        return
    match decision:
        case Converting():
            title = _(game.contracts[decision.card].title) if decision.card else _("Works")
            _lay_options(setting, title, _conversions(setting, decision))
        case Forecasting():
            _lay_options(setting, _("Next round's weather"), [_weather(each) for each in sight.having(SetWeather)])
        case Keeping():
            _lay_options(
                setting, _("Keep one contract"), [_contract(setting, seat, each) for each in sight.having(Keep)]
            )
        case Copying():
            _lay_options(setting, _("Borrow an ability"), [_ability(game, each) for each in sight.having(Copy)])
        case PayingUpkeep():
            _lay_options(setting, _("Upkeep"), _upkeep(setting, seat))


def _conversions(setting: Setting, decision: Converting) -> list[Option]:
    player = public_state(setting.view).players[decision.seat]
    options: list[Option] = []
    for made, (paid, price, count) in recipes(setting.game, player, decision.card).items():
        given, got = labels.amount(GOODS[paid], price), labels.amount(GOODS[made], count)
        says = _("Turn {paid} into {made}").format(paid=given, made=got)
        card = ChoiceCard(((GOODS[paid], price),), good_art(GOODS[made]), says)
        options.append((Convert(GOODS[made]), card, labels.about_goods(setting.game, GOODS[made])))
    return options


def _weather(action: SetWeather) -> Option:
    says = _(labels.WEATHER[action.weather])
    return action, ChoiceCard((), art(f"weather-{action.weather}"), says), says


def _ability(game: DaffodilLine, action: Copy) -> Option:
    locomotive = game.locomotives[action.locomotive]
    return action, cards.engine_card(locomotive), labels.ability(locomotive)


def _upkeep(setting: Setting, seat: int) -> list[Option]:
    engine = cards.engine_art(setting.game.locomotives[setting.view.players[seat].locomotive])
    about = _(labels.ABOUT_EVENTS["upkeep"])
    return [
        (Pay(), ChoiceCard((("steel", 1),), engine, _("Pay 1 steel and keep it")), about),
        *(_contract(setting, seat, action) for action in setting.sight.having(Discard)),
        (Return(), ChoiceCard((), art("engine-shed"), _("Return it to the shed")), about),
    ]


def _contract(setting: Setting, seat: int, action: Keep | Discard) -> Option:
    contract = setting.game.contracts[action.contract]
    terms = cards.terms_of(contract, setting.outlook.progress(seat, contract.number))
    return action, cards.ContractCard(terms), labels.about_contract(contract)


def _lay_draft(setting: Setting, seat: int, draft: Draft) -> None:
    game, options = setting.game, list[Option]()
    if draft.purchase is None:
        about = _("You pay the steel and get the coal. You may own one locomotive at a time.")
        for number, coal in setting.view.shed:
            options.append((Buy(number), cards.engine_card(game.locomotives[number], coal), about))
        setting.spread.prompt = _("Tap a locomotive to buy it.")
        _lay_options(setting, _("Engine shed"), options)
    else:
        picture = (
            cards.engine_art(game.locomotives[draft.purchase.locomotive])
            if isinstance(draft.purchase, Buy)
            else art("icon-building")
        )
        for way in ways_to_pay(setting, draft.purchase):
            price = setting.outlook.price(seat, way)
            says = _("Pay {goods}").format(goods=labels.amounts(price))
            options.append((way, ChoiceCard(tuple(price.items()), picture, says), says))
        setting.spread.prompt = _("Choose how to pay.")
        _lay_options(setting, _("Ways to pay"), options)
    setting.spread.offer("back", _("Back"), toward=setting.sight.actions, role="cancel")


def _lay_options(setting: Setting, title: str, options: Sequence[Option]) -> None:
    """Cards in rows. One that cannot be chosen is faint, and a tap on it says why."""
    spread = setting.spread
    width, height = (max(look.size[side] for _action, look, _about in options) + 16 for side in (0, 1))
    columns = len(options) if len(options) <= 4 else max(3, -(-len(options) // 2))
    across = max(520, columns * width + 24)
    open_panel(spread, across, 74 + height * -(-len(options) // columns), title)
    for index, (action, look, about) in enumerate(options):
        level, column = divmod(index, columns)
        at = Spot(PANEL, across / 2 + (column - (columns - 1) / 2) * width, 62 + (level + 0.5) * height)
        card = OptionCard(action)
        move = _choosing(setting, card)
        spread.add(
            Piece(card.id, look if move else Faint(look, 0.8), at, thing=card, layer=1, about=about, sound="card")
        )
        if move:
            spread.allow(move)


def _choosing(setting: Setting, card: OptionCard) -> Move | None:
    """What a tap on a card does, if it can be chosen. A locomotive in the shed may ask next how to pay."""
    action, draft = card.action, setting.sight.draft
    if isinstance(action, Buy) and draft == Draft():
        return purchase_move(setting, action, card.id) if ways_to_pay(setting, action) else None
    return Move(card.id, play=(action,)) if action in setting.sight.actions else None
