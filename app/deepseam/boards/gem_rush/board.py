"""Gem Rush's board."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.board import imagine
from deepseam.boards.gem_rush import action_cues, figures, halls, laying, panels, paying, remarks, scenery, slips, words
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.geometry import IN_HAND, PORCH, TILE, TRAY_SIZE, edge_spot, extent, surroundings
from deepseam.boards.gem_rush.manual import MANUAL, RUSH_MANUAL
from deepseam.boards.gem_rush.moves import Gestures
from deepseam.boards.looks import CARD_SHAPE
from deepseam.bots import Reason
from deepseam.language import _
from deepseam.rules.core import Action, Event, Refusal, Rng
from deepseam.rules.gem_rush import SIDES, GemRush, Lay, View
from deepseam.rules.gem_rush.state import ready
from deepseam.table.art.looks import Outline
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.moves import Drop, Move
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import WARNING


class GemRushBoard(Board[GemRush, View]):
    manual = RUSH_MANUAL

    def __init__(self, game: GemRush) -> None:
        super().__init__(game)
        self.manual = replace(MANUAL if game.crisis else RUSH_MANUAL, values=figures.of_game(game))

    @property
    def needs(self) -> Needs:
        return Needs((440, 124), IN_HAND * CARD_SHAPE + 14, TRAY_SIZE)

    def _ahead(self, sight: Sight[View]) -> Sight[View] | None:
        """While a person turns a new room: the sight once it is laid, if laying it reveals nothing."""
        view, lay = sight.view, sight.view.decision
        if not isinstance(lay, Lay) or sight.seats[view.mover].bot or view.hands[view.mover] is None:
            return None
        action = laying.chosen(self.game, sight, lay)
        if self.game.tiles[action.args[0]].joins or ready(view, "salvage"):
            return None
        then, actions = imagine(self.game, view, [action])
        draft = replace(draft_of(sight), lay=action)
        return dataclasses.replace(sight, view=then, actions=actions, draft=draft) if actions else None

    def lay_out(self, sight: Sight[View]) -> Spread:
        game, lay, ahead = self.game, sight.view.decision, self._ahead(sight)
        shown = ahead or sight
        cells = [*game.chart(sight.view.mine).at, *([lay.cell] if isinstance(lay, Lay) else [])]
        whole = extent(cells, TILE if sight.having_verb("lift") else PORCH)
        spread, payment = Spread(whole, words.prompt(shown)), paying.open_draft(game, shown)
        if not (shown.view.asks in ("", "swap") or shown.having_verb("cart") or draft_of(shown).aiming == "kinship"):
            here = lay.cell if isinstance(lay, Lay) else sight.view.dwarves[sight.view.mover]
            spread.scene = surroundings(spread.extent, here)
        halls.lay_mine(spread, game, shown)
        scenery.lay_tray(spread, game, shown)
        scenery.lay_mats(spread, game, shown, payment.cards if payment else ())
        if payment:
            paying.lay_payment(spread, game, shown, payment)
        else:
            panels.lay_choice(spread, game, shown)
            Gestures(spread, game, shown).allow_all()
        if ahead:
            first = ahead.draft.lay
            spread.moves = [replace(move, play=(first, *move.play)) if move.play else move for move in spread.moves]
        if isinstance(lay, Lay):
            laying.lay_new_room(spread, game, sight, lay, ahead=ahead is not None)
        return spread

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        if plan[0] not in sight.actions:
            return None
        if isinstance(lay := sight.view.decision, Lay):
            now, ahead = laying.chosen(self.game, sight, lay), self._ahead(sight)
            if ahead and now == plan[0] and plan[1:]:
                onward = [replace(move, play=move.play[1:]) for move in spread.moves]
                if move := self.move_for(ahead, Spread(spread.extent, moves=onward), plan[1:]):
                    return spread.moves[onward.index(move)]
            return laying.move_for(spread.moves, now, plan[0])
        if plan[0].verb in (*paying.OPENINGS, "spend", "pay"):
            return paying.move_for(self.game, sight, spread.moves, plan)
        if plan[0].verb == "discard":
            return self._towards_discarding(sight, spread, plan[0])
        return super().move_for(sight, spread, plan)

    def _towards_discarding(self, sight: Sight[View], spread: Spread, discard: Action) -> Move | None:
        """Discard, if just this card is marked; else the card to the pile, once no other is marked."""
        marked = draft_of(sight).cards
        if marked == discard.args:
            return next(move for move in spread.moves if move.pick == "choice:discard")
        if other := next((f"card:{card}" for card in marked if card != discard.args[0]), None):
            return next(move for move in spread.moves if move.pick == other)
        return next((move for move in spread.moves if move.play == (discard,)), None)

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        teller = action_cues.Teller(self.game, before, after, bool(self._ahead(before)), bool(self._ahead(after)))
        return [cue for event in events for cue in teller.cues(event)]

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return remarks.log_line(self.game, event, names)

    def explain_refusal(self, refusal: Refusal) -> str:
        return remarks.refusal(self.game, refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return remarks.reason(self.game, reason)

    def score_sheet(self, view: View) -> list[tuple[str, Sequence[int]]]:
        lines: list[tuple[str, Sequence[int]]] = []
        if self.game.crisis and self.game.players > 1:
            lines.append((words.own_points(), view.points))
        if self.game.crisis and view.target is not None:
            lines.append((_("Target"), (view.target,) * self.game.players))
        return lines

    def attempt(self, sight: Sight[View], piece: Piece, drop: Drop | None) -> Action | Refusal | None:
        draft, ahead = draft_of(sight), self._ahead(sight)
        if draft.paying or draft.aiming:
            return None
        meant = slips.meant(self.game, (ahead or sight).view, piece.id, drop)
        if ahead and isinstance(meant, Action):
            return None if meant in ahead.actions else self.game.why_not(self.game.sample(ahead.view, Rng(0)), meant)
        return meant

    def marks(self, sight: Sight[View], action: Action, refusal: Refusal) -> list[Piece]:
        """A red bar on the wall that is in the way."""
        if refusal.code != "wall" or action.verb != "step":
            return []
        side = SIDES.index(action.args[0])
        at = edge_spot(sight.view.dwarves[sight.view.mover], side, 12, side)
        return [Piece("refused-wall", Outline(TILE, 26, WARNING, 6, 6), at, layer=8, glow=WARNING)]
