"""What the cues of Snow White's Gemstones keep count of, and the motions that they share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace as replace_field

from deepseam.boards import Sight
from deepseam.boards.cues import Change
from deepseam.boards.gemstones.components import Components
from deepseam.boards.gemstones.draft import drafted
from deepseam.boards.gemstones.looks import pie_for
from deepseam.boards.gemstones.things import (
    Bag,
    WarningOf,
    gem_ids,
)
from deepseam.rules.gemstones import OBSIDIAN, Gem, Gemstones, View
from deepseam.rules.gemstones.gems import remove_newest
from deepseam.table.art.looks import Sprite
from deepseam.table.model.cues import Cue, Play, Put, Take
from deepseam.table.model.pieces import Piece, Spot

AT_ONCE = 0.01


class GemChange(Change[Gemstones, View]):
    """Follows the gems and the points from event to event, since one action may end a day."""

    def __init__(self, game: Gemstones, before: Sight[View], after: Sight[View]) -> None:
        super().__init__(game, before, after)
        view = before.view
        self.parts = Components(game, after)
        self.earlier = Components(game, replace_field(after, view=view))
        """The bag and the chest stay where they were until all has been seen."""
        self.drawing = self.parts if after.view.tray and not view.tray else self.earlier
        """Knows where the dish is."""
        self.piles: dict[int | None, list[Gem]] = {seat: list(dwarf.cart) for seat, dwarf in enumerate(view.dwarfs)}
        self.piles[None] = list(view.tray)
        self.points = [dwarf.points for dwarf in view.dwarfs]
        self.kept = [len(dwarf.chest) for dwarf in view.dwarfs]
        self.drafted = list(drafted(before))
        self.in_bag = sum(view.bag.values())
        self._passing = 0

    def arrive(self, place: int | None, gem: Gem) -> list[Piece]:
        """Count a gem into a cart or the dish, and give the pieces there, its own last."""
        self.piles[place].append(gem)
        return (self.drawing if place is None else self.parts).gems(place, self.piles[place])

    def depart(self, place: int | None, gem: Gem) -> str:
        """Count a gem out of a cart or the dish, and give the id that it had there."""
        name = gem_ids(place, [gem] * self.piles[place].count(gem))[-1]
        remove_newest(self.piles[place], gem)
        return name

    def passing_id(self, kind: str) -> str:
        """A fresh id for a piece that only flies across the table."""
        self._passing += 1
        return f"{kind}:{self._passing}"


def join(old: str, pile: Sequence[Piece], wait: float) -> list[Cue]:
    """A piece flies off as the last of a pile, whose others make room."""
    *others, new = pile
    return [*map(Put, others), Put(new, old, seconds=0.4), Take(old, old, AT_ONCE, wait=wait)]


def hand_over(change: GemChange, source: int | None, place: int | None, gem: Gem, wait: float) -> list[Cue]:
    return join(change.depart(source, gem), change.arrive(place, gem), wait)


def show_cart(change: GemChange, seat: int | None) -> list[Cue]:
    if seat is None:
        return []
    parts, gems = change.parts, change.piles[seat]
    warning = Put(parts.warning(seat)) if OBSIDIAN in gems else Take(WarningOf(seat).id)
    return [Put(parts.cart(seat, gems)), Put(parts.tag(seat, gems, lit=seat == change.before.mover)), warning]


def to_bag(change: GemChange, place: int | None, gems: Sequence[Gem], pace: float = 0.06) -> list[Cue]:
    flights = [Take(change.depart(place, gem), Bag().id, 0.3, wait=pace) for gem in gems]
    change.in_bag += len(gems)
    return [*flights, Play("cloth", wait=0.4), Put(change.earlier.bag(change.in_bag))]


def score(change: GemChange, seat: int, points: int, source: str | Spot) -> list[Cue]:
    if not points:
        return []
    change.points[seat] += points
    pies = change.parts.pies(seat, change.points[seat])
    pie = Piece(change.passing_id("pie"), Sprite(pie_for(points), 70), pies.at, layer=9, sound="coin")
    return [Put(pie, source, seconds=0.4, wait=0.42), Take(pie.id), Put(pies)]
