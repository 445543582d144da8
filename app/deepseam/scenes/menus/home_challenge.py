"""The challenge of the day at home, where the family are ranked by name."""

from __future__ import annotations

import secrets
from datetime import date
from functools import partial

from deepseam.boards.board import name_of
from deepseam.language import _
from deepseam.match import Match, Seat
from deepseam.match.reseating import with_seat
from deepseam.rules.registry import GAMES
from deepseam.scenes.app import App
from deepseam.scenes.menus.challenge import Ranking, lay_challenge, ranking_title
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.menus.results import Results
from deepseam.scenes.menus.who import WhoPlays
from deepseam.scenes.page import Page, Way
from deepseam.storage.family import Family
from deepseam.storage.leaderboard import Challenge, challenge_of
from deepseam.storage.records import challengers
from deepseam.storage.shelf import ATTEMPT, CHALLENGE


def today() -> date:
    return date.today()


def challenge_on(day: date) -> Challenge:
    challenge = challenge_of(day, GAMES)
    assert challenge is not None
    return challenge


def attempt(who: Seat | None) -> Match:
    """A new try at today's challenge, by a profile or a guest. It keeps its day however long it takes."""
    challenge = challenge_on(today())
    match = challenge.start()
    if who:
        match.seats = with_seat(match.seats, [seat.bot for seat in match.seats].index(None), who)
    match.notes |= {CHALLENGE: challenge.day, ATTEMPT: secrets.token_hex(6)}
    return match


class HomeChallenge(Menu):
    def __init__(self, app: App, family: Family, day: date | None = None) -> None:
        """With a `day`, it shows that day's ranking and stays there. Otherwise midnight brings the next."""
        super().__init__(app)
        self.family, self.stays = family, day is not None
        self.challenge = challenge_on(day or today())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.stays and self.challenge.day != today().isoformat():
            self.challenge = challenge_on(today())
            self.refresh(at_once=True)

    def fill(self, page: Page) -> None:
        page.heading(_("Challenge of the day"))
        page.foot(
            Way("back", _("Back"), "back", self.app.pop),
            Way("rules", _("Rules"), "rules", lambda: self.app.routes.rules(self.challenge.start().game)),
            Way("play", _("Take the challenge"), "play", self._ask_who, large=True, lit=True),
        )
        sheet, places = lay_challenge(page, self.challenge)
        ranked = challengers(self.family.book, self.challenge.day)[:places]
        scores = [each.score for each in ranked]
        rows = tuple((scores.index(score) + 1, name_of(seat), score) for seat, score in ranked)
        page.put("ranking", Ranking(*sheet.size, ranking_title(self.challenge), rows, places), sheet.center, height=8)

    def _ask_who(self) -> None:
        if self.family.book.profiles:
            self.app.push(WhoPlays(self.app, self.family, None, self._start, partial(self._start, None)))
        else:
            self._start(None)

    def _start(self, who: Seat | None) -> None:
        self.app.routes.play(attempt(who))


class HomeChallengeResults(Results):
    def fill_foot(self, page: Page) -> None:
        routes = self.app.routes
        day = date.fromisoformat(self.match.notes[CHALLENGE])
        page.foot(
            Way("lobby", _("Lobby"), "back", routes.lobby),
            Way("table", _("See the table"), "eye", self.app.pop),
            Way("ranking", _("Ranking"), "trophy", partial(routes.daily_challenge, day)),
            Way("rematch", _("Try again"), "play", self.rematch),
        )

    def rematch(self) -> None:
        self.app.routes.play(attempt(next((seat for seat in self.match.seats if not seat.bot), None)))
