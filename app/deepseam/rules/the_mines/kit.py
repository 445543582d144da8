"""A layout unpacked for one player count: the tables that the rules look things up in."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from deepseam.rules.core import Action, Options, SetupError, act
from deepseam.rules.the_mines.field import Field, Paths
from deepseam.rules.the_mines.layout import ChamberKind, MinesLayout


class Chamber(Struct, frozen=True, gc=False):
    """A chamber, or an entrance, as it lies on the table."""

    kind: ChamberKind | Literal["entrance"]
    yields: int
    walls: tuple[int, ...]
    """The strengths of sides 0-5, clockwise from north-east."""
    tile: int
    """Its entry in the layout's chambers; -1 for an entrance."""
    turned: int
    """By how many sides clockwise."""


class Kit:
    def __init__(self, layout: MinesLayout, players: int, options: Options, edition: int) -> None:
        size = layout.short_field if options["short"] else layout.field
        self.layout = layout
        self.players = players
        self.hand_limit = layout.hand_limit if options["hand_limit"] else None
        self.immunity: bool = options["immunity"]
        self.fights_bar_mining = edition > 1
        self.field = Field(players, players * size.chambers_per_player, size.row(players))
        self.cards = {card.id: card for card in layout.cards + layout.crystals}
        self.kind = {card.id: card.kind for card in self.cards.values()}
        self.strength = {card.id: card.strength for card in self.cards.values()}
        self.deck = [card.id for card in layout.cards for _ in range(card.count)]
        self.crystals = [card.id for card in layout.crystals]

        shops = players * layout.shops_per_player
        self.needed: dict[ChamberKind, int] = {"crystal": 1, "shop": shops}
        self.needed["plain"] = len(self.field.chambers) - shops - 1
        self.box = {
            kind: [index for index, tile in enumerate(layout.chambers) if tile.kind == kind for _ in range(tile.count)]
            for kind in self.needed
        }
        self._check_supply()
        self.entrance = Chamber("entrance", layout.entrance_yield, (layout.entrance_strength,) * 6, -1, 0)
        self.faces = [
            [Chamber(tile.kind, tile.yields, tile.walls[-by:] + tile.walls[:-by], index, by) for by in range(6)]
            for index, tile in enumerate(layout.chambers)
        ]

        self.with_card = {
            verb: {card: act(verb, card) for card in self.cards} for verb in ("pick", "combo", "buy", "discard")
        }
        self.with_place = {verb: [act(verb, place) for place in self.field.places] for verb in ("enter", "dig", "walk")}
        self.moves: dict[str, list[Action]] = {
            card: [act("move", card, place) for place in self.field.places]
            for card in self.cards
            if self.kind[card] == "movement"
        }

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

    def total(self, cards: list[str] | tuple[str, ...]) -> int:
        """TM-3: the icons on some cards."""
        return sum(map(self.strength.__getitem__, cards))

    def walls(self, place: int, chamber: Chamber, paths: Paths) -> dict[int, int]:
        """TM-8: the places that can be dug to from a chamber, and the strength of its own wall towards each."""
        joined, walls = paths[place], chamber.walls
        return {other: walls[side] for other, side in self.field.sides[place].items() if other not in joined}
