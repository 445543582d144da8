"""What a player meant by a tap or a drop that did nothing, so that the rules can say why not."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.boards.daffodil_line.things import (
    Area,
    AreaSpace,
    Bag,
    ContractPaper,
    Engine,
    Labourer,
    LineSpot,
    OptionCard,
    Pub,
    YardBin,
    YardCube,
)
from deepseam.boards.places import under
from deepseam.rules.core import Action, Refusal
from deepseam.rules.daffodil_line import DaffodilLine, View
from deepseam.rules.daffodil_line.actions import (
    Build,
    Buy,
    Draw,
    Hire,
    MoveLabourer,
    PlaceLabourer,
    PlayContract,
    Sign,
    Take,
)
from deepseam.rules.daffodil_line.state import NOBODY, Finishing, Laying, Moving, Placing
from deepseam.table.model.moves import Drop


def tapped(game: DaffodilLine, sight: Sight[View], thing: object) -> Action | Refusal | None:
    return _meant_by(game, sight, thing) if _in_play(sight, thing) else None


def dropped(game: DaffodilLine, sight: Sight[View], thing: object, drop: Drop) -> Action | Refusal | None:
    kinds: tuple[type, ...] = (AreaSpace, Area) if isinstance(thing, Labourer) else (LineSpot, Engine)
    targets: list[object] = under(drop, *kinds)
    if not targets or not _in_play(sight, thing):
        return None
    meant = _meant_by(game, sight, targets[0])
    if isinstance(thing, Labourer) and isinstance(meant, PlaceLabourer) and isinstance(sight.view.decision, Moving):
        return MoveLabourer(thing.index, meant.area, meant.number)
    return meant


def _in_play(sight: Sight[View], thing: object) -> bool:
    """While a purchase is being drafted, only its prices and the locomotives are."""
    return sight.view.decision is not None and (not sight.draft or isinstance(thing, OptionCard | Engine))


def _meant_by(game: DaffodilLine, sight: Sight[View], thing: object) -> Action | Refusal | None:
    view = sight.view
    match thing:
        case OptionCard():
            return thing.action
        case AreaSpace():
            return game.placings[thing.index]
        case Area():
            placings = [game.placings[space] for space in game.spaces_in[thing.index]]
            return next((placing for placing in placings if placing in sight.actions), placings[0])
        case YardBin() | YardCube():
            return Take(thing.good)
        case LineSpot():
            return _meant_by_spot(game, view, thing.index)
        case Engine():
            return Buy(thing.number) if thing.number in dict(view.shed) else Hire()
        case ContractPaper():
            return Sign(thing.number) if thing.number in view.offer else PlayContract(thing.number)
        case Pub():
            return Hire()
        case Bag():
            return Draw()
    return None


def _meant_by_spot(game: DaffodilLine, view: View, spot: int) -> Action | Refusal:
    match view.decision:
        case Laying():
            return Refusal("DL-18", "next-card-only")
        case Finishing():
            return Refusal("DL-13", "front-only")
        case Placing() if view.owners[spot] != NOBODY:
            return Refusal("DL-19", "site-taken")
        case Placing() if view.work[spot]:
            return Refusal("DL-9", "dig-first")
        case Placing():
            return Refusal("DL-9", "lay-first" if spot in game.route else "build-first")
    return Build(spot)
