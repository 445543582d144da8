"""The pictures of Gem Rush's rules."""

from __future__ import annotations

from deepseam.boards.diagrams import THEN, Part, arrow, cluster, diagram, in_a_row, sign, sized, walker
from deepseam.boards.gem_rush import words
from deepseam.boards.gem_rush.cards import skill_card
from deepseam.boards.gem_rush.geometry import TILE
from deepseam.boards.gem_rush.looks import Card, Furnace, art, card_back, gem_art
from deepseam.boards.gem_rush.room_art import DoorTag, Room
from deepseam.boards.manual import Catalogue, Exhibit, Illustrations
from deepseam.boards.wording import sentences
from deepseam.language import N_, _
from deepseam.rules.gem_rush import GemRush
from deepseam.rules.gem_rush.layout import Door
from deepseam.rules.gem_rush.mine import Tile
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Sprite

EAST, WEST = 1, 3
_TYPES = {"action": N_("Costs your action"), "movement": N_("Costs a step"), "free": N_("Costs nothing")}
_SYMBOLS = {
    "draw": N_("Draws cards"),
    "reveal": N_("Turns cards up"),
    "dig": N_("Digs for a gem"),
    "keep": N_("Keeps cards"),
    "discard": N_("Discards cards"),
    "name": N_("Names a gem"),
}
_DOOR = DoorTag(Door(("fire-ruby", "mossheart"), 1), EAST, 3, 44)


def _paying(*cards: tuple[str, ...], door: DoorTag = _DOOR) -> Look:
    return in_a_row(*(Card(gems, 96) for gems in cards), THEN, door)


def _facing(tile: Tile, side: int) -> Room:
    return Room(tile, next((turn for turn in range(4) if tile.door(side, turn)), 0))


def _step(game: GemRush, *between: Tile) -> Look:
    """From the entrance eastwards into a room."""
    last = next((tile for tile in game.tiles[1:] if not tile.joins), game.tiles[0])
    rooms = [_facing(game.tiles[0], EAST), *(Room(tile, 0) for tile in between), _facing(last, WEST)]
    way = arrow((20, 0), ((len(rooms) - 1) * TILE - 45, 0), line=9)
    return diagram(*(Part(room, x * TILE) for x, room in enumerate(rooms)), way, sized(walker("guard"), 140, -40, -20))


def _rooms(game: GemRush) -> list[Exhibit]:
    alike: dict[str, list[Tile]] = {}
    for tile in game.tiles:
        alike.setdefault(tile.title, []).append(tile)
    exhibits = []
    for title, (first, *others) in alike.items():
        varied = any(other.effect != first.effect for other in others)
        rule = words.about_room(first).removeprefix(f"{_(title)}: ")
        about = sentences(rule[:1].upper() + rule[1:], _("Others differ in gems or numbers.") if varied else "")
        exhibits.append(Exhibit(Room(first, 0), about, _(title), copies=1 + len(others)))
    return exhibits


def illustrations_of(game: GemRush) -> Illustrations:
    twins = DoorTag(Door(("fire-ruby", "fire-ruby"), 1), EAST, 3, 44)
    ruby, moss = ("fire-ruby", "electrum"), ("mossheart", "soulstone")
    burning = in_a_row(cluster([card_back(70)] * min(5, game.burn), 90, 5), THEN, Furnace(0))
    gems = cluster([Sprite(gem_art(gem), 60) for gem in sorted({gem for card in game.cards for gem in card})], 62, 6)
    bonus = in_a_row(Card(("fire-ruby", "orichalcum"), 96), THEN, sign("+1"), Sprite(art("point-gem"), 56))
    diagrams = {
        "GR-1": [Exhibit(in_a_row(Card(ruby, 96), gems, gap=30), _("A gem card, and the gems that cards show."))],
        "GR-9": [Exhibit(_step(game), _("One step, out through a door."))],
        "GR-11": [Exhibit(burning, _("Every turn of a Crisis ends at the furnace."))],
        "GR-13": [
            Exhibit(_paying(ruby, moss), _("Red and green are paid: build, and score 1."), allowed=True),
            Exhibit(_paying(ruby, ("permafrost", "soulstone")), _("The green gem is missing."), allowed=False),
        ],
        "GR-14": [Exhibit(_paying(ruby, ("diamond-dust",)), _("Diamond Dust stands in for green."), allowed=True)],
        "GR-15": [
            Exhibit(_paying(("fire-ruby", "echoglass"), door=twins), _("Echoglass copies the red gem."), allowed=True)
        ],
        "GR-16": [Exhibit(bonus, _("Pay with the red gem, and the copper bar scores."))],
    }
    diagrams["GR-18"] = [Exhibit(Sprite(art(f"type-{kind}"), 56), _(name)) for kind, name in _TYPES.items()]
    diagrams["GR-19"] = [Exhibit(Sprite(art(f"symbol-{verb}"), 50), _(name)) for verb, name in _SYMBOLS.items()]
    if tunnel := next((tile for tile in game.tiles if tile.joins and tile.joins[EAST] == WEST), None):
        diagrams["GR-21"] = [Exhibit(_step(game, tunnel), _("Through a tunnel, it is still one step."))]
    skills = [Exhibit(card, card.words, card.title) for card in (skill_card(game, skill) for skill in game.skills)]
    return Illustrations(
        diagrams, [Catalogue(_("All the rooms"), _rooms(game)), Catalogue(_("All the skills"), skills)]
    )
