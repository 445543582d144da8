"""What a visitor sees first: the boxes, and the settings that last for their stay."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from deepseam.boards import board_type
from deepseam.kiosk.challenge import aim_of, ranking_of
from deepseam.kiosk.looks import Tag
from deepseam.kiosk.screen import Screen
from deepseam.language import _
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.menus.menu import Call, Page, following
from deepseam.scenes.menus.settings import LANGUAGES, lay_choice, lay_hands_setting, percentages
from deepseam.storage.leaderboard import Challenge
from deepseam.table.art.looks import Label, Picture, Sprite
from deepseam.table.theme import CREAM, GOLD

SHELF = 796
TEXT_SIZES = 1.0, 1.15, 1.3


class Boxes(Screen):
    felt = 60, 124, 1800, 310

    challenge: Challenge | None = None

    def enter(self) -> None:
        self.challenge = self.app.challenge()
        super().enter()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.challenge and self.challenge.day != self.app.today().isoformat():
            self.enter()

    def fill(self, page: Page) -> None:
        app, games = self.app, self.app.host.games
        page.put("title", Label(1700, 104, app.host.title, 80, GOLD, "title", name=True), 960, 62, height=4)
        self._lay_poster(page)
        page.words("pick", _("Tap a box to play"), (260, 444, 1400, 72), 52, GOLD, "title")
        page.put("shelf", Picture(1860, 70, "table/shelf", 6), 960, SHELF + 22, height=12)
        pitch = min(420, 1830 / len(games))
        for index, game in enumerate(games):
            x, box = 960 + (index - (len(games) - 1) / 2) * pitch, GameBox(game, min(350, pitch - 22))
            choose, blurb = partial(app.routes.set_up, game), _(board_type(game).manual.blurb)
            page.put(f"box:{game}", box, x, SHELF - box.size[1] / 2, choose, height=10, about=blurb)
            page.put(f"facts:{game}", Tag(box.width - 24, 134, game), x, SHELF + 84, choose, height=5)
        other = following(list(LANGUAGES), app.settings.language)
        larger = following(TEXT_SIZES, app.settings.text_size)
        buttons: list[tuple[str, str, str, Call]] = [
            ("language", LANGUAGES[other], "", partial(self._change, language=other)),
            ("text_size", _("Text size"), "plus" if larger > 1 else "minus", partial(self._change, text_size=larger)),
            ("settings", _("Settings"), "settings", app.routes.settings),
        ]
        if self.challenge:
            buttons.insert(0, ("challenge", _("Challenge"), "trophy", partial(app.routes.challenge, self.challenge)))
        page.foot(*buttons)

    def _lay_poster(self, page: Page) -> None:
        if self.challenge is None:
            page.put("emblem", Sprite("table/app-icon", 230), 420, 279, height=8)
            page.words("welcome", _("Pull up a chair"), (600, 160, 1100, 110), 72, GOLD, "title", "left")
            words = _("Play with friends or against bots. Every game has a short lesson.")
            page.words("about", words, (600, 275, 1100, 120), 36, align="left")
            return
        game, show = self.challenge.deal.game, partial(self.app.routes.challenge, self.challenge)
        page.put("trophy", Sprite("table/trophy", 216), 230, 279, show, height=8)
        page.put("poster", Label(880, 84, _("Challenge of the day"), 62, GOLD, "title", "left"), 830, 196, show)
        page.words("game", _(board_type(game).manual.title), (390, 242, 880, 58), 44, CREAM, "title", "left")
        page.words("aim", aim_of(self.challenge), (390, 304, 880, 96), 32, align="left")
        page.put("best", ranking_of(self.app, self.challenge, (500, 270), 3), 1580, 279, show, height=6)

    def _change(self, **changes: Any) -> None:
        self.app.change(**changes)
        self.enter()


class Comforts(Screen):
    felt = 60, 150, 1800, 360

    def fill(self, page: Page) -> None:
        page.heading(_("Settings"))
        page.put("chair", Sprite("table/chair", 240), 380, 330, height=8)
        page.words("welcome", _("Make yourself comfortable"), (580, 200, 1200, 110), 64, GOLD, "title", "left")
        words = _("These choices last for your stay. The next visitor starts afresh.")
        page.words("about", words, (580, 320, 1200, 130), 34, align="left")
        boxes = ((60 + index // 3 * 915, 548 + index % 3 * 136, 885, 122) for index in range(6))
        loudest = self.app.host.volume
        volumes = {loudest * share: f"{share if loudest else 0:.0%}" for share in (1, 0.5, 0)}
        rows: list[tuple[str, str, str, Mapping[Any, str] | None]] = [
            ("language", _("Language"), _("The German translation is model-made."), LANGUAGES),
            ("text_size", _("Text size"), _("Words grow wherever there is room."), percentages(*TEXT_SIZES)),
            ("volume", _("Volume"), _("Nothing is told by sound alone."), volumes),
            ("speed", _("Animation speed"), _("How fast pieces and bots move."), percentages(0.5, 1, 1.5, 2, 3)),
            ("reduced_motion", _("Reduced motion"), _("Pieces and the view change without travelling."), None),
        ]
        for field, title, about, choices in rows:
            lay_choice(page, self, field, title, about, next(boxes), choices)
        lay_hands_setting(page, self, next(boxes))
        page.foot(("back", _("Back"), "back", self.app.pop))
