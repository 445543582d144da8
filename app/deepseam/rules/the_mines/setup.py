"""What follows from the layout, the players and the options. The rules see the game as this."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from deepseam.rules.core import EDITION, Option, SetupError
from deepseam.rules.core.stacked import StackedGame
from deepseam.rules.the_mines.field import Chamber, Field, Paths
from deepseam.rules.the_mines.layout import PLAYER_COUNTS, ChamberKind, MinesLayout, Tile
from deepseam.rules.the_mines.state import State, View

HEAD_START_CARDS = (2, 4, 7)


def _tiles_of_kind(layout: MinesLayout, kind: ChamberKind) -> list[int]:
    return [index for index, tile in enumerate(layout.chambers) if tile.kind == kind for _ in range(tile.count)]


def _turnings(index: int, tile: Tile) -> list[Chamber]:
    return [Chamber(tile.kind, tile.yields, tile.walls[-by:] + tile.walls[:-by], index, by) for by in range(6)]


class Setup(StackedGame[MinesLayout, State, View]):
    id = "the-mines"
    player_counts = PLAYER_COUNTS
    own_options = (Option("hand_limit", True), Option("immunity", True), Option("robbing", True))
    presets = MappingProxyType({"printed": {"hand_limit": False, "immunity": False}, "gentle": {"robbing": False}})
    layout_type = MinesLayout
    state_type = State

    def __init__(
        self, layout: MinesLayout, players: int, options: Mapping[str, object], edition: int = EDITION
    ) -> None:
        super().__init__(layout, players, options, edition)
        layout.check()
        size = layout.short_field if self.options["short"] else layout.field
        self.hand_limit = layout.hand_limit if self.options["hand_limit"] else None
        self.immunity: bool = self.options["immunity"]
        self.robbing: bool = self.options["robbing"]
        self.fights_bar_mining = edition > 1
        self.field = Field(players, players * size.chambers_per_player, size.row(players))

        self.cards = {card.id: card for card in layout.cards + layout.crystals}
        self.kind = {card.id: card.kind for card in self.cards.values()}
        self.strength = {card.id: card.strength for card in self.cards.values()}
        self.deck = [card.id for card in layout.cards for _ in range(card.count)]
        self.crystals = [card.id for card in layout.crystals]

        shops = players * layout.shops_per_player
        plain = len(self.field.chambers) - shops - 1
        self.needed: dict[ChamberKind, int] = {"crystal": 1, "shop": shops, "plain": plain}
        """How many chambers of each kind the field takes."""
        self.box = {kind: _tiles_of_kind(layout, kind) for kind in self.needed}
        self.entrance = Chamber("entrance", layout.entrance_yield, (layout.entrance_strength,) * 6, -1, 0)
        self.faces = [_turnings(index, tile) for index, tile in enumerate(layout.chambers)]
        self._check_supply()

    def _check_supply(self) -> None:
        for kind, needed in self.needed.items():
            if len(self.box[kind]) < needed:
                raise SetupError(
                    f"{self.players} players need {needed} {kind} chambers, but the layout has {len(self.box[kind])}."
                )
        held = self.players * (self.hand_limit or 0)
        if len(self.deck) <= held:
            raise SetupError(
                f"{self.players} full hands hold {held} cards, so the layout's deck of {len(self.deck)} could run dry."
                " Add cards or lower hand_limit."
            )

    def head_start_of(self, size: int) -> int:
        """TM-19: cards, no more than a hand holds, and few enough for every seat to have them."""
        return min(HEAD_START_CARDS[size - 1], self.layout.hand_limit, len(self.deck) // (self.players + 1))

    def may_attack(self, table: State | View, rival: int) -> bool:
        """TM-18: without robbing, only the Crystal is fought over."""
        return self.robbing or rival == table.carrier

    def total(self, cards: Iterable[str]) -> int:
        """TM-3: the icons on some cards."""
        return sum(map(self.strength.__getitem__, cards))

    def chamber(self, state: State, place: int) -> Chamber:
        """What lies on a place, face up or not."""
        tile, turned = state.tiles[place]
        return self.entrance if tile < 0 else self.faces[tile][turned]

    def walls_of(self, place: int, chamber: Chamber, paths: Paths) -> dict[int, int]:
        """TM-8: the places that can be dug to from a chamber, and the strength of its own wall towards each."""
        joined, walls = paths[place], chamber.walls
        return {other: walls[side] for other, side in self.field.sides[place].items() if other not in joined}

    def walls(self, view: View, place: int | None = None) -> dict[int, int]:
        """The strength to dig to each neighbour not yet joined to a place: by default, where the turn's miner is."""
        place = view.places[view.turn.seat] if place is None else place
        chamber = view.chambers[place]
        return {} if chamber is None else self.walls_of(place, chamber, view.paths)
