"""What each part of the board needs in order to lay itself out, and the ids of its pieces."""

from __future__ import annotations

from deepseam.boards import Sight, Spread
from deepseam.boards.daffodil_line.geometry import Map
from deepseam.rules.daffodil_line import Outlook, Railway, View

GOOD_SOUNDS = {"iron": "wood", "stone": "stone", "coal": "stone", "rubble": "stone", "steel": "coin"}


class Setting:
    def __init__(self, railway: Railway, route_map: Map, sight: Sight[View]) -> None:
        self.railway, self.map, self.sight, self.view = railway, route_map, sight, sight.view
        self.outlook = Outlook(railway, sight.view)
        self.spread = Spread(route_map.extent)
        self.names = sight.names
        self.colours = [seat.colour for seat in sight.seats]
        self.decision = sight.view.pending.kind if sight.view.pending else ""


def goods_id(seat: int, good: str) -> str:
    return f"goods:{seat}:{good}"


def labourer_id(seat: int, labourer: int) -> str:
    return f"labourer:{seat}:{labourer}"


def sound_of(good: str) -> str:
    return GOOD_SOUNDS.get(good, "cloth")
