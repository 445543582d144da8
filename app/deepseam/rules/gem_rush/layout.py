"""The components, as a layout file gives them."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from deepseam.rules.core import Layout, LayoutError
from deepseam.rules.gem_rush.symbols import Gem, RegularGem, read_row

DEAREST_DOOR = 8
MOST_PIECES = 2000

Title = Annotated[str, Meta(min_length=1, max_length=60)]
Row = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=40)]
Count = Annotated[int, Meta(ge=1, le=100)]
Amount = Annotated[int, Meta(ge=0, le=100)]
Target = Annotated[int, Meta(ge=1, le=999)]
Picture = Literal[
    "entrance", "tunnel", "mine-cart", "warped-mirror", "mystic-elevator", "vein", "forge", "shrine", "twin-seam",
    "special-lode", "quarry", "deep-quarry", "survey-office", "sluice", "prospectors-hut", "great-hall", "smelter",
    "exchange", "dowsing-pool",
]  # fmt: skip
SkillId = Literal[
    "harmonization", "transmutation", "evocation", "permeation", "gilding", "sprint", "hoarding", "foresight",
    "phasing", "salvage", "diligence", "farsight", "prospecting", "mastery", "momentum", "thrift", "recollection",
    "kinship", "barter", "second-wind",
]  # fmt: skip


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Door(Entry, frozen=True):
    cost: Annotated[tuple[RegularGem, ...], Meta(max_length=DEAREST_DOOR)] = ()
    points: Amount = 0


class Card(Entry, frozen=True):
    gems: Annotated[tuple[Gem, ...], Meta(min_length=1, max_length=2)]
    count: Count = 1


class Room(Entry, frozen=True):
    title: Title
    picture: Picture
    type: Literal["action", "movement", "free", "tunnel"]
    gems: Annotated[tuple[Gem, ...], Meta(max_length=2)] = ()
    effect: Row = ()
    shape: Literal["crossing", "bends"] | None = None
    north: Door | None = None
    east: Door | None = None
    south: Door | None = None
    west: Door | None = None
    count: Count = 1

    @property
    def doors(self) -> tuple[Door | None, ...]:
        return self.north, self.east, self.south, self.west

    def check(self) -> None:
        doors = any(door is not None for door in self.doors)
        if self.type == "tunnel":
            if self.shape is None or self.effect or doors:
                raise ValueError("a tunnel has a shape and no effect or doors. Set shape to crossing or bends")
            return
        if self.shape is not None:
            raise ValueError("only a tunnel has a shape. Remove it")
        if not doors:
            raise ValueError("it has no door. Give it one of north, east, south and west")
        verbs = [symbol.verb for symbol in read_row(self.effect)]
        if not verbs:
            raise ValueError("it has no effect. Give it at least one symbol")
        if self.type == "free" and verbs not in (["cart"], ["lift"]):
            raise ValueError('a free room can be used without end. Make its effect ["cart"] or ["lift"]')
        if self.type != "free" and {"cart", "lift"} & set(verbs):
            raise ValueError('cart and lift belong to free rooms. Set type to "free"')


class Skill(Entry, frozen=True):
    id: SkillId
    title: Title
    amount: Count = 1
    least: Amount = 0
    effect: Row = ()

    def check(self) -> None:
        if bool(self.effect) != (self.id == "barter"):
            raise ValueError("barter needs an effect, and no other skill has one. Add or remove it")
        if {"cart", "lift"} & {symbol.verb for symbol in read_row(self.effect)}:
            raise ValueError("cart and lift belong to free rooms. Remove them")


class TurnRules(Entry, frozen=True):
    deal: Amount
    hand_limit: Count
    steps: Count
    draw: Count


class RushRules(Entry, frozen=True):
    target: Target
    crowd: Count
    crowd_target: Target
    short_target: Target
    most_rounds: Annotated[int, Meta(ge=1, le=3000)]


class CrisisRules(Entry, frozen=True):
    target: Target
    skills_extra: Amount
    circle_extra: Amount
    burn: Count
    short_burn: Count
    short_percent: Count


class GemRushLayout(Layout, frozen=True, kw_only=True):
    dwarves: Annotated[tuple[RegularGem, ...], Meta(min_length=1, max_length=70)]
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=1000)]
    skills: Annotated[tuple[Skill, ...], Meta(max_length=200)]
    turn: TurnRules
    rush: RushRules
    crisis: CrisisRules
    entrance: Room
    rooms: Annotated[tuple[Room, ...], Meta(min_length=1, max_length=1000)]

    def check(self) -> None:
        entries: list[tuple[str, Room | Skill]] = [("entrance", self.entrance)]
        entries += [(f"rooms, entry {number}", room) for number, room in enumerate(self.rooms, 1)]
        entries += [(f"skills, entry {number}", skill) for number, skill in enumerate(self.skills, 1)]
        for name, entry in entries:
            try:
                entry.check()
            except ValueError as error:
                raise LayoutError(f"{name} ({entry.title}): {error}.") from error
        if self.entrance.type == "tunnel" or self.entrance.count != 1:
            raise LayoutError("entrance: the dwarves start in one room. Make it no tunnel, with a count of 1.")
        ids = [skill.id for skill in self.skills]
        for index, skill_id in enumerate(ids):
            if skill_id in ids[:index]:
                raise LayoutError(f"skills, entry {index + 1}: {skill_id} is listed twice. Remove one.")
        for name, pieces in (("cards", self.cards), ("rooms", self.rooms)):
            if (total := sum(piece.count for piece in pieces)) > MOST_PIECES:
                raise LayoutError(f"{name}: there are {total}. Lower the counts to {MOST_PIECES} in all.")
