"""The staff's tab for what is on offer: games, lengths, the time limit and the challenge."""

from __future__ import annotations

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from deepseam.boards import board_type
from deepseam.kiosk.staff.tab import Tab
from deepseam.language import N_, _
from deepseam.rules.registry import GAMES, folder_of
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.menus.challenge import aim_of, billing_of
from deepseam.scenes.menus.picker import Choice
from deepseam.scenes.menus.setting_rows import Setting, Switch
from deepseam.scenes.page import Page
from deepseam.storage.kiosk_settings import LENGTHS, Length
from deepseam.storage.leaderboard import challenge_of
from deepseam.table.art.canvas import Canvas, Wrapper
from deepseam.table.art.looks import Picture
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import BOTTOM, TOP, cut

TIME_LIMITS = 0, 3, 5, 8, 10, 15, 20, 30, 45, 60
LENGTH_WORDS: dict[Length, tuple[str, str]] = {
    "taster": (N_("Tasters"), N_("About three minutes.")),
    "short": (N_("Short games"), ""),
    "full": (N_("Full games"), ""),
}


class Unlit(Wrapper, frozen=True):
    """Another look, with its colour and most of its light gone."""

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        canvas.surface = pygame.transform.grayscale(canvas.surface)
        canvas.surface.fill((150, 158, 152, 255), special_flags=pygame.BLEND_RGBA_MULT)


def title_of(game: str) -> str:
    return _(board_type(game).manual.title)


class GamesTab(Tab):
    title, icon = N_("Games"), "play"
    _narrow = False
    """Whether there is no room for the boxes, so that each game has a slip."""

    def fill(self, page: Page) -> None:
        self._narrow = page.narrow
        super().fill(page)

    def shown_height(self, page: Page) -> float:
        return 700 if page.portrait else super().shown_height(page) + 100

    def show(self, page: Page, area: FRect) -> None:
        page.title("offer", _("Games on offer"), cut(area, TOP, 56 if page.portrait else 110), 48)
        high = max(60, page.target + 1)
        places = flow.grid(area, len(GAMES), Cell((200, high + 120), (350, 480), 10))
        for game, place in zip(GAMES, places, strict=False):
            on, below = game in self.host.games, cut(place, BOTTOM, high)
            box = GameBox(game, min(place.width - 24, (place.height - 20) / 0.76))
            at = place.centerx, place.bottom - 16 - box.size[1] / 2
            page.put(f"box:{game}", box if on else Unlit(box), at, height=8 if on else 0)
            switch = Switch(150, high, on, _("On") if on else _("Off"))
            page.put(f"offer:{game}", switch, below.center, partial(self._offer, game), height=2)

    def settings(self) -> list[Setting]:
        host, challenge = self.host, self.app.challenge()
        games = [
            Setting(f"offer:{game}", title_of(game), "", game in host.games, partial(self._offer, game))
            for game in (GAMES if self._narrow else ())
        ]
        lengths = [
            Setting(f"length:{each}", _(title), about and _(about), each in host.lengths, partial(self._allow, each))
            for each, (title, about) in LENGTH_WORDS.items()
        ]
        today = billing_of(replace(challenge, limit=0)) if challenge else ""
        chosen_by = _("Change") if host.challenge_game else _("By date")
        return [
            *games,
            *lengths,
            self.scale("time_limit_minutes", _("Time limit"), _("Not for lessons."), TIME_LIMITS, _limit),
            self.switch("challenge", _("Challenge of the day")),
            Setting("challenge_game", _("Today's challenge"), today, chosen_by, self._pick_challenge),
        ]

    def _offer(self, game: str) -> None:
        if games := _toggled(self.host.games, game):
            self.change(games=games)
        else:
            self.screen.tell(_("At least one game stays on offer."))

    def _allow(self, length: Length) -> None:
        if lengths := [each for each in LENGTHS if (each in self.host.lengths) != (each == length)]:
            self.change(lengths=lengths)
        else:
            self.screen.tell(_("At least one length stays on offer."))

    def _pick_challenge(self) -> None:
        by_date = Choice("", _("By date"), _("Each day another of the games on offer. It then stands all day."))
        games = [
            Choice(game, billing_of(challenge), aim_of(challenge), Picture(132, 100, f"{folder_of(game)}/box", 8))
            for game in GAMES
            if (challenge := challenge_of(self.app.today(), [game]))
        ]
        about = _("Each challenge keeps its own leaderboard.")
        self.pick("challenge_game", _("Today's challenge"), [by_date, *games], about)


def _toggled(games: list[str], game: str) -> list[str]:
    """The host's own order of the boxes is kept."""
    if game in games:
        return [each for each in games if each != game]
    return sorted([*games, game], key=GAMES.index) if games == sorted(games, key=GAMES.index) else [*games, game]


def _limit(minutes: int) -> str:
    return _("{minutes} min").format(minutes=minutes) if minutes else _("Off")
