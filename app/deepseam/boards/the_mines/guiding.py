"""The next gesture towards a dig, a fight or a purchase: what a hint shows and a lesson asks for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from deepseam.boards import Sight, Spread
from deepseam.boards.the_mines.drafts import Cards, Digging, Draft, Shopping, picks
from deepseam.boards.the_mines.hands import held_cards
from deepseam.rules.core import Action, act
from deepseam.rules.the_mines import TheMines, View
from deepseam.table.model.moves import Move

DRAFTED = ("pick", "buy", "dig", "seal", "pay")
"""The verbs that are played as part of a run."""


def next_gesture(game: TheMines, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
    if sight.mover is None or (aim := _aim(game, sight.view, plan)) is None:
        return None
    wanted, run = aim
    draft = sight.draft or Draft()
    cards = held_cards(game, sight, sight.mover)[::-1]
    same, raised = Counter(run), {held.id for held in cards if held.drafted}
    if done := [move for move in spread.moves if move.play and move.pick not in raised and Counter(move.play) == same]:
        return min(done, key=lambda move: move.to is not None)
    taps = {move.pick: move for move in spread.moves if move.to is None}
    for ware in (*draft.wares, *wanted.wares):
        if (ware in draft.wares) != (ware in wanted.wares):
            return taps.get(f"ware:{ware}")
    extra = Counter([*draft.cards, *filter(None, [draft.combo])]) - Counter(wanted.cards)
    for card in extra or Counter(wanted.cards) - Counter(draft.cards):
        return next(
            (taps.get(h.id) for h in cards if (h.card, h.drafted, h.picked) == (card, bool(extra), False)), None
        )
    return taps.get(f"wall:{wanted.wall}")


def _aim(game: TheMines, view: View, plan: Sequence[Action]) -> tuple[Draft, tuple[Action, ...]] | None:
    """The draft that a plan means and the run that commits it. A plan that stops short is finished cheaply."""
    choosing = list(takewhile(lambda action: action.verb in ("pick", "buy"), plan))
    cards: Cards = tuple(action.args[0] for action in choosing if action.verb == "pick")
    closing = plan[len(choosing)] if len(plan) > len(choosing) else None
    if view.fighters:
        return Draft(cards), (*picks(cards), act("seal"))
    if view.offer:
        shop = Shopping(game, view, Draft())
        wares = shop.shelf_places((action.args[0] for action in choosing if action.verb == "buy"), shop.settled)
        if not wares and not shop.settled:
            wares = (min(range(len(view.offer)), key=lambda ware: game.cards[view.offer[ware]].strength),)
        draft = Draft(Shopping(game, view, Draft(wares=wares)).payment(cards), wares=wares)
        return draft, Shopping(game, view, draft).run()
    digging = Digging(game, view)
    walls = closing.args if closing and closing.verb == "dig" else sorted(digging.walls, key=digging.walls.__getitem__)
    proposal = digging.propose(walls[0], cards) if walls else None
    return (proposal, digging.run(proposal, walls[0])) if proposal else None
