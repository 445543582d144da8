"""The trophy shelf: the family, and each one's records and trophies, game by game."""

from __future__ import annotations

import time
from functools import partial

from pygame import FRect

from deepseam.boards import board_type
from deepseam.language import _, ngettext
from deepseam.match import Seat
from deepseam.rules.registry import GAMES
from deepseam.scenes.app import App
from deepseam.scenes.menus.boxes import SHELF, lay_shelves
from deepseam.scenes.menus.dressing import ProfileEditor, has_room, new_profile
from deepseam.scenes.menus.evening import TALLY_HEIGHT, Tally
from deepseam.scenes.menus.exhibits import Trophy, all_trophies, exhibits_of
from deepseam.scenes.menus.faces import face_of
from deepseam.scenes.menus.menu import Menu, Question
from deepseam.scenes.menus.trophy_looks import Bust, Cup, Lid, Plaque, RecordCard
from deepseam.scenes.page import Page, Way
from deepseam.storage.family import Family
from deepseam.storage.profiles import Profile
from deepseam.storage.records import Record, record_of, tally_of
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell, centred
from deepseam.table.layout.screen import LEFT, cut
from deepseam.table.theme import GOLD

PERSON = Cell((290, 280), (680, 740), 0)
BUST, CUP_ROW = 350, 180
"""The heights of a face's shelf, and of each shelf of cups that there is room for under it."""
EXHIBIT = Cell((420, 330), (580, 400), 0)
PLAQUE = 104
NAME_IN_QUESTION = 16


def totals(record: Record) -> str:
    plays, wins = record.plays.total(), record.wins.total()
    played = ngettext("{count} game", "{count} games", plays).format(count=plays)
    won = ngettext("{count} win", "{count} wins", wins).format(count=wins)
    return f"{played} · {won}"


