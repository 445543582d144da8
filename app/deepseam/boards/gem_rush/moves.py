"""What is picked up, and where it goes, for moving, acting, discarding and burning."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import choices, doors, hands, offers, paying, reach, words
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.geometry import FINGER, TILE, cell_spot, edge_spot
from deepseam.boards.gem_rush.looks import art
from deepseam.boards.gem_rush.room_art import SYMBOLS_Y, Lit
from deepseam.boards.gem_rush.things import (
    Deck,
    DiscardPile,
    DwarfOf,
    GemCard,
    LitPlace,
    MineRoom,
    SkillOf,
    TheFurnace,
)
from deepseam.boards.looks import Padded
from deepseam.language import _
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import Effect, GemRush, Trim, View
from deepseam.rules.gem_rush.actions import (
    Barter,
    BurnCard,
    BurnDeck,
    Cart,
    Discard,
    Done,
    Draw,
    Farsight,
    Join,
    Lift,
    Phase,
    Recollect,
    Step,
    Stop,
    Swap,
    Use,
    Warp,
    Work,
)
from deepseam.table.art.looks import Outline, Sprite
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import GOLD

AIMED: dict[str, type[Join | Farsight | Recollect]] = {"kinship": Join, "farsight": Farsight, "recollection": Recollect}
"""The skills that are tapped and then given a target, with their actions."""


def allow(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    if payment := offers.open_draft(game, sight):
        paying.lay_payment(spread, game, sight, payment)
        return
    choices.lay_choice(spread, game, sight)
    if skill := draft_of(sight).aiming:
        _allow_aiming(spread, game, sight, skill)
        return
    _allow_walking(spread, game, sight)
    doors.allow_building(spread, game, sight)
    _allow_acting(spread, sight)
    _allow_skills(spread, sight)
    _allow_discarding(spread, sight)
    _allow_burning(spread, sight)


def _is_lit(spread: Spread, cell: Cell) -> bool:
    return LitPlace(cell) in [piece.thing for piece in spread.pieces]


def _light(spread: Spread, cell: Cell) -> str:
    place = LitPlace(cell)
    if not _is_lit(spread, cell):
        spread.add(Piece(place.id, Lit(), cell_spot(cell), thing=place, layer=1.5, height=0, slot=True))
    return place.id


def _through(spread: Spread, game: GemRush, view: View, action: Step | Phase | Farsight) -> str:
    """The room beyond a side of the dwarf's room; an arrow on that side, if the room already means another move."""
    here, side = view.dwarves[view.mover], action.side_index
    end = beside(here, side) if isinstance(action, Phase) else game.chart(view.mine).way(here, side).end
    if end != here and not _is_lit(spread, end):
        return _light(spread, end)
    arrow, at = Padded(Sprite(art("type-movement"), 64), FINGER), edge_spot(here, side, 12, (side - 1) % 4)
    spread.add(Piece(f"exit:{side}", arrow, at, layer=7, about=_("Go this way."), slot=True))
    return f"exit:{side}"


def _allow_walking(spread: Spread, game: GemRush, sight: Sight[View]) -> None:
    view = sight.view
    dwarf, room = DwarfOf(view.mover).id, game.chart(view.mine).at[view.dwarves[view.mover]]
    for cart in sight.having(Cart):
        spread.allow(Move(dwarf, _light(spread, cart.cell), play=(cart,), direct=True))
    for step in sight.having(Step):
        spread.allow(Move(dwarf, _through(spread, game, view, step), play=(step,), direct=True))
    for cell, stand in reach.further_rooms(game, sight).items():
        if not _is_lit(spread, cell):
            spread.allow(Move(dwarf, _light(spread, cell), play=stand.walk, direct=True))
    for phase in sight.having(Phase):
        spread.allow(Move(dwarf, _through(spread, game, view, phase), play=(phase,), direct=True))
    for warp in sight.having(Warp):
        spread.allow(Move(GemCard(warp.card).id, _light(spread, warp.cell), play=(warp,)))
    for lift in [] if draft_of(sight).lay else sight.having(Lift):
        spread.allow(Move(MineRoom(room.tile).id, _light(spread, lift.cell), play=(lift,), angle=90 * room.turn))
    for swap in sight.having(Swap):
        other = DwarfOf(swap.seat).id
        spread.allow(Move(other, play=(swap,)), Move(dwarf, other, play=(swap,)))


