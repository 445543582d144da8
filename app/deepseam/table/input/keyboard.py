"""Playing by keys alone: a ring moves among what can be used, and Enter taps it."""

from __future__ import annotations

from pygame import Vector2

from deepseam.table.input.doubles import PRESSING_KEYS
from deepseam.table.input.gestures import Gestures
from deepseam.table.input.interaction import Interaction
from deepseam.table.input.pointers import Key
from deepseam.table.model.pieces import BOARD, board_box

_ARROWS = {"left": Vector2(-1, 0), "right": Vector2(1, 0), "up": Vector2(0, -1), "down": Vector2(0, 1)}
_ZOOMS = {"+": 1.3, "=": 1.3, "[+]": 1.3, "-": 1 / 1.3, "[-]": 1 / 1.3}


class Keyboard:
    def __init__(self, table: Interaction, gestures: Gestures) -> None:
        self.table = table
        self.gestures = gestures
        self.focus: str | None = None
        self._halfway = False

    def stops(self) -> list[str]:
        """What the ring can rest on, in the order that Tab takes."""
        table = self.table
        return [name for name in table.hits.usable(table.selected) if name in table.animator.goal]

    def press(self, key: Key) -> bool:
        """Act on a key, and say whether it meant anything here."""
        table = self.table
        if key.name == "escape" and (table.selected or table.explaining):
            table.selected = None
            table.explain(None)
        elif key.name == "r" and not key.control:
            return self.gestures.turn(-1 if key.shift else 1)
        elif key.name in _ZOOMS and table.has_board:
            table.camera.zoom(Vector2(table.camera.window.center), _ZOOMS[key.name])
        elif key.name in ("0", "home") and table.has_board:
            table.camera.fit()
        elif key.name == "i" and self.focus in table.animator.actors:
            table.explain(None if table.explaining else Vector2(table.animator.actors[self.focus].home.point))
        elif key.name in ("tab", *PRESSING_KEYS, *_ARROWS):
            self._navigate(key)
        else:
            return False
        return True

    def _navigate(self, key: Key) -> None:
        """Enter twice is a double, unless the first only brought up the ring or picked a piece up."""
        table = self.table
        counts = table.begin_press(self.focus, double=key.double and not self._halfway)
        self._halfway = False
        stops = self.stops()
        if not stops or not counts:
            return
        if self.focus is None or self.focus not in stops:
            self.focus = stops[0]
            self._halfway = True
        elif key.name == "tab":
            self.focus = stops[(stops.index(self.focus) + (-1 if key.shift else 1)) % len(stops)]
        elif key.name in _ARROWS:
            self.focus = self._towards(self.focus, _ARROWS[key.name], stops)
        else:
            table.tap(self.focus)
            self._halfway = table.selected is not None
            if table.selected or self.focus not in self.stops():
                self.focus = next(iter(self.stops()), None)
        self._bring_focus_into_view()

    def _bring_focus_into_view(self) -> None:
        table = self.table
        actor = table.animator.actors.get(self.focus or "")
        if actor and actor.piece.at.frame == BOARD and not table.camera.window.collidepoint(actor.home.point):
            table.camera.go_to(board_box(actor.piece))

    def _towards(self, start: str, direction: Vector2, stops: list[str]) -> str:
        actors = self.table.animator.actors
        ways = {name: Vector2(actors[name].home.point) - actors[start].home.point for name in stops}
        ahead = {name: way for name, way in ways.items() if way.dot(direction) > 1}
        costs = {name: way.dot(direction) + 2.5 * abs(way.cross(direction)) for name, way in ahead.items()}
        return min(costs, key=costs.__getitem__, default=start)
