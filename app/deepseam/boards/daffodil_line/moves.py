"""What is picked up and where it goes, for each of The Daffodil Line's actions."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.daffodil_line import panels, words
from deepseam.boards.daffodil_line.depot import MOST_CUBES
from deepseam.boards.daffodil_line.draft import Draft
from deepseam.boards.daffodil_line.geometry import SPACE, area_box, on, space_spot
from deepseam.boards.daffodil_line.looks import Note
from deepseam.boards.daffodil_line.route import light, surveyor_spot
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import (
    Area,
    AreaNote,
    AreaSpace,
    Bag,
    ContractPaper,
    GoodsOf,
    Labourer,
    Pub,
    SleepButton,
    SurveyorOf,
    YardBin,
    YardCube,
)
from deepseam.language import _
from deepseam.rules.core import Action
from deepseam.rules.daffodil_line import CUBES, NOBODY, DaffodilLine, View
from deepseam.rules.daffodil_line.actions import (
    Build,
    Buy,
    Dig,
    Draw,
    Hire,
    Lay,
    MoveLabourer,
    Pass,
    PlaceLabourer,
    PlayContract,
    Sign,
    Sleep,
    Survey,
    Take,
)
from deepseam.rules.daffodil_line.powers import crew_size
from deepseam.table.art.looks import Button, Ring
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, Spot, hand, mat


def allow(spread: Spread, game: DaffodilLine, sight: Sight[View]) -> None:
    seat, decision = sight.mover, sight.view.decision
    if seat is None or decision is None:
        return
    setting = Setting(spread, game, sight)
    if sight.seats[seat].bot is None:
        panels.lay_panel(setting, decision)
    if sight.draft:
        return
    for action in sight.actions:
        spread.allow(*_moves(setting, seat, action))
    _allow_purchases(setting, seat)
    if sight.having(Pass):
        spread.offer("pass", words.passing(decision), Pass(), role="end")


def _moves(setting: Setting, seat: int, action: Action) -> list[Move]:
    game, view, play = setting.game, setting.view, (action,)
    match action:
        case PlaceLabourer():
            return _placings(setting, seat, action)
        case MoveLabourer():
            space = AreaSpace(game.space_named[action.space_name])
            return [Move(Labourer(seat, action.labourer).id, space.id, play=play)]
        case Hire():
            return [Move(Pub().id, play=play), *_fetch(Labourer(seat, game.layout.labourers).id, action, mat(seat))]
        case Take():
            top = YardCube(action.good, min(view.yard[CUBES.index(action.good)], MOST_CUBES) - 1)
            return [*_fetch(top.id, action, mat(seat)), Move(YardBin(action.good).id, play=play)]
        case Sign():
            targets = [mat(seat), hand(seat)] if seat in setting.sight.hands else [mat(seat)]
            return _fetch(ContractPaper(action.contract).id, action, *targets)
        case PlayContract():
            return _fetch(ContractPaper(action.contract).id, action, Area(view.area).id)
        case Sleep():
            return _sleep_button(setting, action.contract, action)
        case Lay():
            card = light(setting, setting.outlook.ready_cards[0])
            return [Move(GoodsOf(seat, "steel").id, card, play=play, direct=True)]
        case Dig() if setting.outlook.front is not None:
            return [Move(light(setting, setting.outlook.front), play=play)]
        case Survey():
            at, about = surveyor_spot(setting, view.players[seat].surveyor + 1), _("Your surveyor can walk here.")
            setting.spread.add(Piece("next-station", Ring(56), at, layer=6, about=about, height=0, slot=True))
            return [Move(SurveyorOf(seat).id, "next-station", play=play, direct=True)]
        case Draw():
            return [Move(Bag().id, play=play), Move(Bag().id, "yard", play=play)]
    return []


def _placings(setting: Setting, seat: int, action: PlaceLabourer) -> list[Move]:
    """Any waiting labourer can go on the space. The first empty space of an area also takes drops on the area."""
    game, view, player = setting.game, setting.view, setting.view.players[seat]
    space = game.space_named[action.space_name]
    area = game.spaces[space].area
    waiting = [Labourer(seat, index).id for index in range(len(player.posts), crew_size(game, player))]
    beside = [_above(setting, space)]
    if not any(each < space and view.spaces[each] == NOBODY for each in game.spaces_in[area]):
        beside += AreaNote(area).id, _scene(setting, area)
    moves = [Move(labourer, AreaSpace(space).id, play=(action,), direct=True) for labourer in waiting]
    return moves + [Move(labourer, target, play=(action,)) for target in beside for labourer in waiting]


def _above(setting: Setting, space: int) -> str:
    """A finger carries a labourer above itself, so the heading over a space takes it for that space."""
    at = space_spot(setting.game, space).moved(0, -48)
    return _catch(setting, f"above:{space}", at, SPACE, 46)


def _scene(setting: Setting, area: int) -> str:
    """An area's picture, and all else that is left of its spaces."""
    box = area_box(setting.game, area)
    width = max(1, space_spot(setting.game, setting.game.spaces_in[area][0]).x - SPACE / 2 - box[0])
    return _catch(setting, f"scene:{area}", on(box, width / 2, 46), width, 92)


def _catch(setting: Setting, name: str, at: Spot, width: float, height: float) -> str:
    """Add an unseen place to drop on. Returns its id."""
    setting.spread.add(Piece(name, Note(width, height, ""), at, layer=-1, height=0, glow=""))
    return name


def _fetch(piece: str, action: Action, *targets: str) -> list[Move]:
    """Carry it there, or just tap it."""
    return [*(Move(piece, target, play=(action,)) for target in targets), Move(piece, play=(action,))]


def _sleep_button(setting: Setting, card: int, action: Action) -> list[Move]:
    lying = next((piece for piece in setting.spread.pieces if piece.thing == ContractPaper(card)), None)
    if lying is None:
        return []
    at, about = lying.at.moved(lying.look.size[0] / 2 - 23, 26), _("Do not ask about this contract again this round.")
    button = SleepButton(card)
    setting.spread.add(
        Piece(button.id, Button(44, 44, icon="sleep"), at, thing=button, layer=2, about=about, height=1, glow="")
    )
    return [Move(SleepButton(card).id, play=(action,))]


def _allow_purchases(setting: Setting, seat: int) -> None:
    sight, spread = setting.sight, setting.spread
    for spot in dict.fromkeys(action.spot for action in sight.having(Build)):
        goods = GoodsOf(seat, setting.game.spots[spot].kind)
        spread.allow(panels.purchase_move(setting, Build(spot), goods.id, light(setting, spot)))
    if buys := tuple(sight.having(Buy)):
        spread.allow(Move("shed", draft=Draft(), toward=buys))
