"""What is picked up, and where it goes, for each action of The Mines."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines.drafts import Digging, Draft, Shopping, picks
from deepseam.boards.the_mines.geometry import between, place_spot
from deepseam.boards.the_mines.hands import Held, held_cards
from deepseam.boards.the_mines.looks import Bed, LitWall, Tag, miner_look
from deepseam.language import _
from deepseam.rules.core import act
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.cards import without
from deepseam.table.art.looks import Ring
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, hand, mat
from deepseam.table.theme import GOLD

WALKING_LIGHT = "#7fe6a0"


def allow(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view, seat = sight.view, sight.mover
    if view.decision is None or seat is None:
        return
    cards = held_cards(game, sight, seat)[::-1] if seat in sight.hands else []
    cards = [held for held in cards if not held.picked]
    match view.decision.kind:
        case "enter":
            for action in sight.actions:
                wall = _light_wall(spread, game, view, action.args[0], chosen=False)
                spread.allow(Move(f"miner:{seat}", wall, play=(action,), direct=True))
        case "turn":
            if seat in sight.hands:
                _allow_digging(spread, Digging(game, view), sight, cards)
            _allow_moving(spread, game, sight, cards)
            _allow_the_rest(spread, sight, cards)
            if sight.having_verb("mine"):
                _allow_lying_down(spread, game, sight, seat)
        case "fight":
            _allow_fighting(spread, sight, cards)
        case "shop":
            _allow_shopping(spread, Shopping(game, view, sight.draft or Draft()), sight, cards)
        case "discard":
            spare = [held for held in cards if act("discard", held.card) in sight.actions]
            spread.allow(*(Move(held.id, "discards", play=(act("discard", held.card),)) for held in spare))


def _light_wall(spread: Spread, game: TheMines, view: View, place: int, *, chosen: bool) -> str:
    look = LitWall(game.field.sides[place][view.places[view.turn.seat]], chosen)
    about = _("You can break through to this chamber.")
    spread.add(Piece(f"wall:{place}", look, place_spot(game, place), layer=2.5, about=about, height=0, glow=""))
    return f"wall:{place}"


def _allow_digging(spread: Spread, digging: Digging, sight: Sight[View], cards: Sequence[Held]) -> None:
    """A tap on a lit wall digs if the draft is strong enough, and otherwise proposes the cheapest cards."""
    game, view, draft = digging.game, sight.view, sight.draft or Draft()
    proposals = {wall: proposal for wall in digging.walls if (proposal := digging.propose(wall))}
    tools = [held for held in cards if held.card in digging.tools]
    tools = [held for held in tools if draft.combo or act("pick", held.card) in sight.actions]
    for held in tools:
        _allow_tool(spread, digging, draft, held, list(proposals))
    for wall, proposal in proposals.items():
        name = _light_wall(spread, game, view, wall, chosen=wall == draft.wall)
        another = draft.wall not in (None, wall)
        run = () if another else digging.run(draft, wall)
        spread.allow(Move(name, play=run) if run else Move(name, draft=proposal))
        if run and wall == draft.wall:
            spread.offer("dig", _("Dig"), *run, role="confirm")
        total = digging.total(draft.cards if draft.cards and not another else proposal.cards)
        strength = digging.walls[wall]
        colour = GOLD if total >= strength else "#c9bfae"
        tag = Tag(172, 76, f"{total}/{strength}", "the_mines/icon-action", colour, bool(run))
        about = _("Your cards make {total} against a wall of {strength}.").format(total=total, strength=strength)
        at = between(game, view.places[view.turn.seat], wall, 0.92)
        glints = view.crystal is None and view.chambers[wall] is None and wall in game.field.far_half
        if glints or wall in view.places:
            at = place_spot(game, wall).moved(0, 92)
        spread.add(Piece(f"sum:{wall}", tag, at, layer=7, about=about, height=0))


def _allow_tool(spread: Spread, digging: Digging, draft: Draft, held: Held, walls: Sequence[int]) -> None:
    """A tap adds an action card to the draft or takes it back. Put on a wall, it digs as soon as the sum is enough."""
    room = digging.room(draft.combo)
    if held.drafted:
        more, tapped = draft, replace(draft, cards=tuple(without(draft.cards, [held.card])))
    else:
        more = tapped = replace(draft, cards=(*draft.cards[: room - 1], held.card))
    spread.allow(Move(held.id, draft=tapped.or_none()))
    for wall in walls:
        if run := digging.run(Draft((held.card,)), wall) or digging.run(more, wall):
            spread.allow(Move(held.id, f"wall:{wall}", play=run))
        elif len(more.cards) < room:
            spread.allow(Move(held.id, f"wall:{wall}", draft=replace(more, wall=wall)))


def _allow_moving(spread: Spread, game: TheMines, sight: Sight[View], cards: Sequence[Held]) -> None:
    """A movement card goes on a place that it reaches. So does the miner, on spare steps or the cheapest card."""
    view, miner = sight.view, f"miner:{sight.mover}"
    moves = sight.having_verb("move")
    for held in cards:
        spread.allow(*(Move(held.id, f"place:{a.args[1]}", play=(a,)) for a in moves if a.args[0] == held.card))
    moves.sort(key=lambda move: 0 if move.args[0] == view.crystal else game.cards[move.args[0]].strength)
    ways = {action.args[-1]: action for action in reversed([*sight.having_verb("walk"), *moves])}
    about = _("You can move to this chamber.")
    for place, action in ways.items():
        name = f"place:{place}"
        spread.add(
            Piece(name, Ring(206, WALKING_LIGHT), place_spot(game, place), layer=3.5, about=about, height=0, slot=True)
        )
        spread.allow(Move(miner, name, play=(action,), direct=action.verb == "walk"))


def _allow_the_rest(spread: Spread, sight: Sight[View], cards: Sequence[Held]) -> None:
    view = sight.view
    for held in cards:
        if (combo := act("combo", held.card)) not in sight.actions:
            continue
        if held.drafted:
            spread.allow(Move(held.id, toward=(combo,)))
        else:
            spread.allow(Move(held.id, play=(combo,)), Move(held.id, "in-play", play=(combo,)))
    attacks = [*sight.having_verb("rob"), *sight.having_verb("attack")]
    for action in attacks:
        rival = action.args[0]
        spread.allow(Move(f"miner:{rival}", play=(action,)), Move(f"miner:{sight.mover}", mat(rival), play=(action,)))
    if len(attacks) == 1 and not spread.choices:
        spread.offer("attack", _("Rob") if attacks[0].verb == "rob" else _("Attack"), attacks[0], role="other")
    if sight.having_verb("mine"):
        spread.offer("mine", _("Lie down and mine"), act("mine"), role="cancel")
    if sight.having_verb("end"):
        begun = view.turn.played or view.turn.rival is not None
        spread.offer("end", _("End turn") if begun else _("Pass"), act("end"), role="end")


def _allow_lying_down(spread: Spread, game: TheMines, sight: Sight[View], seat: int) -> None:
    """The miner is put on the cards pictured on its own floor, clear of where it stands so that no slip does it."""
    bed = Bed(miner_look(sight.seats[seat].colour, "lying", 112))
    at = place_spot(game, sight.view.places[seat]).moved(0, 80)
    spread.add(
        Piece("bed", bed, at, layer=8, about=_("Put your miner here to lie down and mine."), height=0, slot=True)
    )
    spread.allow(Move(f"miner:{seat}", "bed", play=(act("mine"),)))


def _allow_setting_aside(spread: Spread, sight: Sight[View], cards: Sequence[Held], target: str) -> None:
    """A tap or a drag moves a card between the hand and the panel. In a fight that makes no sound to count."""
    draft, silent = sight.draft or Draft(), sight.view.fighters is not None
    for held in cards:
        if act("pick", held.card) in sight.actions:
            chosen = tuple(without(draft.cards, [held.card])) if held.drafted else (*draft.cards, held.card)
            then, to = replace(draft, cards=chosen).or_none(), hand(sight.focus) if held.drafted else target
            spread.allow(Move(held.id, draft=then, silent=silent), Move(held.id, to, draft=then, silent=silent))


def _allow_fighting(spread: Spread, sight: Sight[View], cards: Sequence[Held]) -> None:
    _allow_setting_aside(spread, sight, cards, f"ring:{int(sight.mover != sight.view.turn.seat)}")
    if sight.having_verb("seal"):
        spread.offer("seal", _("Ready"), *picks((sight.draft or Draft()).cards), act("seal"), role="confirm")


def _allow_shopping(spread: Spread, shopping: Shopping, sight: Sight[View], cards: Sequence[Held]) -> None:
    draft = shopping.draft
    _allow_setting_aside(spread, sight, cards, "till")
    for ware in range(len(sight.view.offer)) if sight.mover in sight.hands else ():
        if ware in draft.wares:
            wares, to = tuple(other for other in draft.wares if other != ware), "shelf"
        elif ware not in shopping.basket and shopping.can_add(ware):
            wares, to = (*draft.wares, ware), "basket"
        else:
            continue
        then = replace(draft, wares=wares).or_none()
        spread.allow(Move(f"ware:{ware}", draft=then), Move(f"ware:{ware}", to, draft=then))
    if sight.mover in sight.hands and shopping.basket:
        if run := shopping.run():
            spread.offer("pay", _("Pay"), *run, role="confirm")
        else:
            spread.offer(
                "count-out", _("Count out the price"), draft=replace(draft, cards=shopping.payment()), role="other"
            )
    if sight.having_verb("leave"):
        spread.offer("leave", _("Leave the shop"), act("leave"), role="end")
