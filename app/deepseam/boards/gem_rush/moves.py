"""What is picked up, and where it goes, for moving, acting, discarding and burning."""

from __future__ import annotations

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.gem_rush import paying, words
from deepseam.boards.gem_rush.draft import draft_of
from deepseam.boards.gem_rush.geometry import PORCH, TILE, card_id, cell_spot, dwarf_id, edge_spot, room_id
from deepseam.boards.gem_rush.looks import art
from deepseam.boards.gem_rush.room_art import SYMBOLS_Y, Lit
from deepseam.language import _
from deepseam.rules.core import Action, act
from deepseam.rules.core.grids import Cell, beside
from deepseam.rules.gem_rush import SIDES, Effect, GemRush, Trim, View
from deepseam.table.art.looks import Outline, Slot, Sprite
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import GOLD

AIMED = {"kinship": "join", "farsight": "farsight", "recollection": "recollect"}
"""The skills that are tapped and then given a target, with their verbs."""


class Gestures:
    """Declares the moves of one sight."""

    def __init__(self, spread: Spread, game: GemRush, sight: Sight[View]) -> None:
        self.spread, self.game, self.sight = spread, game, sight
        self.view, self.draft = sight.view, draft_of(sight)
        self.chart, self.here = game.chart(self.view.mine), self.view.dwarves[self.view.mover]
        self.dwarf, self.room = dwarf_id(self.view.mover), room_id(self.chart.at[self.here].tile)
        self._lit: set[Cell] = set()

    def allow_all(self) -> None:
        if self.draft.aiming:
            self._allow_aiming(self.draft.aiming)
            return
        self._allow_walking()
        self._allow_building()
        self._allow_acting()
        self._allow_skills()
        self._allow_discarding()
        self._allow_burning()

    def _light(self, cell: Cell) -> str:
        name = f"place:{cell[0]},{cell[1]}"
        if cell not in self._lit:
            self._lit.add(cell)
            self.spread.add(Piece(name, Lit(), cell_spot(cell), layer=1.5, height=0, slot=True))
        return name

    def _through(self, action: Action) -> str:
        """The room beyond a side of the dwarf's room; an arrow on that side, if the room already means another move."""
        side = SIDES.index(action.args[0])
        end = beside(self.here, side) if action.verb == "phase" else self.chart.way(self.here, side).end
        if end not in self._lit and end != self.here:
            return self._light(end)
        at = edge_spot(self.here, side, 12, (side - 1) % 4)
        self.spread.add(
            Piece(f"exit:{side}", Sprite(art("type-movement"), 56), at, layer=7, about=_("Go this way."), slot=True)
        )
        return f"exit:{side}"

    def _allow_walking(self) -> None:
        spread, having = self.spread, self.sight.having_verb
        for cart in having("cart"):
            spread.allow(Move(self.dwarf, self._light(cart.args), play=(cart,), direct=True))
        for step in (*having("step"), *having("phase")):
            spread.allow(Move(self.dwarf, self._through(step), play=(step,), direct=True))
        for warp in having("warp"):
            spread.allow(Move(card_id(warp.args[0]), self._light(warp.args[1:]), play=(warp,)))
        for lift in [] if self.draft.lay else having("lift"):
            spread.allow(
                Move(self.room, self._light(lift.args), play=(lift,), angle=90 * self.chart.at[self.here].turn)
            )
        for swap in having("swap"):
            other = dwarf_id(swap.args[0])
            spread.allow(Move(other, play=(swap,)), Move(self.dwarf, other, play=(swap,)))

    def _allow_building(self) -> None:
        """The dwarf goes through any door that the hand can pay for. A free door asks nothing more."""
        game, view, done = self.game, self.view, set()
        for opening in (*self.sight.having_verb("build"), *self.sight.having_verb("warp-build")):
            if (tag := paying.tag_of(view, opening)) in done:
                continue
            done.add(tag)
            move = Move(self.dwarf, tag, draft=paying.opened(self.draft, opening), direct=True)
            if free := paying.only_for_nothing(game, self.sight, opening):
                move = Move(self.dwarf, tag, play=tuple(game.payment_run(view, *free)), direct=True)
            self.spread.allow(move)
            if opening.verb == "build":
                way = self.chart.way(self.here, SIDES.index(opening.args[0]))
                slot = Slot(PORCH, TILE - 8) if way.back % 2 else Slot(TILE - 8, PORCH)
                at, name = edge_spot(way.end, way.back, PORCH / 2), f"porch:{way.side}"
                self.spread.add(Piece(name, slot, at, layer=-1, height=0, slot=True))
                self.spread.allow(replace(move, to=name))

    def _allow_acting(self) -> None:
        spread, actions = self.spread, self.sight.actions
        draw, use, work, stop, done = map(act, ("draw", "use", "work", "stop", "done"))
        if draw in actions:
            spread.allow(Move("deck", play=(draw,), pull=40))
        if use in actions and not self.draft.lay:
            frame, at = Outline(184, 52, GOLD, 15, 5), cell_spot(self.here).moved(0, SYMBOLS_Y - TILE / 2)
            spread.add(Piece("symbols", frame, at, layer=3, height=0, slot=True))
            spread.allow(Move("symbols", play=(work if work in actions else use,)))
        if work in actions:
            spread.offer("work", _("Use for a step"), work, role="other")
        if use in actions:
            spread.offer("use", _("Use as action") if work in actions else _("Use the room"), use, role="end")
        if stop in actions and not self.draft.lay:
            spread.offer("stop", _("Stop and win"), stop, role="confirm")
        if done in actions:
            spread.offer("done", _("Keep no more") if self.view.asks == "keep" else _("Stay"), done, role="end")

    def _allow_skills(self) -> None:
        emblem = f"skill:{self.view.mover}:{{}}".format
        for barter in self.sight.having_verb("barter"):
            self.spread.allow(Move(emblem("barter"), play=(barter,)))
        for skill, verb in AIMED.items():
            if aimed := self.sight.having_verb(verb):
                self.spread.allow(Move(emblem(skill), draft=replace(self.draft, aiming=skill), toward=tuple(aimed)))

    def _allow_aiming(self, skill: str) -> None:
        spread, cleared = self.spread, self.draft.cleared
        spread.prompt = words.aiming(skill)
        for action in self.sight.having_verb(AIMED[skill]):
            if action.verb == "farsight":
                spread.allow(Move(self._through(action), play=(action,)))
            elif action.verb == "join":
                spread.allow(Move(dwarf_id(action.args[0]), play=(action,)))
            else:
                card = card_id(action.args[0])
                spread.allow(Move(card, play=(action,)), Move(card, "discards", play=(action,)))
        spread.allow(Move(f"skill:{self.view.mover}:{skill}", draft=cleared))
        spread.offer("cancel", _("Cancel"), draft=cleared, toward=self.sight.actions, role="cancel")

    def _allow_discarding(self) -> None:
        """A card dragged to the pile goes at once. Tapped cards are only marked, until Discard."""
        discards, draft, decision = self.sight.having_verb("discard"), self.draft, self.view.decision
        if not discards or self.view.mover not in self.sight.hands:
            return
        owed = len(self.view.hand) - decision.limit if isinstance(decision, Trim) else 1
        if isinstance(decision, Effect) and isinstance(decision.row[0].count, int):
            owed = decision.row[0].count
        for discard in discards:
            card = discard.args[0]
            cards = draft.toggled(card)
            cards = cards if len(cards) <= owed else (*draft.cards[1:], card)
            self.spread.allow(Move(card_id(card), draft=replace(draft, cards=cards), toward=(discard,)))
            self.spread.allow(Move(card_id(card), "discards", play=(discard,)))
        if draft.cards:
            run = tuple(act("discard", card) for card in draft.cards)
            self.spread.offer("discard", _("Discard"), *run, role="confirm")
            self.spread.allow(Move("discards", play=run))
            if len(run) == owed:
                self.spread.prompt = _("Tap Discard, or pick other cards.")

    def _allow_burning(self) -> None:
        """The furnace takes all that it wants from the deck at one tap; the deck gives it one card at a time."""
        spread, burns = self.spread, self.sight.having_verb("burn-deck")
        if burns:
            most, one = (burns[0],), (burns[-1],)
            spread.allow(Move("furnace", play=most), Move("deck", play=one, toward=tuple(burns)))
            spread.allow(Move("deck", "furnace", play=one))
            spread.offer("burn", _("Burn from deck"), *most, role="confirm")
        own = self.view.hands[self.sight.focus] or ()
        for burn in self.sight.having_verb("burn"):
            if burn.args[0] in own:
                spread.allow(Move(card_id(burn.args[0]), "furnace", play=(burn,)))
            spread.allow(Move(f"small:{burn.args[0]}", "furnace", play=(burn,)))
