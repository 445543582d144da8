"""The components, as typed into a layout file."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deepseam.rules.core import Layout, LayoutError
from deepseam.rules.core.checks import check_ids

PLAYER_COUNTS = range(2, 7)

CardKind = Literal["action", "movement", "combo"]
ChamberKind = Literal["plain", "shop", "crystal"]
Strength = Annotated[int, Meta(ge=1, le=40)]
Yield = Annotated[int, Meta(ge=1, le=30)]
Count = Annotated[int, Meta(ge=0, le=300)]


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]*\Z", max_length=40)]
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    kind: CardKind
    strength: Strength
    count: Count = 1


class Tile(Struct, frozen=True, forbid_unknown_fields=True):
    """A chamber as it lies in the box."""

    kind: ChamberKind
    yields: Yield
    walls: Annotated[tuple[Strength, ...], Meta(min_length=6, max_length=6)]
    count: Count = 1


class FieldSize(Struct, frozen=True, forbid_unknown_fields=True):
    chambers_per_player: Annotated[int, Meta(ge=2, le=150)]
    rows: Annotated[tuple[Annotated[int, Meta(ge=3, le=100)], ...], Meta(min_length=5, max_length=5)]

    def row(self, players: int) -> int:
        return self.rows[PLAYER_COUNTS.index(players)]


class MinesLayout(Layout, frozen=True, forbid_unknown_fields=True, kw_only=True):
    game: Literal["the-mines"]
    format: Literal[1] = 1
    hand_limit: Annotated[int, Meta(ge=2, le=100)]
    shops_per_player: Annotated[int, Meta(ge=0, le=10)]
    shop_cards: Annotated[int, Meta(ge=1, le=50)]
    crystal_draw: Annotated[int, Meta(ge=0, le=20)]
    entrance_strength: Strength
    entrance_yield: Yield
    field: FieldSize
    short_field: FieldSize
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=100)]
    crystals: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=30)]
    chambers: Annotated[tuple[Tile, ...], Meta(min_length=2, max_length=1000)]

    def check(self) -> None:
        self._check_cards()
        self._check_chambers()
        self._check_field("field", self.field)
        self._check_field("short_field", self.short_field)

    def _check_cards(self) -> None:
        check_ids("cards and crystals", (card.id for card in self.cards + self.crystals))
        for index, crystal in enumerate(self.crystals, 1):
            if crystal.count != 1:
                raise LayoutError(f"crystals, entry {index}: there is one of each Crystal card. Remove its count.")
        for kind in ("action", "movement"):
            if not any(card.count for card in self.cards if card.kind == kind):
                raise LayoutError(f"cards: the deck has no {kind} card. Add one with a count of at least 1.")

    def _check_chambers(self) -> None:
        crystals = sum(tile.count for tile in self.chambers if tile.kind == "crystal")
        if crystals != 1:
            raise LayoutError(f'chambers: {crystals} are of kind "crystal". Make it exactly one.')
        strongest = self._strongest_dig()
        walls = {f"chambers, entry {index}": max(tile.walls) for index, tile in enumerate(self.chambers, 1)}
        for entry, wall in (walls | {"entrance_strength": self.entrance_strength}).items():
            if wall > strongest:
                raise LayoutError(
                    f"{entry}: no hand can dig a wall of {wall}. Lower it to {strongest}, or add stronger cards."
                )

    def _strongest_dig(self) -> int:
        plays = max((card.strength for card in self.cards if card.kind == "combo" and card.count), default=1)
        tools = [card.strength for card in self.cards if card.kind == "action" for _ in range(card.count)]
        return sum(sorted(tools, reverse=True)[: min(plays, self.hand_limit - 1)])

    def _check_field(self, name: str, size: FieldSize) -> None:
        if size.chambers_per_player <= self.shops_per_player:
            raise LayoutError(f"{name}: the shops leave no room for the Crystal. Raise chambers_per_player.")
        for players in PLAYER_COUNTS:
            row, most = size.row(players), players * size.chambers_per_player
            if not players < row <= most:
                raise LayoutError(f"{name}: rows of {row} do not suit {players} players. Use {players + 1} to {most}.")