class TrophyShelf(Menu):
    def __init__(self, app: App, family: Family) -> None:
        super().__init__(app)
        self.family = family

    def enter(self) -> None:
        self.family.refresh()
        super().enter()

    def fill(self, page: Page) -> None:
        book = self.family.book
        evening = book.evening(time.time())
        new = partial(new_profile, self.app, self.family, self._welcome) if has_room(self.family) else None
        ways = [Way("back", _("Back"), "back", self.app.pop), Way("new-profile", _("New profile"), "plus", new)]
        if evening:
            ways.append(Way("new-evening", _("New evening"), "clock", self._ask_to_wipe))
        page.heading(_("Trophy shelf"))
        page.foot(*ways)
        if evening:
            tally = tally_of(book, evening)
            box = centred(page.take(TALLY_HEIGHT), Tally.width_for(tally), TALLY_HEIGHT)
            page.put("tally", Tally(*box.size, tally, len(evening)), box.center, height=6)
        if not book.profiles:
            self._lay_invitation(page)
            return
        places = page.grid(page.body, book.profiles, PERSON)
        tops, shelves = [], []
        for profile, place in places:
            record = record_of(book.games, profile.id)
            bust, *rows = flow.column(place, [BUST, *[CUP_ROW] * max(0, int((place.height - BUST) // CUP_ROW))], 0)
            tops += [bust.bottom - SHELF - 22, *(row.bottom - SHELF for row in rows)]
            shelves.append((profile, record, bust, rows))
        lay_shelves(page, tops)
        for profile, record, bust, rows in shelves:
            self._lay_person(page, profile, record, bust)
            self._lay_cups(page, profile, record, rows)

    def _lay_invitation(self, page: Page) -> None:
        cup, words = flow.column(page.body, (340, 170), SHELF)
        trophy = Sprite("table/trophy", cup.height * 0.7)
        lay_shelves(page, [cup.bottom])
        page.put("trophy", trophy, (cup.centerx, cup.bottom - trophy.size[1] / 2), height=8)
        invitation = _("Make a profile, and your wins, bests and trophies will stand here.")
        page.words("none", invitation, centred(words, 1100, words.height), 38)

    def _lay_person(self, page: Page, profile: Profile, record: Record, place: FRect) -> None:
        won, base = sum(each.won for each in all_trophies(record)), place.bottom - SHELF - 22
        bust = Bust(place.width - 24, min(240, base - place.top - 12), face_of(profile.seat), won)
        visit = partial(self._visit, profile.id)
        page.put(f"profile:{profile.id}", bust, (place.centerx, base - bust.height / 2), visit, height=8)
        plaque = Plaque(min(360, place.width - 14), 84, profile.name, totals(record), name=True)
        page.put(f"plaque:{profile.id}", plaque, (place.centerx, base + 46), visit, height=2)

    def _lay_cups(self, page: Page, profile: Profile, record: Record, rows: list[FRect]) -> None:
        side = CUP_ROW - SHELF - 4
        boxes = [box for row in rows for box in flow.row(row, [side] * int((row.width - 24) // side), 0)]
        for index, (trophy, box) in enumerate(zip(all_trophies(record), boxes, strict=False)):
            at, cup = (box.centerx, box.bottom - SHELF - side / 2), Cup(side, side, trophy.emblem, trophy.won)
            visit, about = partial(self._visit, profile.id, trophy.game), f"{trophy.title}: {trophy.task}"
            page.put(f"cup:{profile.id}:{index}", cup, at, visit, height=5 if trophy.won else 0, about=about)

    def _visit(self, profile: str, game: str = "") -> None:
        self.app.push(Cabinet(self.app, self.family, profile, game))

    def _welcome(self, _seat: Seat) -> None:
        self.turn_to(len(self.family.book.profiles))

    def _ask_to_wipe(self) -> None:
        def wipe() -> None:
            self.family.wipe_tally()
            self.enter()

        question = _("Start the evening's tally again? Records and trophies stay.")
        self.app.push(Question(self.app, question, _("New evening"), wipe))


class Cabinet(Menu):
    """One profile's shelves."""

    def __init__(self, app: App, family: Family, profile: str, game: str) -> None:
        super().__init__(app)
        self.family, self.profile = family, profile
        self.game = game
        """Whose shelves are shown; empty for those of all games together."""

    def fill(self, page: Page) -> None:
        back, profile = Way("back", _("Back"), "back", self.app.pop), self.family.book.profile(self.profile)
        if profile is None:
            page.foot(back)
            return
        edit = Way("edit", _("Change"), "pencil", partial(self._edit, profile))
        page.foot(back, edit, Way("delete", _("Delete"), "trash", partial(self._ask_to_delete, profile)))
        record = record_of(self.family.book.games, profile.id)
        if page.portrait:
            head, lids = centred(page.head(100 if page.narrow else 130), 760, 150), page.take(100, gap=8)
        else:
            head, lids = flow.row(page.head(124), (760, 1000), 20)
        self._lay_head(page, head, profile)
        for game, box in zip(("", *GAMES), flow.row(lids, [160] * (len(GAMES) + 1), 6), strict=True):
            look, show = Lid(*box.size, game, game == self.game), partial(self._show, game)
            page.put(f"game:{game or 'all'}", look, box.center, show, height=6, about=_title_of(game))
        self._lay_shelves(page, record)

    def _lay_head(self, page: Page, head: FRect, profile: Profile) -> None:
        page.put("face", face_of(profile.seat, head.height), cut(head, LEFT, head.height).center, height=8)
        cut(head, LEFT, 16)
        name, game = flow.column(head, (76, 46), 0)
        page.put("name", Label(*name.size, profile.name, 58, GOLD, "title", "left", name=True), name.center, height=0)
        page.words("game", _title_of(self.game), game, 30, align="left")

    def _lay_shelves(self, page: Page, record: Record) -> None:
        places = page.grid(page.body, list(enumerate(exhibits_of(record, self.game))), EXHIBIT)
        lay_shelves(page, (place.bottom - PLAQUE - 6 for _exhibit, place in places))
        for (index, exhibit), place in places:
            x, base = place.centerx, place.bottom - PLAQUE - 6
            high, wide = base - place.top - 10, min(500, place.width - 20)
            if isinstance(exhibit, Trophy):
                cup = Cup(high, high, exhibit.emblem, exhibit.won)
                page.put(f"cup:{index}", cup, (x, base - high / 2), height=8 if exhibit.won else 0)
                plaque = Plaque(wide, PLAQUE, exhibit.title, exhibit.task, bright=exhibit.won)
                page.put(f"plaque:{index}", plaque, (x, base + PLAQUE / 2 + 2), height=2)
            else:
                page.put(f"card:{index}", RecordCard(wide, high, exhibit.lines), (x, base - high / 2), height=8)
                plaque = Plaque(min(400, wide), 46, exhibit.title, "")
                page.put(f"plaque:{index}", plaque, (x, base + 28), height=2)

    def _show(self, game: str) -> None:
        self.game = game
        self.turn_to(0)

    def _edit(self, profile: Profile) -> None:
        self.app.push(ProfileEditor(self.app, self.family, profile.seat, lambda _seat: self.refresh()))

    def _ask_to_delete(self, profile: Profile) -> None:
        def delete() -> None:
            self.family.delete(profile.id)
            self.app.pop()

        question = _("Delete {name} for good, with all records and trophies? Saved games stay.")
        name = profile.name if len(profile.name) <= NAME_IN_QUESTION else f"{profile.name[:NAME_IN_QUESTION]}…"
        self.app.push(Question(self.app, question.format(name=name), _("Delete"), delete))


def _title_of(game: str) -> str:
    return _(board_type(game).manual.title) if game else _("All games")
