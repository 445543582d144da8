"""The evening's tally, and what a finished game has added to the trophy shelf."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import NamedTuple

from deepseam.boards.board import name_of
from deepseam.boards.honours import MILESTONES, honours_of, score_words
from deepseam.language import _, ngettext
from deepseam.match import Match, Seat
from deepseam.scenes.app import App
from deepseam.scenes.counting import counts, id_of
from deepseam.scenes.menus.faces import face_of
from deepseam.storage.profiles import Book, Played
from deepseam.storage.records import Contest, Standing, games_won, record_of, tally_of
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, paint_plate
from deepseam.table.theme import CREAM, GOLD, TEXT

TALLY_HEIGHT = 84
LEGEND = 196
UNNAMED, LEAST_STANDING, MOST_STANDING = 112, 170, 280
"""The widths that one player takes on the tally."""


class News(NamedTuple):
    tally: tuple[Standing, ...] = ()
    games: int = 0
    """Of the evening."""
    honours: dict[int, tuple[str, ...]] = {}  # noqa: RUF012
    """Each seat's new bests and trophies."""
    won: dict[Seat, tuple[str, ...]] = {}  # noqa: RUF012
    """The games that each player on the tally has won."""


def news_of(app: App, match: Match) -> News:
    """There is a tally from the evening's second game on."""
    family = app.routes.family
    played = family.book.counted(id_of(match)) if family and counts(match) else None
    if family is None or played is None or match.result is None:
        return News()
    book = family.book
    evening = [] if played.challenge else book.evening(time.time())
    honours = {}
    if {seat for seat, part in enumerate(played.parts) if part.won} == set(match.result.winners):
        for seat, part in enumerate(played.parts):
            if part.profile and book.profile(part.profile) and (lines := tuple(_gains(book, played, part.profile))):
                honours[seat] = lines
    tally = tally_of(book, evening) if len(evening) > 1 else ()
    return News(tally, len(evening), honours, {seat: games_won(book, evening, seat) for seat, _wins in tally})


def _gains(book: Book, played: Played, profile: str) -> Iterator[str]:
    earlier = book.games[: book.games.index(played)]
    before, after = record_of(earlier, profile), record_of((*earlier, played), profile)
    contest, new = Contest.of(played), after.achievements - before.achievements
    titles = [each.title for each in honours_of(played.game).achievements if (played.game, each.key) in new]
    titles += [each.title for each in MILESTONES if each.progress(before) < each.goal <= each.progress(after)]
    for title in titles:
        yield _("Trophy: {title}").format(title=_(title))
    if contest in before.bests and after.bests[contest] != before.bests[contest]:
        yield _("New best: {score}").format(score=score_words(after.bests[contest], played.measure))


class Tally(Boxed, frozen=True):
    """A plaque with each player's face and wins, and their names if there is room."""

    standings: tuple[Standing, ...]
    games: int

    @staticmethod
    def width_for(standings: tuple[Standing, ...]) -> float:
        return LEGEND + 24 + MOST_STANDING * len(standings)

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "plaque", 16)
        middle, room = self.height / 2, self.width - LEGEND - 24
        games = ngettext("{count} game", "{count} games", self.games).format(count=self.games)
        canvas.text(_("Tonight"), (12, middle - 37, LEGEND - 8, 40), 28, GOLD, "title")
        canvas.text(games, (12, middle + 1, LEGEND - 8, 34), TEXT, CREAM)
        shown = self.standings[: max(1, int(room // UNNAMED))]
        pitch = min(MOST_STANDING, room / max(1, len(shown)))
        for index, (seat, wins) in enumerate(shown):
            left = LEGEND + 12 + (room - pitch * len(shown)) / 2 + pitch * index
            canvas.rect((left, 12, 1.5, self.height - 24), "#b8904a70")
            canvas.look(face_of(seat, 62), left + 40, middle)
            if pitch < LEAST_STANDING:
                canvas.text(str(wins), (left + 72, middle - 22, pitch - 74, 44), 30, GOLD, "bold")
                continue
            canvas.text(name_of(seat), (left + 76, middle - 37, pitch - 80, 34), TEXT, CREAM, align="left", name=True)
            canvas.sprite("table/trophy", left + 92, middle + 17, 30, 32, alpha=1 if wins else 0.35)
            canvas.text(str(wins), (left + 112, middle - 3, pitch - 114, 40), 30, GOLD, "bold", "left")
