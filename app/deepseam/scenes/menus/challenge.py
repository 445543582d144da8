"""The challenge of the day, as both the kiosk and the lobby show it."""

from __future__ import annotations

from pygame import FRect

from deepseam.boards import board_type
from deepseam.language import _
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.page import Page
from deepseam.storage.leaderboard import Challenge
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Sprite, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import centred
from deepseam.table.theme import BRASS, FADED_INK, INK, TEXT

_MEDALS = ("#f2c14e", "#cfd3d8", "#d99a62")


def aim_of(challenge: Challenge) -> str:
    if challenge.deal.measure == "points":
        return _("Score as many points as you can.")
    return _("Win in as few turns as you can.")


def billing_of(challenge: Challenge) -> str:
    """Its game and its length."""
    manual = board_type(challenge.deal.game).manual
    minutes = manual.minutes[not challenge.deal.options.get("short")]
    return _("{game}, {minutes} min").format(game=_(manual.title), minutes=min(minutes, challenge.limit or minutes))


def ranking_title(challenge: Challenge) -> str:
    return _("Most points") if challenge.deal.measure == "points" else _("Fewest turns")


def lay_challenge(page: Page, challenge: Challenge) -> tuple[FRect, int]:
    """Returns the room for the ranking, and how many places fit in it."""
    game = challenge.deal.game
    page.felt, area = page.body, page.body.inflate(-48, -48)
    if page.portrait:
        about, sheet = flow.column(area, (660, 640))
    else:
        about, sheet = flow.row(area, (1100, 620), 40)
    pictures, billing, aim, blurb, terms = flow.column(about, (400, 64, 120, 100, 100), 4)
    width = min(560, pictures.height / 0.8, pictures.width * 0.62)
    box, trophy = flow.row(pictures, (width, width / 2), 0)
    page.put("box", GameBox(game, width), box.center, height=12)
    page.put("trophy", Sprite("table/trophy", width / 2), (trophy.centerx, trophy.centery + width / 9), height=10)
    page.words("billing", billing_of(challenge), billing, 44, face="title")
    page.title("aim", aim_of(challenge), aim)
    page.words("blurb", _(board_type(game).manual.blurb), blurb, 30)
    page.words("terms", _("Everyone gets the same deal and the same bots. There is no undo and no hint."), terms, 30)
    sheet = centred(sheet, 700, sheet.height)
    places = max(1, min(10, int((sheet.height - 84) / 54)))
    return sheet, places


class Ranking(Boxed, frozen=True):
    """A sheet of places, initials and scores, with room for `places` of them."""

    title: str
    rows: tuple[tuple[int, str, int], ...]
    places: int
    marked: int = 0

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 16)
        width, pitch = self.width, (self.height - 84) / self.places
        canvas.text(self.title, (16, 8, width - 32, 54), 36, INK, "title")
        canvas.rect((22, 64, width - 44, 2.5), BRASS)
        for index in range(self.places):
            top = 70 + index * pitch
            place, initials, score = self.rows[index] if index < len(self.rows) else (index + 1, "", 0)
            if place == self.marked:
                canvas.rect((14, top + 1, width - 28, pitch - 2), "#ffd24a90", 10)
                canvas.rect((14, top + 1, width - 28, pitch - 2), INK, 10, 2)
            if place <= len(_MEDALS):
                canvas.circle(62, top + pitch / 2 + 2, 25, "#00000050")
                canvas.circle(62, top + pitch / 2, 25, _MEDALS[place - 1])
            canvas.text(str(place), (24, top, 76, pitch), 28, INK, "bold")
            if index < len(self.rows):
                canvas.text(initials, (118, top, width - 280, pitch), 38, INK, "bold", "left", name=True)
                canvas.text(str(score), (width - 156, top, 120, pitch), 38, INK, "bold", "right")
            elif index == 0:
                canvas.text(_("Be the first!"), (118, top, width - 150, pitch), TEXT + 6, FADED_INK, align="left")
            else:
                canvas.rect((118, top + pitch * 0.68, width - 154, 1.5), "#00000038")
