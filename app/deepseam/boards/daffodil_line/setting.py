"""What each part of the board needs in order to lay itself out."""

from __future__ import annotations

from functools import cached_property, lru_cache

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.daffodil_line.geometry import plan_of
from deepseam.rules.daffodil_line import DaffodilLine, NextEvent, Outlook, View
from deepseam.rules.daffodil_line.actions import Build, Dig, Lay
from deepseam.rules.daffodil_line.refill import EVENT, shifted

GOOD_SOUNDS = {"iron": "cube", "stone": "cube", "coal": "cube", "rubble": "stone", "steel": "coin"}

_outlook_of = lru_cache(maxsize=4)(Outlook)


class Setting:
    """One sight being set out on a spread."""

    def __init__(self, spread: Spread, game: DaffodilLine, sight: Sight[View]) -> None:
        self.spread = spread
        self.game = game
        self.sight = sight
        self.view = sight.view
        self.plan = plan_of(game, (sight.shape.width, sight.shape.height))
        self.outlook = _outlook_of(game, sight.view)
        self.names = sight.names
        self.colours = [seat.colour for seat in sight.seats]

    def side_of(self, seat: int) -> int:
        """The angle at which a figure on the board is upright for its owner."""
        return self.sight.shape.places[seat].side

    @cached_property
    def lit_spots(self) -> frozenset[int]:
        """The sites and route cards that can be used now, or the site whose price is being chosen."""
        sight = self.sight
        if sight.draft:
            return frozenset([sight.draft.spot] if isinstance(sight.draft, Build) else [])
        spots = [action.spot for action in sight.having(Build)]
        if sight.having(Lay):
            spots.append(self.outlook.ready_cards[0])
        if sight.having(Dig) and self.outlook.front is not None:
            spots.append(self.outlook.front)
        return frozenset(spots)

    @cached_property
    def next_event(self) -> NextEvent:
        """What it would take at the rates that it will meet: the weather moves on before the bag is drawn."""
        view, layout, coming = self.view, self.game.layout, self.outlook.next_event
        if coming.kind not in ("dig", "track") or EVENT in view.stack:
            return coming
        later = replace(
            view,
            excavation_step=shifted(layout.excavation_rate, view.excavation_step, view.weather[1]),
            track_step=shifted(layout.track_rate, view.track_step, view.weather[1]),
        )
        return Outlook(self.game, later).next_event


def sound_of(good: str) -> str:
    return GOOD_SOUNDS.get(good, "cloth")
