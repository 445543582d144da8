"""The results: who won, how the scores are made up, and the race turn by turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from deepseam.boards import board_type
from deepseam.boards.board import names_of
from deepseam.language import _, ngettext
from deepseam.match import Match, new_match
from deepseam.scenes.app import App
from deepseam.scenes.menus.menu import Menu
from deepseam.scenes.page import Page, Way
from deepseam.scenes.play.viewing import outcome
from deepseam.table.art.canvas import Canvas
from deepseam.table.art.looks import Boxed, Button, Sprite, paint_plate
from deepseam.table.layout import flow
from deepseam.table.layout.flow import GAP, centred
from deepseam.table.layout.screen import LEFT, RIGHT, cut
from deepseam.table.layout.shapes import seating_for
from deepseam.table.theme import FADED_INK, INK, SEAT_COLOURS, TEXT

Line = tuple[str, tuple[int, ...]]
SHEET_HEAD, LEAST_PLOT = 206, 330
LABELS, NARROWEST_COLUMN = 280, 84
TURN_BUTTON = 280, 56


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


def _stacked(width: float, players: int) -> bool:
    """Whether a score sheet is so narrow that each line's words stand above its numbers."""
    return width < LABELS + NARROWEST_COLUMN * players


class ScoreSheet(Boxed, frozen=True):
    colours: tuple[str, ...]
    names: tuple[str, ...]
    lines: tuple[Line, ...]
    """The last is the total."""
    winners: tuple[int, ...]

    def paint(self, canvas: Canvas) -> None:
        paint_plate(canvas, "card", 18)
        stacked = _stacked(self.width, len(self.names))
        column = (self.width - 40) / len(self.names)
        if not stacked:
            column = min(190, max(NARROWEST_COLUMN, (self.width - max(LABELS, self.width * 0.3)) / len(self.names)))
        left = self.width - 20 - column * len(self.names)
        pitch = min(84, (self.height - SHEET_HEAD) / len(self.lines))
        for seat, (colour, name) in enumerate(zip(self.colours, self.names, strict=True)):
            x = left + seat * column
            if seat in self.winners:
                canvas.rect((x + 2, 12, column - 4, 180 + pitch * len(self.lines)), "#ffd24a66", 12)
                canvas.sprite("table/trophy", x + column / 2, 48, 60, 62)
            canvas.sprite(f"table/badge-{colour}", x + column / 2, 114, 58)
            canvas.text(name, (x + 3, 146, column - 6, 38), 28, INK, "title", name=True)
        above = 30 if stacked else 0
        for index, (words, numbers) in enumerate(self.lines):
            top, total = 190 + index * pitch, index == len(self.lines) - 1
            canvas.rect((20, top, self.width - 40, 2.5 if total else 1), INK if total else "#00000030")
            label = (24, top + 3, self.width - 48, above) if stacked else (24, top + 2, left - 28, pitch - 3)
            canvas.text(words, label, 28, INK, "bold" if total else "text", "left")
            for seat, number in enumerate(numbers):
                box = left + seat * column, top + 2 + above, column, pitch - 3 - above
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
        rungs = max(1, min(7, (bottom - top) // 34))
        step = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500, highest) if highest / step <= rungs)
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
        if self.flat:
            self._lay_turning(page)
        head = centred(page.head(140), 1700, 280)
        if winners and not page.narrow:
            for name, side in (("cup:left", LEFT), ("cup:right", RIGHT)):
                page.put(name, Sprite("table/trophy", 120), cut(head, side, 150).center, height=6)
        page.title("outcome", outcome(match), head, 76)
        self.fill_foot(page)
        colours, names = tuple(seat.colour for seat in match.seats), tuple(names_of(match.seats))
        scores, plot = self._share_out(page)
        if scores:
            page.put("scores", ScoreSheet(*scores.size, colours, names, self.lines, winners), scores.center, height=8)
        if plot:
            page.put("race", RacePlot(*plot.size, colours, self.race, self.turns), plot.center, height=8)

    def _share_out(self, page: Page) -> tuple[FRect | None, FRect | None]:
        """Room for the scores and for the race: side by side, one above the other, or else a leaf each."""
        body, lines = page.body, len(self.lines)
        width, height = LABELS + 190 * self.match.players, SHEET_HEAD + 80.0 * lines
        if not page.portrait and body.height < height + GAP + LEAST_PLOT:
            scores, plot = flow.row(body, (1080, 760))
            return scores, plot
        least_line = 80 if _stacked(body.width, self.match.players) else 64
        if body.height >= SHEET_HEAD + least_line * lines + GAP + LEAST_PLOT:
            height = min(height, body.height - GAP - LEAST_PLOT)
            scores, plot = flow.column(centred(body, 1620, body.height), (height, min(760, body.height - GAP - height)))
            return centred(scores, width, height), plot
        if page.pager(body, 2):
            return None, centred(body, body.width, 760)
        return centred(body, body.width, height), None

    def _lay_turning(self, page: Page) -> None:
        """A button at each other side where a person sits."""
        seats = self.match.seats
        sides = seating_for(self.app.size, self.board.needs, len(seats), 0, flat=True, holds=False).sides
        for side in sorted({side for side, seat in zip(sides, seats, strict=True) if not seat.bot} - {page.side}):
            at, angle = page.edge(side, TURN_BUTTON)
            look = Button(*TURN_BUTTON, _("Turn to me"), "eye")
            page.put(f"face:{side}", look, at, partial(self._face, side), angle=angle)

    def _face(self, side: int) -> None:
        self.side = side
        self.app.sounds.play("flip", 0.5)
        self.enter()

    def fill_foot(self, page: Page) -> None:
        routes = self.app.routes
        page.foot(
            Way("lobby", _("Lobby"), "back", routes.lobby),
            Way("table", _("See the table"), "eye", self.app.pop),
            Way("replay", _("Replay"), "first", partial(routes.replay, self.match)),
            Way("rematch", _("Rematch"), "play", self.rematch),
        )

    def rematch(self) -> None:
        game = self.match.game
        seats = [seat.owner for seat in self.match.seats]
        self.app.routes.play(new_match(game.id, options=game.options, seats=seats, layout=game.layout))
