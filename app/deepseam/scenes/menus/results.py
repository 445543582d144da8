"""The results: who won, how the scores are made up, and the race turn by turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.language import _, ngettext
from deepseam.match import Match, new_match
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu, Page
from deepseam.scenes.play.viewing import outcome
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Sprite, paint_plate
from deepseam.table.theme import FADED_INK, GOLD, INK, SEAT_COLOURS, TEXT

Line = tuple[str, tuple[int, ...]]


def race(match: Match) -> tuple[tuple[int, ...], ...]:
    """The standings at the start and after each turn, ending on the final scores."""
    game = match.game
    by_turn: dict[int, tuple[int, ...]] = {}
    for state in match.history():
        by_turn.setdefault(game.turn(state), game.standings(state))
    by_turn = {turn: row for turn, row in by_turn.items() if turn < game.turns_played(match.state)} or by_turn
    if match.result and board_type(game.id).plots_scores:
        return (*by_turn.values(), match.result.scores)
    return (*by_turn.values(), game.standings(match.state))


class ScoreSheet(Boxed, frozen=True):
    colours: tuple[str, ...]
    names: tuple[str, ...]
    lines: tuple[Line, ...]
    """The last is the total."""
    winners: tuple[int, ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 18)
        column = min(190, (self.width - 270) / len(self.names))
        left = self.width - 20 - column * len(self.names)
        pitch = min(76, (self.height - 206) / len(self.lines))
        for seat, (colour, name) in enumerate(zip(self.colours, self.names, strict=True)):
            x = left + seat * column
            if seat in self.winners:
                canvas.rect((x + 2, 12, column - 4, 180 + pitch * len(self.lines)), "#ffd24a66", 12)
                canvas.sprite("table/trophy", x + column / 2, 48, 60, 62)
            canvas.sprite(f"table/badge-{colour}", x + column / 2, 114, 58)
            canvas.text(name, (x + 3, 146, column - 6, 38), 28, INK, "title", name=True)
        for index, (words, numbers) in enumerate(self.lines):
            top, total = 190 + index * pitch, index == len(self.lines) - 1
            canvas.rect((20, top, self.width - 40, 2.5 if total else 1), INK if total else "#00000030")
            canvas.text(words, (24, top + 2, left - 28, pitch - 3), 28, INK, "bold" if total else "text", "left")
            for seat, number in enumerate(numbers):
                box = left + seat * column, top + 2, column, pitch - 3
                canvas.text(str(number), box, 40 if total else 28, INK, "bold" if total else "text")


class RacePlot(Boxed, frozen=True):
    colours: tuple[str, ...]
    standings: tuple[tuple[int, ...], ...]
    turns: int
    """Of all seats together. There may be fewer standings: a missed turn has none, and a round may have just one."""

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 18)
        canvas.text(_("The race, turn by turn"), (20, 10, self.width - 40, 52), 34, INK, "title")
        left, top, right, bottom = 84, 96, self.width - 120, self.height - 64
        highest = max(1, *map(max, self.standings))
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, highest) if highest / step <= 7)
        last = len(self.standings) - 1

        def point(turn: float, score: float) -> tuple[float, float]:
            return left + (right - left) * turn / last, bottom - (bottom - top) * max(0, score) / highest

        for score in range(0, highest + 1, step):
            y = point(0, score)[1]
            canvas.rect((left, y, right - left, 1.2), "#00000030")
            canvas.text(str(score), (6, y - 16, left - 16, 32), TEXT, FADED_INK, align="right")
        length = ngettext("{count} turn", "{count} turns", self.turns).format(count=self.turns)
        canvas.text(length, (left, bottom + 14, right - left, 36), TEXT, FADED_INK)
        ends: list[tuple[float, float]] = []
        for seat, colour in enumerate(self.colours):
            apart = (seat - (len(self.colours) - 1) / 2) * 2.5
            line = [(x, y + apart) for x, y in (point(turn, row[seat]) for turn, row in enumerate(self.standings))]
            if colour in ("white", "yellow"):
                canvas.line(line, FADED_INK, 7)
            canvas.line(line, SEAT_COLOURS[colour], 4.5)
            x, y = line[-1]
            ends.append((min(self.width - 24, x + 22 + 24 * sum(abs(y - other) < 30 for _x, other in ends)), y))
        for colour, end in zip(self.colours, ends, strict=True):
            canvas.sprite(f"table/badge-{colour}", *end, 36)


class Results(Menu):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.board = board_type(match.game.id)(match.game)
        self.race = race(match)
        self.turns = match.game.turns_played(match.state)

    @property
    def lines(self) -> tuple[Line, ...]:
        match, board = self.match, self.board
        scores = match.result.scores if match.result else ()
        lines: Sequence[tuple[str, Sequence[int]]] = [
            *board.score_sheet(match.view(None)),
            (_(board.manual.measure), scores),
        ]
        return tuple((words, tuple(numbers)) for words, numbers in lines)

    def fill(self, page: Page) -> None:
        match = self.match
        winners = match.result.winners if match.result else ()
        colours, names = tuple(seat.colour for seat in match.seats), tuple(names_of(match.seats))
        page.words("outcome", outcome(match), (260, 20, 1400, 140), 76, GOLD, "title")
        if winners:
            page.put("cup:left", Sprite("table/trophy", 120), 170, 90, height=6)
            page.put("cup:right", Sprite("table/trophy", 120), 1750, 90, height=6)
        if len(self.lines) > 3:
            page.put("scores", ScoreSheet(1080, 770, colours, names, self.lines, winners), 570, 565, height=8)
            page.put("race", RacePlot(760, 770, colours, self.race, self.turns), 1510, 565, height=8)
        else:
            high = 206 + 76 * len(self.lines)
            page.put(
                "scores",
                ScoreSheet(290 + 190 * len(names), high, colours, names, self.lines, winners),
                960,
                176 + high / 2,
                height=8,
            )
            page.put("race", RacePlot(1620, 756 - high, colours, self.race, self.turns), 960, 572 + high / 2, height=8)
        self.fill_foot(page)

    def fill_foot(self, page: Page) -> None:
        routes = self.app.routes
        page.foot(
            ("lobby", _("Lobby"), "back", routes.lobby),
            ("table", _("See the table"), "eye", self.app.pop),
            ("replay", _("Replay"), "first", partial(routes.replay, self.match)),
            ("rematch", _("Rematch"), "play", self.rematch),
        )

    def rematch(self) -> None:
        game = self.match.game
        seats = [seat.owner for seat in self.match.seats]
        self.app.routes.play(new_match(game.id, options=game.options, seats=seats, layout=game.layout))
