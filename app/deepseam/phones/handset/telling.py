"""What a phone says in words: the prompt, the news, the recap, the turn summary and the scores."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from deepseam.boards import Board
from deepseam.boards.board import names_of
from deepseam.boards.reports import Report
from deepseam.boards.wording import is_playing, who_won
from deepseam.language import _
from deepseam.phones.handset.pictures import Album
from deepseam.phones.handset.screen import Line, Outcome, Score, Stretch
from deepseam.phones.messages import Told
from deepseam.rules.core import Event
from deepseam.table.art import inline

MOST_NEWS, MOST_RECAPPED, MOST_SINCE = 2, 3, 24


def latest_news(reports: Sequence[Report], seat: int) -> list[Report]:
    """What was last done to the seat is not pushed out by what followed from it."""
    news = [each for each in reports if each.news_for(seat)]
    befallen = [each for each in news if each.befell(seat)]
    shown = news[-MOST_NEWS:]
    if befallen and befallen[-1] not in shown:
        return [befallen[-1], *shown[1:]]
    return shown


class Telling:
    def __init__(self, board: Board[Any, Any], told: Told, seat: int, album: Album) -> None:
        self._board, self._told, self._seat, self._album = board, told, seat, album
        self._names = names_of(told.seats)
        self._since = board.reports(told.since, told.seats)

    def _badge(self, seat: int | None) -> str:
        return "" if seat is None else self._album.badge(self._told.seats[seat].colour)

    def _line(self, report: Report, words: str) -> Line:
        stretches = [
            Stretch(words=part, picture=sprite and self._album.icon(sprite)) for part, sprite in inline.stretches(words)
        ]
        return Line(picture=self._badge(report.seat), stretches=stretches, personal=report.befell(self._seat))

    def prompt(self, own: str) -> Line:
        mover = self._told.mover
        if mover is None:
            return Line(stretches=[Stretch(words=who_won(self._told.result, self._names))])
        words = own if mover == self._seat else is_playing(self._names[mover])
        return Line(picture=self._badge(mover), stretches=[Stretch(words=words)])

    def news(self, events: Sequence[Event]) -> list[Line]:
        reports = latest_news(self._board.reports(events, self._told.seats), self._seat)
        return [self._line(each, each.news_for(self._seat)) for each in reports]

    def recap(self) -> list[Line]:
        reports = [each for each in self._since if each.befell(self._seat)]
        return [self._line(each, each.news_for(self._seat)) for each in reports[-MOST_RECAPPED:]]

    def since(self) -> list[Line]:
        return [self._line(each, each.line) for each in self._since[-MOST_SINCE:] if each.line]

    def summary(self) -> list[Line]:
        manual = self._board.manual
        return [
            Line(picture=self._album.icon(sprite), stretches=[Stretch(words=manual.say(words))])
            for sprite, words in manual.summary
        ]

    def outcome(self) -> Outcome | None:
        result = self._told.result
        if result is None:
            return None
        scores = [
            Score(badge=self._badge(seat), name=self._names[seat], points=points, won=seat in result.winners)
            for seat, points in enumerate(result.scores)
        ]
        scores.sort(key=lambda score: (not score.won, -score.points))
        return Outcome(measure=_(self._board.manual.measure), scores=scores)
