"""What is picked up and where it goes, and what a tap or a drop that did nothing was meant to do."""

from __future__ import annotations

from deepseam.boards import Sight
from deepseam.boards.daffodil_line import panels, words
from deepseam.boards.daffodil_line.depot import MOST_CUBES
from deepseam.boards.daffodil_line.geometry import SPACE, area_box, on, space_spot
from deepseam.boards.daffodil_line.looks import Note
from deepseam.boards.daffodil_line.route import light, surveyor_spot
from deepseam.boards.daffodil_line.setting import Setting, goods_id, labourer_id
from deepseam.boards.places import ids_under
from deepseam.language import _
from deepseam.rules.core import Action, Refusal, act
from deepseam.rules.daffodil_line import CUBES, NOBODY, Railway, View
from deepseam.table.art.looks import Button, Ring
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece, Spot, hand, mat


def allow_moves(setting: Setting, seat: int) -> None:
    sight = setting.sight
    if sight.seats[seat].bot is None:
        panels.lay_panel(setting, seat)
    if sight.draft:
        return
    for action in sight.actions:
        setting.spread.allow(*_moves(setting, seat, action))
    _allow_purchases(setting, seat)
    if act("pass") in sight.actions:
        setting.spread.offer("pass", _(words.PASSES.get(setting.decision, words.PASSES[""])), act("pass"), role="end")


def _moves(setting: Setting, seat: int, action: Action) -> list[Move]:
    railway, view, play = setting.railway, setting.view, (action,)
    player, own = view.players[seat], railway.layout.labourers
    match action.verb, *action.args:
        case ["place", *_]:
            space = railway.space_named[action.args]
            area = railway.spaces[space].area
            waiting = [labourer_id(seat, each) for each in range(len(player.posts), own + player.hired)]
            moves = [Move(labourer, f"space:{space}", play=play, direct=True) for labourer in waiting]
            first = not any(each < space and view.spaces[each] == NOBODY for each in railway.spaces_in[area])
            beside = [_above(setting, space), *([f"note:{area}", _scene(setting, area)] if first else [])]
            return moves + [Move(labourer, target, play=play) for target in beside for labourer in waiting]
        case ["move", int(labourer), *_]:
            return [Move(labourer_id(seat, labourer), f"space:{railway.space_named[action.args[1:]]}", play=play)]
        case ["hire"]:
            return [Move("pub", play=play), *_fetch(labourer_id(seat, own), action, mat(seat))]
        case ["take", str(good)]:
            top = min(view.yard[CUBES.index(good)], MOST_CUBES) - 1
            return [*_fetch(f"cube:{good}:{top}", action, mat(seat)), Move(f"bin:{good}", play=play)]
        case ["sign", int(card)]:
            return _fetch(f"contract:{card}", action, mat(seat), *[hand(seat)] * (seat in setting.sight.hands))
        case ["play", int(card)]:
            return _fetch(f"contract:{card}", action, f"area:{view.area}")
        case ["sleep", int(card)]:
            return _sleep_button(setting, card, action)
        case ["lay"]:
            return [
                Move(goods_id(seat, "steel"), light(setting, setting.outlook.ready_cards[0]), play=play, direct=True)
            ]
        case ["dig"] if setting.outlook.front is not None:
            return [Move(light(setting, setting.outlook.front), play=play)]
        case ["survey"]:
            at, about = surveyor_spot(setting, player.surveyor + 1), _("Your surveyor can walk here.")
            setting.spread.add(Piece("next-station", Ring(56), at, layer=6, about=about, height=0, slot=True))
            return [Move(f"surveyor:{seat}", "next-station", play=play, direct=True)]
        case ["draw"]:
            return [Move("bag", play=play), Move("bag", "yard", play=play)]
    return []


def _above(setting: Setting, space: int) -> str:
    """A finger carries a labourer above itself, so the heading over a space takes it for that space."""
    at = space_spot(setting.railway, space).moved(0, -48)
    return _catch(setting, f"above:{space}", at, SPACE, 46)


