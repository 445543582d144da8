"""Finding the positions that are hardest to draw."""

from __future__ import annotations

from functools import cache

from deepseam.bots.autoplay import autoplay
from deepseam.match import Match, new_match
from deepseam.rules.registry import game_type
from deepseam.scenes.home import HomeApp
from deepseam.scenes.play.scene import PlayScene
from deepseam.session import Session
from deepseam.storage.settings import Settings

MOST_ACTIONS, LOOKS = 2500, 300


def most_players(game_id: str) -> int:
    return game_type(game_id).player_counts[-1]


@cache
def whole_game(game_id: str, level: str) -> Match:
    players = most_players(game_id)
    return autoplay(new_match(game_id, players, 1), [level] * players, MOST_ACTIONS)


def late_positions(game_id: str) -> tuple[Match, Match | None]:
    """At the most players: the fullest table with something to drag, and the fullest with dice to throw."""
    app = HomeApp(Settings(hands="open"), size=(640, 360))
    drags: list[tuple[int, Match, int]] = []
    throws: list[tuple[int, Match, int]] = []
    for level in ("normal", "random"):
        whole = whole_game(game_id, level)
        scene, total = PlayScene(app, Session(whole.branch(0))), len(whole.steps)
        for count, step in enumerate(whole.steps):
            if count % (1 + total // LOOKS) == 0 or len(scene.match.legal_actions()) > 12:
                spread = scene.board.lay_out(scene.look())
                pieces = sum(not piece.slot for piece in spread.pieces)
                if any(move.to for move in spread.moves):
                    drags.append((pieces + 20 * any(move.angle is not None for move in spread.moves), whole, count))
                if any(move.throw for move in spread.moves):
                    throws.append((pieces, whole, count))
            scene.match.play(step.action)
    return _fullest(drags), _fullest(throws) if throws else None


def _fullest(found: list[tuple[int, Match, int]]) -> Match:
    _pieces, whole, count = max(found, key=lambda each: each[0])
    return whole.branch(count)
