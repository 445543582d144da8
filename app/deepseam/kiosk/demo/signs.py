"""What the demo says along its rails: which game this is, whose event, and that a touch is all it takes."""

from __future__ import annotations

from msgspec import Struct
from pygame import FRect
from pygame.transform import smoothscale_by

from deepseam.boards import board_type
from deepseam.kiosk.branding import logo_within, paint_enamel
from deepseam.kiosk.demo.showcase import SIGN_DEPTH, Showcase
from deepseam.language import _
from deepseam.scenes.menus.boxes import GameBox
from deepseam.storage.kiosk_settings import KioskSettings
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Sprite
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import LEFT, RIGHT, cut
from deepseam.table.model.pieces import Piece, Spot
from deepseam.table.theme import CREAM, GOLD, NIGHT, TEXT

HAND = "beckoning"
LONG_RAIL = 1400
BANNER = 620, 76
"""An announcement of this size is enlarged to fill its caption."""


class Invitation(Boxed, frozen=True):
    """It leaves room at its right end for the hand."""

    title: str
    accent: str

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        ink = paint_enamel(canvas, self.accent, min(34, height * 0.3))
        room, title = width - height * 0.9 - 20, max(30, height * 0.24) if self.title else 0
        words = CREAM if ink == GOLD else ink
        canvas.text(self.title, (20, height * 0.1, room, title), max(TEXT, height * 0.19), words, "title", name=True)
        box = 20, height * 0.06 + title, room, height * 0.94 - 13 - title
        canvas.text(_("Touch to play"), box, height * 0.48, ink, "title")
        for share, alpha in ((0.2, "50"), (0.13, "a0"), (0.06, "ff")):
            canvas.circle(width - height * 0.58, height * 0.34, height * share, ink + alpha, height * 0.02)


class Caption(Boxed, frozen=True):
    """A game's box and title, and if there is room what it is about."""

    game: str

    def paint(self, canvas: Canvas) -> None:
        width, height = self.size
        manual, left = board_type(self.game).manual, 0.0
        if width > 3.5 * height:
            box = GameBox(self.game, 400).painted(max(1, canvas.scale)).surface
            box = smoothscale_by(box, canvas.scale * height / box.height)
            canvas.paste(box, height * 0.66, height / 2)
            left = height * 1.32 + 20
        blurb = height * 0.44 if height > 130 else 0
        title = left, 0, width - left, height - blurb
        canvas.text(_(manual.title), title, min(96, title[3] * 0.72), GOLD, "title", "left", outline=NIGHT)
        if blurb:
            box_of_blurb = left, height - blurb, width - left, blurb
            canvas.text(_(manual.blurb), box_of_blurb, height * 0.18, CREAM, align="left", top=True)


class Signs(Struct):
    pieces: list[Piece] = []
    captions: dict[str, Frame] = {}
    """The frames in which the game is named, and its announcements are made."""

    def put(self, name: str, look: Look, frame: str, room: FRect, height: float = 8) -> None:
        self.pieces.append(Piece(f"{name}:{frame}", look, Spot(frame, *room.center), height=height))


def signs_of(showcase: Showcase, host: KioskSettings, game: str) -> Signs:
    """With no `game`, the invitation has the rail to itself."""
    signs = Signs()
    totem = len(showcase.signs) == 2
    for name in showcase.signs:
        frame = showcase.frames[name]
        room = FRect(0, 0, frame.width, frame.height)
        upper = totem and name == showcase.signs[0]
        names_game = bool(game) and (upper or not totem)
        has_logo = upper != bool(game) if totem else frame.width >= LONG_RAIL or not game
        if has_logo and (logo := logo_within(host, min(room.height * 2.2, room.width / 4), room.height)):
            signs.put("logo", logo, name, room if upper else cut(room, RIGHT, logo.width))
            cut(room, RIGHT, 14)
            if not game and room.width > LONG_RAIL:
                cut(room, LEFT, logo.width + 14)
        if not upper:
            width = min(room.height * 4.7, room.width * (0.55 if names_game else 1))
            _invite(signs, host, name, cut(room, RIGHT, width) if names_game else room.inflate(width - room.width, 0))
            cut(room, RIGHT, 16)
        if names_game:
            cut(room, LEFT, 6)
            signs.put("caption", Caption(*room.size, game), name, room, height=0)
            middle = frame.to_pixels(*room.center)
            zoom = max(1, min(room.height / BANNER[1], room.width / BANNER[0]))
            size = room.width / zoom, room.height / zoom
            signs.captions[f"caption:{name}"] = Frame.around(
                middle, size, frame.scale * zoom, frame.angle, depth=SIGN_DEPTH + 1
            )
    return signs


def _invite(signs: Signs, host: KioskSettings, frame: str, room: FRect) -> None:
    signs.put("invitation", Invitation(*room.size, host.title, host.accent), frame, room)
    at = Spot(frame, room.right - room.height * 0.46, room.height * 0.58, -14)
    signs.pieces.append(Piece(f"{HAND}:{frame}", Sprite("table/hand", room.height * 0.44), at, layer=1, height=8))