def _scene(setting: Setting, area: int) -> str:
    """An area's picture, and all else that is left of its spaces."""
    box = area_box(setting.railway, area)
    width = max(1, space_spot(setting.railway, setting.railway.spaces_in[area][0]).x - SPACE / 2 - box[0])
    return _catch(setting, f"scene:{area}", on(box, width / 2, 46), width, 92)


def _catch(setting: Setting, name: str, at: Spot, width: float, height: float) -> str:
    """Add an unseen place to drop on. Returns its id."""
    setting.spread.add(Piece(name, Note(width, height, ""), at, layer=-1, height=0, glow=""))
    return name


def _fetch(piece: str, action: Action, *targets: str) -> list[Move]:
    """Carry it there, or just tap it."""
    return [*(Move(piece, target, play=(action,)) for target in targets), Move(piece, play=(action,))]


def _sleep_button(setting: Setting, card: int, action: Action) -> list[Move]:
    lying = next((piece for piece in setting.spread.pieces if piece.id == f"contract:{card}"), None)
    if lying is None:
        return []
    at, about = lying.at.moved(lying.look.size[0] / 2 - 23, 26), _("Do not ask about this contract again this round.")
    setting.spread.add(
        Piece(f"sleep:{card}", Button(44, 44, icon="sleep"), at, layer=2, about=about, height=1, glow="")
    )
    return [Move(f"sleep:{card}", play=(action,))]


def _allow_purchases(setting: Setting, seat: int) -> None:
    sight, spread = setting.sight, setting.spread
    for spot in dict.fromkeys(action.args[0] for action in sight.having_verb("build")):
        goods = goods_id(seat, setting.railway.spots[spot].kind)
        spread.allow(panels.purchase_move(setting, act("build", spot), goods, light(setting, spot)))
    if buys := tuple(sight.having_verb("buy")):
        spread.allow(Move("shed", draft=panels.Draft(), toward=buys))


def attempt(railway: Railway, sight: Sight[View], piece: str, drop: Drop | None) -> Action | Refusal | None:
    if sight.view.pending is None or (sight.draft and not piece.startswith(panels.OPTION)):
        return None
    if drop is None:
        return _tapped(railway, sight, piece)
    kinds = ("space:", "area:") if piece.startswith("labourer:") else ("spot:", "engine:")
    targets = ids_under(drop, *kinds)
    meant = _tapped(railway, sight, targets[0]) if targets else None
    if isinstance(meant, Action) and meant.verb == "place" and sight.view.pending.kind == "move":
        return act("move", int(piece.rpartition(":")[2]), *meant.args)
    return meant


def _tapped(railway: Railway, sight: Sight[View], piece: str) -> Action | Refusal | None:
    view, (kind, _colon, rest) = sight.view, piece.partition(":")
    match kind:
        case "option":
            return Action.parse(rest)
        case "space":
            return railway.placings[int(rest)]
        case "area":
            spaces = railway.spaces_in[int(rest)]
            free = [space for space in spaces if railway.placings[space] in sight.actions]
            return railway.placings[(free or spaces)[0]]
        case "bin":
            return act("take", rest)
        case "spot":
            return _tapped_spot(railway, view, int(rest))
        case "engine":
            return act("buy", int(rest)) if int(rest) in dict(view.shed) else act("hire")
        case "contract":
            return act("sign" if int(rest) in view.offer else "play", int(rest))
        case "pub":
            return act("hire")
    return act("draw") if kind == "bag" else None


def _tapped_spot(railway: Railway, view: View, spot: int) -> Action | Refusal:
    decision, kind = view.stack[-1].kind, railway.spots[spot].kind
    if decision == "track":
        return Refusal("DL-18", "next-card-only")
    if decision == "finish":
        return Refusal("DL-13", "front-only")
    if decision == "place":
        job = "dig-first" if view.work[spot] else "lay-first" if kind in ("track", "canal") else "build-first"
        return Refusal("DL-9", job) if view.owners[spot] == NOBODY else Refusal("DL-19", "site-taken")
    return act("build", spot)
