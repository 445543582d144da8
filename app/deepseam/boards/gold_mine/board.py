"""Gold Mine's board."""

from __future__ import annotations

from collections.abc import Sequence
from math import dist

from deepseam.boards import Board, Sight, Spread
from deepseam.boards.gold_mine import action_cues, moves, scenery, words
from deepseam.boards.gold_mine.duel import duel_of, lay_duel
from deepseam.boards.gold_mine.geometry import NUGGET, cell_spot, extent, figure_scale, place_spot
from deepseam.boards.gold_mine.looks import TILE, tile_face
from deepseam.boards.gold_mine.manual import MANUAL
from deepseam.boards.gold_mine.moves import Draft
from deepseam.boards.places import cell_under, off_the_board, under
from deepseam.bots import Bot, Reason
from deepseam.language import _
from deepseam.rules.core import Action, Event, Refusal, Rng, act
from deepseam.rules.core.grids import SQUARE_STEPS
from deepseam.rules.gold_mine import GoldMine, View
from deepseam.table.art.looks import Faint, Outline
from deepseam.table.layout.seating import Needs
from deepseam.table.model.cues import Cue
from deepseam.table.model.pieces import Drop, Move, Piece
from deepseam.table.theme import WARNING


class GoldMineBoard(Board[GoldMine, View]):
    manual = MANUAL

    @property
    def needs(self) -> Needs:
        return Needs((440, 122), scenery.IN_HAND + 24 if self.game.has_hands else 0, scenery.TRAY_SIZE)

    def lay_out(self, sight: Sight[View]) -> Spread:
        game, view = self.game, sight.view
        draft: Draft | None = sight.draft
        spread = Spread(
            extent(game, view.laid, {lay.args[1:3] for lay in sight.having("lay")}), words.prompt(game, sight)
        )
        scenery.lay_mine(spread, game, view, sight)
        scenery.lay_tray(spread, game, view, sight.names)
        turned, out = ((draft.tile, draft.rotation), draft.tile if draft.cell else None) if draft else (None, None)
        scenery.lay_mats(spread, game, sight, turned, out)
        if duel := duel_of(view):
            lay_duel(spread, sight, duel)
        if draft and draft.cell and draft.lay:
            self._lay_draft(spread, sight, draft, draft.lay)
        elif view.drawn is not None:
            rotation = draft.rotation if draft else 0
            spread.add(scenery.loose_tile(game, view.drawn, rotation, scenery.DRAWN, scenery.IN_TRAY))
        moves.allow_laying(spread, sight)
        moves.allow_walking(spread, game, view, sight.actions)
        if view.opening or out is None:
            moves.allow_the_rest(spread, game, sight)
        return spread

    def _lay_draft(self, spread: Spread, sight: Sight[View], draft: Draft, lay: Action) -> None:
        """The tile lies on its space, and whatever is done next commits it."""
        spread.add(scenery.loose_tile(self.game, draft.tile, draft.rotation, cell_spot(*lay.args[1:3]), TILE - 1))
        then, actions = self.imagine(sight.view, [lay])
        if self.game.tiles[draft.tile].kind == "gold":
            at = place_spot(self.game, then.laid, (lay.args[1], lay.args[2], 0))
            spread.add(scenery.nugget_piece(draft.tile, at, NUGGET * figure_scale(sight.view.laid), 4))
        turns = sum(other.args[:3] == lay.args[:3] for other in sight.having("lay")) > 1
        if sight.view.opening or not actions:
            spread.prompt = (
                _("Turn or move the tile if you like, then tap Done.")
                if turns
                else _("Move the tile if you like, or tap Done.")
            )
            spread.offer("done", _("Done"), lay)
            if then.opening and then.to_move is not None and sight.seats[then.to_move].bot is None:
                spread.prompt = _("Change the tile if you like. Then {name} draws the next.").format(
                    name=sight.names[then.to_move]
                )
                spread.allow(Move("stack", play=(lay, act("draw")), pull=0))
        else:
            spread.prompt = (
                _("Turn the tile if you like, then move one step or stay.") if turns else _("Move one step, or stay.")
            )
            spread.offer("stay", _("Stay"), lay, act("stay"))
            moves.allow_walking(spread, self.game, then, actions, [lay])

    def cues(self, events: Sequence[Event], before: Sight[View], after: Sight[View]) -> list[Cue]:
        return action_cues.cues(self.game, events, before, after)

    def describe(self, event: Event, names: Sequence[str]) -> str:
        return words.log_line(event, names)

    def explain_refusal(self, refusal: Refusal) -> str:
        return words.refusal(refusal)

    def explain_reason(self, reason: Reason, names: Sequence[str]) -> str:
        return words.reason(reason, names)

    def move_for(self, sight: Sight[View], spread: Spread, plan: Sequence[Action]) -> Move | None:
        """A tile is fixed by the step after it, so a plan that stops at the tile gets a sensible step, not Stay."""
        if sight.draft and list(plan) == [sight.draft.lay] and not sight.view.opening:
            then, actions = self.imagine(sight.view, plan)
            if actions:
                plan = [*plan, Bot(self.game).advise(then, actions, Rng(0)).plan[0]]
        return super().move_for(sight, spread, plan)

    def is_secret(self, action: Action, view: View) -> bool:
        return action.verb in ("lay", "swap") and view.drawn is None

    def attempt(self, sight: Sight[View], piece: str, drop: Drop | None) -> Action | Refusal | None:
        kind, *rest = piece.split(":")
        if drop:
            return self._dropped(sight, kind, rest, drop)
        if kind == "tile" and sight.having("stay") and sight.view.decision and sight.view.decision.kind == "walk":
            lying = next((laid for laid in sight.view.laid if laid.tile == int(rest[0])), None)
            return act("walk", lying.x, lying.y, 0) if lying else None
        if kind == "tokens" and sight.mover == int(rest[1]):
            return act("challenge", rest[0], (int(rest[1]) + 1) % self.game.players)
        if kind == "miner" and sight.mover == int(rest[0]):
            return act("stay")
        return {"stack": act("draw"), "die": act("roll"), "nugget": act("take")}.get(kind)

    def _dropped(self, sight: Sight[View], kind: str, rest: list[str], drop: Drop) -> Action | Refusal | None:
        view, cell = sight.view, cell_under(drop.at, TILE)
        if kind == "tokens":
            rivals = [int(name.partition(":")[2]) for name in under(drop, "mat:", "miner:")]
            return act("challenge", rest[0], rivals[0]) if rivals else None
        if off_the_board(drop, "tray"):
            return None
        if kind == "tile":
            return act("lay", int(rest[0]), *cell, round(drop.at.angle / 90) % 4)
        if kind == "nugget":
            return act("place", *cell) if sight.having("place") else None
        if kind != "miner":
            return None
        places = [place for place in self.game.mine(view.laid).links if place[:2] == cell]
        spots = {place: place_spot(self.game, view.laid, place) for place in places}
        goal = min(spots, key=lambda p: dist((spots[p].x, spots[p].y), (drop.at.x, drop.at.y)), default=(*cell, 0))
        if sight.draft:
            return Refusal("GM-11", "one-step")
        return act("emerge" if sight.having("emerge") else "walk", *goal)

    def marks(self, sight: Sight[View], action: Action, refusal: Refusal) -> list[Piece]:
        """The refused tile stays as a faint picture, with a red bar on the edge that does not match."""
        if action.verb != "lay" or "side" not in refusal.values:
            return []
        tile, x, y, rotation = action.args
        dx, dy = SQUARE_STEPS["NESW".index(refusal.values["side"])]
        bar = Outline(12 if dx else TILE, 12 if dy else TILE, WARNING, 6, 6)
        return [
            Piece("refused-tile", Faint(tile_face(self.game, tile, rotation)), cell_spot(x, y, rotation), 6, height=0),
            Piece("refused-edge", bar, cell_spot(x + dx / 2, y + dy / 2), 7, glow=WARNING),
        ]
