"""Gem Rush's actions. A card is an index into `game.cards`, and a tile one into `game.tiles`."""

from __future__ import annotations

from deepseam.rules.core import TypedAction
from deepseam.rules.core.grids import Cell
from deepseam.rules.gem_rush.mine import SIDES, Side


class ChooseSkill(TypedAction, frozen=True, tag="skill"):
    skill: str


class Discard(TypedAction, frozen=True, tag="discard"):
    """Down to the hand limit, or for an effect."""

    card: int


class Sideways(TypedAction, frozen=True):
    """An action through one side of a room."""

    side: Side

    @property
    def side_index(self) -> int:
        return SIDES.index(self.side)


class ToCell(TypedAction, frozen=True):
    """An action that ends in a cell."""

    x: int
    y: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Step(Sideways, frozen=True, tag="step"):
    """Go through a door into a room."""


class Phase(Sideways, frozen=True, tag="phase"):
    """Go through a wall into a room."""


class Join(TypedAction, frozen=True, tag="join"):
    """Go to another dwarf, by Kinship."""

    seat: int


class Build(Sideways, frozen=True, tag="build"):
    """Begin to pay for a door of the dwarf's own room."""


class WarpBuild(TypedAction, frozen=True, tag="warp-build"):
    """Begin to pay for a door of any room, with a Warpstone."""

    x: int
    y: int
    side: Side

    @property
    def cell(self) -> Cell:
        return self.x, self.y

    @property
    def side_index(self) -> int:
        return SIDES.index(self.side)


class Warp(TypedAction, frozen=True, tag="warp"):
    """Discard a Warpstone to go to any room."""

    card: int
    x: int
    y: int

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Cart(ToCell, frozen=True, tag="cart"):
    """Ride to another mine cart."""


class Lift(ToCell, frozen=True, tag="lift"):
    """Move the Elevator, with all in it."""


class Work(TypedAction, frozen=True, tag="work"):
    """Use a movement room for a step."""


class Recollect(TypedAction, frozen=True, tag="recollect"):
    """Give a card for the top discard."""

    card: int


class Barter(TypedAction, frozen=True, tag="barter"):
    """Use the skill of that name."""


class Draw(TypedAction, frozen=True, tag="draw"):
    """Draw, as the turn's action."""


class Use(TypedAction, frozen=True, tag="use"):
    """Use the dwarf's room, as the turn's action."""


class Farsight(Sideways, frozen=True, tag="farsight"):
    """Use the room through a door, as the turn's action."""


class Stop(TypedAction, frozen=True, tag="stop"):
    """End a Crisis that is won."""


class Spend(TypedAction, frozen=True, tag="spend"):
    """Add a card to the payment."""

    card: int


class PayWith(TypedAction, frozen=True, tag="pay"):
    """Finish the payment, naming the gem-making skills that it uses as `Payment.skills` does."""

    first: str | None = None
    second: str | None = None
    third: str | None = None
    fourth: str | None = None
    fifth: str | None = None

    @property
    def skills(self) -> tuple[str, ...]:
        return self.args


class LayRoom(TypedAction, frozen=True, tag="lay"):
    tile: int
    turn: int
    """Clockwise quarter turns."""


class Choose(TypedAction, frozen=True, tag="choose"):
    """Fix an effect's X."""

    number: int


class Name(TypedAction, frozen=True, tag="name"):
    gem: str


class Keep(TypedAction, frozen=True, tag="keep"):
    """Take a card that is turned up."""

    card: int


class Done(TypedAction, frozen=True, tag="done"):
    """Keep no more cards, or do without the Second Wind."""


class Swap(TypedAction, frozen=True, tag="swap"):
    """Change places with another dwarf."""

    seat: int


class BurnDeck(TypedAction, frozen=True, tag="burn-deck"):
    count: int


class BurnCard(TypedAction, frozen=True, tag="burn"):
    """Burn a card from any hand."""

    card: int


class GiveUp(TypedAction, frozen=True, tag="give-up"):
    """Drop a payment or a discard that the hand cannot finish. Only a state sampled for another seat leads here."""


Opening = Build | WarpBuild
"""An action that begins a payment."""
