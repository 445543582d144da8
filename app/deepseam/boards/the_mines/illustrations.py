"""The pictures of the rules of The Mines."""

from __future__ import annotations

from deepseam.boards.diagrams import THEN, Part, arrow, diagram, in_a_row, sign, sized, walker
from deepseam.boards.manual import Catalogue, Exhibit, Illustrations
from deepseam.boards.the_mines import words
from deepseam.boards.the_mines.geometry import HEX_WIDTH
from deepseam.boards.the_mines.looks import ChamberFace, Rock, card_back, card_face, path_look
from deepseam.language import _
from deepseam.rules.the_mines import TheMines
from deepseam.rules.the_mines.layout import Card
from deepseam.table.art.canvas import Look
from deepseam.table.art.looks import Zoomed

CARD = 110
SMALL = 0.56
"""The size of a chamber beside a card."""


def _chamber(x: int, east: int = 0, floor: str = "floor-1", yields: int = 2) -> Part:
    return Part(ChamberFace(f"the_mines/{floor}", (0, east, 0, 0, 0, 0), yields), x * HEX_WIDTH)


def _field(*parts: Part) -> Look:
    """With a miner in its first chamber."""
    return Zoomed(diagram(*parts, sized(walker("caver"), 190, -10, -66)), SMALL)


def _by_strength(game: TheMines, kind: str) -> list[Card]:
    return sorted(
        (card for card in game.layout.cards if card.kind == kind and card.count), key=lambda card: card.strength
    )


def _with_actions(game: TheMines, weak: Card, strong: Card) -> dict[str, list[Exhibit]]:
    faces = card_face(game, weak.id, CARD), card_face(game, strong.id, CARD)
    wall = _field(_chamber(0, strong.strength), Part(Rock(1, glints=False), HEX_WIDTH))
    digs = [Exhibit(in_a_row(faces[1], wall), _("A circle for each stud: the wall falls."), allowed=True)]
    if weak.strength < strong.strength:
        digs.append(Exhibit(in_a_row(faces[0], wall), _("Too few circles for this wall."), allowed=False))
    miners = [Zoomed(each, 1.5) for each in (walker("caver"), walker("caver", "blue"))]
    fight = in_a_row(miners[0], faces[1], faces[0], sign(">"), faces[1], miners[1])
    return {"TM-8": digs, "TM-11": [Exhibit(fight, _("Red's cards add up to more, so Red wins."))]}


def _move(game: TheMines, card: Card) -> Exhibit:
    steps = min(3, card.strength)
    chambers = [_chamber(x, floor=f"floor-{x + 1}") for x in range(steps + 1)]
    paths = [Part(path_look(), (x + 0.5) * HEX_WIDTH) for x in range(steps)]
    way = _field(*chambers, *paths, arrow((70, -50), (steps * HEX_WIDTH, -50), line=11))
    return Exhibit(in_a_row(card_face(game, card.id, CARD), way), _("One path for each triangle."))


def _entry(game: TheMines, card: Card) -> Exhibit:
    face = card_face(game, card.id, 150)
    return Exhibit(face, words.about_card(face), face.title, copies=0 if face.crystal else card.count)


def illustrations_of(game: TheMines) -> Illustrations:
    kinds = {
        "action": _("Circles dig and fight."),
        "movement": _("Triangles move."),
        "combo": _("Squares play more cards."),
    }
    cards = {kind: found for kind in kinds if (found := _by_strength(game, kind))}
    rocks = [Zoomed(Rock(1, glints), SMALL) for glints in (False, True)]
    crystal = Zoomed(_chamber(0, floor="crystal-chamber").look, SMALL)
    mining = in_a_row(_field(_chamber(0)), THEN, card_back(80), card_back(80))
    diagrams = {
        "TM-5": [
            Exhibit(rocks[0], _("Plain rock never hides the Crystal.")),
            Exhibit(in_a_row(rocks[1], THEN, crystal), _("Glinting rock may.")),
        ],
        "TM-3": [Exhibit(card_face(game, each[0].id, CARD), kinds[kind]) for kind, each in cards.items()],
        "TM-10": [Exhibit(mining, _("Two cards on the floor: mining here draws two."))],
    }
    if "action" in cards:
        diagrams |= _with_actions(game, cards["action"][0], cards["action"][len(cards["action"]) // 2])
    if "movement" in cards:
        diagrams["TM-9"] = [_move(game, cards["movement"][len(cards["movement"]) // 2])]
    listed = [*(card for each in cards.values() for card in each), *game.layout.crystals]
    return Illustrations(diagrams, [Catalogue(_("The cards"), [_entry(game, card) for card in listed])])
