"""The shelf of saved games, to resume, rename and delete."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial

import pygame
from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.board import name_of, names_of
from deepseam.boards.figures import CHARACTER_NAMES
from deepseam.boards.honours import honours_of
from deepseam.language import N_, _
from deepseam.rules.core import DeepseamError
from deepseam.rules.registry import folder_of
from deepseam.scenes.menus.faces import face_of
from deepseam.scenes.menus.menu import Menu, Question
from deepseam.scenes.menus.text_entry import TextEntry
from deepseam.scenes.page import Page, Way
from deepseam.storage import shelf
from deepseam.storage.shelf import Shelved
from deepseam.table.art import text
from deepseam.table.art.canvas import Canvas, Look
from deepseam.table.art.looks import Boxed, Label, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import BOTTOM, RIGHT, cut
from deepseam.table.theme import FADED_INK, GOLD, INK, NIGHT, TEXT

PLACE = Cell((440, 362), (590, 412), 20)
FACE = 64
SHORTEST_NAME = 6


def title_of(saved: Shelved) -> str:
    if saved.newer:
        return _("From a newer Deepseam")
    return saved.title or (_(board_type(saved.game).manual.title) if saved.game else _("Damaged file"))


def state_of(saved: Shelved) -> str:
    if saved.damage:
        return _("Needs an update") if saved.newer else _("Damaged")
    winners = shelf.winners_of(saved)
    if winners is None:
        return _("Finished") if saved.finished else _("In play")
    if not winners:
        return _("The team lost")
    honours = honours_of(saved.game)
    if honours.mode_of(saved.options) in honours.teams:
        return _("The team won")
    return _("Won by {names}").format(names=", ".join(names_of(saved.seats)[seat] for seat in winners))


def mode_of(saved: Shelved) -> str:
    if saved.lesson or saved.challenge:
        return _("Lesson") if saved.lesson else _("Challenge")
    if not saved.game:
        return ""
    honours = honours_of(saved.game)
    mode = honours.describe(honours.mode_of(saved.options), short=saved.options.get("short") is True)
    return _("{mode}, gentle").format(mode=mode) if saved.options.get("preset") == "gentle" else mode


def when_of(saved: Shelved) -> str:
    moment = datetime.fromtimestamp(saved.modified)
    recent = {0: N_("Today, {time}"), 1: N_("Yesterday, {time}")}
    if words := recent.get((date.today() - moment.date()).days):
        return _(words).format(time=f"{moment:%H:%M}")
    return f"{moment:%Y-%m-%d %H:%M}"


def players_of(saved: Shelved, width: float) -> str:
    """To fit a width, the bots' levels go first, and then the ends of the longest names."""
    names = list(names_of(saved.seats))
    if text.width_of(", ".join(names), TEXT) > width:
        names = [seat.name or (CHARACTER_NAMES[seat.figure] if seat.bot else name_of(seat)) for seat in saved.seats]
    most = max(map(len, names), default=0)
    while most > SHORTEST_NAME and text.width_of(", ".join(names), TEXT) > width:
        most -= 1
        names = [name if len(name) <= most else f"{name[: most - 1].rstrip()}…" for name in names]
    return ", ".join(names)


class SavedGame(Boxed, frozen=True):
    """A photograph of the table, with its players' faces and a caption."""

    game: str
    title: str
    caption: str
    picture: str
    modified: float
    mode: str
    faces: tuple[Look, ...]

    @classmethod
    def of(cls, saved: Shelved, width: float, height: float) -> SavedGame:
        caption = players_of(saved, width - 40) or saved.path.name
        picture = str(saved.picture or "")
        faces = tuple(face_of(seat, min(FACE, (width - 40) / len(saved.seats))) for seat in saved.seats)
        return cls(width, height, saved.game, title_of(saved), caption, picture, saved.modified, mode_of(saved), faces)

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 8)
        box = 12, 12, self.width - 24, self.height - 96
        canvas.picture(f"{folder_of(self.game)}/box" if self.game else "table/felt", box)
        with suppress(pygame.error, OSError, ValueError):
            rect, photo = canvas.pixels(box), pygame.image.load(self.picture).convert(canvas.surface)
            photo = photo.subsurface(rect.fit(photo.get_rect()).clip(photo.get_rect()))
            canvas.surface.blit(pygame.transform.smoothscale(photo, rect.size), rect)
        for index, face in enumerate(self.faces):
            side = face.size[0]
            canvas.look(face, self.width / 2 + (index - (len(self.faces) - 1) / 2) * side, self.height - 84 - side / 2)
        if self.mode:
            tag = min(self.width - 36, text.width_of(self.mode, TEXT, "bold") * 1.1 + 24)
            canvas.rect((18, 18, tag, 38), NIGHT, 8)
            canvas.text(self.mode, (24, 18, tag - 12, 38), TEXT, GOLD, "bold", name=True)
        canvas.text(self.title, (14, self.height - 82, self.width - 28, 40), 30, INK, "title", name=True)
        canvas.text(self.caption, (14, self.height - 44, self.width - 28, 34), TEXT, FADED_INK, name=True)


class SavedGames(Menu):
    _saves: list[Shelved]

    def enter(self) -> None:
        self._saves = shelf.shelved()
        super().enter()

    def fill(self, page: Page) -> None:
        page.heading(_("Saved games"))
        page.foot(Way("back", _("Back"), "back", self.app.pop))
        if not page.narrow:
            page.lay_felt()
        for index, (saved, place) in enumerate(page.grid(page.body, self._saves, PLACE)):
            self._lay_save(page, index, saved, place)
        if not self._saves:
            page.words("none", _("Every game is saved here as you play it."), centred(page.body, 1400, 160), 40)

    def _lay_save(self, page: Page, index: int, saved: Shelved, place: FRect) -> None:
        state, day = flow.column(cut(place, BOTTOM, 72), (36, 32), 0)
        label = Label(*state.size, state_of(saved), 26, GOLD, "bold", "left", name=True)
        page.put(f"state:{index}", label, state.center, height=0)
        page.words(f"when:{index}", when_of(saved), day, TEXT, align="left")
        play, pencil, trash = flow.column(cut(place, RIGHT, 80), [page.button_height] * 3)
        cut(place, RIGHT, 12)
        resume = partial(self.app.routes.open, saved.path)
        page.put(f"save:{index}", SavedGame.of(saved, *place.size), place.center, resume, height=8, about=saved.damage)
        page.button(f"open:{index}", "", play, resume, "play", about=_("Replay") if saved.finished else _("Resume"))
        rename = None if saved.damage else partial(self._rename, saved)
        page.button(f"rename:{index}", "", pencil, rename, "pencil", about=_("Rename"))
        page.button(f"delete:{index}", "", trash, partial(self._delete, saved), "trash", about=_("Delete"))

    def _rename(self, saved: Shelved) -> None:
        def rename(title: str) -> None:
            self._try(partial(shelf.rename, saved.path, title))

        self.app.push(TextEntry(self.app, N_("A name for this game"), saved.title, rename, shelf.LONGEST_TITLE))

    def _delete(self, saved: Shelved) -> None:
        question = _("Delete “{title}” for good?").format(title=title_of(saved))
        self.app.push(Question(self.app, question, _("Delete"), partial(self._try, partial(shelf.delete, saved.path))))

    def _try(self, change: Callable[[], None]) -> None:
        try:
            change()
        except DeepseamError as error:
            self.message = str(error)
        self.enter()
