"""The challenge of the day, and the results of the visitors' games."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from deepseam.boards import board_type
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.branding import lay_closing
from deepseam.kiosk.keypads import Initials
from deepseam.kiosk.screen import Screen
from deepseam.kiosk.seating.party import Learners, Party
from deepseam.kiosk.visit import ChallengeVisit
from deepseam.language import _, ngettext
from deepseam.scenes.menus.challenge import Ranking, lay_challenge, ranking_title
from deepseam.scenes.menus.results import Results
from deepseam.scenes.page import Page, Way
from deepseam.storage.leaderboard import Challenge, Entry
from deepseam.table.layout.screen import BOTTOM


def ranking_of(
    app: KioskApp, challenge: Challenge, size: tuple[float, float], places: int, own: Entry | None = None
) -> Ranking:
    """The best of the day. A visitor's `own` entry is marked, and takes the last line if it is not among them."""
    ranked = app.leaderboard.ranking(challenge)
    rows = [(place, each.initials, each.score) for place, each in enumerate(ranked, 1)]
    marked = next((place for place, each in enumerate(ranked, 1) if each is own), 0)
    shown = rows[:places] if marked <= places else [*rows[: places - 1], rows[marked - 1]]
    return Ranking(*size, ranking_title(challenge), tuple(shown), places, marked)


class ChallengeScene(Screen):
    def __init__(self, app: KioskApp, challenge: Challenge, own: Entry | None = None) -> None:
        super().__init__(app)
        self.challenge, self.own = challenge, own

    @property
    def _has_lesson(self) -> bool:
        return bool(board_type(self.challenge.deal.game).manual.lessons)

    def update(self, seconds: float) -> None:
        """Midnight brings the new challenge, unless a visitor is looking at the place that they have just won."""
        super().update(seconds)
        if self.own is None and self.challenge.day != self.app.today().isoformat():
            self.challenge = self.app.challenge() or self.challenge
            self.refresh(at_once=True)

    def fill(self, page: Page) -> None:
        routes, game = self.app.routes, self.challenge.deal.game
        take_on = partial(routes.take_on, self.challenge)
        learn = partial(routes.lesson, game, learners=Learners(take_on, [self.side])) if self._has_lesson else None
        page.heading(_("Challenge of the day"))
        play = _("Try again") if self.own else _("Take the challenge")
        page.foot(
            Way("back", _("Choose a game"), "back", routes.lobby),
            Way("rules", _("Rules"), "rules", lambda: routes.rules(self.challenge.start().game)),
            Way("learn", _("Show me how"), "hint", learn),
            Way("play", play, "play", take_on, large=True, lit=True),
        )
        sheet, places = lay_challenge(page, self.challenge)
        page.put("ranking", ranking_of(self.app, self.challenge, sheet.size, places, self.own), sheet.center, height=8)


class VisitResults(Results):
    app: KioskApp
    offers_review = False

    def fill_foot(self, page: Page) -> None:
        page.foot(
            Way("lobby", _("Choose a game"), "back", self.app.routes.lobby),
            Way("table", _("See the table"), "eye", self.app.pop),
            Way("rematch", _("Rematch"), "play", self.rematch),
        )
        lay_closing(page, self.app.host)

    def rematch(self) -> None:
        self.app.routes.play(Party.of(self.match).deal())


class ChallengeResults(Results):
    app: KioskApp
    offers_review = False

    def __init__(self, app: KioskApp, visit: ChallengeVisit) -> None:
        super().__init__(app, visit.match, visit.places)
        self.visit, self.entry = visit, None if visit.helped else visit.challenge.entry(visit.match)

    def fill_foot(self, page: Page) -> None:
        routes = self.app.routes
        if self.entry and not self.visit.entered:
            words = _("Put my score on the leaderboard")
            onward = Way("enter", words, "trophy", partial(self._ask, self.entry), large=True, lit=True)
        else:
            onward = Way("rematch", _("Try again"), "play", partial(routes.take_on, self.visit.challenge))
        page.foot(
            Way("lobby", _("Choose a game"), "back", routes.lobby),
            Way("table", _("See the table"), "eye", self.app.pop),
            onward,
        )
        lay_closing(page, self.app.host)
        if self.entry is None:
            page.words("missed", self._why_no_entry(), page.take(44, BOTTOM, 8), 32)

    def _why_no_entry(self) -> str:
        if self.visit.helped:
            return _("A bot finished for you, so this does not count.")
        return _("Only a win before the time is up counts.") if self.match.stopped else _("Only a win counts.")

    def _ask(self, entry: Entry) -> None:
        if entry.measure == "points":
            score = ngettext("{count} point!", "{count} points!", entry.score)
        else:
            score = ngettext("Won in {count} turn!", "Won in {count} turns!", entry.score)
        self.app.push(Initials(self.app, score.format(count=entry.score), partial(self._enter, entry)))

    def _enter(self, entry: Entry, initials: str) -> None:
        self.visit.entered = entry = replace(entry, initials=initials, time=f"{self.app.now():%H:%M}")
        self.app.leaderboard.add(entry)
        self.app.push(ChallengeScene(self.app, self.visit.challenge, entry))
