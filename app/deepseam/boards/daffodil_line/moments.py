"""What is staged on the map: the weather, a surveyor's walk, and the first train."""

from __future__ import annotations

from itertools import takewhile
from math import atan2, cos, degrees, radians, sin
from typing import Literal

from pygame import Vector2

from deepseam.boards.daffodil_line.line_plan import evenly, length
from deepseam.boards.daffodil_line.looks import art
from deepseam.boards.daffodil_line.route import surveyor_look
from deepseam.boards.daffodil_line.setting import Setting
from deepseam.boards.daffodil_line.things import SurveyorOf
from deepseam.boards.figures import standing_at
from deepseam.rules.daffodil_line import NOBODY
from deepseam.table.art.canvas import Point
from deepseam.table.art.models import Model, width_at
from deepseam.table.model.cues import Cue, Play, Put, Run, Weather

_SKIES: dict[str, Literal["sun", "rain", "fog"]] = {"sun": "sun", "rain": "rain", "fog": "fog"}
_CARS = "train-engine", "train-carriage", "train-carriage", "train-wagon"
_CAR_LENGTH, _CAR_SCALE, _FORESHORTENED, _HEADINGS = 3.3, 21, 0.72, 16
LONGEST_RUN, TRAIN_SPEED = 2.5, 420
"""Seconds, and the units a second at which it runs if the line is short enough."""
_STRIDE, _HOP = 90, 0.16


def weather(setting: Setting, kind: str) -> list[Cue]:
    """It is half way across the map before anything else happens."""
    return [Weather(_SKIES[kind], setting.plan.map, wait=0.9)] if kind in _SKIES else []


def walk(setting: Setting, seat: int, origin: int, station: int) -> list[Cue]:
    """A surveyor hops along the line."""
    line, look = setting.plan.line, surveyor_look(setting, seat)
    way = line.between(line.stations[origin], line.stations[station])
    hops = max(2, min(6, round(length(way) / _STRIDE)))
    places = evenly(way, hops)[1:-1] if len(way) > 1 else []
    via = tuple(standing_at(setting.plan.on_map(place), look, setting.side_of(seat)) for place in places)
    return [Put(SurveyorOf(seat).id, via=via, seconds=hops * _HOP, wait=hops * _HOP)]


def laid_line(setting: Setting) -> list[Point]:
    """From the start of the line to the end of its rails, which run on through a station that they reach."""
    game, line = setting.game, setting.plan.line
    laid = list(takewhile(lambda card: setting.view.owners[card] != NOBODY, game.route))
    if len(laid) == len(game.route):
        return line.line
    return line.between(line.line[0], line.stretches[game.route[len(laid)]][0])


def _car(name: str, scale: float) -> tuple[Model, ...]:
    """At each heading on the screen, clockwise from the right."""
    turns = (radians(360 * index / _HEADINGS) for index in range(_HEADINGS))
    headings = (degrees(atan2(sin(turn) / _FORESHORTENED, cos(turn))) - 90 for turn in turns)
    return tuple(Model(art(name), width_at(art(name), scale), heading=round(heading) % 360) for heading in headings)


def train(setting: Setting) -> list[Cue]:
    way, scale = laid_line(setting), _CAR_SCALE * setting.plan.line.zoom
    if len(way) < 2:
        return []
    cars = tuple(_car(name, scale) for name in _CARS)
    wheels = Vector2(cars[0][0].offset()).rotate(setting.sight.shape.facing)
    path = tuple(setting.plan.on_map(point).moved(-wheels.x, -wheels.y) for point in way)
    seconds = min(LONGEST_RUN, 0.8 + length(way) / TRAIN_SPEED)
    return [Play("whistle"), Run(cars, path, seconds, gap=_CAR_LENGTH * scale, funnel=scale, wait=seconds + 0.1)]
