"""The countryside, the stations, their sites and the route cards."""

from __future__ import annotations

from itertools import pairwise

from pygame import Vector2

from deepseam.boards.daffodil_line.geometry import CARD, PICTURE, SITE, site_width
from deepseam.boards.daffodil_line.looks import GREEN, SMALL, art, good_art, paint_points
from deepseam.table.art.canvas import Canvas, Look, Point, round_corners
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import CREAM, INK, NIGHT, SEAT_COLOURS

FRONT = "#c8321a"


def rubble_art(count: int) -> str:
    return art(f"rubble-{min(6, count)}")


class Countryside(Boxed, frozen=True):
    """The map, with the surveyed line across it and arrows that show which way it runs."""

    picture: str
    line: tuple[Point, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.rect(canvas.whole, "#efe3c2", 12)
        land = Canvas(self.width - 6, self.height - 6, canvas.scale)
        land.picture(self.picture, (-16, -16, self.width + 26, self.height + 26))
        land.rect(land.whole, "#17351c30")
        canvas.paste(round_corners(land.surface, 10 * canvas.scale), self.width / 2, self.height / 2)
        pieces = [self.line[start : start + 7] for start in range(0, len(self.line) - 1, 6)]
        for colour, width in (("#6b5433", 20), ("#d8c08c", 15)):
            for piece in pieces:
                canvas.line(piece, colour, width)
        for start, end in pairwise(self.line):
            if start != end:
                at, ahead = Vector2(start), (Vector2(end) - start).normalize() * 5
                corners = at - ahead + ahead.rotate(90), at + ahead, at - ahead - ahead.rotate(90)
                canvas.polygon([(corner.x, corner.y) for corner in corners], "#8a6c3e")


class StationCard(Boxed, frozen=True):
    name: str
    picture: str
    surveyor: int
    daffodil: bool
    reached: bool
    picture_height: float

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 8)
        width = self.width
        canvas.picture(self.picture, (0, 20, width, self.picture_height - 20), 4)
        canvas.rect((0, 0, width, 24), GREEN if self.reached else "#4d4a44", 8)
        canvas.rect((0, 12, width, 12), GREEN if self.reached else "#4d4a44")
        canvas.text(self.name, (2, 0, width - 4, 25), 19, CREAM, "title")
        left = width - 51
        canvas.rect((left, PICTURE - 26, 49, 24), "#f6ecd4e8", 8)
        canvas.sprite(art("icon-surveyor"), left + 12, PICTURE - 14, 22)
        canvas.text(str(self.surveyor), (left + 22, PICTURE - 26, 26, 24), SMALL, INK, "bold")
        if self.daffodil:
            canvas.sprite(art("daffodil"), width - 14, PICTURE - 34, 24)


class SiteTile(Look, frozen=True):
    kind: str
    cost: int
    """For a dig site, the rubble that is left."""
    points: int
    daffodil: bool
    as_track: bool
    owner: str
    """A seat's colour, `closed`, or nothing."""

    @property
    def size(self) -> tuple[float, float]:
        return site_width(self.daffodil or self.as_track), SITE[1]

    def paint(self, canvas: Canvas) -> None:
        box, closed = canvas.inset(1.5), self.owner == "closed"
        canvas.rect(box, "#b3aa98" if closed else "#ecd6a8" if self.kind == "dig" else "#fffaf0", 6)
        if closed:
            canvas.sprite(
                art("icon-track" if self.as_track else "icon-building"), canvas.width / 2, 23, 30, tint="#7d7565"
            )
            return
        if self.owner:
            canvas.rect(box, SEAT_COLOURS[self.owner] + "70", 6)
        canvas.rect(box, "#8a7450", 6, 1.2)
        if not self.owner:
            if self.kind == "dig":
                canvas.sprite(rubble_art(self.cost), 32, 22, 27, tint="#3a2410")
                canvas.sprite(rubble_art(self.cost), 31.5, 21, 26)
            else:
                canvas.sprite(good_art(self.kind), 31.5, 23, 25)
            canvas.text(str(self.cost), (4, 10, 15, 26), 20, INK, "bold", minor=self.cost > 9)
        paint_points(canvas, 61.5, 23, self.points, 32)
        if self.daffodil or self.as_track:
            picked = bool(self.owner) and not self.as_track
            gifts = [gift for gift, given in (("icon-track", self.as_track), ("daffodil", self.daffodil)) if given]
            for index, gift in enumerate(gifts):
                y = 23 + (index - (len(gifts) - 1) / 2) * 19
                canvas.sprite(art(gift), 89, y, 23, alpha=0.35 if picked else 1)


class RouteCard(Look, frozen=True):
    canal: bool
    cost: int
    left: int
    points: int
    laid: bool
    owned: bool

    size = CARD

    def paint(self, canvas: Canvas) -> None:
        name = "route-canal" if self.canal else "route-track"
        name += "-laid" if self.laid else "-filled" if self.canal and not self.left else ""
        canvas.picture(art(name), canvas.whole, stretch=True)
        canvas.rect(canvas.whole, CREAM, 6, 2.5)
        if self.left and self.canal:
            filled = self.cost - self.left
            if filled:
                canvas.rect((3, 16, 78 * filled / self.cost, 30), "#b08a55", 6)
                canvas.sprite(rubble_art(filled), 24, 24, 44)
            self._tag(canvas, f"{filled}/{self.cost}", 42)
        elif self.left:
            canvas.sprite(rubble_art(self.left), 39, 25, 68, tint="#3a2410")
            canvas.sprite(rubble_art(self.left), 38, 23, 64)
            self._tag(canvas, str(self.left), 26)
        if self.owned or not self.laid:
            paint_points(canvas, 67, 17, self.points, 32)

    def _tag(self, canvas: Canvas, words: str, width: float) -> None:
        box = 2, 37, width, 23
        canvas.rect(box, NIGHT, 11)
        canvas.text(words, box, SMALL, CREAM, "bold")


class FrontFlag(Look, frozen=True):
    """Points up at where the digging is."""

    words: str

    size = 84, 32

    def paint(self, canvas: Canvas) -> None:
        canvas.polygon([(32, 9), (42, 0), (52, 9)], FRONT)
        canvas.rect((0, 7, 84, 25), FRONT, 12)
        canvas.sprite(art("event-dig"), 13, 19.5, 24)
        canvas.text(self.words, (25, 7, 56, 25), SMALL, "#ffffff", "bold")
