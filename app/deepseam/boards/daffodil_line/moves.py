"""What is picked up and where it goes, for each of The Daffodil Line's actions."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.daffodil_line import choices, words, yard
from deepseam.boards.daffodil_line.geometry import SPACE
from deepseam.boards.daffodil_line.looks import Moon, Note
from deepseam.boards.daffodil_line.route import surveyor_spot
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import (
    Area,
    AreaNote,
    AreaSpace,
    Bag,
    ContractPaper,
    Engine,
    GoodsOf,
    Labourer,
    LineSpot,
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
    Discard,
    Draw,
    Hire,
    Keep,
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
from deepseam.table.art.looks import Ring
from deepseam.table.layout.seating import RESTING_HAND
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, hand, mat

PULL = 40
"""How far a finger draws from the bag before the cubes come."""


def allow(spread: Spread, game: DaffodilLine, sight: Sight[View]) -> None:
    seat, decision = sight.mover, sight.view.decision
    if seat is None or decision is None:
        return
    setting = Setting(spread, game, sight)
    if sight.draft:
        spread.offer("back", _("Back"), toward=sight.actions, role="cancel")
        if isinstance(sight.draft, Buy):
            _allow_engines(setting)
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
            return _takings(setting, seat, action)
        case Sign():
            targets = [mat(seat), hand(seat)] if seat in setting.sight.hands else [mat(seat)]
            return _fetch(ContractPaper(action.contract).id, action, *targets)
        case PlayContract():
            return _fetch(ContractPaper(action.contract).id, action, Area(view.area).id)
        case Keep() | Discard():
            return [Move(ContractPaper(action.contract).id, play=play)]
        case Sleep():
            return _sleep_button(setting, action.contract, action)
        case Lay():
            card = LineSpot(setting.outlook.ready_cards[0]).id
            return [Move(GoodsOf(seat, "steel").id, card, play=play, direct=True)]
        case Dig() if setting.outlook.front is not None:
            return [Move(LineSpot(setting.outlook.front).id, play=play)]
        case Survey():
            at, about = surveyor_spot(setting, view.players[seat].surveyor + 1), _("Your surveyor can walk here.")
            setting.spread.add(
                Piece(
                    "next-station",
                    Ring(SPACE * max(1, setting.plan.line.zoom)),
                    at,
                    layer=6,
                    about=about,
                    height=0,
                    slot=True,
                )
            )
            return [Move(SurveyorOf(seat).id, "next-station", play=play, direct=True)]
        case Draw():
            return [Move(Bag().id, play=play, pull=PULL, pours=True)]
    return []


def _takings(setting: Setting, seat: int, action: Take) -> list[Move]:
    """Any cube of the bin is tapped or carried to the mat, and its tag takes as many as may be taken."""
    good, decision = action.good, setting.view.decision
    assert decision is not None
    cubes = [YardCube(good, index).id for index in range(setting.view.yard[CUBES.index(good)])]
    moves = [Move(YardBin(good).id, play=(action,))]
    for cube in cubes:
        twins = () if cube == cubes[-1] else ((cube, cubes[-1]),)
        moves[:0] = (Move(cube, to, play=(action,), twins=twins) for to in (mat(seat), None))
    most = min(len(cubes), decision.left, decision.coal if good == "coal" else decision.left)
    if most > 1:
        tag = yard.handful_piece(setting, good, most)
        setting.spread.add(tag)
        moves.append(Move(tag.id, play=(action,) * most))
    return moves


def _placings(setting: Setting, seat: int, action: PlaceLabourer) -> list[Move]:
    """Any waiting labourer can go on the space. The first empty space of an area also takes drops on its preview."""
    game, view, player = setting.game, setting.view, setting.view.players[seat]
    space = game.space_named[action.space_name]
    area = game.spaces[space].area
    waiting = [Labourer(seat, index).id for index in range(len(player.posts), crew_size(game, player))]
    beside = [_above(setting, space)]
    if not any(each < space and view.spaces[each] == NOBODY for each in game.spaces_in[area]):
        beside.append(AreaNote(area).id)
    moves = [Move(labourer, AreaSpace(space).id, play=(action,), direct=True) for labourer in waiting]
    return moves + [Move(labourer, target, play=(action,)) for target in beside for labourer in waiting]


def _above(setting: Setting, space: int) -> str:
    """A finger carries a labourer above itself, so the unseen place over a space takes it for that space."""
    name, at = f"above:{space}", setting.plan.space_spot(space).moved(0, -SPACE - 4)
    setting.spread.add(Piece(name, Note(SPACE + 8, SPACE + 8, ""), at, layer=-1, height=0, glow=""))
    return name


def _fetch(piece: str, action: Action, *targets: str) -> list[Move]:
    """Carry it there, or just tap it."""
    return [*(Move(piece, target, play=(action,)) for target in targets), Move(piece, play=(action,))]


def _sleep_button(setting: Setting, card: int, action: Action) -> list[Move]:
    lying = next((piece for piece in setting.spread.pieces if piece.thing == ContractPaper(card)), None)
    if lying is None:
        return []
    side, about = setting.sight.shape.target, _("Do not ask about this contract again this round.")
    at = lying.at.moved((lying.look.size[0] - side) / 2, RESTING_HAND - 2 - side / 2 - lying.at.y)
    button = SleepButton(card)
    setting.spread.add(Piece(button.id, Moon(side, side), at, thing=button, layer=2, about=about, height=1, glow=""))
    return [Move(SleepButton(card).id, play=(action,))]


def _allow_purchases(setting: Setting, seat: int) -> None:
    sight, spread = setting.sight, setting.spread
    for spot in dict.fromkeys(action.spot for action in sight.having(Build)):
        goods = GoodsOf(seat, setting.game.spots[spot].kind)
        spread.allow(choices.purchase_move(setting, Build(spot), goods.id, LineSpot(spot).id))
    for purchase in sight.having(Buy):
        if choices.ways_to_pay(setting, purchase) == [purchase]:
            spread.allow(Move(GoodsOf(seat, "steel").id, Engine(purchase.locomotive).id, play=(purchase,)))
    _allow_engines(setting)


def _allow_engines(setting: Setting) -> None:
    for number in dict.fromkeys(action.locomotive for action in setting.sight.having(Buy)):
        if Buy(number) != setting.sight.draft:
            setting.spread.allow(choices.purchase_move(setting, Buy(number), Engine(number).id))