def _allow_acting(spread: Spread, sight: Sight[View]) -> None:
    view, actions = sight.view, sight.actions
    draw, use, work, stop, done = Draw(), Use(), Work(), Stop(), Done()
    if draw in actions:
        spread.allow(Move(Deck().id, play=(draw,), pull=40))
    if use in actions and not draft_of(sight).lay:
        frame = Padded(Outline(184, 52, GOLD, 15, 5), FINGER)
        at = cell_spot(view.dwarves[view.mover]).moved(0, SYMBOLS_Y - TILE / 2)
        spread.add(Piece("symbols", frame, at, layer=3, height=0, slot=True))
        spread.allow(Move("symbols", play=(work if work in actions else use,)))
    if work in actions:
        spread.offer("work", _("Use for a step"), work, role="cancel" if stop in actions else "other")
    if use in actions:
        spread.offer("use", _("Use as action") if work in actions else _("Use the room"), use, role="end")
    if stop in actions and not draft_of(sight).lay:
        spread.offer("stop", _("Stop and win"), stop, role="other")
    if done in actions:
        spread.offer("done", _("Keep no more") if sight.view.asks == "keep" else _("Stay"), done, role="end")


def _allow_skills(spread: Spread, sight: Sight[View]) -> None:
    seat = sight.view.mover
    for barter in sight.having(Barter):
        spread.allow(Move(SkillOf(seat, "barter").id, play=(barter,)))
    for skill, kind in AIMED.items():
        if aimed := sight.having(kind):
            spread.allow(
                Move(SkillOf(seat, skill).id, draft=replace(draft_of(sight), aiming=skill), toward=tuple(aimed))
            )


def _allow_aiming(spread: Spread, game: GemRush, sight: Sight[View], skill: str) -> None:
    cleared = draft_of(sight).cleared
    spread.prompt = words.aiming(skill)
    for action in sight.having(AIMED[skill]):
        if isinstance(action, Farsight):
            spread.allow(Move(_through(spread, game, sight.view, action), play=(action,)))
        elif isinstance(action, Join):
            spread.allow(Move(DwarfOf(action.seat).id, play=(action,)))
        elif isinstance(action, Recollect):
            card = GemCard(action.card).id
            spread.allow(Move(card, play=(action,)), Move(card, DiscardPile().id, play=(action,)))
    spread.allow(Move(SkillOf(sight.view.mover, skill).id, draft=cleared))
    spread.offer("cancel", _("Cancel"), draft=cleared, toward=sight.actions, role="cancel")


def _allow_discarding(spread: Spread, sight: Sight[View]) -> None:
    """A card dragged to the pile goes at once. Tapped cards are only marked, until Discard."""
    discards, draft, decision = sight.having(Discard), draft_of(sight), sight.view.decision
    if not discards or sight.view.mover not in sight.hands:
        return
    owed = len(sight.view.hand) - decision.limit if isinstance(decision, Trim) else 1
    if isinstance(decision, Effect) and isinstance(decision.row[0].count, int):
        owed = decision.row[0].count
    for discard in discards:
        card = discard.card
        cards = draft.toggled(card)
        cards = cards if len(cards) <= owed else (*draft.cards[1:], card)
        spread.allow(Move(GemCard(card).id, draft=replace(draft, cards=cards), toward=(discard,)))
        spread.allow(Move(GemCard(card).id, DiscardPile().id, play=(discard,)))
    if draft.cards:
        run = tuple(Discard(card) for card in draft.cards)
        spread.offer("discard", _("Discard"), *run, role="confirm")
        spread.allow(Move(DiscardPile().id, play=run))
        if len(run) == owed:
            spread.prompt = _("Tap Discard, or pick other cards.")


def _allow_burning(spread: Spread, sight: Sight[View]) -> None:
    """The furnace takes all that it wants from the deck at one tap; the deck gives it one card at a time."""
    burns = sight.having(BurnDeck)
    if burns:
        most, one = (burns[0],), (burns[-1],)
        spread.allow(Move(TheFurnace().id, play=most), Move(Deck().id, play=one, toward=tuple(burns)))
        spread.allow(Move(Deck().id, TheFurnace().id, play=one))
        spread.offer("burn", _("Burn from deck"), *most, role="end")
    for seat, held in enumerate(sight.view.hands if sight.view.asks == "burn" else ()):
        burnable = [burn for burn in sight.having(BurnCard) if burn.card in (held or ())]
        pieces = hands.within_reach(spread, sight, seat)
        for burn in burnable:
            spread.allow(*(Move(name, TheFurnace().id, play=(burn,)) for name in pieces.get(burn.card, ())))
        hands.allow_borrowing(spread, sight, seat, [burn for burn in burnable if burn.card not in pieces])
