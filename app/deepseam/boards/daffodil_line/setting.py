"""What each part of the board needs in order to lay itself out, and the ids of its pieces."""

from __future__ import annotations

from functools import cached_property

from msgspec.structs import replace

from deepseam.boards import Sight, Spread
from deepseam.boards.daffodil_line.geometry import Map
from deepseam.rules.daffodil_line import NextEvent, Outlook, Railway, View
from deepseam.rules.daffodil_line.refill import EVENT, shifted

GOOD_SOUNDS = {"iron": "wood", "stone": "stone", "coal": "stone", "rubble": "stone", "steel": "coin"}


class Setting:
    def __init__(self, railway: Railway, route_map: Map, sight: Sight[View]) -> None:
        self.railway, self.map, self.sight, self.view = railway, route_map, sight, sight.view
        self.outlook = Outlook(railway, sight.view)
        self.spread = Spread(route_map.extent)
        self.names = sight.names
        self.colours = [seat.colour for seat in sight.seats]
        self.decision = sight.view.pending.kind if sight.view.pending else ""

    @cached_property
    def next_event(self) -> NextEvent:
        """What it would take at the rates that it will meet: the weather moves on before the bag is drawn."""
        view, layout, event = self.view, self.railway.layout, self.outlook.next_event
        if event.kind not in ("dig", "track") or EVENT in view.stack:
            return event
        later = replace(
            view,
            excavation_step=shifted(layout.excavation_rate, view.excavation_step, view.weather[1]),
            track_step=shifted(layout.track_rate, view.track_step, view.weather[1]),
        )
        return Outlook(self.railway, later).next_event


def goods_id(seat: int, good: str) -> str:
    return f"goods:{seat}:{good}"


def labourer_id(seat: int, labourer: int) -> str:
    return f"labourer:{seat}:{labourer}"


def sound_of(good: str) -> str:
    return GOOD_SOUNDS.get(good, "cloth")
