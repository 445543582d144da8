"""The pictures of Gold Mine's rules."""

from __future__ import annotations

from deepseam.boards.diagrams import THEN, Diagram, Part, arrow, diagram, in_a_row, sign, sized, walker
from deepseam.boards.gold_mine.looks import TILE, TileFace, Tokens, nugget_look, tile_face
from deepseam.boards.manual import Catalogue, Exhibit, Illustrations
from deepseam.language import N_, _
from deepseam.match.seats import Colour
from deepseam.rules.gold_mine import GoldMine
from deepseam.table.art.canvas import Look
from deepseam.table.art.dice import Die
from deepseam.table.art.looks import Zoomed

_KINDS = {
    "entrance": (N_("Entrance"), N_("Every miner starts here, and must come back here to win.")),
    "tunnel": (N_("Tunnel"), N_("One step takes you along it to the next tile.")),
    "gold": (N_("Gold chamber"), N_("It gets a nugget when it is laid.")),
    "cavern": (N_("Cavern"), N_("It fits beside anything, and joins every tunnel that faces it.")),
    "passage": (N_("Secret passage"), N_("Doubles or a 7 take you from here to any other passage.")),
    "mud": (N_("Mud puddle"), N_("A miner who enters it stops there.")),
}


def _tile(x: int, sides: str, kind: str = "tunnel", *, y: int = 0, passage: bool = False, mud: bool = False) -> Part:
    return Part(TileFace(kind, (tuple(sides.split()),), passage, mud, x % 4, TILE - 1), x * TILE, y * TILE)


def _miner(x: float, colour: Colour = "red") -> Part:
    return sized(walker("miner", colour), 104, x * TILE, -22)


def _nugget(x: int) -> Part:
    return sized(nugget_look(x, 40), 42, x * TILE)


def _walk() -> Diagram:
    tiles = _tile(0, "E W"), _tile(1, "N E W"), _tile(2, "E W"), _tile(3, "W", "gold")
    return diagram(Part(Die(3), -115), *tiles, _nugget(3), arrow((40, 0), (268, 0)), _miner(0))


def _passage() -> Diagram:
    dice = Part(Die(3), 78, 22, 0.6), Part(Die(4), 124, 22, 0.6)
    ends = _tile(0, "W", passage=True), _tile(2, "E", passage=True)
    return diagram(*ends, *dice, arrow((30, -26), (160, -26)), _miner(0))


def _throw(own: int, other: int) -> Look:
    return in_a_row(
        walker("miner"),
        Die(own),
        sign(">" if own > other else "="),
        Die(other),
        gap=0,
    )


def _fitting() -> list[Exhibit]:
    return [
        Exhibit(diagram(_tile(0, "N E"), _tile(1, "W S")), _("Tunnel meets tunnel."), allowed=True),
        Exhibit(diagram(_tile(0, "N E"), _tile(1, "N S")), _("A tunnel runs into a wall."), allowed=False),
        Exhibit(diagram(_tile(0, "N E1 E2"), _tile(1, "W E")), _("Two tunnels meet one."), allowed=False),
    ]


def _tiles(game: GoldMine) -> list[Exhibit]:
    found: dict[str, list[int]] = {kind: [] for kind in _KINDS}
    for number, tile in enumerate(game.tiles):
        found[tile.kind].append(number)
        found["passage"] += [number] * tile.passage
        found["mud"] += [number] * (tile.mud and game.options["mud_puddles"])
    return [
        Exhibit(
            tile_face(game, min(numbers, key=lambda number: game.tiles[number].passage), 0),
            _(_KINDS[kind][1]),
            _(_KINDS[kind][0]),
            copies=len(numbers),
        )
        for kind, numbers in found.items()
        if numbers
    ]


def illustrations_of(game: GoldMine) -> Illustrations:
    home = diagram(_tile(0, "E", "gold"), _tile(1, "E W"), Part(tile_face(game, 0, 0), 2 * TILE))
    run_home = diagram(*home.parts, arrow((40, 0), (165, 0)), _miner(0), sized(nugget_look(0, 40), 36, -28, 26))
    cavern = diagram(_tile(0, "N E"), _tile(1, "N E S W", "cavern"), _tile(2, "N S"))
    mud = diagram(_tile(0, "E W"), _tile(1, "E W", mud=True), _tile(2, "E W"), arrow((40, 0), (100, 0)), _miner(0))
    chase = diagram(_tile(0, "E W"), _tile(1, "E W"), arrow((40, 0), (110, 0)), _miner(0, "blue"))
    diagrams = {
        "GM-18": [Exhibit(run_home, _("Gather your gold, then run for the entrance."))],
        "GM-12": [Exhibit(_walk(), _("A roll of 3: up to three steps, here to the gold."))],
        "GM-13": [Exhibit(_passage(), _("A 7: in at one passage, and out at another."))],
        "GM-4": _fitting(),
        "GM-5": [Exhibit(cavern, _("A cavern takes tunnels and walls alike."), allowed=True)],
        "GM-15": [
            Exhibit(_throw(5, 2), _("The higher die takes the throw.")),
            Exhibit(_throw(4, 4), _("A tie goes to the challenger.")),
        ],
        "GM-17": [Exhibit(in_a_row(Zoomed(Tokens("bat", 1), 1.6), THEN, chase), _("The bats chase the loser."))],
        "GM-20": [Exhibit(mud, _("The walk ends in the mud."))],
    }
    return Illustrations(diagrams, [Catalogue(_("The tiles"), _tiles(game))])
