"""What is picked up, and where it goes, for each action of The Mines."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines.draft import Cards, Digging, Draft, Shopping, picks
from deepseam.boards.the_mines.fight import side_of
from deepseam.boards.the_mines.geometry import between, facing, place_spot
from deepseam.boards.the_mines.hands import Held, held_cards
from deepseam.boards.the_mines.looks import Bed, LitWall, Tag
from deepseam.boards.the_mines.miners import caver
from deepseam.boards.the_mines.things import LitWallTo, MinerOf, WallSum, Ware
from deepseam.language import _
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.actions import (
    Attack,
    Combo,
    Discard,
    End,
    Enter,
    Leave,
    Mine,
    Pick,
    Rob,
    Seal,
    Travel,
    Walk,
)
from deepseam.rules.the_mines.cards import without
from deepseam.rules.the_mines.state import Acting, Buying, Discarding, Entering, Fighting
from deepseam.table.art.looks import Ring
from deepseam.table.layout.frames import rotated
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece, hand, mat
from deepseam.table.theme import GOLD

WALKING_LIGHT = "#7fe6a0"


def allow(spread: Spread, game: TheMines, sight: Sight[View]) -> None:
    view, seat = sight.view, sight.mover
    if view.decision is None or seat is None:
        return
    cards = held_cards(game, sight, seat)[::-1] if seat in sight.hands else []
    cards = [held for held in cards if not held.picked and not held.covered]
    match view.decision:
        case Entering():
            _allow_entering(spread, game, sight, seat)
        case Acting():
            _allow_acting(spread, game, sight, seat, cards)
        case Fighting():
            _allow_fighting(spread, sight, cards)
        case Buying():
            _allow_shopping(spread, Shopping(game, view, sight.draft or Draft()), sight, cards)
        case Discarding():
            _allow_discarding(spread, sight, cards)


def _allow_entering(spread: Spread, game: TheMines, sight: Sight[View], seat: int) -> None:
    for action in sight.having(Enter):
        wall = _light_wall(spread, game, sight.view, action.place, chosen=False)
        spread.allow(Move(MinerOf(seat).id, wall, play=(action,), direct=True))


def _allow_acting(spread: Spread, game: TheMines, sight: Sight[View], seat: int, cards: Sequence[Held]) -> None:
    if seat in sight.hands:
        _allow_digging(spread, Digging(game, sight.view), sight, cards)
    _allow_moving(spread, game, sight, seat, cards)
    _allow_combos(spread, sight, cards)
    _allow_attacking(spread, sight, seat)
    if sight.having(Mine):
        _allow_lying_down(spread, game, sight, seat)
    if sight.having(End):
        begun = sight.view.turn.played or sight.view.turn.rival is not None
        spread.offer("end", _("End turn") if begun else _("Pass"), End(), role="end")


def _allow_discarding(spread: Spread, sight: Sight[View], cards: Sequence[Held]) -> None:
    for held in cards:
        if Discard(held.card) in sight.actions:
            spread.allow(Move(held.id, "discards", play=(Discard(held.card),)))


def _light_wall(spread: Spread, game: TheMines, view: View, place: int, *, chosen: bool) -> str:
    wall, look = LitWallTo(place), LitWall(game.field.sides[place][view.places[view.turn.seat]], chosen)
    about = _("You can break through to this chamber.")
    spread.add(Piece(wall.id, look, place_spot(game, place), thing=wall, layer=2.5, about=about, height=0, glow=""))
    return wall.id


def _allow_digging(spread: Spread, digging: Digging, sight: Sight[View], cards: Sequence[Held]) -> None:
    draft = sight.draft or Draft()
    proposals = {wall: proposal for wall in digging.walls if (proposal := digging.propose(wall))}
    for held in cards:
        if held.card in digging.tools and (draft.combo or Pick(held.card) in sight.actions):
            _allow_tool(spread, digging, draft, held, list(proposals))
    for wall, proposal in proposals.items():
        _allow_wall(spread, digging, sight, wall, proposal)


def _allow_wall(spread: Spread, digging: Digging, sight: Sight[View], wall: int, proposal: Draft) -> None:
    """A tap on a lit wall digs if the draft is strong enough, and otherwise proposes the cheapest cards."""
    draft = sight.draft or Draft()
    name = _light_wall(spread, digging.game, digging.view, wall, chosen=wall == draft.wall)
    aimed_elsewhere = draft.wall not in (None, wall)
    run = () if aimed_elsewhere else digging.run(draft, wall)
    spread.allow(Move(name, play=run) if run else Move(name, draft=proposal))
    if run and wall == draft.wall:
        spread.offer("dig", _("Dig"), *run, role="confirm")
    counted = draft.cards if draft.cards and not aimed_elsewhere else proposal.cards
    spread.add(_wall_sum(digging, sight, wall, counted, ready=bool(run)))


def _wall_sum(digging: Digging, sight: Sight[View], wall: int, cards: Cards, *, ready: bool) -> Piece:
    """The cards' total against the wall's strength, clear of a glint or a miner behind the wall."""
    game, view = digging.game, digging.view
    total, strength = digging.total(cards), digging.walls[wall]
    colour = GOLD if total >= strength else "#c9bfae"
    tag = Tag(196, 88, f"{total}/{strength}", "the_mines/icon-action", colour=colour, filled=ready)
    about = _("Your cards make {total} against a wall of {strength}.").format(total=total, strength=strength)
    at = between(game, view.places[view.turn.seat], wall, 1.06)
    glints = view.crystal is None and view.chambers[wall] is None and wall in game.field.far_half
    if glints or wall in view.places:
        at = place_spot(game, wall).moved(*rotated(0, 90, sight.shape.facing))
    return Piece(WallSum(wall).id, tag, facing(sight, at), thing=WallSum(wall), layer=7, about=about, height=0)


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
            spread.allow(Move(held.id, LitWallTo(wall).id, play=run))
        elif len(more.cards) < room:
            spread.allow(Move(held.id, LitWallTo(wall).id, draft=replace(more, wall=wall)))


def _allow_moving(spread: Spread, game: TheMines, sight: Sight[View], seat: int, cards: Sequence[Held]) -> None:
    """A movement card goes on a place that it reaches. So does the miner, on spare steps or the cheapest card."""
    travels = sight.having(Travel)
    for held in cards:
        for travel in travels:
            if travel.card == held.card:
                spread.allow(Move(held.id, f"place:{travel.place}", play=(travel,)))
    travels.sort(key=lambda travel: 0 if travel.card == sight.view.crystal else game.strength[travel.card])
    cheapest_first: list[Walk | Travel] = [*sight.having(Walk), *travels]
    ways = {action.place: action for action in reversed(cheapest_first)}
    ring, about = Ring(206, WALKING_LIGHT), _("You can move to this chamber.")
    for place, action in ways.items():
        name = f"place:{place}"
        spread.add(Piece(name, ring, place_spot(game, place), layer=3.5, about=about, height=0, slot=True))
        spread.allow(Move(MinerOf(seat).id, name, play=(action,), direct=isinstance(action, Walk)))


def _allow_combos(spread: Spread, sight: Sight[View], cards: Sequence[Held]) -> None:
    for held in cards:
        if (combo := Combo(held.card)) not in sight.actions:
            continue
        if held.drafted:
            spread.allow(Move(held.id, toward=(combo,)))
        else:
            spread.allow(Move(held.id, play=(combo,)), Move(held.id, "in-play", play=(combo,)))


def _allow_attacking(spread: Spread, sight: Sight[View], seat: int) -> None:
    """A lone target has a button too, unless a dig is waiting to be confirmed."""
    attacks: list[Rob | Attack] = [*sight.having(Rob), *sight.having(Attack)]
    for action in attacks:
        spread.allow(Move(MinerOf(action.rival).id, play=(action,)))
        spread.allow(Move(MinerOf(seat).id, mat(action.rival), play=(action,)))
    if len(attacks) == 1 and not spread.choices:
        spread.offer("attack", _("Rob") if isinstance(attacks[0], Rob) else _("Attack"), attacks[0], role="confirm")


def _allow_lying_down(spread: Spread, game: TheMines, sight: Sight[View], seat: int) -> None:
    """The miner is put on the cards pictured on its own floor, clear of where it stands so that no slip does it."""
    spread.offer("mine", _("Lie down and mine"), Mine(), role="other")
    bed = Bed(caver(sight, seat, 136, lying=True))
    at = place_spot(game, sight.view.places[seat]).moved(0, 80)
    spread.add(
        Piece("bed", bed, at, layer=8, about=_("Put your miner here to lie down and mine."), height=0, slot=True)
    )
    spread.allow(Move(MinerOf(seat).id, "bed", play=(Mine(),)))


def _allow_setting_aside(spread: Spread, sight: Sight[View], cards: Sequence[Held], target: str) -> None:
    """A tap or a drag moves a card between the hand and the felt. In a fight that makes no sound to count."""
    draft, silent = sight.draft or Draft(), sight.view.fighters is not None
    for held in cards:
        if Pick(held.card) in sight.actions:
            chosen = tuple(without(draft.cards, [held.card])) if held.drafted else (*draft.cards, held.card)
            then, to = replace(draft, cards=chosen).or_none(), hand(sight.focus) if held.drafted else target
            spread.allow(Move(held.id, draft=then, silent=silent), Move(held.id, to, draft=then, silent=silent))


def _allow_fighting(spread: Spread, sight: Sight[View], cards: Sequence[Held]) -> None:
    """Ready has a place apart from Attack's, so that a second tap on that cannot seal an empty choice."""
    _allow_setting_aside(spread, sight, cards, f"ring:{side_of(sight.view, sight.mover)}")
    if sight.having(Seal):
        spread.offer("seal", _("Ready"), *picks((sight.draft or Draft()).cards), Seal(), role="other")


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
        spread.allow(Move(Ware(ware).id, draft=then), Move(Ware(ware).id, to, draft=then))
    if sight.mover in sight.hands and shopping.basket:
        if run := shopping.run():
            spread.offer("pay", _("Pay"), *run, role="confirm")
        else:
            spread.offer(
                "count-out", _("Count out the price"), draft=replace(draft, cards=shopping.payment()), role="other"
            )
    if sight.having(Leave):
        spread.offer("leave", _("Leave the shop"), Leave(), role="end")
