"""What the demo shows between games: today's challenge with its leaders, and the host's slides."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import FRect, Surface

from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.challenge import ranking_of
from deepseam.kiosk.demo.showcase import Showcase
from deepseam.kiosk.pictures import Print
from deepseam.language import _
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.menus.challenge import aim_of
from deepseam.storage.leaderboard import Challenge
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Plate, Zoomed
from deepseam.table.layout.frames import rotated
from deepseam.table.layout.screen import BOTTOM, LEFT, RIGHT, TOP, cut, seen_from
from deepseam.table.model.pieces import SCREEN, Piece, Spot
from deepseam.table.theme import CREAM, GOLD, NIGHT, TEXT

HALF = 376, 390
"""The size of the challenge's bill, and of its ranking."""
LEADERS = 5


class Bill(Boxed, frozen=True):
    game: str
    aim: str

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        canvas.text(_("Challenge of the day"), (8, 0, width - 16, 84), 36, GOLD, "title", outline=NIGHT)
        canvas.look(GameBox(self.game, 290), width / 2 - 30, 198)
        canvas.sprite("table/trophy", width - 70, 246, 124, 140)
        canvas.text(self.aim, (8, height - 72, width - 16, 72), TEXT + 2, CREAM)


def _stands(showcase: Showcase) -> Iterator[tuple[int, FRect]]:
    """The room for a poster, and the side that it faces: on a flat screen, one for each."""
    room = FRect([each / showcase.unit for each in showcase.area]).inflate(-24, -24)
    if not showcase.flat:
        yield BOTTOM, room
        return
    ends, sides = ((LEFT, RIGHT), (BOTTOM, TOP)) if room.w > room.h else ((BOTTOM, TOP), (LEFT, RIGHT))
    for pair, depth in ((ends, max(room.size) * 0.26), (sides, min(room.size) / 2)):
        for side in pair:
            yield side, cut(room, side, depth)


def slide_pieces(showcase: Showcase, picture: Surface) -> list[Piece]:
    pieces = []
    for side, room in _stands(showcase):
        look = Print.within(picture, *seen_from(side, room.inflate(-20, -20)))
        pieces.append(Piece(f"slide:{side}", look, Spot(SCREEN, *room.center, side), height=8))
    return pieces


def challenge_pieces(showcase: Showcase, app: KioskApp, challenge: Challenge) -> list[Piece]:
    halves: dict[str, Look] = {
        "bill": Bill(*HALF, challenge.deal.game, aim_of(challenge)),
        "leaders": ranking_of(app, challenge, HALF, LEADERS),
    }
    pieces = []
    for side, room in _stands(showcase):
        width, height = seen_from(side, room)
        columns, rows = (2, 1) if width > height else (1, 2)
        size = columns * (HALF[0] + 12) + 16, rows * (HALF[1] + 12) + 16
        zoom = min((width - 24) / size[0], (height - 24) / size[1])
        plaque = Plate(size[0] * zoom, size[1] * zoom, "plaque", 24 * zoom)
        pieces.append(Piece(f"plaque:{side}", plaque, Spot(SCREEN, *room.center, side), height=8))
        apart = (columns - 1) * (HALF[0] + 12) * zoom / 2, (rows - 1) * (HALF[1] + 12) * zoom / 2
        for way, (name, look) in zip((-1, 1), halves.items(), strict=True):
            at = Spot(SCREEN, *room.center, side).moved(*rotated(way * apart[0], way * apart[1], side))
            pieces.append(Piece(f"{name}:{side}", Zoomed(look, zoom), at, layer=1, height=0))
    return pieces
