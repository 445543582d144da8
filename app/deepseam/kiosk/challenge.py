"""The challenge of the day, and the results of the visitors' games."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from deepseam.boards import board_type
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.keypads import Initials
from deepseam.kiosk.looks import Ranking
from deepseam.kiosk.screen import Screen, light_last
from deepseam.kiosk.visit import ChallengeVisit
from deepseam.language import _, ngettext
from deepseam.scenes.menus.boxes import GameBox
from deepseam.scenes.menus.menu import FOOT, Page
from deepseam.scenes.menus.results import Results
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.art.looks import Button, Sprite
from deepseam.table.theme import GOLD


def aim_of(challenge: Challenge) -> str:
    if challenge.deal.measure == "points":
        return _("Score as many points as you can.")
    return _("Win in as few turns as you can.")


def ranking_of(
    app: KioskApp, challenge: Challenge, size: tuple[float, float], places: int, own: Entry | None = None
) -> Ranking:
    """The best of the day. A visitor's `own` entry is marked, and takes the last line if it is not among them."""
    ranked = app.leaderboard.ranking(challenge)
    rows = [(place, each.initials, each.score) for place, each in enumerate(ranked, 1)]
    marked = next((place for place, each in enumerate(ranked, 1) if each is own), 0)
    shown = rows[:places] if marked <= places else [*rows[: places - 1], rows[marked - 1]]
    title = _("Most points") if challenge.deal.measure == "points" else _("Fewest turns")
    return Ranking(*size, title, tuple(shown), places, marked)


class ChallengeScene(Screen):
    felt = 60, 124, 1800, 810

    def __init__(self, app: KioskApp, challenge: Challenge, own: Entry | None = None) -> None:
        super().__init__(app)
        self.challenge, self.own = challenge, own

    def update(self, seconds: float) -> None:
        """Midnight brings the new challenge, unless a visitor is looking at the place that they have just won."""
        super().update(seconds)
        if self.own is None and self.challenge.day != self.app.today().isoformat():
            self.challenge = self.app.challenge() or self.challenge
            self.refresh(at_once=True)

    def fill(self, page: Page) -> None:
        routes, game = self.app.routes, self.challenge.deal.game
        page.heading(_("Challenge of the day"))
        page.put("box", GameBox(game, 560), 530, 376, height=12)
        page.put("trophy", Sprite("table/trophy", 280), 920, 450, height=10)
        page.words("aim", aim_of(self.challenge), (100, 626, 1060, 110), 54, GOLD, "title")
        terms = _("Everyone gets the same deal and the same bots. There is no undo and no hint.")
        page.words("blurb", _(board_type(game).manual.blurb), (120, 736, 1020, 84), 30)
        page.words("terms", terms, (120, 826, 1020, 84), 30)
        page.put("ranking", ranking_of(self.app, self.challenge, (620, 750), 10, self.own), 1510, 529, height=8)
        page.button("back", _("Choose a game"), 280, FOOT, routes.lobby, 440, "back")
        page.button("rules", _("Rules"), 700, FOOT, lambda: routes.rules(self.challenge.start().game), 320, "rules")
        play = Button(620, 100, _("Try again") if self.own else _("Take the challenge"), "play", points=40)
        page.put("play", play, 1510, FOOT - 4, partial(routes.take_on, self.challenge))
        light_last(page)


class VisitResults(Results):
    def fill_foot(self, page: Page) -> None:
        page.foot(
            ("lobby", _("Choose a game"), "back", self.app.routes.lobby),
            ("table", _("See the table"), "eye", self.app.pop),
            ("rematch", _("Rematch"), "play", self.rematch),
        )


class ChallengeResults(Results):
    app: KioskApp

    def __init__(self, app: KioskApp, visit: ChallengeVisit) -> None:
        super().__init__(app, visit.match)
        self.visit, self.entry = visit, visit.challenge.entry(visit.match)

    def fill_foot(self, page: Page) -> None:
        routes = self.app.routes
        page.button("lobby", _("Choose a game"), 250, FOOT, routes.lobby, 400, "back")
        page.button("table", _("See the table"), 670, FOOT, self.app.pop, 400, "eye")
        if self.entry and not self.visit.entered:
            words = _("Put my score on the leaderboard")
            page.put("enter", Button(940, 96, words, "trophy", points=38), 1400, FOOT, partial(self._ask, self.entry))
            light_last(page)
            return
        if self.entry is None:
            page.words("missed", _("Only a win counts."), (890, FOOT - 40, 560, 80), 32)
        page.button("rematch", _("Try again"), 1670, FOOT, partial(routes.take_on, self.visit.challenge), 400, "play")

    def _ask(self, entry: Entry) -> None:
        if entry.measure == "points":
            score = ngettext("{count} point!", "{count} points!", entry.score)
        else:
            score = ngettext("Won in {count} turn!", "Won in {count} turns!", entry.score)
        self.app.push(Initials(self.app, score.format(count=entry.score), partial(self._enter, entry)))

    def _enter(self, entry: Entry, initials: str) -> None:
        self.visit.entered = entry = replace(entry, initials=initials)
        self.app.leaderboard.add(entry)
        self.app.push(ChallengeScene(self.app, self.visit.challenge, entry))
