"""What a visitor sees first: the boxes, and the settings that last for their stay."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from deepseam.boards import board_type
from deepseam.kiosk.branding import lay_title
from deepseam.kiosk.challenge import ranking_of
from deepseam.kiosk.looks import Illustration, Tag
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.seating.party import minutes_of
from deepseam.kiosk.seating.places import SIDES
from deepseam.language import _
from deepseam.scenes.menus.boxes import GameBox, lay_shelves
from deepseam.scenes.menus.challenge import aim_of, billing_of
from deepseam.scenes.menus.menu import following
from deepseam.scenes.menus.setting_rows import lay_settings
from deepseam.scenes.menus.settings import LANGUAGES, choice, percentages
from deepseam.scenes.menus.turning import lay_turning
from deepseam.scenes.page import Page, Way
from deepseam.storage.leaderboard import Challenge
from deepseam.table.art.looks import Label, Sprite
from deepseam.table.layout import flow
from deepseam.table.layout.flow import Cell
from deepseam.table.layout.screen import RIGHT, cut
from deepseam.table.theme import CREAM, GOLD

UNDER_BOX = 154
PLACE = Cell((264, 340), (372, 430), 0)
"""For a box, and the shelf and the tag under it."""
TEXT_SIZES = 1.0, 1.15, 1.3


def _lay_welcome(page: Page, area: FRect, sprite: str, title: str, words: str) -> None:
    """Cloth with an emblem and a greeting."""
    page.felt = area
    emblem, rest = flow.row(area.inflate(-48, -24), (260, 1150), 40)
    page.put("emblem", Illustration(emblem.width, min(270, emblem.height), sprite), emblem.center, height=8)
    above, below = flow.column(rest, (110, 130), 0)
    page.title("welcome", title, above, 68, "left")
    page.words("about", words, below, 34, align="left")


class Boxes(Screen):
    challenge: Challenge | None = None

    def enter(self) -> None:
        self.challenge = self.app.challenge()
        super().enter()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.challenge and self.challenge.day != self.app.today().isoformat():
            self.enter()

    def fill(self, page: Page) -> None:
        if self.flat:
            lay_turning(self, page, SIDES)
        app, head = self.app, page.head(96)
        lay_title(page, app.host, head)
        other = following(list(LANGUAGES), app.settings.language)
        larger = following(TEXT_SIZES, app.settings.text_size)
        ways = [
            Way("language", LANGUAGES[other], "", partial(self._change, language=other)),
            Way(
                "text_size", _("Text size"), "plus" if larger > 1 else "minus", partial(self._change, text_size=larger)
            ),
            Way("settings", _("Settings"), "settings", app.routes.settings),
        ]
        if self.challenge:
            ways.insert(0, Way("challenge", _("Challenge"), "trophy", partial(app.routes.challenge, self.challenge)))
        page.foot(*ways)
        self._lay_poster(page, page.take(280 if self.flat and not page.portrait else 310, gap=8))
        page.title("pick", _("Tap a box to play"), page.take(72, gap=0), 52)
        places = page.grid(page.body, app.host.games, PLACE)
        lay_shelves(page, (place.bottom - UNDER_BOX for _game, place in places))
        for game, place in places:
            x, y = place.centerx, place.bottom - UNDER_BOX
            box = GameBox(game, min(place.width - 22, (place.height - UNDER_BOX - 10) / 0.76))
            choose, blurb = partial(app.routes.set_up, game), _(board_type(game).manual.blurb)
            page.put(f"box:{game}", box, (x, y - box.size[1] / 2), choose, height=10, about=blurb)
            minutes = [minutes_of(game, length, app.host.time_limit_minutes) for length in app.host.lengths]
            tag = Tag(max(252, box.width - 24), 134, game, "–".join(map(str, sorted({min(minutes), max(minutes)}))))
            page.put(f"facts:{game}", tag, (x, y + 84), choose, height=5)

    def _lay_poster(self, page: Page, area: FRect) -> None:
        if self.challenge is None:
            words = _("Play with friends or against bots. Every game has a short lesson.")
            _lay_welcome(page, area, "table/app-icon", _("Pull up a chair"), words)
            return
        page.felt, area = area, area.inflate(-48, -40)
        show = partial(self.app.routes.challenge, self.challenge)
        if not page.narrow:
            best = cut(area, RIGHT, max(380, min(500, area.width * 0.3)))
            page.put("best", ranking_of(self.app, self.challenge, best.size, 3), best.center, show, height=6)
        trophy, rest = flow.row(area.inflate(-16, 0), (280, 900), 20)
        page.put("trophy", Sprite("table/trophy", min(216, trophy.width)), trophy.center, show, height=8)
        poster, title, aim = flow.column(rest, (100, 58, 96), 2)
        page.put(
            "poster", Label(*poster.size, _("Challenge of the day"), 62, GOLD, "title", "left"), poster.center, show
        )
        page.words("game", billing_of(self.challenge), title, 44, CREAM, "title", "left")
        page.words("aim", aim_of(self.challenge), aim, 32, align="left")

    def _change(self, **changes: Any) -> None:
        self.app.change(**changes)
        self.enter()


class Comforts(Screen):
    def fill(self, page: Page) -> None:
        page.heading(_("Settings"))
        page.foot(Way("back", _("Back"), "back", self.app.pop))
        words = _("These choices last until your game ends. The next visitor starts afresh.")
        _lay_welcome(
            page, page.take(300 if page.portrait else 400), "table/chair", _("Make yourself comfortable"), words
        )
        loudest = self.app.host.volume
        volumes = {loudest * share: f"{share if loudest else 0:.0%}" for share in (1, 0.5, 0)}
        rows: list[tuple[str, str, str, Mapping[Any, str] | None]] = [
            ("language", _("Language"), _("The German translation is model-made."), LANGUAGES),
            ("text_size", _("Text size"), _("Words grow wherever there is room."), percentages(*TEXT_SIZES)),
            ("volume", _("Volume"), _("Nothing is told by sound alone."), volumes),
            ("speed", _("Animation speed"), _("How fast pieces and bots move."), percentages(0.5, 1, 1.5, 2, 3)),
            ("reduced_motion", _("Reduced motion"), _("Pieces and the view change without travelling."), None),
        ]
        lay_settings(page, page.body, [choice(self, *row) for row in rows], (1020, 140))
