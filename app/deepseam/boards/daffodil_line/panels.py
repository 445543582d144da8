"""Choices between cards, laid over the board: the Works, the shed, ways to pay, upkeep and contracts' effects."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from deepseam.boards.daffodil_line import cards, words
from deepseam.boards.daffodil_line.cards import ChoiceCard
from deepseam.boards.daffodil_line.looks import art, good_art
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.parts import open_panel
from deepseam.language import _
from deepseam.rules.core import Action, act
from deepseam.rules.daffodil_line import GOODS
from deepseam.rules.daffodil_line.goods import recipes
from deepseam.rules.daffodil_line.state import public_state
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Faint
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import PANEL, Piece, Spot

Option = tuple[Action, Look, str]
"""What a card does, how it looks, and what a long press says."""
OPTION = "option:"


class Draft(Struct, frozen=True):
    """The shed is being looked over, or else a purchase waits for its way of paying."""

    purchase: Action | None = None


def ways_to_pay(setting: Setting, purchase: Action) -> list[Action]:
    return [way for way in setting.sight.having_verb(purchase.verb) if way.args[0] == purchase.args[0]]


def purchase_move(setting: Setting, purchase: Action, pick: str, to: str | None = None) -> Move:
    """Pay at once if there is only the printed price; otherwise ask how."""
    ways = ways_to_pay(setting, purchase)
    if ways == [purchase]:
        return Move(pick, to, play=(purchase,), direct=bool(to))
    return Move(pick, to, draft=Draft(purchase), toward=tuple(ways), direct=bool(to))


def lay_panel(setting: Setting, seat: int) -> None:
    railway, sight, player = setting.railway, setting.sight, setting.view.players[seat]
    task = setting.view.stack[-1]
    if sight.draft:
        _lay_draft(setting, seat, sight.draft)
    elif task.kind == "works":
        options: list[Option] = []
        for made, (paid, price, count) in recipes(railway, public_state(setting.view).players[seat], task.card).items():
            says = _("Turn {paid} into {made}").format(
                paid=words.amount(GOODS[paid], price), made=words.amount(GOODS[made], count)
            )
            card = ChoiceCard(((GOODS[paid], price),), good_art(GOODS[made]), says)
            options.append((act("convert", GOODS[made]), card, words.about_goods(railway, GOODS[made])))
        _lay_options(setting, _(railway.contracts[task.card].title) if task.card else _("Works"), options)
    elif task.kind == "weather":
        kinds = [(action, action.args[0]) for action in sight.actions]
        options = [(a, ChoiceCard((), art(f"weather-{k}"), _(words.WEATHER[k])), _(words.WEATHER[k])) for a, k in kinds]
        _lay_options(setting, _("Next round's weather"), options)
    elif task.kind == "keep":
        _lay_options(setting, _("Keep one contract"), [_contract(setting, seat, each) for each in sight.actions])
    elif task.kind == "copy":
        engines = [(action, railway.locomotives[action.args[0]]) for action in sight.having_verb("copy")]
        options = [(action, cards.engine_card(engine), words.ability(engine)) for action, engine in engines]
        _lay_options(setting, _("Borrow an ability"), options)
    elif task.kind == "upkeep":
        engine, about = cards.engine_art(railway.locomotives[player.locomotive]), _(words.ABOUT_EVENTS["upkeep"])
        options = [
            (act("pay"), ChoiceCard((("steel", 1),), engine, _("Pay 1 steel and keep it")), about),
            *(_contract(setting, seat, action) for action in sight.having_verb("discard")),
            (act("return"), ChoiceCard((), art("engine-shed"), _("Return it to the shed")), about),
        ]
        _lay_options(setting, _("Upkeep"), options)


def _contract(setting: Setting, seat: int, action: Action) -> Option:
    contract = setting.railway.contracts[action.args[0]]
    terms = cards.terms_of(contract, setting.outlook.progress(seat, contract.number))
    return action, cards.ContractCard(terms), words.about_contract(contract)


def _lay_draft(setting: Setting, seat: int, draft: Draft) -> None:
    railway, options = setting.railway, list[Option]()
    if draft.purchase is None:
        about = _("You pay the steel and get the coal. You may own one locomotive at a time.")
        for number, coal in setting.view.shed:
            options.append((act("buy", number), cards.engine_card(railway.locomotives[number], coal), about))
        setting.spread.prompt = _("Tap a locomotive to buy it.")
        _lay_options(setting, _("Engine shed"), options, buying=True)
    else:
        target = draft.purchase.args[0]
        picture = (
            cards.engine_art(railway.locomotives[target]) if draft.purchase.verb == "buy" else art("icon-building")
        )
        for way in ways_to_pay(setting, draft.purchase):
            price = setting.outlook.price(seat, way)
            says = _("Pay {goods}").format(goods=words.amounts(price))
            options.append((way, ChoiceCard(tuple(price.items()), picture, says), says))
        setting.spread.prompt = _("Choose how to pay.")
        _lay_options(setting, _("Ways to pay"), options)
    setting.spread.offer("back", _("Back"), toward=setting.sight.actions, role="cancel")


def _lay_options(setting: Setting, title: str, options: Sequence[Option], *, buying: bool = False) -> None:
    """Cards in rows. One that cannot be chosen is faint, and a tap on it says why."""
    spread = setting.spread
    width, height = (max(look.size[side] for _action, look, _about in options) + 16 for side in (0, 1))
    columns = len(options) if len(options) <= 4 else max(3, -(-len(options) // 2))
    across = max(520, columns * width + 24)
    open_panel(spread, across, 74 + height * -(-len(options) // columns), title)
    for index, (action, look, about) in enumerate(options):
        level, column = divmod(index, columns)
        name, at = (
            f"{OPTION}{action}",
            Spot(PANEL, across / 2 + (column - (columns - 1) / 2) * width, 62 + (level + 0.5) * height),
        )
        legal = bool(ways_to_pay(setting, action)) if buying else action in setting.sight.actions
        spread.add(Piece(name, look if legal else Faint(look, 0.8), at, layer=1, about=about, sound="card"))
        if legal:
            spread.allow(purchase_move(setting, action, name) if buying else Move(name, play=(action,)))
