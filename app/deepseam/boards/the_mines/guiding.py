"""The next gesture towards a dig, a fight or a purchase: what a hint shows and a lesson asks for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines.draft import Cards, Digging, Draft, Shopping, picks
from deepseam.boards.the_mines.hands import Held, held_cards
from deepseam.boards.the_mines.things import LitWallTo, Ware
from deepseam.rules.core import Action, having
from deepseam.rules.the_mines import TheMines, View
from deepseam.rules.the_mines.actions import (
    Buy,
    Dig,
    Pay,
    Pick,
    Seal,
)
from deepseam.table.model.moves import Move

DRAFTED = Pick, Buy, Dig, Seal, Pay
"""The actions that are played as part of a run."""


def next_gesture(game: TheMines, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
    """Commit the run if one gesture can; otherwise put the wares right, then the cards, and then tap the wall."""
    if sight.mover is None or (aim := _aim(game, sight.view, plan)) is None:
        return None
    wanted, run = aim
    cards = held_cards(game, sight, sight.mover)[::-1]
    if move := _committing(spread, cards, run):
        return move
    piece = _next_to_tap(cards, sight.draft or Draft(), wanted)
    taps = {move.pick: move for move in spread.moves if move.to is None}
    return None if piece is None else taps.get(piece)


def _committing(spread: Spread, cards: Sequence[Held], run: Sequence[Action]) -> Move | None:
    """A move that plays the run, in any order. A tap is preferred to a drag."""
    same, raised = Counter(run), {held.id for held in cards if held.drafted}
    moves = [move for move in spread.moves if move.play and move.pick not in raised and Counter(move.play) == same]
    return min(moves, key=lambda move: move.to is not None, default=None)


def _next_to_tap(cards: Sequence[Held], draft: Draft, wanted: Draft) -> str | None:
    """The piece whose tap brings the draft nearer to the wanted one."""
    for ware in (*draft.wares, *wanted.wares):
        if (ware in draft.wares) != (ware in wanted.wares):
            return Ware(ware).id
    if extra := Counter(draft.with_combo) - Counter(wanted.cards):
        return _piece_of(cards, next(iter(extra)), drafted=True)
    if missing := Counter(wanted.cards) - Counter(draft.cards):
        return _piece_of(cards, next(iter(missing)), drafted=False)
    return None if wanted.wall is None else LitWallTo(wanted.wall).id


def _piece_of(cards: Sequence[Held], card: str, *, drafted: bool) -> str | None:
    return next((held.id for held in cards if held.card == card and held.drafted == drafted and not held.picked), None)


def _aim(game: TheMines, view: View, plan: Sequence[Action]) -> tuple[Draft, tuple[Action, ...]] | None:
    """The draft that a plan means and the run that commits it. A plan that stops short is finished cheaply."""
    choosing = list(takewhile(lambda action: isinstance(action, Pick | Buy), plan))
    cards: Cards = tuple(pick.card for pick in having(choosing, Pick))
    closing = plan[len(choosing)] if len(plan) > len(choosing) else None
    if view.fighters:
        return Draft(cards), (*picks(cards), Seal())
    if view.offer:
        shop = Shopping(game, view, Draft())
        wares = shop.shelf_places((buy.card for buy in having(choosing, Buy)), shop.already_chosen)
        if not wares and not shop.already_chosen:
            wares = (min(range(len(view.offer)), key=lambda ware: game.cards[view.offer[ware]].strength),)
        draft = Draft(Shopping(game, view, Draft(wares=wares)).payment(cards), wares=wares)
        return draft, Shopping(game, view, draft).run()
    digging = Digging(game, view)
    walls = [closing.place] if isinstance(closing, Dig) else sorted(digging.walls, key=digging.walls.__getitem__)
    proposal = digging.propose(walls[0], cards) if walls else None
    return (proposal, digging.run(proposal, walls[0])) if proposal else None
