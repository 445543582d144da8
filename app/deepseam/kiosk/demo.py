"""Bots at play, behind an invitation to touch."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from msgspec.structs import replace

from deepseam.boards import Spread
from deepseam.boards.figures import CHARACTER_NAMES
from deepseam.bots import Bot, bot_rng
from deepseam.kiosk.app import KioskApp
from deepseam.kiosk.looks import Invitation
from deepseam.language import _
from deepseam.match import Match, Seat, new_match
from deepseam.match.seats import COLOURS
from deepseam.rules.registry import game_type
from deepseam.scenes.play.asides import Aside, middle
from deepseam.scenes.play.buttons import Tool
from deepseam.scenes.play.prompts import is_playing
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.table.input.pointers import Input, Key, Touch
from deepseam.table.layout.arrangement import Arrangement
from deepseam.table.layout.frames import Frame
from deepseam.table.layout.screen import BOTTOM, TOP
from deepseam.table.model.pieces import Piece
from deepseam.table.theme import comfort

SECONDS, HEAD_START, PLAYERS = 120.0, 60, 4
"""How long one game is shown, how many of its actions are played beforehand, and by how many if it allows."""
QUIETER = 0.4
SIGN, FLAT_SIGN = (1260, 220), (760, 122)


def under_way(game_id: str) -> Match:
    """A game among bots with something on the table already."""
    players = min(game_type(game_id).player_counts, key=lambda count: abs(count - PLAYERS))
    seats = [Seat("", colour, "normal") for colour in COLOURS[:players]]
    match = new_match(game_id, seats=[replace(seat, name=CHARACTER_NAMES[seat.figure]) for seat in seats])
    bot = Bot(match.game)
    while len(match.steps) < HEAD_START and not match.over:
        rng = bot_rng(match.seed, len(match.steps))
        match.play(bot.choose("easy", match.view(match.to_move), match.legal_actions(), rng))
    return match


class Demo(PlayScene):
    app: KioskApp

    def __init__(self, app: KioskApp, game_id: str) -> None:
        super().__init__(app, Session(under_way(game_id), app.thinker))
        self.table.atmosphere.endless = True
        self._left = SECONDS
        self._pressed: Hashable = None
        self._ended = True  # It has no results screen.

    def asides(self) -> list[Aside]:
        """The invitation: along the foot, or on a flat screen along both long sides."""
        sides = (BOTTOM, TOP) if self.seating.flat else (BOTTOM,)
        width, height = FLAT_SIGN if self.seating.flat else SIGN
        size = min(width, self.seating.size_from(BOTTOM)[0] - 20), height
        names = "invitation", "invitation:far"
        return [
            Aside(name, side, height, side, partial(self._lay_sign, name, size))
            for name, side in zip(names, sides, strict=False)
        ]

    def _lay_sign(self, name: str, size: tuple[float, float], spread: Spread, frame: Frame) -> None:
        shown = self.match.game.id
        games = (shown, *(game for game in self.app.host.games if game != shown))[:3]
        promise = "" if self.seating.flat else _("No need to know the rules: the table teaches you.")
        sign = Invitation(*size, self.app.host.title, games, promise)
        spread.add(Piece(name, sign, middle(name, frame), height=14, glow="#ffd76a80"))

    def tools(self) -> list[Tool]:
        return []

    def dress(self, spread: Spread) -> None:
        if self.sight.mover is not None:
            spread.narrate(is_playing(self.sight.names[self.sight.mover]))

    def lay_out(self) -> Arrangement:
        """Nothing is pressed here, so the board is shown whole however small that makes it."""
        arrangement = super().lay_out()
        whole = arrangement.board and replace(arrangement.board, least_scale=0)
        return replace(arrangement, moves=(), controls=(), board=whole)

    def enter(self) -> None:
        super().enter()
        comfort.volume = self.app.settings.volume * QUIETER

    def close(self) -> None:
        super().close()
        comfort.volume = self.app.settings.volume

    def handle(self, given: Input) -> None:
        if isinstance(given, Touch) and given.phase == "down":
            self._pressed = given.pointer
        elif isinstance(given, Key) or (
            isinstance(given, Touch) and (given.phase, given.pointer) == ("up", self._pressed)
        ):
            self.app.routes.lobby()
            self.app.sounds.play("click", 0.7)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._left = min(self._left, 6 if self.match.over else SECONDS) - seconds
        if self._left <= 0:
            self.app.routes.demo()
