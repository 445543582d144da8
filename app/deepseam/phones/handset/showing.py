"""A layout's panes, pieces and gestures, as the page is sent them."""

from __future__ import annotations

from collections.abc import Iterable

from pygame import FRect

from deepseam.phones.handset.layout import Layout
from deepseam.phones.handset.pictures import Album, Sitting, density_for
from deepseam.phones.handset.room import HAND, MATS, OWN_MAT
from deepseam.phones.handset.screen import Button, Closeup, Gesture, Pane, Shown
from deepseam.table.art.canvas import Box
from deepseam.table.art.cardboard import SLANT
from deepseam.table.art.dice import Die
from deepseam.table.layout.screen import LEAST_UNIT
from deepseam.table.layout.seating import GAP, MAT_HEIGHT
from deepseam.table.model.moves import Move
from deepseam.table.model.pieces import BOARD, TRAY, Piece
from deepseam.table.theme import LEAST_TEXT, USABLE

DENSITY = {BOARD: 0.62, TRAY: 0.7, MATS: 0.7, OWN_MAT: 0.9, HAND: 1.25}
"""A picture's pixels to a unit in each pane; twice as many on a sharp screen."""
CLOSEUP_PIXELS = 640
SMALLEST_HAND, SCROLLED_HAND = 0.72, 0.92
"""Shares of its full size: the least at which all of a hand is shown, and that of one which scrolls."""


def rounded(box: Iterable[float]) -> Box:
    left, top, width, height = (round(float(each), 1) for each in box)
    return left, top, width, height


def panes_of(layout: Layout) -> list[Pane]:
    spread, room = layout.spread, layout.room
    legible = LEAST_TEXT / spread.smallest_text if spread.smallest_text else 0
    board = Pane(
        name=BOARD,
        box=rounded(room.board),
        extent=rounded(spread.extent),
        scene=rounded(spread.scene) if spread.scene else None,
        least=round(max(legible, spread.least_zoom * LEAST_UNIT), 3),
    )
    return [board, *(_strip(layout, name) for name in (TRAY, MATS, HAND, OWN_MAT) if name in room.strips)]


def _strip(layout: Layout, name: str) -> Pane:
    room = layout.room
    box, scale = room.strips[name]
    ends = [along + room.frames[frame].width for frame, (pane, along) in room.homes.items() if pane == name]
    if name == TRAY:
        extent = FRect(0, 0, ends[0], room.frames[TRAY].height)
    elif name == HAND:
        cards = layout.cards or FRect(ends[0] / 2, 0, 1, 1)
        extent = FRect(cards.left - GAP, -GAP / 2, cards.width + 2 * GAP, layout.board.needs.hand)
        fitting = box.width / extent.width
        scale = min(scale, fitting if fitting >= scale * SMALLEST_HAND else scale * SCROLLED_HAND)
    else:
        extent = FRect(-GAP, 0, max(ends) + 2 * GAP, MAT_HEIGHT)
    return Pane(name=name, box=rounded(box), extent=rounded(extent), scale=round(scale, 3))


def _order(piece: Piece) -> tuple[float, float]:
    """As on the big table, cardboard on the board lies under all else in its layer, from the upper left."""
    if piece.at.frame == BOARD and piece.look.thickness:
        return piece.layer, SLANT.dot((piece.at.x, piece.at.y)) - 1e9
    return piece.layer, 0


def shown(layout: Layout, pieces: Iterable[Piece], album: Album, *, sharp: bool) -> list[Shown]:
    """A place where nothing can go now is left out."""
    used = {name for key in layout.moves for name in key}
    seen = [each for each in pieces if each.at.frame in layout.room.homes and (not each.slot or each.id in used)]
    return [_shown(layout, piece, album, sharp=sharp, used=piece.id in used) for piece in sorted(seen, key=_order)]


def _shown(layout: Layout, piece: Piece, album: Album, *, sharp: bool, used: bool) -> Shown:
    """Quarter turns are painted, so that edges and shadows fall one way. The page turns the picture by the rest."""
    pane, along = layout.room.homes[piece.at.frame]
    look, angle = piece.look.posed(piece.at.angle)
    painted = round(angle / 90) * 90
    density = density_for(look, DENSITY[pane] * (1 + sharp))
    lights_itself = piece.slot and not piece.height
    glow = piece.glow or (USABLE if used and not lights_itself else "")
    return Shown(
        id=piece.id,
        pane=pane,
        at=(round(piece.at.x + along, 1), round(piece.at.y, 1), round(angle, 1)),
        size=(round(look.size[0], 1), round(look.size[1], 1)),
        picture=album.name(Sitting(look, density, painted % 360, piece.height)),
        painted=painted,
        density=density,
        halo=glow and album.name(Sitting(look, density / 2, painted % 360, glow=glow)),
        glows=bool(piece.glow),
        quiet=used and piece.glow == "",
        source=piece.source if isinstance(piece.source, str) else "",
        sink=piece.sink if isinstance(piece.sink, str) else "",
        slot=piece.slot,
        solid=piece.solid,
        round=look.is_round,
        loose=bool(piece.heap),
        face_down=not piece.face_up,
        tumbles=isinstance(look, Die),
        tells=bool(piece.about or piece.closeup),
    )


def gesture_of(move: Move) -> Gesture:
    return Gesture(
        pick=move.pick,
        to=move.to or "",
        direct=move.direct,
        flicks=move.throw or move.pull is not None,
        repeats=move.repeats,
        twins=move.twins,
    )


def buttons_of(layout: Layout) -> list[Button]:
    roles = layout.board.needs.roles
    return [
        Button(id=name, words=choice.words, place=roles.index(choice.role))
        for name, choice in layout.spread.choices.items()
        if (name, "") in layout.moves
    ]


def closeup_of(piece: Piece, album: Album) -> Closeup:
    look = piece.closeup or piece.look
    density = density_for(look, min(5, CLOSEUP_PIXELS / max(look.size)))
    return Closeup(piece=piece.id, picture=album.name(Sitting(look, density)), words=piece.about)
