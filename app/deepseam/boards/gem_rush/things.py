"""What Gem Rush's pieces stand for."""

from __future__ import annotations

from deepseam.boards.things import Thing
from deepseam.rules.core.grids import Cell


class GemCard(Thing, frozen=True, tag="card"):
    number: int


class SmallCard(Thing, frozen=True, tag="small"):
    """A card of an open hand, as it lies on its seat's mat."""

    number: int


class Deck(Thing, frozen=True, tag="deck"):
    pass


class DiscardPile(Thing, frozen=True, tag="discards"):
    pass


class MineRoom(Thing, frozen=True, tag="room"):
    tile: int


class RoomStack(Thing, frozen=True, tag="rooms"):
    pass


class DoorOf(Thing, frozen=True, tag="door"):
    cell: Cell
    side: int

    @property
    def id(self) -> str:
        return f"door:{self.cell[0]},{self.cell[1]},{self.side}"


class Gate(Thing, frozen=True, tag="gate"):
    """What shuts a doorway until it is paid for."""

    cell: Cell
    side: int


class LitPlace(Thing, frozen=True, tag="place"):
    cell: Cell


class DwarfOf(Thing, frozen=True, tag="dwarf"):
    seat: int


class SkillOf(Thing, frozen=True, tag="skill"):
    seat: int
    skill: str


class TheFurnace(Thing, frozen=True, tag="furnace"):
    pass
